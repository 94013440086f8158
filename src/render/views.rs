//! The values that templates and scripts are given. `docs/theming.md` promises their fields to publishers.

use std::fmt::{self, Display};

use serde::{Serialize, Serializer};

use crate::common::address::Origin;
use crate::common::date::Date;
use crate::project::config::{Accent, ColorScheme};
use crate::puzzle::{Board, Ruleset};
use crate::schedule::Solved;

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

/// A day. In `boards.json`, `note` says whether there is one; for a template it is the note itself.
#[derive(Serialize)]
pub struct DayView<'a, Note> {
    pub date: Date,
    pub number: u32,
    pub note: Note,
    /// The note, for scripts. Its links start from the day's own page.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note_html: Option<String>,
    pub rulesets: Vec<BoardsView<'a>>,
}

/// One ruleset's boards on one day.
#[derive(Serialize)]
pub struct BoardsView<'a> {
    #[serde(flatten)]
    pub ruleset: RulesetView<'a>,
    #[serde(serialize_with = "as_text")]
    pub boards: BoardsText<'a>,
    pub first_view: FirstViewField<'a>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub list: Vec<BoardView<'a>>,
}

/// What the built-in scripts draw a new board from. Its contents may change with any release.
#[derive(Serialize)]
#[serde(untagged)]
pub enum FirstViewField<'a> {
    /// In `boards.json`.
    Json(&'a serde_json::Value),
    /// For a template: JSON text, escaped for an attribute in single quotes.
    Attribute(&'a str),
}

/// Boards as the scripts read them: `3,11,5,2=56 1,2,3,4=10`.
pub struct BoardsText<'a>(pub &'a [Solved]);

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

impl Display for BoardsText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separators = std::iter::once("").chain(std::iter::repeat(" "));
        separators.zip(self.0).try_for_each(|(gap, solved)| write!(f, "{gap}{}", solved.board))
    }
}

fn as_text<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}
