//! Running git in a test's folder.

use std::env;
use std::process::Command;

use crate::fixture::{Run, Site};

/// A program that sees neither the developer's git settings nor their repository.
pub fn isolated(site: &Site, program: &str) -> Command {
    let mut command = site.program(program);
    command.env_clear().env("PATH", env::var_os("PATH").unwrap()).env("GIT_CONFIG_NOSYSTEM", "1");
    command
}

/// Runs git with `arguments`, which are split at spaces, and returns its output.
#[track_caller]
pub fn git(site: &Site, arguments: &str) -> String {
    let mut command = isolated(site, "git");
    command.args(["-c", "user.name=Jo", "-c", "user.email=jo@example.org"]);
    Run::of(command.args(arguments.split_whitespace())).succeeds().stdout.trim().to_owned()
}
