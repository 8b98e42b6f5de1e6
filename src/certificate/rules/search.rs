//! An exhausted search: layers of positions that hold every step of every solution.
//!
//! One jump from a listed position leads to a position that a guard or a stranded peg rules out, or
//! that the next layer lists, up to symmetry; likewise backwards from the goal. If the layers run
//! dry, or the two sides meet with no position in common, there is no solution. A position also
//! has a flag for each postponed jump, which is set until another jump changes that one's cells.

use std::ops::BitOr;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::pegs::Pegs;
use super::symmetry::checked_group;
use crate::certificate::attachment::Numbers;
use crate::certificate::messages::Flaw;
use crate::certificate::{Search, Side};
use crate::error::{Error, Result, require};
use crate::game::{Instance, Line};
use crate::invariant::pagoda;
use crate::invariant::stranding::Stranding;
use crate::limits::Limits;

pub const MAX_SEARCH_CELLS: usize = 256 * 64;
const CHUNK: usize = 2048;

/// The sizes of a guard's weights add up to less than this, so that its margins fit 16 bits.
pub const MAX_GUARD_TOTAL: i32 = 1 << 14;

type Positions<const WORDS: usize> = FxHashSet<Pegs<WORDS>>;

pub fn check(instance: &Instance, search: &Search, limits: &Limits) -> Result<()> {
    require!(instance.has_fixed_start(), Flaw::SearchNeedsFixedStart);
    require!(instance.bits() <= MAX_SEARCH_CELLS, Flaw::SearchTooWide { most: MAX_SEARCH_CELLS });
    let group = checked_group(instance, &search.symmetries)?;
    let stranding = search.stranding.then(|| Stranding::of(instance)).flatten();
    require!(stranding.is_some() == search.stranding, Flaw::StrandingMisplaced);
    match instance.bits().div_ceil(64) {
        1 => Walker::<1> { instance, group, stranding, limits }.check(search),
        2 => Walker::<2> { instance, group, stranding, limits }.check(search),
        3..=4 => Walker::<4> { instance, group, stranding, limits }.check(search),
        5..=32 => Walker::<32> { instance, group, stranding, limits }.check(search),
        _ => Walker::<256> { instance, group, stranding, limits }.check(search),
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

impl Guards {
    #[expect(clippy::disallowed_methods, reason = "it never saturates, and is the fast addition")]
    fn margins_of(&self, pegs: impl Iterator<Item = usize>, margins: &mut Vec<i16>) {
        margins.clone_from(&self.base);
        for weights in pegs.map(|cell| &self.by_cell[cell]) {
            margins.iter_mut().zip(weights).for_each(|(sum, w)| *sum = sum.saturating_add(*w));
        }
    }
}

/// A jump, played forwards or backwards.
struct Transition<const WORDS: usize> {
    /// Under each symmetry, the identity first, the three cells that it changes.
    changes: Vec<Pegs<WORDS>>,
    /// Those of the three that hold a peg beforehand.
    needs: Pegs<WORDS>,
    /// What it takes from each margin.
    costs: Vec<i16>,
    /// If it is postponed, the flag that forbids it.
    flag: Option<usize>,
    /// The flags of the postponed jumps that share a cell with it.
    clears: Vec<usize>,
}

impl<const WORDS: usize> Transition<WORDS> {
    /// Whether it is legal, not postponed, and within every margin.
    fn is_open(&self, position: Pegs<WORDS>, margins: &[i16]) -> bool {
        let overdrawn = || margins.iter().zip(&self.costs).map(|(have, cost)| have < cost);
        position & self.changes[0] == self.needs
            && !self.flag.is_some_and(|flag| position.has(flag))
            && !overdrawn().fold(false, BitOr::bitor)
    }

    /// The least image of the result, given the images of the position before.
    fn result(&self, images: &[Pegs<WORDS>]) -> Option<Pegs<WORDS>> {
        let least = images.iter().zip(&self.changes).map(|(&image, &change)| image ^ change).min();
        least.map(|result| result.without(self.clears.iter().copied()))
    }
}

struct Walker<'a, const WORDS: usize> {
    instance: &'a Instance,
    group: Vec<Vec<usize>>,
    stranding: Option<Stranding>,
    limits: &'a Limits,
}

impl<const WORDS: usize> Walker<'_, WORDS> {
    fn check(&self, search: &Search) -> Result<()> {
        let flags = self.instance.cells.len()..self.instance.bits();
        let start = [self.instance.start.required.iter().copied().chain(flags).collect()];
        let ahead = self.walk(&search.forward, &start, Heading::Forward)?;
        let Some(jumps_left) = self.instance.most_jumps().checked_sub(search.forward.layers.len())
        else {
            return Err(Error::rejected(Flaw::TooManyLayers));
        };
        let is_settled = ahead.is_empty() || jumps_left == 0;
        // A side that the proof does not need is checked all the same, because pictures show it.
        if is_settled && search.backward.layers.is_empty() && search.backward.guards.is_empty() {
            return Ok(());
        }
        let Some(goals) = self.instance.goal.members() else {
            require!(!is_settled, Flaw::GoalUnlistable);
            return Err(Error::rejected(Flaw::SearchStopsEarly));
        };
        let depth = search.backward.layers.len();
        let behind = self.walk(&search.backward, &goals, Heading::Backward)?;
        if is_settled {
            return Ok(());
        }
        let runs_dry = behind.is_empty() && depth <= jumps_left;
        require!(runs_dry || depth == jumps_left, Flaw::SidesApart);
        let is_shared = |&position: &Pegs<WORDS>| behind.contains(&self.without_flags(position));
        require!(!ahead.iter().any(is_shared), Flaw::SidesShare);
        Ok(())
    }

    /// Checks each layer against the one before, and returns the last.
    fn walk(
        &self,
        side: &Side,
        seeds: &[Vec<usize>],
        heading: Heading,
    ) -> Result<Positions<WORDS>> {
        let guards = self.guards(side, heading)?;
        let seeds = seeds.iter().map(|cells| self.canonical(Pegs::of(cells.iter().copied())));
        let mut layer: Positions<WORDS> = seeds.collect();
        let mut listed = layer.iter().copied().collect_vec();
        let mut numbers = side.positions.numbers();
        for (depth, &size) in side.layers.iter().enumerate() {
            self.require_no_goal(&listed, heading)?;
            let lines = match &self.instance.openings {
                Some(openings) if depth == 0 && heading == Heading::Forward => openings,
                _ => &self.instance.lines,
            };
            layer = Positions::default();
            let next = self.read_layer(&mut numbers, size)?;
            self.limits.reserve_items(next.len(), 2 * (size_of::<Pegs<WORDS>>() + 1))?;
            layer.reserve(next.len());
            for chunk in next.chunks(CHUNK) {
                self.limits.check()?;
                layer.extend(chunk);
            }
            self.check_transitions(
                &listed,
                &self.transitions(lines, side, heading)?,
                &guards,
                &layer,
            )?;
            listed = next;
        }
        self.require_no_goal(&listed, heading)?;
        Ok(layer)
    }

    fn guards(&self, side: &Side, heading: Heading) -> Result<Guards> {
        let mut guards =
            Guards { base: vec![], by_cell: vec![Vec::new(); self.instance.cells.len()] };
        for weights in &side.guards {
            self.limits.check()?;
            let slack = pagoda::slack(self.instance, weights)?;
            let total: i64 = weights.iter().map(|&weight| i64::from(weight).abs()).sum();
            require!(total < MAX_GUARD_TOTAL.into(), Flaw::GuardTooHeavy);
            let start: i64 =
                self.instance.start.required.iter().map(|&c| i64::from(weights[c])).sum();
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

    /// For each cell, the transitions that move a peg from it.
    fn transitions(
        &self,
        lines: &[Line],
        side: &Side,
        heading: Heading,
    ) -> Result<Vec<Vec<Transition<WORDS>>>> {
        let mut transitions = self.instance.cells.iter().map(|_| Vec::new()).collect_vec();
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
            let flagged = self.instance.postponed.iter().zip(self.instance.cells.len()..);
            let touched = flagged.filter(|(other, _)| other.meets(*line));
            let flag = touched.clone().find(|(other, _)| *other == line).map(|(_, flag)| flag);
            let clears = touched.map(|(_, flag)| flag).collect();
            transitions[mover].push(Transition { changes, needs, costs, flag, clears });
        }
        Ok(transitions)
    }

    /// Each position is a count and that many cells, on which it differs from the one before.
    fn read_layer(&self, numbers: &mut Numbers, size: usize) -> Result<Vec<Pegs<WORDS>>> {
        let cells = self.instance.bits();
        let (mut positions, mut pegs) = (Vec::new(), Pegs::of([]));
        for index in 0..size {
            if index % CHUNK == 0 {
                self.limits.check()?;
            }
            let changes = numbers.read()?;
            require!(changes <= cells, Flaw::TooManyChanges);
            for _ in 0..changes {
                let cell = numbers.read()?;
                require!(cell < cells, Flaw::PegOutside);
                pegs.flip(cell);
            }
            positions.push(self.canonical(pegs));
        }
        Ok(positions)
    }

    fn require_no_goal(&self, positions: &[Pegs<WORDS>], heading: Heading) -> Result<()> {
        let goal = &self.instance.goal;
        let required = Pegs::of(goal.required.iter().copied());
        let allowed = required ^ Pegs::of(goal.optional.iter().copied());
        let is_goal =
            |&position: &Pegs<WORDS>| {
                let pegs = self.without_flags(position);
                pegs & required == required
                    && pegs & allowed == pegs
                    && goal.pegs.contains(&pegs.count())
                    && !self.instance.barred().iter().any(|line| {
                        pegs.has(line.from) && pegs.has(line.over) && !pegs.has(line.to)
                    })
            };
        let holds = heading == Heading::Backward || !positions.iter().any(is_goal);
        require!(holds, Flaw::GoalListed);
        Ok(())
    }

    fn check_transitions(
        &self,
        positions: &[Pegs<WORDS>],
        transitions: &[Vec<Transition<WORDS>>],
        guards: &Guards,
        next: &Positions<WORDS>,
    ) -> Result<()> {
        let chunks = positions.chunks(CHUNK).collect_vec();
        let checked = self.limits.map_on_threads(true, chunks.len(), |index, limits| {
            let (mut margins, mut images, mut results, mut cells) =
                (vec![], vec![], vec![], vec![]);
            let mut is_stranded = |pegs: Pegs<WORDS>| {
                cells.splice(.., self.without_flags(pegs).cells());
                self.stranding.as_ref().is_some_and(|rule| rule.rules_out(&cells))
            };
            // Looking up many results in a row lets their cache misses overlap.
            for few in chunks[index].chunks(64) {
                limits.spend(16)?;
                for &position in few {
                    let pegs = self.without_flags(position);
                    images.clear();
                    images.extend(self.images(position));
                    guards.margins_of(pegs.cells(), &mut margins);
                    for cell in pegs.cells() {
                        for transition in
                            transitions[cell].iter().filter(|it| it.is_open(position, &margins))
                        {
                            results.extend(transition.result(&images));
                        }
                    }
                }
                results.retain(|result| !next.contains(result));
                let holds = results.drain(..).all(&mut is_stranded);
                require!(holds, Flaw::PositionLeftOut);
            }
            Ok(())
        })?;
        require!(checked.len() == chunks.len(), Flaw::ThreadUnfinished);
        Ok(())
    }

    fn without_flags(&self, position: Pegs<WORDS>) -> Pegs<WORDS> {
        position.without(self.instance.cells.len()..self.instance.bits())
    }

    fn images(&self, pegs: Pegs<WORDS>) -> impl Iterator<Item = Pegs<WORDS>> {
        let image = move |map: &Vec<usize>| Pegs::of(pegs.cells().map(|cell| map[cell]));
        std::iter::once(pegs).chain(self.group[1..].iter().map(image))
    }

    fn canonical(&self, pegs: Pegs<WORDS>) -> Pegs<WORDS> {
        self.images(pegs).fold(pegs, Ord::min)
    }
}

fn small(value: i64) -> Result<i16> {
    i16::try_from(value).map_err(|_| Error::rejected(Flaw::GuardTooHeavy))
}
