//! Holds the usual meaning of a diagram's characters against others that people give them.

use super::convention::corner_symbols;
use super::layout::Grid;
use super::symbols::{Role, Symbols};
use crate::error::{Error, Result};
use crate::message::counted;
use crate::notation::reading::{Extent, Reading};

/// Fewer pegs among dots are a pattern rather than a board.
const FEWEST_PEGS_OF_A_BOARD: usize = 9;

/// Refuses a start if a rival reading is likelier, and gives a doubt if one is plausible.
pub fn examine(grid: &Grid, symbols: Symbols, reading: &Reading) -> Result<Option<String>> {
    let Some(hole) = symbols.hole else { return Ok(None) };
    let swapped = pegs_for_holes(grid, symbols, hole)?;
    Ok(swapped.or(margin_for_holes(grid, symbols, hole, reading)?))
}

/// `o` for the pegs and `x` for the hole, and the like.
fn pegs_for_holes(grid: &Grid, symbols: Symbols, hole: char) -> Result<Option<String>> {
    let [pegs, holes] = [Role::Peg, Role::Hole].map(|role| grid.cells_of(symbols, role).count());
    let swapped = Symbols { peg: hole, hole: Some(symbols.peg), ..symbols };
    let doubt = format!(
        "`{}` as the peg gives only {} among {holes} empty holes; pass {swapped} if `{hole}` is \
         the peg, and otherwise {symbols}",
        symbols.peg,
        counted(pegs, "peg"),
    );
    let is_round = |symbol| "Oo0○◯◦⚪".contains(symbol);
    let could_be_full = match hole {
        'o' => true,
        'O' => grid.side(1) > 1,
        _ => grid.has_margin(symbols) && (is_round(hole) || is_round(symbols.peg)),
    };
    if could_be_full && pegs == 1 && holes >= 3 {
        return Err(Error::input(doubt));
    }
    Ok((matches!(hole, 'O' | 'o') && holes > 5 * pegs).then_some(doubt))
}

/// `.` or `0` around a full board.
fn margin_for_holes(
    grid: &Grid,
    symbols: Symbols,
    hole: char,
    reading: &Reading,
) -> Result<Option<String>> {
    let is_settled = grid.has_margin(symbols) || reading.extent == Some(Extent::Unbounded);
    if is_settled || !".-_·0".contains(hole) {
        return Ok(None);
    }
    let corners = corner_symbols(grid).into_iter().filter(|&corner| corner == Some(hole)).count();
    let as_margin = Symbols { hole: None, off: Some(hole), ..symbols };
    let doubt = format!(
        "`{hole}` may be an empty hole, as usual, or off the board; pass {symbols} for the one, \
         or {as_margin} --board drawn for the other"
    );
    if reading.is_vacated && corners > 0 && grid.side(1) > 1 {
        return Err(Error::input(doubt));
    }
    let [pegs, holes] = [Role::Peg, Role::Hole].map(|role| grid.cells_of(symbols, role).count());
    let looks_full = pegs >= FEWEST_PEGS_OF_A_BOARD && 2 * pegs > holes;
    let surrounds = corners == 4 && grid.side(1) > 1 && (looks_full || reading.extent.is_some());
    Ok((reading.is_vacated || surrounds).then_some(doubt))
}
