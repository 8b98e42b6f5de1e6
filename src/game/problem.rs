//! A problem: a board, its pegs and a goal, validated once.

use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::messages::{Invalid, Item, Key, Misfit};
use super::{Cell, Geometry, Isometry, Jump, Lattice, Listing, MAX_COORDINATE, Mark};
use crate::error::{Error, Result};

/// The most cells in any list of a problem, and in a window.
pub const MAX_CELLS: usize = 5_000_000;

/// What counts as winning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// At most this many pegs remain, anywhere.
    AtMost(usize),
    /// Pegs stand on these cells and on no others.
    Exactly(Vec<Cell>),
    /// Pegs stand on these cells; others may remain.
    Cover(Vec<Cell>),
    /// At least this many pegs remain, and none of them can jump. This is fool's solitaire.
    Stuck(usize),
}

impl Default for Goal {
    fn default() -> Self {
        Self::AtMost(1)
    }
}

impl Goal {
    /// The cells that must hold a peg at the end.
    pub(crate) fn cells(&self) -> &[Cell] {
        match self {
            Self::AtMost(_) | Self::Stuck(_) => &[],
            Self::Exactly(cells) | Self::Cover(cells) => cells,
        }
    }
}

/// Pegs on a board, and a goal. Its cells are kept in reading order.
///
/// It serializes as problem JSON. Two problems are equal when they pose the same question,
/// whatever their `name` and `meta`.
#[derive(Clone, Debug, Serialize)]
pub struct Problem {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) name: Option<String>,
    #[serde(skip_serializing_if = "Lattice::is_listed")]
    pub(super) lattice: Lattice,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) holes: Option<Vec<Cell>>,
    /// Present exactly if the lattice is `Listed`.
    #[serde(flatten)]
    pub(super) listing: Option<Arc<Listing>>,
    pub(super) pegs: Vec<Cell>,
    pub(super) goal: Goal,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) max_jumps: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) max_moves: Option<usize>,
    #[serde(skip_serializing_if = "is_zero")]
    pub(super) final_sweep: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) marked: Vec<Mark>,
    /// The peg that is in the middle of a move. Only a problem that counts moves has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) moving: Option<Cell>,
    #[serde(skip_serializing_if = "is_zero")]
    pub(super) swept: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) meta: Option<Box<RawValue>>,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        (self.lattice, self.max_jumps) == (other.lattice, other.max_jumps)
            && (self.max_moves, self.moving) == (other.max_moves, other.moving)
            && (&self.holes, &self.pegs, &self.goal) == (&other.holes, &other.pegs, &other.goal)
            && (self.final_sweep, self.swept) == (other.final_sweep, other.swept)
            && (&self.listing, &self.marked) == (&other.listing, &other.marked)
    }
}

impl Eq for Problem {}

impl Problem {
    /// Reduce `pegs` to one peg, on the board of `holes` or, without them, on the whole lattice.
    ///
    /// # Errors
    /// If there is no peg, a cell is repeated or off the board, dimensions are mixed, or the
    /// lattice is [`Lattice::Listed`], whose boards have constructors of their own.
    pub fn new(lattice: Lattice, holes: Option<Vec<Cell>>, pegs: Vec<Cell>) -> Result<Self> {
        if lattice.is_listed() {
            return Err(Error::input(Invalid::Unlisted));
        }
        Self::placed(lattice, holes, pegs)
    }

    /// Reduce `pegs` to one peg, by jumps from either end of one of `lines` over its middle.
    ///
    /// # Errors
    /// As [`Problem::new`], or if a line has a repeated or unknown hole, or there are over a million.
    pub fn on_lines(holes: Vec<Cell>, lines: &[[Cell; 3]], pegs: Vec<Cell>) -> Result<Self> {
        Self::listed(holes, pegs, |holes| Listing::of_lines(holes, lines))
    }

    /// Reduce `pegs` to one peg on a graph, in which every path of two `edges` is a line.
    ///
    /// # Errors
    /// As [`Problem::on_lines`], or if an edge is a loop.
    pub fn on_graph(holes: Vec<Cell>, edges: &[[Cell; 2]], pegs: Vec<Cell>) -> Result<Self> {
        Self::listed(holes, pegs, |holes| Listing::of_edges(holes, edges))
    }

    #[expect(clippy::disallowed_methods, reason = "the holes were just given")]
    fn listed(
        holes: Vec<Cell>,
        pegs: Vec<Cell>,
        list: impl FnOnce(&[Cell]) -> Result<Listing>,
    ) -> Result<Self> {
        let problem = Self::placed(Lattice::Listed, Some(holes), pegs)?;
        let listing = Some(Arc::new(list(problem.holes().unwrap_or_default())?));
        Ok(Self { listing, ..problem })
    }

