//! Draws an SVG template as a PNG, in the site's colours. Nothing is taken from the computer that
//! draws it, not even a font, so a site gives the same bytes everywhere.

mod fit;
mod font;
mod logo;
mod png;
mod svg;

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use minijinja::context;
use minijinja::value::{Kwargs, Serde, Value};
use resvg::tiny_skia::Color;

use self::logo::Logo;
pub(super) use self::logo::as_vectors;
use self::svg::{DrawError, Svg};
use super::Renderer;
use crate::common::diagnostic::Result;
use crate::common::notice::Notice;
use crate::input::File;
use crate::project::config::Config;
use crate::project::theme::{Palette, Theme};

/// A kind of picture.
pub(super) struct Picture {
    pub template: &'static str,
    /// What warnings call the picture.
    pub name: &'static str,
    /// What a publisher can do about text that the font cannot draw.
    pub remedy: &'static str,
    /// Text to end the file with, by which a later run knows its own output.
    pub marker: Option<&'static str>,
}

/// The colours and the logo, which all of a site's pictures share.
pub(super) struct Brand {
    palette: Palette,
    logo: Option<Arc<Logo>>,
}

#[derive(Debug, thiserror::Error)]
#[error("`{path}` cannot be drawn: {cause}\nmend it, or delete it to use the built-in template")]
struct UndrawableTemplate {
    path: String,
    cause: DrawError,
}

impl Brand {
    /// A site with no `logo` is shown by its own icon, but never by the built-in one.
    pub fn load(
        config: &Config,
        theme: &Theme,
        statics: &[File],
        warnings: &mut Vec<Notice>,
    ) -> Result<Self> {
        let logo = super::logo::for_scheme(config).map(|logo| super::logo::find(logo, statics));
        let file = logo.transpose()?.or(theme.own_icon.as_ref());
        Ok(Self {
            palette: Palette::of(&theme.assets, config.color_scheme, warnings),
            logo: file.and_then(|file| Logo::load(file, warnings)).map(Arc::new),
        })
    }
}

impl Renderer<'_> {
    /// Renders the picture's template with `context`, and returns the drawing as a PNG file.
    pub(super) fn draw(
        &self,
        picture: &Picture,
        brand: &Brand,
        context: Value,
        warnings: &mut Vec<Notice>,
    ) -> Result<Vec<u8>> {
        let (markup, mut left_out) = self.markup(picture, brand, context)?;
        let marker = picture.marker;
        let drawn = svg::guarded(move || {
            let Svg { tree, findings } = Svg::parse(&markup)?;
            let pixels = svg::rasterize(&tree, 1.0, Color::WHITE)?;
            Ok((png::encode_opaque(&pixels, marker)?, findings))
        });
        let path = self.theme.templates[picture.template].path.clone();
        let (png, findings) =
            drawn.map_err(|cause| UndrawableTemplate { path: path.clone(), cause })?;
        if findings.has_unreadable_image {
            warnings.push(Notice::ImageNotDrawn { path });
        }
        left_out.extend(findings.missing_characters.iter().map(char::to_string));
        if !left_out.is_empty() {
            let Picture { name, remedy, .. } = *picture;
            let texts = left_out.into_iter().collect();
            warnings.push(Notice::TextNotDrawn { picture: name, texts, remedy });
        }
        Ok(png)
    }

    /// The picture as SVG, and the text that `fit` had to leave out of it.
    fn markup(
        &self,
        picture: &Picture,
        brand: &Brand,
        context: Value,
    ) -> Result<(String, BTreeSet<String>)> {
        let left_out = Arc::new(Mutex::new(BTreeSet::new()));
        let record = Arc::clone(&left_out);
        let fit = Value::from_function(move |text: Value, options: Kwargs| {
            let (drawable, left_out) = font::split_drawable(&text.to_string());
            record.lock().expect("no thread panics").extend(left_out);
            fit::from_template(&drawable, &options)
        });
        let logo = brand.logo.clone();
        let logo = Value::from_function(move |width: f32, height: f32| {
            Value::from(logo.as_ref().and_then(|logo| logo.fitted(width, height)))
        });
        let Palette { colors, radius } = &brand.palette;
        let context = context! { colors => Serde(colors), radius, fit, logo, ..context };
        let markup = self.templates.render_required(picture.template, context)?;
        let left_out = left_out.lock().expect("no thread panics").clone();
        Ok((markup, left_out))
    }
}
