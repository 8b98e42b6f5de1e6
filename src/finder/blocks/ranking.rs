//! The order in which a shape is peeled: from the outside towards one peg, its centre.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::board::Board;
use crate::error::Result;
use crate::game::Cell;
use crate::limits::Limits;

pub struct Ranking {
    /// The starting pegs, the centre first. A peg comes after all its parents.
    pub order: Vec<Cell>,
    ranks: FxHashMap<Cell, Rank>,
    /// In opposite pairs.
    pub directions: Vec<Cell>,
}

/// Round rings leave fewer thin wedges than square or diamond ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// The square of the distance from the centre, but no less than any parent's.
    ring: i64,
    /// Steps from the centre, through the shape.
    depth: u32,
}

impl Ranking {
    /// `None` unless the pegs are connected.
    pub fn of(board: &Board, limits: &Limits) -> Result<Option<Self>> {
        let (problem, directions) = (board.problem, board.problem.directions());
        let pegs = problem.pegs();
        limits.reserve(pegs.len() * 4 * size_of::<(Cell, Rank)>())?;
        let centre = match problem.goal().cells().first() {
            Some(&goal) => {
                pegs.iter().copied().min_by_key(|&peg| problem.lattice().distance(peg, goal))
            }
            None => innermost(board, &directions, limits)?,
        };
        let Some(centre) = centre else { return Ok(None) };
        let (mut order, ranks) = spread(board, vec![centre], &directions, limits)?;
        if order.len() < pegs.len() {
            return Ok(None);
        }
        order.sort_by_cached_key(|cell| ranks[cell]);
        Ok(Some(Self { order, ranks, directions }))
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.directions.iter().map(move |&step| cell.plus(step))
    }

    /// The neighbours in the shape that are a step nearer to the centre.
    pub fn parents(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let depth = |cell: Cell| self.ranks.get(&cell).map(|rank| rank.depth);
        let own = depth(cell);
        self.neighbours(cell)
            .filter(move |&other| depth(other).is_some_and(|depth| Some(depth + 1) == own))
    }

    /// Whether `cell` is in the shape, and of a lower rank than `front`.
    pub fn is_behind(&self, cell: Cell, front: Cell) -> bool {
        self.ranks.get(&cell).is_some_and(|rank| Some(rank) < self.ranks.get(&front))
    }
}

/// A peg as far as any from the cells without one.
fn innermost(board: &Board, directions: &[Cell], limits: &Limits) -> Result<Option<Cell>> {
    let is_exposed = |peg: &Cell| directions.iter().any(|&step| !board.has_peg(peg.plus(step)));
    let mut outline = Vec::new();
    for pegs in board.problem.pegs().chunks(1 << 12) {
        limits.spend(pegs.len() / 5)?;
        outline.extend(pegs.iter().copied().filter(is_exposed));
    }
    let (reached, ranks) = spread(board, outline, directions, limits)?;
    let deepest = reached.into_iter().max_set_by_key(|peg| ranks[peg].depth);
    Ok(deepest.get(deepest.len() / 2).copied())
}

/// Breadth first through the pegs. Rings are drawn around the first source.
fn spread(
    board: &Board,
    mut reached: Vec<Cell>,
    directions: &[Cell],
    limits: &Limits,
) -> Result<(Vec<Cell>, FxHashMap<Cell, Rank>)> {
    let mut ranks: FxHashMap<_, _> =
        reached.iter().map(|&cell| (cell, Rank { ring: 0, depth: 0 })).collect();
    let mut done = 0;
    while let Some(&cell) = reached.get(done) {
        if done % 1024 == 0 {
            limits.spend(400)?;
        }
        done += 1;
        let parent = ranks[&cell];
        for next in
            directions.iter().map(|&step| cell.plus(step)).filter(|&next| board.has_peg(next))
        {
            let rank = ranks.entry(next).or_insert_with(|| {
                reached.push(next);
                let offset = next.minus(reached[0]);
                let squares = offset.coordinates().iter().map(|&span| i64::from(span).pow(2));
                let ring = squares.fold(0, i64::saturating_add);
                Rank { ring, depth: parent.depth + 1 }
            });
            if rank.depth > parent.depth {
                rank.ring = rank.ring.max(parent.ring);
            }
        }
    }
    Ok((reached, ranks))
}
