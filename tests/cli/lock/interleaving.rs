//! Two editors redeal, edit, build, pull and push in a random order, sometimes resolving conflicts
//! wrongly, while the site is deployed daily and on each push. Set `SUMSMITH_SEEDS` for more runs.

use std::collections::{BTreeMap, BTreeSet};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::clones::{ALWAYS_TODAY, Clones, DEPLOY, OWN_SCRIPT, RECIPE, RULESET, date};
use crate::fixture::{Run, assert_has};

const STEPS: usize = 24;

struct Scenario {
    clones: Clones,
    random: ChaCha8Rng,
    /// The live board of each day that has begun.
    played: BTreeMap<u32, String>,
    /// The boards that `redeal --published` has chosen, with their days.
    corrections: BTreeSet<(u32, String)>,
    conflicts: usize,
    refusals: usize,
}

impl Scenario {
    fn random_below(&mut self, count: u32) -> u32 {
        self.random.next_u32() % count
    }

    fn step(&mut self) {
        let editor = ["ann", "bob"][self.random_below(2) as usize];
        let action = self.random_below(12);
        println!("on day {}, {editor} takes action {action}", self.clones.day);
        match action {
            0..=2 => {
                let day = self.clones.day + 2 + self.random_below(2);
                self.run(editor, &format!("redeal {} --ruleset {RULESET}", date(day)));
                self.build(editor);
            }
            3 => {
                let day = 1 + self.random_below(self.clones.day);
                let command = format!("redeal {} --ruleset {RULESET} --published", date(day));
                let said = self.run(editor, &command).stdout;
                let board = said.split(' ').skip_while(|word| *word != "->").nth(1).unwrap();
                self.corrections.insert((day, board.to_owned()));
            }
            4 => {
                let path = format!("{editor}/sumsmith.toml");
                let kept =
                    Vec::from_iter(self.clones.top.read(&path).lines().take(3).map(String::from));
                let seed = self.random_below(1000);
                self.clones.write(&path, &format!("{}\nseed = 's{seed}'\n", kept.join("\n")));
                self.build(editor);
            }
            5 => self.build(editor),
            6..=8 => {
                self.clones.day += 1;
                self.deploy();
            }
            9 => self.pull(editor),
            _ => {
                self.pull(editor);
                self.clones.git(editor, "push");
                self.deploy();
            }
        }
        self.clones.commit(editor);
    }

    /// Runs `command`. If it is refused, runs `restore` as the error advises, after which the
    /// command must succeed.
    fn run_or_restore(&mut self, editor: &str, command: impl Fn(&Clones) -> Run) -> Run {
        let run = command(&self.clones);
        if run.code == Some(0) {
            return run;
        }
        assert_has(&run.stderr, "run `sumsmith restore");
        self.refusals += 1;
        self.clones.restore(editor);
        command(&self.clones).succeeds()
    }

    fn run(&mut self, editor: &str, arguments: &str) -> Run {
        self.run_or_restore(editor, |clones| clones.run(editor, arguments))
    }

    fn build(&mut self, editor: &str) {
        self.run_or_restore(editor, |clones| clones.build(editor));
    }

    fn pull(&mut self, editor: &str) {
        let strategy = ["--no-rebase", "--rebase"][self.random_below(2) as usize];
        let choice = ["restore", "--ours", "--theirs", "-X ours", "-X theirs"]
            [self.random_below(5) as usize];
        println!("  pulls with {strategy}, and settles the lock with {choice}");
        let clones = &self.clones;
        let options =
            if choice.starts_with("-X") { format!("{strategy} {choice}") } else { strategy.into() };
        let had_conflict = clones.pull(editor, &options, || match choice {
            "restore" => clones.restore(editor),
            side => _ = clones.git(editor, &format!("checkout {side} sumsmith.lock")),
        });
        self.conflicts += usize::from(had_conflict);
    }

    /// Deploys, running `restore` first if the deploy is refused. A played day may change only to a
    /// board that `redeal --published` chose.
    fn deploy(&mut self) {
        let run = self.clones.deploy();
        if run.code != Some(0) {
            assert_has(&run.stderr, "run `sumsmith restore");
            self.refusals += 1;
            self.clones.restore(DEPLOY);
            self.clones.commit(DEPLOY);
            self.clones.deploy().succeeds();
        }
        for day in 1..=self.clones.day + 1 {
            let board = self.clones.board(DEPLOY, day);
            let before = self.played.insert(day, board.clone());
            if before.is_some_and(|before| before != board) {
                assert!(self.corrections.remove(&(day, board)), "day {day} has changed");
            }
        }
    }
}

/// Returns the numbers of conflicts and of refusals.
fn run_scenario(seed: u64) -> (usize, usize) {
    let setup = [RECIPE, OWN_SCRIPT, ALWAYS_TODAY][seed as usize % 3];
    println!("seed {seed}: {setup:?}");
    let mut scenario = Scenario {
        clones: Clones::new(setup, false),
        random: ChaCha8Rng::seed_from_u64(seed),
        played: BTreeMap::new(),
        corrections: BTreeSet::new(),
        conflicts: 0,
        refusals: 0,
    };
    scenario.deploy();
    (0..STEPS).for_each(|_| scenario.step());
    (scenario.conflicts, scenario.refusals)
}

#[test]
fn no_interleaving_of_two_clones_changes_a_played_day() {
    let seeds = std::env::var("SUMSMITH_SEEDS").map_or(6, |count| count.parse().unwrap());
    let (conflicts, refusals): (Vec<_>, Vec<_>) = (0..seeds).map(run_scenario).unzip();
    let [conflicts, refusals] = [conflicts, refusals].map(|counts| counts.iter().sum::<usize>());
    println!("{conflicts} conflicts and {refusals} refusals");
    assert!(conflicts > 0 && refusals > 0, "the scenarios must cause conflicts and refusals");
}
