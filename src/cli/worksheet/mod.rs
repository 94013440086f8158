//! `sumsmith worksheet`.

mod dealing;
mod files;
mod json;
mod options;
mod seed_leaks;

use std::path::Path;

use self::json::SheetData;
pub use self::options::Worksheet;
use super::load::load_settings;
use super::outcome::Outcome;
use super::terminal::Terminal;
use crate::common::diagnostic::Result;
use crate::deal::Sheet;
use crate::input::Root;
use crate::project::config::Config;
use crate::render::{self, SheetPages};

impl Worksheet {
    pub fn run(self, root: &Root, terminal: &Terminal) -> Result<Outcome> {
        let output = self.output.clone().or_else(|| self.default_output());
        files::check(root, output.as_deref(), self.key_output.as_deref())?;
        let (config, strings) = load_settings(root, terminal)?;
        let named = config.rulesets.find(self.ruleset_name())?;
        terminal.begin("Dealing");
        let worksheet = render::Worksheet {
            ruleset: named,
            title: &self.title(&strings),
            seed: self.seed(),
            sheet: self.deal(&named.ruleset)?,
            has_separate_key: self.key_output.is_some(),
        };
        if output.is_some() || self.key_output.is_some() {
            let pages = render::render_worksheet(root, &config, &strings, &worksheet, terminal)?;
            let outputs: Vec<_> = self.outputs(output.as_deref(), &pages).collect();
            files::write(root, outputs.iter().map(|&(path, html, _)| (path, html.as_str())))?;
            let count = worksheet.sheet.boards.len();
            for (path, _, key) in outputs {
                let values = [("count", count.to_string()), ("file", path.display().to_string())];
                terminal.remark(strings.say(key, &values));
            }
            // An upgrade may have changed what the seed deals since the pupils' pages were printed.
            if output.is_none() && self.drill().is_none() {
                let code = [("code", worksheet.sheet.code())];
                terminal.remark(strings.say("commands.worksheet.check_code", &code));
            }
            if let Some(link) = homework_link(&worksheet.sheet, &config) {
                terminal.remark(strings.say("commands.worksheet.homework", &[("link", link)]));
            }
            seed_leaks::warn(&self, terminal);
        }
        if self.json {
            terminal.print_json(&SheetData::new(&worksheet, self.table, self.bonds))?;
        }
        Ok(Outcome::Yes)
    }

    /// The path and HTML of each file to write, and the key of the message that reports it.
    fn outputs<'a>(
        &'a self,
        output: Option<&'a Path>,
        pages: &'a SheetPages,
    ) -> impl Iterator<Item = (&'a Path, &'a String, &'static str)> {
        let key =
            self.key_output.as_deref().map(|path| (path, &pages.key, "commands.worksheet.key"));
        let sheet = output.map(|path| match (key, self.drill()) {
            (Some(_), None) => (path, &pages.pupils, "commands.worksheet.pupils"),
            (Some(_), Some(_)) => (path, &pages.pupils, "commands.worksheet.drill_pupils"),
            (None, None) => (path, &pages.both, "commands.worksheet.done"),
            (None, Some(_)) => (path, &pages.both, "commands.worksheet.drill_done"),
        });
        sheet.into_iter().chain(key)
    }
}

/// The address at which pupils play `sheet`, if the site has one.
///
/// Teachers keep these links, so the format is frozen. `web/classroom/homework-link.js` describes it,
/// reads it, and writes it for the worksheet page.
fn homework_link(sheet: &Sheet, config: &Config) -> Option<String> {
    let base_url = config.base_url.as_ref().filter(|_| config.tools.has_homework())?;
    sheet.homework()?;
    let boards = Vec::from_iter(sheet.boards.iter().map(|dealt| dealt.board.to_string()));
    Some(format!(
        "{base_url}homework/#set1/{}/{}/{}",
        sheet.ruleset,
        boards.join("/"),
        sheet.code()
    ))
}
