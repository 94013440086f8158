//! Loads as much of a site as a command needs when it renders no pages.

use super::arguments::Today;
use crate::check::lints;
use crate::common::diagnostic::Result;
use crate::common::notice::{Notice, Observer};
use crate::input::Root;
use crate::project::config::Config;
use crate::project::content::Content;
use crate::project::strings::Strings;
use crate::schedule::Schedule;

pub struct ScheduledSite {
    pub config: Config,
    pub strings: Strings,
    pub content: Content,
    pub schedule: Schedule,
}

impl ScheduledSite {
    pub fn load(root: &Root, today: &Today, observer: &dyn Observer) -> Result<Self> {
        let (config, strings) = load_site_settings(root, observer)?;
        let content = Content::load(root, &config, &strings)?;
        lints::report_rulesets(&config, &strings, observer);
        let schedule =
            Schedule::resolve(root, &config, &content, today.clock(&config), None, None, observer)?;
        Ok(Self { config, strings, content, schedule })
    }
}

/// The config and strings for a command that acts on a site. Notes when the folder has no config.
pub fn load_site_settings(root: &Root, observer: &dyn Observer) -> Result<(Config, Strings)> {
    let config = Config::load_for_site(root)?;
    let strings = Strings::load(root, &config, observer)?;
    if !config.found {
        observer.notice(Notice::NoConfig);
    }
    Ok((config, strings))
}

/// The config and strings for a command that needs only rulesets, and so works in any folder.
pub fn load_settings(root: &Root, observer: &dyn Observer) -> Result<(Config, Strings)> {
    let config = Config::load(root)?;
    let strings = Strings::load(root, &config, observer)?;
    Ok((config, strings))
}
