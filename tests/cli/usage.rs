//! Help, completions and pipes.

use crate::fixture::{Run, Site, assert_has};

#[test]
fn every_command_has_examples_in_its_help_and_a_section_in_the_manual() {
    let site = Site::empty();
    let manual =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/manual/commands.md"))
            .unwrap();
    let help = site.run("--help").succeeds().stdout;
    let listed =
        help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let commands: Vec<&str> = listed
        .filter_map(|line| line.split_whitespace().next())
        .filter(|name| *name != "help")
        .collect();
    assert!(commands.contains(&"build"));
    for command in commands {
        let help = site.run(&format!("{command} --help")).succeeds().stdout;
        assert_has(&help, &format!("Examples:\n  sumsmith {command}"));
        assert_has(&manual, &format!("## {command}\n"));
        for flag in help.split_whitespace().filter(|word| word.starts_with("--")) {
            assert_has(&manual, flag);
        }
    }
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = Site::empty().run(&format!("completions {shell}")).succeeds().stdout;
        assert_has(&script, "worksheet");
        assert_has(&script, "base-url");
    }
}

#[test]
fn a_closed_pipe_changes_neither_the_exit_code_nor_the_errors() {
    let site = Site::new().config("base_url = 'https://example.org/'");
    for (arguments, code) in
        [("boards --today 2027-03-03", 0), ("completions bash", 0), ("solve 1 1 --target 9", 1)]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(Run::of(site.command(arguments).stdout(writer)).exits(code).stderr, "");
    }
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    Run::of(site.command("solve 1").stderr(writer)).exits(2);
}
