//! The publisher's accent colour, adjusted until text in it can be read on both themes.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

/// What WCAG AA asks of text.
const CONTRAST: f64 = 4.5;
const BLACK: Colour = Colour([0, 0, 0]);
const WHITE: Colour = Colour([255, 255, 255]);
/// The backgrounds in `base.css` that give the least contrast: `--sunken`, and the dark `--surface`.
const LIGHT_BACKGROUND: Colour = Colour([0xEC, 0xE3, 0xD3]);
const DARK_BACKGROUND: Colour = Colour([0x24, 0x26, 0x2D]);

/// The colour on each theme, and the colour of text on top of it.
#[derive(Clone, Copy, Serialize)]
pub struct Accent {
    light: Colour,
    on_light: Colour,
    dark: Colour,
    on_dark: Colour,
}

#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not a colour in hexadecimal\nwrite it as in \"#0b6e4f\"")]
pub struct NotAColour(String);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Colour([u8; 3]);

impl Accent {
    pub fn stylesheet(&self) -> String {
        let Self { light, on_light, dark, on_dark } = self;
        format!(
            ":root {{ --accent: {light}; --on-accent: {on_light}; }}\n\
             @media screen and (prefers-color-scheme: dark) {{\n\
             :root {{ --accent: {dark}; --on-accent: {on_dark}; }}\n\
             }}\n"
        )
    }
}

impl FromStr for Accent {
    type Err = NotAColour;

    fn from_str(text: &str) -> Result<Self, NotAColour> {
        let digits = text.strip_prefix('#').unwrap_or(text).chars();
        let digits: Option<Vec<u8>> = digits.map(|c| u8::try_from(c.to_digit(16)?).ok()).collect();
        let colour = match digits.as_deref() {
            Some(&[r, g, b]) => Colour([r * 17, g * 17, b * 17]),
            Some(&[r1, r0, g1, g0, b1, b0]) => Colour([r1 * 16 + r0, g1 * 16 + g0, b1 * 16 + b0]),
            _ => return Err(NotAColour(text.to_owned())),
        };
        Ok(Self {
            light: colour.legible_on(LIGHT_BACKGROUND, BLACK),
            on_light: WHITE,
            dark: colour.legible_on(DARK_BACKGROUND, WHITE),
            on_dark: BLACK,
        })
    }
}

impl Colour {
    /// Mixes in just enough of `extreme` to give this colour the required contrast with
    /// `background`.
    fn legible_on(self, background: Self, extreme: Self) -> Self {
        let mut mixtures = (0..100).map(|percent| self.mixed(extreme, percent));
        mixtures.find(|colour| colour.contrast(background) >= CONTRAST).unwrap_or(extreme)
    }

    fn mixed(self, other: Self, percent: u16) -> Self {
        let channel =
            |i: usize| u16::from(self.0[i]) * (100 - percent) + u16::from(other.0[i]) * percent;
        Self(std::array::from_fn(|i| (channel(i) / 100) as u8))
    }

    fn contrast(self, other: Self) -> f64 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    fn luminance(self) -> f64 {
        // libm gives the same bits on every platform, and so the same site.
        let [red, green, blue] = self.0.map(|channel| match f64::from(channel) / 255.0 {
            level if level <= 0.04045 => level / 12.92,
            level => libm::pow((level + 0.055) / 1.055, 2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl Serialize for Colour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_matches_the_published_figures() {
        assert!((BLACK.contrast(WHITE) - 21.0).abs() < 1e-9);
        assert!((Colour([0x76; 3]).contrast(WHITE) - 4.54).abs() < 0.01);
    }

    #[test]
    fn every_short_colour_becomes_legible() {
        for code in 0..0x1000 {
            let accent: Accent = format!("#{code:03x}").parse().unwrap();
            for (text, background) in [
                (accent.light, LIGHT_BACKGROUND),
                (accent.on_light, accent.light),
                (accent.dark, DARK_BACKGROUND),
                (accent.on_dark, accent.dark),
            ] {
                assert!(text.contrast(background) >= CONTRAST, "{text} on {background}");
            }
        }
    }

    #[test]
    fn the_backgrounds_are_those_of_the_theme() {
        let stylesheet = include_str!("../../../templates/assets/css/base.css");
        assert!(stylesheet.contains(&format!("--sunken: {LIGHT_BACKGROUND};")));
        assert!(stylesheet.contains(&format!("--surface: {DARK_BACKGROUND};")));
    }
}
