//! The pages that do not belong to a day: the home page, the tools and the publisher's Markdown.

use std::collections::BTreeSet;

use minijinja::context;
use minijinja::value::Value;

use super::days::Day;
use super::{NOT_FOUND_PAGE, Renderer};
use crate::common::address;
use crate::common::diagnostic::Result;
use crate::common::files::Files;
use crate::common::html::Tags;
use crate::project::content::{Content, Page};

impl Renderer<'_> {
    /// Adds those pages to `files`, and returns the addresses of those that belong in a sitemap.
    pub(super) fn add_pages(
        &self,
        files: &mut Files,
        today: &Day,
        content: &Content,
        dates: &Value,
    ) -> Result<Vec<String>> {
        let mut indexed = Vec::new();
        let mut add = |path: &str, html: String, template: &str, origin: &str| {
            let tags = Tags::of(html.as_bytes());
            self.check_page(template, &tags)?;
            if path != NOT_FOUND_PAGE && !tags.is_noindex() {
                indexed.push(address::encode(path).into_owned());
            }
            if html.is_empty() { Ok(()) } else { files.add(address::file_of(path), html, origin) }
        };
        add("", self.play_page(today, "")?, "play.html", "play.html")?;
        add(
            NOT_FOUND_PAGE,
            self.render(NOT_FOUND_PAGE, NOT_FOUND_PAGE, context! {})?,
            NOT_FOUND_PAGE,
            NOT_FOUND_PAGE,
        )?;
        for (template, path) in self.theme.standalone_pages() {
            add(
                &path,
                self.render(template, &path, dates.clone())?,
                template,
                &self.theme.templates[template].path,
            )?;
        }
        for page in &content.pages {
            add(&page.path, self.content_page(page)?, "page.html", &page.source_path)?;
        }
        Ok(indexed)
    }

    fn content_page(&self, page: &Page) -> Result<String> {
        let html = Value::from_safe_string(page.body.to_html(&self.top(&page.path)));
        let view = context! { title => page.title.as_str(), description => page.description.as_deref(), is_idle => page.is_idle, language => page.body.foreign_language(), html };
        let html = self.render("page.html", &page.path, context! { page => view })?;
        self.templates.require("page.html", html)
    }

    /// The ids that the theme itself gives out on a Markdown page.
    pub(super) fn ids_around_content(&self) -> Result<BTreeSet<String>> {
        let blank = context! { title => "", description => (), is_idle => false, language => (), html => "" };
        let html = self.render("page.html", "page/", context! { page => blank })?;
        Ok(Tags::of(html.as_bytes()).ids().map(str::to_owned).collect())
    }
}
