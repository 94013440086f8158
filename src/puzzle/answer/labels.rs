//! What people write in front of a line of working, other than a plain `1.` or `2)`. It is read as
//! bytes, as searches of text would add a third of a kilobyte to the wasm.

/// The length of the bullet or `(1)` that `line` starts with. Either could be arithmetic, so it
/// counts only in a `text` that starts with one and has another on a later line.
pub fn marker(text: &[u8], line: &[u8]) -> Option<usize> {
    let is_item = |at: usize| text.get(at) == line.first() && marker_length(&text[at..]).is_some();
    let first = text.iter().position(|&byte| byte > b' ')?;
    let has_more = || (first + 1..text.len()).any(|at| text[at - 1] == b'\n' && is_item(at));
    marker_length(line).filter(|_| is_item(first) && has_more())
}

fn marker_length(line: &[u8]) -> Option<usize> {
    match line {
        [b'-' | b'*', b' ' | b'\t', ..] => Some(1),
        [b'(', b'1'..=b'9', b')', b' ' | b'\t', b'0'..=b'9', ..] => Some(3),
        _ => line.starts_with("•".as_bytes()).then_some(3),
    }
}

/// The length of the label, such as `a)`, `Step 2:` or `Answer:`, that `line` starts with.
pub fn caption(line: &[u8], letters: usize) -> Option<usize> {
    let end = (letters..line.len()).find(|&at| !matches!(line[at], b' ' | b'0'..=b'9'))?;
    let is_label = match line.get(end.checked_sub(1)?..)? {
        // A division or a decimal, as in `then 8:2`.
        [b'0'..=b'9', _, b'0'..=b'9', ..] => false,
        [_, b':' | b')' | b'.', ..] => letters > 0,
        _ => false,
    };
    is_label.then_some(end + 1)
}
