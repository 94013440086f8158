//! Text that is pasted from a word processor or a web page may have no-break spaces where Markdown
//! needs plain ones.

const NO_BREAK_SPACE: char = '\u{A0}';

/// `text` with plain spaces after the marks that start a heading, a quotation, an item or a task.
/// A no-break space is two bytes long, so two spaces replace it and every position stays as it was.
pub fn with_plain_spaces(text: String) -> String {
    if !text.contains(NO_BREAK_SPACE) {
        return text;
    }
    let mend = |line: &str| {
        // An empty box and an alert each allow only one space, so the other goes outside.
        let line = line.replacen("[\u{A0}]", "[ ] ", 1).replacen(">\u{A0}[!", " > [!", 1);
        let (mut mended, mut has_mark) = (String::new(), false);
        for word in line.split_inclusive([' ', NO_BREAK_SPACE]) {
            let mark = word.trim_end_matches([' ', NO_BREAK_SPACE]);
            if !mark.is_empty() && !is_mark(mark) {
                break;
            }
            has_mark |= !mark.is_empty();
            mended += &word.replace(NO_BREAK_SPACE, if has_mark { "  " } else { "\u{A0}" });
        }
        mended.clone() + &line[mended.len()..]
    };
    text.split_inclusive('\n').map(mend).collect()
}

fn is_mark(word: &str) -> bool {
    let is_number = word.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u32>().is_ok());
    is_number
        || matches!(word, "-" | "+" | "*" | "[" | "]" | "[x]" | "[X]")
        || word.chars().all(|c| c == '#' || c == '>')
}
