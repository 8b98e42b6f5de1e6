//! What a purge must leave behind, so that peeling can go on: as a test, and as clauses.
//!
//! The anchor goes, and new pegs land only behind it. Every peg keeps a neighbour nearer to the
//! centre, so the shape stays connected, and no part of it newly becomes one peg thin.

use itertools::Itertools;

use super::board::Board;
use super::hunt::Wish;
use super::purge::Purge;
use super::ranking::Ranking;
use crate::game::Cell;

pub struct Tidiness<'a> {
    pub board: &'a Board<'a>,
    pub ranking: &'a Ranking,
    pub anchor: Cell,
    /// Further wishes, which rule out what has led to a dead end.
    pub barred: &'a [Wish],
}

impl Tidiness<'_> {
    pub fn holds_after(&self, purge: &Purge) -> bool {
        let Self { board, ranking, anchor, barred } = *self;
        let changes = purge.changes(anchor).collect_vec();
        let after = |cell: Cell| board.has_peg(cell) != changes.contains(&cell);
        let is_attached = |cell: Cell| {
            (ranking.parents(cell).any(after) || cell == ranking.order[0])
                && (self.is_braced(cell, after) || self.is_thin(cell))
        };
        let mut affected = changes.iter().flat_map(|&cell| ranking.neighbours(cell).chain([cell]));
        !after(anchor)
            && changes.iter().all(|&cell| !after(cell) || ranking.is_behind(cell, anchor))
            && affected.all(|cell| !after(cell) || is_attached(cell))
            && barred.iter().all(|wish| wish.iter().any(|&(cell, peg)| after(cell) == peg))
    }

    pub fn wishes(&self, window: &[Cell]) -> Vec<Wish> {
        let Self { board, ranking, anchor, barred } = *self;
        let mut wishes = barred.to_vec();
        for cell in board.surroundings(window, 1, &ranking.directions) {
            let needs_one_of = |others: Vec<Cell>| {
                others.into_iter().map(|other| (other, true)).chain([(cell, false)]).collect()
            };
            if cell == anchor || !(board.has_peg(cell) || ranking.is_behind(cell, anchor)) {
                wishes.push(vec![(cell, false)]);
                continue;
            }
            if cell != ranking.order[0] {
                wishes.push(needs_one_of(ranking.parents(cell).collect()));
            }
            if !self.is_thin(cell) {
                wishes.extend(ranking.directions.chunks(2).map(|axis| {
                    let is_off_axis = |other: &Cell| !axis.contains(&other.minus(cell));
                    needs_one_of(ranking.neighbours(cell).filter(is_off_axis).collect())
                }));
            }
        }
        wishes
    }

    /// Whether the cell has neighbouring pegs along two different axes.
    fn is_braced(&self, cell: Cell, has_peg: impl Fn(Cell) -> bool) -> bool {
        let is_backed = |axis: &&[Cell]| axis.iter().any(|&step| has_peg(cell.plus(step)));
        self.ranking.directions.chunks(2).filter(is_backed).nth(1).is_some()
    }

    fn is_thin(&self, cell: Cell) -> bool {
        self.board.has_peg(cell) && !self.is_braced(cell, |other| self.board.has_peg(other))
    }
}
