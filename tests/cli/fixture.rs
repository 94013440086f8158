//! A publisher's folder to fill with files and run commands in.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_sumsmith");
/// The third day of a test site, which therefore runs from 2027-03-01 to 2027-03-07.
pub const TODAY: &str = "2027-03-03";
const DEFAULTS: [(&str, &str); 3] = [
    ("start", "2027-03-01"),
    ("days_ahead", "5"),
    ("rulesets", r#"["forge-easy", "reach-standard"]"#),
];

/// Contents by path.
pub type Tree = BTreeMap<String, Vec<u8>>;

pub struct Site(TempDir);

/// A finished command's exit code and output.
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Site {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A small site.
    pub fn new() -> Self {
        Self::empty().config("")
    }

    /// Writes `text` as the config, with each of `DEFAULTS` that `text` does not set.
    pub fn config(self, text: &str) -> Self {
        let unset = DEFAULTS.iter().filter(|(key, _)| !text.contains(&format!("{key} =")));
        let defaults: String = unset.map(|(key, value)| format!("{key} = {value}\n")).collect();
        self.file("sumsmith.toml", defaults + text + "\n")
    }

    pub fn file(self, path: &str, contents: impl AsRef<[u8]>) -> Self {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// Adds the files of a folder of this repository.
    pub fn copy_of(self, folder: &str) -> Self {
        let files = self.tree(&format!("{}/{folder}", env!("CARGO_MANIFEST_DIR")));
        files.into_iter().fold(self, |site, (path, contents)| site.file(&path, contents))
    }

    pub fn without(self, path: &str) -> Self {
        fs::remove_file(self.path(path)).unwrap();
        self
    }

    #[cfg(unix)]
    pub fn link(self, path: &str, to: &str) -> Self {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(to, self.path(path)).unwrap();
        self
    }

    #[track_caller]
    pub fn built(self) -> Self {
        self.build().succeeds();
        self
    }

    pub fn build(&self) -> Run {
        self.on_today("build").without_lock_warning()
    }

    pub fn on_today(&self, arguments: &str) -> Run {
        self.run(&format!("{arguments} --today {TODAY}"))
    }

    /// Runs `sumsmith` with `arguments`, which are split at spaces.
    pub fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(BINARY);
        command.args(arguments.split_whitespace());
        command
    }

    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("NO_COLOR", "1");
        command
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn has(&self, path: &str) -> bool {
        self.path(path).exists()
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    /// A file in the built site's hashed folder.
    pub fn asset(&self, name: &str) -> String {
        let folder = fs::read_dir(self.path("site/assets")).unwrap().next().unwrap().unwrap();
        fs::read_to_string(folder.path().join(name)).unwrap()
    }

    /// The built `boards.json` of a day.
    pub fn day(&self, date: &str) -> Value {
        serde_json::from_str(&self.read(&format!("site/{date}/boards.json"))).unwrap()
    }

    /// The built boards of one ruleset on one day.
    pub fn boards(&self, date: &str, name: &str) -> Vec<String> {
        let day = self.day(date);
        let ruleset =
            day["rulesets"].as_array().unwrap().iter().find(|entry| entry["name"] == name);
        let boards = ruleset.and_then(|ruleset| ruleset["boards"].as_str()).unwrap_or_default();
        boards.split_whitespace().map(str::to_owned).collect()
    }

    pub fn tree(&self, folder: &str) -> Tree {
        let top = self.path(folder);
        let entries = walkdir::WalkDir::new(&top).into_iter().map(Result::unwrap);
        let files = entries.filter(|entry| entry.file_type().is_file()).map(|entry| {
            let name =
                entry.path().strip_prefix(&top).unwrap().to_string_lossy().replace('\\', "/");
            (name, fs::read(entry.path()).unwrap())
        });
        files.collect()
    }

    /// The error of a command that must fail, and must change no file in doing so.
    #[track_caller]
    pub fn refusal(&self, arguments: &str) -> String {
        let before = self.tree("");
        let error = self.run(arguments).exits(2).without_lock_warning().stderr;
        assert_same(&before, &self.tree(""));
        error
    }

    #[track_caller]
    pub fn build_error(&self) -> String {
        self.refusal(&format!("build --today {TODAY}"))
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn succeeds(self) -> Self {
        self.exits(0)
    }

    /// Leaves out the warning that a test site gets until it is built, as its start is in the past.
    fn without_lock_warning(self) -> Self {
        let is_kept = |line: &&str| !line.starts_with("warning: there is no sumsmith.lock");
        Self { stderr: self.stderr.split_inclusive('\n').filter(is_kept).collect(), ..self }
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// The text of a day's file that sets `boards`.
pub fn day_file(boards: &str) -> String {
    format!("+++\n[boards]\n{boards}\n+++\n")
}

/// The build errors that each of `contents` causes as the file `path` of a small site.
#[track_caller]
pub fn errors_for(path: &str, contents: &[impl AsRef<[u8]>]) -> String {
    let errors = contents.iter().map(|contents| Site::new().file(path, contents).build_error());
    errors.collect::<Vec<_>>().join("\n")
}

#[track_caller]
pub fn assert_same(a: &Tree, b: &Tree) {
    let differing: Vec<_> =
        a.keys().chain(b.keys()).filter(|path| a.get(*path) != b.get(*path)).collect();
    assert!(differing.is_empty(), "these files differ: {differing:?}");
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "`{part}` is missing from:\n{text}");
}

#[track_caller]
pub fn assert_lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "`{part}` should not be in:\n{text}");
}
