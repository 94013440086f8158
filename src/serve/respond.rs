//! Answers a browser as a static host would, with a script in each page that reloads it.

use annotate_snippets::Renderer;

use super::http::{OK, Response};
use crate::common::address::{self, BaseUrl};
use crate::common::date::Date;
use crate::common::diagnostic::Diagnostic;
use crate::common::fingerprint::fingerprint;
use crate::render::{Escaped, NOT_FOUND_PAGE};
use crate::site::Site;

/// Where the preview's own files are. The pages' security policy forbids inline script.
const OWN_FOLDER: &str = "/__sumsmith/";
const OWN_FILES: [(&str, &str); 4] = [
    ("pretend.js", include_str!("pages/pretend.js")),
    ("reload.js", include_str!("pages/reload.js")),
    ("review.css", include_str!("pages/review.css")),
    ("review.js", include_str!("pages/review.js")),
];
pub const REVIEW_PAGE: &str = "/__sumsmith/review/";
const BUILD_ID: &str = "/__sumsmith/edition";
/// Takes the place of the service worker, whose cache would hide the publisher's edits.
const IDLE_WORKER: &str = "self.skipWaiting();\n";

/// The outcome of the latest build.
#[derive(Default)]
pub struct Showing {
    pub base_url: Option<BaseUrl>,
    /// The day that pages take for today, in place of the browser's.
    pretended: Option<Date>,
    /// Changes only with what is shown, so that an editor's swap file reloads no page.
    id: String,
    /// The last that built.
    site: Option<Site>,
    failure: Option<String>,
}

impl Showing {
    pub fn new(pretended: Option<Date>) -> Self {
        Self { pretended, ..Self::default() }
    }

    pub fn show(&mut self, site: Site) {
        self.id = fingerprint(site.files.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes]));
        self.site = Some(site);
        self.failure = None;
    }

    pub fn show_failure(&mut self, failure: &Diagnostic) {
        let report = failure.render(&Renderer::plain());
        self.id = fingerprint([report.as_bytes()]);
        self.failure = Some(report);
    }

    pub fn base_path(&self) -> &str {
        self.base_url.as_ref().map_or("/", BaseUrl::path)
    }

    pub fn respond(&self, url: &str) -> Response {
        let (route, query) = url.split_at(url.find('?').unwrap_or(url.len()));
        let (decoded, base_path) = (address::decode(route), address::decode(self.base_path()));
        let is_asked = |(name, _): &&(&str, _)| route.strip_prefix(OWN_FOLDER) == Some(name);
        if let Some(&(name, text)) = OWN_FILES.iter().find(is_asked) {
            return send(OK, name, text);
        }
        match decoded.strip_prefix(&*base_path) {
            _ if route == BUILD_ID => send(OK, "edition.txt", self.id.as_str()),
            _ if route == REVIEW_PAGE => self.review(query),
            _ if route.starts_with(OWN_FOLDER) => redirect(REVIEW_PAGE),
            // Each language has its own.
            Some(path) if path.rsplit('/').next() == Some("sw.js") => {
                send(OK, "sw.js", IDLE_WORKER)
            }
            Some(path) if self.bytes_of(&format!("{path}/index.html")).is_some() => {
                redirect(&format!("{}{}/{query}", self.base_path(), address::encode(path)))
            }
            Some(path) => self.file(path, query),
            None if base_path.starts_with(&*decoded) => redirect(self.base_path()),
            None => self.not_found(),
        }
    }

    fn bytes_of(&self, file: &str) -> Option<&[u8]> {
        self.site.as_ref()?.files.get(file)
    }

    fn file(&self, path: &str, query: &str) -> Response {
        let file = address::file_of(path);
        match self.bytes_of(&file) {
            Some(html) if file.ends_with(".html") => self.page(OK, &self.dated(html, path, query)),
            Some(bytes) => send(OK, &file, bytes),
            None => self.not_found(),
        }
    }

    /// `html` as on the day that is pretended, if any. With `?preview`, a day's page pretends its own,
    /// and starts afresh so that it shows a board that was just replaced.
    fn dated(&self, html: &[u8], path: &str, query: &str) -> Vec<u8> {
        let own_day =
            path.split('/').find_map(|name| name.parse().ok()).filter(|_| query == "?preview");
        let first_script = html.windows(7).position(|tag| tag == b"<script");
        let Some((today, at)) = own_day.or(self.pretended).zip(first_script) else {
            return html.to_vec();
        };
        let afresh = if own_day.is_some() { " data-afresh" } else { "" };
        let script = format!(
            "<script src=\"{OWN_FOLDER}pretend.js\" data-today=\"{today}\"{afresh}></script>\n"
        );
        [&html[..at], script.as_bytes(), &html[at..]].concat()
    }

    fn review(&self, query: &str) -> Response {
        let from = query.strip_prefix("?from=").and_then(|date| date.parse().ok());
        match self.site.as_ref().map(|site| site.review(from, self.base_path())).transpose() {
            Ok(html) => self.page(OK, html.unwrap_or_default().as_bytes()),
            Err(failure) => self.failure_page(&failure.render(&Renderer::plain())),
        }
    }

    fn not_found(&self) -> Response {
        self.page(
            "404 Not Found",
            &self.dated(self.bytes_of(NOT_FOUND_PAGE).unwrap_or_default(), "", ""),
        )
    }

    fn page(&self, status: &'static str, html: &[u8]) -> Response {
        match &self.failure {
            Some(report) => self.failure_page(report),
            None => send(status, "page.html", [html, self.reloader().as_bytes()].concat()),
        }
    }

    fn failure_page(&self, report: &str) -> Response {
        let page =
            include_str!("pages/failure.html").replace("{report}", &Escaped(report).to_string());
        send("500 Internal Server Error", "failure.html", page + &self.reloader())
    }

    fn reloader(&self) -> String {
        format!("<script type=\"module\" src=\"{OWN_FOLDER}reload.js?{}\"></script>\n", self.id)
    }
}

/// A response whose type is that of a file called `name`.
fn send(status: &'static str, name: &str, body: impl Into<Vec<u8>>) -> Response {
    let kind = mime_guess::from_path(name).first_or_octet_stream();
    let charset = if kind.type_() == mime_guess::mime::TEXT { "; charset=utf-8" } else { "" };
    Response {
        status,
        headers: vec![("Content-Type", format!("{kind}{charset}"))],
        body: body.into(),
    }
}

fn redirect(to: &str) -> Response {
    Response { status: "302 Found", headers: vec![("Location", to.to_owned())], body: Vec::new() }
}
