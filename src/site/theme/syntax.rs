//! The mistakes for which a browser refuses a script before running any of it.

use std::ops::Range;

use oxc_allocator::Allocator;
use oxc_parser::{ParseOptions, Parser};
use oxc_semantic::SemanticBuilder;
use oxc_span::SourceType;

pub struct SyntaxError {
    pub message: String,
    pub span: Range<usize>,
}

/// Unless the script is known to be loaded `as_module`, its own syntax says what it is.
pub fn check(text: &str, as_module: bool) -> Result<(), SyntaxError> {
    let allocator = Allocator::default();
    let kind = if as_module { SourceType::mjs() } else { SourceType::unambiguous() };
    let options = ParseOptions { parse_regular_expression: true, ..ParseOptions::default() };
    let parsed = Parser::new(&allocator, text, kind).with_options(options).parse();
    // Some mistakes, such as a name declared twice, show only once the scopes are known.
    let scoped = SemanticBuilder::new().with_check_syntax_error(true).build(&parsed.program);
    let Some(error) = parsed.diagnostics.errors().chain(scoped.diagnostics.errors()).next() else {
        return Ok(());
    };
    // Of two declarations, the later is the mistake.
    let start = error.labels.iter().map(|label| label.offset() as usize).max().unwrap_or(0);
    Err(SyntaxError { message: error.message.to_string(), span: start..start + 1 })
}
