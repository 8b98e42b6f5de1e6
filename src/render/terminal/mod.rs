//! Positions, solutions and reasons as text. Each string ends in a newline, and may hold colours.

mod board;
mod game;
mod picture;
mod proof;
mod sketch;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::lines;
use super::phrases::{Conjunction, Phrases};
use super::text_grid::{FAINT, Glyph};
use super::view::is_placed;
use crate::game::{Cell, Problem};
use crate::message::Language::English;
use crate::notation::{Names, caption};
pub use game::{solution, why_a_line_wins};
pub use proof::reason;

const WIDTH: usize = 80;
const BOLD: Style = Style::new().bold();
const MARK: Style = AnsiColor::Yellow.on_default().bold();

/// How the position was read. On a lattice it reads back as the same problem.
pub fn position(problem: &Problem) -> String {
    let name = problem.name().map(|name| format!("Name: {}\n", printable(name)));
    format!(
        "{}{}\n{}",
        name.unwrap_or_default(),
        caption::write(problem, English),
        drawing(problem)
    )
}

/// One of several readings of a text, without a caption or colours.
pub fn reading(problem: &Problem) -> String {
    anstream::adapter::strip_str(&drawing(problem)).to_string()
}

fn drawing(problem: &Problem) -> String {
    let lines = lines::edges(problem).or_else(|| lines::lines(problem, English));
    marked(problem, &[]) + &wrapped(&lines.unwrap_or_default(), "")
}

/// The board with a character of the caller's on some cells.
pub fn marked(problem: &Problem, marks: &[(Cell, char)]) -> String {
    let by_cell: FxHashMap<Cell, char> = marks.iter().copied().collect();
    let glyph = |cell| match by_cell.get(&cell) {
        Some(mark) => Some((mark.to_string(), MARK)),
        None => plain(problem, cell, problem.has_peg(cell)),
    };
    let names = Names::of(problem);
    let sketch = (!is_placed(problem)).then(|| sketch::draw(problem, names, glyph)).flatten();
    let board = sketch.or_else(|| board::draw(problem, names, by_cell.keys().copied(), 1, glyph));
    board.unwrap_or_else(|| extent(problem))
}

/// The text with nothing left in it that could steer a terminal or reorder a line.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_unassigned = |c| matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace(|c: char| c.is_control() || reorders(c) || is_unassigned(c), "\u{fffd}")
}

fn plain(problem: &Problem, cell: Cell, has_peg: bool) -> Glyph {
    let (symbol, style) = match problem.holes() {
        _ if has_peg => ("●", Style::new()),
        None => ("·", FAINT),
        Some(_) => problem.has_hole(cell).then_some(("○", FAINT))?,
    };
    Some((symbol.to_owned(), style))
}

/// Stands in for a board that is too large to draw.
fn extent(problem: &Problem) -> String {
    let (pegs, names) = (problem.pegs(), Names::of(problem));
    let corner = |pick: fn(i32, i32) -> i32| {
        let along = |axis| pegs.iter().map(|peg| peg.along(axis)).reduce(pick).unwrap_or(0);
        names.cell(Cell::from_fn(problem.dimensions(), along))
    };
    match pegs.len() {
        ..=8 => {
            let pegs = Phrases { names, language: English }.cells(pegs, Conjunction::And);
            format!("Too large to draw. The pegs are on {pegs}.\n")
        }
        _ => format!(
            "Too large to draw. The pegs span {} to {}.\n",
            corner(i32::min),
            corner(i32::max)
        ),
    }
}

pub(super) fn wrapped(text: &str, indent: &str) -> String {
    wrap(text, WIDTH - indent.len()).iter().map(|line| format!("{indent}{line}\n")).join("")
}

/// Lines of at most `width` characters, but for a word that is longer. No-break spaces hold.
pub(super) fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let is_break = |c: char| c.is_whitespace() && !matches!(c, '\u{a0}' | '\u{202f}');
    for word in text.split(is_break).filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
