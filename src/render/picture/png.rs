//! Writes pixels as a PNG file.

use png::text_metadata::TEXtChunk;
use png::{ColorType, Compression, Encoder, EncodingError, Filter};
use resvg::tiny_skia::Pixmap;

use super::svg::DrawError;

/// For `pixels` with no transparency. A `marker` becomes a comment at the end of the file.
///
/// Every build with a link preview waits for this. On flat colours, these settings are several times
/// as fast as those of [`Pixmap::encode_png`].
pub fn encode_opaque(pixels: &Pixmap, marker: Option<&str>) -> Result<Vec<u8>, DrawError> {
    let (rgba, _) = pixels.data().as_chunks::<4>();
    let rgb: Vec<[u8; 3]> = rgba.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, pixels.width(), pixels.height());
    encoder.set_color(ColorType::Rgb);
    encoder.set_compression(Compression::Fast);
    encoder.set_filter(Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgb.as_flattened())?;
    if let Some(marker) = marker {
        writer.write_text_chunk(&TEXtChunk::new("Comment", marker))?;
    }
    writer.finish()?;
    Ok(file)
}

impl From<EncodingError> for DrawError {
    fn from(_: EncodingError) -> Self {
        Self::Failed
    }
}
