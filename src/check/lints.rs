//! What builds as it was written, but is probably not what the publisher meant.

use crate::common::notice::{Notice, Observer};
use crate::project::edition::Edition;
use crate::puzzle::Game;

pub fn report(editions: &[Edition], observer: &dyn Observer) {
    let slips = translated_boards(editions)
        .chain(half_renamed_games(editions))
        .chain(translations_by_suffix(editions))
        .chain(spaced_links(editions));
    slips.for_each(|slip| observer.notice(slip));
}

/// The first language's files set the boards of all.
fn translated_boards(editions: &[Edition]) -> impl Iterator<Item = Notice> {
    let days = editions[1..].iter().flat_map(|edition| &edition.content.days);
    days.filter(|(date, day)| day.differs_in_boards(editions[0].content.days.get(date)))
        .map(|(_, day)| Notice::TranslatedBoards { path: day.path.clone() })
}

fn half_renamed_games(editions: &[Edition]) -> impl Iterator<Item = Notice> {
    [Game::Forge, Game::Reach].into_iter().flat_map(|game| {
        let key = format!("rules.game.{}", game.name());
        let (kept, renamed): (Vec<_>, Vec<_>) = editions
            .iter()
            .partition(|edition| edition.strings.say(&key, &[]).eq_ignore_ascii_case(game.name()));
        kept.into_iter().filter(move |_| !renamed.is_empty()).map(move |edition| {
            let language = edition.strings.language().to_string();
            Notice::HalfRenamed { key: key.clone(), language }
        })
    })
}

/// Other generators take `legal.fr.md` for the French of `legal.md`.
fn translations_by_suffix(editions: &[Edition]) -> impl Iterator<Item = Notice> {
    editions[0].content.pages.iter().filter_map(|page| {
        let (_, suffix) = page.path.strip_suffix('/')?.rsplit_once('.')?;
        editions.iter().any(|edition| edition.strings.language().folder_name() == suffix).then(
            || Notice::LanguageSuffix {
                path: page.source_path.clone(),
                language: suffix.to_owned(),
            },
        )
    })
}

fn spaced_links(editions: &[Edition]) -> impl Iterator<Item = Notice> {
    editions.iter().flat_map(|edition| edition.content.texts(|_| true)).flat_map(|text| {
        text.spaced_links().map(|address| Notice::SpacedLink {
            path: text.source_path().to_owned(),
            address: address.to_owned(),
        })
    })
}
