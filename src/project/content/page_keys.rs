//! Sorts the keys of a page's front matter into Sumsmith's own, misspellings of those, and other
//! generators'. Hugo and Jekyll let a theme invent keys, so no list of the last kind could be whole.

use super::withholding;
use crate::common::diagnostic::Result;
use crate::input::{Field, Table, unknown_key};

/// The keys that `page.rs` reads.
const PAGE_KEYS: [&str; 7] =
    ["title", "description", "order", "weight", "nav", "hidden", "template"];
/// The key of a day's file, which in a page shows that the file is in the wrong folder.
const DAY_KEY: &str = "boards";
/// Other generators' keys that are common enough to show that a line is a setting and not prose.
const COMMON_KEYS: [&str; 6] = ["date", "layout", "permalink", "slug", "tags", "categories"];
/// Other generators' keys that are one letter from one of ours.
const LOOKALIKES: [&str; 1] = ["publisher"];
/// Other generators' keys that set a page's address.
pub const ADDRESS_KEYS: [&str; 6] =
    ["slug", "path", "url", "permalink", "aliases", "redirect_from"];

#[derive(Debug, thiserror::Error)]
enum KeyError {
    #[error(
        "this `draft` is inside `{0}`, so the page would be published\nmove it to the first line of the front matter"
    )]
    NestedDraft(String),
    #[error("only a day's file can set boards\nname it as in content/days/2027-03-14.md")]
    BoardsInPage,
}

/// Whether `name`, in lower case, is a key of Sumsmith's or a common one of another generator's.
pub fn is_known(name: &str) -> bool {
    name == DAY_KEY || COMMON_KEYS.contains(&name) || own_keys().any(|own| own == name)
}

/// The keys of `table` that have no effect here. Fails on one that was probably meant to have.
pub fn passed_over(table: &Table) -> Result<Vec<String>> {
    let mut keys = Vec::new();
    for field in table.fields().filter(|field| !is_read(field)) {
        if field.name() == DAY_KEY {
            return Err(field.key_error(KeyError::BoardsInPage));
        }
        if let Some(meant) = probably_meant(&field.name()) {
            return Err(unknown_key(field, &[meant]));
        }
        // In TOML, a line that is added at the end falls under the last heading.
        let is_draft = |key: &&Field| key.name() == "draft" && key.boolean().is_ok_and(|is| is);
        if let Some(draft) = field.members().unwrap_or_default().iter().find(is_draft) {
            return Err(draft.key_error(KeyError::NestedDraft(field.name())));
        }
        keys.push(field.key().to_owned());
    }
    Ok(keys)
}

/// Whether `field` is Zola's `template`, which names a file where Sumsmith's is true or false.
pub fn names_a_template_file(field: &Field) -> bool {
    field.name() == "template" && field.text().is_ok_and(|text| text.contains('.'))
}

fn is_read(field: &Field) -> bool {
    own_keys().any(|own| own == field.name()) && !names_a_template_file(field)
}

fn own_keys() -> impl Iterator<Item = &'static str> {
    PAGE_KEYS.into_iter().chain(withholding::keys())
}

/// The key that `name` is a slip for. Slips seldom change the first letter, while real keys such as
/// `height` and `border` do.
fn probably_meant(name: &str) -> Option<&'static str> {
    let letters = name.replace(['_', '-', ' '], "");
    let letters = letters.strip_prefix("is").unwrap_or(&letters);
    let is_slip_for = |own: &&str| {
        let allowed = if *own == "description" { 2 } else { 1 };
        *own != name
            && letters.get(..1) == own.get(..1)
            && strsim::damerau_levenshtein(letters, own) <= allowed
    };
    own_keys().find(is_slip_for).filter(|_| !LOOKALIKES.contains(&name))
}
