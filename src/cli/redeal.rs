//! `sumsmith redeal`.

use clap::Args;

use super::arguments::{self, Today};
use super::load::ScheduledSite;
use super::outcome::Outcome;
use super::terminal::Terminal;
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::folder_guard::FolderGuard;
use crate::common::notice::{FilteredObserver, Notice};
use crate::input::Root;
use crate::puzzle::Board;
use crate::schedule::{self, BoardReport};

/// Replace a day's board with another as hard, or with one of your own
#[derive(Args)]
#[command(after_help = "\
The choice is kept in content/days/DATE.md.

Examples:
  sumsmith redeal 2027-03-14 --ruleset reach-standard
  sumsmith redeal 2027-03-14 --ruleset forge-normal --index 3
  sumsmith redeal 2027-03-14 --ruleset forge-normal --index 3 --board 3,11,5,2=56")]
pub struct Redeal {
    /// The day, as year-month-day
    date: Date,
    /// The ruleset whose boards to replace
    #[arg(long, value_name = "NAME")]
    ruleset: String,
    /// One board of a run, counted from 0 as in `sumsmith boards` [default: all of them]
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
        let Self { date, index, board, published, .. } = self;
        let _guard = FolderGuard::wait_for(root.path(), terminal)?;
        // The warning about this day's ignored boards would only advise running this very command.
        let is_relevant = |notice: &Notice| !matches!(notice, Notice::LateBoards { date: late, .. } if *late == date);
        let ScheduledSite { config, strings, content, schedule } =
            ScheduledSite::load(root, &self.today, &FilteredObserver::new(terminal, is_relevant))?;
        let redeal = schedule::Redeal { date, name: &self.ruleset, index, board, published };
        let redealt = redeal.apply(root, &config, &content, &schedule, terminal)?;

        let inputs = &schedule.find(date, &self.ruleset)?.inputs;
        for (index, (old, new)) in &redealt.changes {
            let [was, BoardReport { easiest, rating, .. }] =
                [old, new].map(|board| BoardReport::of(board, &inputs.ruleset));
            let (name, was) = (&inputs.name, was.rating);
            terminal.print(format_args!(
                "{date}  {name}  index {index}  {old} -> {new}  {easiest}  rating {was} -> {rating}"
            ))?;
            let others = schedule.uses_of(new).filter(|other| *other != (date, name, *index));
            let distance = |other: Date| other.day_number().abs_diff(date.day_number());
            if board.is_some()
                && let Some((date, name, index)) = others.min_by_key(|&(other, ..)| distance(other))
            {
                terminal
                    .warn(format_args!("{new} is also on {date}, in `{name}` at index {index}"));
            }
            if !inputs.ruleset.supply().has_hand(new.tiles()) {
                terminal.warn(format_args!("`{name}` does not deal such tiles as {}", new.tiles()));
            }
        }
        let key = match (redealt.has_changed_lock, schedule.has_begun(date)) {
            (true, _) => "editor.redeal.corrected",
            (false, true) => "editor.redeal.unlocked",
            (false, false) => "editor.redeal.done",
        };
        terminal.remark(strings.say(key, &[("file", redealt.path.display().to_string())]));
        Ok(Outcome::Yes)
    }
}
