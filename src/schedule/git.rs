//! Asks the `git` program about the repository that holds a site.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::common::date::Date;

pub struct Repository(PathBuf);

impl Repository {
    /// The repository that `folder` is in. Paths given to it are relative to `folder`.
    pub fn around(folder: &Path) -> Option<Self> {
        let folder = folder.canonicalize().ok()?;
        folder.ancestors().any(|above| above.join(".git").exists()).then_some(Self(folder))
    }

    /// What `git rev-list` prints for the checked-out commit and for any that is being merged.
    pub fn rev_list(&self, arguments: &[&str]) -> io::Result<String> {
        let tips = ["rev-list", "--ignore-missing", "HEAD", "MERGE_HEAD"];
        self.run(&[&tips, arguments].concat())
    }

    /// Whether a tracked text file, anywhere in the repository, has a match for `pattern`.
    pub fn has_tracked_match(&self, pattern: &str) -> io::Result<bool> {
        let search = ["grep", "--quiet", "-I", "--extended-regexp", pattern, "--", ":/"];
        Ok(self.git().args(search).output()?.status.success())
    }

    /// The day on which `commit` was first written, and the files in `folder` that it adds or
    /// edits, one to a line. Gives `None` if there are no such files.
    pub fn edits(&self, commit: &str, folder: &str) -> io::Result<Option<(Date, String)>> {
        let options = ["diff-tree", "-r", "--format=%at", "--name-only", "--diff-filter=AM"];
        let printed = self.run(&[&options[..], &[commit, "--", folder]].concat())?;
        let parts = printed.split_once('\n');
        Ok(parts.and_then(|(time, paths)| Some((date_of(time)?, paths.to_owned()))))
    }

    /// The day on which each commit was made, for those that `rev_list` gives for `arguments`.
    pub fn commit_dates(&self, arguments: &[&str]) -> io::Result<HashMap<String, Date>> {
        let listed = self.rev_list(&[&["--timestamp"], arguments].concat())?;
        let lines = listed.lines().filter_map(|line| line.split_once(' '));
        Ok(lines.filter_map(|(time, commit)| Some((commit.to_owned(), date_of(time)?))).collect())
    }

    fn run(&self, arguments: &[&str]) -> io::Result<String> {
        let output = self.git().args(arguments).output()?;
        if output.status.success() {
            return Ok(String::from_utf8_lossy(&output.stdout).into_owned());
        }
        let stderr = String::from_utf8_lossy(&output.stderr);
        Err(io::Error::other(stderr.lines().next().unwrap_or_default().to_owned()))
    }

    /// Reads files named as in `HEAD:./a.txt`, and calls `parse` on each one's contents in turn.
    /// The result for a file that does not exist is `None`.
    pub fn read_files<T>(
        &self,
        names: &[String],
        parse: impl Fn(Vec<u8>) -> Option<T>,
    ) -> io::Result<Vec<Option<T>>> {
        let (stdout, git_stdout) = io::pipe()?;
        let (git_stdin, mut stdin) = io::pipe()?;
        let mut git = self
            .git()
            .args(["cat-file", "--batch=%(objectsize)"])
            .stdin(git_stdin)
            .stdout(git_stdout)
            .stderr(Stdio::null())
            .spawn()?;
        let mut stdout = BufReader::new(stdout);
        let read = |name| {
            writeln!(stdin, "{name}")?;
            let mut heading = String::new();
            stdout.read_line(&mut heading)?;
            if heading.ends_with(" missing\n") {
                return Ok(None);
            }
            let mut contents = vec![0; heading.trim_end().parse().map_err(io::Error::other)?];
            stdout.read_exact(&mut contents)?;
            stdout.skip_until(b'\n')?;
            Ok(parse(contents))
        };
        let parsed = names.iter().map(read).collect();
        drop((stdin, stdout));
        git.wait()?;
        parsed
    }

    fn git(&self) -> Command {
        let mut git = Command::new("git");
        // Git sets these inside a hook, with paths that are relative to another folder.
        git.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env_remove("GIT_INDEX_FILE");
        git.current_dir(&self.0);
        git
    }
}

/// The day in UTC of a time that git gives in seconds.
fn date_of(seconds: &str) -> Option<Date> {
    Some(Date::new(1970, 1, 1).plus_days(seconds.parse::<u32>().ok()? / (24 * 60 * 60)))
}
