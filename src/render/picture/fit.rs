//! The template function `fit`, which wraps and shrinks a text until it fits a box.

use minijinja::value::{Kwargs, Serde, Value};
use minijinja::{Error, ErrorKind};
use serde::Serialize;

use super::font::Face;
use crate::render::line_breaks::{words, wrap_by};

/// The distance between lines, in ems.
const LINE_HEIGHT: f64 = 1.2;
/// How many sizes are tried, from the largest to the smallest.
const SIZES: u32 = 24;

/// The room for a text, and the font sizes that it may take. All are in pixels.
#[derive(Clone, Copy)]
struct Room {
    width: f64,
    height: f64,
    largest: f64,
    smallest: f64,
}

#[derive(Serialize)]
struct FittedText {
    lines: Vec<String>,
    size: f64,
    bold: bool,
    width: f64,
    height: f64,
}

/// `fit(text, width=900, size=80, height=200, smallest=40, bold=true)`. The last three are optional.
pub fn from_template(text: &str, options: &Kwargs) -> Result<Value, Error> {
    let largest: f64 = options.get("size")?;
    let room = Room {
        width: options.get("width")?,
        height: options.get::<Option<f64>>("height")?.unwrap_or(largest * LINE_HEIGHT),
        largest,
        smallest: options.get::<Option<f64>>("smallest")?.unwrap_or(largest / 2.0),
    };
    let bold = options.get::<Option<bool>>("bold")?.unwrap_or_default();
    options.assert_all_used()?;
    if !(0.0 < room.smallest && room.smallest <= largest) {
        let detail = "`smallest` must be above 0, and at most `size`";
        return Err(Error::new(ErrorKind::InvalidOperation, detail));
    }
    Ok(Serde(fit(text, room, bold)).into())
}

/// Takes the largest size at which no word is cut. A text that is too long even at the smallest size
/// ends in an ellipsis.
fn fit(text: &str, room: Room, bold: bool) -> FittedText {
    let ems = if bold { Face::Bold } else { Face::Medium }.measurer();
    let longest_word = words(text).map(|word| ems(word.trim_end())).fold(0.0, f64::max);
    let most_lines = |size: f64| ((room.height / (size * LINE_HEIGHT)) as usize).max(1);
    let fits = |&size: &f64| {
        longest_word * size <= room.width
            && wrap_by(text, room.width / size, &ems).len() <= most_lines(size)
    };
    let step = (room.largest - room.smallest) / f64::from(SIZES);
    let mut sizes = (0..=SIZES).map(|count| room.largest - step * f64::from(count));
    let (size, lines) = match sizes.find(fits) {
        Some(size) => (size, balanced(text, longest_word, room.width / size, &ems)),
        None => {
            let size = room.smallest;
            (size, shortened(text, room.width / size, most_lines(size), &ems))
        }
    };
    let width = lines.iter().map(|line| ems(line)).fold(0.0, f64::max) * size;
    FittedText { height: lines.len() as f64 * size * LINE_HEIGHT, lines, size, bold, width }
}

/// As few lines as `widest` ems allow, made as narrow as they can be, so that the last is no stub.
fn balanced(text: &str, narrowest: f64, widest: f64, ems: &impl Fn(&str) -> f64) -> Vec<String> {
    let lines = wrap_by(text, widest, ems);
    let widths = (10..20).map(|twentieths| narrowest.max(widest * f64::from(twentieths) / 20.0));
    let mut narrower = widths.map(|width| wrap_by(text, width, ems));
    narrower.find(|other| other.len() == lines.len()).unwrap_or(lines)
}

fn shortened(text: &str, room: f64, most_lines: usize, ems: &impl Fn(&str) -> f64) -> Vec<String> {
    let mut lines = wrap_by(text, room, ems);
    if lines.len() > most_lines {
        lines.truncate(most_lines);
        let last = &mut lines[most_lines - 1];
        while ems(last) + ems("…") > room && last.pop().is_some() {}
        *last = format!("{}…", last.trim_end());
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROOM: Room = Room { width: 1000.0, height: 200.0, largest: 100.0, smallest: 40.0 };

    #[test]
    fn a_text_of_any_length_stays_in_its_room() {
        for word in ["Il ", "WWW ", "Ж", "Zahlenrätsel-"] {
            for count in [0, 1, 5, 12, 40, 300] {
                let fitted = fit(word.repeat(count).trim(), ROOM, true);
                assert!(
                    fitted.width <= ROOM.width && fitted.height <= ROOM.height,
                    "{word} {count}"
                );
            }
        }
    }

    #[test]
    fn a_text_shrinks_then_wraps_evenly_and_is_shortened_last() {
        assert_eq!(fit("Sums", ROOM, true).size, 100.0);
        let title = "The Little Elsewhere Evening Post";
        assert_eq!(fit(title, ROOM, true).lines, ["The Little Elsewhere", "Evening Post"]);
        assert!(fit(&title.repeat(9), ROOM, true).lines[3].ends_with('…'));
    }
}
