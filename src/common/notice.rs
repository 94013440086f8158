//! Notes, warnings and progress: everything that a build reports without failing.

use std::collections::BTreeSet;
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

/// A note or a warning for the publisher. `thiserror` is used only to put each message beside its
/// variant.
#[derive(Debug, thiserror::Error)]
pub enum Notice {
    // The build itself.
    #[error(
        "there is no sumsmith.toml here, so this is the default site; `sumsmith init` starts your own"
    )]
    NoConfig,
    #[error(
        "without a `base_url` the site has no feed, sitemap, link preview or canonical links, and its 404 page works only at the root of a host"
    )]
    NoBaseUrl,
    #[error("waiting for another build to finish")]
    Waiting,
    #[error(
        "`--base-url {given}` overrides the config's {configured}; a deploy recipe should pass `--default-base-url` instead"
    )]
    BaseUrlOverridden { given: String, configured: String },
    #[error(
        "`{key}` is under `[extra]`, so only templates see it; to make it the site's setting, move it above the first heading in square brackets"
    )]
    SettingInExtra { key: String },

    // The lock, and days that have begun.
    #[error(
        "there is no sumsmith.lock, so the days since {start} are dealt afresh; that is right for a new site, but if those days were published, put the old lock back and build again"
    )]
    NoLock { start: Date },
    #[error(
        "the days from {first} to today were not in the last build, so players' devices may have dealt other boards for them; players keep their games and results"
    )]
    DaysDealtByDevices { first: Date },
    #[error("git's history cannot be read, so the lock is not checked against it: {cause}")]
    HistoryUnreadable { cause: String },
    #[error(
        "the settings have changed, which applies only to later days: days up to {last} have begun and stay as they were"
    )]
    SettingsIgnoredOnBegunDays { last: Date },
    #[error(
        "`start` is ignored, because the site began on {start}; set it back, or read \"The lock\" in the manual"
    )]
    StartIgnored { start: Date },
    #[error(
        "the boards in `{path}` are ignored, because that day has begun and keeps those it had; to correct it all the same, run `sumsmith redeal {date} --ruleset {name} --published`"
    )]
    LateBoards { path: String, date: Date, name: String },
    #[error(
        "the lock says that days up to {begun} have begun, but this computer's clock reads {today}; if the clock is wrong, set it; if it is right, `sumsmith reopen` frees the days that are still to come"
    )]
    LockAheadOfClock { begun: Date, today: Date },
    #[error(
        "the lock holds days up to {last}, beyond those that the site builds; `sumsmith reopen` trims it"
    )]
    LockTooLong { last: Date },

    // Rulesets and their boards.
    #[error("the ruleset `{name}` is not published until `rulesets` lists it{}", suggest("", .nearest))]
    UnpublishedRuleset { name: String, nearest: Option<String> },
    #[error(
        "`title` in `[ruleset.{name}]` is not shown in `{language}`, because `rules.name.{name}` in strings/{language}.toml takes its place; delete one of them"
    )]
    TitleReplacedByString { name: String, language: String },
    #[error("`{key}` in `[ruleset.{name}]` chooses no board, because every stage overrides it")]
    OverriddenByStages { name: String, key: String },
    #[error("`{path}` sets boards for `{name}`, which the site does not publish")]
    UnpublishedBoards { path: String, name: String },
    #[error("`{path}` sets boards for `{name}`, which does not run on that day")]
    BoardsOnDayOff { path: String, name: String },
    #[error("`{path}` is for a day before the site's start, and is left out")]
    DayBeforeStart { path: String },
    #[error(
        "`{name}` on {date} shares a board with `{twin}` on {twin_date}, so players can try it before the clock starts; run `sumsmith redeal {date} --ruleset {name}`, or give the two levels more boards"
    )]
    SharedWithTwin { name: String, date: Date, twin: String, twin_date: Date },
    #[error("`{name}` has too few boards for one day, so a run or a set repeats some of them")]
    RepeatsWithinDay { name: String },
    #[error(
        "`{name}` has too few boards for a year without repeats; the shortest gap between repeats, in days, is {gap}"
    )]
    RepeatsEarly { name: String, gap: u32 },

    // Pages and files.
    #[error("`{path}` is hidden, so it is not published")]
    HiddenFile { path: String },
    #[error("`{path}` is a link to something hidden or to a draft, so it is not published")]
    LinkToPrivateFile { path: String },
    #[error("`{path}` is not published, because its folder's page `{draft}` is a draft")]
    InDraftFolder { path: String, draft: String },
    #[error(
        "`{path}` is left out, because the home page is the game; put text for every day in templates/hooks/above-game.html, or rename the file to make it a page of its own"
    )]
    HomePageFile { path: String },
    #[error("these pages are treated as drafts:\n  {}", .reasons.join("\n  "))]
    WithheldPages { reasons: Vec<String> },
    #[error(
        "these keys in the pages' front matter are not Sumsmith's, and are passed over: `{}`{}",
        .keys.join("`, `"),
        if *.has_address { "; a page's address comes only from its file's name" } else { "" }
    )]
    KeysPassedOver { keys: Vec<String>, has_address: bool },
    #[error(
        "`{path}:{}` shows `{first}` as text, because a page can use no shortcodes, and no HTML but <details>, <summary>, <img>, <br>, <kbd>, <sub> and <sup>{}",
        .lines[0],
        see_also(&.lines[1..])
    )]
    ShownAsText { path: String, lines: Vec<usize>, first: String },
    #[error(
        "`{path}:{line}` has a `{tag}` that is never closed, so it may hide too much or too little"
    )]
    Unclosed { path: String, line: usize, tag: &'static str },
    #[error(
        "`{path}` shows its link to `{address}` as text, because of the space; write the address as `<{address}>`"
    )]
    SpaceInLink { path: String, address: String },
    #[error("`{path}` is not a Markdown page and is left out; files to copy belong in static/")]
    UnlinkedFile { path: String },
    #[error(
        "`{folder}` holds {count} files that are not Markdown pages and are left out; files to copy belong in static/"
    )]
    UnlinkedFiles { folder: String, count: usize },
    #[error(
        "`{path}` shows the image `{address}` from another site, which the pages' security policy blocks; put a copy in static/, or list that site in `allow_origins`"
    )]
    ForeignImage { path: String, address: String },
    #[error("`{path}` has no effect where it is; move it to `{place}`")]
    Misplaced { path: String, place: &'static str },

    // Pictures.
    #[error(
        "{picture} leaves out `{}`, because its font has only Latin, Greek and Cyrillic; {remedy}",
        .texts.join("`, `")
    )]
    TextNotDrawn { picture: &'static str, texts: Vec<String>, remedy: &'static str },
    #[error(
        "the link preview and cards leave out `{path}`, because {cause}; save it again as a PNG, or as a plain SVG with its text converted to outlines"
    )]
    LogoNotDrawn { path: String, cause: String },
    #[error(
        "the link preview and cards draw the text in `{path}` in their own font; to keep your lettering, convert it to outlines"
    )]
    LogoHasText { path: String },
    #[error(
        "an image inside `{path}` is not drawn, because it is a link to another file or cannot be read; embed it as an SVG, PNG or JPEG"
    )]
    ImageNotDrawn { path: String },
    #[error(
        "the link preview and cards keep the built-in colours, because they cannot read `--{name}: {value}`; write it as a plain colour, such as `#0b6e4f`"
    )]
    ColorNotRead { name: &'static str, value: String },

    // Templates.
    #[error(
        "`{path}` replaces no built-in file, and nothing uses it{}",
        suggest("templates/", .nearest)
    )]
    UnusedTemplate { path: String, nearest: Option<String> },
    #[error(
        "`{path}` is not shown, because your `{holder}` does not include it; `sumsmith theme diff` shows the lines that your copy lacks"
    )]
    LostHook { path: String, holder: String },
    #[error(
        "the block `{name}` in `{path}` is not shown, because no other template has one of that name; a page's text is in `main`"
    )]
    UnknownBlock { path: String, name: String },

    // Strings and languages.
    #[error(
        "a game is renamed in another language, but not in `{language}`; set `{key}` in strings/{language}.toml"
    )]
    GameNotRenamed { key: String, language: String },
    #[error(
        "`{key}` has your own word, but in `{language}` these keep the built-in one; reword or replace them too:\n  {}",
        .places.join("\n  ")
    )]
    NounNotRenamed { key: &'static str, language: String, places: Vec<String> },
    #[error(
        "`{path}` is a page of its own; a translation has the original's name, in content/{language}/"
    )]
    LanguageSuffix { path: String, language: String },
    #[error("`{path}` has `{{{name}}}` in `{key}`, which the English string lacks")]
    UnknownPlaceholder { path: String, key: String, name: String },
    #[error(
        "the boards in `{path}` are ignored, because all languages play the same ones; set them in content/days/"
    )]
    TranslatedBoards { path: String },
    #[error(
        "strings/{language}.toml lacks these strings, so they stay in English:\n  {}",
        .keys.join("\n  ")
    )]
    MissingStrings { language: String, keys: Vec<String> },
    #[error(
        "strings/{language}.toml lacks these plural forms, so `other` stands in:\n  {}",
        .forms.join("\n  ")
    )]
    MissingPluralForms { language: String, forms: Vec<String> },
    #[error(
        "content/{language}/ lacks these pages, so they stay in English:\n  {}",
        .names.join("\n  ")
    )]
    MissingPages { language: String, names: Vec<String> },
    #[error("`{path}` is not named after a language, as strings/fr.toml is, and is left out")]
    MisnamedStringsFile { path: String },
    #[error("`{path}` sets `{key}`, which the site does not use{}", suggest("", .nearest))]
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

fn suggest(folder: &str, nearest: &Option<String>) -> String {
    nearest.as_ref().map(|name| format!("; did you mean `{folder}{name}`?")).unwrap_or_default()
}

fn see_also(lines: &[usize]) -> String {
    match Vec::from_iter(lines.iter().map(usize::to_string)).as_slice() {
        [] => String::new(),
        [line] => format!("; see also line {line}"),
        lines => format!("; see also lines {}", lines.join(", ")),
    }
}
