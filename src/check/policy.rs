//! Finds resources that a page's own Content Security Policy would block.

use std::collections::BTreeSet;

use url::Url;

use super::rendered_site::{ParsedPage, RenderedSite};
use crate::common::address;
use crate::common::diagnostic::Diagnostic;
use crate::common::html::{Resource, Tags};
use crate::common::notice::{Notice, Observer};
use crate::project::theme::manifest::MANIFEST;

#[derive(Debug, thiserror::Error)]
enum PolicyError {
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

/// The sources that a policy lists for one directive. `None` means that everything is allowed.
struct AllowedSources<'a>(Option<Vec<&'a str>>);

impl<'a> AllowedSources<'a> {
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

    /// May wrongly return true, because a source's scheme, port and path are not compared.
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

    /// A hash other than the built-in script's is assumed to match the publisher's inline code.
    fn allow_inline(&self) -> bool {
        let is_publishers_hash = |source: &str| {
            source.starts_with("'sha") && !source.contains(&MANIFEST.head_start_hash)
        };
        self.any(|source| {
            source == "'unsafe-inline'"
                || source.starts_with("'nonce-")
                || is_publishers_hash(source)
        })
    }
}

/// One report for each thing that is blocked, however many pages have it.
pub fn blocked_resources(site: &RenderedSite, pages: &[ParsedPage]) -> Vec<Diagnostic> {
    // Images in Markdown are reported by `report_blocked_images` instead.
    let mut reported: BTreeSet<&str> = site.texts().flat_map(|text| text.images()).collect();
    let mut reports = Vec::new();
    for (page, tags) in pages {
        for Resource { directive, link, search_text } in tags.resources() {
            let (sources, page) = (AllowedSources::of(tags, directive), (*page).to_owned());
            let error = match link {
                Some(link) => blocked_url(site, link, &sources).map(|url| PolicyError::Foreign {
                    page,
                    link: link.to_owned(),
                    origin: url.origin().ascii_serialization(),
                }),
                None if sources.allow_inline() => None,
                None if directive == "style-src" => Some(PolicyError::InlineStyle(page)),
                None => Some(PolicyError::InlineScript(page)),
            };
            reports.extend(
                error
                    .filter(|_| reported.insert(search_text))
                    .map(|error| site.locate_in_templates(search_text, error)),
            );
        }
    }
    reports
}

/// Warns of images in Markdown that the policy blocks. Every page is assumed to have the same
/// policy as the home page.
pub fn report_blocked_images(site: &RenderedSite, observer: &dyn Observer) {
    let home = Tags::of(site.files.get("index.html").unwrap_or_default());
    let sources = AllowedSources::of(&home, "img-src");
    for text in site.texts() {
        for image in text.images().filter(|image| blocked_url(site, image, &sources).is_some()) {
            let (path, address) = (text.source_path().to_owned(), image.to_owned());
            observer.notice(Notice::ForeignImage { path, address });
        }
    }
}

fn blocked_url(site: &RenderedSite, link: &str, sources: &AllowedSources) -> Option<Url> {
    address::foreign(link, site.config.base_url.as_ref()).filter(|url| !sources.allow(url))
}
