//! Answers a browser as a static host would, with a script in each page that reloads it.

use annotate_snippets::Renderer;

use super::http::{OK, Response};
use crate::site::address::{self, BaseUrl};
use crate::site::diagnostic::Diagnostic;
use crate::site::files::Files;
use crate::site::fingerprint::fingerprint;
use crate::site::render::{Escaped, NOT_FOUND_PAGE};

/// The pages' security policy forbids inline script, so the reloader has an address of its own.
const RELOAD_SCRIPT: &str = "/__sumsmith/reload.js";
const BUILD_ID: &str = "/__sumsmith/edition";
/// Takes the place of the service worker, whose cache would hide the publisher's edits.
const IDLE_WORKER: &str = "self.skipWaiting();\n";

/// The outcome of the latest build.
#[derive(Default)]
pub struct Showing {
    pub base_url: Option<BaseUrl>,
    /// Changes only with what is shown, so that an editor's swap file reloads no page.
    id: String,
    files: Files,
    failure: Option<String>,
}

impl Showing {
    pub fn show(&mut self, files: Files) {
        self.id = fingerprint(files.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes]));
        self.files = files;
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
        match decoded.strip_prefix(&*base_path) {
            _ if route == RELOAD_SCRIPT => send(OK, route, include_str!("reload.js")),
            _ if route == BUILD_ID => send(OK, "edition.txt", self.id.as_str()),
            // Each language has its own.
            Some(path) if path.rsplit('/').next() == Some("sw.js") => {
                send(OK, "sw.js", IDLE_WORKER)
            }
            Some(path) if self.files.contains(&format!("{path}/index.html")) => {
                redirect(&format!("{}{}/{query}", self.base_path(), address::encode(path)))
            }
            Some(path) => self.file(&address::file_of(path)),
            None if base_path.starts_with(&*decoded) => redirect(self.base_path()),
            None => self.not_found(),
        }
    }

    fn file(&self, path: &str) -> Response {
        match self.files.get(path) {
            Some(html) if path.ends_with(".html") => self.page(OK, html),
            Some(bytes) => send(OK, path, bytes),
            None => self.not_found(),
        }
    }

    fn not_found(&self) -> Response {
        self.page("404 Not Found", self.files.get(NOT_FOUND_PAGE).unwrap_or_default())
    }

    fn page(&self, status: &'static str, html: &[u8]) -> Response {
        let reloader =
            format!("<script type=\"module\" src=\"{RELOAD_SCRIPT}?{}\"></script>\n", self.id);
        match &self.failure {
            Some(report) => {
                let page =
                    include_str!("failure.html").replace("{report}", &Escaped(report).to_string());
                send("500 Internal Server Error", "failure.html", page + &reloader)
            }
            None => send(status, "page.html", [html, reloader.as_bytes()].concat()),
        }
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
