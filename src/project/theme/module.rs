//! What one script imports and exports.

use std::collections::BTreeSet;
use std::ops::Range;

use oxc_allocator::Allocator;
use oxc_parser::Parser;
use oxc_span::{SourceType, Span};
use oxc_syntax::module_record::{
    ExportExportName, ExportImportName, ImportImportName, ModuleRecord,
};

use crate::common::address::{self, Target};

pub struct Module {
    /// Each file that it asks for, and then what it takes from them.
    pub imports: Vec<Import>,
    /// Without those that come through [`Taken::Everything`].
    pub exports: BTreeSet<String>,
    pub has_module_syntax: bool,
    /// Whether it has no statement.
    pub is_empty: bool,
}

pub struct Import {
    pub specifier: String,
    /// The asset that it names, unless it leads out of their folder.
    pub target: Option<String>,
    pub taken: Taken,
    /// Whether it asks for the file without saying its type, as `with { type: "json" }` would.
    pub is_plain: bool,
    pub span: Range<usize>,
}

/// What a script takes from another.
#[derive(PartialEq)]
pub enum Taken {
    /// No export by name. Every static import has one of these.
    File,
    Export(String),
    /// `export * from`.
    Everything,
    /// `import()`, which does not say what it will use.
    Later,
}

impl Module {
    /// Reads the asset `name`, whose syntax is sound.
    pub fn parse(name: &str, text: &str) -> Self {
        let allocator = Allocator::default();
        let parsed = Parser::new(&allocator, text, SourceType::unambiguous()).parse();
        let record = &parsed.module_record;
        let exported = record.local_export_entries.iter().chain(&record.indirect_export_entries);
        let exports = exported.filter_map(|entry| match &entry.export_name {
            ExportExportName::Name(name) => Some(name.name.to_string()),
            ExportExportName::Default(_) => Some("default".to_owned()),
            ExportExportName::Null => None,
        });
        Self {
            imports: imports(name, record, text),
            exports: exports.collect(),
            has_module_syntax: record.has_module_syntax,
            is_empty: parsed.program.body.is_empty(),
        }
    }

    /// Whether it does nothing but pass on what other scripts export.
    pub fn only_forwards(&self) -> bool {
        self.exports.is_empty() && self.imports.iter().any(|it| it.taken == Taken::Everything)
    }
}

impl Import {
    /// Whether it names a package, as Node would, in place of an address.
    pub fn is_bare(&self) -> bool {
        !is_relative(&self.specifier)
            && !self.specifier.starts_with('/')
            && !self.specifier.contains(':')
    }
}

fn is_relative(specifier: &str) -> bool {
    specifier.starts_with("./") || specifier.starts_with("../")
}

fn imports(importer: &str, record: &ModuleRecord, text: &str) -> Vec<Import> {
    let is_plain = |specifier: Span, whole: Span| {
        !Span::new(specifier.end, whole.end).source_text(text).contains('{')
    };
    let mut imports = Vec::new();
    let mut add = |specifier: &str, taken, span: Span, is_plain| {
        let span = span.start as usize..span.end as usize;
        let target = match address::follow(importer, specifier) {
            Target::Path { path, .. } if is_relative(specifier) => Some(path),
            _ => None,
        };
        imports.push(Import { specifier: specifier.to_owned(), target, taken, is_plain, span });
    };
    for (specifier, requests) in &record.requested_modules {
        for request in requests {
            add(
                specifier,
                Taken::File,
                request.span,
                is_plain(request.span, request.statement_span),
            );
        }
    }
    for entry in &record.import_entries {
        let (name, span) = match &entry.import_name {
            ImportImportName::Name(name) => (name.name.as_str(), name.span),
            ImportImportName::Default(span) => ("default", *span),
            ImportImportName::NamespaceObject => continue,
        };
        add(&entry.module_request.name, Taken::Export(name.to_owned()), span, false);
    }
    for entry in record.indirect_export_entries.iter().chain(&record.star_export_entries) {
        let taken = match &entry.import_name {
            ExportImportName::Name(name) => Taken::Export(name.name.to_string()),
            ExportImportName::AllButDefault => Taken::Everything,
            ExportImportName::All | ExportImportName::Null => continue,
        };
        if let Some(request) = &entry.module_request {
            add(&request.name, taken, entry.span, false);
        }
    }
    for import in &record.dynamic_imports {
        if let Some(specifier) = plain_string(import.module_request.source_text(text)) {
            add(
                specifier,
                Taken::Later,
                import.module_request,
                is_plain(import.module_request, import.span),
            );
        }
    }
    imports.sort_by_key(|import| (import.taken != Taken::File, import.span.start));
    imports
}

/// The value of an expression that is one string with nothing to work out.
fn plain_string(expression: &str) -> Option<&str> {
    const QUOTES: [char; 3] = ['"', '\'', '`'];
    let inside = expression.strip_prefix(QUOTES)?.strip_suffix(QUOTES)?;
    (!inside.contains(QUOTES) && !inside.contains(['$', '\\'])).then_some(inside)
}
