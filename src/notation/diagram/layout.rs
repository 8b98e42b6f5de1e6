//! Gives each symbol of a drawing its cell: undoes the spacing, and the slant of a triangle.

use itertools::Itertools;

use super::labels::{Drawing, Row};
use super::symbols::Alphabet;
use crate::error::{Error, Result};
use crate::game::{Cell, Lattice};
use crate::notation::boards::is_staggered;
use crate::notation::choices::{Choice, Choices};
use crate::notation::messages::{Doubt, Undrawn, on_line};
use crate::notation::readings::{Attempt, ask};

#[derive(Default)]
pub struct Grid {
    /// Row by row. A cell that is left blank between two symbols of its row has a space.
    pub cells: Vec<(Cell, char)>,
    /// Whether a row leaves a cell blank at its end, within the rectangle of the whole drawing.
    pub is_ragged: bool,
    /// Whether each row stands half a cell to the left of the one above.
    pub is_staggered: bool,
}

impl Grid {
    pub fn cells_with(&self, symbol: char) -> impl Iterator<Item = Cell> {
        self.cells.iter().filter(move |(_, drawn)| drawn.eq(&symbol)).map(|&(cell, _)| cell)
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

    /// Whether it is `other` with one more row, which is filled from end to end.
    pub fn adds_a_row_to(&self, other: &Self) -> bool {
        let drawn = |grid: &Self| grid.cells.iter().filter(|(_, symbol)| *symbol != ' ').count();
        self.side(0) == other.side(0) && drawn(self) == drawn(other) + other.side(0) as usize
    }
}

pub fn place(drawing: &Drawing<'_>, alphabet: Alphabet, choices: &Choices) -> Attempt<Grid> {
    let (rows, dimensions) = (&drawing.rows, choices.dimensions.unwrap_or(2));
    let slots = rows.iter().flat_map(|row| &row.marks).map(|&(slot, _)| slot);
    let (left, right) = slots.minmax().into_option().ok_or_else(|| Error::input(Undrawn::Empty))?;
    check_shape(drawing, choices)?;
    let (pitch, slant) = spacing(drawing, alphabet, choices.lattice)?;
    let uprights = rows.iter().flat_map(|row| row.marks.iter().map(|mark| mark.0 + slant * row.y));
    // The ruler is one more row, above the first or below the last.
    let (top, bottom) = rows.iter().map(|row| row.y).minmax().into_option().unwrap_or_default();
    let (slot, column) = match drawing.ruler.map(|ruler| ruler.origin) {
        Some((slot, column)) => {
            (slot + slant * if drawing.ruler_is_above { top - 1 } else { bottom + 1 }, column)
        }
        None => (uprights.min().unwrap_or(0), 0),
    };
    let mut grid = Grid { is_staggered: slant > 0, ..Grid::default() };
    for Row { line, y, depth, marks } in rows {
        let mut last = None;
        for &(mark, symbol) in marks {
            let offset = mark + slant * y - slot;
            if offset % pitch != 0 {
                return Err(on_line(*line, Undrawn::OffTheLabels).into());
            }
            let x = column + offset / pitch;
            let blanks = (last.replace(x).map_or(x, |last| last + 1)..x).map(|x| (x, ' '));
            for (x, symbol) in blanks.chain([(x, symbol)]) {
                let coordinates = [x, *y].into_iter().chain(depth.iter().map(|&it| it.into()));
                grid.cells
                    .push((Cell::from_wide(&coordinates.take(dimensions).collect_vec())?, symbol));
            }
        }
        let ends = marks.first().zip(marks.last());
        grid.is_ragged |=
            ends.is_none_or(|(first, last)| first.0 - pitch >= left || last.0 + pitch <= right);
    }
    Ok(grid)
}

fn check_shape(drawing: &Drawing<'_>, choices: &Choices) -> Result<()> {
    let mut layers = drawing.rows.chunk_by(|above, below| above.depth == below.depth);
    let first = layers.next().unwrap_or_default();
    let is_uneven =
        |rows: &&[Row<'_>]| rows.len() != first.len() && drawing.ruler.is_none() && rows[0].y == 0;
    let (row, cause) = match (first, layers.find(is_uneven)) {
        (_, Some(rows)) => (&rows[0], Undrawn::UnevenLayers),
        ([_, second, ..], _) if choices.dimensions == Some(1) => (second, Undrawn::SecondRow),
        ([top, next, ..], _) if choices.lattice.is_some_and(is_staggered) && top.y > next.y => {
            (top, Undrawn::CountsUpwards)
        }
        ([top, ..], _) if has_lost_indent(first) => (top, Undrawn::LostIndent),
        _ => return Ok(()),
    };
    Err(on_line(row.line, cause))
}

/// Copying often trims the first line, which leaves it flush left above rows that are all centred.
fn has_lost_indent(rows: &[Row<'_>]) -> bool {
    let ends = rows
        .iter()
        .map_while(|row| Some((row.marks.first()?.0, row.marks.last()?.0)))
        .collect_vec();
    let [(0, width), below @ ..] = &ends[..] else { return false };
    let middle = below.iter().map(|(first, last)| first + last).all_equal_value();
    below.len() >= 4
        && below.iter().any(|&(first, _)| first > 0)
        && middle.is_ok_and(|middle| middle > *width && (middle - width) % 2 == 0)
}

/// The slots from one cell of a row to the next, and those by which a row stands left of the one above.
fn spacing(
    drawing: &Drawing<'_>,
    alphabet: Alphabet,
    lattice: Option<Lattice>,
) -> Attempt<(i64, i64)> {
    let marks =
        || drawing.rows.iter().flat_map(|row| row.marks.iter().map(move |mark| (mark.0, row)));
    let (first_slot, first_y) = marks().next().map_or((0, 0), |(slot, row)| (slot, row.y));
    let unit = marks().fold(0, |unit, (slot, _)| gcd(unit, slot - first_slot));
    let gaps =
        drawing.rows.iter().flat_map(|row| row.marks.windows(2).map(|two| two[1].0 - two[0].0));
    let least_gap = gaps.min();
    let known = drawing.pitch.or((alphabet.is_captioned && least_gap != Some(1)).then_some(2));

    let half = known.map_or(unit, |pitch| pitch / 2).max(1);
    let is_alternating = marks().any(|(_, row)| (row.y - first_y) % 2 != 0)
        && marks()
            .all(|(slot, row)| (slot - first_slot + half * (row.y - first_y)) % (2 * half) == 0);
    if lattice.is_some_and(is_staggered) && (is_alternating || alphabet.is_captioned) {
        return Ok((2 * half, half));
    }
    let pitch = known.unwrap_or(unit.max(1));
    match least_gap.filter(|&gap| known.is_none() && gap > pitch) {
        Some(_) if is_alternating && lattice.is_none() => {
            ask(Doubt::Staggered, [Lattice::Triangular, Lattice::Square].map(Choice::Lattice))
        }
        Some(gap) if !is_alternating => {
            let stray = marks().find(|(slot, _)| (slot - first_slot) % gap != 0);
            Err(on_line(stray.map_or(1, |(_, row)| row.line), Undrawn::OutOfStep).into())
        }
        _ => Ok((pitch, 0)),
    }
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}
