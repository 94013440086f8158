//! The format of `sumsmith.lock`. Every later release must still read version 1:
//!
//! ```text
//! version 1
//! begun <date>                      at most once
//! #: checksum <fingerprint>         of the boards and the overrides
//! #: <override>                     any number; see `Overrides`
//! #: level <JSON>                   for each published ruleset; see `DeviceLevel`
//! title <ruleset's name> <title>    for each of the publisher's rulesets that has one
//! #: dealer <version>               of the boards below, up to the next such line
//! <date> <ruleset's name> <rules> <seed hash>
//!   <board> <solution>
//! end <number of boards>
//! ```
//!
//! The `#:` lines are comments to the first release, so a deploy that is pinned to it can still
//! read the lock. The checksum is next to `begun` so that git cannot merge two different locks
//! without a conflict, even if one is from that release.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::daily_boards::{DailyBoards, DayDigest, Days, DealInputs, Solved, UNKNOWN_DEALER};
use super::device_level::DeviceLevel;
use super::overrides::Overrides;
use crate::common::atomic_write::write_file;
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::fingerprint::fingerprint;
use crate::common::limits;
use crate::input::{Root, Source};
use crate::puzzle::{Board, check};

pub const LOCK_FILE: &str = "sumsmith.lock";
const VERSION: u32 = 1;
const CHECKSUM: &str = "#: checksum ";
const DEALER: &str = "#: dealer ";

/// Everything in a lock other than the boards.
#[derive(Clone, Default, PartialEq)]
pub struct LockHeader {
    /// The last day that a build on the real clock saw begin.
    pub begun: Option<Date>,
    /// Titles by ruleset, kept for past days whose ruleset is no longer defined.
    pub titles: BTreeMap<String, String>,
    /// Empty if no build has recorded them.
    pub device_levels: Vec<DeviceLevel>,
    pub overrides: Overrides,
}

/// What a lock says, read quickly and without checking its solutions.
#[derive(Default)]
pub struct LockSummary {
    pub begun: Option<Date>,
    pub overrides: Overrides,
    pub days: BTreeMap<Date, DayDigest>,
    /// `None` for a lock that the first release wrote.
    checksum: Option<String>,
}

#[derive(Debug, thiserror::Error)]
enum LockError {
    #[error(
        "the lock is in format {0}, from a newer Sumsmith than this one, which reads format {VERSION}\nupgrade Sumsmith"
    )]
    Newer(u32),
    #[error(
        "the lock is in conflict, because both sides of a merge or a rebase changed it\nkeep the published lock, which is the one that you pulled and not your own: run `sumsmith restore`\nthen `git add {LOCK_FILE}`, and finish the merge or the rebase; your edits to days to come are kept in content/days/, but a `redeal --from` must be run again"
    )]
    Conflict,
    #[error("the lock is damaged: {0}\nrun `sumsmith restore` to put the published boards back")]
    Damaged(#[from] Damage),
}

#[derive(Debug, thiserror::Error)]
enum Damage {
    #[error("it does not start with its version")]
    NoVersion,
    #[error("this line is neither a day nor a board")]
    Line,
    #[error("its boards do not match its checksum, so it was edited or git has mixed two locks")]
    Checksum,
    #[error("this ruleset is recorded twice for its day")]
    Twice,
    #[error("this ruleset has {found} boards for the day instead of {expected}")]
    DayCount { found: usize, expected: usize },
    #[error("this solution does not solve its board (the verdict is `{0}`)")]
    Unsolved(&'static str),
    #[error("it is cut short")]
    CutShort,
    #[error("it holds {0} boards, which is not what its last line says")]
    TotalCount(usize),
}

type Line<'a> = (&'a str, Range<usize>);

/// Reads the lock, if there is one, and puts every board's solution through the checker.
pub fn read(root: &Root) -> Result<Option<(LockHeader, Days)>> {
    root.read_text(LOCK_FILE, limits::LOCK_SIZE)?.as_ref().map(parse).transpose()
}

/// Like `read`, but treats a damaged lock as missing. A lock from a newer release is still an
/// error.
pub fn read_unless_damaged(root: &Root) -> Result<Option<(LockHeader, Days)>> {
    let Ok(Some(source)) = root.read_text(LOCK_FILE, limits::LOCK_SIZE) else { return Ok(None) };
    let version = source.text.lines().find_map(|line| number_after("version ", line));
    if version > Some(VERSION) { parse(&source).map(Some) } else { Ok(parse(&source).ok()) }
}

pub fn write(root: &Root, header: &LockHeader, days: &Days) -> Result<()> {
    write_file(&root.entry(LOCK_FILE)?, LockText(header, days).to_string().as_bytes())
}

