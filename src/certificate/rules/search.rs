//! An exhausted search: layers of positions that hold every step of every solution.
//!
//! One jump from a listed position leads to a position that a guard rules out or that the next
//! layer lists, up to symmetry; likewise backwards from the goal. If the layers run dry, or the two
//! sides meet with no position in common, there is no solution.

use std::ops::BitOr;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::pegs::Pegs;
use super::symmetry::checked_group;
use crate::certificate::attachment::Numbers;
use crate::certificate::{Search, Side};
use crate::error::{Error, Result, require};
use crate::game::{Case, Line};
use crate::invariant::pagoda;
use crate::limits::Limits;

pub const MAX_SEARCH_CELLS: usize = 256 * 64;
const CHUNK: usize = 2048;

/// The sizes of a guard's weights add up to less than this, so that its margins fit 16 bits.
pub const MAX_GUARD_TOTAL: i32 = 1 << 14;

type Layer<const WORDS: usize> = FxHashSet<Pegs<WORDS>>;

pub fn check(case: &Case, search: &Search, limits: &Limits) -> Result<()> {
    require!(case.has_fixed_start(), "a search needs a fixed start");
    require!(case.cells.len() <= MAX_SEARCH_CELLS, "a search has over {MAX_SEARCH_CELLS} cells");
    let group = checked_group(case, &search.symmetries)?;
    match case.cells.len().div_ceil(64) {
        1 => Walker::<1> { case, group, limits }.check(search),
        2 => Walker::<2> { case, group, limits }.check(search),
        3..=4 => Walker::<4> { case, group, limits }.check(search),
        5..=32 => Walker::<32> { case, group, limits }.check(search),
        _ => Walker::<256> { case, group, limits }.check(search),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    Forward,
    Backward,
}

/// The guards of one side, as margins: a position is ruled out when one of them is negative.
struct Guards {
    /// For each guard, the margin of the empty board.
    base: Vec<i16>,
    /// For each cell, what a peg on it adds to each margin.
    by_cell: Vec<Vec<i16>>,
}

/// A jump, played forwards or backwards.
struct Step<const WORDS: usize> {
    /// Under each symmetry, the identity first, the three cells that it changes.
    changes: Vec<Pegs<WORDS>>,
    /// Those of the three that hold a peg beforehand.
    needs: Pegs<WORDS>,
    /// What it takes from each margin.
    costs: Vec<i16>,
}

struct Walker<'a, const WORDS: usize> {
    case: &'a Case,
    group: Vec<Vec<usize>>,
    limits: &'a Limits,
}

