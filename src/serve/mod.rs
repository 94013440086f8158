//! A preview of the site on this computer, rebuilt in memory whenever its sources change.

mod http;
mod respond;
mod review;
mod watch;

use std::io;
use std::net::Ipv4Addr;
use std::sync::{Arc, PoisonError, RwLock};

use self::http::Server;
use self::respond::{LatestBuild, REVIEW_PAGE};
use self::watch::Watcher;
use crate::common::diagnostic::Result;
use crate::common::notice::Observer;
use crate::project::config::Config;
use crate::site::{BuildOptions, Site};

pub struct Preview {
    options: BuildOptions,
    port: u16,
    watcher: Watcher,
    latest: Arc<RwLock<LatestBuild>>,
    /// The server starts after the first build, so that no request finds an empty site.
    unstarted_server: Option<Server>,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot listen on port {port}: {cause}\nchoose another with `--port`")]
struct CannotListen {
    port: u16,
    cause: io::Error,
}

impl Preview {
    /// Listens on `port` of the loopback address, or on any free port if `port` is 0.
    pub fn bind(options: BuildOptions, port: u16) -> Result<Self> {
        let cannot_listen = |cause| CannotListen { port, cause };
        let server = Server::bind(port).map_err(cannot_listen)?;
        Ok(Self {
            port: server.port().map_err(cannot_listen)?,
            unstarted_server: Some(server),
            watcher: Watcher::new(&options.root)?,
            latest: Arc::new(RwLock::new(LatestBuild::new(options.today))),
            options: BuildOptions { is_preview: true, ..options },
        })
    }

    /// The address of the site's home page.
    pub fn address(&self) -> String {
        let latest = self.latest.read().unwrap_or_else(PoisonError::into_inner);
        format!("http://{}:{}{}", Ipv4Addr::LOCALHOST, self.port, latest.base_path())
    }

    pub fn review_address(&self) -> String {
        format!("http://{}:{}{REVIEW_PAGE}", Ipv4Addr::LOCALHOST, self.port)
    }

    /// Builds and serves the site, and returns its number of files. If the build fails, every page
    /// shows the error instead.
    pub fn rebuild(&mut self, observer: &dyn Observer) -> Result<usize> {
        let built = Site::assemble(&self.options, observer);
        let base_url = Config::load(&self.options.root).map(|config| config.base_url);
        let mut latest = self.latest.write().unwrap_or_else(PoisonError::into_inner);
        if let Ok(base_url) = base_url {
            latest.base_url = base_url;
        }
        if let Some(server) = self.unstarted_server.take() {
            let latest = Arc::clone(&self.latest);
            server.start(move |uri| {
                latest.read().unwrap_or_else(PoisonError::into_inner).respond(uri)
            });
        }
        match built {
            Ok(site) => {
                site.warn_of_failed_checks(observer);
                let count = site.files.len();
                // A preview writes no lock, and would otherwise deal the whole year for every edit.
                self.options.cached_schedule = Some(site.schedule.clone());
                latest.set_site(site);
                Ok(count)
            }
            Err(failure) => {
                latest.set_failure(&failure);
                Err(failure)
            }
        }
    }

    pub fn wait_for_change(&mut self) -> Result<()> {
        self.watcher.wait()
    }
}