    fn placed(lattice: Lattice, holes: Option<Vec<Cell>>, pegs: Vec<Cell>) -> Result<Self> {
        let Some(dimensions) = pegs.first().map(Cell::dimensions) else {
            return Err(Error::input(Invalid::NoPegs));
        };
        if !lattice.exists_in(dimensions) {
            return Err(Error::input(Invalid::PlaneLattice {
                lattice: lattice.name(),
                dimensions,
            }));
        }
        let holes = holes.map(|holes| validated("holes", holes, dimensions, None)).transpose()?;
        let pegs = validated("pegs", pegs, dimensions, holes.as_deref())?;
        Ok(Self::unchecked(lattice, holes, pegs))
    }

    /// Reduce the pegs to one, under no other rule.
    pub(super) fn unchecked(lattice: Lattice, holes: Option<Vec<Cell>>, pegs: Vec<Cell>) -> Self {
        let (name, listing, goal, max_jumps, max_moves, meta) = Default::default();
        let (final_sweep, marked, moving, swept) = Default::default();
        Self {
            name,
            lattice,
            holes,
            listing,
            pegs,
            goal,
            max_jumps,
            max_moves,
            final_sweep,
            marked,
            moving,
            swept,
            meta,
        }
    }

    /// Reduce other pegs to one peg on the same board.
    pub(crate) fn with_pegs(&self, pegs: Vec<Cell>) -> Result<Self> {
        let problem = Self::placed(self.lattice, self.holes.clone(), pegs)?;
        Ok(Self { listing: self.listing.clone(), ..problem })
    }

    /// The same position with another goal.
    ///
    /// # Errors
    /// If the goal asks for no peg, names a cell twice or off the board, or does not go with the
    /// problem's final sweep or marked pegs.
    pub fn with_goal(mut self, goal: Goal) -> Result<Self> {
        if goal.cells().is_empty() && !matches!(goal, Goal::AtMost(1..) | Goal::Stuck(_)) {
            return Err(Error::input(Invalid::EmptyGoal));
        }
        let on_board = |place, cells| validated(place, cells, self.dimensions(), self.holes());
        self.goal = match goal {
            Goal::AtMost(_) | Goal::Stuck(_) => goal,
            Goal::Exactly(cells) => Goal::Exactly(on_board("goal.exactly", cells)?),
            Goal::Cover(cells) => Goal::Cover(on_board("goal.cover", cells)?),
        };
        self.with_fixed_length()
    }

    /// The same problem with a bound on the number of jumps, or with none.
    #[must_use]
    pub fn with_max_jumps(self, max_jumps: Option<usize>) -> Self {
        Self { max_jumps, ..self }
    }

    /// The same problem with a bound on the number of moves, or with none. A move is a run of jumps
    /// by one peg.
    #[must_use]
    pub fn with_max_moves(self, max_moves: Option<usize>) -> Self {
        Self { max_moves, ..self }.at_rest_unless_counted()
    }

    /// The same problem, in which the peg on `cell` may go on with a move that it has begun.
    pub(crate) fn with_moving(self, cell: Option<Cell>) -> Result<Self> {
        match cell {
            Some(_) if !self.counts_moves() => Err(Error::input(Invalid::MovingUnbounded)),
            Some(cell) if !self.has_peg(cell) => {
                let item = Item(Key { list: "moving", index: None }, cell);
                Err(Error::input(Invalid::NoPegThere { item }))
            }
            moving => Ok(Self { moving, ..self }.at_rest_unless_counted()),
        }
    }

    /// The same position with the goal and the other rules of `other`.
    pub(crate) fn with_rules_of(self, other: &Self) -> Result<Self> {
        let Self { max_jumps, max_moves, final_sweep, swept, .. } = *other;
        let moving = other.moving.filter(|&cell| self.has_peg(cell));
        let problem = Self { max_jumps, max_moves, final_sweep, moving, swept, ..self.plain() };
        problem
            .at_rest_unless_counted()
            .with_goal(other.goal.clone())?
            .with_marked(other.marked.clone())
    }

    /// The same problem under a name, which is carried along and never interpreted.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// `meta` may give the answer away.
    pub(crate) fn without_meta(&self) -> Self {
        Self { meta: None, ..self.clone() }
    }

    /// The name, if it has one.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The directions in which pegs jump.
    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    /// Every cell of a finite board; `None` for the unbounded one.
    pub fn holes(&self) -> Option<&[Cell]> {
        self.holes.as_deref()
    }

    /// The starting pegs.
    pub fn pegs(&self) -> &[Cell] {
        &self.pegs
    }

