//! Makes the site's files from its templates, content and boards.

mod day_page_cache;
mod days;
mod edition;
mod escaped;
mod first_view;
mod languages;
mod levels;
mod line_breaks;
mod link_preview;
mod logo;
mod offline;
mod pages;
mod picture;
mod print;
mod renderer;
mod requirements;
mod root_files;
mod script_tags;
mod templates;
mod views;
mod whole_site;

pub use escaped::Escaped;
pub use languages::Languages;
pub use levels::levels_by_day;
pub use link_preview::LinkPreviews;
pub use print::{PRINT_MARKER, Puzzle, SheetPages, Worksheet, render_worksheet};
pub use renderer::Renderer;
pub use templates::Templates;
pub use views::BoardView;
pub use whole_site::join_languages;

pub const NOT_FOUND_PAGE: &str = "404.html";
