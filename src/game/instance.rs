//! A question on a finite set of numbered cells, with what has been established about it.

use std::ops::Range;

use itertools::Itertools;

use super::{Cell, Family, Geometry, Goal, Jump, Question};
use crate::error::Result;
use crate::limits::Limits;

/// A jump by the numbers of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line {
    pub from: usize,
    pub over: usize,
    pub to: usize,
}

impl Line {
    pub fn cells(self) -> [usize; 3] {
        [self.from, self.over, self.to]
    }

    /// Whether the two share a cell. If not, they can be played in either order.
    pub fn meets(self, other: Self) -> bool {
        self.cells().iter().any(|cell| other.cells().contains(cell))
    }

    /// The jump among the images of its cells under a permutation.
    pub fn mapped(self, images: &[usize]) -> Self {
        Self { from: images[self.from], over: images[self.over], to: images[self.to] }
    }

    /// How much this jump lowers the total weight.
    pub fn cost(self, weights: &[i32]) -> i64 {
        i64::from(weights[self.from]) + i64::from(weights[self.over]) - i64::from(weights[self.to])
    }
}

/// The jumps of a solution cost at most `slack` together, and none has a negative cost.
#[derive(Clone, Debug)]
pub struct Budget {
    pub weights: Vec<i32>,
    pub slack: u64,
}

/// A solution of the instance goes from a member of `start` to a member of `goal` by `lines` alone.
#[derive(Clone, Debug)]
pub struct Instance {
    /// Sorted; a cell's number is its place here.
    pub cells: Vec<Cell>,
    /// The playable jumps, sorted.
    pub lines: Vec<Line>,
    pub start: Family,
    pub goal: Family,
    /// Whether none of `lines` may be legal at the end.
    pub is_stuck: bool,
    /// The least number of jumps in the last move.
    pub final_sweep: usize,
    /// Where each marked peg starts and ends. An end outside the cells has the next number.
    pub marks: Vec<(usize, usize)>,
    /// The jumps of which one must be played first, sorted.
    pub openings: Option<Vec<Line>>,
    /// Jumps that are not played until another has changed one of their cells.
    pub postponed: Vec<Line>,
    /// If the first cell starts with a peg, so does the second, which must exist.
    pub ties: Vec<(usize, Option<usize>)>,
    /// For each cell, the most jumps that land on it.
    pub arrivals: Vec<usize>,
    pub budgets: Vec<Budget>,
    pub max_moves: Option<usize>,
    /// The cell whose peg may jump at the start without a new move.
    pub moving: Option<usize>,
    /// Sorted sets of cells, none of whose pegs is taken while it is full.
    pub regions: Vec<Vec<usize>>,
    /// Some of the regions, which share no cell. In each of them some move must begin.
    pub packing: Vec<Vec<usize>>,
    /// Cells that start with a peg, and whether that peg is taken there.
    pub fates: Vec<(usize, bool)>,
    /// `None` on a board of listed lines.
    pub geometry: Option<Geometry>,
}

