//! Reads the custom properties that style sheets set on `:root`, as a screen in light mode has them.
//! A site that is always dark has had its media queries settled already.

use std::collections::BTreeMap;

use crate::common::limits;

/// Values as they are written, by name. The names are without their `--`.
#[derive(Clone, Default)]
pub struct CustomProperties(BTreeMap<String, String>);

impl CustomProperties {
    /// Lays `sheet` over the sheets that were read before it.
    pub fn read(&mut self, sheet: &str) {
        // The selectors and at-rules of the open blocks, and the text since the last `{`, `}` or `;`.
        let (mut blocks, mut text) = (Vec::new(), String::new());
        let mut rest = sheet;
        while let Some(at) = rest.find(['{', '}', ';', '/', '"', '\'']) {
            text.push_str(&rest[..at]);
            let (mark, after) = rest[at..].split_at(1);
            let skip_past = |end: &str| after.split_once(end).map_or("", |(_, rest)| rest);
            rest = after;
            match mark {
                "/" if after.starts_with('*') => rest = skip_past("*/"),
                "/" => text.push('/'),
                "\"" | "'" => rest = skip_past(mark),
                "{" => blocks.push(std::mem::take(&mut text)),
                _ => {
                    self.declare(&blocks, &std::mem::take(&mut text));
                    if mark == "}" {
                        blocks.pop();
                    }
                }
            }
        }
    }

    /// The value of `--name`, with each `var()` replaced. `None` if one is unset or refers to itself.
    pub fn resolved(&self, name: &str) -> Option<String> {
        let mut value = self.written(name)?.to_owned();
        for _ in 0..limits::NESTING {
            let Some((before, rest)) = value.split_once("var(") else { return Some(value) };
            let (arguments, after) = split_at_closing_bracket(rest)?;
            let (name, fallback) = arguments.split_once(',').unzip();
            let name = name.unwrap_or(arguments).trim().strip_prefix("--")?;
            value = [before, self.written(name).or(fallback)?.trim(), after].concat();
        }
        None
    }

    pub fn written(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    fn declare(&mut self, blocks: &[String], declaration: &str) {
        let is_root = |block: &String| block.split(',').any(|selector| selector.trim() == ":root");
        if let Some((name, value)) = declaration.split_once(':')
            && let Some(name) = name.trim().strip_prefix("--")
            && blocks.iter().any(is_root)
            && blocks.iter().all(|block| is_root(block) || is_matching_media(block))
        {
            self.0.insert(name.to_owned(), value.replace("!important", "").trim().to_owned());
        }
    }
}

/// Whether `at_rule` is a `@media` that holds on every screen in light mode.
fn is_matching_media(at_rule: &str) -> bool {
    const TRUE: [&str; 5] =
        ["all", "screen", "onlyscreen", "(min-width:0)", "(prefers-color-scheme:light)"];
    let at_rule: String = at_rule.to_lowercase().split_whitespace().collect();
    let holds = |query: &str| query.split("and").all(|term| TRUE.contains(&term));
    at_rule.strip_prefix("@media").is_some_and(|queries| queries.split(',').any(holds))
}

/// `text` follows an opening bracket. Returns what is inside that bracket, and what comes after it.
fn split_at_closing_bracket(text: &str) -> Option<(&str, &str)> {
    let mut depth = 1;
    text.split_once(|character| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        depth == 0
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_value_that_a_light_screen_would_use_is_taken() {
        for (sheet, expected) in [
            (":root{--a:red}", Some("red")),
            ("html, :root { --a: red; --a: blue !important; }", Some("blue")),
            (":root { --a: red; /* --a: blue; } it's off */ --b: ';--a:blue' }", Some("red")),
            (
                ":root { --a: red } .tile { --a: blue } @media print { :root { --a: blue } }",
                Some("red"),
            ),
            (":root { --a: red; @media (prefers-color-scheme: dark) { --a: blue } }", Some("red")),
            ("@media screen and (min-width:0) { :root { --a: blue } }", Some("blue")),
            ("@media (prefers-color-scheme: light) { :root { --a: blue } }", Some("blue")),
            (":root { --a: rgb(var(--b) / 50%); --b: 1 2 3 }", Some("rgb(1 2 3 / 50%)")),
            (":root { --a: var(--b, var(--c, rgb(1, 2, 3))) }", Some("rgb(1, 2, 3)")),
            (":root { --a: var(--b); --b: var(--a) var(--a) }", None),
            (":root { --a: var(--b) }", None),
            ("}} :root { --a: var(; /*", None),
        ] {
            let mut properties = CustomProperties::default();
            properties.read(sheet);
            assert_eq!(properties.resolved("a").as_deref(), expected, "{sheet}");
        }
    }
}
