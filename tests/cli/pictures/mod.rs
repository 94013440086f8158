//! Link previews, cards and the descriptions of days.

mod card;
mod description;
mod link_preview;

use std::fs;

use resvg::tiny_skia::{Color, Pixmap};

use crate::fixture::Site;

#[track_caller]
fn picture(site: &Site, path: &str) -> Pixmap {
    Pixmap::decode_png(&fs::read(site.path(path)).unwrap()).unwrap()
}

/// How many pixels have exactly the colour `rgb`.
fn area_of(picture: &Pixmap, rgb: u32) -> usize {
    let [_, red, green, blue] = rgb.to_be_bytes();
    picture.data().chunks(4).filter(|pixel| *pixel == [red, green, blue, 255]).count()
}

fn red_png(width: u32, height: u32) -> Vec<u8> {
    let mut pixels = Pixmap::new(width, height).unwrap();
    pixels.fill(Color::from_rgba8(255, 0, 0, 255));
    pixels.encode_png().unwrap()
}

fn svg(contents: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 40'>{contents}</svg>")
}

fn square(color: &str) -> String {
    svg(&format!("<rect width='40' height='40' fill='{color}'/>"))
}
