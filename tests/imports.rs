//! Imports under `src/` run one way. This reads `use` declarations only, so it does not see a path
//! that is written out in an expression.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

/// The top-level modules, from the bottom up. A module may import only from earlier layers.
const LAYERS: &[&[&str]] = &[
    &["puzzle"],
    &["solve"],
    &["deal"],
    &["play"],
    &["engine"],
    &["common"],
    &["input"],
    &["project"],
    &["schedule"],
    &["render"],
    &["check"],
    &["site"],
    &["output", "serve"],
    &["cli"],
];

/// A module or an item, by its path from the crate's root.
type ItemPath = Vec<String>;

struct Import {
    path: ItemPath,
    is_reexport: bool,
}

/// The imports of each file, by the path of its module.
struct Modules(BTreeMap<ItemPath, Vec<Import>>);

impl Modules {
    fn read() -> Self {
        let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let mut sources = BTreeMap::new();
        for file in WalkDir::new(&src).into_iter().map(|entry| entry.unwrap().into_path()) {
            if file.extension().is_some_and(|extension| extension == "rs") {
                let name = file.strip_prefix(&src).unwrap().with_extension("");
                let parts = name.iter().map(|part| part.to_str().unwrap().to_owned());
                let module: ItemPath =
                    parts.filter(|part| part != "mod" && part != "lib").collect();
                sources.insert(module, fs::read_to_string(file).unwrap());
            }
        }
        let read = |(module, source): (&ItemPath, &String)| {
            let is_child =
                |name: &str| sources.contains_key(&[module, &[name.into()][..]].concat());
            (module.clone(), imports_in(source, module, is_child))
        };
        Self(sources.iter().map(read).collect())
    }

    /// The module that defines the item at `path`, following re-exports.
    fn definer<'a>(&'a self, path: &'a [String]) -> &'a [String] {
        let depth = (0..=path.len()).rfind(|&depth| self.0.contains_key(&path[..depth])).unwrap();
        let (module, item) = (&path[..depth], path.get(depth));
        let is_of_item = |import: &&Import| import.path.last() == item && import.path != path;
        self.0[module].iter().find(is_of_item).map_or(module, |import| self.definer(&import.path))
    }

    /// Each pair of a module and another that it uses. A re-export alone is not a use.
    fn dependencies(&self) -> BTreeSet<(&[String], &[String])> {
        let pairs = self.0.iter().flat_map(|(module, imports)| {
            let used = imports.iter().filter(|import| !import.is_reexport);
            used.map(move |import| (module.as_slice(), self.definer(&import.path)))
        });
        pairs.filter(|(from, to)| from != to).collect()
    }
}

/// What `source`, the text of `module`, imports from this crate outside its unit tests.
fn imports_in(source: &str, module: &[String], is_child: impl Fn(&str) -> bool) -> Vec<Import> {
    let code = source.split("\nmod tests {").next().unwrap();
    let mut imports = Vec::new();
    for (at, _) in code.match_indices("use ") {
        let visibility = code[..at].rsplit('\n').next().unwrap().trim();
        if !["", "pub", "pub(crate)", "pub(super)"].contains(&visibility) {
            continue;
        }
        for written in expand(code[at + "use ".len()..].split(';').next().unwrap()) {
            let segments: Vec<&str> = written.split("::").collect();
            if !["crate", "self", "super"].contains(&segments[0]) && !is_child(segments[0]) {
                continue;
            }
            let mut path = module.to_vec();
            for segment in segments {
                match segment {
                    "crate" => path.clear(),
                    "super" => _ = path.pop(),
                    "self" => {}
                    name => path.push(name.to_owned()),
                }
            }
            imports.push(Import { path, is_reexport: !visibility.is_empty() });
        }
    }
    imports
}

/// `a::{b, c::{d as e}}` becomes `a::b` and `a::c::d`.
fn expand(tree: &str) -> Vec<String> {
    let (mut prefixes, mut paths) = (Vec::new(), Vec::new());
    for piece in tree.split_inclusive(['{', '}', ',']) {
        let name = piece.trim_end_matches(['{', '}', ',']).split_whitespace().next();
        if piece.ends_with('{') {
            prefixes.push(name.unwrap_or_default());
            continue;
        }
        paths.extend(name.map(|name| prefixes.concat() + name));
        if piece.ends_with('}') {
            prefixes.pop();
        }
    }
    paths
}

fn layer_of(name: &str) -> usize {
    let layer = LAYERS.iter().position(|layer| layer.contains(&name));
    layer.unwrap_or_else(|| panic!("add the module `{name}` to `LAYERS`"))
}

#[track_caller]
fn assert_none(problem: &str, dependencies: BTreeSet<(&[String], &[String])>) {
    let describe = |(from, to): &(&[String], &[String])| {
        format!("\n  {} uses {}", from.join("::"), to.join("::"))
    };
    let list: String = dependencies.iter().map(describe).collect();
    assert!(list.is_empty(), "{problem}:{list}");
}

#[test]
fn no_import_runs_upward() {
    let modules = Modules::read();
    let mut upward = modules.dependencies();
    assert!(upward.len() > 100, "the imports were not found");
    upward.retain(|pair| match pair {
        ([from, ..], [to, ..]) => from != to && layer_of(to) >= layer_of(from),
        _ => false,
    });
    assert_none("these imports do not run down the layers", upward);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let modules = Modules::read();
    let mut left = modules.dependencies();
    // Dropping every dependency that is at the start or the end of a chain leaves only circles.
    loop {
        let (users, used): (BTreeSet<_>, BTreeSet<_>) = left.iter().copied().unzip();
        let before = left.len();
        left.retain(|(from, to)| used.contains(from) && users.contains(to));
        if left.len() == before {
            break;
        }
    }
    assert_none("these imports form a circle", left);
}