fn parse(source: &Source) -> Result<(LockHeader, Days)> {
    let (records, summary) =
        rayon::join(|| parse_records(source), || LockSummary::of(&source.text));
    let ((mut header, days), summary) = (records?, summary.unwrap_or_default());
    if summary.has_bad_checksum() {
        let line = source.lines().find(|(line, _)| line.starts_with(CHECKSUM));
        let span = line.map_or(0..0, |(_, span)| span);
        return Err(source.error_at(span, LockError::Damaged(Damage::Checksum)));
    }
    header.overrides = summary.overrides;
    Ok((header, days))
}

/// Reads all but the checksum and the overrides.
pub fn parse_records(source: &Source) -> Result<(LockHeader, Days)> {
    let damaged =
        |(_, span): &Line, damage| source.error_at(span.clone(), LockError::Damaged(damage));
    let (comments, lines): (Vec<Line>, Vec<Line>) = source
        .lines()
        .filter(|(line, _)| !line.trim().is_empty())
        .partition(|(line, _)| line.starts_with('#'));
    let dealers_by_offset: BTreeMap<usize, u32> = comments
        .iter()
        .filter_map(|(line, span)| Some((span.start, number_after(DEALER, line)?)))
        .collect();
    let mut body = between_version_and_end(source, &lines)?;

    let device_levels =
        comments.iter().filter_map(|(line, _)| DeviceLevel::from_line(line)).collect();
    let mut header = LockHeader { device_levels, ..LockHeader::default() };
    while let [line, rest @ ..] = body {
        match line.0.trim_end().splitn(3, ' ').collect::<Vec<_>>()[..] {
            ["begun", date] => {
                let date = date.parse().map_err(|_| damaged(line, Damage::Line))?;
                header.begun = header.begun.max(Some(date));
            }
            ["title", name, title] => _ = header.titles.insert(name.to_owned(), title.to_owned()),
            _ => break,
        }
        body = rest;
    }

    let mut known_inputs = HashMap::new();
    let mut groups = Vec::new();
    for group in body.chunk_by(|_, (line, _)| line.starts_with(' ')) {
        let (heading, span) = &group[0];
        let dealer = dealers_by_offset.range(..span.start).next_back();
        let dealer = dealer.map_or(UNKNOWN_DEALER, |(_, dealer)| *dealer);
        let (date, inputs) = parse_heading(heading, dealer, &mut known_inputs)
            .ok_or_else(|| damaged(&group[0], Damage::Line))?;
        groups.push((date, inputs, &group[0], &group[1..]));
    }
    let verified: Vec<Result<Vec<Solved>>> = groups
        .par_iter()
        .map(|(_, inputs, _, boards)| {
            boards
                .iter()
                .map(|line| parse_board(line.0, inputs).map_err(|damage| damaged(line, damage)))
                .collect()
        })
        .collect();

    let mut days = Days::new();
    for ((date, inputs, heading, _), boards) in groups.into_iter().zip(verified) {
        let (boards, day) = (boards?, days.entry(date).or_default());
        let (found, expected) = (boards.len(), inputs.ruleset.boards_a_day());
        if found != expected {
            return Err(damaged(heading, Damage::DayCount { found, expected }));
        }
        if day.iter().any(|daily| daily.inputs.name == inputs.name) {
            return Err(damaged(heading, Damage::Twice));
        }
        day.push(DailyBoards { inputs, boards });
    }
    Ok((header, days))
}

/// The lines between `version` and `end`, after checking the version and the number of boards.
fn between_version_and_end<'l, 'a>(
    source: &Source,
    lines: &'l [Line<'a>],
) -> Result<&'l [Line<'a>]> {
    let error_at = |line: Option<&Line>, error: LockError| {
        source.error_at(line.map_or(0..0, |(_, span)| span.clone()), error)
    };
    match lines.first().and_then(|(line, _)| number_after("version ", line)) {
        Some(VERSION) => {}
        Some(newer) if newer > VERSION => {
            return Err(error_at(lines.first(), LockError::Newer(newer)));
        }
        _ => return Err(error_at(lines.first(), Damage::NoVersion.into())),
    }
    if let Some(marker) = lines.iter().find(|(line, _)| line.starts_with("<<<<<<<")) {
        return Err(error_at(Some(marker), LockError::Conflict));
    }
    let found = lines.iter().filter(|(line, _)| line.starts_with(' ')).count();
    match lines.last().and_then(|(line, _)| number_after("end ", line)) {
        Some(recorded) if recorded as usize == found => Ok(&lines[1..lines.len() - 1]),
        Some(_) => Err(error_at(lines.last(), Damage::TotalCount(found).into())),
        None => Err(error_at(lines.last(), Damage::CutShort.into())),
    }
}

fn number_after(word: &str, line: &str) -> Option<u32> {
    line.strip_prefix(word)?.trim().parse().ok()
}

