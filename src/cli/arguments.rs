//! Arguments that several commands take.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use clap::Args;

use crate::common::address::BaseUrl;
use crate::common::date::{Date, DateError};
use crate::common::diagnostic::Result;
use crate::input::{self, Root};
use crate::project::config::Config;
use crate::puzzle::{Board, BoardError, Tiles};
use crate::schedule::{self, Clock};
use crate::site::BuildOptions;

/// The numbers in one argument. The alias stops clap from treating each as a separate value.
type Numbers = Vec<u32>;

#[derive(Args)]
pub struct Today {
    /// Act as if it were this day, such as 2027-03-14 or `tomorrow` [default: the date in the site's `timezone`, or in UTC]
    #[arg(long, value_name = "DATE")]
    today: Option<Day>,
}

/// A day as it is typed: a date, `today` or `tomorrow`.
#[derive(Clone, Copy)]
pub enum Day {
    Date(Date),
    AfterToday { days: u32 },
}

#[derive(Args)]
pub struct Output {
    /// The folder that the site is built into [default: site/ in the site's folder]
    #[arg(long, short, value_name = "DIR")]
    output: Option<PathBuf>,
}

/// Where and when a site is to be published.
#[derive(Args)]
pub struct PublishArgs {
    /// Where the site will be published, in place of the config's `base_url`
    #[arg(long, value_name = "URL")]
    base_url: Option<BaseUrl>,
    /// Like `--base-url`, but the config's `base_url` wins. For deploy scripts
    #[arg(long, value_name = "URL", conflicts_with = "base_url")]
    default_base_url: Option<BaseUrl>,
    #[command(flatten)]
    today: Today,
}

#[derive(Args)]
pub struct TileArgs {
    /// 2 to 6 numbers from 1 to 1000, separated by spaces or commas
    #[arg(value_name = "TILE", required = true, allow_negative_numbers = true, value_parser = numbers)]
    tiles: Vec<Numbers>,
    /// The ruleset whose arithmetic applies: a built-in one, or one of the site's
    #[arg(long, value_name = "NAME", default_value = "countdown")]
    pub ruleset: String,
}

impl Today {
    /// The date that the argument gives, if any, when the date is really `real_today`.
    pub fn given(&self, real_today: Date) -> Option<Date> {
        self.today.map(|day| day.counted_from(real_today))
    }

    /// The date that the argument gives, if any, for the site with this config.
    pub fn pretended(&self, config: &Config) -> Option<Date> {
        self.given(Clock::read(config, None).today)
    }

    pub fn clock(&self, config: &Config) -> Clock {
        Clock::read(config, self.pretended(config))
    }

    pub fn build_options(&self, root: Root) -> Result<BuildOptions> {
        let real_clock = Self { today: None };
        Ok(BuildOptions {
            today: self.today.map(|day| day.date(&root, &real_clock)).transpose()?,
            root,
            is_preview: false,
            base_url: None,
            default_base_url: None,
            cached_schedule: None,
        })
    }
}

impl Day {
    /// The date that this is for the site at `root`, in the site's time zone.
    pub fn date(self, root: &Root, today: &Today) -> Result<Date> {
        // A plain date needs no config, so that `serve` can start while the config has an error.
        if let Self::Date(date) = self {
            return Ok(date);
        }
        Ok(self.counted_from(today.clock(&Config::load_for_site(root)?).today))
    }

    fn counted_from(self, today: Date) -> Date {
        match self {
            Self::Date(date) => date,
            Self::AfterToday { days } => today.plus_days(days),
        }
    }
}

impl FromStr for Day {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        match text.trim().to_lowercase().as_str() {
            "today" => Ok(Self::AfterToday { days: 0 }),
            "tomorrow" => Ok(Self::AfterToday { days: 1 }),
            _ => text.parse().map(Self::Date),
        }
    }
}

impl Output {
    pub fn folder(self, root: &Root) -> Result<PathBuf> {
        self.output.map_or_else(|| root.entry(schedule::DEFAULT_OUTPUT), Ok)
    }
}

impl PublishArgs {
    pub fn build_options(self, root: Root) -> Result<BuildOptions> {
        let Self { base_url, default_base_url, today } = self;
        Ok(BuildOptions { base_url, default_base_url, ..today.build_options(root)? })
    }
}

impl TileArgs {
    pub fn tiles(&self) -> Result<Tiles> {
        Ok(Tiles::new(&self.tiles.concat())?)
    }
}

fn numbers(text: &str) -> Result<Numbers, &'static str> {
    // No tile is 0, so `,000` must be a thousands separator and not the start of another tile.
    text.replace(",000", "000").replace(',', " ").split_whitespace().map(whole_number).collect()
}

/// Parses a board such as `3,11,5,2=56`, whose tiles may be separated by commas or spaces.
pub fn board(text: &str) -> Result<Board, BoardError> {
    let read =
        |(tiles, target): (&str, &str)| numbers(tiles).ok().zip(whole_number(target.trim()).ok());
    let parts = text.split_once('=').and_then(read);
    parts.map_or_else(|| text.parse(), |(tiles, target)| Board::new(&tiles, target))
}

pub fn whole_number(text: &str) -> Result<u32, &'static str> {
    input::parse_number(text).map_err(|error| match error.kind() {
        std::num::IntErrorKind::PosOverflow => "it is too large",
        _ if text.contains('=') => "give the target with --target",
        _ => "it must be a whole number above zero, in digits alone",
    })
}

pub fn range(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    input::parse_range(text).ok_or("it must be a lowest and a highest number, as in 1-20")
}