impl<const WORDS: usize> Walker<'_, WORDS> {
    fn check(&self, search: &Search) -> Result<()> {
        let start = [self.case.start.required.clone()];
        let ahead = self.walk(&search.forward, &start, Heading::Forward)?;
        let Some(jumps_left) = self.case.most_jumps().checked_sub(search.forward.layers.len())
        else {
            return Err(Error::Rejected("a search has more layers than a game has jumps".into()));
        };
        if ahead.is_empty() || jumps_left == 0 {
            return Ok(());
        }
        let Some(goals) = self.case.goal.members() else {
            return Err(Error::Rejected("the search stops before its positions run out".into()));
        };
        let depth = search.backward.layers.len();
        let behind = self.walk(&search.backward, &goals, Heading::Backward)?;
        let runs_dry = behind.is_empty() && depth <= jumps_left;
        require!(runs_dry || depth == jumps_left, "the two sides of the search do not meet");
        require!(ahead.is_disjoint(&behind), "the two sides of the search share a position");
        Ok(())
    }

    /// Checks each layer against the one before, and returns the last.
    fn walk(&self, side: &Side, seeds: &[Vec<usize>], heading: Heading) -> Result<Layer<WORDS>> {
        let guards = self.guards(side, heading)?;
        let seeds = seeds.iter().map(|cells| self.canonical(Pegs::of(cells.iter().copied())));
        let mut layer: Layer<WORDS> = seeds.collect();
        let mut listed = layer.iter().copied().collect_vec();
        let mut numbers = side.positions.numbers();
        for (depth, &size) in side.layers.iter().enumerate() {
            self.require_no_goal(&listed, heading)?;
            let lines = match &self.case.openings {
                Some(openings) if depth == 0 && heading == Heading::Forward => openings,
                _ => &self.case.lines,
            };
            layer = Layer::default();
            let next = self.read_layer(&mut numbers, size)?;
            self.limits.reserve(next.len() * 2 * (size_of::<Pegs<WORDS>>() + 1))?;
            layer.reserve(next.len());
            for chunk in next.chunks(CHUNK) {
                self.limits.check()?;
                layer.extend(chunk);
            }
            self.check_steps(&listed, &self.steps(lines, side, heading)?, &guards, &layer)?;
            listed = next;
        }
        self.require_no_goal(&listed, heading)?;
        Ok(layer)
    }

    fn guards(&self, side: &Side, heading: Heading) -> Result<Guards> {
        let mut guards = Guards { base: vec![], by_cell: vec![Vec::new(); self.case.cells.len()] };
        for weights in &side.guards {
            self.limits.check()?;
            let slack = pagoda::slack(self.case, weights)?;
            let total: i64 = weights.iter().map(|&weight| i64::from(weight).abs()).sum();
            require!(total < MAX_GUARD_TOTAL.into(), "a guard's weights are too large");
            let start: i64 = self.case.start.required.iter().map(|&c| i64::from(weights[c])).sum();
            // Along a solution the total stays between that of the start and that less the slack.
            let (base, sign) =
                if heading == Heading::Forward { (slack - start, 1) } else { (start, -1) };
            guards.base.push(small(base)?);
            for (column, &weight) in guards.by_cell.iter_mut().zip(weights) {
                column.push(small(sign * i64::from(weight))?);
            }
        }
        Ok(guards)
    }

    /// For each cell, the steps that move a peg from it.
    fn steps(
        &self,
        lines: &[Line],
        side: &Side,
        heading: Heading,
    ) -> Result<Vec<Vec<Step<WORDS>>>> {
        let mut steps = self.case.cells.iter().map(|_| Vec::new()).collect_vec();
        for line in lines {
            self.limits.check()?;
            let (mover, needs) = match heading {
                Heading::Forward => (line.from, Pegs::of([line.from, line.over])),
                Heading::Backward => (line.to, Pegs::of([line.to])),
            };
            let changes =
                self.group.iter().map(|map| Pegs::of(line.cells().map(|c| map[c]))).collect();
            let costs =
                side.guards.iter().map(|weights| small(line.cost(weights))).try_collect()?;
            steps[mover].push(Step { changes, needs, costs });
        }
        Ok(steps)
    }

    /// Each position is a count and that many cells, on which it differs from the one before.
    fn read_layer(&self, numbers: &mut Numbers, size: usize) -> Result<Vec<Pegs<WORDS>>> {
        let cells = self.case.cells.len();
        let (mut positions, mut pegs) = (Vec::new(), Pegs::of([]));
        for index in 0..size {
            if index % CHUNK == 0 {
                self.limits.check()?;
            }
            let changes = numbers.read()?;
            require!(changes <= cells, "a position of the search changes too many cells");
            for _ in 0..changes {
                let cell = numbers.read()?;
                require!(cell < cells, "a position of the search has a peg outside the case");
                pegs.flip(cell);
            }
            positions.push(self.canonical(pegs));
        }
        Ok(positions)
    }

    fn require_no_goal(&self, positions: &[Pegs<WORDS>], heading: Heading) -> Result<()> {
        let goal = &self.case.goal;
        let required = Pegs::of(goal.required.iter().copied());
        let allowed = required ^ Pegs::of(goal.optional.iter().copied());
        let is_goal = |&pegs: &Pegs<WORDS>| {
            pegs & required == required
                && pegs & allowed == pegs
                && goal.pegs.contains(&pegs.count())
        };
        let holds = heading == Heading::Backward || !positions.iter().any(is_goal);
        require!(holds, "the search lists a goal position");
        Ok(())
    }

    fn check_steps(
        &self,
        positions: &[Pegs<WORDS>],
        steps: &[Vec<Step<WORDS>>],
        guards: &Guards,
        next: &Layer<WORDS>,
    ) -> Result<()> {
        let chunks = positions.chunks(CHUNK).collect_vec();
        let checked = self.limits.map_parallel(chunks.len(), |index, limits| {
            let (mut margins, mut images, mut results) = (Vec::new(), Vec::new(), Vec::new());
            // Looking up many results in a row lets their cache misses overlap.
            for few in chunks[index].chunks(64) {
                limits.spend(16)?;
                for &pegs in few {
                    images.clear();
                    images.extend(self.images(pegs));
                    margins.clone_from(&guards.base);
                    for weights in pegs.cells().map(|cell| &guards.by_cell[cell]) {
                        margins
                            .iter_mut()
                            .zip(weights)
                            .for_each(|(sum, w)| *sum = sum.saturating_add(*w));
                    }
                    for cell in pegs.cells() {
                        for step in
                            steps[cell].iter().filter(|step| pegs & step.changes[0] == step.needs)
                        {
                            let overdrawn =
                                margins.iter().zip(&step.costs).map(|(have, cost)| have < cost);
                            if !overdrawn.fold(false, BitOr::bitor) {
                                results.extend(
                                    images.iter().zip(&step.changes).map(|(&a, &b)| a ^ b).min(),
                                );
                            }
                        }
                    }
                }
                let holds = results.drain(..).all(|result| next.contains(&result));
                require!(holds, "the search leaves out a position that no guard rules out");
            }
            Ok(())
        })?;
        require!(checked.len() == chunks.len(), "a thread of the checker did not finish");
        Ok(())
    }

    fn images(&self, pegs: Pegs<WORDS>) -> impl Iterator<Item = Pegs<WORDS>> {
        let image = move |map: &Vec<usize>| Pegs::of(pegs.cells().map(|cell| map[cell]));
        std::iter::once(pegs).chain(self.group[1..].iter().map(image))
    }

    fn canonical(&self, pegs: Pegs<WORDS>) -> Pegs<WORDS> {
        self.images(pegs).min().unwrap_or(pegs)
    }
}

fn small(value: i64) -> Result<i16> {
    i16::try_from(value).map_err(|_| Error::Rejected("a guard's weights are too large".into()))
}
