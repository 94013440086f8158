//! Runs a recipe's own text as its host would, on a repository in a temporary folder.
//!
//! Git and Sumsmith are real. Cargo, rustup and GitHub's actions are replaced by stubs.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::fixture::{BINARY, Run, Site, TODAY, Tree};
use crate::git::{git, isolated};

pub const ADDRESS: &str = "https://example.org/sumsmith.git";
pub const REVISION: &str = "0123456789abcdef0123456789abcdef01234567";
pub const BASE_URL: &str = "https://example.org/sums";
pub const GITLAB_PIPELINE: &str = include_str!("../../../examples/deploy/gitlab-ci.yml");

/// A stub for `cargo` that logs its arguments, and installs the `sumsmith` wrapper below.
const CARGO: &str = r#"echo "$*" >> "$TOP/installs"
root=$TOP
while [ $# -gt 0 ]; do [ "$1" != --root ] || root=$2; shift; done
mkdir -p "$root/bin" && cp "$TOP/sumsmith" "$root/bin""#;
/// Wraps `sumsmith` to set the date. If the file `push-is-due` exists, the publisher's push lands
/// between the job's build and the job's own push.
const SUMSMITH: &str = r#""$BINARY" "$@" --today "$TODAY" || exit
if [ "$1" = build ] && rm "$TOP/push-is-due" 2> /dev/null; then git -C "$TOP/mine" push -q; fi"#;
/// A hook that logs each push's options, and refuses it while the file `protected` exists.
const PRE_RECEIVE: &str = r#"echo "$GIT_PUSH_OPTION_0" > ../push-option; [ ! -e ../protected ]"#;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Host {
    GitHub,
    GitLab,
}

/// The publisher's clone in `mine`, the host's repository in `origin`, and the job's in `job`.
pub struct Project {
    pub top: Site,
    /// Overrides for the recipe's own variables.
    pub variables: BTreeMap<&'static str, String>,
    host: Host,
}

/// The files that were published, or the log of a job that failed.
pub type Deployed = Result<Tree, String>;

impl Project {
    /// A site as `init` starts it, with a few days, and a job that has checked it out.
    pub fn new(host: Host) -> Self {
        let top = Site::empty();
        top.on_today("init mine").succeeds();
        git(&top, "init --bare -b main origin");
        git(&top, "-C origin config receive.advertisePushOptions true");
        git(&top, "init -b main mine");
        git(&top, "-C mine remote add origin ../origin");
        let variables = [
            ("TOP", top.path("").to_str().unwrap()),
            ("BINARY", BINARY),
            ("TODAY", TODAY),
            ("SUMSMITH_GIT_URL", ADDRESS),
            ("SUMSMITH_REV", REVISION),
        ]
        .map(|(name, value)| (name, value.to_owned()));
        let project = Self { top, variables: variables.into(), host };
        let scripts = [
            ("bin/cargo", CARGO),
            ("bin/rustup", ""),
            ("sumsmith", SUMSMITH),
            ("origin/hooks/pre-receive", PRE_RECEIVE),
        ];
        for (path, script) in scripts {
            project.write(path, &format!("#!/bin/sh\n{script}\n"));
            fs::set_permissions(project.top.path(path), PermissionsExt::from_mode(0o755)).unwrap();
        }
        project.configure("days_ahead = 365", "days_ahead = 3\nrulesets = ['reach-beginner']");
        project.push();
        project.check_out();
        project
    }

