//! Gives each symbol of a drawing its cell: undoes the spacing, and the slant of a triangle.

use itertools::Itertools;

use super::labels::{Drawing, MarkedRow};
use super::symbols::{Role, Symbols};
use crate::error::{Error, Result};
use crate::game::{Cell, Lattice};
use crate::notation::boards;
use crate::notation::reading::Reading;
use crate::notation::text::fault;

pub struct Grid {
    pub cells: Vec<(Cell, char)>,
    /// Whether the drawing leaves a cell blank, within the rectangle that it takes on the page.
    pub has_blanks: bool,
    /// Whether each row stands half a cell to the left of the one above.
    pub is_staggered: bool,
}

impl Grid {
    pub fn cells_of(&self, symbols: Symbols, role: Role) -> impl Iterator<Item = Cell> {
        let drawn =
            self.cells.iter().filter(move |(_, symbol)| symbols.role(*symbol) == Some(role));
        drawn.map(|&(cell, _)| cell)
    }

    /// Whether any cell is off the board.
    pub fn has_margin(&self, symbols: Symbols) -> bool {
        self.has_blanks || self.cells_of(symbols, Role::Off).next().is_some()
    }

    /// The least and the greatest coordinate.
    pub fn span(&self, axis: usize) -> [i32; 2] {
        let values = self.cells.iter().map(|(cell, _)| cell.along(axis));
        values.minmax().into_option().unwrap_or_default().into()
    }

    pub fn side(&self, axis: usize) -> u32 {
        let [least, greatest] = self.span(axis);
        least.abs_diff(greatest) + 1
    }
}

/// A row's cells stand `pitch` slots apart, and each row `slant` slots left of the one above.
#[derive(Clone, Copy)]
struct Spacing {
    pitch: i64,
    slant: i64,
}

pub fn place(drawing: &Drawing, reading: &Reading) -> Result<Grid> {
    let dimensions = reading.dimensions.unwrap_or(2);
    let rows = || drawing.layers.iter().flat_map(|layer| &layer.rows);
    let slots = rows().flat_map(|row| &row.marks).map(|&(slot, _)| slot);
    let Some((left, right)) = slots.minmax().into_option() else {
        return Err(Error::input("the diagram has no cells"));
    };
    check_shape(drawing, reading)?;
    let spacing = spacing(drawing, reading.lattice)?;
    let Spacing { pitch, slant } = spacing;
    let upright = |row: &MarkedRow, slot: i64| slot + slant * row.y;
    let uprights = || rows().flat_map(|row| row.marks.iter().map(|mark| upright(row, mark.0)));
    let leftmost = uprights().min().unwrap_or(0);

    // The ruler is one more row, above the first or below the last.
    let origin = drawing.ruler.as_ref().map_or((leftmost, 0), |ruler| {
        let heights = || rows().map(|row| row.y);
        let y = match drawing.ruler_is_above {
            true => heights().min().unwrap_or(0) - 1,
            false => heights().max().unwrap_or(0) + 1,
        };
        (ruler.origin.0 + slant * y, ruler.origin.1)
    });
    let mut grid = Grid { cells: Vec::new(), has_blanks: false, is_staggered: slant > 0 };
    for layer in &drawing.layers {
        for row in &layer.rows {
            for &(slot, symbol) in &row.marks {
                let offset = upright(row, slot) - origin.0;
                if offset % pitch != 0 {
                    return Err(fault(row.line, "the cells do not line up with the column labels"));
                }
                let plane = [origin.1 + offset / pitch, row.y];
                let plane = plane.map(|value| i32::try_from(value).unwrap_or(i32::MAX));
                let coordinates = plane.iter().chain(&layer.depth).copied().take(dimensions);
                grid.cells.push((Cell::new(&coordinates.collect_vec())?, symbol));
            }
            grid.has_blanks |= match (row.marks.first(), row.marks.last()) {
                (Some(&(first, _)), Some(&(last, _))) => {
                    let is_full = (last - first) / pitch + 1 == row.marks.len() as i64;
                    !is_full || first - pitch >= left || last + pitch <= right
                }
                _ => true,
            };
        }
    }
    Ok(grid)
}

