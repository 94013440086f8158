//! `moved_to`: the new address of a site that is still published at its old one.

use super::Config;
use crate::common::address::BaseUrl;
use crate::common::diagnostic::Result;

#[derive(Debug, thiserror::Error)]
#[error(
    "`moved_to` is this build's own address, {0}, so its pages would lead nowhere\nset `moved_to` only in the build for the old address, whose `base_url` stays the old one"
)]
struct MovedToItself(String);

impl Config {
    /// The site's new address. Ask once the command line has had its say on `base_url`.
    pub fn new_address(&self) -> Result<Option<&BaseUrl>> {
        let Some(moved_to) = &self.moved_to else { return Ok(None) };
        let address = moved_to.value.to_string();
        if self.base_url.as_ref().is_some_and(|own| own.to_string() == address) {
            return Err(moved_to.error(MovedToItself(address)));
        }
        Ok(Some(&moved_to.value))
    }
}
