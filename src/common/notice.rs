//! Notes, warnings and progress: everything that a build reports without failing.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Mutex;

use crate::common::date::Date;
use crate::common::diagnostic::Diagnostic;

/// Receives a build's notices and progress.
pub trait Observer: Sync {
    fn notice(&self, notice: Notice);
    /// Reports a problem that did not stop the build, but that `sumsmith check` would fail on.
    fn failed_check(&self, failure: &Diagnostic);
    /// Dealing has begun, and `boards` are to come.
    fn dealing(&self, boards: u64);
    fn dealt(&self, boards: u64);
}

/// An observer that forwards only the notices that pass a filter.
pub struct FilteredObserver<'a> {
    observer: &'a dyn Observer,
    filter: Box<dyn Fn(&Notice) -> bool + Sync + 'a>,
}

impl<'a> FilteredObserver<'a> {
    pub fn new(observer: &'a dyn Observer, filter: impl Fn(&Notice) -> bool + Sync + 'a) -> Self {
        Self { observer, filter: Box::new(filter) }
    }

    /// Drops repeated notices, which arise because every language of a site reads the same files.
    pub fn without_duplicates(observer: &'a dyn Observer) -> Self {
        let seen = Mutex::new(BTreeSet::new());
        Self::new(observer, move |notice| {
            seen.lock().is_ok_and(|mut seen| seen.insert(notice.to_string()))
        })
    }
}

impl Observer for FilteredObserver<'_> {
    fn notice(&self, notice: Notice) {
        if (self.filter)(&notice) {
            self.observer.notice(notice);
        }
    }

    fn failed_check(&self, failure: &Diagnostic) {
        self.observer.failed_check(failure);
    }

    fn dealing(&self, boards: u64) {
        self.observer.dealing(boards);
    }

    fn dealt(&self, boards: u64) {
        self.observer.dealt(boards);
    }
}