fn check_shape(drawing: &Drawing, reading: &Reading) -> Result<()> {
    let first = &drawing.layers[0].rows;
    if let (Some(1), Some(second)) = (reading.dimensions, first.get(1)) {
        return Err(fault(second.line, "a diagram in one dimension has one row"));
    }
    let is_unlabelled = |rows: &[MarkedRow]| drawing.ruler.is_none() && rows[0].y == 0;
    let mut layers = drawing.layers.iter().map(|layer| &layer.rows);
    if let Some(rows) = layers.find(|rows| rows.len() != first.len() && is_unlabelled(rows)) {
        let advice = "so it is not clear how they line up; draw or label the missing rows";
        return Err(fault(
            rows[0].line,
            format!("this layer and the first differ in height, {advice}"),
        ));
    }
    if reading.lattice.is_some_and(boards::is_staggered)
        && first.len() > 1
        && first[0].y > first[1].y
    {
        return Err(fault(first[0].line, "on the triangular lattice, rows count from the top"));
    }
    if !drawing.is_indented && !drawing.is_table && has_lost_indent(first) {
        let advice = "put it back, or indent every line if the board is meant like this";
        return Err(fault(
            first[0].line,
            format!("this row seems to have lost its indent; {advice}"),
        ));
    }
    Ok(())
}

/// Copying often trims the first line, which leaves it flush left above rows that are all centred.
fn has_lost_indent(rows: &[MarkedRow]) -> bool {
    let ends = |row: &MarkedRow| Some((row.marks.first()?.0, row.marks.last()?.0));
    let ends: Vec<(i64, i64)> = rows.iter().map_while(ends).collect();
    let [(0, width), below @ ..] = &ends[..] else { return false };
    let is_centred = |&(first, last): &(i64, i64)| first + last == below[0].0 + below[0].1;
    below.len() >= 4
        && below.iter().all(is_centred)
        && below.iter().any(|&(first, _)| first > 0)
        && below[0].0 + below[0].1 > *width
        && (below[0].0 + below[0].1 - width) % 2 == 0
}

fn spacing(drawing: &Drawing, lattice: Option<Lattice>) -> Result<Spacing> {
    let rows = || drawing.layers.iter().flat_map(|layer| &layer.rows);
    let marks = || rows().flat_map(|row| row.marks.iter().map(|&(slot, _)| (slot, row.y)));
    let (first_slot, first_y) = marks().next().unwrap_or_default();
    let across_rows = marks().fold(0, |unit, (slot, _)| gcd(unit, slot - first_slot));
    let gaps = || rows().flat_map(|row| row.marks.windows(2).map(|pair| pair[1].0 - pair[0].0));
    let labelled = drawing.ruler.as_ref().and_then(|ruler| ruler.pitch);
    let known = labelled.or(drawing.is_captioned.then_some(2));

    let half = known.map_or(across_rows, |pitch| pitch / 2).max(1);
    let is_staggered = marks().any(|(_, y)| (y - first_y) % 2 != 0)
        && marks().all(|(slot, y)| (slot - first_slot + half * (y - first_y)) % (2 * half) == 0);
    let is_triangular = lattice.is_some_and(boards::is_staggered);
    if is_triangular && (is_staggered || drawing.is_captioned) {
        return Ok(Spacing { pitch: 2 * half, slant: half });
    }
    let pitch = known.or(drawing.is_table.then_some(1)).unwrap_or(across_rows.max(1));
    let is_sparse = known.is_none() && gaps().min().is_some_and(|least| least > pitch);
    if is_sparse && is_staggered && lattice.is_none() {
        let cause = "the rows are staggered: pass --lattice triangular if that is the lattice, \
                     or --lattice square if every blank is a cell";
        return Err(Error::input(cause));
    }
    if is_sparse && !is_staggered && !drawing.is_table {
        let step = gaps().min().unwrap_or(1);
        let is_out_of_step =
            |row: &&MarkedRow| row.marks.iter().any(|m| (m.0 - first_slot) % step != 0);
        let line = rows().find(is_out_of_step).map_or(1, |row| row.line);
        return Err(fault(
            line,
            "the cells are spaced out, but these do not line up with the first",
        ));
    }
    Ok(Spacing { pitch, slant: 0 })
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}
