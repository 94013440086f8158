//! Days' pages are most of a site, and differ in only four blocks. So the rest is rendered once.

use minijinja::value::Value;

use super::Renderer;
use super::engine::Engine;
use crate::common::diagnostic::Result;

/// The blocks of the built-in `play.html` that read `day`.
const BLOCKS: [&str; 4] = ["title", "notices", "fallback_title", "fallback"];
/// No source holds it, and no printed value can.
const MARK: &str = "\0";
/// It passes through escaping and encoding unchanged.
const ANY_PATH: &str = "0000-00-00/";

pub struct Stencil<'a> {
    /// Fixed text and the name of a gap, by turns.
    pieces: Vec<String>,
    /// In this one, `play.html` gives those blocks alone.
    engine: Engine<'a>,
}

impl<'a> Stencil<'a> {
    /// `context` is that of any day's page.
    pub fn cut(renderer: &Renderer<'a>, context: Value) -> Result<Self> {
        let gaps =
            BLOCKS.map(|name| format!("{{% block {name} %}}{MARK}{name}{MARK}{{% endblock %}}"));
        let blank = renderer
            .engine
            .with("stencil.html", format!("{{% extends 'play.html' %}}{}", gaps.concat()))?;
        let page = renderer.render_with(&blank, "stencil.html", ANY_PATH, context)?;
        let page = page.replace(ANY_PATH, &format!("{MARK}path{MARK}"));
        let bare = BLOCKS.map(|name| format!("{MARK}{{% block {name} %}}{{% endblock %}}"));
        Ok(Self {
            pieces: page.split(MARK).map(str::to_owned).collect(),
            engine: renderer.engine.with("game-page.html", bare.concat() + MARK)?,
        })
    }

    pub fn page(&self, path: &str, context: Value) -> Result<String> {
        let blocks = self.engine.render("play.html", context)?;
        let blocks: Vec<_> = BLOCKS.into_iter().zip(blocks.split(MARK).skip(1)).collect();
        let filling =
            |gap: &str| blocks.iter().find(|(name, _)| *name == gap).map_or(path, |(_, text)| text);
        let pieces = self
            .pieces
            .chunks(2)
            .flat_map(|pair| [pair[0].as_str(), pair.get(1).map_or("", |gap| filling(gap))]);
        Ok(pieces.collect::<Vec<_>>().concat())
    }
}
