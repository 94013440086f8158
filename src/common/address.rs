//! Web addresses: the site's own, and those of its files.
//!
//! A *path* locates a file or a page within the site. It has no leading slash and is not
//! percent-encoded: `""`, `"archive/"`, `"größe 1.svg"`.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::Serialize;
use url::{ParseError, Url};

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.').remove(b'~');

/// The URL at which a site is published, always ending in a slash.
#[derive(Clone, Debug, PartialEq)]
pub struct BaseUrl(Url);

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BaseUrlError {
    #[error(
        "`{0}` does not start with https:// or http://\nwrite the whole address, as in https://example.org/sums/"
    )]
    Scheme(String),
    #[error("`{0}` is not a valid address: {1}")]
    Invalid(String, ParseError),
    #[error("`{0}` holds a user name or password, which every page would publish\nleave it out")]
    Credentials(String),
    #[error("`{0}` is not the address of a folder\nleave out any `?` or `#`")]
    Path(String),
}

impl BaseUrl {
    /// The part after the host, encoded: `/` or `/sums/`.
    pub fn path(&self) -> &str {
        self.0.path()
    }

    /// The full address of a path of the site.
    pub fn join(&self, path: &str) -> String {
        format!("{self}{}", encode(path))
    }
}

impl FromStr for BaseUrl {
    type Err = BaseUrlError;

    fn from_str(text: &str) -> Result<Self, BaseUrlError> {
        let text = text.trim();
        let mut url = match Url::parse(text) {
            Ok(url) if matches!(url.scheme(), "https" | "http") => url,
            Ok(_) | Err(ParseError::RelativeUrlWithoutBase) => {
                return Err(BaseUrlError::Scheme(text.to_owned()));
            }
            Err(cause) => return Err(BaseUrlError::Invalid(text.to_owned(), cause)),
        };
        if !url.username().is_empty() || url.password().is_some() {
            return Err(BaseUrlError::Credentials(text.to_owned()));
        }
        if url.query().or(url.fragment()).is_some() {
            return Err(BaseUrlError::Path(text.to_owned()));
        }
        // Encoding makes the path safe in `_headers`, where `*` and `:` are special.
        url.set_path(&encode(&decode(&single_slashes(&format!("{}/", url.path())))));
        Ok(Self(url))
    }
}

impl fmt::Display for BaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Another site that pages may load from, as a security policy lists it.
#[derive(Clone, Serialize)]
pub struct Origin(String);

#[derive(Debug, thiserror::Error)]
#[error(
    "`{0}` is not an origin\nwrite the scheme and the host alone, as in \"https://stats.example.org\""
)]
pub struct NotAnOrigin(String);

impl FromStr for Origin {
    type Err = NotAnOrigin;

    fn from_str(text: &str) -> Result<Self, NotAnOrigin> {
        // A URL's host may contain `;` or a quote, which would break out of the security policy.
        let is_simple_host = |host: &str| {
            let name = host.strip_prefix("*.").unwrap_or(host);
            name.chars().all(|c| c.is_ascii_alphanumeric() || c == '.' || c == '-')
        };
        let url = Url::parse(text).ok().filter(|url| url.host_str().is_some_and(is_simple_host));
        let origin = url.and_then(|url| {
            let origin = url.origin().ascii_serialization();
            (url.as_str().strip_suffix('/') == Some(&origin)).then_some(origin)
        });
        origin.map(Self).ok_or_else(|| NotAnOrigin(text.to_owned()))
    }
}

/// Where a link leads.
#[derive(Debug, PartialEq)]
pub enum Target<'a> {
    /// Another site, another scheme such as `mailto:`, or a fragment of the same page.
    Elsewhere,
    /// A path of the site. `suffix` is the query and fragment, as written.
    Path {
        path: String,
        suffix: &'a str,
    },
    AboveTheRoot,
}

/// Follows a link on the page at the path `page`. A leading slash stands for the site's root.
pub fn follow<'a>(page: &str, link: &'a str) -> Target<'a> {
    let (route, suffix) = split_suffix(link);
    let root = placeholder_root();
    let target = match route.strip_prefix('/') {
        Some(from_root) if !from_root.starts_with('/') => root.join(&format!("./{from_root}")),
        _ => root.join(&encode(page)).and_then(|page| page.join(route)),
    };
    let is_internal = |target: &Url| !route.is_empty() && target.host() == root.host();
    let Some(target) = target.ok().filter(is_internal) else { return Target::Elsewhere };
    match single_slashes(target.path()).strip_prefix(root.path()) {
        Some(path) => Target::Path { path: decode(path).into_owned(), suffix },
        None => Target::AboveTheRoot,
    }
}

