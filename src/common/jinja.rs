//! The MiniJinja settings and errors that the theme and templated Markdown share.

use minijinja::{Environment, Error, ErrorKind, UndefinedBehavior};

use crate::common::limits;

/// How much of MiniJinja's recursion limit each level of nested templates uses.
const RECURSION_PER_LEVEL: usize = 11;

#[derive(Debug, thiserror::Error)]
#[error("the template cannot be rendered: {0}")]
pub struct TemplateError(String);

impl TemplateError {
    pub fn of(error: &Error) -> Self {
        Self(match error.detail() {
            _ if error.kind() == ErrorKind::OutOfFuel => format!(
                "it runs more than the limit of {} million instructions for one page\nlook for a loop inside a loop",
                limits::TEMPLATE_STEPS / 1_000_000
            ),
            Some(detail) if detail.starts_with("recursion limit exceeded") => format!(
                "it is nested deeper than the limit of {} levels\nlook for a template or a macro that uses itself",
                limits::NESTING
            ),
            Some(detail) if detail.starts_with("cycle in template inheritance") => format!(
                "{detail}\nto extend the built-in template of the same name, put `builtin/` before it"
            ),
            Some(detail) => format!("{}: {detail}", error.kind()),
            None => error.kind().to_string(),
        })
    }
}

/// An environment in which an undefined variable is an error, and no template can run for ever.
pub fn strict_environment<'a>() -> Environment<'a> {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_debug(true);
    environment.set_fuel(Some(limits::TEMPLATE_STEPS));
    environment.set_recursion_limit((limits::NESTING + 1) * RECURSION_PER_LEVEL);
    environment
}
