use resvg::tiny_skia::Pixmap;

use super::{area_of, picture, red_png};
use crate::fixture::{Site, TODAY, assert_has, assert_lacks, day_file};

fn command(ruleset: &str, options: &str) -> String {
    format!("print 2027-03-06 --ruleset {ruleset} --card --today {TODAY} {options}")
}

/// The card of a site whose one level has `boards`.
#[track_caller]
fn card(ruleset: &str, boards: &str) -> Pixmap {
    let site = Site::new()
        .config(&format!("rulesets = ['{ruleset}']"))
        .file("content/days/2027-03-06.md", day_file(&format!("{ruleset} = {boards}")));
    assert_lacks(&site.run(&command(ruleset, "-o day.png")).succeeds().stderr, "leaves out");
    picture(&site, "day.png")
}

#[test]
fn a_card_shows_a_runs_first_board_and_all_of_a_set() {
    let run = card("forge-easy", "['1,2,3,4=10', '2,3,4,5=14']");
    assert_eq!((run.width(), run.height()), (1200, 630));
    assert!(run == card("forge-easy", "['1,2,3,4=10', '2,3,4,6=15']"));
    assert!(run != card("forge-easy", "['1,2,3,5=11', '2,3,4,5=14']"));
    let set = card("reach-ladder", "{ 4 = '3,1,4,15,9,25=414' }");
    assert!(set.height() > 630 && set != card("reach-ladder", "{ 4 = '3,1,4,15,9,25=400' }"));
}

#[test]
fn a_card_shows_no_number_that_is_under_a_clock() {
    let [one, other] = ["['1,2,3,4,5,6=120']", "['100,75,50,25,9,8=250']"];
    assert!(card("countdown-timed", one) == card("countdown-timed", other));
    assert!(card("countdown", one) != card("countdown", other));
}

#[test]
fn the_longest_numbers_stay_on_their_tiles() {
    let [short, long] = ["['1,2,3,4,5,6=120']", "['1000,1000,1000,1000,1000,1000=1000000']"];
    let paper = |boards| area_of(&card("countdown", boards), 0xFAF5EC);
    assert_eq!(paper(short), paper(long));
}

#[test]
fn a_publishers_template_is_given_the_day_in_the_chosen_language_and_no_solution() {
    let template = "{{ t(card.aim ~ card.address ~ (card | list | sort | join(' '))) }}";
    let site = Site::new()
        .config("languages = ['en', 'fr']\nbase_url = 'https://example.org/'")
        .file("templates/card.svg", template);
    let error = site.refusal(&command("reach-standard", "--language fr -o day.png"));
    assert_has(&error, "Obtenez la cible");
    assert_has(
        &error,
        "example.org/fraddress aim boards date has_more_boards number rules ruleset`",
    );
}

#[test]
fn a_card_is_a_png_and_replaces_no_source_but_an_earlier_card() {
    let site = Site::new().file("static/logo.png", red_png(9, 9));
    for (options, cause) in [
        ("-o day.svg", "a card is a PNG file"),
        ("-o -", "a card is a PNG file"),
        ("-o day.png --width 60mm", "cannot be used with"),
        ("-o static/logo.png", "one of the site's sources"),
        ("-o templates/assets/icons/icon-192.png", "built-in theme"),
    ] {
        assert_has(&site.refusal(&command("forge-easy", options)), cause);
    }
    for _ in 0..2 {
        site.run(&command("forge-easy", "-o static/today.PNG")).succeeds();
    }
}

/// Opening `/dev/ptmx` makes a new terminal.
#[cfg(target_os = "linux")]
#[test]
fn a_card_is_not_written_to_a_terminal() {
    assert_has(&Site::new().refusal(&command("forge-easy", "-o /dev/ptmx")), "is a terminal");
}
