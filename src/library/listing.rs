//! Files with many problems: one on each line, or all in a JSON array.

use std::io::{BufRead, BufReader, Cursor, Read};
use std::path::PathBuf;

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::messages::Call;
use super::{Review, Setup, Source, review, review_jumps};
use crate::error::{Error, Result};
use crate::game::{Jump, Problem, json};
use crate::job::Job;
use crate::message::{Message, Place};
use crate::notation::messages::Unreadable;
use crate::notation::{self, MAX_MEBIBYTES};
use crate::prover::Options;

/// A line of graph6 or a diagram names its problem, unless it is longer than this.
const LONGEST_NAME: usize = 200;

/// One entry of a file of problems.
#[derive(Debug)]
#[non_exhaustive]
pub struct Listed {
    /// The number of its line or, in a JSON array, of its item. Both count from 1.
    pub line: usize,
    /// Its problem, or what is wrong with the line.
    pub problem: Result<Problem>,
    /// As it was written, for what may stand beside the problem.
    text: String,
}

#[derive(Deserialize)]
struct Stored {
    jumps: Option<Box<RawValue>>,
}

impl Listed {
    /// The problem, named by its line number unless it has a name.
    ///
    /// # Errors
    /// What is wrong with the line.
    pub fn named(self) -> Result<Problem> {
        self.problem.map(|problem| match problem.name() {
            Some(_) => problem,
            None => problem.with_name(format!("line {}", self.line)),
        })
    }

    /// Replays the line's `jumps`: a list as pegsat writes it, or a text of moves.
    pub(super) fn review(&self, problem: &Problem, options: &Options) -> Result<Review> {
        let stored = serde_json::from_str(&self.text).ok().and_then(|it: Stored| it.jumps);
        let game = stored.ok_or_else(|| Error::input(Call::NoGame));
        let review = game.and_then(|game| match serde_json::from_str::<String>(game.get()) {
            Ok(moves) => review(problem, &moves, options),
            Err(_) => {
                let jumps = serde_json::from_str::<Vec<Jump>>(game.get());
                review_jumps(problem, &jumps.map_err(|cause| json::fault(&cause))?, options)
            }
        });
        review.map_err(|fault| fault.map_input(|message| message.at(Some(self.line), None)))
    }
}

/// Reads a problem from each line of the setup's file or text, as the iterator advances.
///
/// A line is problem JSON, JSON with a `problem`, graph6, or a diagram with `/` between its rows.
/// Blank lines are skipped. The file may also be one JSON array of problems. The rest of the setup
/// applies to each problem.
///
/// # Errors
/// If the source is neither [`Source::File`] nor [`Source::Text`], or the file cannot be opened.
pub fn read_each(
    setup: &Setup,
    options: &Options,
) -> Result<impl Iterator<Item = Listed> + Send + use<>> {
    let (input, path): (Box<dyn Read + Send>, _) = match &setup.source {
        Source::File(path) => (notation::open_file(path)?, path.clone()),
        Source::Text(text) => (Box::new(Cursor::new(text.clone())), PathBuf::new()),
        _ => return Err(Error::input(Unreadable::NoBatch)),
    };
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
    let mut entries = Entries { input: Some(BufReader::new(decoded)), path, line: 0 };
    let (setup, job) =
        (Setup { source: Source::Text(String::new()), ..setup.clone() }, options.start());
    Ok(std::iter::from_fn(move || entries.next_few()).flatten().map(
        move |Entry { number, line, text }| {
            // The rows of a diagram share one line, so only JSON has lines and columns of its own.
            let is_json = text.as_ref().ok().is_none_or(|text| text.starts_with('{'));
            let placed = |fault: Message| {
                let Place { line: within, column, .. } = fault.place().clone();
                let below = within.filter(|_| is_json).map_or(0, |within| within - 1);
                fault.at(
                    Some(line + below),
                    column.filter(|_| is_json && (below > 0 || number == line)),
                )
            };
            let problem =
                text.as_ref().map_err(Error::clone).and_then(|text| problem_in(text, &setup, &job));
            let problem = problem.map_err(|fault| fault.map_input(placed));
            Listed { line: number, problem, text: text.unwrap_or_default() }
        },
    ))
}

struct Entry {
    number: usize,
    /// Where it begins.
    line: usize,
    text: Result<String>,
}

struct Entries<R> {
    /// `None` after the end, or a failure.
    input: Option<R>,
    path: PathBuf,
    line: usize,
}

impl<R: BufRead> Entries<R> {
    /// Those up to the next line feed or, if an array begins there, to the end.
    fn next_few(&mut self) -> Option<Vec<Entry>> {
        let (mut input, first) = (self.input.take()?.take(MAX_MEBIBYTES << 20), self.line + 1);
        let mut bytes = Vec::new();
        let mut read = input.read_until(b'\n', &mut bytes);
        // A diagram that is a list of rows goes on with a bracket, a digit or a quote.
        let after_bracket = bytes.trim_ascii().strip_prefix(b"[").map(<[u8]>::trim_ascii_start);
        let is_array = matches!(after_bracket, Some([] | [b'{' | b']', ..]));
        if is_array {
            read = read.and_then(|_| input.read_to_end(&mut bytes)).map(|_| bytes.len());
        }
        let text = match read {
            Ok(0) => return None,
            Ok(_) if input.limit() == 0 => {
                Err(Error::input(Unreadable::TooLarge { mebibytes: MAX_MEBIBYTES }))
            }
            Ok(_) => {
                self.input = Some(input.into_inner());
                notation::decode_text(&bytes)
            }
            Err(cause) => Err(Error::file("read", &self.path, cause)),
        };
        let entries = text
            .and_then(|text| if is_array { items(&text, first) } else { Ok(lines(&text, first)) });
        let entries = entries
            .unwrap_or_else(|fault| vec![Entry { number: first, line: first, text: Err(fault) }]);
        self.line = entries.last().map_or(first, |entry| entry.line);
        Some(entries)
    }
}

/// There are several where old line endings divide them.
fn lines(text: &str, first: usize) -> Vec<Entry> {
    let lines = (first..)
        .zip(text.lines())
        .filter(|(_, text)| !text.trim().is_empty() && !text.starts_with("```"));
    lines.map(|(line, text)| Entry { number: line, line, text: Ok(text.trim().into()) }).collect()
}

fn items(text: &str, mut line: usize) -> Result<Vec<Entry>> {
    let items: Vec<&RawValue> = serde_json::from_str(text).map_err(|cause| json::fault(&cause))?;
    let mut passed = 0;
    let entry = |(number, item): (usize, &RawValue)| {
        let start = item.get().as_ptr().addr() - text.as_ptr().addr();
        line += text[std::mem::replace(&mut passed, start)..start].matches('\n').count();
        let is_text = item.get().starts_with('"');
        let text = if is_text {
            serde_json::from_str(item.get()).map_err(|cause| json::fault(&cause))
        } else {
            Ok(item.get().into())
        };
        Entry { number, line, text }
    };
    Ok((1..).zip(items).map(entry).collect())
}

fn problem_in(text: &str, setup: &Setup, job: &Job) -> Result<Problem> {
    let problem =
        Setup { source: Source::Text(text.into()), ..setup.clone() }.problem(None, job)?;
    let is_own_name = problem.name().is_none() && !text.contains('"') && text.len() <= LONGEST_NAME;
    Ok(if is_own_name { problem.with_name(text) } else { problem })
}
