//! The bundled font, in which all of a picture's text is drawn. `scripts/subset-font` makes its files.

use resvg::usvg::{FontData, FontKey};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

static MEDIUM: &[u8] = include_bytes!("../../../fonts/Inter-Medium.otf");
static BOLD: &[u8] = include_bytes!("../../../fonts/Inter-Bold.otf");

#[derive(Clone, Copy)]
pub enum Face {
    Medium,
    Bold,
}

impl Face {
    /// The nearest face to a CSS `font-weight`.
    pub fn of_weight(weight: u16) -> Self {
        if weight >= 600 { Self::Bold } else { Self::Medium }
    }

    pub fn of_key(key: FontKey) -> Self {
        if key == Self::Bold.key() { Self::Bold } else { Self::Medium }
    }

    pub fn key(self) -> FontKey {
        FontKey(self as u64)
    }

    pub fn data(self) -> FontData {
        FontData::new(self.bytes(), 0)
    }

    /// A function that gives the width of a text in ems. It ignores kerning, which is slight.
    pub fn measurer(self) -> impl Fn(&str) -> f64 {
        let font = self.font();
        let glyphs = font.charmap();
        let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
        let em = f64::from(font.metrics(Size::unscaled(), LocationRef::default()).units_per_em);
        move |text| {
            let advances = text.chars().filter_map(|c| metrics.advance_width(glyphs.map(c)?));
            advances.map(f64::from).sum::<f64>() / em
        }
    }

    fn font(self) -> FontRef<'static> {
        FontRef::new(self.bytes()).expect("the bundled font is valid")
    }

    fn bytes(self) -> &'static [u8] {
        match self {
            Self::Medium => MEDIUM,
            Self::Bold => BOLD,
        }
    }
}

/// Splits `text` into what to draw, on one line, and what to leave out, if anything. A symbol that the
/// font lacks, such as an emoji, is left out alone. If it lacks a letter, the rest would be misspelt,
/// so the whole text is left out.
pub fn split_drawable(text: &str) -> (String, Option<String>) {
    let glyphs = Face::Bold.font().charmap();
    let visible = text.chars().filter(|&c| !is_invisible(c));
    let (drawable, missing): (String, String) =
        visible.partition(|&c| c.is_ascii_whitespace() || glyphs.map(c).is_some());
    if missing.chars().any(char::is_alphanumeric) {
        return (String::new(), Some(text.to_owned()));
    }
    let words: Vec<_> = drawable.split_ascii_whitespace().collect();
    (words.join(" "), Some(missing).filter(|missing| !missing.is_empty()))
}

/// Soft hyphens, joiners, direction marks and variation selectors, which no reader would miss.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE00}'..='\u{FE0F}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn european_text_and_the_operators_are_drawn_whole() {
        for text in
            ["Łódź İğ Tiếng Việt ß", "Γρίφοι", "Числа їжак", "+ − × ÷ → … · №\u{A0}1\u{202F}?"]
        {
            assert_eq!(split_drawable(text), (text.to_owned(), None));
        }
    }

    #[test]
    fn a_missing_symbol_goes_alone_but_a_missing_letter_takes_the_text_with_it() {
        assert_eq!(
            split_drawable("🎲 Dice\u{AD}y 🎲 club"),
            ("Dicey club".into(), Some("🎲🎲".into()))
        );
        for text in ["数字 2027", "ألغاز"] {
            assert_eq!(split_drawable(text), (String::new(), Some(text.to_owned())));
        }
    }

    #[test]
    fn both_faces_have_the_same_characters() {
        let characters =
            |face: Face| Vec::from_iter(face.font().charmap().mappings().map(|(code, _)| code));
        assert_eq!(characters(Face::Medium), characters(Face::Bold));
    }
}
