//! Empties HTML comments before the text is parsed. Markdown alone would publish a comment that
//! starts inside a paragraph or a tag and goes on past a blank line, or one that is never closed.

use pulldown_cmark::{Event, Parser, Tag};

const OPEN: &str = "<!--";
const CLOSE: &str = "-->";

/// `text` with spaces in place of what its comments say, and the byte at which an unclosed comment
/// starts, if there is one. Comments in code are examples, and stay.
pub fn emptied(text: &str) -> (String, Option<usize>) {
    let mut emptied = text.to_owned();
    if !text.contains(OPEN) {
        return (emptied, None);
    }
    let events = Parser::new(text).into_offset_iter();
    let mut code = events
        .filter(|(event, _)| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_))))
        .map(|(_, span)| span)
        .peekable();
    let mut emptied_to = 0;
    for (at, _) in text.match_indices(OPEN) {
        while code.next_if(|code| code.end <= at).is_some() {}
        let is_code = code.peek().is_some_and(|code| code.contains(&at));
        if at < emptied_to || is_code || text[..at].ends_with('\\') {
            continue;
        }
        // `<!-->` is a whole comment.
        let Some(close) = text[at + 2..].find(CLOSE).map(|length| at + 2 + length) else {
            emptied.truncate(at);
            return (emptied, Some(at));
        };
        let inside = close.min(at + OPEN.len())..close;
        emptied.replace_range(inside.clone(), &" ".repeat(inside.len()));
        emptied_to = close;
    }
    (emptied, None)
}
