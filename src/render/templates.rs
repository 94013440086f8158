//! A theme's compiled templates, with the functions and filters that they may use.

use std::sync::Arc;

use minijinja::value::{Kwargs, Value};
use minijinja::{AutoEscape, Environment, Error, ErrorKind, Output, State};

use super::escaped::Escaped;
use super::{line_breaks, script_tags};
use crate::common::date::{Date, DateError};
use crate::common::diagnostic::{Diagnostic, Result, did_you_mean, nearest};
use crate::common::jinja::{self, TemplateError};
use crate::common::limits;
use crate::project::config::Timezone;
use crate::project::strings::Strings;
use crate::project::theme::{Assets, Theme};

pub struct Templates<'a> {
    environment: Environment<'a>,
    theme: &'a Theme,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "`{0}` renders nothing, but its output is needed\nmend it, or delete it to use the built-in template"
)]
struct BlankTemplate(String);

impl<'a> Templates<'a> {
    /// Compiles every template, so that a mistake shows whether or not a page uses it.
    pub fn new(theme: &'a Theme, strings: &Strings, zone: Option<Timezone>) -> Result<Self> {
        let mut environment = jinja::strict_environment();
        environment.set_auto_escape_callback(|name| match name.rsplit('.').next() {
            Some("html" | "htm" | "xml" | "svg") => AutoEscape::Html,
            _ => AutoEscape::None,
        });
        environment.set_formatter(write_value);

        let (words, dates, assets) =
            (Arc::new(strings.clone()), strings.clone(), theme.assets.clone());
        environment.add_function("t", move |key: &str, arguments: Kwargs| {
            translate(&words, key, &arguments)
        });
        environment.add_function("inline_asset", move |name: &str| inline_asset(&assets, name));
        environment
            .add_filter("date", move |date: &str, style: &str| date_in_words(&dates, date, style));
        environment.add_filter("midnight", move |date: &str| midnight(zone.as_ref(), date));
        environment.add_filter("forceescape", |html: &str| {
            Value::from_safe_string(Escaped(html).to_string())
        });
        environment.add_filter("tojson", to_json);
        environment.add_filter("ems", line_breaks::ems);
        environment.add_filter("wrap", line_breaks::wrap);
        script_tags::add_to(&mut environment, &theme.assets, strings.language().to_string());

        let mut templates = Self { environment, theme };
        for (name, source) in &theme.templates {
            templates
                .environment
                .add_template(name, &source.text)
                .map_err(|error| templates.explain(&error))?;
        }
        Ok(templates)
    }

    /// A copy in which the template `name` is `source`.
    pub fn with(&self, name: &'static str, source: String) -> Result<Self> {
        let mut environment = self.environment.clone();
        environment.add_template_owned(name, source).map_err(|error| self.explain(&error))?;
        Ok(Self { environment, theme: self.theme })
    }

    pub fn add_global(&mut self, name: &'static str, value: Value) {
        self.environment.add_global(name, value);
    }

    /// The template's output, ending in one newline unless it is blank.
    pub fn render(&self, name: &str, context: Value) -> Result<String> {
        let rendered =
            self.environment.get_template(name).and_then(|template| template.render(context));
        let rendered = rendered.map_err(|error| self.explain(&error))?;
        Ok(match rendered.trim() {
            "" => String::new(),
            text => [text, "\n"].concat(),
        })
    }

    /// Like [`Self::render`], for a template whose output cannot be done without.
    pub fn render_required(&self, name: &str, context: Value) -> Result<String> {
        self.require(name, self.render(name, context)?)
    }

    /// Fails if `output`, which came of the template `name`, is blank.
    pub fn require(&self, name: &str, output: String) -> Result<String> {
        if !output.is_empty() {
            return Ok(output);
        }
        let templates = &self.theme.templates;
        // The cause may be an empty template that this one extends.
        let extended = |name: &&str| {
            let (_, rest) = templates.get(*name)?.text.split_once("extends ")?;
            rest.split(['"', '\'']).nth(1)
        };
        let lineage = std::iter::successors(Some(name), extended).take(limits::NESTING);
        let mut sources = lineage.filter_map(|name| templates.get(name));
        let empty = sources.find(|source| source.text.trim().is_empty());
        let path = empty.or(templates.get(name)).map_or(name, |source| &source.path);
        Err(BlankTemplate(path.to_owned()).into())
    }

    /// Reports the innermost error, since the outer ones only say which template included which.
    fn explain(&self, error: &Error) -> Diagnostic {
        let chain = std::iter::successors(Some(error), |&error| {
            std::error::Error::source(error)?.downcast_ref()
        });
        let error = chain.last().unwrap_or(error);
        let fault = TemplateError::of(error);
        let source = error.name().and_then(|name| self.theme.templates.get(name));
        let line = || Some(source?.lines().nth(error.line()?.checked_sub(1)?)?.1);
        match source.zip(error.range().or_else(line)) {
            Some((source, span)) => source.error_at(span, fault),
            None => fault.into(),
        }
    }
}

/// Like MiniJinja's own printing, but leaves the slashes of addresses readable.
fn write_value(output: &mut Output, state: &mut State, value: &Value) -> Result<(), Error> {
    match value.as_str() {
        Some(text) if !value.is_safe() && matches!(state.auto_escape(), AutoEscape::Html) => {
            Ok(write!(output, "{}", Escaped(text))?)
        }
        _ => minijinja::escape_formatter(output, state, value),
    }
}

fn invalid_call(detail: String) -> Error {
    Error::new(ErrorKind::InvalidOperation, detail)
}

/// `t("play.left", count=3)`.
fn translate(strings: &Strings, key: &str, arguments: &Kwargs) -> Result<Value, Error> {
    let mut texts = Vec::new();
    for name in arguments.args() {
        let value: Value = arguments.get(name)?;
        if value.is_undefined() {
            return Err(Error::new(ErrorKind::UndefinedError, format!("the argument `{name}`")));
        }
        texts.push((name, value.to_string()));
    }
    strings.lookup(key, &texts).map(Value::from).ok_or_else(|| {
        let hint = did_you_mean(nearest(key, strings.keys()));
        invalid_call(format!("there is no string `{key}`{hint}"))
    })
}

/// `inline_asset("css/print.css")`.
fn inline_asset(assets: &Assets, name: &str) -> Result<Value, Error> {
    let text = assets.files.get(name).and_then(|bytes| String::from_utf8(bytes.clone()).ok());
    text.map(Value::from_safe_string)
        .ok_or_else(|| invalid_call(format!("there is no text file `assets/{name}`")))
}

/// `day.date | date("long")`.
fn date_in_words(strings: &Strings, date: &str, style: &str) -> Result<String, Error> {
    strings.date(parse_date(date)?, style).ok_or_else(|| {
        invalid_call(format!("`{style}` is not one of the styles long, short and month"))
    })
}

/// `day.date | midnight`.
fn midnight(zone: Option<&Timezone>, date: &str) -> Result<String, Error> {
    let date = parse_date(date)?;
    Ok(zone.and_then(|zone| zone.start_of(date)).unwrap_or_else(|| format!("{date}T00:00:00Z")))
}

fn parse_date(text: &str) -> Result<Date, Error> {
    text.parse().map_err(|fault: DateError| invalid_call(fault.to_string()))
}

/// MiniJinja's own filter would print `null` for a misspelt name.
fn to_json(value: &Value, options: Kwargs) -> Result<Value, Error> {
    if value.is_undefined() {
        return Err(ErrorKind::UndefinedError.into());
    }
    minijinja::filters::tojson(value, None, options)
}
