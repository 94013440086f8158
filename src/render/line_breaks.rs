//! Breaks text into lines, which SVG does not do by itself.

/// How wide `text` is in ems, where the reader's font is unknown. The estimate is for a wide one, such
/// as the DejaVu Sans that a computer without Helvetica may use.
pub fn ems(text: &str) -> f64 {
    let width = |character| match character {
        'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '\'' | '’' | ' ' | '\u{A0}' => 0.32,
        'f' | 't' | 'r' | '(' | ')' | '-' | '/' | '!' => 0.41,
        '+' | '−' | '×' | '÷' | '=' | 'w' => 0.84,
        'm' | 'M' | 'W' | '@' | '%' | '¼'..='¾' | 'æ' | 'œ' | 'Æ' | 'Œ' | '\u{1100}'.. => {
            1.05
        }
        upper if char::is_uppercase(upper) => 0.78,
        '\u{370}'.. => 0.7,
        _ => 0.64,
    };
    text.chars().map(width).sum()
}

/// The pieces of `text` between which a line may break, each with any space that follows it.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive([' ', '-', '/'])
}

/// [`wrap_by`] with the estimate of [`ems`].
pub fn wrap(text: &str, room: f64) -> Vec<String> {
    wrap_by(text, room, &ems)
}

/// `text` in lines of at most `room` ems. A word is cut only if it fills a line by itself.
pub fn wrap_by(text: &str, room: f64, ems: &impl Fn(&str) -> f64) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    let mut add = |piece: &str| {
        if !line.is_empty() && ems(format!("{line}{piece}").trim_end()) > room {
            lines.push(std::mem::take(&mut line));
        }
        line.push_str(piece);
    };
    for word in words(text) {
        if ems(word.trim_end()) <= room {
            add(word);
        } else {
            word.split_inclusive(|_| true).for_each(&mut add);
        }
    }
    lines.push(line);
    lines.iter().map(|line| line.trim().to_owned()).filter(|line| !line.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_after_spaces_hyphens_and_slashes_and_within_a_word_only_if_they_must() {
        assert_eq!(wrap("one two 3\u{A0}4 banana", 4.2), ["one two", "3\u{A0}4", "banana"]);
        assert_eq!(wrap("a 数字数字数", 2.5), ["a 数", "字数", "字数"]);
        assert_eq!(wrap("abc-def/ghi", 3.0), ["abc-", "def/", "ghi"]);
        assert_eq!(wrap("ab", 0.0), ["a", "b"]);
    }
}
