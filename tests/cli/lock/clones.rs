//! A site in a real git repository, with editors' clones and a daily deploy.

use std::cell::Cell;

use crate::fixture::{Run, Site};
use crate::git::isolated;

pub const RULESET: &str = "reach-beginner";
pub const RECIPE_SUBJECT: &str = "Record the deployed boards";
pub const DEPLOY: &str = "deploy";

/// How the site is deployed.
#[derive(Clone, Copy, Debug)]
pub struct Setup {
    /// The subject line of the deploy's commits.
    pub subject: &'static str,
    /// Whether builds record `begun`, as those without `--today` do.
    pub has_real_clock: bool,
}

pub const RECIPE: Setup = Setup { subject: RECIPE_SUBJECT, has_real_clock: true };
pub const OWN_SCRIPT: Setup = Setup { subject: "Deploy", has_real_clock: true };
pub const ALWAYS_TODAY: Setup = Setup { subject: "Deploy", has_real_clock: false };

pub struct Clones {
    pub top: Site,
    /// Today, as a day of January 2900.
    pub day: u32,
    /// Whether builds write locks as the first release did, with no `#:` lines.
    pub is_first_release: bool,
    setup: Setup,
    /// Each git command runs a second after the last, so that commits have a definite order.
    seconds: Cell<u64>,
}

/// The year is one that the real clock will not reach.
pub fn date(day: u32) -> String {
    format!("2900-01-{day:02}")
}

impl Clones {
    /// A site that began on the 1st and was deployed on the 3rd, with the clones `ann` and `bob`.
    pub fn new(setup: Setup, is_first_release: bool) -> Self {
        let config = format!("start = {}\ndays_ahead = 12\nrulesets = ['{RULESET}']\n", date(1));
        let top =
            Site::empty().file("deploy/sumsmith.toml", config).file("deploy/.gitignore", "site");
        let top = top.file("deploy/deploy.sh", format!("git commit -m '{}'", setup.subject));
        let clones = Self { top, day: 3, is_first_release, setup, seconds: Cell::new(0) };
        clones.git(".", "init --bare -b main origin");
        clones.git(DEPLOY, "init -b main");
        clones.git(DEPLOY, "remote add origin ../origin");
        clones.commit(DEPLOY);
        clones.git(DEPLOY, "push -u origin main");
        clones.deploy().succeeds();
        clones.git(".", "clone origin ann");
        clones.git(".", "clone origin bob");
        clones
    }

    pub fn try_git(&self, clone: &str, arguments: &[&str]) -> Run {
        self.seconds.set(self.seconds.get() + 1);
        let mut git = isolated(&self.top, "git");
        git.env("GIT_COMMITTER_DATE", format!("{} +0000", 1_700_000_000 + self.seconds.get()));
        git.args([
            "-c",
            "user.name=Jo",
            "-c",
            "user.email=jo@example.org",
            "-c",
            "core.editor=true",
        ]);
        Run::of(git.args(["-C", clone]).args(arguments))
    }

    #[track_caller]
    pub fn git(&self, clone: &str, arguments: &str) -> String {
        self.try_git(clone, &Vec::from_iter(arguments.split_whitespace())).succeeds().stdout
    }

    pub fn commit(&self, clone: &str) {
        self.commit_as(clone, "Edit");
    }

    fn commit_as(&self, clone: &str, subject: &str) {
        self.git(clone, "add --all");
        if !self.git(clone, "status --porcelain").is_empty() {
            self.try_git(clone, &["commit", "--message", subject]).succeeds();
        }
    }

    pub fn run(&self, clone: &str, arguments: &str) -> Run {
        self.top.run(&format!("{arguments} --root {clone} --today {}", date(self.day)))
    }

    pub fn build(&self, clone: &str) -> Run {
        let run = self.run(clone, "build");
        if run.code == Some(0) {
            let lock = self.top.read(&format!("{clone}/sumsmith.lock"));
            let is_kept = |line: &&str| {
                !(line.starts_with("begun ") || self.is_first_release && line.starts_with("#:"))
            };
            let mut lock: String = lock.split_inclusive('\n').filter(is_kept).collect();
            if self.setup.has_real_clock {
                let marked = format!("version 1\nbegun {}\n", date(self.day + 1));
                lock = lock.replace("version 1\n", &marked);
            }
            self.write(&format!("{clone}/sumsmith.lock"), &lock);
        }
        run
    }

    pub fn write(&self, path: &str, text: &str) {
        std::fs::write(self.top.path(path), text).unwrap();
    }

    /// Builds the pushed site from nothing but the repository, and pushes the lock.
    pub fn deploy(&self) -> Run {
        self.git(DEPLOY, "pull --ff-only");
        self.git(DEPLOY, "clean -dfqx");
        let run = self.build(DEPLOY);
        self.commit_as(DEPLOY, self.setup.subject);
        self.git(DEPLOY, "push");
        run
    }

    #[track_caller]
    pub fn deploy_daily_until(&mut self, day: u32) {
        while self.day < day {
            self.day += 1;
            self.deploy().succeeds();
        }
    }

    /// The board that the last build in `clone` gave `day`.
    pub fn board(&self, clone: &str, day: u32) -> String {
        let json = self.top.read(&format!("{clone}/site/{}/boards.json", date(day)));
        let built: serde_json::Value = serde_json::from_str(&json).unwrap();
        built["rulesets"][0]["boards"].as_str().unwrap().to_owned()
    }

    /// Pulls with `options`, and calls `resolve` for each conflict in the lock. Returns whether
    /// there was one.
    #[track_caller]
    pub fn pull(&self, clone: &str, options: &str, resolve: impl Fn()) -> bool {
        let options: Vec<&str> = options.split_whitespace().collect();
        let finish = if options[0] == "--rebase" { "rebase" } else { "merge" };
        let mut run = self.try_git(clone, &[&["pull"], &options[..]].concat());
        let mut had_conflict = false;
        while run.code != Some(0) {
            let conflicts = self.git(clone, "diff --name-only --diff-filter=U");
            assert!(!conflicts.is_empty(), "{}", run.stderr);
            for path in conflicts.lines().filter(|path| *path != "sumsmith.lock") {
                self.git(clone, &format!("checkout --theirs {path}"));
            }
            if conflicts.contains("sumsmith.lock") {
                had_conflict = true;
                resolve();
            }
            self.git(clone, "add --all");
            run = self.try_git(clone, &[finish, "--continue"]);
        }
        had_conflict
    }

    #[track_caller]
    pub fn restore(&self, clone: &str) {
        self.run(clone, "restore").succeeds();
    }
}
