//! `sumsmith redeal`.

use clap::Args;

use super::arguments::{self, Day, Today};
use super::load::ScheduledSite;
use super::outcome::Outcome;
use super::terminal::Terminal;
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::folder_guard::FolderGuard;
use crate::common::notice::{FilteredObserver, Notice};
use crate::input::Root;
use crate::project::strings::Strings;
use crate::puzzle::Board;
use crate::schedule::{self, BoardReport, RedealFrom, RedealtDays};

/// Replace a day's board with another as hard or with one of your own, or deal the days to come afresh
#[derive(Args)]
#[command(override_usage = "\
sumsmith redeal [OPTIONS] <DATE> --ruleset <NAME>
       sumsmith redeal [OPTIONS] --from <DATE>")]
#[command(after_help = "\
One day's choice is kept in content/days/DATE.md. `--from` changes only sumsmith.lock.

Examples:
  sumsmith redeal 2027-03-14 --ruleset reach-standard
  sumsmith redeal 2027-03-14 --ruleset forge-normal --index 3
  sumsmith redeal 2027-03-14 --ruleset forge-normal --index 3 --board 3,11,5,2=56
  sumsmith redeal --from today")]
pub struct Redeal {
    /// The day, as year-month-day, `today` or `tomorrow`
    #[arg(required_unless_present = "from")]
    date: Option<Day>,
    /// Deal every day from this one afresh, except those that have begun or are set by hand
    #[arg(long, value_name = "DATE", conflicts_with_all = ["date", "index", "board", "published"])]
    from: Option<Day>,
    /// The ruleset whose boards to replace [default with `--from`: all of them]
    #[arg(long, value_name = "NAME", required_unless_present = "from")]
    ruleset: Option<String>,
    /// One board of a run or a set, counted from 0 as in `sumsmith boards` [default: all of them]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    index: Option<usize>,
    /// A board of your own, as in 3,11,5,2=56 [default: the dealer chooses]
    #[arg(long, value_name = "BOARD", value_parser = arguments::board)]
    board: Option<Board>,
    /// Correct a day that has begun. If its file sets boards that came too late, use those
    #[arg(long)]
    published: bool,
    #[command(flatten)]
    today: Today,
}

impl Redeal {
    pub fn run(self, root: &Root, terminal: &Terminal) -> Result<Outcome> {
        let _guard = FolderGuard::wait_for(root.path(), terminal)?;
        match (self.from, self.date.zip(self.ruleset.as_deref())) {
            (Some(from), _) => self.days_from(from.date(root, &self.today)?, root, terminal)?,
            (_, Some((day, name))) => {
                self.one_day(day.date(root, &self.today)?, name, root, terminal)?
            }
            (None, None) => unreachable!("clap requires `--from`, or a date and a ruleset"),
        }
        Ok(Outcome::Yes)
    }

    fn days_from(&self, from: Date, root: &Root, terminal: &Terminal) -> Result<()> {
        let ScheduledSite { config, strings, content, schedule } =
            ScheduledSite::load(root, &self.today, terminal)?;
        let redeal = RedealFrom { from, name: self.ruleset.as_deref() };
        let redealt = redeal.apply(root, &config, &content, &schedule, terminal)?;
        terminal.print(summary(&redealt, &strings).join("\n"))?;
        Ok(())
    }

    fn one_day(&self, date: Date, name: &str, root: &Root, terminal: &Terminal) -> Result<()> {
        let Self { index, board, published, .. } = *self;
        // The warning about this day's ignored boards would only advise running this very command.
        let is_relevant = |notice: &Notice| !matches!(notice, Notice::LateBoards { date: late, .. } if *late == date);
        let ScheduledSite { config, strings, content, schedule } =
            ScheduledSite::load(root, &self.today, &FilteredObserver::new(terminal, is_relevant))?;
        let redeal = schedule::Redeal { date, name, index, board, published };
        let redealt = redeal.apply(root, &config, &content, &schedule, terminal)?;

        let inputs = &schedule.find(date, name)?.inputs;
        for (index, (old, new)) in &redealt.changes {
            let [was, BoardReport { easiest, rating, .. }] =
                [old, new].map(|board| BoardReport::of(board, &inputs.ruleset));
            let (name, was) = (&inputs.name, was.rating);
            terminal.print(format_args!(
                "{date}  {name}  index {index}  {old} -> {new}  {easiest}  rating {was} -> {rating}"
            ))?;
            let others = schedule.uses_of(new).filter(|other| *other != (date, name, *index));
            let distance = |other: Date| other.days_apart(date);
            if board.is_some()
                && let Some((date, name, index)) = others.min_by_key(|&(other, ..)| distance(other))
            {
                terminal
                    .warn(format_args!("{new} is also on {date}, in `{name}` at index {index}"));
            }
            if !inputs.ruleset.for_board(*index).supply().has_hand(new.tiles()) {
                terminal.warn(format_args!("`{name}` does not deal such tiles as {}", new.tiles()));
            }
        }
        let key = match (redealt.has_changed_lock, schedule.has_begun(date)) {
            (true, _) => "editor.redeal.corrected",
            (false, true) => "editor.redeal.unlocked",
            (false, false) => "editor.redeal.done",
        };
        terminal.remark(strings.say(key, &[("file", redealt.path.display().to_string())]));
        Ok(())
    }
}

/// The lines that say what `--from` kept and what it changed.
fn summary(redealt: &RedealtDays, strings: &Strings) -> Vec<String> {
    let RedealtDays { changed, changed_boards, begun, hand_set } = redealt;
    let boards = strings.say("commands.boards", &[("count", changed_boards.to_string())]);
    let about_days = |key, dates: &[Date]| {
        let values = [
            ("count", dates.len().to_string()),
            ("first", dates.first()?.to_string()),
            ("last", dates.last()?.to_string()),
            ("boards", boards.clone()),
        ];
        Some(strings.say(key, &values))
    };
    let mut lines = Vec::from_iter(about_days("editor.redeal_from.begun", begun));
    lines.extend(hand_set.iter().map(|kept| {
        let file = kept.path.clone();
        let values = [("name", kept.name.clone()), ("date", kept.date.to_string()), ("file", file)];
        strings.say("editor.redeal_from.hand_set", &values)
    }));
    match about_days("editor.redeal_from.changed", changed) {
        Some(line) => lines.extend([line, strings.say("editor.redeal_from.done", &[])]),
        None => lines.push(strings.say("editor.redeal_from.nothing", &[])),
    }
    lines
}
