//! Works out what a diagram's characters stand for, from the set of them that it uses.

use std::fmt::Write;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::layout::Grid;
use super::symbols::{Role, Symbols, usual_roles};
use crate::error::{Error, Result};
use crate::game::{Cell, Geometry};
use crate::message::counted;

/// A start with a single peg is implausible, and a goal with a single peg is the usual one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Start,
    Goal,
}

/// The one plausible reading, or a refusal that shows each candidate.
pub fn infer(grid: &Grid, purpose: Purpose) -> Result<Symbols> {
    let used = symbols_in_use(grid);
    let mut readings = assignments(&used, |symbol, role| usual_roles(symbol).contains(&role));
    // Calling the holes off-board is no second reading, and a board has one kind of margin.
    let with_holes = readings.iter().filter(|r| r.hole.is_some()).map(|r| r.peg).collect_vec();
    let is_redundant =
        |r: &Symbols| with_holes.contains(&r.peg) || grid.has_blanks && !with_holes.is_empty();
    readings.retain(|reading| reading.hole.is_some() || !is_redundant(reading));

    let corners = corner_symbols(grid);
    let fills_corners = |r: &&Symbols| r.off.is_some() && corners.iter().all(|&c| c == r.off);
    let count = |symbol: char| grid.cells.iter().filter(|(_, drawn)| *drawn == symbol).count();
    let is_wikipedia = |r: &&Symbols| {
        let has_one_hole = r.hole.is_some_and(|hole| count(hole) == 1);
        r.peg == '·' && r.off.is_none() && has_one_hole && count('·') > 1
    };
    let chosen = match &readings[..] {
        [only] => Some(only),
        _ if used.len() == 3 => readings.iter().filter(fills_corners).exactly_one().ok(),
        _ => readings.iter().find(is_wikipedia).filter(|_| purpose == Purpose::Start),
    };
    if let Some(&chosen) = chosen.filter(|reading| has_credible_margin(grid, reading, &corners)) {
        return Ok(chosen);
    }
    if readings.len() < 2 {
        // The likeliest rival has the corners off the board, whatever they are drawn with.
        let rivals = assignments(&used, |symbol, role| match role {
            Role::Off => corners[0] == Some(symbol),
            _ => usual_roles(symbol).contains(&role) || readings.is_empty(),
        });
        let rivals = rivals.into_iter().filter(|r| r.hole.is_some() && !readings.contains(r));
        readings.extend(rivals.collect_vec());
    }
    Err(refusal(grid, &used, &readings))
}

/// The two cases of a letter are one symbol, unless `O` and `o` may be the peg and the hole.
fn symbols_in_use(grid: &Grid) -> Vec<char> {
    let used = grid.cells.iter().map(|&(_, symbol)| symbol).dedup().unique().collect_vec();
    if used.iter().any(|&symbol| usual_roles(symbol) == [Role::Peg]) {
        return used.into_iter().unique_by(char::to_ascii_lowercase).collect();
    }
    used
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

pub fn corner_symbols(grid: &Grid) -> Vec<Option<char>> {
    let at = |(x, y)| grid.cells.iter().find(|(cell, _)| (cell.along(0), cell.along(1)) == (x, y));
    let corners = itertools::iproduct!(grid.span(0), grid.span(1));
    corners.map(|corner| at(corner).map(|&(_, symbol)| symbol)).collect()
}

/// A symbol that is a hole in other conventions must look like a margin to be taken for one:
/// it reaches a corner, the board encloses none of it, and no blanks do the same job.
fn has_credible_margin(grid: &Grid, reading: &Symbols, corners: &[Option<char>]) -> bool {
    let Some(off) = reading.off.filter(|&off| off != '#') else { return true };
    let margin = grid.cells.iter().filter(|(_, symbol)| *symbol == off).map(|&(cell, _)| cell);
    let mut unreached: FxHashSet<Cell> = margin.collect();
    let spans = [grid.span(0), grid.span(1)];
    let is_on_edge = |cell: &Cell| (0..2).any(|axis| spans[axis].contains(&cell.along(axis)));
    let mut pending = unreached.extract_if(is_on_edge).collect_vec();
    let directions = Geometry::Square.directions(grid.cells[0].0.dimensions());
    while let Some(cell) = pending.pop() {
        pending.extend(directions.iter().filter_map(|&step| unreached.take(&cell.plus(step))));
    }
    unreached.is_empty() && !grid.has_blanks && corners.contains(&Some(off))
}

fn refusal(grid: &Grid, used: &[char], readings: &[Symbols]) -> Error {
    let listed = used.iter().map(|symbol| format!("`{symbol}`")).join(", ");
    if readings.is_empty() {
        return Error::input(format!(
            "no convention draws a position with {listed}; \
             name the peg, the hole and the off-board cell, in that order, with --symbols"
        ));
    }
    let mut message = format!("it is not clear what {listed} stand for; choose a reading:");
    for reading in readings {
        let count = |role| grid.cells_of(*reading, role).count();
        let pegs = counted(count(Role::Peg), "peg");
        let holes = counted(count(Role::Hole), "empty hole");
        let _ = write!(message, "\n\n  {reading}: {pegs} ●, {holes} ○{}", sketch(grid, *reading));
    }
    Error::input(message)
}

/// The top left of the first layer, under one reading.
fn sketch(grid: &Grid, reading: Symbols) -> String {
    const SIDE: usize = 16;
    let (left, top, first) = (grid.span(0)[0], grid.span(1)[0], grid.cells[0].0);
    let mut picture = [[' '; SIDE]; SIDE];
    for (cell, symbol) in grid.cells.iter().filter(|(cell, _)| cell.along(2) == first.along(2)) {
        let (x, y) = (cell.along(0).abs_diff(left) as usize, cell.along(1).abs_diff(top) as usize);
        match reading.role(*symbol).filter(|_| x < SIDE && y < SIDE) {
            Some(Role::Peg) => picture[y][x] = '●',
            Some(Role::Hole) => picture[y][x] = '○',
            _ => {}
        }
    }
    let rows = picture.map(|row| format!("\n    {}", row.iter().join(" ").trim_end()));
    rows.concat().trim_end().to_owned()
}
