//! Finds what a page asks for and its own security policy forbids.

use std::collections::BTreeSet;

use url::Url;

use super::{ParsedPage, RenderedSite};
use crate::common::address;
use crate::common::diagnostic::Diagnostic;
use crate::common::html::{Load, Tags};
use crate::common::notice::{Notice, Observer};
use crate::project::theme::manifest::MANIFEST;

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(
        "`{page}` loads `{link}` from another site, which its security policy blocks\nput a copy in static/, or add \"{origin}\" to `allow_origins` in sumsmith.toml"
    )]
    Foreign { page: String, link: String, origin: String },
    #[error(
        "`{0}` has a script written into the page, which its security policy blocks\nput the code in a file such as templates/assets/js/site-extras.js, and load it with {{{{ module_script(\"js/site-extras.js\") }}}}"
    )]
    InlineScript(String),
    #[error(
        "`{0}` has a style written into the page, which its security policy blocks\nput the rules in templates/assets/css/custom.css"
    )]
    InlineStyle(String),
}

/// The sources that a policy lists for one kind of load. With none, it forbids nothing.
struct Sources<'a>(Option<Vec<&'a str>>);

impl<'a> Sources<'a> {
    fn of(page: &'a Tags, directive: &str) -> Self {
        let listed = |name: &str| {
            let mut directives = page.policy()?.split(';').map(str::split_whitespace);
            directives.find_map(|mut words| (words.next()? == name).then(|| words.collect()))
        };
        Self(listed(directive).or_else(|| listed("default-src")))
    }

    fn any(&self, test: impl Fn(&str) -> bool) -> bool {
        self.0.as_ref().is_none_or(|sources| sources.iter().copied().any(test))
    }

    /// It errs towards yes: a source's scheme, port and path are not compared.
    fn allow(&self, url: &Url) -> bool {
        let host = url.host_str().unwrap_or_default();
        self.any(|source| {
            let named = source.split_once("://").map_or(source, |(_, rest)| rest);
            let named = named.split([':', '/']).next().unwrap_or(named);
            matches!(source, "http:" | "https:")
                || named == host
                || named.strip_prefix('*').is_some_and(|end| host.ends_with(end))
        })
    }

    /// Any hash but the built-in script's is taken to be that of the publisher's own code.
    fn allow_inline(&self) -> bool {
        let is_own_hash = |source: &str| {
            source.starts_with("'sha") && !source.contains(&MANIFEST.head_start_hash)
        };
        self.any(|source| {
            source == "'unsafe-inline'" || source.starts_with("'nonce-") || is_own_hash(source)
        })
    }
}

/// One report for each thing that is blocked, however many pages have it.
pub fn blocked_resources(site: &RenderedSite, pages: &[ParsedPage]) -> Vec<Diagnostic> {
    // An image in Markdown has a notice of its own.
    let mut reported: BTreeSet<&str> = site.texts().flat_map(|text| text.images()).collect();
    let mut reports = Vec::new();
    for (page, tags) in pages {
        for Load { directive, link, mark } in tags.loads() {
            let (sources, page) = (Sources::of(tags, directive), (*page).to_owned());
            let fault = match link {
                Some(link) => blocked(site, link, &sources).map(|url| Fault::Foreign {
                    page,
                    link: link.to_owned(),
                    origin: url.origin().ascii_serialization(),
                }),
                None if sources.allow_inline() => None,
                None if directive == "style-src" => Some(Fault::InlineStyle(page)),
                None => Some(Fault::InlineScript(page)),
            };
            reports.extend(
                fault
                    .filter(|_| reported.insert(mark))
                    .map(|fault| site.locate_in_templates(mark, fault)),
            );
        }
    }
    reports
}

/// The home page's policy stands for every page's.
pub fn report_blocked_images(site: &RenderedSite, observer: &dyn Observer) {
    let home = Tags::of(site.files.get("index.html").unwrap_or_default());
    let sources = Sources::of(&home, "img-src");
    for text in site.texts() {
        for image in text.images().filter(|image| blocked(site, image, &sources).is_some()) {
            let (path, address) = (text.source_path().to_owned(), image.to_owned());
            observer.notice(Notice::ForeignImage { path, address });
        }
    }
}

fn blocked(site: &RenderedSite, link: &str, sources: &Sources) -> Option<Url> {
    address::foreign(link, site.config.base_url.as_ref()).filter(|url| !sources.allow(url))
}