    pub fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.top.path(path).parent().unwrap()).unwrap();
        fs::write(self.top.path(path), text).unwrap();
    }

    pub fn configure(&self, old: &str, new: &str) {
        self.write("mine/sumsmith.toml", &self.top.read("mine/sumsmith.toml").replace(old, new));
    }

    /// Commits the publisher's edits, and returns the commit's hash.
    pub fn commit(&self) -> String {
        git(&self.top, "-C mine add .");
        git(&self.top, "-C mine commit -m Edit");
        git(&self.top, "-C mine rev-parse HEAD")
    }

    pub fn push(&self) -> String {
        let commit = self.commit();
        git(&self.top, "-C mine push -u origin main");
        commit
    }

    /// Gives the job a fresh clone of the branch, which is shallow unless the recipe asks for the
    /// full history.
    pub fn check_out(&self) {
        fs::remove_dir_all(self.top.path("job")).ok();
        let origin = format!("file://{}", self.top.path("origin").display());
        let recipe = self.recipe();
        let asked = value(&recipe, "fetch-depth").or(value(&recipe, "GIT_DEPTH"));
        let depth = if asked == Some("0") { "--no-single-branch" } else { "--depth=1" };
        Run::of(isolated(&self.top, "git").args(["clone", depth, &origin, "job"])).succeeds();
        if self.host == Host::GitLab {
            git(&self.top, "-C job checkout --detach");
            git(&self.top, "-C job branch -D main");
        }
    }

    /// Runs the job in its existing clone.
    pub fn deploy(&self) -> Deployed {
        match self.host {
            Host::GitHub => self.run_workflow(&self.recipe()),
            Host::GitLab => self.run_pipeline(&self.recipe()),
        }
    }

    fn recipe(&self) -> String {
        match self.host {
            Host::GitHub => self.top.read("mine/.github/workflows/deploy.yml"),
            Host::GitLab => GITLAB_PIPELINE.to_owned(),
        }
    }

    fn run_pipeline(&self, recipe: &str) -> Deployed {
        let given = [
            ("CI_COMMIT_BRANCH", "main"),
            ("CI_PAGES_URL", BASE_URL),
            ("GITLAB_USER_EMAIL", "jo@example.org"),
            ("RUST_VERSION", value(recipe, "RUST_VERSION").unwrap_or_default()),
        ];
        assert_eq!(value(&block(recipe, "deploy:"), "pages"), Some("true"));
        let script = block(recipe, "script:");
        let commands = script.lines().filter(|line| *line != "- |");
        let commands: Vec<_> = commands.map(|line| line.trim_start_matches("- ")).collect();
        self.shell(&commands.join("\n"), &given)?;
        let folder = value(&block(recipe, "artifacts:"), "paths").unwrap().replace(['[', ']'], "");
        Ok(self.top.tree(&format!("job/{folder}")))
    }

    fn run_workflow(&self, workflow: &str) -> Deployed {
        let path = |name| self.top.path(name).to_str().unwrap().to_owned();
        let given = [
            ("BASE_URL", BASE_URL),
            ("GITHUB_OUTPUT", &path("temp/output")),
            ("GITHUB_PATH", &path("temp/path")),
            ("GITHUB_REF", "refs/heads/main"),
            ("RUNNER_TEMP", &path("temp")),
            ("RUST_VERSION", value(workflow, "RUST_VERSION").unwrap_or_default()),
        ];
        fs::remove_dir_all(path("temp")).ok();
        fs::create_dir(path("temp")).unwrap();
        let (mut is_cached, mut uploaded) = (false, Tree::new());
        for step in block(workflow, "steps:").split("\n\n") {
            if is_cached && value(step, "if") == Some("steps.cache.outputs.cache-hit != 'true'") {
                continue;
            }
            let cache = |command: &str| {
                assert_eq!(value(step, "key"), Some("${{ steps.sumsmith.outputs.key }}"));
                let folder = value(step, "path").unwrap().replace("${{ runner.temp }}", "../temp");
                let names = format!(". ../temp/output; folder={folder}; saved=../cache-$key");
                self.shell(&format!("{names}; {command}"), &[])
            };
            match value(step, "uses").map(|action| action.split('@').next().unwrap()) {
                Some("actions/cache/restore") => is_cached = cache("cp -R $saved $folder").is_ok(),
                Some("actions/cache/save") => cache("cp -R $folder $saved")?,
                Some("actions/upload-pages-artifact") => {
                    uploaded = self.top.tree(&format!("job/{}", value(step, "path").unwrap()));
                    if value(step, "include-hidden-files") != Some("true") {
                        uploaded.retain(|path, _| !is_hidden(path));
                    }
                }
                Some(_) => {}
                None => match value(step, "run").unwrap() {
                    "|" => self.shell(&block(step, "run: |"), &given)?,
                    line => self.shell(line, &given)?,
                },
            }
        }
        Ok(uploaded)
    }

    fn shell(&self, script: &str, given: &[(&str, &str)]) -> Result<(), String> {
        let added = fs::read_to_string(self.top.path("temp/path")).unwrap_or_default();
        let added: String = added.lines().map(|folder| format!("{folder}:")).collect();
        let mut bash = isolated(&self.top, "bash");
        bash.current_dir(self.top.path("job")).envs(given.iter().copied()).envs(&self.variables);
        let run = Run::of(bash.args(["-ec", &format!("PATH={added}$TOP/bin:$PATH\n{script}")]));
        if run.code == Some(0) { Ok(()) } else { Err(run.stdout + &run.stderr) }
    }
}

pub fn is_hidden(path: &str) -> bool {
    path.starts_with('.') || path.contains("/.")
}

/// What follows the first `key` in some YAML, on its line.
pub fn value<'a>(yaml: &'a str, key: &str) -> Option<&'a str> {
    let mut lines = yaml.lines().map(|line| line.trim_start_matches([' ', '-']));
    let text = lines.find_map(|line| line.strip_prefix(key)?.strip_prefix(": "))?;
    Some(if text.starts_with('"') { text.trim_matches('"') } else { text })
}

/// The lines that are indented under `heading`, moved to the margin.
fn block(yaml: &str, heading: &str) -> String {
    let mut lines = yaml.lines().skip_while(|line| line.trim() != heading);
    let margin = " ".repeat(lines.next().unwrap().find(heading).unwrap() + 2);
    let inside =
        lines.map_while(|line| line.strip_prefix(&margin).or(line.is_empty().then_some("")));
    inside.collect::<Vec<_>>().join("\n")
}
