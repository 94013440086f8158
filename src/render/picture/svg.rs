//! Reads and rasterises SVG that a publisher may have written, within limits of time and size. Such an
//! SVG can reach no file, and no font but the bundled one.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use imagesize::ImageType;
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{self, Font, FontData, FontKey, FontResolver, ImageHrefResolver, ImageKind};
use resvg::usvg::{Fill, Group, Node, Options, Paint, Resolvers, Stroke, Tree};

use super::font::Face;

const TIME_LIMIT: Duration = Duration::from_secs(10);
const MAX_MEGAPIXELS: u64 = 40;
/// The XML parser recurses once for each open tag, so these two limits go together.
const MAX_TAGS: usize = 20_000;
const STACK_SIZE: usize = 64 << 20;
/// Each nested group may need a layer of pixels of its own.
const MAX_DEPTH: u32 = 100;

#[derive(Debug, thiserror::Error)]
pub enum DrawError {
    #[error("it is not valid SVG ({0})")]
    Invalid(#[from] usvg::Error),
    #[error("it is not an SVG, PNG, JPEG, GIF or WebP image")]
    UnknownFormat,
    #[error("it has more than {MAX_TAGS} tags")]
    TooManyTags,
    #[error("it needs more than {MAX_MEGAPIXELS} million pixels")]
    TooLarge,
    #[error("it is blank or damaged")]
    Blank,
    #[error("the picture font has no `{0}`")]
    MissingCharacter(char),
    #[error("it takes more than {} seconds to draw", TIME_LIMIT.as_secs())]
    TooSlow,
    #[error("the renderer failed on it")]
    Failed,
}

pub struct Svg {
    pub tree: Tree,
    pub findings: Findings,
}

/// What an SVG holds that may not be drawn as its author saw it.
#[derive(Default)]
pub struct Findings {
    pub has_text: bool,
    /// The first character that the font lacks, of each run of text.
    pub missing_characters: BTreeSet<char>,
    /// Whether an `<image>` links to another file, or embeds one that cannot be read.
    pub has_unreadable_image: bool,
}

/// Answers the parser's requests for fonts, and keeps note of them.
#[derive(Default)]
struct Recorder(Mutex<Findings>);

impl Svg {
    /// Call this inside [`guarded`].
    pub fn parse(markup: &str) -> Result<Self, DrawError> {
        check_tag_count(markup.as_bytes())?;
        let recorder = Recorder::default();
        let skip_image = || {
            recorder.note(|findings| findings.has_unreadable_image = true);
            None
        };
        let image_href = ImageHrefResolver {
            resolve_data: Box::new(|_, bytes, options, resolvers| {
                embedded_image(bytes, options, resolvers).ok().or_else(skip_image)
            }),
            resolve_string: Box::new(|_, _, _| skip_image()),
        };
        let options = Options { max_depth: MAX_DEPTH, ..Options::default() };
        let tree = Tree::from_str(markup, &options, &Resolvers { image_href, font: &recorder })?;
        Ok(Self { tree, findings: recorder.0.into_inner().expect("no thread panics") })
    }
}

impl Recorder {
    fn note(&self, change: impl FnOnce(&mut Findings)) {
        change(&mut self.0.lock().expect("no thread panics"));
    }
}

impl FontResolver for Recorder {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        self.note(|findings| findings.has_text = true);
        Some(Face::of_weight(font.weight()).key())
    }

    fn select_fallback(&self, character: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        self.note(|findings| findings.missing_characters.extend([character]));
        None
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        Some(Face::of_key(key).data())
    }
}

/// Goes by the image's contents, because files are often misnamed.
fn embedded_image(
    bytes: Arc<Vec<u8>>,
    options: &Options,
    resolvers: &Resolvers,
) -> Result<ImageKind, DrawError> {
    let kind = match imagesize::image_type(&bytes) {
        Ok(ImageType::Png) => ImageKind::PNG,
        Ok(ImageType::Jpeg) => ImageKind::JPEG,
        Ok(ImageType::Gif) => ImageKind::GIF,
        Ok(ImageType::Webp) => ImageKind::WEBP,
        _ => {
            check_tag_count(&bytes)?;
            return Ok(ImageKind::SVG(Tree::from_data_nested(&bytes, options, resolvers)?));
        }
    };
    raster_size(&bytes)?;
    Ok(kind(bytes))
}

