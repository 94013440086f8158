use crate::fixture::{Site, day_file};

const DAY: &str = "content/days/2027-03-06.md";

/// The description of the page in `folder`, which its link preview must repeat.
#[track_caller]
fn description(site: &Site, folder: &str) -> String {
    let page = site.read(&format!("site/{folder}index.html"));
    let [plain, preview] = ["name=\"description", "property=\"og:description"].map(|name| {
        let (_, rest) = page.split_once(&format!("{name}\" content=\"")).unwrap();
        rest.split('"').next().unwrap().to_owned()
    });
    assert_eq!(plain, preview);
    plain
}

#[test]
fn a_days_page_describes_its_first_board_in_each_language_and_the_home_page_describes_the_site() {
    let site = Site::new()
        .config("description = 'Sums.'\nlanguages = ['en', 'de', 'es', 'fr']")
        .file(DAY, day_file("forge-easy = ['1,2,3,4=10']"))
        .built();
    let english = "Can you make 10 from 1, 2, 3, 4? The first board of Forge, Easy.";
    assert_eq!(description(&site, "2027-03-06/"), english);
    assert_ne!(description(&site, "2027-03-05/"), english);
    for language in ["de", "es", "fr"] {
        let text = description(&site, &format!("{language}/2027-03-06/"));
        assert!(text != english && text.contains(" 10 ") && text.contains("1, 2, 3, 4"), "{text}");
    }
    assert_eq!(description(&site, ""), "Sums.");
}

#[test]
fn a_board_under_a_clock_is_never_described() {
    let config = "description = 'Sums.'\nrulesets = ['countdown-timed', 'mine']
        [ruleset.mine]\nextends = 'countdown'\ntitle = '\"Q&A\"'";
    let described = |untimed: &str| {
        let boards = format!("countdown-timed = ['1,2,3,4,5,6=120']\nmine = ['{untimed}']");
        description(&Site::new().config(config).file(DAY, day_file(&boards)).built(), "2027-03-06/")
    };
    assert_eq!(
        described("2,3,4,5,6,7=210"),
        "Can you make 210 from 2, 3, 4, 5, 6, 7? Reach, &quot;Q&amp;A&quot;."
    );
    assert_eq!(described("1,2,3,4,5,6=120"), "Sums.");
}
