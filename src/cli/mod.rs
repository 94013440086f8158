//! The command line: arguments in, text and an exit code out.

mod arguments;
mod boards;
mod build;
mod census;
mod check;
mod init;
mod load;
mod outcome;
mod print;
mod redeal;
mod reopen;
mod restore;
mod serve;
mod solve;
mod strings;
mod terminal;
mod theme;
mod verify;
mod worksheet;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::outcome::Outcome;
use self::terminal::Terminal;
use crate::common::diagnostic::Result;
use crate::input::Root;

/// A static site generator for daily number puzzles
#[derive(Parser)]
#[command(
    name = "sumsmith",
    version,
    after_help = "\
Examples:
  sumsmith init my-puzzles        Start a site
  sumsmith serve --open           Preview it
  sumsmith build                  Write it to site/, ready to upload
  sumsmith solve 3 11 5 2 --target 56

A DATE is year-month-day, as in 2027-03-14, or `today` or `tomorrow`.
Exit codes: 0 for success, 1 for \"no\" (unsolvable, not correct), 2 for bad input or a failed build."
)]
struct Cli {
    /// The site's folder [default: the current one]
    #[arg(long, global = true, value_name = "DIR", display_order = 100)]
    root: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Init(init::Init),
    Build(build::Build),
    Serve(serve::Serve),
    Check(check::Check),
    Boards(boards::Boards),
    Redeal(redeal::Redeal),
    Print(print::Print),
    Reopen(reopen::Reopen),
    Restore(restore::Restore),
    Solve(solve::Solve),
    Verify(verify::Verify),
    Census(census::Census),
    Worksheet(worksheet::Worksheet),
    Strings(strings::PrintStrings),
    Theme(theme::Theme),
    /// Print a script that completes commands in your shell
    #[command(after_help = "\
Examples:
  sumsmith completions bash > ~/.local/share/bash-completion/completions/sumsmith
  sumsmith completions fish > ~/.config/fish/completions/sumsmith.fish")]
    Completions {
        shell: clap_complete::Shell,
    },
}

/// Runs the `sumsmith` command with the arguments of this process.
pub fn run_command_line() -> ExitCode {
    let cli = Cli::parse();
    let terminal = Terminal::new();
    let outcome = run(cli, &terminal).unwrap_or_else(|failure| {
        terminal.report(&failure);
        Outcome::Failed
    });
    ExitCode::from(outcome as u8)
}

fn run(Cli { root: folder, command }: Cli, terminal: &Terminal) -> Result<Outcome> {
    let root = || Root::open(folder.clone());
    match command {
        Command::Init(init) => init.run(folder, terminal),
        Command::Build(build) => build.run(root()?, terminal),
        Command::Serve(serve) => serve.run(root()?, terminal),
        Command::Check(check) => check.run(root()?, terminal),
        Command::Boards(boards) => boards.run(&root()?, terminal),
        Command::Redeal(redeal) => redeal.run(&root()?, terminal),
        Command::Print(print) => print.run(&root()?, terminal),
        Command::Reopen(reopen) => reopen.run(&root()?, terminal),
        Command::Restore(restore) => restore.run(&root()?, terminal),
        Command::Solve(solve) => solve.run(&root()?, terminal),
        Command::Verify(verify) => verify.run(&root()?, terminal),
        Command::Census(census) => census.run(&root()?, terminal),
        Command::Worksheet(worksheet) => worksheet.run(&root()?, terminal),
        Command::Strings(strings) => strings.run(&root()?, terminal),
        Command::Theme(theme) => theme.run(&root()?, terminal),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "sumsmith", &mut script);
            terminal.print(String::from_utf8_lossy(&script).trim_end())?;
            Ok(Outcome::Yes)
        }
    }
}
