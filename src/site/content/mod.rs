//! The `content/` folder: the publisher's pages laid over the built-in ones, and the days' notes.

mod day;
mod facts;
mod front_matter;
mod headings;
mod markdown;
mod markup;
mod page;
mod places;
mod strays;
mod times;
mod welcome;

use std::collections::{BTreeMap, BTreeSet};

pub use day::{DayFile, HandSet};
pub use markdown::Markdown;
pub use page::Page;
pub use places::{Places, attachment_path};
pub use strays::report_strays;
pub use welcome::welcome_page;

use self::facts::Facts;
use self::markdown::ContentName;
use super::config::Config;
use super::date::{Date, DateFault};
use super::diagnostic::Result;
use super::input::{File, Folder, Root};
use super::strings::Strings;

pub struct Content {
    /// In the order of the navigation.
    pub pages: Vec<Page>,
    pub days: BTreeMap<Date, DayFile>,
    /// The file names of the built-in pages that are in English, though the site is not.
    pub untranslated: Vec<String>,
    /// The files that are not pages, whatever their language.
    pub strays: Vec<File>,
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("`{path}` must be named after its day: {cause}")]
    DayName { path: String, cause: DateFault },
    #[error("`{0}` has its folders the wrong way round\nmove it into content/{1}/days/")]
    LanguageInDays(String, String),
    #[error("`{0}` and `{1}` would be the same page\nrename or remove one of them")]
    Twins(String, String),
    #[error(
        "`{0}` would be the home page, which is the game\nfor text beside the game on one day, write a note such as content/days/2027-03-14.md\nfor text on every day, put it in templates/hooks/above-game.html\nfor a page of its own, rename the file"
    )]
    Home(String),
}

/// What a file is the text of.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Subject {
    Page(String),
    Day(Date),
}

impl Content {
    pub fn load(root: &Root, config: &Config, strings: &Strings) -> Result<Self> {
        let facts = Facts::of(config, strings);
        let is_page = |file: &File| markdown_stem(&file.name.to_lowercase()).is_some();
        let (own, strays) = root.read_folder(Folder::Content)?.into_iter().partition(is_page);
        let (built_in, own) =
            (versions(Folder::Content.built_in(), strings)?, versions(own, strings)?);
        let untranslated = built_in
            .iter()
            .filter(|(subject, files)| files.len() == 1 && !own.contains_key(subject))
            .filter(|_| !strings.language().is_english())
            .map(|(_, files)| files[0].0.name.clone())
            .collect();
        let mut inherited = BTreeMap::new();
        for (subject, mut files) in built_in {
            if let (Subject::Page(path), Some((file, name))) = (subject, files.pop()) {
                let page = Page::parse(&file.to_source()?, name, &path, None, &facts)?;
                inherited.extend(page.map(|page| (path, page)));
            }
        }
        let mut content = Self { pages: Vec::new(), days: BTreeMap::new(), untranslated, strays };
        let mut drafts = Vec::new();
        for (subject, mut files) in own {
            let Some((file, name)) = files.pop() else { continue };
            let source = welcome::in_language(file.to_source()?, strings.language());
            match subject {
                Subject::Page(path) if path.is_empty() => return Err(Fault::Home(file.path).into()),
                Subject::Page(path) => {
                    match Page::parse(
                        &source,
                        name,
                        &path,
                        inherited.remove(&path).as_ref(),
                        &facts,
                    )? {
                        Some(page) => content.pages.push(page),
                        None => drafts.push(path),
                    }
                }
                Subject::Day(date) => {
                    let mut day = DayFile::parse(&source, date, name)?;
                    // The translation of a note need not repeat the day's boards.
                    while let Some((file, name)) = files.pop().filter(|_| day.hand_set.is_empty()) {
                        day = DayFile {
                            note: day.note,
                            ..DayFile::parse(&file.to_source()?, date, name)?
                        };
                    }
                    content.days.insert(date, day);
                }
            }
        }
        // The publisher cannot mend a built-in page's link to a page that is gone.
        for path in &drafts {
            inherited.values_mut().for_each(|page| page.body.unlink(path));
        }
        content.pages.extend(inherited.into_values());
        content.pages.sort_by(|a, b| (a.order, &a.path).cmp(&(b.order, &b.path)));
        Ok(content)
    }

