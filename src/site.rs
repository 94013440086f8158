//! Reads, deals and renders a whole site, in memory.

use std::sync::Arc;

use rayon::prelude::*;

use crate::check::{self, RenderedSite, lints};
use crate::common::address::BaseUrl;
use crate::common::date::Date;
use crate::common::diagnostic::{Diagnostic, Result};
use crate::common::files::Files;
use crate::common::notice::{FilteredObserver, Notice, Observer};
use crate::input::Root;
use crate::project::config::Config;
use crate::project::content;
use crate::project::edition::Edition;
use crate::project::strings::Strings;
use crate::project::theme::Theme;
use crate::render::{self, Languages, LinkPreviews, Renderer};
use crate::schedule::{BuildOutput, Clock, Schedule};

/// Which site to assemble, and how the command line overrides its config.
pub struct BuildOptions {
    pub root: Root,
    /// The date to use instead of the real one.
    pub today: Option<Date>,
    /// Whether the site is for `sumsmith serve`, and so will not be published.
    pub is_preview: bool,
    /// Overrides the config's `base_url`.
    pub base_url: Option<BaseUrl>,
    /// Used only if the config has no `base_url`.
    pub default_base_url: Option<BaseUrl>,
    /// The schedule of the previous preview. Its boards are reused if their settings are the same.
    pub cached_schedule: Option<Schedule>,
}

pub struct Site {
    /// One for each language, from the one at the root.
    pub editions: Vec<Edition>,
    pub schedule: Schedule,
    pub(crate) theme: Theme,
    pub(crate) config: Config,
    pub(crate) files: Files,
}

impl BuildOptions {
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
    pub fn assemble(options: &BuildOptions, observer: &dyn Observer) -> Result<Self> {
        Self::assemble_for(options, None, observer)
    }

    pub(crate) fn assemble_for(
        options: &BuildOptions,
        build_output: Option<BuildOutput>,
        observer: &dyn Observer,
    ) -> Result<Self> {
        let (root, observer) = (&options.root, &FilteredObserver::without_duplicates(observer));
        let mut config = Config::load_for_site(root)?;
        config.base_url = options.choose_base_url(config.base_url, observer);
        config.today = options.today.unwrap_or(config.today);
        config.report_settings_in_extra(observer);
        let mut statics = root.read_static(observer)?;
        let mut editions = Edition::load_all(root, &config, &mut statics, observer)?;
        lints::report_content(&editions, observer);
        lints::report_rulesets(&config, &editions[0].strings, observer);
        let all_strings: Vec<_> = editions.iter().map(|edition| &edition.strings).collect();
        let theme = Theme::load(root, &all_strings, &config, observer)?;
        let languages = Arc::new(Languages::of(&editions, config.base_url.as_ref()));
        let renderers: Vec<Result<_>> = editions
            .par_iter_mut()
            .map(|Edition { folder, strings, content }| {
                Ok((Renderer::new(&config, strings, &theme, &statics, folder)?, content))
            })
            .collect();
        let mut renderers = renderers.into_iter().collect::<Result<Vec<_>>>()?;
        let clock = Clock::read(&config, options.today);
        let clock = if options.is_preview { clock.previewing() } else { clock };
        let cached_schedule = options.cached_schedule.as_ref();
        let each_language: Vec<_> = renderers.iter().map(|(renderer, _)| renderer).collect();
        let (schedule, previews) = rayon::join(
            || {
                Schedule::resolve(
                    root,
                    &config,
                    renderers[0].1,
                    clock,
                    cached_schedule,
                    build_output,
                    observer,
                )
            },
            || LinkPreviews::new(&each_language, &statics),
        );
        let (schedule, previews) = (schedule?, previews?);
        previews.warnings.into_iter().for_each(|warning| observer.notice(warning));
        statics.extend(previews.files);
        let contents = renderers.iter_mut().map(|(_, content)| &mut **content);
        statics.extend(content::take_attachments(contents, |date| schedule.covers(date)));
        let levels = render::levels_by_day(&schedule);
        let rendered: Vec<_> = renderers
            .into_par_iter()
            .map(|(renderer, content)| {
                renderer.render_language(content, &schedule, &levels, &languages)
            })
            .collect();
        // Of several errors, the first language's is the one reported.
        let rendered = rendered.into_iter().collect::<Result<_>>()?;
        let files = render::join_languages(rendered, statics, schedule.start)?;
        if !config.found {
            observer.notice(Notice::NoConfig);
        }
        if config.base_url.is_none() {
            observer.notice(Notice::NoBaseUrl);
        }
        let site = Self { editions, schedule, theme, config, files };
        check::report_blocked_images(&site.as_rendered(), observer);
        Ok(site)
    }

    pub fn failed_checks(&self) -> Vec<Diagnostic> {
        check::run(&self.as_rendered())
    }

    pub fn warn_of_failed_checks(&self, observer: &dyn Observer) {
        self.failed_checks().iter().for_each(|failure| observer.failed_check(failure));
    }

    fn as_rendered(&self) -> RenderedSite<'_> {
        let Self { config, editions, schedule, theme, files } = self;
        RenderedSite { config, editions, schedule, theme, files }
    }

    /// The words of the first language, which the commands speak.
    pub fn strings(&self) -> &Strings {
        &self.editions[0].strings
    }
}
