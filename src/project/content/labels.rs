//! The built-in help quotes the labels of the screens in bold. This keeps them true of a site that
//! has reworded some.

use super::help_tables::escape;
use crate::input::Source;
use crate::project::strings::Strings;

/// A built-in `page`, with the publisher's wording of each label.
pub fn reworded(page: Source, strings: &Strings) -> Source {
    let parts = page.text.split("**").enumerate().map(|(position, part)| {
        let label = (position % 2 == 1).then(|| part.replace('\n', " "));
        match label.and_then(|label| strings.reworded_label(&label)) {
            Some(own) => escape(&Vec::from_iter(own.split_whitespace()).join(" ")),
            None => part.to_owned(),
        }
    });
    Source { text: Vec::from_iter(parts).join("**"), ..page }
}
