//! Warnings about things that build, but are probably not what the publisher meant.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::common::notice::{Notice, Observer};
use crate::input::{BUILT_IN, File};
use crate::project::config::{Config, NamedRuleset};
use crate::project::content::{self, Markdown};
use crate::project::edition::Edition;
use crate::project::strings::Strings;
use crate::puzzle::Game;

/// Warns of likely mistakes in `content/` and `strings/`, and notes what pages from other generators lose.
pub fn report_content(editions: &[Edition], observer: &dyn Observer) {
    let warnings = unlinked_files(editions)
        .into_iter()
        .chain(translated_boards(editions))
        .chain(partly_renamed_games(editions))
        .chain(translations_by_suffix(editions))
        .chain(withheld_pages(editions))
        .chain(keys_passed_over(editions))
        .chain(mistakes_in_markdown(editions));
    warnings.for_each(|warning| observer.notice(warning));
}

/// Warns of rulesets that the config defines but never uses, or that have a key to no effect.
/// `strings` are those of the site's first language.
pub fn report_rulesets(config: &Config, strings: &Strings, observer: &dyn Observer) {
    for unlisted in config.rulesets.unlisted() {
        let name = unlisted.name.clone();
        let nearest = config.rulesets.built_in_meant_by(&name).map(|meant| meant.name.clone());
        observer.notice(Notice::UnpublishedRuleset { name, nearest });
    }
    for (name, key) in config.rulesets.overridden.iter().cloned() {
        observer.notice(Notice::OverriddenByStages { name, key });
    }
    for NamedRuleset { name, title, .. } in config.rulesets.published() {
        if title.as_ref().is_some_and(|title| strings.ruleset_title(name, Some(title)) != *title) {
            let (name, language) = (name.clone(), strings.language().to_string());
            observer.notice(Notice::TitleReplacedByString { name, language });
        }
    }
}

/// Lists the strings, plural forms and help pages that each language lacks. Only `sumsmith check`
/// does this, because the lists can be long.
pub fn report_missing_translations(editions: &[Edition], observer: &dyn Observer) {
    for Edition { strings, content, .. } in editions {
        let language = strings.language().to_string();
        let keys: Vec<String> = strings.missing().iter().cloned().collect();
        if !keys.is_empty() {
            observer.notice(Notice::MissingStrings { language: language.clone(), keys });
        }
        let describe = |(key, forms): (&str, Vec<&str>)| format!("{key}: {}", forms.join(", "));
        let forms: Vec<String> = strings.missing_forms().into_iter().map(describe).collect();
        if !forms.is_empty() {
            observer.notice(Notice::MissingPluralForms { language: language.clone(), forms });
        }
        if !content.untranslated.is_empty() {
            observer.notice(Notice::MissingPages { language, names: content.untranslated.clone() });
        }
    }
}

/// Lists the built-in strings and help pages that still say, for example, "ingot" on a site that has
/// its own word. Only `sumsmith check` does this, because the lists can be long.
pub fn report_partly_renamed_nouns(editions: &[Edition], observer: &dyn Observer) {
    for Edition { strings, content, .. } in editions {
        for noun in strings.renamed_nouns() {
            let pages = content.pages.iter().filter(|page| {
                page.source_path.starts_with(BUILT_IN)
                    && content.untranslated.is_empty()
                    && !page.is_idle
                    && noun.is_used_in(&page.body.to_html(""))
            });
            let mut places = strings.keys_using(&noun);
            places.extend(pages.map(|page| format!("the page /{}", page.path)));
            if !places.is_empty() {
                let language = strings.language().to_string();
                observer.notice(Notice::NounNotRenamed { key: noun.key, language, places });
            }
        }
    }
}

/// One warning for each top-level entry of `content/` that is, or contains, an unlinked file.
fn unlinked_files(editions: &[Edition]) -> Vec<Notice> {
    let contents: Vec<_> = editions.iter().map(|edition| &edition.content).collect();
    let entry_of = |file: &File| {
        Path::new(&file.path).ancestors().nth(file.name.matches('/').count()).map(Path::to_owned)
    };
    let warning = |group: &[&File]| match (group.len(), entry_of(group[0])) {
        (count @ 2.., Some(folder)) => {
            Notice::UnlinkedFiles { folder: folder.display().to_string(), count }
        }
        _ => Notice::UnlinkedFile { path: group[0].path.clone() },
    };
    let files = content::unlinked_files(&contents);
    files.chunk_by(|a, b| entry_of(a) == entry_of(b)).map(warning).collect()
}

/// Boards in a translated day file are ignored, because the first language sets them for all.
fn translated_boards(editions: &[Edition]) -> impl Iterator<Item = Notice> {
    let days = editions[1..].iter().flat_map(|edition| &edition.content.days);
    days.filter(|(date, day)| day.sets_other_boards_than(editions[0].content.days.get(date)))
        .map(|(_, day)| Notice::TranslatedBoards { path: day.path.clone() })
}

fn partly_renamed_games(editions: &[Edition]) -> impl Iterator<Item = Notice> {
    [Game::Forge, Game::Reach].into_iter().flat_map(|game| {
        let key = format!("rules.game.{}", game.name());
        let (kept, renamed): (Vec<_>, Vec<_>) = editions
            .iter()
            .partition(|edition| edition.strings.say(&key, &[]).eq_ignore_ascii_case(game.name()));
        kept.into_iter().filter(move |_| !renamed.is_empty()).map(move |edition| {
            let language = edition.strings.language().to_string();
            Notice::GameNotRenamed { key: key.clone(), language }
        })
    })
}

/// Other generators treat `legal.fr.md` as the French translation of `legal.md`. Sumsmith does not.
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

/// One note for the whole site, which lists the pages that are withheld other than by `draft`.
fn withheld_pages(editions: &[Edition]) -> Option<Notice> {
    let withheld = editions.iter().flat_map(|edition| edition.content.withheld());
    let reasons: BTreeSet<_> = withheld.map(|(path, reason)| format!("{path}: {reason}")).collect();
    (!reasons.is_empty()).then(|| Notice::WithheldPages { reasons: Vec::from_iter(reasons) })
}

/// One note for the whole site, which lists the other generators' keys that its pages have.
fn keys_passed_over(editions: &[Edition]) -> Option<Notice> {
    let pages = editions.iter().flat_map(|edition| &edition.content.pages);
    let by_name: BTreeMap<_, _> =
        pages.flat_map(|page| &page.passed_over).map(|key| (key.to_lowercase(), key)).collect();
    let has_address = content::ADDRESS_KEYS.iter().any(|key| by_name.contains_key(*key));
    let keys: Vec<String> = by_name.into_values().cloned().collect();
    (!keys.is_empty()).then_some(Notice::KeysPassedOver { keys, has_address })
}

fn mistakes_in_markdown(editions: &[Edition]) -> impl Iterator<Item = Notice> {
    let texts = editions.iter().flat_map(|edition| edition.content.texts(|_| true));
    texts.flat_map(Markdown::warnings)
}
