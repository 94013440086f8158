//! Gives the menu's script to a theme whose `base.html` was copied before there was one.

use super::escaped::Escaped;

/// It works the menu in a browser that has no popovers.
const SCRIPT: &str = "js/menu.js";

/// `assets` is the way from the page to the assets folder.
pub fn with_script(mut page: String, assets: &str) -> String {
    if !page.contains(SCRIPT)
        && page.contains(" popovertarget=")
        && let Some(end) = page.find("</head>")
    {
        let tag = format!("<script src=\"{}{SCRIPT}\" async></script>\n", Escaped(assets));
        page.insert_str(end, &tag);
    }
    page
}
