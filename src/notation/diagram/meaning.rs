//! Lists what a diagram's characters can plausibly stand for.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::layout::Grid;
use super::remarks;
use super::sheet::Sheet;
use super::symbols::{Alphabet, Role, Symbols, usual_roles};
use crate::error::Error;
use crate::game::{Cell, Geometry};
use crate::message::Quote;
use crate::notation::choices::{Choice, Choices, Purpose};
use crate::notation::messages::{Doubt, Undrawn};
use crate::notation::readings::{Attempt, ask};

/// Fewer pegs among dots are a pattern rather than a board.
const FEWEST_PEGS_OF_A_BOARD: usize = 9;

pub fn symbols(
    grid: &Grid,
    sheet: &Sheet,
    alphabet: Alphabet,
    choices: &Choices,
) -> Attempt<Symbols> {
    if let Some(symbols) = choices.symbols {
        return Ok(symbols);
    }
    let used = in_use(grid);
    let has_blanks = grid.is_ragged || grid.cells_with(' ').next().is_some();
    let mut readings = assignments(&used, |symbol, role| usual_roles(symbol).contains(&role));
    if readings.is_empty() {
        return Err(misfit(grid, sheet, &used).into());
    }
    // Calling the holes off-board is no second reading, and a board has one kind of margin.
    let with_holes = readings.iter().filter(|it| it.hole.is_some()).map(|it| it.peg).collect_vec();
    readings.retain(|it| {
        it.hole.is_some() || !with_holes.contains(&it.peg) && (!has_blanks || with_holes.is_empty())
    });
    readings
        .retain(|it| it.off.is_none_or(|off| off == '#' || !has_blanks && is_margin(grid, off)));
    if readings.is_empty() {
        readings = assignments(&used, |symbol, role| {
            role != Role::Peg || usual_roles(symbol).contains(&role)
        });
    } else if choices.purpose != Purpose::Goal && !alphabet.is_captioned {
        let has_a_game = |it: &Symbols| count(grid, *it, Role::Peg) > 1;
        if readings.iter().any(has_a_game) {
            readings.retain(has_a_game);
        }
        if let [usual] = readings[..] {
            readings.extend(blank_as_vacancy(grid, usual, choices.purpose));
            readings.extend(swapped(grid, usual, has_blanks || usual.off.is_some()));
            readings.extend(corners_as_margin(grid, usual, choices));
            // Alone, a capital `O` may be the vacancy that it is beside `X`.
            if used == ['O'] && !has_blanks && choices.purpose == Purpose::Start {
                readings.push(Symbols { peg: 'X', hole: Some('O'), off: None });
            }
        }
    }
    match remarks::agreeing_with_legend(readings, &sheet.prose)?[..] {
        [only] => Ok(only),
        ref several => ask(Doubt::Symbols, several.iter().copied().map(Choice::Symbols)),
    }
}

/// A blank among pegs may be the vacancy. On a board that is drawn full, only one in the middle may.
fn blank_as_vacancy(grid: &Grid, usual: Symbols, purpose: Purpose) -> Option<Symbols> {
    let mut blanks = grid.cells_with(' ').peekable();
    let down = Cell::unit(blanks.peek()?.dimensions(), 1);
    let is_plausible = purpose == Purpose::Start || {
        let drawn: FxHashSet<Cell> = grid.cells.iter().map(|&(cell, _)| cell).collect();
        blanks.any(|cell| drawn.contains(&cell.plus(down)) && drawn.contains(&cell.minus(down)))
    };
    (is_plausible && usual.hole.is_none()).then_some(Symbols { hole: Some(' '), ..usual })
}

/// `o` may be the pegs of a full board, and `x` its vacancy.
fn swapped(grid: &Grid, usual: Symbols, has_margin: bool) -> Option<Symbols> {
    let [pegs, holes] = [Role::Peg, Role::Hole].map(|role| count(grid, usual, role));
    let (hole, is_round) = (usual.hole?, |symbol| "Oo0○◯◦⚪".contains(symbol));
    let is_lopsided = if pegs == 1 { holes >= 3 } else { holes > 5 * pegs };
    let is_plausible = match (hole, pegs) {
        ('o', _) => true,
        ('O', 1) => grid.side(1) > 1,
        ('O', _) => has_margin,
        _ => pegs == 1 && has_margin && (is_round(hole) || is_round(usual.peg)),
    };
    (is_lopsided && is_plausible).then_some(Symbols { peg: hole, hole: Some(usual.peg), ..usual })
}

/// `.` or `0` in the corners may be the margin of a board. Whatever else is no peg is then vacant.
fn corners_as_margin(grid: &Grid, usual: Symbols, choices: &Choices) -> Option<Symbols> {
    let dot = usual.hole.filter(|&hole| ".-_·0".contains(hole) && grid.side(1) > 1)?;
    let [pegs, holes] = [Role::Peg, Role::Hole].map(|role| count(grid, usual, role));
    let other = usual.off.or(grid.cells_with(' ').next().map(|_| ' '));
    let is_plain = other.is_none() && !grid.is_ragged;
    let is_plausible =
        match on_edges(grid, dot, 2).unique_by(|it| [it.along(0), it.along(1)]).count() {
            1.. if is_plain && choices.purpose != Purpose::Start => true,
            4 => {
                pegs >= FEWEST_PEGS_OF_A_BOARD && 2 * pegs > holes
                    || is_plain && choices.extent.is_some()
            }
            _ => false,
        };
    is_plausible.then_some(Symbols { hole: other.or(Some(dot)), off: Some(dot), ..usual })
}

