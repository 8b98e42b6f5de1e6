//! A position too large to draw peg by peg: tiles, each shaded by the pegs that it holds.

use itertools::Itertools;

use super::drawing::{Drawing, Form};
use crate::game::{Cell, Jump, Problem};
use crate::message::{Language, Noun, tr};
use crate::notation::is_staggered;

const TILES_ACROSS: i64 = 56;
/// A line is wrapped like text, into this many rows at most.
const ROWS_OF_A_LINE: i64 = 24;
const TILE: i32 = 9;
const BORDER: i32 = 12;

pub struct Overview {
    is_triangular: bool,
    /// The least position on the page, and the cells along a tile's side.
    corner: [i64; 2],
    side: i64,
    is_line: bool,
    is_projected: bool,
    tiles: [i64; 2],
    /// The pegs in the fullest tile at the start.
    full: u32,
}

impl Overview {
    /// Wide enough for the pegs, and for every landing among `jumps`.
    pub fn new(problem: &Problem, pegs: &[Cell], jumps: &[Jump]) -> Self {
        let is_triangular = is_staggered(problem.lattice());
        let cells = || pegs.iter().copied().chain(jumps.iter().map(|jump| jump.to));
        let span = |axis: usize| {
            let values = cells().map(|cell| on_page(cell, is_triangular)[axis]);
            values.minmax().into_option().unwrap_or_default()
        };
        let ((left, right), (top, bottom)) = (span(0), span(1));
        let is_line = top == bottom;
        let side = match is_line {
            true => (right - left) / (TILES_ACROSS * ROWS_OF_A_LINE) + 1,
            false => (right - left).max(bottom - top) / TILES_ACROSS + 1,
        };
        let (across, down) = ((right - left) / side + 1, (bottom - top) / side + 1);
        let tiles = match is_line {
            true => [across.min(TILES_ACROSS), (across - 1) / TILES_ACROSS + 1],
            false => [across, down],
        };
        let (corner, is_projected) = ([left, top], problem.dimensions() > 2);
        let blank = Self { is_triangular, corner, side, is_line, is_projected, tiles, full: 1 };
        Self { full: blank.counts(pegs).into_iter().max().unwrap_or(1), ..blank }
    }

    /// The number of the cell's tile, in the order in which the tiles are drawn.
    pub fn tile(&self, cell: Cell) -> usize {
        let position = on_page(cell, self.is_triangular);
        let [column, row] = [0, 1].map(|axis| (position[axis] - self.corner[axis]) / self.side);
        (row * self.tiles[0] + column) as usize
    }

    pub fn counts(&self, pegs: &[Cell]) -> Vec<u32> {
        let mut counts = vec![0; (self.tiles[0] * self.tiles[1]) as usize];
        pegs.iter().for_each(|&peg| counts[self.tile(peg)] += 1);
        counts
    }

    /// A tile's opacity in hundredths. A lone peg must still be seen.
    pub fn shade(&self, pegs: u32) -> u32 {
        if pegs == 0 { 0 } else { (30 + 70 * pegs / self.full).min(100) }
    }

    pub fn draw(&self, pegs: &[Cell], language: Language) -> Drawing {
        let row_height = if self.is_line { 2 * TILE } else { TILE };
        let width = self.tiles[0] as i32 * TILE + 2 * BORDER;
        let height = (self.tiles[1] as i32 - 1) * row_height + TILE + 2 * BORDER;
        let mut drawing = Drawing::new(width, height);
        drawing.rectangle((0, 0), (width, height), 10, "ground");
        for (tile, count) in (0..).zip(self.counts(pegs)) {
            let (column, row) = (tile % self.tiles[0] as i32, tile / self.tiles[0] as i32);
            let (x, y) = (BORDER + column * TILE, BORDER + row * row_height);
            let opacity = Some(self.shade(count));
            drawing.add("tile", (x, y), Form::Rectangle { size: (8, 8), rounding: 2, opacity });
        }
        Drawing::stack([drawing, Drawing::text(&self.key(language), "note", 520)])
    }

    fn key(&self, language: Language) -> String {
        let side = language.counted(self.side as usize, Noun::CELL);
        let tile = match self.is_line {
            true => tr!(
                language,
                "The cells run on from row to row. A tile is {side}",
                "Les cases se suivent d'une rangée à l'autre. Un carreau représente {side}"
            ),
            false => tr!(language, "A tile is {side} across", "Un carreau fait {side} de côté"),
        };
        let depth = self
            .is_projected
            .then(|| tr!(language, ", through all layers", ", à travers toutes les couches"));
        let tile = tile + &depth.unwrap_or_default();
        tr!(language, "{tile}, shaded by its pegs.", "{tile} ; sa teinte dépend de ses pions.")
    }
}

fn on_page(cell: Cell, is_triangular: bool) -> [i64; 2] {
    let (x, y) = (i64::from(cell.along(0)), i64::from(cell.along(1)));
    [if is_triangular { x - y.div_euclid(2) } else { x }, y]
}
