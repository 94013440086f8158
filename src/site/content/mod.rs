//! The `content/` folder: the publisher's pages laid over the built-in ones, and the days' notes.

mod day;
mod front_matter;
mod markdown;
mod page;

use std::collections::BTreeMap;
use std::path::Path;

pub use day::{DayFile, HandSet};
pub use markdown::Markdown;
pub use page::Page;

use super::address::{self, BaseUrl};
use super::date::{Date, DateFault};
use super::diagnostic::Result;
use super::input::{File, Folder, Root};
use super::notice::{Notice, Observer};
use super::strings::Strings;

pub struct Content {
    /// In the order of the navigation.
    pub pages: Vec<Page>,
    pub days: BTreeMap<Date, DayFile>,
    /// The file names of the built-in pages that are in English, though the site is not.
    pub untranslated: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("`{path}` must be named after its day: {cause}")]
    DayName { path: String, cause: DateFault },
    #[error("`{0}` and `{1}` would be the same page\nrename or remove one of them")]
    Twins(String, String),
    #[error(
        "`{0}` would be the home page, which is the game\nfor text beside the game on one day, write a note such as content/days/2027-03-14.md\nfor text on every day, add it to the `notices` block of templates/play.html\nfor a page of its own, rename the file"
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
    pub fn load(root: &Root, strings: &Strings, observer: &dyn Observer) -> Result<Self> {
        let built_in = choose(Folder::Content.built_in(), strings, observer)?;
        let own = choose(root.read_folder(Folder::Content)?, strings, observer)?;
        let untranslated = built_in
            .iter()
            .filter(|(subject, file)| !file.name.contains('/') && !own.contains_key(subject))
            .filter(|_| !strings.language().is_english())
            .map(|(_, file)| file.name.clone())
            .collect();
        let mut inherited = BTreeMap::new();
        for (subject, file) in built_in {
            if let Subject::Page(path) = subject {
                let page = Page::parse(&file.to_source()?, &path, None)?;
                inherited.extend(page.map(|page| (path, page)));
            }
        }
        let mut content = Self { pages: Vec::new(), days: BTreeMap::new(), untranslated };
        for (subject, file) in own {
            let source = file.to_source()?;
            match subject {
                Subject::Page(path) if path.is_empty() => return Err(Fault::Home(file.path).into()),
                Subject::Page(path) => {
                    match Page::parse(&source, &path, inherited.remove(&path).as_ref())? {
                        Some(page) => content.pages.push(page),
                        // The publisher cannot mend a built-in page's link to a page that is gone.
                        None => inherited.values_mut().for_each(|page| page.body.unlink(&path)),
                    }
                }
                Subject::Day(date) => {
                    content.days.insert(date, DayFile::parse(&source, date)?);
                }
            }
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

    pub fn report_foreign_images(&self, base_url: Option<&BaseUrl>, observer: &dyn Observer) {
        for text in self.texts(|_| true) {
            for image in text.images().filter(|image| address::is_foreign(image, base_url)) {
                let (path, address) = (text.source_path().to_owned(), image.to_owned());
                observer.notice(Notice::ForeignImage { path, address });
            }
        }
    }
}

/// The file for each subject. One in a folder named after the site's language beats one outside.
fn choose(
    files: Vec<File>,
    strings: &Strings,
    observer: &dyn Observer,
) -> Result<BTreeMap<Subject, File>> {
    let lineage = strings.language().lineage();
    let mut ranked: BTreeMap<_, File> = BTreeMap::new();
    let mut strays = Vec::new();
    for file in files {
        let name = file.name.to_lowercase();
        let Some(stem) = name.strip_suffix(".md").or_else(|| name.strip_suffix(".markdown")) else {
            strays.push(file);
            continue;
        };
        let (folder, inside) = stem.split_once('/').unwrap_or_default();
        let rank = lineage.iter().position(|tag| tag == folder);
        if rank.is_none() && strings.has_language(folder) {
            continue;
        }
        let subject = subject_of(if rank.is_some() { inside } else { stem })
            .map_err(|cause| Fault::DayName { path: file.path.clone(), cause })?;
        let path = file.path.clone();
        if let Some(twin) = ranked.insert((subject, rank), file) {
            return Err(Fault::Twins(twin.path, path).into());
        }
    }
    report_strays(&strays, observer);
    let mut chosen = BTreeMap::new();
    chosen.extend(ranked.into_iter().map(|((subject, _), file)| (subject, file)));
    Ok(chosen)
}

/// One warning for each entry of `content/` that is, or holds, a file that is not a page.
fn report_strays(files: &[File], observer: &dyn Observer) {
    let entry_of = |file: &File| {
        Path::new(&file.path).ancestors().nth(file.name.matches('/').count()).map(Path::to_owned)
    };
    for group in files.chunk_by(|a, b| entry_of(a) == entry_of(b)) {
        observer.notice(match (group.len(), entry_of(&group[0])) {
            (count @ 2.., Some(folder)) => {
                Notice::NotPages { folder: folder.display().to_string(), count }
            }
            _ => Notice::NotAPage { path: group[0].path.clone() },
        });
    }
}

fn subject_of(stem: &str) -> Result<Subject, DateFault> {
    if let Some(date) = stem.strip_prefix("days/") {
        return date.parse().map(Subject::Day);
    }
    let parts = stem.split('/').map(|part| part.split_whitespace().collect::<Vec<_>>().join("-"));
    let folders = parts.filter(|part| !matches!(part.as_str(), "" | "index" | "_index"));
    Ok(Subject::Page(folders.map(|folder| folder + "/").collect()))
}
