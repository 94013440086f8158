//! Gives the core its English sentences, and tells Cargo about the folders that are embedded.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use toml::{Table, Value};

type Entry<'a> = (String, &'a str, &'a str);

fn main() -> Result<(), Box<dyn Error>> {
    for folder in ["content", "dist", "starter", "strings", "templates"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let strings: Table = fs::read_to_string("strings/en/rules.toml")?.parse()?;
    let table = format!("&{:?}", entries("rules", &strings["rules"]));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("english.rs"), table)?)
}

/// Each string at or under `key`, with its text for a count of one and for any other.
fn entries<'a>(key: &str, value: &'a Value) -> Vec<Entry<'a>> {
    let form = |name| value.get(name).unwrap_or(value).as_str();
    if let Some((one, other)) = form("one").zip(form("other")) {
        return vec![(key.to_owned(), one, other)];
    }
    let members = value.as_table().into_iter().flatten();
    members.flat_map(|(name, value)| entries(&format!("{key}.{name}"), value)).collect()
}
