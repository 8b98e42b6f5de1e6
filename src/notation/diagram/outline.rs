//! The board that a diagram's cells make: its lattice, and whether it ends where the drawing does.

use itertools::Itertools;

use super::layout::Grid;
use super::meaning::enclosed;
use super::symbols::{Role, Symbols};
use crate::error::Error;
use crate::game::{Cell, Lattice, Problem};
use crate::notation::boards::is_staggered;
use crate::notation::choices::{Choice, Choices, Extent, Purpose};
use crate::notation::messages::{Doubt, Undrawn};
use crate::notation::readings::{Attempt, ask};

/// The first and the last column of a row, and its number of cells.
#[derive(Clone, Copy)]
struct Row {
    first: i32,
    last: i32,
    cells: i32,
}

pub fn position(grid: &Grid, symbols: Symbols, choices: &Choices) -> Attempt<Problem> {
    let [pegs, mut holes] = [Role::Peg, Role::Hole].map(|role| on_board(grid, symbols, role));
    if pegs.is_empty() {
        return Err(Error::input(Undrawn::NoPeg).into());
    }
    let vacancies = holes.len();
    holes.extend(&pegs);
    holes.sort_unstable();
    let (board, has_margin) =
        (rows(holes.iter().copied()), grid.is_ragged || holes.len() < grid.cells.len());
    if choices.lattice.is_none() && holes[0].dimensions() == 2 && is_flush_triangle(&board) {
        return ask(Doubt::Triangle, [Lattice::Triangular, Lattice::Square].map(Choice::Lattice));
    }
    let lattice = choices.lattice.unwrap_or_default();
    if is_staggered(lattice) && !grid.is_staggered && leans_left(&board) {
        return Err(Error::input(Undrawn::Leans).into());
    }
    let names_a_margin = choices.symbols.is_some_and(|symbols| symbols.off.is_some());
    let is_finite = has_margin && vacancies > 0;
    let drawn = rows(grid.cells.iter().filter(|(_, symbol)| *symbol != ' ').map(|&(cell, _)| cell));
    let is_flush = drawn.iter().all(|row| row.first == drawn[0].first && row.is_solid());
    let is_rectangle = !has_margin && board.len() >= 3 && board[0].cells >= 3;
    let doubt = match choices.purpose {
        _ if choices.extent.is_some() => None,
        _ if !is_staggered(lattice) && is_uncentred_cross(&drawn) => Some(Doubt::LostIndents),
        _ if names_a_margin => None,
        _ if is_finite
            && is_flush
            && !drawn.iter().map(|row| row.cells).all_equal()
            && !is_flush_triangle(&drawn) =>
        {
            Some(Doubt::ShortRows)
        }
        _ if is_finite && has_gap(&holes) => Some(Doubt::SeveralBoards),
        Purpose::Start if is_rectangle && vacancies == 1 => Some(Doubt::FullBoard),
        Purpose::ToVacate if !is_finite && (has_margin || is_rectangle) => Some(Doubt::FullBoard),
        _ => None,
    };
    let is_finite = match (doubt, choices.extent) {
        (Some(doubt), _) => {
            return ask(doubt, [Extent::Drawn, Extent::Unbounded].map(Choice::Extent));
        }
        (None, Some(extent)) => extent == Extent::Drawn,
        (None, None) => is_finite || names_a_margin || choices.purpose == Purpose::Board,
    };
    Ok(Problem::new(lattice, is_finite.then_some(holes), pegs)?)
}

fn on_board(grid: &Grid, symbols: Symbols, role: Role) -> Vec<Cell> {
    let has_role = |cell: &&(Cell, char)| symbols.role(cell.1) == Some(role);
    match (role, symbols.hole) {
        // It is a vacancy only between two cells of the board.
        (Role::Hole, Some(' ')) => {
            let rows =
                grid.cells.chunk_by(|a, b| b.0.minus(a.0) == Cell::unit(a.0.dimensions(), 0));
            let is_peg =
                |cell: &(Cell, char)| cell.1 != ' ' && symbols.role(cell.1) == Some(Role::Peg);
            let inner = rows.filter_map(|row| {
                row.get(row.iter().position(is_peg)?..row.iter().rposition(is_peg)?)
            });
            inner.flatten().filter(has_role).map(|cell| cell.0).collect()
        }
        (Role::Hole, Some(both)) if symbols.off == Some(both) => {
            enclosed(grid, both, 2).into_iter().collect()
        }
        _ => grid.cells.iter().filter(has_role).map(|cell| cell.0).collect(),
    }
}

impl Row {
    fn is_solid(self) -> bool {
        self.last - self.first + 1 == self.cells
    }
}

/// The rows of the first layer.
fn rows(cells: impl Iterator<Item = Cell>) -> Vec<Row> {
    let layers = cells.chunk_by(|cell| Cell::from_fn(4, |axis| cell.along(axis + 2)));
    let first =
        layers.into_iter().take(1).flat_map(|(_, layer)| layer).chunk_by(|cell| cell.along(1));
    let single = |cell: Cell| Row { first: cell.along(0), last: cell.along(0), cells: 1 };
    let joined = |row: Row, next: Row| Row { last: next.last, cells: row.cells + 1, ..row };
    first.into_iter().filter_map(|(_, cells)| cells.map(single).reduce(joined)).collect()
}

/// Whether the rows have 1, 2, 3 and more cells, or the reverse, and line up on one side.
fn is_flush_triangle(rows: &[Row]) -> bool {
    let (lengths, steps) = (|| rows.iter().map(|row| row.cells), 1..=rows.len() as i32);
    rows.len() > 2
        && rows.iter().all(|row| row.is_solid())
        && (lengths().eq(steps.clone()) || lengths().eq(steps.rev()))
        && (rows.iter().map(|row| row.first).all_equal()
            || rows.iter().map(|row| row.last).all_equal())
}

/// Whether a side of the board runs along `[-1, 1]`, where the triangular lattice has no line.
fn leans_left(rows: &[Row]) -> bool {
    let recedes =
        |end: fn(&Row) -> i32| rows.windows(2).all(|two| end(&two[0]) - end(&two[1]) == 1);
    rows.len() > 2 && (recedes(|row| row.first) || recedes(|row| row.last))
}

/// Whether the rows are not centred, though centring them would give the symmetry of a square.
fn is_uncentred_cross(rows: &[Row]) -> bool {
    let side = rows.len() as i32;
    // A row `offset` from the middle is as long as the column that is as far from it.
    let column = |offset: i32| rows.iter().filter(|row| row.cells > offset).count() as i32;
    let offsets = (0..side).map(|index| (2 * index + 1 - side).abs());
    (5..=99).contains(&side)
        && rows.iter().all(|row| row.is_solid() && row.cells <= side)
        && offsets.zip(rows).all(|(offset, row)| row.cells == column(offset))
        && !rows.iter().map(|row| row.first + row.last).all_equal()
}

/// Whether a whole row or column is missing between two parts of a plane board.
fn has_gap(holes: &[Cell]) -> bool {
    (0..2).any(|axis| {
        let used = holes.iter().map(|hole| hole.along(axis)).dedup().unique().sorted_unstable();
        used.tuple_windows().any(|(lower, higher)| higher - lower > 1)
    })
}
