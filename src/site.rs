//! Reads, deals and renders a whole site, in memory.

use std::sync::Arc;

use rayon::prelude::*;

use crate::check::lints;
use crate::common::address::BaseUrl;
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::files::Files;
use crate::common::notice::{Notice, Observer, Sifted};
use crate::input::Root;
use crate::project::config::Config;
use crate::project::content;
use crate::project::edition::Edition;
use crate::project::strings::Strings;
use crate::render::{self, Languages, Renderer};
use crate::schedule::{Clock, Publishing, Schedule};

/// Which site to assemble, and what the command line changes about it.
pub struct Request {
    pub root: Root,
    /// In place of the clock.
    pub today: Option<Date>,
    /// Whether it is only to be looked at.
    pub is_preview: bool,
    /// In place of the config's.
    pub base_url: Option<BaseUrl>,
    /// For a config that has no `base_url`.
    pub default_base_url: Option<BaseUrl>,
    /// An earlier assembly's boards, which need not be dealt again where their settings still hold.
    pub spare: Option<Schedule>,
}

pub struct Site {
    /// One for each language, from the one at the root.
    pub editions: Vec<Edition>,
    pub schedule: Schedule,
    pub(crate) config: Config,
    pub(crate) files: Files,
}

impl Request {
    fn choose_base_url(
        &self,
        configured: Option<BaseUrl>,
        observer: &dyn Observer,
    ) -> Option<BaseUrl> {
        if let (Some(given), Some(configured)) = (&self.base_url, &configured)
            && given != configured
        {
            let [given, configured] = [given, configured].map(BaseUrl::to_string);
            observer.notice(Notice::BaseUrlOverridden { given, configured });
        }
        self.base_url.clone().or(configured).or_else(|| self.default_base_url.clone())
    }
}

impl Site {
    pub fn assemble(request: &Request, observer: &dyn Observer) -> Result<Self> {
        Self::assemble_for(request, None, observer)
    }

    pub(crate) fn assemble_for(
        request: &Request,
        publishing: Option<Publishing>,
        observer: &dyn Observer,
    ) -> Result<Self> {
        let (root, observer) = (&request.root, &Sifted::once(observer));
        let mut config = Config::load_for_site(root)?;
        config.base_url = request.choose_base_url(config.base_url, observer);
        config.report_swallowed_keys(observer);
        let mut statics = root.read_static(observer)?;
        let mut editions = Edition::load_all(root, &config, &mut statics, observer)?;
        lints::report(&editions, observer);
        let languages = Arc::new(Languages::of(&editions, config.base_url.as_ref()));
        let mut renderers = Vec::new();
        for Edition { folder, strings, content, theme } in &mut editions {
            renderers.push((Renderer::new(&config, strings, theme, &statics, folder)?, content));
        }
        let clock = Clock::read(&config, request.today);
        let clock = if request.is_preview { clock.previewing() } else { clock };
        let spare = request.spare.as_ref();
        let schedule =
            Schedule::plan(root, &config, renderers[0].1, clock, spare, publishing, observer)?;
        let contents = renderers.iter_mut().map(|(_, content)| &mut **content);
        statics.extend(content::take_attachments(contents, |date| schedule.covers(date)));
        let rendered: Vec<_> = renderers
            .into_par_iter()
            .map(|(renderer, content)| renderer.render_language(content, &schedule, &languages))
            .collect();
        // Of several errors, the first language's is the one reported.
        let rendered = rendered.into_iter().collect::<Result<_>>()?;
        let files = render::join(rendered, statics, schedule.start)?;
        if !config.found {
            observer.notice(Notice::NoConfig);
        }
        if config.base_url.is_none() {
            observer.notice(Notice::NoBaseUrl);
        }
        let site = Self { editions, schedule, config, files };
        site.report_blocked_images(observer);
        Ok(site)
    }

    /// The words of the first language, which the commands speak.
    pub fn strings(&self) -> &Strings {
        &self.editions[0].strings
    }
}