impl Instance {
    /// The question, played on `cells` alone. They must be sorted and include every peg.
    #[expect(clippy::disallowed_methods, reason = "a goal outside the cells is never met")]
    pub fn new(question: &Question, cells: Vec<Cell>, limits: &Limits) -> Result<Self> {
        let problem = question.problem();
        let most_lines = match problem.listing() {
            Some(listing) => listing.make_room(limits).map(|()| listing.jumps().len())?,
            None => cells.len() * problem.jumps_from([cells[0]]).count(),
        };
        limits.reserve_items(most_lines + cells.len(), size_of::<Line>())?;
        let number = |cell: Cell| cells.binary_search(&cell).ok();
        let line = |jump: Jump| {
            let (from, over, to) = (number(jump.from)?, number(jump.over())?, number(jump.to)?);
            Some(Line { from, over, to })
        };
        let mut lines = Vec::new();
        for (index, jump) in problem.jumps_from(cells.iter().copied()).enumerate() {
            limits.spend(usize::from(index % 4 == 0))?;
            lines.extend(line(jump));
        }
        lines.sort_unstable();

        let pegs = problem.pegs().iter().filter_map(|&peg| number(peg)).collect_vec();
        let mut ties = Vec::new();
        for map in question.free_start().iter().flat_map(|free| &free.symmetry) {
            limits.spend(pegs.len() / 8)?;
            ties.extend(pegs.iter().map(|&peg| (peg, map.apply(cells[peg]).and_then(number))));
        }
        let start = match question.free_start() {
            None => Family::exactly(pegs),
            Some(free) => Family { required: vec![], optional: pegs, pegs: free.pegs..=free.pegs },
        };
        let openings = question.openings();
        let openings =
            openings.map(|jumps| jumps.iter().filter_map(|&j| line(j)).sorted().collect());
        let postponed = question.postponed().iter().filter_map(|&jump| line(jump)).collect();
        let goal = goal_family(question, &cells).unwrap_or_else(Family::none);
        let moving = problem.moving().and_then(number);
        let fates = question.fates().iter().filter_map(|&(cell, it)| Some((number(cell)?, it)));
        let fates = fates.collect();
        let place = |cell| number(cell).unwrap_or(cells.len());
        let marks = problem.marked().iter().map(|it| (place(it.from), place(it.to))).collect();
        let arrivals = vec![question.starting_pegs(); cells.len()];
        Ok(Self {
            cells,
            lines,
            start,
            goal,
            is_stuck: matches!(problem.goal(), Goal::Stuck(_)),
            final_sweep: problem.final_sweep(),
            marks,
            openings,
            postponed,
            ties,
            arrivals,
            budgets: Vec::new(),
            max_moves: problem.max_moves(),
            moving,
            regions: Vec::new(),
            packing: Vec::new(),
            fates,
            geometry: problem.geometry(),
        })
    }

    pub fn number(&self, cell: Cell) -> Option<usize> {
        self.cells.binary_search(&cell).ok()
    }

    pub fn jump(&self, line: Line) -> Jump {
        let [from, over, to] = line.cells().map(|cell| self.cells[cell]);
        match self.geometry {
            Some(_) => Jump::new(from, to),
            None => Jump::along(from, over, to),
        }
    }

    /// The playable jumps that start on the cell, by their places in `lines`.
    pub fn leaving(&self, cell: usize) -> Range<usize> {
        let before = |cell: usize| self.lines.partition_point(|line| line.from < cell);
        before(cell)..before(cell + 1)
    }

    /// The bits in a position of a search: one for each cell, then a flag for each postponed jump.
    pub fn bits(&self) -> usize {
        self.cells.len() + self.postponed.len()
    }

    pub fn has_fixed_start(&self) -> bool {
        self.start.optional.is_empty()
    }

    /// Whether it matters where one move ends and the next begins.
    pub fn counts_moves(&self) -> bool {
        self.max_moves.is_some() || self.final_sweep > 0
    }

    /// The jumps that must not be legal at the end.
    pub fn barred(&self) -> &[Line] {
        if self.is_stuck { &self.lines } else { &[] }
    }

    pub fn fewest_jumps(&self) -> usize {
        self.start.pegs.start().saturating_sub(*self.goal.pegs.end())
    }

    pub fn most_jumps(&self) -> usize {
        self.start.pegs.end().saturating_sub(*self.goal.pegs.start())
    }

    pub fn most_moves(&self) -> usize {
        self.max_moves.into_iter().fold(self.most_jumps(), usize::min)
    }
}

/// `None` if the goal needs a cell that no peg reaches.
fn goal_family(question: &Question, cells: &[Cell]) -> Option<Family> {
    let goal = question.problem().goal();
    let required = goal.cells().iter().map(|cell| cells.binary_search(cell).ok());
    let required: Vec<usize> = required.collect::<Option<_>>()?;
    let is_optional = |&number: &usize| {
        !matches!(goal, Goal::Exactly(_))
            && required.binary_search(&number).is_err()
            && question.may_end_on(cells[number])
    };
    let optional = (0..cells.len()).filter(is_optional).collect();
    Some(Family { required, optional, pegs: question.final_pegs() })
}