    /// What counts as winning.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The bound on the number of jumps.
    pub fn max_jumps(&self) -> Option<usize> {
        self.max_jumps
    }

    /// The bound on the number of moves.
    pub fn max_moves(&self) -> Option<usize> {
        self.max_moves
    }

    /// Where moves count, the peg whose jumps at the start count as no new move. A problem
    /// that is left [after](Problem::after) some jumps has one.
    pub fn moving(&self) -> Option<Cell> {
        self.moving
    }

    /// The number of coordinates in each cell.
    pub fn dimensions(&self) -> usize {
        self.pegs[0].dimensions()
    }

    pub(crate) fn geometry(&self) -> Option<Geometry> {
        self.lattice.geometry()
    }

    /// The geometry, without which a proof that rests on distances is rejected.
    pub(crate) fn required_geometry(&self) -> Result<Geometry> {
        self.geometry().ok_or_else(|| Error::rejected(Misfit::NoLattice))
    }

    pub(crate) fn listing(&self) -> Option<&Listing> {
        self.listing.as_deref()
    }

    /// Every jump that starts on one of `cells`. On a lattice it may end off the board.
    #[expect(clippy::disallowed_methods, reason = "a listed board has no directions")]
    pub(crate) fn jumps_from(
        &self,
        cells: impl IntoIterator<Item = Cell>,
    ) -> impl Iterator<Item = Jump> {
        let steps = self.geometry().map_or(Vec::new(), |it| it.directions(self.dimensions()));
        let steps: Arc<[Cell]> = steps.into();
        cells.into_iter().flat_map(move |from| {
            let (steps, listed) = (steps.clone(), self.listing().map(|it| it.jumps_from(from)));
            let on_lattice = (0..steps.len()).map(move |step| Jump::towards(from, steps[step]));
            on_lattice.chain(listed.into_iter().flatten().copied())
        })
    }

    /// Whether the jump follows a line. On a lattice its cells may be off the board.
    pub(crate) fn admits(&self, jump: Jump) -> bool {
        self.geometry().is_some_and(|geometry| geometry.admits(jump))
            || self.listing().is_some_and(|it| it.jumps().binary_search(&jump).is_ok())
    }

    /// Whether the map permutes the holes and the lines of the board.
    #[expect(clippy::disallowed_methods, reason = "a listed board lies in the square lattice")]
    pub(crate) fn board_is_kept_by(&self, map: &Isometry) -> bool {
        let stays = |jump: &Jump| jump.mapped(|it| map.apply(it)).is_some_and(|it| self.admits(it));
        self.geometry().unwrap_or(Geometry::Square).is_kept_by(map, self.dimensions())
            && self.holes().is_none_or(|holes| map.apply_to_all(holes).as_deref() == Some(holes))
            && self.listing().is_none_or(|listing| listing.jumps().iter().all(stays))
    }

    pub(crate) fn has_hole(&self, cell: Cell) -> bool {
        cell.dimensions() == self.dimensions()
            && self.holes().is_none_or(|holes| holes.binary_search(&cell).is_ok())
    }

    pub(crate) fn has_peg(&self, cell: Cell) -> bool {
        self.pegs.binary_search(&cell).is_ok()
    }
}

/// The cells in reading order, or the first fault among them.
fn validated(
    list: &'static str,
    mut cells: Vec<Cell>,
    dimensions: usize,
    board: Option<&[Cell]>,
) -> Result<Vec<Cell>> {
    let whole = Key { list, index: None };
    if cells.len() > MAX_CELLS {
        return Err(Error::input(Invalid::TooManyCells { key: whole, most: MAX_CELLS }));
    }
    // Cells mostly come in the board's own order, and then need no search.
    let mut next = 0;
    let mut is_on = |board: &[Cell], cell: Cell| {
        let place =
            if board.get(next) == Some(&cell) { Ok(next) } else { board.binary_search(&cell) };
        place.map(|place| next = place + 1).is_ok()
    };
    for (index, &cell) in cells.iter().enumerate() {
        let item = Item(Key { list, index: Some(index) }, cell);
        return Err(Error::input(if cell.dimensions() != dimensions {
            Invalid::MixedDimensions { item, found: cell.dimensions(), wanted: dimensions }
        } else if !cell.is_within(MAX_COORDINATE) {
            Invalid::FarCell { item }
        } else if board.is_some_and(|board| !is_on(board, cell)) {
            Invalid::OffBoard { item }
        } else {
            continue;
        }));
    }
    cells.sort_unstable();
    match cells.iter().dedup_with_count().find(|(count, _)| *count > 1) {
        Some((_, &cell)) => Err(Error::input(Invalid::ListedTwice { item: Item(whole, cell) })),
        None => Ok(cells),
    }
}
