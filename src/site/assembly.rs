//! Reads, deals and renders a whole site, in memory.

use super::address::BaseUrl;
use super::config::Config;
use super::content::Content;
use super::date::Date;
use super::diagnostic::Result;
use super::files::Files;
use super::input::{Folder, Root};
use super::notice::{Notice, Observer};
use super::render::Renderer;
use super::schedule::Schedule;
use super::strings::Strings;
use super::theme::Theme;

/// Which site to assemble, and what the command line changes about it.
pub struct Request {
    pub root: Root,
    /// In place of the date in UTC.
    pub today: Option<Date>,
    /// In place of the config's.
    pub base_url: Option<BaseUrl>,
    /// An earlier assembly's boards, which need not be dealt again where their settings still hold.
    pub spare: Option<Schedule>,
}

pub struct Site {
    pub strings: Strings,
    pub schedule: Schedule,
    pub content: Content,
    pub(super) config: Config,
    pub(super) files: Files,
}

impl Site {
    pub fn assemble(request: &Request, observer: &dyn Observer) -> Result<Self> {
        let root = &request.root;
        let mut config = Config::load_for_site(root)?;
        config.base_url = request.base_url.clone().or(config.base_url);
        let strings = Strings::load(root, &config, observer)?;
        let content = Content::load(root, &strings, observer)?;
        content.report_foreign_images(config.base_url.as_ref(), observer);
        let theme = Theme::load(root, &strings, config.accent, observer)?;
        let statics = root.read_folder(Folder::Static)?;
        let renderer = Renderer::new(&config, &strings, &theme, &statics)?;
        let today = request.today.unwrap_or_else(Date::today);
        let schedule =
            Schedule::plan(root, &config, &content, today, request.spare.as_ref(), observer)?;
        let files = renderer.render_site(&content, &schedule, statics)?;
        if !config.found {
            observer.notice(Notice::NoConfig);
        }
        if config.base_url.is_none() {
            observer.notice(Notice::NoBaseUrl);
        }
        Ok(Self { strings, schedule, config, content, files })
    }
}