fn check_tag_count(markup: &[u8]) -> Result<(), DrawError> {
    let count = markup.iter().filter(|&&byte| byte == b'<').count();
    if count > MAX_TAGS { Err(DrawError::TooManyTags) } else { Ok(()) }
}

/// The width and height of an image that is made of pixels.
pub fn raster_size(bytes: &[u8]) -> Result<(usize, usize), DrawError> {
    let size = imagesize::blob_size(bytes).map_err(|_| DrawError::UnknownFormat)?;
    check_area(size.width as u64, size.height as u64)?;
    Ok((size.width, size.height))
}

fn check_area(width: u64, height: u64) -> Result<(), DrawError> {
    let is_too_large = width.saturating_mul(height) > MAX_MEGAPIXELS * 1_000_000;
    if is_too_large { Err(DrawError::TooLarge) } else { Ok(()) }
}

/// Call this inside [`guarded`].
pub fn rasterize(tree: &Tree, scale: f32, background: Color) -> Result<Pixmap, DrawError> {
    let size = tree.size().scale_by(scale).ok_or(DrawError::Blank)?.to_int_size();
    check_area(size.width().into(), size.height().into())?;
    let transform = Transform::from_scale(scale, scale);
    check_patterns(tree.root(), transform)?;
    let mut pixels = Pixmap::new(size.width(), size.height()).ok_or(DrawError::TooLarge)?;
    pixels.fill(background);
    resvg::render(tree, transform, &mut pixels.as_mut());
    Ok(pixels)
}

/// The renderer allocates a pattern's whole tile, however little of it shows, and running out of memory
/// would end the program.
fn check_patterns(group: &Group, transform: Transform) -> Result<(), DrawError> {
    group.children().iter().try_for_each(|node| {
        let mut transform = transform;
        match node {
            Node::Path(path) => {
                let paints = [path.fill().map(Fill::paint), path.stroke().map(Stroke::paint)];
                return paints.into_iter().flatten().try_for_each(|it| check_paint(it, transform));
            }
            Node::Group(inner) => {
                transform = transform.pre_concat(inner.transform());
                check_patterns(inner, transform)?;
            }
            Node::Image(_) | Node::Text(_) => {}
        }
        // These are a group's masks, the contents of an image, and the outlines of a text.
        let mut result = Ok(());
        node.subroots(|root| {
            if result.is_ok() {
                result = check_patterns(root, transform);
            }
        });
        result
    })
}

fn check_paint(paint: &Paint, transform: Transform) -> Result<(), DrawError> {
    let Paint::Pattern(pattern) = paint else { return Ok(()) };
    let (across, down) = transform.pre_concat(pattern.transform()).get_scale();
    let (width, height) = (pattern.rect().width() * across, pattern.rect().height() * down);
    check_area(width.ceil() as u64, height.ceil() as u64)?;
    check_patterns(pattern.root(), Transform::from_scale(across, down))
}

/// Runs `work` on a thread with a deep stack, and stops waiting for it at the time limit. A short SVG
/// can ask for hours of drawing, and the renderer cannot be interrupted.
pub fn guarded<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, DrawError> + Send + 'static,
) -> Result<T, DrawError> {
    let (sender, receiver) = mpsc::channel();
    let thread = thread::Builder::new().stack_size(STACK_SIZE);
    thread.spawn(move || sender.send(work()).ok()).map_err(|_| DrawError::Failed)?;
    receiver.recv_timeout(TIME_LIMIT).map_err(|error| match error {
        mpsc::RecvTimeoutError::Timeout => DrawError::TooSlow,
        mpsc::RecvTimeoutError::Disconnected => DrawError::Failed,
    })?
}
