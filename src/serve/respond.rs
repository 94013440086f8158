//! Answers requests as a static host would, and adds the live-reload script to each page.

use annotate_snippets::Renderer;
use hyper::{StatusCode, Uri};

use super::http::{self, Response};
use super::review;
use crate::common::address::{self, BaseUrl};
use crate::common::date::Date;
use crate::common::diagnostic::Diagnostic;
use crate::common::fingerprint::fingerprint;
use crate::render::{Escaped, NOT_FOUND_PAGE};
use crate::site::Site;

/// The preview's scripts are served as files, because the pages' security policy forbids inline
/// scripts.
const PREVIEW_FOLDER: &str = "/__sumsmith/";
const PREVIEW_FILES: [(&str, &str); 5] = [
    ("pretend.js", include_str!("pages/pretend.js")),
    ("reload.js", include_str!("pages/reload.js")),
    ("review.css", include_str!("pages/review.css")),
    ("review-days.css", include_str!("pages/review-days.css")),
    ("review.js", include_str!("pages/review.js")),
];
pub const REVIEW_PAGE: &str = "/__sumsmith/review/";
const BUILD_ID_PATH: &str = "/__sumsmith/build-id";
/// Replaces the site's service worker, whose cache would hide the publisher's edits.
const NO_OP_SERVICE_WORKER: &str = "self.skipWaiting();\n";

/// The outcome of the latest build.
#[derive(Default)]
pub struct LatestBuild {
    pub base_url: Option<BaseUrl>,
    /// The date that pages treat as today, in place of the browser's.
    pretended_today: Option<Date>,
    /// A hash of what is served. Pages reload when it changes, so a rebuild that changes nothing,
    /// such as one caused by a swap file, reloads no page.
    id: String,
    /// The last site that built successfully.
    site: Option<Site>,
    failure: Option<String>,
}

impl LatestBuild {
    pub fn new(pretended_today: Option<Date>) -> Self {
        Self { pretended_today, ..Self::default() }
    }

    pub fn set_site(&mut self, site: Site) {
        self.id = fingerprint(site.files.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes]));
        self.site = Some(site);
        self.failure = None;
    }

    pub fn set_failure(&mut self, failure: &Diagnostic) {
        let report = failure.render(&Renderer::plain());
        self.id = fingerprint([report.as_bytes()]);
        self.failure = Some(report);
    }

    pub fn base_path(&self) -> &str {
        self.base_url.as_ref().map_or("/", BaseUrl::path)
    }

    pub fn respond(&self, uri: &Uri) -> Response {
        let route = uri.path();
        let query = &uri.query().map(|query| format!("?{query}")).unwrap_or_default();
        let (decoded, base_path) = (address::decode(route), address::decode(self.base_path()));
        let is_requested =
            |(name, _): &&(&str, _)| route.strip_prefix(PREVIEW_FOLDER) == Some(name);
        if let Some(&(name, text)) = PREVIEW_FILES.iter().find(is_requested) {
            return http::file(StatusCode::OK, name, text);
        }
        match decoded.strip_prefix(&*base_path) {
            _ if route == BUILD_ID_PATH => {
                http::file(StatusCode::OK, "build-id.txt", self.id.as_str())
            }
            _ if route == REVIEW_PAGE => self.review(uri.query().unwrap_or_default()),
            _ if route.starts_with(PREVIEW_FOLDER) => http::redirect(REVIEW_PAGE),
            // Each language's folder has a service worker.
            Some(path) if path.rsplit('/').next() == Some("sw.js") => {
                http::file(StatusCode::OK, "sw.js", NO_OP_SERVICE_WORKER)
            }
            Some(path) if self.bytes_of(&format!("{path}/index.html")).is_some() => {
                http::redirect(&format!("{}{}/{query}", self.base_path(), address::encode(path)))
            }
            Some(path) => self.file(path, query),
            None if base_path.starts_with(&*decoded) => http::redirect(self.base_path()),
            None => self.not_found(),
        }
    }

    fn bytes_of(&self, file: &str) -> Option<&[u8]> {
        self.site.as_ref()?.files.get(file)
    }

    fn file(&self, path: &str, query: &str) -> Response {
        let file = address::file_of(path);
        match self.bytes_of(&file) {
            Some(html) if file.ends_with(".html") => {
                self.page(StatusCode::OK, &self.with_pretended_date(html, path, query))
            }
            Some(bytes) => http::file(StatusCode::OK, &file, bytes),
            None => self.not_found(),
        }
    }

    /// Adds the script that fakes today's date, under `--today` or on a day's page with `?preview`.
    /// The latter also clears the tab's saved games, so that a redealt board shows at once.
    fn with_pretended_date(&self, html: &[u8], path: &str, query: &str) -> Vec<u8> {
        let previewed_day =
            path.split('/').find_map(|name| name.parse().ok()).filter(|_| query == "?preview");
        let first_script = html.windows(7).position(|tag| tag == b"<script");
        let Some((today, at)) = previewed_day.or(self.pretended_today).zip(first_script) else {
            return html.to_vec();
        };
        let afresh = if previewed_day.is_some() { " data-afresh" } else { "" };
        let script = format!(
            "<script src=\"{PREVIEW_FOLDER}pretend.js\" data-today=\"{today}\"{afresh}></script>\n"
        );
        [&html[..at], script.as_bytes(), &html[at..]].concat()
    }

    fn review(&self, query: &str) -> Response {
        let page = self.site.as_ref().map(|site| review::render(site, query, self.base_path()));
        match page.transpose() {
            Ok(html) => self.page(StatusCode::OK, html.unwrap_or_default().as_bytes()),
            Err(failure) => self.failure_page(&failure.render(&Renderer::plain())),
        }
    }

    fn not_found(&self) -> Response {
        self.page(
            StatusCode::NOT_FOUND,
            &self.with_pretended_date(self.bytes_of(NOT_FOUND_PAGE).unwrap_or_default(), "", ""),
        )
    }

    fn page(&self, status: StatusCode, html: &[u8]) -> Response {
        match &self.failure {
            Some(report) => self.failure_page(report),
            None => {
                http::file(status, "page.html", [html, self.reload_script().as_bytes()].concat())
            }
        }
    }

    fn failure_page(&self, report: &str) -> Response {
        let page =
            include_str!("pages/failure.html").replace("{report}", &Escaped(report).to_string());
        http::file(StatusCode::INTERNAL_SERVER_ERROR, "failure.html", page + &self.reload_script())
    }

    fn reload_script(&self) -> String {
        format!("<script type=\"module\" src=\"{PREVIEW_FOLDER}reload.js?{}\"></script>\n", self.id)
    }
}