/// A note or a warning for the publisher. Its `Display` is the message.
#[derive(Debug)]
pub enum Notice {
    NoConfig,
    NoBaseUrl,
    Waiting,
    BaseUrlOverridden { given: String, configured: String },
    NoLock { start: Date },
    DaysDealtByDevices { first: Date },
    HistoryUnreadable { cause: String },
    SettingsIgnoredOnBegunDays { last: Date },
    StartIgnored { start: Date },
    LateBoards { path: String, date: Date, name: String },
    LockAheadOfClock { begun: Date, today: Date },
    LockTooLong { last: Date },
    UnpublishedRuleset { name: String },
    OverriddenByStages { name: String, key: String },
    UnpublishedBoards { path: String, name: String },
    BoardsOnDayOff { path: String, name: String },
    SharedWithTwin { name: String, date: Date, twin: String, twin_date: Date },
    RepeatsEarly { name: String, gap: u32 },
    HiddenFile { path: String },
    LinkToPrivateFile { path: String },
    InDraftFolder { path: String, draft: String },
    HomePageFile { path: String },
    WithheldPages { reasons: Vec<String> },
    KeysPassedOver { keys: Vec<String>, has_address: bool },
    ShownAsText { path: String, lines: Vec<usize>, first: String },
    Unclosed { path: String, line: usize, tag: &'static str },
    UnlinkedFile { path: String },
    UnlinkedFiles { folder: String, count: usize },
    ForeignImage { path: String, address: String },
    UnusedTemplate { path: String, nearest: Option<String> },
    TextNotDrawn { picture: &'static str, texts: Vec<String>, remedy: &'static str },
    LogoNotDrawn { path: String, cause: String },
    LogoHasText { path: String },
    ImageNotDrawn { path: String },
    ColorNotRead { name: &'static str, value: String },
    LostHook { path: String, holder: String },
    UnknownBlock { path: String, name: String },
    Misplaced { path: String, place: &'static str },
    SettingInExtra { key: String },
    GameNotRenamed { key: String, language: String },
    NounNotRenamed { key: &'static str, language: String, places: Vec<String> },
    LanguageSuffix { path: String, language: String },
    SpaceInLink { path: String, address: String },
    UnknownPlaceholder { path: String, key: String, name: String },
    TranslatedBoards { path: String },
    MissingStrings { language: String, keys: Vec<String> },
    MissingPluralForms { language: String, forms: Vec<String> },
    MissingPages { language: String, names: Vec<String> },
    MisnamedStringsFile { path: String },
    DayBeforeStart { path: String },
    UnknownString { path: String, key: String, nearest: Option<String> },
}

impl Notice {
    /// Whether the notice points to a likely mistake, rather than merely informing.
    pub fn is_warning(&self) -> bool {
        !matches!(
            self,
            Self::NoConfig
                | Self::NoBaseUrl
                | Self::Waiting
                | Self::BaseUrlOverridden { .. }
                | Self::SettingsIgnoredOnBegunDays { .. }
                | Self::DaysDealtByDevices { .. }
                | Self::LockTooLong { .. }
                | Self::HiddenFile { .. }
                | Self::LinkToPrivateFile { .. }
                | Self::InDraftFolder { .. }
                | Self::WithheldPages { .. }
                | Self::KeysPassedOver { .. }
        )
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoConfig => write!(
                f,
                "there is no sumsmith.toml here, so this is the default site; `sumsmith init` starts your own"
            ),
            Self::NoBaseUrl => {
                write!(
                    f,
                    "without a `base_url` the site has no feed, sitemap, link preview or canonical links, and its 404 page works only at the root of a host"
                )
            }
            Self::Waiting => write!(f, "waiting for another build to finish"),
            Self::BaseUrlOverridden { given, configured } => write!(
                f,
                "`--base-url {given}` overrides the config's {configured}; a deploy recipe should pass `--default-base-url` instead"
            ),
            Self::NoLock { start } => write!(
                f,
                "there is no sumsmith.lock, so the days since {start} are dealt afresh; that is right for a new site, but if those days were published, put the old lock back and build again"
            ),
            Self::DaysDealtByDevices { first } => write!(
                f,
                "the days from {first} to today were not in the last build, so players' devices may have dealt other boards for them; players keep their games and results"
            ),
            Self::HistoryUnreadable { cause } => write!(
                f,
                "git's history cannot be read, so the lock is not checked against it: {cause}"
            ),
            Self::StartIgnored { start } => write!(
                f,
                "`start` is ignored, because the site began on {start}; set it back, or see docs/manual/lock.md"
            ),
            Self::LateBoards { path, date, name } => write!(
                f,
                "the boards in `{path}` are ignored, because that day has begun and keeps those it had; to correct it all the same, run `sumsmith redeal {date} --ruleset {name} --published`"
            ),
            Self::LockAheadOfClock { begun, today } => write!(
                f,
                "the lock says that days up to {begun} have begun, but this computer's clock reads {today}; if the clock is wrong, set it; if it is right, `sumsmith reopen` frees the days that are still to come"
            ),
            Self::LockTooLong { last } => write!(
                f,
                "the lock holds days up to {last}, beyond those that the site builds; `sumsmith reopen` trims it"
            ),
            Self::SettingsIgnoredOnBegunDays { last } => write!(
                f,
                "a day's own boards or the settings have changed, but days up to {last} have begun and stay as they were; see docs/manual/lock.md"
            ),
            Self::UnpublishedRuleset { name } => {
                write!(f, "the ruleset `{name}` is not published until `rulesets` lists it")
            }
            Self::OverriddenByStages { name, key } => write!(
                f,
                "`{key}` in `[ruleset.{name}]` chooses no board, because every stage overrides it"
            ),
            Self::UnpublishedBoards { path, name } => {
                write!(f, "`{path}` sets boards for `{name}`, which the site does not publish")
            }
            Self::BoardsOnDayOff { path, name } => {
                write!(f, "`{path}` sets boards for `{name}`, which does not run on that day")
            }
            Self::SharedWithTwin { name, date, twin, twin_date } => write!(
                f,
                "`{name}` on {date} shares a board with `{twin}` on {twin_date}, so players can try it before the clock starts; run `sumsmith redeal {date} --ruleset {name}`, or give the two levels more boards"
            ),
            Self::RepeatsEarly { name, gap: 0 } => {
                write!(
                    f,
                    "`{name}` has too few boards for one day, so a run or a set repeats some of them"
                )
            }
            Self::RepeatsEarly { name, gap } => write!(
                f,
                "`{name}` has too few boards for a year without repeats; the shortest gap between repeats, in days, is {gap}"
            ),
            Self::HiddenFile { path } => write!(f, "`{path}` is hidden, so it is not published"),
            Self::LinkToPrivateFile { path } => write!(
                f,
                "`{path}` is a link to something hidden or to a draft, so it is not published"
            ),
            Self::InDraftFolder { path, draft } => {
                write!(
                    f,
                    "`{path}` is not published, because its folder's page `{draft}` is a draft"
                )
            }
            Self::HomePageFile { path } => write!(
                f,
                "`{path}` is left out, because the home page is the game; put text for every day in templates/hooks/above-game.html, or rename the file to make it a page of its own"
            ),
            Self::WithheldPages { reasons } => {
                write!(f, "these pages are treated as drafts:\n  {}", reasons.join("\n  "))
            }
            Self::KeysPassedOver { keys, has_address } => write!(
                f,
                "these keys in the pages' front matter are not Sumsmith's, and are passed over: `{}`{}",
                keys.join("`, `"),
                if *has_address {
                    "; a page's address comes only from its file's name"
                } else {
                    ""
                }
            ),
            Self::ShownAsText { path, lines, first } => {
                write!(
                    f,
                    "`{path}:{}` shows `{first}` as text, because a page can use no shortcodes, and no HTML but <details>, <summary>, <img>, <br>, <kbd>, <sub> and <sup>",
                    lines[0]
                )?;
                let others = Vec::from_iter(lines[1..].iter().map(usize::to_string));
                match others.as_slice() {
                    [] => Ok(()),
                    [line] => write!(f, "; see also line {line}"),
                    _ => write!(f, "; see also lines {}", others.join(", ")),
                }
            }
            Self::Unclosed { path, line, tag } => write!(
                f,
                "`{path}:{line}` has a `{tag}` that is never closed, so it may hide too much or too little"
            ),
            Self::UnlinkedFile { path } => write!(
                f,
                "`{path}` is not a Markdown page and is left out; files to copy belong in static/"
            ),
            Self::UnlinkedFiles { folder, count } => write!(
                f,
                "`{folder}` holds {count} files that are not Markdown pages and are left out; files to copy belong in static/"
            ),
            Self::ForeignImage { path, address } => write!(
                f,
                "`{path}` shows the image `{address}` from another site, which the pages' security policy blocks; put a copy in static/, or list that site in `allow_origins`"
            ),
            Self::UnusedTemplate { path, nearest } => {
                write!(f, "`{path}` replaces no built-in file, and nothing uses it")?;
                nearest.iter().try_for_each(|name| write!(f, "; did you mean `templates/{name}`?"))
            }
            Self::TextNotDrawn { picture, texts, remedy } => write!(
                f,
                "{picture} leaves out `{}`, because its font has only Latin, Greek and Cyrillic; {remedy}",
                texts.join("`, `")
            ),
            Self::LogoNotDrawn { path, cause } => write!(
                f,
                "the link preview and cards leave out `{path}`, because {cause}; save it again as a PNG, or as a plain SVG with its text converted to outlines"
            ),
            Self::LogoHasText { path } => write!(
                f,
                "the link preview and cards draw the text in `{path}` in their own font; to keep your lettering, convert it to outlines"
            ),
            Self::ImageNotDrawn { path } => write!(
                f,
                "an image inside `{path}` is not drawn, because it is a link to another file or cannot be read; embed it as an SVG, PNG or JPEG"
            ),
            Self::ColorNotRead { name, value } => write!(
                f,
                "the link preview and cards keep the built-in colours, because they cannot read `--{name}: {value}`; write it as a plain colour, such as `#0b6e4f`"
            ),
            Self::LostHook { path, holder } => write!(
                f,
                "`{path}` is not shown, because your `{holder}` does not include it; `sumsmith theme diff` shows the lines that your copy lacks"
            ),
            Self::UnknownBlock { path, name } => write!(
                f,
                "the block `{name}` in `{path}` is not shown, because no other template has one of that name; a page's text is in `main`"
            ),
            Self::Misplaced { path, place } => {
                write!(f, "`{path}` has no effect where it is; move it to `{place}`")
            }
            Self::GameNotRenamed { key, language } => write!(
                f,
                "a game is renamed in another language, but not in `{language}`; set `{key}` in strings/{language}.toml"
            ),
            Self::NounNotRenamed { key, language, places } => write!(
                f,
                "`{key}` has your own word, but in `{language}` these keep the built-in one; reword or replace them too:\n  {}",
                places.join("\n  ")
            ),
            Self::LanguageSuffix { path, language } => write!(
                f,
                "`{path}` is a page of its own; a translation has the original's name, in content/{language}/"
            ),
            Self::SpaceInLink { path, address } => write!(
                f,
                "`{path}` shows its link to `{address}` as text, because of the space; write the address as `<{address}>`"
            ),
            Self::UnknownPlaceholder { path, key, name } => {
                write!(f, "`{path}` has `{{{name}}}` in `{key}`, which the English string lacks")
            }
            Self::SettingInExtra { key } => write!(
                f,
                "`{key}` is under `[extra]`, so only templates see it; to make it the site's setting, move it above the first heading in square brackets"
            ),
            Self::TranslatedBoards { path } => write!(
                f,
                "the boards in `{path}` are ignored, because all languages play the same ones; set them in content/days/"
            ),
            Self::MissingStrings { language, keys } => write!(
                f,
                "strings/{language}.toml lacks these strings, so they stay in English:\n  {}",
                keys.join("\n  ")
            ),
            Self::MissingPluralForms { language, forms } => write!(
                f,
                "strings/{language}.toml lacks these plural forms, so `other` stands in:\n  {}",
                forms.join("\n  ")
            ),
            Self::MissingPages { language, names } => write!(
                f,
                "content/{language}/ lacks these pages, so they stay in English:\n  {}",
                names.join("\n  ")
            ),
            Self::MisnamedStringsFile { path } => write!(
                f,
                "`{path}` is not named after a language, as strings/fr.toml is, and is left out"
            ),
            Self::DayBeforeStart { path } => {
                write!(f, "`{path}` is for a day before the site's start, and is left out")
            }
            Self::UnknownString { path, key, nearest } => {
                write!(f, "`{path}` sets `{key}`, which the site does not use")?;
                nearest.iter().try_for_each(|nearest| write!(f, "; did you mean `{nearest}`?"))
            }
        }
    }
}
