//! Peels a connected shape down to a small core, always at its outermost peg.
//!
//! Straight triples cannot tile a diagonal edge, so a purge here may leave any tidy position. When
//! no purge is found, an earlier one nearby is taken back and barred.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::board::Board;
use super::hunt::{Hunter, Request, Wish};
use super::purge::Purge;
use super::ranking::Ranking;
use super::tidiness::Tidiness;
use crate::error::Result;
use crate::game::{Cell, Goal, Isometry, Jump, Problem, Question};
use crate::limits::Limits;

/// The sizes at which a core is offered, largest first.
const CORE_SIZES: [usize; 3] = [44, 32, 20];
/// The tries at a new purge. Short ones come first, because they fit in more places.
const EFFORTS: [Effort; 6] = [
    Effort { radius: 2, most_jumps: 3, rounds: 2, conflicts: 500 },
    Effort { radius: 3, most_jumps: 6, rounds: 3, conflicts: 500 },
    Effort { radius: 4, most_jumps: 9, rounds: 3, conflicts: 1_000 },
    Effort { radius: 5, most_jumps: 14, rounds: 4, conflicts: 2_000 },
    Effort { radius: 5, most_jumps: 30, rounds: 4, conflicts: 5_000 },
    Effort { radius: 6, most_jumps: 30, rounds: 5, conflicts: 10_000 },
];
const LARGEST_WINDOW: usize = 85;
/// A purge this close to a dead end is suspected of having caused it.
const BLAME_RADIUS: u64 = 5;
/// Dead ends in a row, with no progress between them, before giving up.
const PATIENCE: usize = 12;

struct Effort {
    radius: usize,
    most_jumps: usize,
    rounds: usize,
    conflicts: u64,
}

/// What is left to solve after the first `played` jumps.
pub struct Core {
    pub played: usize,
    pub problem: Problem,
}

pub struct Peeler<'a> {
    board: Board<'a>,
    ranking: Ranking,
    hunter: Hunter,
    /// Shortest first.
    purges: Vec<Purge>,
    symmetries: Vec<Isometry>,
    history: Vec<Step>,
    /// For an anchor, wishes that rule out what has led to a dead end.
    barred: FxHashMap<Cell, Vec<Wish>>,
    /// The goal's number of pegs.
    target: usize,
}

/// A purge that has been played.
struct Step {
    /// Its anchor's place in the ranking.
    place: usize,
    jumps_before: usize,
}

impl<'a> Peeler<'a> {
    /// `None` unless the pegs are connected and the goal can be left to a small core.
    pub fn new(question: &'a Question, hunter: Hunter, limits: &Limits) -> Result<Option<Self>> {
        let problem = question.problem();
        let suits = match problem.goal() {
            Goal::AtMost(_) => true,
            Goal::Exactly(cells) => cells.len() < CORE_SIZES[2],
            Goal::Cover(_) => false,
        };
        if !suits || !super::is_plain(question) {
            return Ok(None);
        }
        let board = Board::start(problem, limits)?;
        let Some(ranking) = Ranking::of(&board, limits)? else { return Ok(None) };
        // Beyond three dimensions, the images of a purge cost more to try than they save.
        let symmetries = match problem.dimensions() {
            dimensions @ ..=3 => problem.lattice().isometries(dimensions),
            _ => Vec::new(),
        };
        let (purges, history, barred) = Default::default();
        let target = *question.final_pegs().end();
        Ok(Some(Self { board, ranking, hunter, purges, symmetries, history, barred, target }))
    }

    /// Peels as far as it can. The cores come smallest first; there is none if it stuck too early.
    pub fn peel(&mut self, limits: &Limits) -> Result<Vec<Core>> {
        let (mut fewest_when_stuck, mut dead_ends) = (usize::MAX, 0);
        while self.board.peg_count() > CORE_SIZES[2].max(self.target) {
            let searched = self.history.last().map_or(self.ranking.order.len(), |step| step.place);
            let outermost =
                self.ranking.order[..searched].iter().rposition(|&cell| self.board.has_peg(cell));
            let Some(place) = outermost else { break };
            let (anchor, jumps_before) = (self.ranking.order[place], self.board.jumps().len());
            if self.play_known_purge(anchor, limits)? || self.play_new_purge(anchor, limits)? {
                self.history.push(Step { place, jumps_before });
                continue;
            }
            let pegs = self.board.peg_count();
            dead_ends = if pegs + CORE_SIZES[2] < fewest_when_stuck { 1 } else { dead_ends + 1 };
            fewest_when_stuck = fewest_when_stuck.min(pegs);
            if pegs <= CORE_SIZES[0] || dead_ends > PATIENCE || !self.retreat(anchor, dead_ends) {
                break;
            }
        }
        Ok(self.cores())
    }

