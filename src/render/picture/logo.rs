//! Prepares a publisher's logo to go inside a drawing.

use minijinja::context;
use minijinja::value::Value;
use resvg::tiny_skia::{Color, FilterQuality, IntSize, Pixmap, PixmapPaint, Transform};
use resvg::usvg::WriteOptions;

use super::svg::{self, DrawError, Findings, Svg};
use crate::common::notice::Notice;
use crate::input::File;
use crate::render::logo::data_url;

/// The most pixels that are kept of a logo, across and down. It is a whole link preview.
const KEPT_SIZE: (f32, f32) = (1200.0, 630.0);
/// Any more, and a small logo's pixels would show.
const MAX_ENLARGEMENT: f32 = 2.0;

/// A logo as pixels. Drawing it alone, and first, lets a faulty one be left out with a warning.
pub struct Logo(Pixmap);

impl Logo {
    pub fn load(file: &File, warnings: &mut Vec<Notice>) -> Option<Self> {
        let path = || file.path.clone();
        match decode(file) {
            Ok((pixels, findings)) => {
                if findings.has_text {
                    warnings.push(Notice::LogoHasText { path: path() });
                }
                if findings.has_unreadable_image {
                    warnings.push(Notice::ImageNotDrawn { path: path() });
                }
                Some(Self(pixels))
            }
            Err(cause) => {
                warnings.push(Notice::LogoNotDrawn { path: path(), cause: cause.to_string() });
                None
            }
        }
    }

    /// The logo for a template, at the largest size that fits: `{href, width, height}`.
    pub fn fitted(&self, width: f32, height: f32) -> Option<Value> {
        let scale = scale_to_fit(&self.0, (width, height)).min(MAX_ENLARGEMENT);
        let pixels = resized(self.0.clone(), scale)?;
        let href = data_url("logo.png", &pixels.encode_png().ok()?);
        Some(context! { href, width => pixels.width(), height => pixels.height() })
    }
}

/// An SVG logo as plain shapes and text, to be written into another SVG: `{markup, width, height}`.
/// None of its styles, scripts or ids can affect that SVG. `None` if some of the logo would be lost.
pub fn as_vectors(file: &File) -> Option<Value> {
    let markup = svg_markup(file)?;
    let converted = svg::guarded(move || {
        let Svg { tree, findings } = Svg::parse(&markup)?;
        let options = WriteOptions {
            id_prefix: Some("logo-".to_owned()),
            preserve_text: true,
            ..WriteOptions::default()
        };
        let is_whole = findings.missing_characters.is_empty() && !findings.has_unreadable_image;
        Ok(is_whole.then(|| (tree.to_string(&options), tree.size())))
    });
    let (markup, size) = converted.ok()??;
    let markup = Value::from_safe_string(markup);
    Some(context! { markup, width => size.width(), height => size.height() })
}

/// The text of `file`, if that is XML.
fn svg_markup(file: &File) -> Option<String> {
    // Some drawing programs write Latin-1, which shows only in a comment or a layer's name.
    let lossy = |_| String::from_utf8_lossy(&file.bytes).into_owned();
    let text = file.to_source().map_or_else(lossy, |source| source.text);
    text.trim_start().starts_with('<').then(|| text.trim_start().to_owned())
}

fn decode(file: &File) -> Result<(Pixmap, Findings), DrawError> {
    let (pixels, findings) = match svg_markup(file) {
        Some(markup) => svg::guarded(move || decode_svg(&markup))?,
        None => {
            let bytes = file.bytes.to_vec();
            (svg::guarded(move || decode_raster(&bytes))?, Findings::default())
        }
    };
    if let Some(&character) = findings.missing_characters.first() {
        return Err(DrawError::MissingCharacter(character));
    }
    if pixels.pixels().iter().all(|pixel| pixel.alpha() == 0) {
        return Err(DrawError::Blank);
    }
    Ok((pixels, findings))
}

fn decode_svg(markup: &str) -> Result<(Pixmap, Findings), DrawError> {
    let Svg { tree, findings } = Svg::parse(markup)?;
    let scale = (KEPT_SIZE.0 / tree.size().width()).min(KEPT_SIZE.1 / tree.size().height());
    Ok((svg::rasterize(&tree, scale, Color::TRANSPARENT)?, findings))
}

/// The renderer's decoders can be reached only through an SVG that shows the image.
fn decode_raster(bytes: &[u8]) -> Result<Pixmap, DrawError> {
    let ((width, height), href) = (svg::raster_size(bytes)?, data_url("logo", bytes));
    let Svg { tree, findings } = Svg::parse(&format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"><image href="{href}"/></svg>"#
    ))?;
    if findings.has_unreadable_image {
        return Err(DrawError::UnknownFormat);
    }
    let pixels = svg::rasterize(&tree, 1.0, Color::TRANSPARENT)?;
    let scale = scale_to_fit(&pixels, KEPT_SIZE).min(1.0);
    resized(pixels, scale).ok_or(DrawError::Blank)
}

fn scale_to_fit(pixels: &Pixmap, (width, height): (f32, f32)) -> f32 {
    (width / pixels.width() as f32).min(height / pixels.height() as f32)
}

/// Shrinks by at most half at a time. A larger step would skip pixels, and break up thin lines.
fn resized(mut pixels: Pixmap, scale: f32) -> Option<Pixmap> {
    let size_of = |pixels: &Pixmap| IntSize::from_wh(pixels.width(), pixels.height());
    let goal = size_of(&pixels)?.to_size().scale_by(scale)?.to_int_size();
    let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    while size_of(&pixels)? != goal {
        let width = goal.width().max(pixels.width().div_ceil(2));
        let height = goal.height().max(pixels.height().div_ceil(2));
        let transform = Transform::from_scale(
            width as f32 / pixels.width() as f32,
            height as f32 / pixels.height() as f32,
        );
        let mut next = Pixmap::new(width, height)?;
        next.draw_pixmap(0, 0, pixels.as_ref(), &paint, transform, None);
        pixels = next;
    }
    Some(pixels)
}
