//! How templates run, in the theme and in Markdown alike.

use minijinja::{Environment, Error, UndefinedBehavior};

use super::limits;

/// What one template inside another costs of the engine's recursion limit.
const RECURSION_PER_LEVEL: usize = 11;

#[derive(Debug, thiserror::Error)]
#[error("the template cannot be rendered: {0}")]
pub struct TemplateFault(String);

impl TemplateFault {
    pub fn of(error: &Error) -> Self {
        Self(match error.detail() {
            Some(detail) if detail.starts_with("cycle in template inheritance") => format!(
                "{detail}\nto extend the built-in template of the same name, put `builtin/` before it"
            ),
            Some(detail) => format!("{}: {detail}", error.kind()),
            None => error.kind().to_string(),
        })
    }
}

/// One in which an unknown name is an error, and no template runs for ever.
pub fn strict_environment<'a>() -> Environment<'a> {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_debug(true);
    environment.set_fuel(Some(limits::TEMPLATE_STEPS));
    environment.set_recursion_limit((limits::NESTING + 1) * RECURSION_PER_LEVEL);
    environment
}