/// Splits a link at the start of its query or fragment.
pub fn split_suffix(link: &str) -> (&str, &str) {
    link.split_at(link.find(['?', '#']).unwrap_or(link.len()))
}

/// Ignores a trailing slash, because servers redirect `/about` to `/about/`.
pub fn is_same_page(a: &str, b: &str) -> bool {
    a.trim_end_matches('/') == b.trim_end_matches('/')
}

/// The full address of `link`, if it names a host other than that of the site at `base_url`.
pub fn foreign(link: &str, base_url: Option<&BaseUrl>) -> Option<Url> {
    let site_url = base_url.map_or_else(placeholder_root, |base_url| base_url.0.clone());
    site_url.join(link).ok().filter(|url| url.has_host() && url.authority() != site_url.authority())
}

/// Whether `link` has a scheme such as `javascript:`. Only the scheme is parsed, because the rest
/// need not be a valid URL.
pub fn is_script(link: &str) -> bool {
    let url = link.split_once(':').and_then(|(scheme, _)| Url::parse(&format!("{scheme}:")).ok());
    url.is_some_and(|url| url.scheme().ends_with("script"))
}

/// A made-up base URL for resolving relative links. It has a folder in its path, so that a link
/// that climbs above the site's root can be detected.
fn placeholder_root() -> Url {
    Url::parse("https://site.invalid/%00/").expect("the address is valid")
}

fn single_slashes(path: &str) -> String {
    let mut characters: Vec<char> = path.chars().collect();
    characters.dedup_by(|a, b| (*a, *b) == ('/', '/'));
    characters.into_iter().collect()
}

/// The relative link from the page at `path` to the site's root.
pub fn root_from(path: &str) -> String {
    match path.matches('/').count() {
        0 => "./".to_owned(),
        depth => "../".repeat(depth),
    }
}

/// The file that a server sends for `path`.
pub fn file_of(path: &str) -> String {
    let index = if path == folder_of(path) { "index.html" } else { "" };
    format!("{path}{index}")
}

/// `path` up to and including its last slash.
pub fn folder_of(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

pub fn encode(path: &str) -> Cow<'_, str> {
    utf8_percent_encode(path, ESCAPED).into()
}

pub fn decode(link: &str) -> Cow<'_, str> {
    percent_decode_str(link).decode_utf8_lossy()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_base_url_is_normalised() {
        let tidy = |text: &str| text.parse::<BaseUrl>().unwrap().to_string();
        assert_eq!(tidy(" HTTPS://Example.org"), "https://example.org/");
        assert_eq!(tidy("http://localhost:8000/Sums//"), "http://localhost:8000/Sums/");
        assert_eq!(tidy("https://example.org/a b/c%20d"), "https://example.org/a%20b/c%20d/");
    }

    #[test]
    fn a_base_url_that_no_browser_could_open_is_refused() {
        for text in ["https://:::", "https://example.org:99999/", "https://a b/", "https://"] {
            assert!(matches!(text.parse::<BaseUrl>(), Err(BaseUrlError::Invalid(..))), "{text}");
        }
    }

    #[test]
    fn a_script_link_is_recognised_however_it_is_spelt() {
        for link in ["javascript:go()", " JavaScript://a b/%0Ago()", "java\tscript:go()"] {
            assert!(is_script(link), "{link}");
        }
        assert!(!is_script("notes/javascript:1") && !is_script("https://example.org/script:"));
    }

    #[test]
    fn a_link_is_followed_as_a_browser_would() {
        let to = |path: &str, suffix| Target::Path { path: path.to_owned(), suffix };
        assert_eq!(follow("a/b/", "../c/#top"), to("a/c/", "#top"));
        assert_eq!(follow("a/b/", "/gr%C3%B6%C3%9Fe.svg?v=1"), to("größe.svg", "?v=1"));
        assert_eq!(follow("a/", ".."), to("", ""));
        assert_eq!(follow("404.html", "./"), to("", ""));
        assert_eq!(follow("a/", "../.."), Target::AboveTheRoot);
        for link in ["#top", "mailto:a@example.org", "//example.org/", "https://example.org"] {
            assert_eq!(follow("a/", link), Target::Elsewhere);
        }
    }
}
