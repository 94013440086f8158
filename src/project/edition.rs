//! A site in each of its languages.

use crate::common::diagnostic::Result;
use crate::common::notice::Observer;
use crate::input::{File, Root};
use crate::project::config::Config;
use crate::project::content::{self, Content};
use crate::project::strings::Strings;

pub struct Edition {
    /// Where the edition is published: empty for the first language, or such as `fr/`.
    pub folder: String,
    pub strings: Strings,
    pub content: Content,
}

impl Edition {
    /// Loads an edition for each language. Any of the `statics` that would give a draft away is dropped.
    pub fn load_all(
        root: &Root,
        config: &Config,
        statics: &mut Vec<File>,
        observer: &dyn Observer,
    ) -> Result<Vec<Self>> {
        let mut editions = Vec::new();
        for language in &config.languages {
            let strings = Strings::load_in(language, root, config, observer)?;
            editions.push(Self {
                folder: config.folder_of(&language.value),
                content: Content::load(root, config, &strings)?,
                strings,
            });
        }

        let folders = editions
            .iter()
            .map(|edition| (edition.strings.language().folder_name(), edition.folder.clone()));
        let resolver = editions[0].content.link_resolver(statics, folders.collect());
        for Self { content, folder, .. } in &mut editions {
            content.resolve_links(&resolver, folder);
            content.report_left_out(observer);
        }
        let contents: Vec<_> = editions.iter().map(|edition| &edition.content).collect();
        content::keep_drafts_private(&contents, root, statics, observer)?;
        Ok(editions)
    }
}
