//! `content/days/<date>.md`: a note for a day, and boards set by hand.

use std::collections::BTreeMap;

use super::markdown::ContentPath;
use super::{Markdown, front_matter};
use crate::common::date::Date;
use crate::common::diagnostic::{Location, Result};
use crate::input::{Field, Source, Table};
use crate::puzzle::Board;

pub struct DayFile {
    /// The path to show in messages.
    pub path: String,
    /// Whether the file is in a language's folder, such as `content/fr/`.
    pub is_translation: bool,
    pub note: Option<Markdown>,
    pub hand_set: Vec<HandSet>,
}

/// The boards that the publisher chose for one ruleset. They are not yet known to be solvable.
pub struct HandSet {
    pub ruleset: String,
    pub location: Location,
    pub boards: BTreeMap<BoardIndex, (Board, Location)>,
}

/// A board's position among one ruleset's boards for a day, counted from 0.
pub type BoardIndex = usize;

#[derive(Debug, thiserror::Error)]
enum DayFileError {
    #[error(
        "these boards would be published as the text of a note\nput a line of +++ above `[boards]`, and another below the last board"
    )]
    Unfenced,
    #[error(
        "`{0}` is not the index of a board\ncount from 0, as in `{1} = {{ 3 = \"1,2,3,4=10\" }}` for the fourth"
    )]
    NotAnIndex(String, String),
    #[error(
        "the board with index {0} is set twice\nthe boards of a list take the indexes from 0 up"
    )]
    Twice(BoardIndex),
}

impl DayFile {
    pub fn parse(source: &Source, date: Date, file: ContentPath) -> Result<Self> {
        if let Some((line, span)) = source.lines().find(|(line, _)| !line.trim().is_empty())
            && line
                .split('#')
                .next()
                .is_some_and(|line| line.trim().eq_ignore_ascii_case("[boards]"))
        {
            return Err(source.error_at(span, DayFileError::Unfenced));
        }
        let (table, body) = front_matter::split(source)?;
        let boards = table.allowing(&["boards"])?.get("boards", Table::inside)?;
        let is_translation = !file.language_folder.is_empty();
        let mut note = Markdown::parse(source, body, &format!("{date}/"), file)?;
        note.remove_heading_ids();
        Ok(Self {
            path: source.path.clone(),
            is_translation,
            note: (!note.is_empty()).then_some(note),
            hand_set: boards
                .iter()
                .flat_map(|boards| boards.fields())
                .map(HandSet::read)
                .collect::<Result<_>>()?,
        })
    }

    pub fn boards_for(&self, ruleset: &str) -> Option<&HandSet> {
        self.hand_set.iter().find(|set| set.ruleset == ruleset)
    }

    /// Whether this file sets any board that `other` does not.
    pub fn sets_other_boards_than(&self, other: Option<&Self>) -> bool {
        !self.hand_set.iter().all(|set| {
            let other_set = other.and_then(|other| other.boards_for(&set.ruleset));
            other_set.is_some_and(|other_set| other_set.indexed_boards().eq(set.indexed_boards()))
        })
    }
}

impl HandSet {
    /// Reads a list whose items are boards, which take the indexes from 0 up, or tables of boards
    /// by index.
    fn read(list: &Field) -> Result<Self> {
        let mut boards = BTreeMap::new();
        let mut add =
            |index, item: &Field| match boards.insert(index, (item.parse()?, item.location())) {
                Some(_) => Err(item.error(DayFileError::Twice(index))),
                None => Ok(()),
            };
        let (tables, in_order): (Vec<_>, Vec<_>) =
            list.items().into_iter().partition(Field::is_table);
        in_order.iter().enumerate().try_for_each(|(index, item)| add(index, item))?;
        for table in &tables {
            for item in Table::inside(table)?.fields() {
                let not_an_index =
                    |_| item.key_error(DayFileError::NotAnIndex(item.name(), list.name()));
                add(item.name().parse().map_err(not_an_index)?, item)?;
            }
        }
        Ok(Self { ruleset: list.name(), location: list.key_location(), boards })
    }

    /// The boards with their indexes, in playing order.
    pub fn indexed_boards(&self) -> impl Iterator<Item = (BoardIndex, Board)> {
        self.boards.iter().map(|(&index, (board, _))| (index, *board))
    }
}
