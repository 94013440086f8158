//! The key `tools`: the pages that a site may leave out.

use crate::common::diagnostic::Result;
use crate::input::Field;

/// Every tool, in the menu's order. A tool's template, script and styles are named after it:
/// see "Adding a tool page" in `docs/architecture.md`.
const ALL: &[&str] = &[PRACTICE, "solver", "worksheet", "projector", EMBED];
const PRACTICE: &str = "practice";
const EMBED: &str = "embed";
/// The page that links to the classroom tools, which are all the tools but practice.
const CLASSROOM_PAGE: &str = "classroom";

/// The names of the tools that the site has.
pub struct Tools(Vec<&'static str>);

impl Tools {
    pub(super) fn read(list: &Field) -> Result<Self> {
        let chosen: Vec<_> =
            list.items().iter().map(|item| item.choice(ALL)).collect::<Result<_>>()?;
        Ok(Self(ALL.iter().copied().filter(|name| chosen.contains(name)).collect()))
    }

    pub fn names(&self) -> &[&'static str] {
        &self.0
    }

    /// Whether any tool has a choice of rulesets. The embed has none, as it plays the day's own.
    pub fn offer_rulesets(&self) -> bool {
        self.0.iter().any(|name| *name != EMBED)
    }

    /// The names of the pages that the site lacks. `/classroom/` is left out when no classroom tool is enabled.
    pub fn left_out(&self) -> impl Iterator<Item = &'static str> {
        let classroom_page = self.0.iter().all(|name| *name == PRACTICE).then_some(CLASSROOM_PAGE);
        ALL.iter().copied().filter(|name| !self.0.contains(name)).chain(classroom_page)
    }
}

impl Default for Tools {
    fn default() -> Self {
        Self(ALL.to_vec())
    }
}
