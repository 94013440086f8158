//! How `build.rs` learns the commit that is being built. `scripts/check-install` tries it for real.

use std::path::PathBuf;

use crate::fixture::Site;
use crate::git::git;

#[expect(dead_code, reason = "only Cargo calls its `main`")]
#[path = "../../build.rs"]
mod script;

/// A repository with one commit.
fn source() -> Site {
    let source = Site::empty().file("src/lib.rs", "").file("README.md", "");
    for arguments in ["init -b main", "add .", "commit -m First"] {
        git(&source, arguments);
    }
    source
}

fn head(source: &Site) -> Option<String> {
    Some(git(source, "rev-parse HEAD"))
}

fn of_release(source: &Site, folder: &str) -> Option<String> {
    script::revision(&source.path(folder), true, &mut Vec::new())
}

/// The files of git whose change would rebuild a release.
fn watched(source: &Site) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    script::revision(&source.path(""), true, &mut paths);
    paths.retain(|path| path.starts_with(source.path(".git")));
    paths
}

#[test]
fn a_clone_has_its_commit_until_its_source_is_edited() {
    let source = source().file("README.md", "Not compiled");
    assert_eq!(of_release(&source, ""), head(&source));
    git(&source, "worktree add beside");
    assert_eq!(of_release(&source, "beside"), head(&source));
    assert_eq!(of_release(&source.file("src/lib.rs", "// Edited"), ""), None);
}

#[test]
fn a_copy_inside_another_repository_has_no_revision() {
    let source = source().file("vendor/src/lib.rs", "").file("fetched/.cargo-ok", "");
    assert_eq!(of_release(&source, "vendor"), None);
    assert_eq!(of_release(&source, "fetched"), None);
}

#[test]
fn a_packaged_crate_has_the_commit_that_it_was_made_from() {
    let packaged = |more: &str| {
        let record = format!(r#"{{ "git": {{ "sha1": "c0ffee"{more} }}, "path_in_vcs": "" }}"#);
        of_release(&source().file(".cargo_vcs_info.json", record), "")
    };
    assert_eq!(packaged("").as_deref(), Some("c0ffee"));
    assert_eq!(packaged(r#", "dirty": true"#), None);
}

#[test]
fn only_a_release_build_watches_the_branch() {
    let source = source();
    let mut paths = Vec::new();
    assert_eq!(script::revision(&source.path(""), false, &mut paths), None);
    assert!(paths.is_empty());

    assert_eq!(watched(&source), [".git/HEAD", ".git/refs/heads/main"].map(|to| source.path(to)));
    git(&source, "pack-refs --all");
    assert_eq!(watched(&source), [".git/HEAD", ".git/refs/heads"].map(|to| source.path(to)));
    git(&source, "checkout --detach");
    assert_eq!(watched(&source), [source.path(".git/HEAD")]);
}
