//! The daily deploy: the workflow that `init` writes, and the manual's recipe for GitLab.

mod runner;

use self::runner::{ADDRESS, BASE_URL, GITLAB_PIPELINE, Host, Project, REVISION, is_hidden, value};
use crate::fixture::{TODAY, Tree, assert_has, assert_same};
use crate::git::git;
use crate::reopen::in_days;

/// Generates one test for each function on each host.
macro_rules! on_both_hosts {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            #[test]
            fn on_github() {
                super::$test(super::Project::new(super::Host::GitHub));
            }

            #[test]
            fn on_gitlab() {
                super::$test(super::Project::new(super::Host::GitLab));
            }
        }
    )*};
}

on_both_hosts![
    each_day_adds_one_commit_and_a_second_run_adds_none,
    a_retried_job_deploys_the_branch_as_it_is_now,
    a_config_pushed_during_the_build_is_deployed,
    a_lock_pushed_during_the_build_is_kept,
    a_refused_push_deploys_nothing_and_the_next_job_succeeds,
    a_broken_link_deploys_nothing_but_keeps_the_compiled_program,
    the_pinned_revision_is_compiled_once,
    nothing_is_installed_without_an_address_and_a_whole_hash,
    the_only_hidden_names_published_are_those_that_hosts_read,
    the_configs_address_wins_over_the_hosts,
    a_site_that_has_not_started_still_commits_every_month,
    a_lock_that_the_history_contradicts_deploys_nothing,
    a_day_that_began_between_two_deploys_keeps_the_boards_that_were_served,
];

fn tip(project: &Project) -> String {
    git(&project.top, "-C origin rev-parse main")
}

/// Deploys, and checks that a `--locked` build of the pushed config and lock gives the same site.
#[track_caller]
fn deploy(project: &Project) -> Tree {
    let published = project.deploy().unwrap_or_else(|log| panic!("{log}"));
    let (top, today) = (&project.top, &project.variables["TODAY"]);
    std::fs::remove_dir_all(top.path("proof")).ok();
    git(top, "clone origin proof");
    top.run(&format!("build --root proof --locked --default-base-url {BASE_URL} --today {today}"))
        .succeeds();
    let visible = |mut tree: Tree| {
        tree.retain(|path, _| !is_hidden(path));
        tree
    };
    assert_same(&visible(published.clone()), &visible(top.tree("proof/site")));
    published
}

#[track_caller]
fn failure(project: &Project) -> String {
    let before = tip(project);
    let log = project.deploy().map(drop).expect_err("the job should fail");
    assert_eq!(tip(project), before);
    log
}

#[track_caller]
fn assert_only_the_lock_follows(project: &Project, commit: &str) {
    assert_eq!(git(&project.top, "-C origin rev-parse main~"), commit);
    assert_eq!(git(&project.top, "-C origin diff --name-only main~ main"), "sumsmith.lock");
}

fn installs(project: &Project) -> usize {
    project.top.read("installs").lines().count()
}

fn each_day_adds_one_commit_and_a_second_run_adds_none(mut project: Project) {
    for (today, last) in [("2027-03-03", "2027-03-05"), ("2027-03-04", "2027-03-06")] {
        project.variables.insert("TODAY", today.to_owned());
        let before = tip(&project);
        assert!(deploy(&project).contains_key(&format!("{last}/boards.json")));
        project.check_out();
        deploy(&project);
        assert_only_the_lock_follows(&project, &before);
    }
}

fn a_retried_job_deploys_the_branch_as_it_is_now(project: Project) {
    let first = tip(&project);
    deploy(&project);
    git(&project.top, "-C mine pull");
    project.configure("days_ahead = 3", "days_ahead = 4");
    let theirs = project.push();
    git(&project.top, &format!("-C job reset --hard {first}"));
    assert!(deploy(&project).contains_key("2027-03-06/boards.json"));
    assert_only_the_lock_follows(&project, &theirs);
}

fn a_config_pushed_during_the_build_is_deployed(project: Project) {
    project.configure("days_ahead = 3", "days_ahead = 4");
    project.configure("seed = \"", "seed = \"another ");
    let theirs = project.commit();
    project.write("push-is-due", "");
    assert!(deploy(&project).contains_key("2027-03-06/boards.json"));
    assert_only_the_lock_follows(&project, &theirs);
}

fn a_lock_pushed_during_the_build_is_kept(mut project: Project) {
    // The publisher pushes a lock with boards that the pushed config no longer deals.
    project.top.on_today("build --root mine").succeeds();
    project.configure("seed = \"", "seed = \"another ");
    let theirs = project.commit();
    project.write("push-is-due", "");
    project.variables.insert("TODAY", "2027-03-04".to_owned());
    let day = "2027-03-03/boards.json";
    assert_eq!(deploy(&project)[day], project.top.tree("mine/site")[day]);
    assert_only_the_lock_follows(&project, &theirs);
}

fn a_refused_push_deploys_nothing_and_the_next_job_succeeds(project: Project) {
    project.write("protected", "");
    assert_has(&failure(&project), "The lock could not be pushed");
    std::fs::remove_file(project.top.path("protected")).unwrap();
    let before = tip(&project);
    deploy(&project);
    assert_only_the_lock_follows(&project, &before);
}

fn a_broken_link_deploys_nothing_but_keeps_the_compiled_program(project: Project) {
    project.write("mine/content/news.md", "[Follow us](/gone/)");
    project.push();
    assert_has(&failure(&project), "leads to nothing");
    project.write("mine/content/news.md", "[Follow us](/feed.xml)");
    project.push();
    deploy(&project);
    assert_eq!(installs(&project), 1);
}

