//! Days' pages are most of a site, and differ only in a few blocks and in their path. So the rest of
//! the page is rendered once, and each day fills in the gaps.

use minijinja::value::Value;

use super::Renderer;
use super::templates::Templates;
use crate::common::diagnostic::Result;

/// The blocks of the built-in `play.html` that read `day`.
const DAY_BLOCKS: [&str; 5] = ["title", "description", "notices", "fallback_title", "fallback"];
/// Stands on each side of a gap's name. No template or printed value can contain this character.
const SEPARATOR: &str = "\0";
/// Stands for the day's path. Escaping and percent-encoding leave this text as it is.
const PLACEHOLDER_PATH: &str = "0000-00-00/";
const SHARED_PAGE: &str = "day-page-cache.html";

pub struct DayPageCache<'a> {
    /// The shared page: fixed text and the name of a gap, by turns.
    pieces: Vec<String>,
    /// Templates in which `play.html` renders only [`DAY_BLOCKS`], with separators between them.
    blocks_only: Templates<'a>,
}

impl<'a> DayPageCache<'a> {
    /// `context` is that of any day's page.
    pub fn new(renderer: &Renderer<'a>, context: Value) -> Result<Self> {
        let gaps = DAY_BLOCKS.map(|name| {
            format!("{{% block {name} %}}{SEPARATOR}{name}{SEPARATOR}{{% endblock %}}")
        });
        let with_gaps = renderer
            .templates
            .with(SHARED_PAGE, format!("{{% extends 'play.html' %}}{}", gaps.concat()))?;
        let page = renderer.render_with(&with_gaps, SHARED_PAGE, PLACEHOLDER_PATH, context)?;
        let page = page.replace(PLACEHOLDER_PATH, &format!("{SEPARATOR}path{SEPARATOR}"));
        let blocks =
            DAY_BLOCKS.map(|name| format!("{SEPARATOR}{{% block {name} %}}{{% endblock %}}"));
        Ok(Self {
            pieces: page.split(SEPARATOR).map(str::to_owned).collect(),
            blocks_only: renderer.templates.with("game-page.html", blocks.concat() + SEPARATOR)?,
        })
    }

    /// The page at `path` of the day in `context`.
    pub fn page(&self, path: &str, context: Value) -> Result<String> {
        let rendered = self.blocks_only.render("play.html", context)?;
        let blocks: Vec<_> =
            DAY_BLOCKS.into_iter().zip(rendered.split(SEPARATOR).skip(1)).collect();
        let filling =
            |gap: &str| blocks.iter().find(|(name, _)| *name == gap).map_or(path, |(_, text)| text);
        let pieces = self
            .pieces
            .chunks(2)
            .flat_map(|pair| [pair[0].as_str(), pair.get(1).map_or("", |gap| filling(gap))]);
        Ok(pieces.collect::<Vec<_>>().concat())
    }
}
