//! Web addresses: the site's own, and those of its files.
//!
//! A *path* is a file's or a page's place in the site, with no leading slash and no percent
//! signs: `""`, `"archive/"`, `"größe 1.svg"`.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.').remove(b'~');

/// Where a site is published. It always ends in a slash.
#[derive(Clone, Debug)]
pub struct BaseUrl {
    origin: String,
    path: String,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BaseUrlFault {
    #[error(
        "`{0}` does not start with https:// or http://\nwrite the whole address, as in https://example.org/sums/"
    )]
    Scheme(String),
    #[error("`{0}` has no valid host name")]
    Host(String),
    #[error("`{0}` is not the address of a folder\nleave out any `?`, `#`, `..` or backslash")]
    Path(String),
}

impl BaseUrl {
    /// The part after the host, encoded: `/` or `/sums/`.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// The full address of a path of the site.
    pub fn join(&self, path: &str) -> String {
        format!("{self}{}", encode(path))
    }
}

impl FromStr for BaseUrl {
    type Err = BaseUrlFault;

    fn from_str(text: &str) -> Result<Self, BaseUrlFault> {
        let text = text.trim();
        let (scheme, rest) = text.split_once("://").unwrap_or_default();
        let scheme = scheme.to_lowercase();
        if scheme != "https" && scheme != "http" {
            return Err(BaseUrlFault::Scheme(text.to_owned()));
        }
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        if host.is_empty() || !host.chars().all(|c| c.is_alphanumeric() || "-._:[]".contains(c)) {
            return Err(BaseUrlFault::Host(text.to_owned()));
        }
        if path.contains(['?', '#', '\\'])
            || path.split('/').any(|part| part == "." || part == "..")
        {
            return Err(BaseUrlFault::Path(text.to_owned()));
        }
        let folders = path.split('/').filter(|part| !part.is_empty());
        Ok(Self {
            origin: format!("{scheme}://{}", host.to_lowercase()),
            path: folders
                .fold("/".to_owned(), |path, part| format!("{path}{}/", encode(&decode(part)))),
        })
    }
}

impl fmt::Display for BaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.origin, self.path)
    }
}

/// Where a link leads.
#[derive(Debug, PartialEq)]
pub enum Target<'a> {
    /// To another site or program, or within its own page.
    Elsewhere,
    /// To a path of the site. `suffix` is the query and fragment, as written.
    Path {
        path: String,
        suffix: &'a str,
    },
    AboveTheRoot,
}

/// Follows a link on the page at the path `page`. A leading slash stands for the site's root.
pub fn follow<'a>(page: &str, link: &'a str) -> Target<'a> {
    let (route, suffix) = link.split_at(link.find(['?', '#']).unwrap_or(link.len()));
    if route.is_empty() || route.starts_with("//") || scheme(route).is_some() {
        return Target::Elsewhere;
    }
    let whole = match route.strip_prefix('/') {
        Some(from_root) => decode(from_root).into_owned(),
        None => format!("{}{}", folder_of(page), decode(route)),
    };
    let mut parts = Vec::new();
    for part in whole.split('/') {
        match part {
            "" | "." => {}
            ".." if parts.pop().is_none() => return Target::AboveTheRoot,
            ".." => {}
            name => parts.push(name),
        }
    }
    if matches!(whole.rsplit('/').next(), Some("" | "." | "..")) {
        parts.push("");
    }
    Target::Path { path: parts.join("/"), suffix }
}

/// Whether `link` names a host, and not that of the site at `base_url`.
pub fn is_foreign(link: &str, base_url: Option<&BaseUrl>) -> bool {
    let after_scheme = &link[scheme(link).map_or(0, |scheme| scheme.len() + 1)..];
    let host = after_scheme.strip_prefix("//").and_then(|rest| rest.split('/').next());
    let own_host = base_url.and_then(|base_url| base_url.origin.rsplit('/').next());
    host.is_some_and(|host| Some(host.to_lowercase().as_str()) != own_host)
}

/// What comes before the colon of `https://…` or `mailto:…`.
pub fn scheme(link: &str) -> Option<&str> {
    link.split_once(':')
        .map(|(scheme, _)| scheme)
        .filter(|scheme| !scheme.contains(['/', '?', '#']))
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
    fn a_base_url_is_tidied() {
        let tidy = |text: &str| text.parse::<BaseUrl>().unwrap().to_string();
        assert_eq!(tidy(" HTTPS://Example.org"), "https://example.org/");
        assert_eq!(tidy("http://localhost:8000/Sums//"), "http://localhost:8000/Sums/");
        assert_eq!(tidy("https://example.org/a b/c%20d"), "https://example.org/a%20b/c%20d/");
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