    /// The text of every page, and of the notes of the days that `is_built`.
    pub fn texts(&self, is_built: impl Fn(Date) -> bool) -> impl Iterator<Item = &Markdown> {
        let notes = self
            .days
            .iter()
            .filter(move |(date, _)| is_built(**date))
            .filter_map(|(_, day)| day.note.as_ref());
        self.pages.iter().map(|page| &page.body).chain(notes)
    }

    fn texts_mut(&mut self) -> impl Iterator<Item = &mut Markdown> {
        let notes = self.days.values_mut().filter_map(|day| day.note.as_mut());
        self.pages.iter_mut().map(|page| &mut page.body).chain(notes)
    }

    /// `folder` is where this language is published.
    pub fn resolve_links(&mut self, places: &mut Places, folder: &str) {
        self.texts_mut().for_each(|text| text.resolve_links(places, folder));
    }

    /// Gives the pages' headings ids other than those `taken`, and keeps the links to them true.
    pub fn name_headings(&mut self, taken: &BTreeSet<String>, folder: &str) {
        for position in 0..self.pages.len() {
            let page = format!("{folder}{}", self.pages[position].path);
            for (old, new) in self.pages[position].body.name_headings(taken) {
                self.texts_mut().for_each(|text| text.follow_heading(&page, &old, &new));
            }
        }
    }
}

/// The Markdown files for each subject. The last is the nearest to the language of `strings`.
fn versions(
    files: Vec<File>,
    strings: &Strings,
) -> Result<BTreeMap<Subject, Vec<(File, ContentName)>>> {
    let lineage = strings.language().lineage();
    let mut ranked = BTreeMap::new();
    for file in files {
        let name = file.name.to_lowercase();
        let stem = markdown_stem(&name).unwrap_or(&name);
        let (folder, inside) = stem.split_once('/').unwrap_or_default();
        let rank = lineage.iter().position(|tag| tag == folder);
        if rank.is_none() && strings.has_language(folder) {
            continue;
        }
        if let ("days", Some((language, _))) = (folder, inside.split_once('/'))
            && strings.has_language(language)
        {
            return Err(Fault::LanguageInDays(file.path, language.to_owned()).into());
        }
        let subject = subject_of(if rank.is_some() { inside } else { stem })
            .map_err(|cause| Fault::DayName { path: file.path.clone(), cause })?;
        let language_folder =
            rank.and(file.name.split_inclusive('/').next()).unwrap_or_default().to_owned();
        let (path, name) =
            (file.path.clone(), ContentName { name: file.name.clone(), language_folder });
        if let Some((twin, _)) = ranked.insert((subject, rank), (file, name)) {
            return Err(Fault::Twins(twin.path, path).into());
        }
    }
    let mut versions: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for ((subject, _), version) in ranked {
        versions.entry(subject).or_default().push(version);
    }
    Ok(versions)
}

/// `name`, which is in lower case, without its ending, if that is one of Markdown's.
fn markdown_stem(name: &str) -> Option<&str> {
    name.strip_suffix(".md").or_else(|| name.strip_suffix(".markdown"))
}

fn subject_of(stem: &str) -> Result<Subject, DateFault> {
    if let Some(date) = stem.strip_prefix("days/") {
        return date.parse().map(Subject::Day);
    }
    Ok(Subject::Page(page_path(stem)))
}

fn page_path(stem: &str) -> String {
    let parts = stem.split('/').map(|part| part.split_whitespace().collect::<Vec<_>>().join("-"));
    let folders = parts.filter(|part| !matches!(part.as_str(), "" | "index" | "_index"));
    folders.map(|folder| folder + "/").collect()
}