fn the_pinned_revision_is_compiled_once(mut project: Project) {
    deploy(&project);
    deploy(&project);
    assert_eq!(installs(&project), 1);
    let source = format!("install --locked --git {ADDRESS} --rev {REVISION} ");
    assert_has(&project.top.read("installs"), &source);
    let changes = [
        ("SUMSMITH_REV", REVISION.replace('0', "f")),
        ("SUMSMITH_GIT_URL", ADDRESS.replace("sumsmith", "fork")),
        ("RUST_VERSION", "1.999".to_owned()),
    ];
    for (name, value) in changes {
        let before = installs(&project);
        project.variables.insert(name, value);
        deploy(&project);
        assert_eq!(installs(&project), before + 1, "{name}");
    }
}

fn nothing_is_installed_without_an_address_and_a_whole_hash(mut project: Project) {
    for revision in ["", "main", &REVISION[..7]] {
        project.variables.insert("SUMSMITH_REV", revision.to_owned());
        assert_has(&failure(&project), "Set SUMSMITH_REV");
    }
    project.variables.insert("SUMSMITH_REV", REVISION.to_owned());
    project.variables.insert("SUMSMITH_GIT_URL", String::new());
    assert_has(&failure(&project), "SUMSMITH_GIT_URL to ");
    assert!(!project.top.has("installs"));
}

fn the_only_hidden_names_published_are_those_that_hosts_read(project: Project) {
    for name in [".well-known/security.txt", ".domains", ".env", ".drafts/a.txt", "maps/.notes"] {
        project.write(&format!("mine/static/{name}"), "text");
    }
    project.push();
    let published = deploy(&project);
    let hidden = published.keys().filter(|path| is_hidden(path));
    assert_eq!(hidden.collect::<Vec<_>>(), [".domains", ".nojekyll", ".well-known/security.txt"]);
}

fn the_configs_address_wins_over_the_hosts(project: Project) {
    let feed = |project| String::from_utf8(deploy(project).remove("feed.xml").unwrap()).unwrap();
    assert_has(&feed(&project), &format!("<id>{BASE_URL}/</id>"));
    git(&project.top, "-C mine pull");
    project.configure("days_ahead = 3", "days_ahead = 3\nbase_url = 'https://sums.example.com/'");
    project.push();
    assert_has(&feed(&project), "<id>https://sums.example.com/</id>");
}

fn a_site_that_has_not_started_still_commits_every_month(mut project: Project) {
    project.variables.insert("TODAY", "2026-01-01".to_owned());
    project.variables.insert("GIT_COMMITTER_DATE", format!("{} 12:00", in_days(-31)));
    deploy(&project);
    project.variables.remove("GIT_COMMITTER_DATE");
    let before = tip(&project);
    for _ in 0..2 {
        deploy(&project);
        assert_eq!(git(&project.top, "-C origin rev-parse main~"), before);
    }
}

fn a_lock_that_the_history_contradicts_deploys_nothing(mut project: Project) {
    project.variables.insert("TODAY", "2027-03-05".to_owned());
    deploy(&project);
    git(&project.top, "-C mine pull");
    git(&project.top, "-C mine rm sumsmith.lock");
    project.configure("seed = \"", "seed = \"another ");
    project.push();
    project.check_out();
    assert_has(&failure(&project), "would change");
}

/// As when a site is deployed weekly, and a pushed edit waits for the next run.
fn a_day_that_began_between_two_deploys_keeps_the_boards_that_were_served(mut project: Project) {
    project.configure(&format!("start = {TODAY}"), &format!("start = {}", in_days(-9)));
    project.configure("days_ahead = 3", "days_ahead = 9");
    project.push();
    project.variables.insert("TODAY", in_days(-6));
    let day = format!("{}/boards.json", in_days(-2));
    let served = deploy(&project).remove(&day).unwrap();
    git(&project.top, "-C mine pull");
    // A copy outside the repository has no history, so a past `--today` can still change that day.
    for name in ["sumsmith.toml", "sumsmith.lock"] {
        project.write(name, &project.top.read(&format!("mine/{name}")));
    }
    project
        .top
        .run(&format!("redeal {} --ruleset reach-beginner --today {}", in_days(-2), in_days(-5)))
        .succeeds();
    project.top.run(&format!("build --today {}", in_days(-5))).succeeds();
    project.write("mine/sumsmith.lock", &project.top.read("sumsmith.lock"));
    project.push();

    project.variables.insert("TODAY", in_days(0));
    assert_has(&failure(&project), &format!("{} would change", in_days(-2)));
    project.top.run("restore --root mine").succeeds();
    project.push();
    assert_eq!(deploy(&project)[&day], served);
}

#[test]
fn github_compiles_again_on_another_platform() {
    let mut project = Project::new(Host::GitHub);
    for (name, value) in [("RUNNER_OS", "Linux"), ("RUNNER_ARCH", "ARM64"), ("ImageOS", "ubuntu")] {
        project.variables.insert(name, value.to_owned());
        deploy(&project);
    }
    assert_eq!(installs(&project), 3);
}

#[test]
fn gitlab_is_told_to_start_no_pipeline_for_the_lock() {
    let project = Project::new(Host::GitLab);
    deploy(&project);
    assert_eq!(project.top.read("push-option"), "ci.skip\n");
}

#[test]
fn gitlab_keeps_its_owners_email_address_out_of_the_history() {
    let project = Project::new(Host::GitLab);
    deploy(&project);
    assert_eq!(git(&project.top, "-C origin log -1 --format=%ae"), "ci@noreply.invalid");
}

#[test]
fn the_manual_names_the_rust_that_this_revision_needs() {
    assert_eq!(value(GITLAB_PIPELINE, "RUST_VERSION"), Some(env!("CARGO_PKG_RUST_VERSION")));
}
