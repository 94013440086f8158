//! Recognises the bullets and labels that people put before a line of working. The lexer itself
//! handles plain numbering, such as `1.` or `2)`.

/// The length of the bullet or `(1)` that `line` starts with. Either could also be arithmetic, so it
/// counts only if the first line of `text` and a later line start with the same kind of marker.
pub fn marker(text: &str, line: &str) -> Option<usize> {
    let is_item =
        |other: &str| other.chars().next() == line.chars().next() && marker_length(other).is_some();
    let mut lines = text.trim_start_matches(|character| character <= ' ').split('\n');
    marker_length(line).filter(|_| lines.next().is_some_and(is_item) && lines.any(is_item))
}

fn marker_length(line: &str) -> Option<usize> {
    match line.as_bytes() {
        [b'-' | b'*', b' ' | b'\t', ..] => Some(1),
        [b'(', b'1'..=b'9', b')', b' ' | b'\t', b'0'..=b'9', ..] => Some(3),
        _ => line.starts_with('•').then_some('•'.len_utf8()),
    }
}

/// The length of the label, such as `a)`, `Step 2:` or `Answer:`, that `line` starts with.
/// `letters` is the length of its first word.
pub fn caption(line: &str, letters: usize) -> Option<usize> {
    let line = line.as_bytes();
    let end = (letters..line.len()).find(|&at| !matches!(line[at], b' ' | b'0'..=b'9'))?;
    let is_label = match line.get(end.checked_sub(1)?..)? {
        // A division or a decimal, as in `then 8:2`.
        [b'0'..=b'9', _, b'0'..=b'9', ..] => false,
        [_, b':' | b')' | b'.', ..] => letters > 0,
        _ => false,
    };
    is_label.then_some(end + 1)
}
