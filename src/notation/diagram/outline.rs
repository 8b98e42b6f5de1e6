//! Signs in a board's outline that the drawing is damaged, or is not the board that was meant.

use itertools::Itertools;

use super::layout::Grid;
use super::symbols::{Role, Symbols};
use crate::error::{Error, Result};
use crate::game::{Cell, Problem};
use crate::message::counted;
use crate::notation::boards::is_staggered;
use crate::notation::reading::Reading;

/// The first and the last column of a row, and its number of cells.
#[derive(Clone, Copy)]
struct Row {
    first: i32,
    last: i32,
    cells: i32,
}

/// Refuses what can hardly be meant, and gives a doubt about what might not be.
pub fn examine(
    grid: &Grid,
    symbols: Symbols,
    problem: &Problem,
    reading: &Reading,
) -> Result<Option<String>> {
    let is_on_board = |symbol| symbols.role(symbol) != Some(Role::Off);
    let (drawn, board) = (rows(grid, |_| true), rows(grid, is_on_board));
    let is_triangular = is_staggered(problem.lattice());
    if is_triangular && !grid.is_staggered && leans_left(&board) {
        return Err(Error::input(
            "the triangle leans against the lattice, whose diagonal runs down to the right; \
             mirror it, or centre its rows",
        ));
    }
    if !is_triangular && is_uncentred_cross(&drawn) {
        let cause = "the rows seem to have lost their indents, since centred they form a \
                     symmetric board; put the margins back";
        return match reading.extent {
            Some(_) => Ok(Some(format!("{cause} unless it is meant like this"))),
            None => {
                Err(Error::input(format!("{cause}, or pass --board drawn to keep it as it is")))
            }
        };
    }
    // The vacated cell would have made it a finite board, had it been drawn.
    let is_open = reading.extent.is_none() && problem.holes().is_none();
    if is_open && reading.is_vacated && grid.has_margin(symbols) {
        return Err(Error::input(
            "a full diagram with --vacate may be a finite board or pegs on the open one; \
                 pass --board drawn or --board unbounded",
        ));
    }
    let Some(holes) = problem.holes().filter(|_| reading.extent.is_none()) else { return Ok(None) };
    let size = counted(holes.len(), "hole");
    let is_flush = drawn.iter().all(|row| row.first == drawn[0].first && row.is_solid());
    let is_staircase = drawn.iter().map(|row| row.cells).eq(1..=drawn.len() as i32);
    Ok(if is_flush && is_staircase && drawn.len() > 2 {
        reading.lattice.is_none().then(|| {
            "this triangle is read without diagonal jumps; pass --lattice triangular if it has \
             them, or --lattice square"
                .into()
        })
    } else if is_flush && !drawn.iter().map(|row| row.cells).all_equal() {
        Some(format!(
            "some rows are short, so this is read as a finite board of {size}; restore any lost \
             cells or indents, or pass --board drawn or --board unbounded"
        ))
    } else if has_gap(holes) {
        Some(format!(
            "this looks like several boards, and is read as one of {size}; give one board at a \
             time, or pass --board drawn"
        ))
    } else {
        None
    })
}

impl Row {
    fn is_solid(self) -> bool {
        self.last - self.first + 1 == self.cells
    }
}

/// The rows of the first layer, as far as their symbols count.
fn rows(grid: &Grid, counts: impl Fn(char) -> bool) -> Vec<Row> {
    let depth = |cell: Cell| Cell::from_fn(4, |axis| cell.along(axis + 2));
    let layer = grid.cells.iter().take_while(|(cell, _)| depth(*cell) == depth(grid.cells[0].0));
    let cells = layer.filter(|&&(_, symbol)| counts(symbol)).map(|&(cell, _)| cell);
    let by_row = cells.chunk_by(|cell| cell.along(1));
    let single = |cell: Cell| Row { first: cell.along(0), last: cell.along(0), cells: 1 };
    let joined = |row: Row, next: Row| Row { last: next.last, cells: row.cells + 1, ..row };
    by_row.into_iter().filter_map(|(_, cells)| cells.map(single).reduce(joined)).collect()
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
