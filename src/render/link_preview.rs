//! The picture that a chat or a social network shows with a link to the site.

use minijinja::context;
use rayon::prelude::*;

use super::Renderer;
use super::picture::{Brand, Picture};
use crate::common::diagnostic::Result;
use crate::common::notice::Notice;
use crate::input::File;
use crate::project::theme::LINK_PREVIEW_TEMPLATE;

/// In each language's folder. Posts keep the address for years, so it must never change.
const FILE_NAME: &str = "link-preview.png";

const PICTURE: Picture = Picture {
    template: LINK_PREVIEW_TEMPLATE,
    name: "the link preview",
    remedy: "draw your own at 1200 × 630, and save it as templates/assets/icons/preview.png",
    marker: None,
};

#[derive(Default)]
pub struct LinkPreviews {
    /// To publish beside the files of `static/`.
    pub files: Vec<File>,
    /// These are kept for later, so that drawing beside other work does not shuffle the messages.
    pub warnings: Vec<Notice>,
}

impl LinkPreviews {
    /// A preview for each language that has none among `statics`. There are none without a
    /// `base_url`, since a page can name its preview only by a full address.
    pub fn new(languages: &[&Renderer], statics: &[File]) -> Result<Self> {
        let Renderer { config, theme, .. } = languages[0];
        let mut previews = Self::default();
        if config.base_url.is_none() {
            return Ok(previews);
        }
        let in_static = |name: &str| statics.iter().find(|file| file.name == name);
        let mut lacking = languages.to_vec();
        lacking.retain(|language| in_static(&path_in(language)).is_none());
        match in_static(FILE_NAME).or(theme.own_preview.as_ref()) {
            Some(own) => {
                let copy = |language: &&Renderer| File { name: path_in(language), ..own.clone() };
                previews.files.extend(lacking.iter().map(copy));
            }
            None => {
                let brand = Brand::load(config, theme, statics, &mut previews.warnings)?;
                previews.draw(&lacking, &brand)?;
            }
        }
        Ok(previews)
    }

    fn draw(&mut self, languages: &[&Renderer], brand: &Brand) -> Result<()> {
        let draw_one = |language: &&Renderer| {
            let mut warnings = Vec::new();
            (language.draw(&PICTURE, brand, context! {}, &mut warnings), warnings)
        };
        let drawings: Vec<_> = languages.par_iter().map(draw_one).collect();
        for (language, (png, warnings)) in languages.iter().zip(drawings) {
            let (name, path) = (path_in(language), LINK_PREVIEW_TEMPLATE.to_owned());
            self.files.push(File { name, path, bytes: png?.into() });
            self.warnings.extend(warnings);
        }
        Ok(())
    }
}

fn path_in(language: &Renderer) -> String {
    format!("{}{FILE_NAME}", language.folder)
}