/// The two cases of a letter are one symbol, unless `O` and `o` may be the peg and the hole.
fn in_use(grid: &Grid) -> Vec<char> {
    let used = grid
        .cells
        .iter()
        .map(|&(_, symbol)| symbol)
        .dedup()
        .unique()
        .filter(|&it| it != ' ')
        .collect_vec();
    let is_folded = used.iter().any(|&symbol| usual_roles(symbol) == [Role::Peg]);
    used.into_iter().unique_by(|&it| if is_folded { it.to_ascii_lowercase() } else { it }).collect()
}

/// Every way to give each symbol a role of its own, one of them the peg's.
fn assignments(used: &[char], allows: impl Fn(char, Role) -> bool) -> Vec<Symbols> {
    let choices = [Role::Peg, Role::Hole, Role::Off].into_iter().permutations(used.len());
    let allowed = choices.filter(|roles| used.iter().zip(roles).all(|(&s, &role)| allows(s, role)));
    let reading = |roles: Vec<Role>| {
        let symbol = |role| roles.iter().position(|&given| given == role).map(|index| used[index]);
        Some(Symbols { peg: symbol(Role::Peg)?, hole: symbol(Role::Hole), off: symbol(Role::Off) })
    };
    allowed.filter_map(reading).collect()
}

fn count(grid: &Grid, symbols: Symbols, role: Role) -> usize {
    grid.cells.iter().filter(|&&(_, symbol)| symbols.role(symbol) == Some(role)).count()
}

/// Points at the rarest symbol, which is the likeliest slip.
fn misfit(grid: &Grid, sheet: &Sheet, used: &[char]) -> Error {
    let rarest = used.iter().copied().rev().min_by_key(|&symbol| grid.cells_with(symbol).count());
    let sighting = sheet
        .rows()
        .find_map(|row| Some((row.number, row.text.chars().position(|c| Some(c) == rarest)?)));
    let has_peg = used.iter().any(|&symbol| usual_roles(symbol).contains(&Role::Peg));
    let Some((symbol, (line, slot))) = rarest.zip(sighting).filter(|_| has_peg) else {
        return Error::input(Undrawn::NoPeg);
    };
    let column = 1 + slot / sheet.pitch.unwrap_or(1) as usize;
    Undrawn::OneSymbolTooMany { symbol: Quote::of(symbol) }.at(line, Some(column))
}

/// The symbol's cells that lie on at least this many sides of the drawing's rectangle.
fn on_edges(grid: &Grid, symbol: char, sides: usize) -> impl Iterator<Item = Cell> {
    let spans = [grid.span(0), grid.span(1)];
    grid.cells_with(symbol).filter(move |cell| {
        (0..2).filter(|&axis| spans[axis].contains(&cell.along(axis))).count() >= sides
    })
}

/// The symbol's cells that no path of it joins to an edge or, with 2 `sides`, to a corner.
pub fn enclosed(grid: &Grid, symbol: char, sides: usize) -> FxHashSet<Cell> {
    let mut unreached: FxHashSet<Cell> = grid.cells_with(symbol).collect();
    let mut pending =
        on_edges(grid, symbol, sides).filter(|cell| unreached.remove(cell)).collect_vec();
    let directions = Geometry::Square.directions(grid.cells[0].0.dimensions());
    while let Some(cell) = pending.pop() {
        pending.extend(directions.iter().filter_map(|&step| unreached.take(&cell.plus(step))));
    }
    unreached
}

/// A symbol that is a hole in other conventions must look like a margin to be taken for one.
fn is_margin(grid: &Grid, symbol: char) -> bool {
    on_edges(grid, symbol, 2).next().is_some() && enclosed(grid, symbol, 1).is_empty()
}

/// The ringed cells, which are redrawn as the plain pegs and holes that they also are.
pub fn take_rings(grid: &mut Grid, alphabet: Alphabet) -> Vec<Cell> {
    let drawn = |roles: &[Role]| {
        grid.cells.iter().map(|&(_, symbol)| symbol).find(|&symbol| usual_roles(symbol) == roles)
    };
    let (peg, hole) = match (alphabet.named, drawn(&[Role::Peg]), drawn(&[Role::Peg, Role::Hole])) {
        (Some(Symbols { peg, hole, .. }), ..) => (Some(peg), hole),
        (None, Some(peg), Some(letter)) => (Some(peg), Some(letter)),
        (None, peg, letter) => (peg.or(letter), drawn(&[Role::Hole])),
    };
    let unring = |(cell, symbol): &mut (Cell, char)| {
        *symbol = if alphabet.ringed(*symbol)? == Role::Peg {
            peg.unwrap_or('●')
        } else {
            hole.unwrap_or('○')
        };
        Some(*cell)
    };
    grid.cells.iter_mut().filter_map(unring).collect()
}
