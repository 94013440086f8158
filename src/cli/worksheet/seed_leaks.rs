//! Warns when pupils could read the seed, with which the site's worksheet page gives the answers.

use super::options::Worksheet;
use crate::cli::terminal::Terminal;

pub fn warn(options: &Worksheet, terminal: &Terminal) {
    let (Some(seed), Some(output)) = (&options.seed, &options.output) else { return };
    // A browser prints the file's address at the foot of each page.
    let (name, title) = (output.to_string_lossy(), options.title.as_deref().unwrap_or_default());
    for (text, flag) in [(&*name, "--output"), (title, "--title")] {
        if contains_phrase(text, seed) {
            terminal.warn(format_args!(
                "`{flag}` holds the seed, and can be seen on the printed pages; \
                 choose a seed that pupils cannot read there"
            ));
        }
    }
}

/// Whether `text` contains the words of `phrase` in sequence, ignoring case and punctuation.
fn contains_phrase(text: &str, phrase: &str) -> bool {
    let words = |text: &str| -> Vec<String> {
        let words = text.split(|sign: char| !sign.is_alphanumeric());
        words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
    };
    let phrase = words(phrase);
    !phrase.is_empty() && words(text).windows(phrase.len()).any(|run| run == phrase)
}
