//! Formats dates, using the month names, weekday names and patterns in the string catalogue.

use super::Strings;
use crate::common::date::Date;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const WEEKDAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

impl Strings {
    /// `date` in the style `long`, `short` or `month`. Returns `None` for any other style.
    pub fn date(&self, date: Date, style: &str) -> Option<String> {
        let length = match style {
            "long" | "month" => "",
            "short" => "short_",
            _ => return None,
        };
        let name =
            |list: &str, key: &str| self.say(&format!("commands.date.{length}{list}.{key}"), &[]);
        let day = match date.day() {
            1 => self.say("commands.date.first_day", &[]),
            day => day.to_string(),
        };
        Some(self.say(
            &format!("commands.date.{style}"),
            &[
                ("weekday", name("weekdays", WEEKDAYS[date.weekday() as usize - 1])),
                ("day", day),
                ("month", name("months", MONTHS[date.month() as usize - 1])),
                ("year", date.year().to_string()),
            ],
        ))
    }
}