    /// The jumps that lead to a core from the last call of [`Peeler::peel`].
    pub fn jumps_to(&self, core: &Core) -> &[Jump] {
        &self.board.jumps()[..core.played]
    }

    /// Makes the next peel end in other cores, if there is a purge to take back.
    pub fn reject_cores(&mut self) -> bool {
        let played = self.board.problem.pegs().len().saturating_sub(CORE_SIZES[0]);
        let step = self.history.iter().rposition(|step| step.jumps_before < played);
        step.map(|step| self.bar(step)).is_some()
    }

    fn cores(&mut self) -> Vec<Core> {
        let (problem, reached) = (self.board.problem, self.board.peg_count());
        let sizes = match reached <= self.target {
            true => vec![self.target],
            false => CORE_SIZES.iter().rev().copied().filter(|&size| size >= reached).collect(),
        };
        let (mut cores, mut undone) = (Vec::new(), Vec::new());
        for size in sizes {
            let played = problem.pegs().len().saturating_sub(size);
            undone.extend(self.board.jumps()[played..].iter().rev());
            self.board.rewind(played);
            let holes = problem.holes().map(Vec::from);
            let rest = Problem::new(problem.lattice(), holes, self.board.pegs());
            // This fails only if a peg has stepped past a problem's largest coordinate.
            let rest = rest.and_then(|rest| rest.with_goal(problem.goal().clone()));
            cores.extend(rest.map(|problem| Core { played, problem }));
        }
        undone.into_iter().rev().for_each(|jump| self.board.play(jump));
        cores
    }

    fn play_known_purge(&mut self, anchor: Cell, limits: &Limits) -> Result<bool> {
        limits.spend(10 + self.purges.len() / 50)?;
        let tidiness = self.tidiness(anchor);
        let serves =
            |purge: &&Purge| purge.fits(&self.board, anchor) && tidiness.holds_after(purge);
        let purge = self.purges.iter().find(serves);
        Ok(purge.map(|purge| purge.play(&mut self.board, anchor)).is_some())
    }

    fn play_new_purge(&mut self, anchor: Cell, limits: &Limits) -> Result<bool> {
        for Effort { radius, most_jumps, rounds, conflicts } in EFFORTS {
            let mut window = self.board.surroundings(&[anchor], radius, &self.ranking.directions);
            // Jumps far out in the open seldom help, and they make the formula much harder.
            window.retain(|&cell| {
                self.ranking.neighbours(cell).chain([cell]).any(|near| self.board.has_peg(near))
            });
            window.truncate(LARGEST_WINDOW);
            let wishes = self.tidiness(anchor).wishes(&window);
            let request = Request { window, jumps: 1..=most_jumps, wishes, rounds, conflicts };
            let Some(jumps) = self.hunter.find(&self.board, &request, limits)? else { continue };
            let purge = Purge::new(anchor, &jumps);
            purge.play(&mut self.board, anchor);
            let images = self.symmetries.iter().filter_map(|map| purge.image(map)).collect_vec();
            for purge in images.into_iter().chain([purge]) {
                if !self.purges.contains(&purge) {
                    self.purges.push(purge);
                }
            }
            self.purges.sort_by_key(Purge::jump_count);
            return Ok(true);
        }
        Ok(false)
    }

    fn tidiness(&self, anchor: Cell) -> Tidiness<'_> {
        let barred = self.barred.get(&anchor).map_or(&[][..], Vec::as_slice);
        Tidiness { board: &self.board, ranking: &self.ranking, anchor, barred }
    }

    /// Goes back past up to `count` purges near `stuck`; false if there was none.
    fn retreat(&mut self, stuck: Cell, count: usize) -> bool {
        let lattice = self.board.problem.lattice();
        let is_near =
            |step: &Step| lattice.distance(self.ranking.order[step.place], stuck) <= BLAME_RADIUS;
        let suspect = self.history.iter().positions(is_near).rev().take(count).last();
        suspect.map(|step| self.bar(step)).is_some()
    }

    /// Takes back a step with all later ones, and forbids its result.
    fn bar(&mut self, step: usize) {
        let Step { place, jumps_before } = self.history[step];
        let end =
            self.history.get(step + 1).map_or(self.board.jumps().len(), |next| next.jumps_before);
        let anchor = self.ranking.order[place];
        let purge = Purge::new(anchor, &self.board.jumps()[jumps_before..end]);
        self.history.truncate(step);
        self.board.rewind(jumps_before);
        let unchanged = purge.changes(anchor).map(|cell| (cell, self.board.has_peg(cell)));
        self.barred.entry(anchor).or_default().push(unchanged.collect());
    }
}
