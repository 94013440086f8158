//! A day's puzzle as a PNG, for a newsletter or a post.

use minijinja::context;

use super::puzzle::{PRINT_MARKER, Puzzle};
use crate::common::diagnostic::Result;
use crate::common::notice::Observer;
use crate::project::theme::CARD_TEMPLATE;
use crate::puzzle::Game;
use crate::render::Renderer;
use crate::render::picture::{Brand, Picture};

const PICTURE: Picture = Picture {
    template: CARD_TEMPLATE,
    name: "the card",
    remedy: "reword it, choose another `--language`, or leave out `--card` for an SVG that uses your computer's fonts",
    marker: Some(PRINT_MARKER),
};

impl Puzzle<'_> {
    /// Shows what a player sees on opening the level: all of a set, but only the first board of a run,
    /// and no number that is under a clock.
    pub fn card(&self, observer: &dyn Observer) -> Result<Vec<u8>> {
        let (settings, boards) = (self.daily.inputs.ruleset.settings(), &self.daily.boards);
        let count = if settings.game == Game::Forge { 1 } else { boards.len() };
        let view = self.view(count, "site.card.aim");
        let view = if settings.time_limit.is_some() {
            let face_down = boards[..count].iter().map(|solved| {
                let tiles = vec![(); solved.board.tiles().len()];
                context! { tiles, target => (), needs_fraction => false }
            });
            context! { boards => Vec::from_iter(face_down), ..view }
        } else {
            view
        };
        let card = context! { has_more_boards => count < boards.len(), ..view };

        let Renderer { config, theme, .. } = self.renderer;
        let mut warnings = Vec::new();
        let brand = Brand::load(config, theme, self.statics, &mut warnings)?;
        let png = self.renderer.draw(&PICTURE, &brand, context! { card }, &mut warnings)?;
        warnings.into_iter().for_each(|warning| observer.notice(warning));
        Ok(png)
    }
}
