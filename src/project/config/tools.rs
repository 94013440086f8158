//! The pages that a site may leave out.

use crate::common::diagnostic::Result;
use crate::input::Field;

/// A page, and the assets that are there for it alone.
pub struct Tool {
    pub name: &'static str,
    /// A script stands also for what only it imports.
    pub assets: &'static [&'static str],
}

const PRACTICE: Tool =
    Tool { name: "practice", assets: &["js/practice/page.js", "css/practice.css"] };
const EMBED: Tool =
    Tool { name: "embed", assets: &["js/classroom/embed.js", "js/classroom/teachers.js"] };
const ALL: [Tool; 5] = [
    PRACTICE,
    Tool { name: "solver", assets: &["js/solver/page.js", "css/solver.css"] },
    Tool { name: "worksheet", assets: &["js/worksheet/page.js", "css/worksheet.css"] },
    Tool {
        name: "projector",
        assets: &[
            "js/projector/page.js",
            "css/projector.css",
            "css/projector-round.css",
            "css/chooser.css",
        ],
    },
    EMBED,
];
/// It leads to every tool but practice, and goes with the last of them.
const TEACHERS_PAGE: Tool = Tool {
    name: "classroom",
    assets: &["js/classroom/worker.js", "css/teachers.css", "css/classroom.css"],
};

/// The names of those that the site has.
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

    /// Whether any has a choice of rulesets. The embed plays the day's own.
    pub fn offer_rulesets(&self) -> bool {
        self.0.iter().any(|name| *name != EMBED.name)
    }

    pub fn left_out(&self) -> impl Iterator<Item = Tool> {
        let teachers_page =
            self.0.iter().all(|name| *name == PRACTICE.name).then_some(TEACHERS_PAGE);
        ALL.into_iter().filter(|tool| !self.0.contains(&tool.name)).chain(teachers_page)
    }
}

impl Default for Tools {
    fn default() -> Self {
        Self(ALL.iter().map(|tool| tool.name).collect())
    }
}
