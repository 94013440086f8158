//! The key `tools`: the pages that a site may leave out.

use crate::common::diagnostic::Result;
use crate::input::Field;

/// A tool's template, script and styles are named after it: see "Adding a tool page" in
/// `docs/architecture.md`.
struct Tool {
    name: &'static str,
    /// Whether its page lets a visitor choose among `practice_rulesets`, so that the site offers their games.
    has_ruleset_choice: bool,
}

/// Every tool, in the menu's order.
const ALL: &[Tool] = &[
    Tool { name: PRACTICE, has_ruleset_choice: true },
    Tool { name: "solver", has_ruleset_choice: true },
    Tool { name: WORKSHEET, has_ruleset_choice: true },
    Tool { name: "projector", has_ruleset_choice: true },
    Tool { name: "embed", has_ruleset_choice: false },
];
const PRACTICE: &str = "practice";
const WORKSHEET: &str = "worksheet";
/// The page that links to the classroom tools, which are all the tools but practice.
const CLASSROOM_PAGE: &str = "classroom";
/// The page that plays a worksheet's boards.
const HOMEWORK_PAGE: &str = "homework";

/// The names of the tools that the site has.
pub struct Tools(Vec<&'static str>);

impl Tools {
    pub(super) fn read(list: &Field) -> Result<Self> {
        let known = Self::default().0;
        let chosen: Vec<_> =
            list.items().iter().map(|item| item.choice(&known)).collect::<Result<_>>()?;
        Ok(Self(known.into_iter().filter(|name| chosen.contains(name)).collect()))
    }

    pub fn names(&self) -> &[&'static str] {
        &self.0
    }

    /// Whether any of the site's tools has a choice of rulesets.
    pub fn has_ruleset_choice(&self) -> bool {
        ALL.iter().any(|tool| tool.has_ruleset_choice && self.0.contains(&tool.name))
    }

    /// Whether the site has `/homework/`, which comes with the worksheet tool.
    pub fn has_homework(&self) -> bool {
        self.0.contains(&WORKSHEET)
    }

    /// The names of the pages that the site lacks. `/classroom/` is left out when no classroom tool is enabled.
    pub fn left_out(&self) -> impl Iterator<Item = &'static str> {
        let classroom_page = self.0.iter().all(|name| *name == PRACTICE).then_some(CLASSROOM_PAGE);
        let homework_page = (!self.has_homework()).then_some(HOMEWORK_PAGE);
        let tools = ALL.iter().map(|tool| tool.name).filter(|name| !self.0.contains(name));
        tools.chain(classroom_page).chain(homework_page)
    }
}

impl Default for Tools {
    fn default() -> Self {
        Self(ALL.iter().map(|tool| tool.name).collect())
    }
}