/// `known_inputs` caches the inputs that were already parsed, by their text and dealer, because most days have
/// the same ones.
fn parse_heading<'a>(
    line: &'a str,
    dealer: u32,
    known_inputs: &mut HashMap<(&'a str, u32), Arc<DealInputs>>,
) -> Option<(Date, Arc<DealInputs>)> {
    let (date, text) = line.split_once(' ')?;
    let date = date.parse().ok()?;
    if let Some(inputs) = known_inputs.get(&(text, dealer)) {
        return Some((date, Arc::clone(inputs)));
    }
    let &[name, rules, seed_hash] = text.split_whitespace().collect::<Vec<_>>().as_slice() else {
        return None;
    };
    let inputs = DealInputs::new(name, rules.parse().ok()?, seed_hash.to_owned()).dealt_by(dealer);
    known_inputs.insert((text, dealer), Arc::clone(&inputs));
    Some((date, inputs))
}

fn parse_board(line: &str, inputs: &DealInputs) -> Result<Solved, Damage> {
    let (board, solution) = line.trim().split_once(' ').ok_or(Damage::Line)?;
    let board: Board = board.parse().map_err(|_| Damage::Line)?;
    let verdict = check(&board, &inputs.ruleset, solution);
    if !verdict.is_correct() {
        return Err(Damage::Unsolved(verdict.name()));
    }
    Ok(Solved { board, solution: solution.to_owned() })
}

impl LockSummary {
    /// Gives `None` unless `text` looks like a whole lock in this format, with no conflict.
    pub fn of(text: &str) -> Option<Self> {
        let mut summary = Self::default();
        let (mut version, mut has_end) = (None, false);
        let mut lines = text.lines().peekable();
        while let Some(line) = lines.next_if(|line| !line.starts_with(char::is_numeric)) {
            if let Some(checksum) = line.strip_prefix(CHECKSUM) {
                summary.checksum = Some(checksum.trim().to_owned());
            } else if let Some(date) = line.strip_prefix("begun ") {
                summary.begun = summary.begun.max(date.parse().ok());
            } else if line.starts_with("<<<<<<<") {
                return None;
            }
            summary.overrides.read_line(line);
            version = version.or(number_after("version ", line));
            has_end |= line.starts_with("end ");
        }
        let mut days: Vec<(&str, Vec<&str>)> = Vec::new();
        for line in lines.filter(|line| !line.trim().is_empty() && !line.starts_with('#')) {
            let mut words = line.split_ascii_whitespace();
            match (words.next()?, line.starts_with(' ')) {
                ("end", _) => has_end = true,
                (board, true) => days.last_mut()?.1.push(board),
                (date, false) => {
                    if days.last().is_none_or(|(last, _)| *last != date) {
                        days.push((date, Vec::new()));
                    }
                    days.last_mut()?.1.extend(words.take(2));
                }
            }
        }
        let digest = |(date, words): (&str, Vec<&str>)| {
            Some((date.parse().ok()?, DayDigest::of_words(words)))
        };
        summary.days = days.into_par_iter().map(digest).collect::<Option<_>>()?;
        (version == Some(VERSION) && has_end).then_some(summary)
    }

    pub fn has_checksum(&self) -> bool {
        self.checksum.is_some()
    }

    /// Whether the lock has changed since Sumsmith wrote it.
    pub fn has_bad_checksum(&self) -> bool {
        self.checksum.as_ref().is_some_and(|found| *found != checksum(&self.days, &self.overrides))
    }
}

fn checksum(days: &BTreeMap<Date, DayDigest>, overrides: &Overrides) -> String {
    let days: String = days.iter().map(|(date, digest)| format!("{date} {digest}\n")).collect();
    fingerprint([days.as_bytes(), overrides.to_string().as_bytes()])
}

/// Displays as the text of a lock.
pub struct LockText<'a>(pub &'a LockHeader, pub &'a Days);

impl fmt::Display for LockText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "# The boards of this site, recorded by Sumsmith so that published days never change."
        )?;
        writeln!(
            f,
            "# Commit this file, and do not edit it. After a conflict, run `sumsmith restore`."
        )?;
        writeln!(f, "version {VERSION}")?;
        let Self(LockHeader { begun, titles, device_levels, overrides }, days) = self;
        if let Some(date) = begun {
            writeln!(f, "begun {date}")?;
        }
        let digests = days.par_iter().map(|(date, day)| (*date, DayDigest::of(day))).collect();
        write!(f, "{CHECKSUM}{}\n{overrides}", checksum(&digests, overrides))?;
        for level in device_levels {
            writeln!(f, "{level}")?;
        }
        for (name, title) in titles {
            writeln!(f, "title {name} {title}")?;
        }
        let (mut total, mut dealer) = (0, UNKNOWN_DEALER);
        for (date, dailies) in *days {
            writeln!(f)?;
            for DailyBoards { inputs, boards } in dailies {
                if inputs.dealer != dealer {
                    dealer = inputs.dealer;
                    writeln!(f, "{DEALER}{dealer}")?;
                }
                writeln!(f, "{date} {inputs}")?;
                for Solved { board, solution } in boards {
                    writeln!(f, "  {board} {solution}")?;
                }
                total += boards.len();
            }
        }
        writeln!(f, "\nend {total}")
    }
}
