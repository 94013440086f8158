//! Sets boards in a day's file, and leaves its comments, layout and note as they are.

use std::collections::BTreeMap;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use toml_edit::{Array, DocumentMut, InlineTable, Item, TableLike, Value};

use super::day::{BoardIndex, DayFile, HandSet};
use super::front_matter::{self, FrontMatter};
use super::markdown::ContentPath;
use super::{Content, yaml_day_editor};
use crate::common::date::Date;
use crate::common::diagnostic::{IoContext, Result};
use crate::input::{Folder, Root, Source, Syntax};
use crate::puzzle::Board;

/// Edits a day's file in memory. The file need not exist yet.
pub struct DayFileEditor {
    pub path: PathBuf,
    date: Date,
    original_bytes: Vec<u8>,
    source: Source,
}

impl DayFileEditor {
    /// Opens the file that sets the boards of `date`, or starts a new one.
    pub fn open(root: &Root, content: &Content, date: Date) -> Result<Self> {
        let sets_boards = |file: &&DayFile| !file.is_translation || !file.hand_set.is_empty();
        let (path, original_bytes) = match content.days.get(&date).filter(sets_boards) {
            Some(DayFile { path, .. }) => {
                (path.into(), fs::read(path).context("read", Path::new(path))?)
            }
            None => {
                (root.entry(Folder::Content.name())?.join(format!("days/{date}.md")), Vec::new())
            }
        };
        Ok(Self {
            source: Source::decode(path.display().to_string(), &original_bytes)?,
            path,
            date,
            original_bytes,
        })
    }

    /// Sets `boards` for the ruleset `name`, and returns all the boards that the file then sets for
    /// that ruleset.
    pub fn set(&mut self, name: &str, boards: &BTreeMap<BoardIndex, Board>) -> Result<HandSet> {
        if front_matter::find(&self.source)?.is_none() {
            let gap = if self.source.text.is_empty() { "" } else { "\n" };
            self.source.text.insert_str(0, &format!("+++\n+++\n{gap}"));
        }
        let FrontMatter { syntax, settings, .. } =
            front_matter::find(&self.source)?.unwrap_or_default();
        self.source.text = match syntax {
            Syntax::Toml => with_boards(&self.source, settings, name, boards)?,
            Syntax::Yaml => {
                let earlier = self.hand_set(name)?;
                yaml_day_editor::with_boards(
                    &self.source,
                    settings,
                    name,
                    earlier.as_ref(),
                    boards,
                )?
            }
        };
        Ok(self.hand_set(name)?.expect("the boards have just been set"))
    }

    fn hand_set(&self, name: &str) -> Result<Option<HandSet>> {
        let name_in_content =
            ContentPath { name: format!("days/{}.md", self.date), language_folder: String::new() };
        let day = DayFile::parse(&self.source, self.date, name_in_content)?;
        Ok(day.hand_set.into_iter().find(|set| set.ruleset == name))
    }

    /// The file's new contents: UTF-8, with the line ends and any byte-order mark that it had.
    pub fn bytes(&self) -> Vec<u8> {
        let bom = Encoding::for_bom(&self.original_bytes).map_or("", |_| "\u{FEFF}");
        let line_end = if self.original_bytes.contains(&b'\r') { "\r\n" } else { "\n" };
        format!("{bom}{}", self.source.text.replace('\n', line_end)).into_bytes()
    }
}

/// The text of `source` with `boards` set for the ruleset `name`, in the TOML at the bytes `settings`.
fn with_boards(
    source: &Source,
    settings: Range<usize>,
    name: &str,
    boards: &BTreeMap<BoardIndex, Board>,
) -> Result<String> {
    let mut document: DocumentMut = source.text[settings.clone()].parse()?;
    let all = member(document.as_table_mut(), "boards", toml_edit::table());
    if !all.is_table_like() {
        *all = toml_edit::table();
    }
    let all = all.as_table_like_mut().expect("it has just been made a table");
    let entry = member(all, name, Item::Value(container_for(boards)));
    boards.iter().for_each(|(&index, board)| put(entry, index, &board.to_string()));
    let mut text = source.text.clone();
    text.replace_range(settings, &document.to_string());
    Ok(text)
}

