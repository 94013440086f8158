//! `today` and `tomorrow` on the command line, and the day on which a new site starts.

use jiff::Timestamp;

use crate::fixture::{Run, Site, assert_has};

/// At any moment, the date in at least one of these differs from the date in UTC.
const FAR_ZONES: [&str; 2] = ["Pacific/Kiritimati", "Pacific/Pago_Pago"];

fn today_in(zone: &str) -> jiff::civil::Date {
    Timestamp::now().in_tz(zone).unwrap().date()
}

#[test]
fn the_pretended_day_may_be_tomorrow_in_the_sites_time_zone() {
    for zone in FAR_ZONES {
        let start = today_in(zone);
        let site = Site::new().config(&format!("timezone = '{zone}'\nstart = {start}"));
        let tomorrow = start.tomorrow().unwrap();
        let boards = site.run("boards --from today --to today --today tomorrow").succeeds();
        assert!(boards.stdout.lines().all(|line| line.starts_with(&tomorrow.to_string())));
        assert_has(&site.run("check --today today").succeeds().stdout, "Checked 5 days");
        assert_has(&site.run("build --today Tomorrow").succeeds().stdout, "Built 6 days");
        site.run("restore --today tomorrow").succeeds();
    }
}

#[test]
fn a_new_site_starts_on_the_date_of_the_publishers_computer() {
    for zone in FAR_ZONES {
        let (site, today) = (Site::empty(), today_in(zone));
        Run::of(site.command("init now").env("TZ", zone)).succeeds();
        assert_has(&site.read("now/sumsmith.toml"), &format!("\nstart = {today}\n"));
        Run::of(site.command("init later --today tomorrow").env("TZ", zone)).succeeds();
        let tomorrow = today.tomorrow().unwrap();
        assert_has(&site.read("later/sumsmith.toml"), &format!("\nstart = {tomorrow}\n"));
    }
}
