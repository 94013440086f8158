//! A preview of the site on this computer, rebuilt in memory whenever its sources change.

mod http;
mod respond;
mod review;
mod watch;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, PoisonError, RwLock};
use std::thread;

use self::respond::{REVIEW_PAGE, Showing};
use self::watch::Watcher;
use crate::common::diagnostic::Result;
use crate::common::notice::Observer;
use crate::project::config::Config;
use crate::site::{BuildOptions, Site};

pub struct Preview {
    options: BuildOptions,
    port: u16,
    watcher: Watcher,
    showing: Arc<RwLock<Showing>>,
    /// Until the first build is done, visitors wait in its queue.
    idle_listener: Option<TcpListener>,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot listen on port {port}: {cause}\nchoose another with `--port`")]
struct CannotListen {
    port: u16,
    cause: io::Error,
}

impl Preview {
    /// Takes `port` on the loopback address, or any free port if it is 0.
    pub fn bind(options: BuildOptions, port: u16) -> Result<Self> {
        let refused = |cause| CannotListen { port, cause };
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(refused)?;
        Ok(Self {
            port: listener.local_addr().map_err(refused)?.port(),
            idle_listener: Some(listener),
            watcher: Watcher::new(&options.root)?,
            showing: Arc::new(RwLock::new(Showing::new(options.today))),
            options: BuildOptions { is_preview: true, ..options },
        })
    }

    /// The address of the site's home page.
    pub fn address(&self) -> String {
        let showing = self.showing.read().unwrap_or_else(PoisonError::into_inner);
        format!("http://{}:{}{}", Ipv4Addr::LOCALHOST, self.port, showing.base_path())
    }

    pub fn review_address(&self) -> String {
        format!("http://{}:{}{REVIEW_PAGE}", Ipv4Addr::LOCALHOST, self.port)
    }

    /// Builds the site and shows it. If that fails, every page shows the error instead.
    pub fn rebuild(&mut self, observer: &dyn Observer) -> Result<usize> {
        let built = Site::assemble(&self.options, observer);
        let base_url = Config::load(&self.options.root).map(|config| config.base_url);
        let mut showing = self.showing.write().unwrap_or_else(PoisonError::into_inner);
        if let Ok(base_url) = base_url {
            showing.base_url = base_url;
        }
        if let Some(listener) = self.idle_listener.take() {
            self.answer_requests(listener);
        }
        match built {
            Ok(site) => {
                site.warn_of_failed_checks(observer);
                let count = site.files.len();
                // A preview writes no lock, and would otherwise deal the whole year for every edit.
                self.options.cached_schedule = Some(site.schedule.clone());
                showing.show(site);
                Ok(count)
            }
            Err(failure) => {
                showing.show_failure(&failure);
                Err(failure)
            }
        }
    }

    pub fn wait_for_change(&mut self) -> Result<()> {
        self.watcher.wait()
    }

    fn answer_requests(&self, listener: TcpListener) {
        let showing = Arc::clone(&self.showing);
        let respond =
            move |url: &str| showing.read().unwrap_or_else(PoisonError::into_inner).respond(url);
        thread::spawn(move || http::serve(&listener, &respond));
    }
}
