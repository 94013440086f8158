//! A day's puzzle as a PNG, for a newsletter or a post.

use minijinja::context;
use minijinja::value::Value;

use super::puzzle::{PRINT_MARKER, Puzzle};
use crate::common::diagnostic::Result;
use crate::common::notice::Observer;
use crate::project::theme::CARD_TEMPLATE;
use crate::puzzle::Game;
use crate::render::Renderer;
use crate::render::picture::{Brand, Picture};
use crate::render::views::OfferedBoard;
use crate::schedule::Solved;

const PICTURE: Picture = Picture {
    template: CARD_TEMPLATE,
    name: "the card",
    remedy: "reword it, choose another `--language`, or leave out `--card` for an SVG that uses your computer's fonts",
    marker: Some(PRINT_MARKER),
};

impl Puzzle<'_> {
    pub fn card(&self, observer: &dyn Observer) -> Result<Vec<u8>> {
        let Renderer { config, theme, .. } = self.renderer;
        let mut warnings = Vec::new();
        let brand = Brand::load(config, theme, self.statics, &mut warnings)?;
        let card = self.card_view();
        let png = self.renderer.draw(&PICTURE, &brand, context! { card }, &mut warnings)?;
        warnings.into_iter().for_each(|warning| observer.notice(warning));
        Ok(png)
    }

    /// What a player sees on opening the level: all of a set, but only the first board of a run, and
    /// nothing of a board that is under a clock.
    fn card_view(&self) -> Value {
        let settings = self.daily.inputs.ruleset.settings();
        let mut shown = self.daily.clone();
        if settings.game == Game::Forge {
            shown.boards.truncate(1);
        }
        let (boards, fraction_boards) = if settings.time_limit.is_some() {
            (shown.boards.iter().map(face_down).collect(), Vec::new())
        } else {
            let fraction_boards = shown.fraction_boards();
            (OfferedBoard::list(&shown, &fraction_boards), fraction_boards)
        };
        let count = shown.boards.len();
        context! {
            boards,
            has_more_boards => count < self.daily.boards.len(),
            aim => self.aim("site.card.aim", count),
            rules => self.rules(count, &fraction_boards),
            ..self.heading()
        }
    }
}

fn face_down(Solved { board, .. }: &Solved) -> Value {
    context! { tiles => vec![(); board.tiles().len()], target => (), needs_fraction => false }
}
