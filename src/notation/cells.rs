//! The names of cells and moves.

use itertools::Itertools;

use super::Names;
use super::messages::Unreadable;
use crate::error::{Error, Result};
use crate::game::{Cell, Jump};
use crate::message::Quote;

/// Reads `d4`, `3,3` or `(3,-1)`.
pub fn parse_cell(text: &str, dimensions: usize) -> Result<Cell> {
    let bare = text.trim();
    let unwrapped = |open, close| bare.strip_prefix(open)?.strip_suffix(close);
    let bare = unwrapped('(', ')').or_else(|| unwrapped('[', ']')).unwrap_or(bare);
    let listed = || bare.split(',').map(|number| number.trim().parse().ok()).collect();
    let coordinates = named(bare).map(|place| on_board(place, dimensions)).or_else(listed);
    let coordinates: Vec<i32> =
        coordinates.ok_or_else(|| Error::input(Unreadable::NoCell { text: Quote::of(text) }))?;
    if coordinates.len() != dimensions {
        let example = vec!["0"; dimensions].join(",");
        return Err(Error::input(Unreadable::OtherCell {
            text: Quote::of(text),
            dimensions,
            example,
        }));
    }
    Cell::new(&coordinates)
}

/// The coordinates of a named cell. A line is row 1.
pub(super) fn on_board(place: [i32; 2], dimensions: usize) -> Vec<i32> {
    match place {
        [x, 0] if dimensions == 1 => vec![x],
        both => both.to_vec(),
    }
}

/// The column and the row of `d4`.
pub(super) fn named(text: &str) -> Option<[i32; 2]> {
    let (letter, row) = text.split_at_checked(1)?;
    let row = row.parse::<i32>().ok().filter(|_| row.starts_with(|c| matches!(c, '1'..='9')))?;
    Some([letter_index(letter)?, row - 1])
}

/// 0 for `a` or `A`, 1 for `b`, and so on.
pub(super) fn letter_index(text: &str) -> Option<i32> {
    let letter = text.bytes().exactly_one().ok().filter(u8::is_ascii_alphabetic)?;
    Some(i32::from(letter.to_ascii_lowercase() - b'a'))
}

/// The jumps of each move: a run of jumps by one peg.
pub fn runs(jumps: &[Jump]) -> impl Iterator<Item = &[Jump]> {
    jumps.chunk_by(|earlier, later| earlier.to == later.from)
}

/// The moves of a game that is shown without its board.
pub fn moves(jumps: &[Jump]) -> Vec<String> {
    Names::covering(jumps.iter().flat_map(Jump::cells)).moves(jumps)
}
