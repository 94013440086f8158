//! No merge, rebase, revert or loss changes a day that was played.

use super::clones::{ALWAYS_TODAY, Clones, DEPLOY, OWN_SCRIPT, RECIPE, RULESET, Setup, date};
use crate::fixture::{assert_has, assert_lacks};

const SETUPS: [Setup; 3] = [RECIPE, OWN_SCRIPT, ALWAYS_TODAY];

/// Ann redeals the 5th and the 12th, builds and commits, but pulls only on the 7th.
/// Returns the board that players had on the 5th.
fn redeal_without_pushing(clones: &mut Clones) -> String {
    for day in [5, 12] {
        clones.run("ann", &format!("redeal {} --ruleset {RULESET}", date(day))).succeeds();
    }
    clones.build("ann").succeeds();
    clones.commit("ann");
    clones.deploy_daily_until(7);
    let played = clones.board(DEPLOY, 5);
    assert_ne!(played, clones.board("ann", 5));
    played
}

/// Pushes Ann's lock, which the deploy must refuse, and then follows the refusal's advice.
#[track_caller]
fn assert_refused_until_restored(clones: &Clones, played: &str) {
    clones.git("ann", "push");
    assert_has(&clones.deploy().exits(2).stderr, "run `sumsmith restore");
    clones.restore("ann");
    clones.commit("ann");
    clones.git("ann", "push");
    clones.deploy().succeeds();
    assert_eq!(clones.board(DEPLOY, 5), played);
}

#[test]
fn a_late_pull_conflicts_and_restore_keeps_the_played_day() {
    for (setup, pull) in
        [(RECIPE, "--no-rebase"), (OWN_SCRIPT, "--rebase"), (ALWAYS_TODAY, "--no-rebase")]
    {
        let mut clones = Clones::new(setup, false);
        let played = redeal_without_pushing(&mut clones);
        let chosen = clones.board("ann", 12);
        assert!(clones.pull("ann", pull, || {
            let error = clones.build("ann").exits(2).stderr;
            assert_has(&error, "the one that you pulled and not your own: run `sumsmith restore`");
            assert_lacks(&error, "delet");
            clones.restore("ann");
        }));
        clones.git("ann", "push");
        assert_has(&clones.deploy().succeeds().stderr, "are ignored, because that day has begun");
        assert_eq!([5, 12].map(|day| clones.board(DEPLOY, day)), [played, chosen]);
        clones.build("ann").succeeds();
    }
}

#[test]
fn a_lock_conflicts_with_those_of_a_deploy_that_is_pinned_to_the_first_release() {
    let mut clones = Clones::new(RECIPE, true);
    clones.run("ann", &format!("redeal {} --ruleset {RULESET}", date(5))).succeeds();
    clones.run("ann", "build").succeeds();
    clones.commit("ann");
    clones.deploy_daily_until(7);
    assert!(clones.pull("ann", "--no-rebase", || clones.restore("ann")));
}

#[test]
fn a_clean_merge_of_two_locks_from_the_first_release_is_refused() {
    for (setup, pull) in
        [(RECIPE, "--rebase"), (OWN_SCRIPT, "--no-rebase"), (ALWAYS_TODAY, "--rebase")]
    {
        let mut clones = Clones::new(setup, true);
        let played = redeal_without_pushing(&mut clones);
        assert!(!clones.pull("ann", pull, || ()));
        clones.is_first_release = false;
        assert_refused_until_restored(&clones, &played);
    }
}

#[test]
fn keeping_ones_own_lock_is_refused_even_if_it_saw_the_day_begin() {
    let sides = [("--no-rebase", "--ours"), ("--rebase", "--theirs"), ("--no-rebase", "--ours")];
    for (setup, (pull, own_side)) in SETUPS.into_iter().zip(sides) {
        let mut clones = Clones::new(setup, false);
        let played = redeal_without_pushing(&mut clones);
        clones.build("ann").succeeds();
        clones.commit("ann");
        clones.pull("ann", pull, || {
            _ = clones.git("ann", &format!("checkout {own_side} sumsmith.lock"))
        });
        assert_refused_until_restored(&clones, &played);
    }
}

#[test]
fn a_mixed_lock_is_refused_even_in_a_shallow_clone() {
    let mut clones = Clones::new(OWN_SCRIPT, false);
    let played = redeal_without_pushing(&mut clones);
    assert!(!clones.pull("ann", "--no-rebase -X theirs", || ()));
    clones
        .git(".", &format!("clone --depth=1 file://{} shallow", clones.top.path("ann").display()));
    assert_has(&clones.build("shallow").exits(2).stderr, "git has mixed two locks");
    assert_has(&clones.run("shallow", "restore").exits(2).stderr, "git fetch --unshallow");
    assert_refused_until_restored(&clones, &played);
}

