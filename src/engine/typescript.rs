//! Generates the scripts' types for every request and reply.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use ts_rs::{Config, TS, TypeVisitor};

use super::{FirstView, Reply, Request};

const PATH: &str = "web/engine/types.d.ts";

const PREAMBLE: &str = "\
// Generated from src/engine by `cargo test --lib typescript`. Edit the Rust, not this file.

/** Turns a union of objects with one key each into one object with all of those keys. */
type ByName<Union> = { [Variant in Union as keyof Variant]: Variant[keyof Variant] };

/** The fields of each request, by its name. */
export type Requests = ByName<Request>;

/** The reply to each request, by the request's name. */
export type Replies = ByName<Reply>;
";

/// The declaration of each visited type and of every type that it mentions, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        // Built-in types, such as `String` and `Vec`, have no path and need no declaration.
        if T::output_path().is_some() && !self.0.contains_key(&T::ident(&config)) {
            let docs = T::docs().unwrap_or_default();
            self.0.insert(T::ident(&config), format!("\n{docs}export {}\n", T::decl(&config)));
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_committed_types_match_the_rust() {
    let mut declarations = Declarations::default();
    declarations.visit::<Request>();
    declarations.visit::<Reply>();
    declarations.visit::<FirstView>();
    // Flattened into both games' views, and so not found through them.
    declarations.visit::<super::standing::Standing>();
    let text = PREAMBLE.to_owned() + &declarations.0.into_values().collect::<String>();
    let generated: String = text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(PATH);
    if fs::read_to_string(&path).unwrap_or_default().replace("\r\n", "\n") != generated {
        fs::write(&path, generated).unwrap();
        panic!("{PATH} was out of date and has been rewritten: commit it");
    }
}
