//! Rewrites a nested list or array as rows: `[[1, 1], [1, 0]]`, `{"XX", "XO"}`, `[1 1; 1 0]`.

use itertools::Itertools;

use super::prose::ProseTest;
use super::symbols::Alphabet;
use crate::error::{Error, Result};
use crate::notation::messages::Undrawn;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// The text with each innermost list as a row, or `None` if the board is not written as a list.
pub fn as_rows(text: &str, alphabet: Alphabet) -> Result<Option<String>> {
    if !text.contains(OPENERS) || OPENERS.iter().chain(&CLOSERS).any(|&c| alphabet.has(c)) {
        return Ok(None);
    }
    let (test, mut scanner) = (ProseTest::new("", alphabet), Scanner::default());
    for line in text.lines() {
        let start = if scanner.depth > 0 { Some(0) } else { start_of_list(line) };
        match start {
            Some(start) => scanner.scan(&line[start..]),
            None if test.is_surely_drawn(line) => return Ok(None),
            None => scanner.lines.push(line.to_owned()),
        }
    }
    let Scanner { depth, lines, rows, .. } = scanner;
    // Brackets around single cells, as in `[X][O]`, are boxes.
    if !rows.is_empty()
        && rows.iter().all(|row| row.chars().count() == 1)
        && !text.contains([',', ';'])
    {
        return Ok(Some(text.replace(OPENERS, " ").replace(CLOSERS, " ")));
    }
    let is_pair = |row: &String| {
        let numbers = row.split(',').map(|item| item.parse::<i32>().is_ok());
        numbers.collect_tuple() == Some((true, true))
    };
    let cause = match &rows[..] {
        [] => return Ok(None),
        _ if depth > 0 => Undrawn::Unclosed,
        [flat] if flat.contains("-1") => Undrawn::FlatList,
        [_, _, ..] if rows.iter().all(is_pair) && rows.iter().all_unique() => Undrawn::Pairs,
        _ => return Ok(Some(lines.join("\n"))),
    };
    Err(Error::input(cause))
}

/// A list begins a line, or follows `=`, `array(`, `vec!` or `int[][]`. Other brackets are prose.
fn start_of_list(line: &str) -> Option<usize> {
    let mut openers = line.match_indices(OPENERS).take(16);
    let found = openers.find(|&(at, opener)| match line[..at].trim_end().chars().next_back() {
        None | Some('=' | '(' | '!') => true,
        Some(before) => before == ']' && opener == "{",
    });
    found.map(|(at, _)| at)
}

#[derive(Default)]
struct Scanner {
    depth: usize,
    /// The items since the last bracket, each with whether it was quoted.
    items: Vec<(String, bool)>,
    rows: Vec<String>,
    /// The rows among the other lines of the text.
    lines: Vec<String>,
    /// Whether a list of rows has ended, so that another row begins another layer or board.
    is_layer_complete: bool,
}

impl Scanner {
    fn scan(&mut self, line: &str) {
        let mut rest = line.trim_start();
        while let Some(first) = rest.chars().next() {
            let is_comment = rest.starts_with("# ") || rest.starts_with("//");
            if is_comment || self.depth == 0 && first != ',' && !OPENERS.contains(&first) {
                break;
            }
            rest = rest[self.take(first, rest)..].trim_start();
        }
        // In a flat list the lines are the rows, whereas a nested row may be wrapped.
        if self.depth == 1 {
            self.end_row();
        }
        if self.rows.is_empty() {
            self.lines.push(String::new());
        }
    }

    /// Takes the token at the start of `rest`, and gives its length.
    fn take(&mut self, first: char, rest: &str) -> usize {
        match first {
            ',' => {}
            ';' => self.end_row(),
            '[' | '{' | '(' => {
                self.end_row();
                self.depth += 1;
            }
            ']' | '}' | ')' => {
                self.is_layer_complete |= self.items.is_empty() && !self.rows.is_empty();
                self.end_row();
                self.depth -= 1;
            }
            '"' | '\'' if rest[1..].contains(first) => {
                let content = rest[1..].split(first).next().unwrap_or_default();
                self.items.push((content.to_owned(), true));
                return content.len() + 2;
            }
            _ => {
                let ends = |c: char| c.is_whitespace() || ",;[]{}()".contains(c);
                let word = rest.split(ends).next().unwrap_or_default();
                self.items.extend((word != "vec!").then(|| (word.to_owned(), false)));
                return word.len();
            }
        }
        1
    }

    fn end_row(&mut self) {
        let items = std::mem::take(&mut self.items);
        let is_whole_row = |(text, is_quoted): &(String, bool)| {
            *is_quoted && text.chars().count() > 1 && text != "-1"
        };
        let rows = match items.iter().any(is_whole_row) {
            _ if items.is_empty() => return,
            true => items.into_iter().map(|(text, _)| text).collect(),
            false => vec![items.iter().map(|(text, _)| cell(text)).join(",")],
        };
        if std::mem::take(&mut self.is_layer_complete) {
            self.lines.push(String::new());
        }
        self.lines.extend(rows.iter().cloned());
        self.rows.extend(rows);
    }
}

/// An item as a field of a table, where an empty one is off the board.
fn cell(item: &str) -> &str {
    match item {
        "None" | "null" | "nil" | "nan" => "",
        "True" | "true" | "1." => "1",
        "False" | "false" | "0." => "0",
        "-1." => "-1",
        _ => item,
    }
}
