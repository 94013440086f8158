//! Tells a `*` that multiplies from one that marks emphasis.

/// Replaces a multiplying `*` while the parser looks for emphasis. No source file can contain this
/// character, but it is valid in a link's address. It is one byte long, like `*`, so byte positions
/// are unchanged.
pub const STAR_PLACEHOLDER: &str = "\u{7F}";
/// Symbols for the missing number in a sum such as `3*?=12`.
const BLANKS: [char; 2] = ['?', '□'];

/// Hides each `*` that has an operand on both sides, as in `2*3*4` and `(1+2)*?*4`.
pub fn hide_multiplication(text: &str) -> String {
    let mut hidden = text.to_owned();
    let (mut in_emphasis, mut last_star) = (false, 0);
    for (at, _) in text.match_indices('*') {
        let (before, after) = (&text[..at], &text[at + 1..]);
        in_emphasis &= !text[last_star..at].contains("\n\n");
        last_star = at;
        let touches_word = is_word(before.chars().rev()) || is_word(after.chars());
        if ends_operand(before) && starts_operand(after) && !(in_emphasis && touches_word) {
            hidden.replace_range(at..=at, STAR_PLACEHOLDER);
        } else if !before.ends_with('*') && !after.starts_with('*') {
            in_emphasis = !in_emphasis && !after.starts_with(char::is_whitespace);
        }
    }
    hidden
}

/// Whether `characters` start with two letters. A single letter is taken to be a variable.
fn is_word(characters: impl Iterator<Item = char>) -> bool {
    characters.take_while(|c| c.is_alphabetic()).nth(1).is_some()
}

fn ends_operand(text: &str) -> bool {
    match text.strip_suffix(BLANKS) {
        // A `?` straight after a word ends a question.
        Some(earlier) => !earlier.ends_with(char::is_alphanumeric),
        None => text.ends_with(|c: char| c.is_ascii_alphanumeric() || c == ')'),
    }
}

fn starts_operand(text: &str) -> bool {
    match text.strip_prefix(BLANKS) {
        // A `?` with no arithmetic after it ends a question, such as `Is it *10*?`.
        Some(later) => {
            later.starts_with(['*', '+', '-', '/', ')'])
                || later.trim_start_matches(' ').starts_with('=')
        }
        None => text.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '('),
    }
}
