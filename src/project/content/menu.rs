//! The pages that list other pages.

use std::collections::BTreeMap;

use super::page::DEFAULT_ORDER;
use super::{Markdown, Page};
use crate::common::address;
use crate::project::strings::Strings;

/// Where the list of all pages is published.
const INDEX_PATH: &str = "all-pages/";
const LONGEST_MENU: usize = 30;
/// How many pages may stay in a menu that was too long.
const SHORT_MENU: usize = 12;

/// Makes a folder's page that has no text list the pages in that folder, as Zola and Hugo do.
pub fn fill_empty_sections(pages: &mut [Page]) {
    let mut children: BTreeMap<String, Vec<(String, String)>> = BTreeMap::new();
    for page in pages.iter().filter(|page| page.nav_title.is_some()) {
        let folder = address::folder_of(page.path.trim_end_matches('/')).to_owned();
        children.entry(folder).or_default().push((page.title.clone(), page.path.clone()));
    }
    for page in pages.iter_mut().filter(|page| page.body.is_empty()) {
        if let Some(children) = children.get(&page.path) {
            page.body.add_list_of_pages(children.iter().map(|(title, path)| (title, path)));
        }
    }
}

/// If the menu is too long, keeps only its first few pages that have an `order`, and returns an
/// index page that lists the full menu. `pages` must be in menu order.
///
/// Every page includes the menu, so the site's size would otherwise grow with the square of the
/// number of pages.
pub fn shorten(pages: &mut [Page], strings: &Strings) -> Option<Page> {
    let listed = || pages.iter().filter_map(|page| Some((page.nav_title.as_ref()?, &page.path)));
    if listed().count() <= LONGEST_MENU {
        return None;
    }
    let mut body = Markdown::generated(INDEX_PATH);
    body.add_list_of_pages(listed());
    let others =
        pages.iter_mut().filter(|page| page.nav_title.is_some() && page.path != INDEX_PATH);
    for (position, page) in others.enumerate() {
        if position >= SHORT_MENU || page.order >= DEFAULT_ORDER {
            page.nav_title = None;
        }
    }
    let title = strings.say("site.all_pages", &[]);
    Some(Page {
        source_path: body.source_path().to_owned(),
        path: INDEX_PATH.to_owned(),
        nav_title: Some(title.clone()),
        title,
        description: None,
        order: DEFAULT_ORDER,
        is_idle: false,
        passed_over: Vec::new(),
        body,
    })
}
