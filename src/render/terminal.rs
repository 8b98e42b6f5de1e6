//! Positions, solutions and reasons as text. Each string ends in a newline, and may hold colours.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::argument::{Argument, branches};
use super::figure::{Figure, formula};
use super::phrases::{condition, gist, some_of};
use super::text_grid::{self, FAINT, Glyph};
use super::view::View;
use crate::certificate::{Certificate, Loss};
use crate::error::Result;
use crate::game::{Cell, Jump, Position, Problem};
use crate::notation::{self, caption, counted};

const WIDTH: usize = 80;
const MOST_JUMPS_LISTED: usize = 500;
const MOST_FRAMES: usize = 2000;
const MOST_CASES_LISTED: usize = 8;

const BOLD: Style = Style::new().bold();
const MARK: Style = AnsiColor::Yellow.on_default().bold();
const COLOURS: [AnsiColor; 3] = [AnsiColor::Cyan, AnsiColor::Yellow, AnsiColor::Magenta];

/// How the position was read. It reads back as the same problem.
pub fn position(problem: &Problem) -> String {
    let name = problem.name().map(|name| format!("Name: {}\n", printable(name)));
    let board = View::of(problem, [])
        .and_then(|view| text_grid::draw(&view, 1, |c| plain(problem, c, problem.has_peg(c))));
    let board = board.unwrap_or_else(|| extent(problem));
    format!("{}{}\n{board}", name.unwrap_or_default(), caption::write(problem))
}

/// The board with a character of the caller's on some cells.
pub fn marked(problem: &Problem, marks: &[(Cell, char)]) -> String {
    let by_cell: FxHashMap<Cell, char> = marks.iter().copied().collect();
    let glyph = |cell| match by_cell.get(&cell) {
        Some(mark) => Some((mark.to_string(), MARK)),
        None => plain(problem, cell, problem.has_peg(cell)),
    };
    let view = View::of(problem, by_cell.keys().copied());
    view.and_then(|view| text_grid::draw(&view, 1, glyph)).unwrap_or_else(|| extent(problem))
}

/// The moves in the usual notation or, with `frames`, the board after each.
pub fn solution(problem: &Problem, jumps: &[Jump], frames: bool) -> String {
    if jumps.is_empty() {
        return "The start already meets the goal.\n".to_owned();
    }
    let moves = notation::runs(jumps).count();
    let size = format!("{} in {}", counted(jumps.len(), "jump"), counted(moves, "move"));
    let drawn = (frames && moves <= MOST_FRAMES).then(|| draw_frames(problem, jumps));
    if let Some(Some(drawn)) = drawn {
        return format!("{size}:\n{drawn}");
    }
    let note = if frames { " (too large to draw)" } else { "" };
    let written = |jumps: &[Jump]| wrapped(&notation::moves(jumps).join(" "), "  ");
    if jumps.len() <= MOST_JUMPS_LISTED {
        return format!("{size}{note}:\n{}", written(jumps));
    }
    let (first, last) = (written(&jumps[..12]), written(&jumps[jumps.len() - 12..]));
    let rest = counted(jumps.len() - 24, "more jump");
    format!("{size}{note}:\n{first}  ... {rest}, which --json lists ...\n{last}")
}

/// Why the certificate's loss is one; empty if it proves none.
pub fn reason(certificate: &Certificate) -> Result<String> {
    let question = certificate.statement.refuted_question(&certificate.problem)?;
    let Some((question, loss)) = question.zip(certificate.proof.loss.as_ref()) else {
        return Ok(String::new());
    };
    let argument = Argument::new(&question, loss)?;
    let mut text = wrapped(&argument.paragraphs.join(" "), "");
    for figure in &argument.figures {
        text.extend(draw_figure(question.problem(), figure));
    }
    list_cases(loss, 1, &mut text);
    Ok(text)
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
    let pegs = problem.pegs();
    let corner = |pick: fn(i32, i32) -> i32| {
        let along = |axis| pegs.iter().map(|peg| peg.along(axis)).reduce(pick).unwrap_or(0);
        Cell::from_fn(problem.dimensions(), along)
    };
    match pegs.len() {
        ..=8 => format!("Too large to draw. The pegs are on {}.\n", some_of(pegs, "and")),
        _ => format!(
            "Too large to draw. The pegs span {} to {}.\n",
            corner(i32::min),
            corner(i32::max)
        ),
    }
}

fn draw_frames(problem: &Problem, jumps: &[Jump]) -> Option<String> {
    let view = View::of(problem, jumps.iter().map(|jump| jump.to))?;
    let (mut position, mut text) = (Position::start(problem), String::new());
    for (number, (run, name)) in (1..).zip(notation::runs(jumps).zip(notation::moves(jumps))) {
        run.iter().try_for_each(|&jump| position.play(jump)).ok()?;
        let glyph = |cell| match position.has_peg(cell) {
            true if run.last().is_some_and(|jump| jump.to == cell) => Some(("◉".into(), MARK)),
            false if run.iter().any(|jump| jump.over() == cell) => Some(("×".into(), FAINT)),
            has_peg => plain(problem, cell, has_peg),
        };
        let _ =
            write!(text, "\n{BOLD}{number}. {name}{BOLD:#}\n{}", text_grid::draw(&view, 1, glyph)?);
    }
    Some(text)
}

/// `None` for a figure that is too large, or that words say as well.
fn draw_figure(problem: &Problem, figure: &Figure) -> Option<String> {
    let (key, width) = match figure {
        Figure::Colours(colouring) => (format!("{}; capitals are pegs", formula(*colouring)), 1),
        Figure::Weights { weights, .. } => {
            let widest = weights.iter().map(|weight| weight.to_string().len()).max()?;
            ("weights; pegs are in brackets".to_owned(), widest + 2)
        }
        Figure::Golden { .. } => ("weights; pegs are in brackets".to_owned(), 5),
        Figure::Window(_) => return None,
    };
    let glyph = |cell| {
        let label = figure.label(problem, cell).filter(|_| problem.has_hole(cell))?;
        Some(match (figure, problem.has_peg(cell)) {
            (Figure::Colours(by), true) => (label, COLOURS[by.colour(cell)].on_default().bold()),
            (Figure::Colours(by), false) => {
                (label.to_lowercase(), COLOURS[by.colour(cell)].on_default().dimmed())
            }
            (_, true) => (format!("[{label}]"), BOLD),
            (_, false) => (format!("{label} "), Style::new()),
        })
    };
    let board = text_grid::draw(&View::of(problem, figure.cells().iter().copied())?, width, glyph)?;
    Some(format!("\n{FAINT}{key}{FAINT:#}\n{board}"))
}

fn list_cases(loss: &Loss, depth: usize, text: &mut String) {
    let branches = branches(loss);
    let indent = "  ".repeat(depth);
    let shown = if depth == 1 { MOST_CASES_LISTED } else { 2 };
    for branch in branches.iter().take(shown) {
        let _ = writeln!(text, "{indent}{}: {}", condition(&branch.given), gist(&branch.loss));
        if depth == 1 {
            list_cases(&branch.loss, 2, text);
        }
    }
    if branches.len() > shown {
        let _ = writeln!(text, "{indent}and {}", counted(branches.len() - shown, "more case"));
    }
}

fn wrapped(text: &str, indent: &str) -> String {
    wrap(text, WIDTH - indent.len()).iter().map(|line| format!("{indent}{line}\n")).join("")
}

/// Lines of at most `width` characters, but for a word that is longer.
pub(super) fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
