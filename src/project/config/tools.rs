//! The key `tools`: the pages that a site may leave out.

use crate::common::diagnostic::Result;
use crate::input::Field;

/// A tool's template, script and styles are named after it: see "Adding a tool page" in
/// `docs/architecture.md`.
struct Tool {
    name: &'static str,
    /// Whether the tool is for teachers, and so is listed on `/classroom/` and in the footer.
    is_for_teachers: bool,
    /// Whether the tool's page lets a visitor choose among `practice_rulesets`.
    has_ruleset_choice: bool,
}

/// Every tool, in the menu's order.
const ALL: &[Tool] = &[
    Tool { name: "practice", is_for_teachers: false, has_ruleset_choice: true },
    Tool { name: "solver", is_for_teachers: true, has_ruleset_choice: true },
    Tool { name: WORKSHEET, is_for_teachers: true, has_ruleset_choice: true },
    Tool { name: "projector", is_for_teachers: true, has_ruleset_choice: true },
    Tool { name: EMBED, is_for_teachers: false, has_ruleset_choice: false },
];
const EMBED: &str = "embed";
const WORKSHEET: &str = "worksheet";
/// The page that links to the classroom tools, and explains how to use the embed.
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

    /// The names of the site's classroom tools, in the menu's order.
    pub fn classroom(&self) -> impl Iterator<Item = &'static str> {
        self.enabled().filter(|tool| tool.is_for_teachers).map(|tool| tool.name)
    }

    fn enabled(&self) -> impl Iterator<Item = &'static Tool> {
        ALL.iter().filter(|tool| self.0.contains(&tool.name))
    }

    /// Whether any of the site's tools has a choice of rulesets.
    pub fn has_ruleset_choice(&self) -> bool {
        self.enabled().any(|tool| tool.has_ruleset_choice)
    }

    /// Whether the site has `/homework/`, which comes with the worksheet tool.
    pub fn has_homework(&self) -> bool {
        self.0.contains(&WORKSHEET)
    }

    /// The names of the pages that the site lacks.
    pub fn left_out(&self) -> impl Iterator<Item = &'static str> {
        let has_classroom = self.classroom().next().is_some() || self.0.contains(&EMBED);
        let classroom_page = (!has_classroom).then_some(CLASSROOM_PAGE);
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
