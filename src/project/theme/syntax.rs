//! The mistakes for which a browser refuses a script before running any of it.

use std::thread;

use oxc_allocator::Allocator;
use oxc_parser::{ParseOptions, Parser};
use oxc_semantic::SemanticBuilder;
use oxc_span::SourceType;

use crate::common::diagnostic::Result;
use crate::input::Source;

/// The parser goes one call deeper for each bracket, and has no limit of its own.
const PARSER_STACK: usize = 256 << 20;

#[derive(Debug, thiserror::Error)]
#[error("this script cannot run: {0}")]
struct SyntaxError(String);

/// Runs `parse` on a stack that is deep enough for a publisher's script.
pub fn with_room<T: Send>(parse: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    let parsed = thread::scope(|scope| {
        let parser = thread::Builder::new().stack_size(PARSER_STACK);
        parser.spawn_scoped(scope, parse).map(|it| it.join())
    })?;
    parsed.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Unless the script is known to be loaded `as_module`, its own syntax says what it is.
pub fn check(source: &Source, as_module: bool) -> Result<()> {
    let allocator = Allocator::default();
    let kind = if as_module { SourceType::mjs() } else { SourceType::unambiguous() };
    let options = ParseOptions { parse_regular_expression: true, ..ParseOptions::default() };
    let parsed = Parser::new(&allocator, &source.text, kind).with_options(options).parse();
    // Some mistakes, such as a name declared twice, show only once the scopes are known.
    let scoped = SemanticBuilder::new().with_check_syntax_error(true).build(&parsed.program);
    let Some(error) = parsed.diagnostics.errors().chain(scoped.diagnostics.errors()).next() else {
        return Ok(());
    };
    // Of two declarations, the later is the mistake.
    let start = error.labels.iter().map(|label| label.offset() as usize).max().unwrap_or(0);
    Err(source.error_at(start..start + 1, SyntaxError(error.message.to_string())))
}
