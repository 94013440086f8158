//! The values that templates and scripts are given. `docs/manual/theming.md` promises their fields to publishers.

use std::fmt::Display;
use std::sync::Arc;

use minijinja::value::{Enumerator, Object, Value};
use serde::{Serialize, Serializer};

use crate::common::address::Origin;
use crate::common::date::Date;
use crate::project::config::{Accent, ColorScheme, EntryMode, RunDays};
use crate::puzzle::{Board, Ruleset};
use crate::schedule::{DailyBoards, Solved};

#[derive(Serialize)]
pub struct SiteView<'a> {
    pub title: String,
    pub description: String,
    pub language: String,
    pub base_url: Option<String>,
    pub moved_to: Option<String>,
    pub seed: String,
    pub accent: Option<Accent>,
    pub logo: Option<String>,
    pub logo_dark: Option<String>,
    pub favicon: Option<String>,
    pub top_url: Option<String>,
    pub timezone: Option<&'a str>,
    pub color_scheme: ColorScheme,
    pub entry: Option<EntryMode>,
    pub allow_origins: &'a [Origin],
    pub extra: &'a serde_json::Map<String, serde_json::Value>,
}

#[derive(Serialize)]
pub struct RulesetView<'a> {
    pub name: &'a str,
    pub title: String,
    pub game: &'static str,
    #[serde(serialize_with = "as_text")]
    pub rules: &'a Ruleset,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_limit: Option<u32>,
    /// `weekdays`, `from` and `until`. A day's own levels have none of them.
    #[serde(flatten)]
    pub run_days: Option<&'a RunDays>,
}

#[derive(Serialize)]
pub struct LinkView<'a> {
    pub title: &'a str,
    pub path: String,
}

#[derive(Serialize)]
pub struct DateView {
    pub date: Date,
    pub number: u32,
    pub weekday: u32,
}

/// A day's `boards.json`.
#[derive(Serialize)]
pub struct DayJson<'a> {
    pub date: Date,
    pub number: u32,
    /// Whether the day has a note.
    pub note: bool,
    /// The note. Its links start from the day's own page.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note_html: Option<String>,
    pub rulesets: Vec<LevelJson<'a>>,
}

/// One ruleset's boards in `boards.json`.
#[derive(Serialize)]
pub struct LevelJson<'a> {
    #[serde(flatten)]
    pub ruleset: RulesetView<'a>,
    pub boards: &'a str,
    /// What the built-in scripts draw a new board from. Its contents may change with any release.
    pub first_view: &'a serde_json::Value,
}

#[derive(Serialize)]
pub struct BoardView<'a> {
    tiles: &'a [u32],
    target: u32,
}

impl<'a> From<&'a Board> for BoardView<'a> {
    fn from(board: &'a Board) -> Self {
        Self { tiles: board.tiles(), target: board.target() }
    }
}

/// A board as it is put to a player. A site holds every day's boards at once, and as an [`Object`]
/// each takes a tenth of the memory that a serialised map would.
#[derive(Debug)]
pub struct OfferedBoard {
    board: Board,
    needs_fraction: bool,
}

impl OfferedBoard {
    pub fn list(daily: &DailyBoards, fraction_boards: &[usize]) -> Value {
        let offer = |(at, solved): (usize, &Solved)| Self {
            board: solved.board,
            needs_fraction: fraction_boards.contains(&at),
        };
        daily.boards.iter().enumerate().map(offer).map(Value::from_object).collect()
    }
}

impl Object for OfferedBoard {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        match key.as_str()? {
            "needs_fraction" => Some(self.needs_fraction.into()),
            "target" => Some(self.board.target().into()),
            "tiles" => Some(self.board.tiles().iter().copied().collect()),
            _ => None,
        }
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Str(&["needs_fraction", "target", "tiles"])
    }
}

fn as_text<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}
