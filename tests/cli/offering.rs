//! A site holds and links to only what it offers.

use crate::fixture::{Site, assert_lacks};

const TOOLS: [&str; 5] = ["practice", "solver", "worksheet", "projector", "embed"];

#[test]
fn the_list_above_has_every_tool() {
    let site = Site::new().file("templates/root/tools.txt", "{{ tools | join(' ') }}").built();
    assert_eq!(site.read("site/tools.txt").trim(), TOOLS.join(" "));
}

#[test]
fn a_tool_that_is_left_out_leaves_no_page_link_or_cached_file() {
    let all_but = |tool| TOOLS.into_iter().filter(|other| *other != tool).collect::<Vec<_>>();
    for kept in TOOLS.map(all_but).into_iter().chain([vec![]]) {
        let site = Site::new().built().config(&format!("tools = {kept:?}\nlanguages = ['en', 'fr', 'de', 'es']\nbase_url = 'https://example.org/'"));
        assert_lacks(&site.build().succeeds().stderr, "warning");
        let mut gone: Vec<_> = TOOLS.into_iter().filter(|tool| !kept.contains(tool)).collect();
        gone.extend(kept.is_empty().then_some("classroom"));
        gone.extend((!kept.contains(&"worksheet")).then_some("homework"));
        let files = site.tree("site");
        for tool in gone {
            assert!(!site.has(&format!("site/{tool}")) && !site.has(&format!("site/fr/{tool}")));
            for (path, bytes) in files.iter().filter(|(path, _)| !path.contains("assets/")) {
                let text = String::from_utf8_lossy(bytes);
                for trace in [
                    format!("{tool}/\""),
                    format!("{tool}/<"),
                    format!("{tool}/page.js"),
                    format!("/{tool}.css"),
                ] {
                    assert!(!text.contains(&trace), "{path} has {trace}");
                }
            }
        }
    }
}