/// The item whose key is `name` in any letter case. Inserts `empty` if there is none.
fn member<'t>(table: &'t mut dyn TableLike, name: &str, empty: Item) -> &'t mut Item {
    let written = table.iter().map(|(key, _)| key).find(|key| key.trim().to_lowercase() == name);
    let key = written.unwrap_or(name).to_owned();
    table.entry(&key).or_insert(empty)
}

fn container_for(boards: &BTreeMap<BoardIndex, Board>) -> Value {
    if !boards.keys().copied().eq(0..boards.len()) {
        return InlineTable::new().into();
    }
    let mut list = Array::new();
    if boards.len() > 1 {
        list.set_trailing("\n");
    }
    list.into()
}

/// `entry` is one board, a table of boards by index, or a list of either.
fn put(entry: &mut Item, index: BoardIndex, board: &str) {
    if let Some(table) = entry.as_table_like_mut() {
        return put_in_table(table, index, board);
    }
    if let Some(tables) = entry.as_array_of_tables_mut() {
        let position =
            tables.iter().position(|table| key_of_index(table, index).is_some()).unwrap_or(0);
        return tables
            .get_mut(position)
            .into_iter()
            .for_each(|table| put_in_table(table, index, board));
    }
    let Some(value) = entry.as_value_mut() else { return };
    if value.is_str() && index == 0 {
        return overwrite(value, board.into());
    }
    if let Some(only) = value.as_str() {
        overwrite(value, Array::from_iter([only]).into());
    }
    value.as_array_mut().into_iter().for_each(|list| put_in_list(list, index, board));
}

fn put_in_list(list: &mut Array, index: BoardIndex, board: &str) {
    let in_order = list.iter().filter(|item| item.is_str()).count();
    if let Some(item) = list.iter_mut().filter(|item| item.is_str()).nth(index) {
        return overwrite(item, board.into());
    }
    let tables = list.iter_mut().filter_map(Value::as_inline_table_mut);
    match tables.max_by_key(|table| key_of_index(*table, index).is_some()) {
        Some(table) => put_in_table(table, index, board),
        None if index == in_order => append(list, board.into()),
        None => append(list, InlineTable::from_iter([(index.to_string(), board)]).into()),
    }
}

fn put_in_table(table: &mut dyn TableLike, index: BoardIndex, board: &str) {
    let key = key_of_index(table, index).unwrap_or_else(|| index.to_string());
    if let Some(value) = table.get_mut(&key).and_then(Item::as_value_mut) {
        return overwrite(value, board.into());
    }
    // `toml_edit` stores the space before `}` with the last value, so it would end up before the
    // new comma.
    let last = table.iter_mut().last().and_then(|(_, item)| item.as_value_mut());
    if let Some(last) = last.filter(|last| suffix_of(last) == " ") {
        last.decor_mut().set_suffix("");
    }
    table.insert(&key, toml_edit::value(board));
}

fn key_of_index(table: &dyn TableLike, index: BoardIndex) -> Option<String> {
    table.iter().map(|(key, _)| key).find(|key| key.trim().parse() == Ok(index)).map(str::to_owned)
}

/// Replaces `value` but keeps the comments around it, which `toml_edit` stores with the value.
fn overwrite(value: &mut Value, new: Value) {
    let decor = value.decor().clone();
    *value = new;
    *value.decor_mut() = decor;
}

/// If the list has one board on each line, the new item gets its own line, after any comment on the
/// previous item.
fn append(list: &mut Array, item: Value) {
    let mut ending = String::new();
    if let Some(last) = list.iter_mut().last() {
        ending += suffix_of(last);
        last.decor_mut().set_suffix("");
    }
    ending += list.trailing().as_str().unwrap_or_default();
    let Some((comments, indent)) = ending.rsplit_once('\n') else { return list.push(item) };
    list.push_formatted(item.decorated(format!("{comments}\n{indent}  "), ""));
    list.set_trailing_comma(true);
    list.set_trailing(format!("\n{indent}"));
}

fn suffix_of(value: &Value) -> &str {
    value.decor().suffix().and_then(|suffix| suffix.as_str()).unwrap_or_default()
}
