//! Just enough JSON to write a reply, in a fraction of a library's bytes.

use alloc::string::{String, ToString};

pub trait Json {
    fn write(&self, out: &mut String);
}

/// Text that is JSON already.
pub struct Raw(pub String);

impl Raw {
    /// The members of two objects, neither of them empty.
    pub fn and(mut self, other: &Self) -> Self {
        self.0.truncate(self.0.len() - 1);
        self.0.push(',');
        self.0.extend(other.0.get(1..));
        self
    }
}

macro_rules! object {
    ($($name:literal: $value:expr),* $(,)?) => {
        $crate::engine::json::members(&[$(($name, &$value)),*])
    };
}
pub(super) use object;

pub fn members(members: &[(&str, &dyn Json)]) -> Raw {
    let mut out = String::from("{");
    for (name, value) in members {
        if out.len() > 1 {
            out.push(',');
        }
        name.write(&mut out);
        out.push(':');
        value.write(&mut out);
    }
    out.push('}');
    Raw(out)
}

pub fn array(items: impl IntoIterator<Item = impl Json>) -> Raw {
    let mut out = String::from("[");
    for item in items {
        if out.len() > 1 {
            out.push(',');
        }
        item.write(&mut out);
    }
    out.push(']');
    Raw(out)
}

impl Json for Raw {
    fn write(&self, out: &mut String) {
        out.push_str(&self.0);
    }
}

impl Json for &str {
    fn write(&self, out: &mut String) {
        out.push('"');
        for character in self.chars() {
            match character {
                '"' | '\\' => out.extend(['\\', character]),
                '\n' => out.push_str("\\n"),
                // Only quoted typing can hold another control character, and it has nothing to show.
                ..' ' => out.push(' '),
                _ => out.push(character),
            }
        }
        out.push('"');
    }
}

impl Json for String {
    fn write(&self, out: &mut String) {
        self.as_str().write(out);
    }
}

impl Json for bool {
    fn write(&self, out: &mut String) {
        out.push_str(if *self { "true" } else { "false" });
    }
}

impl Json for usize {
    fn write(&self, out: &mut String) {
        out.push_str(&self.to_string());
    }
}

impl Json for u32 {
    fn write(&self, out: &mut String) {
        (*self as usize).write(out);
    }
}

impl Json for u8 {
    fn write(&self, out: &mut String) {
        usize::from(*self).write(out);
    }
}

impl<T: Json> Json for Option<T> {
    fn write(&self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => out.push_str("null"),
        }
    }
}
