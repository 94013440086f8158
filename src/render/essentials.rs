//! What a page needs for the config to hold, even if its `base.html` is a copy from an earlier release.

use std::fmt::Write;

use super::escaped::Escaped;

/// It works the menu in a browser that has no popovers.
const MENU_SCRIPT: &str = "js/menu.js";
const BASE_STYLES: &str = "css/base.css";
/// The colours and fonts that the other style sheets name.
const MATERIALS: &str = "css/materials.css";
pub const CUSTOM_STYLES: &str = "css/custom.css";

pub struct Essentials<'a> {
    /// The way from the page to the assets folder.
    pub assets: &'a str,
    /// For `js/site.js`, as `data-` attributes. Those that are empty are left out.
    pub facts: &'a [(&'a str, &'a str)],
    pub has_custom_styles: bool,
}

impl Essentials<'_> {
    pub fn add_to(&self, mut page: String) -> String {
        let (Some(root), Some(end)) = (page.find(" data-root="), page.find("</head>")) else {
            return page;
        };
        let (assets, head) = (Escaped(self.assets), &page[..end]);
        let sheet = |name| format!("<link rel=\"stylesheet\" href=\"{assets}{name}\"");
        let mut last = String::new();
        if !page.contains(MENU_SCRIPT) && page.contains(" popovertarget=") {
            last += &format!("<script src=\"{assets}{MENU_SCRIPT}\" async></script>\n");
        }
        if self.has_custom_styles {
            last += &format!("{} data-custom>\n", sheet(CUSTOM_STYLES));
        }
        let base = head.find(BASE_STYLES).filter(|_| !head.contains(MATERIALS));
        let before_base = base.and_then(|at| head[..at].rfind('<'));
        let mut facts = String::new();
        for (name, value) in self.facts.iter().filter(|(_, value)| !value.is_empty()) {
            write!(facts, " data-{name}=\"{}\"", Escaped(value)).ok();
        }
        let mut additions = vec![(root, facts), (end, last)];
        additions.extend(before_base.map(|at| (at, format!("{}>\n", sheet(MATERIALS)))));
        additions.sort();
        for (at, text) in additions.into_iter().rev() {
            page.insert_str(at, &text);
        }
        page
    }
}
