//! Templates, content and boards in; the site's files out.

mod days;
mod edition;
mod engine;
mod escaped;
mod essentials;
mod languages;
mod logo;
mod offline;
mod pages;
mod print;
mod renderer;
mod root_files;
mod script_tags;
mod stencil;
mod views;

pub use engine::Engine;
pub use escaped::Escaped;
pub use languages::Languages;
pub use print::{Column, SheetPages, Worksheet, render_worksheet};
pub use renderer::Renderer;
pub use root_files::join;
pub use script_tags::HEAD_START_HASH;
pub use views::BoardView;

pub const NOT_FOUND_PAGE: &str = "404.html";
