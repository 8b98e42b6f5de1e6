//! The names of cells and moves.

use std::iter::once;

use itertools::Itertools;

use super::text::excerpt;
use crate::error::{Error, Result};
use crate::game::{Cell, Jump};

/// Reads `d4`, `3,3` or `(3,-1)`.
pub fn parse_cell(text: &str, dimensions: usize) -> Result<Cell> {
    let fault = |cause: &str| Error::Input(format!("`{}` {cause}", excerpt(text)));
    let bare = text.trim();
    let unwrapped = |open, close| bare.strip_prefix(open)?.strip_suffix(close);
    let bare = unwrapped('(', ')').or_else(|| unwrapped('[', ']')).unwrap_or(bare);
    let listed = || bare.split(',').map(|number| number.trim().parse().ok()).collect();
    let coordinates = match named(bare) {
        Some([x, 0]) if dimensions == 1 => Some(vec![x]),
        Some(both) => Some(both.to_vec()),
        None => listed(),
    };
    let coordinates: Vec<i32> =
        coordinates.ok_or_else(|| fault("is not a cell, like d4 or 3,3, within ±10^9"))?;
    if coordinates.len() != dimensions {
        let example = vec!["0"; dimensions].join(",");
        return Err(fault(&format!("is not a cell of a {dimensions}D board, like {example}")));
    }
    Cell::new(&coordinates)
}

fn named(text: &str) -> Option<[i32; 2]> {
    let (letter, row) = text.split_at_checked(1)?;
    let row = row.parse::<i32>().ok().filter(|_| row.starts_with(|c| matches!(c, '1'..='9')))?;
    Some([letter_index(letter)?, row - 1])
}

/// 0 for `a` or `A`, 1 for `b`, and so on.
pub(super) fn letter_index(text: &str) -> Option<i32> {
    let letter = text.bytes().exactly_one().ok().filter(u8::is_ascii_alphabetic)?;
    Some(i32::from(letter.to_ascii_lowercase() - b'a'))
}

/// Reads moves like `d2-d4-f4 d5-d3`. Whether they are legal is for the game to say.
pub fn parse_moves(text: &str, dimensions: usize) -> Result<Vec<Jump>> {
    let mut jumps = Vec::new();
    let written = split_outside_brackets(text, |c| c.is_whitespace() || c == ';');
    let written = written.flat_map(|run| {
        // A comma separates named moves, but belongs to the cell in `3,1-3,3`.
        let is_named = run.starts_with(|c: char| c.is_alphabetic() || c == '(');
        split_outside_brackets(run, move |c| is_named && c == ',')
    });
    for run in written.map(|run| run.trim_matches(',')).filter(|run| !run.is_empty()) {
        // A dash that does not follow a cell is a minus sign.
        let mut previous = '-';
        let joins = move |c| {
            let follows_cell = !matches!(std::mem::replace(&mut previous, c), '-' | '–' | ',');
            matches!(c, '-' | '–') && follows_cell
        };
        let cells = split_outside_brackets(run, joins).map(|cell| parse_cell(cell, dimensions));
        let cells: Vec<Cell> = cells.try_collect()?;
        if cells.len() < 2 {
            return Err(Error::Input(format!("`{}` is not a move, like d2-d4", excerpt(run))));
        }
        jumps.extend(cells.into_iter().tuple_windows().map(|(from, to)| Jump::new(from, to)));
    }
    Ok(jumps)
}

fn split_outside_brackets(
    text: &str,
    mut separates: impl FnMut(char) -> bool,
) -> impl Iterator<Item = &str> {
    let mut is_inside = false;
    text.split(move |c| {
        is_inside = matches!(c, '(' | '[') || is_inside && !matches!(c, ')' | ']');
        separates(c) && !is_inside
    })
}

/// The jumps of each move: a run of jumps by one peg.
pub fn runs(jumps: &[Jump]) -> impl Iterator<Item = &[Jump]> {
    jumps.chunk_by(|earlier, later| earlier.to == later.from)
}

/// Each move as it is written: `d2-d4-f4`.
pub fn moves(jumps: &[Jump]) -> Vec<String> {
    runs(jumps).map(|run| once(run[0].from).chain(run.iter().map(|j| j.to)).join("-")).collect()
}
