//! Limits on a site's input. Each is far above real use, and exists so that a typing mistake is
//! refused at once instead of running for an hour.

const MEBIBYTE: u64 = 1 << 20;

/// The most that `days_ahead` may be.
pub const DAYS_AHEAD: u32 = 10_000;
/// Days from the start date to the last one built.
pub const DAYS: u32 = 20_000;
/// Rulesets that a site defines, and rulesets that it publishes.
pub const RULESETS: usize = 32;
/// Languages that a site is built in.
pub const LANGUAGES: usize = 32;
/// Characters in a ruleset's name.
pub const NAME_LENGTH: usize = 40;
/// Characters in one line of text, such as a title or the seed.
pub const TEXT_LENGTH: usize = 1_000;
/// Bytes in the config, a page, a template or a strings file.
pub const TEXT_FILE_SIZE: u64 = 2 * MEBIBYTE;
/// Bytes in a file that is copied as it is.
pub const STATIC_FILE_SIZE: u64 = 100 * MEBIBYTE;
/// Bytes in all the files of one input folder.
pub const FOLDER_SIZE: u64 = 1024 * MEBIBYTE;
/// Bytes in the lock.
pub const LOCK_SIZE: u64 = 512 * MEBIBYTE;
/// Depth of nested folders, of nested Markdown blocks, and of nested templates.
pub const NESTING: usize = 32;
/// Instructions that a template may run for one page.
pub const TEMPLATE_STEPS: u64 = 10_000_000;
