//! Asks the `git` program about the repository that holds a site.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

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
        let output = self.git().args(tips).args(arguments).output()?;
        if output.status.success() {
            return Ok(String::from_utf8_lossy(&output.stdout).into_owned());
        }
        let complaint = String::from_utf8_lossy(&output.stderr);
        Err(io::Error::other(complaint.lines().next().unwrap_or_default().to_owned()))
    }

    /// Gives `digest` the contents of a few files, named as in `HEAD:./a.txt`, one at a time.
    /// The result for a file that does not exist is `None`.
    pub fn read_files<T>(
        &self,
        names: &[String],
        digest: impl Fn(Vec<u8>) -> Option<T>,
    ) -> io::Result<Vec<Option<T>>> {
        let (answers, to_answers) = io::pipe()?;
        let (questions, mut to_questions) = io::pipe()?;
        let mut git = self
            .git()
            .args(["cat-file", "--batch=%(objectsize)"])
            .stdin(questions)
            .stdout(to_answers)
            .stderr(Stdio::null())
            .spawn()?;
        let mut answers = BufReader::new(answers);
        let read = |name| {
            writeln!(to_questions, "{name}")?;
            let mut heading = String::new();
            answers.read_line(&mut heading)?;
            if heading.ends_with(" missing\n") {
                return Ok(None);
            }
            let mut contents = vec![0; heading.trim_end().parse().map_err(io::Error::other)?];
            answers.read_exact(&mut contents)?;
            answers.skip_until(b'\n')?;
            Ok(digest(contents))
        };
        let digests = names.iter().map(read).collect();
        drop((to_questions, answers));
        git.wait()?;
        digests
    }

    fn git(&self) -> Command {
        let mut git = Command::new("git");
        // Inside a git hook these are set, and are relative to another folder.
        git.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env_remove("GIT_INDEX_FILE");
        git.current_dir(&self.0);
        git
    }
}