#[test]
fn an_older_lock_cannot_be_brought_back() {
    let mut clones = Clones::new(OWN_SCRIPT, false);
    clones.run("ann", &format!("redeal {} --ruleset {RULESET}", date(5))).succeeds();
    clones.commit("ann");
    clones.git("ann", "push");
    clones.deploy().succeeds();
    clones.deploy_daily_until(7);
    let played = clones.board(DEPLOY, 5);
    let first = clones.git("ann", "rev-parse HEAD~");
    clones.git("ann", "pull");
    clones.git("ann", &format!("checkout {first} sumsmith.lock"));
    clones.commit("ann");
    assert_refused_until_restored(&clones, &played);
}

#[test]
fn a_correction_survives_a_conflict_and_reaches_every_clone() {
    for (setup, pull) in [(RECIPE, "--rebase"), (OWN_SCRIPT, "--no-rebase")] {
        let mut clones = Clones::new(setup, false);
        clones.build("bob").succeeds();
        clones
            .run("ann", &format!("redeal {} --ruleset {RULESET} --published", date(2)))
            .succeeds();
        clones.build("ann").succeeds();
        clones.commit("ann");
        clones.deploy_daily_until(5);
        assert!(clones.pull("ann", pull, || clones.restore("ann")));
        clones.git("ann", "push");
        clones.deploy_daily_until(6);
        clones.git("bob", "pull");
        clones.build("bob").succeeds();
        for clone in [DEPLOY, "bob"] {
            assert_eq!(clones.board(clone, 2), clones.board("ann", 2));
        }
    }
}

#[test]
fn a_correction_stands_after_the_first_release_has_rewritten_the_lock() {
    let mut clones = Clones::new(OWN_SCRIPT, true);
    for _ in 0..2 {
        clones.git("ann", "pull");
        clones
            .run("ann", &format!("redeal {} --ruleset {RULESET} --published", date(2)))
            .succeeds();
        clones.commit("ann");
        clones.git("ann", "push");
        clones.deploy().succeeds();
    }
    clones.deploy_daily_until(4);
    clones.git("bob", "pull");
    clones.run("bob", "build").succeeds();
    assert_eq!(clones.board("bob", 2), clones.board(DEPLOY, 2));
}

#[test]
fn a_lock_that_was_deleted_from_git_needs_start_over() {
    let mut clones = Clones::new(RECIPE, false);
    let played = clones.board(DEPLOY, 2);
    clones.git("ann", "rm sumsmith.lock");
    clones.write("ann/sumsmith.toml", &(clones.top.read("ann/sumsmith.toml") + "seed = 'new'"));
    clones.commit("ann");
    clones.git("ann", "push");
    clones.git(".", "clone origin fresh");
    for command in ["build", "check", "boards"] {
        let error = clones.top.refusal(&format!("{command} --root fresh --today {}", date(3)));
        assert_has(&error, "4 days from 2900-01-01 would change");
    }
    clones.run("fresh", "build --start-over").succeeds();
    clones.commit("fresh");
    clones.git("fresh", "push");
    clones.deploy_daily_until(5);
    assert_ne!(clones.board(DEPLOY, 2), played);
    assert_eq!(clones.board(DEPLOY, 2), clones.board("fresh", 2));
}

#[test]
fn the_deploy_keeps_days_that_were_dealt_afresh_and_a_late_pull_keeps_those_played() {
    for setup in SETUPS {
        let mut clones = Clones::new(setup, true);
        // Days to come that no dealer would deal, as after an upgrade.
        let lock = clones.top.read("ann/sumsmith.lock");
        let (begun, to_come) = lock.split_at(lock.find(&date(5)).unwrap());
        let foreign =
            |line| if str::starts_with(line, ' ') { "  1,2,3,4=10 1+2+3+4" } else { line };
        let to_come = Vec::from_iter(to_come.lines().map(foreign)).join("\n");
        clones.write("ann/sumsmith.lock", &(begun.to_owned() + &to_come));
        clones.commit("ann");
        clones.git("ann", "push");
        clones.is_first_release = false;
        clones.deploy().succeeds();

        let redeal = |clones: &Clones| {
            clones.run("ann", "redeal --from today").succeeds();
            clones.build("ann").succeeds();
            clones.commit("ann");
        };
        redeal(&clones);
        clones.deploy_daily_until(6);
        assert!(clones.pull("ann", "--no-rebase", || clones.restore("ann")));
        redeal(&clones);
        clones.git("ann", "push");
        clones.deploy_daily_until(10);
        for day in 5..=14 {
            assert_eq!(clones.board(DEPLOY, day), clones.board("ann", day), "{setup:?}");
            assert_eq!(clones.board(DEPLOY, day) == "1,2,3,4=10", day <= 7, "{setup:?}");
        }
    }
}
