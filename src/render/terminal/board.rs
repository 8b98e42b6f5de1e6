//! Chooses how a board is drawn in characters: as a grid, or hole by hole under their names.

use std::fmt::Write;

use itertools::Itertools;

use crate::game::{Cell, Problem};
use crate::notation::Names;
use crate::render::text_grid::{self, FAINT, Glyph};
use crate::render::view::{View, is_placed};

const MOST_HOLES_IN_ROWS: usize = 400;
const ROW_WIDTH: usize = 78;

/// The board, or the pegs of an unbounded one, with `extra`. `None` if it is too large for a
/// terminal. No glyph is wider than `glyph_width`.
pub fn draw(
    problem: &Problem,
    names: Names,
    extra: impl IntoIterator<Item = Cell>,
    glyph_width: usize,
    glyph: impl Fn(Cell) -> Glyph,
) -> Option<String> {
    let cells = problem.holes().unwrap_or(problem.pegs()).iter().copied().chain(extra);
    let view = is_placed(problem).then(|| View::around(problem.lattice(), names, cells)).flatten();
    view.and_then(|view| text_grid::draw(&view, glyph_width, &glyph)).or_else(|| {
        let holes = problem.listing().and(problem.holes())?;
        (holes.len() <= MOST_HOLES_IN_ROWS).then(|| in_rows(holes, names, glyph_width, glyph))
    })
}

fn in_rows(
    holes: &[Cell],
    names: Names,
    glyph_width: usize,
    glyph: impl Fn(Cell) -> Glyph,
) -> String {
    // A wide glyph ends in a bracket or a blank, which its label keeps clear of.
    let label = |&hole: &Cell| names.cell(hole) + if glyph_width > 1 { " " } else { "" };
    let width = holes.iter().map(|hole| label(hole).len()).fold(glyph_width, usize::max);
    let mut text = String::new();
    for row in holes.chunks((ROW_WIDTH / (width + 1)).max(1)) {
        let labels = row.iter().map(|hole| format!("{:>width$}", label(hole))).join(" ");
        let mut glyphs = row.iter().map(|&hole| {
            let (symbol, style) = glyph(hole).unwrap_or_default();
            format!("{style}{symbol:>width$}{style:#}")
        });
        let _ = writeln!(text, "{FAINT}{}{FAINT:#}\n{}", labels.trim_end(), glyphs.join(" "));
    }
    text
}
