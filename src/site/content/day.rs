//! `content/days/<date>.md`: a note for a day, and boards set by hand.

use super::{ContentName, Markdown, front_matter};
use crate::puzzle::Board;
use crate::site::date::Date;
use crate::site::diagnostic::{Location, Result};
use crate::site::input::{Field, Source, Table};

pub struct DayFile {
    /// The file's name in messages.
    pub path: String,
    pub note: Option<Markdown>,
    pub hand_set: Vec<HandSet>,
}

/// The boards that the publisher chose for one ruleset. They are not yet known to be solvable.
pub struct HandSet {
    pub ruleset: String,
    pub location: Location,
    pub boards: Vec<(Board, Location)>,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "these boards would be published as the text of a note\nput a line of +++ above `[boards]`, and another below the last board"
)]
struct Unfenced;

impl DayFile {
    pub fn parse(source: &Source, date: Date, file: ContentName) -> Result<Self> {
        if let Some((line, span)) = source.lines().find(|(line, _)| !line.trim().is_empty())
            && line
                .split('#')
                .next()
                .is_some_and(|line| line.trim().eq_ignore_ascii_case("[boards]"))
        {
            return Err(source.blame(span, Unfenced));
        }
        let (table, body) = front_matter::split(source)?;
        let boards = table.allowing(&["boards"])?.get("boards", Table::inside)?;
        let mut note = Markdown::parse(source, body, &format!("{date}/"), file)?;
        note.unname_headings();
        Ok(Self {
            path: source.path.clone(),
            note: (!note.is_empty()).then_some(note),
            hand_set: boards
                .iter()
                .flat_map(|boards| boards.fields())
                .map(HandSet::read)
                .collect::<Result<_>>()?,
        })
    }

    /// Whether it sets any board that `other` does not.
    pub fn differs_in_boards(&self, other: Option<&Self>) -> bool {
        let boards = |set: &HandSet| {
            set.boards.iter().map(|(board, _)| board.to_string()).collect::<Vec<_>>()
        };
        let others = other.map_or(&[][..], |other| &other.hand_set);
        !self.hand_set.iter().all(|own| {
            others.iter().any(|set| set.ruleset == own.ruleset && boards(set) == boards(own))
        })
    }
}

impl HandSet {
    fn read(list: &Field) -> Result<Self> {
        let board = |item: &Field| Ok((item.parse()?, item.location()));
        Ok(Self {
            ruleset: list.name(),
            location: list.key_location(),
            boards: list.items().iter().map(board).collect::<Result<_>>()?,
        })
    }
}
