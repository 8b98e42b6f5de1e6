//! An exhausted search: layers of positions that hold every step of every solution.
//!
//! One jump from a listed position leads to a position that a guard rules out or that the next
//! layer lists, up to symmetry; likewise backwards from the goal. If the layers run dry, or the two
//! sides meet with no position in common, there is no solution.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::symmetry::checked_group;
use crate::certificate::attachment::Numbers;
use crate::certificate::{Search, Side};
use crate::error::{Error, Result, require};
use crate::game::{Case, Line};
use crate::invariant::pagoda;
use crate::limits::Limits;

pub const MAX_SEARCH_CELLS: usize = 256 * 64;
const CHUNK: usize = 2048;

/// A bit for each cell.
type Pegs<const WORDS: usize> = [u64; WORDS];
type Layer<const WORDS: usize> = FxHashSet<Pegs<WORDS>>;

pub fn check(case: &Case, search: &Search, limits: &Limits) -> Result<()> {
    require!(case.has_fixed_start(), "a search needs a fixed start");
    require!(case.cells.len() <= MAX_SEARCH_CELLS, "a search has over {MAX_SEARCH_CELLS} cells");
    let group = checked_group(case, &search.symmetries)?;
    match case.cells.len().div_ceil(64) {
        1 => Walker::<1> { case, group, limits }.check(search),
        2..=4 => Walker::<4> { case, group, limits }.check(search),
        5..=32 => Walker::<32> { case, group, limits }.check(search),
        _ => Walker::<256> { case, group, limits }.check(search),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    Forward,
    Backward,
}

/// The guards of one side, signed so that a position is ruled out when a margin is negative.
struct Guards {
    /// For each guard, the margin of the empty board.
    base: Vec<i64>,
    /// For each cell, what a peg on it adds to each margin.
    by_cell: Vec<Vec<i64>>,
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
        let seeds =
            seeds.iter().map(|cells| self.canonical(flipped([0; WORDS], cells.iter().copied())));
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
            self.check_step(&listed, lines, &guards, heading, &layer)?;
            listed = next;
        }
        self.require_no_goal(&listed, heading)?;
        Ok(layer)
    }

    fn guards(&self, side: &Side, heading: Heading) -> Result<Guards> {
        let sign = if heading == Heading::Forward { 1 } else { -1 };
        let mut guards =
            Guards { base: Vec::new(), by_cell: vec![Vec::new(); self.case.cells.len()] };
        for weights in &side.guards {
            self.limits.check()?;
            let slack = pagoda::slack(self.case, weights)?;
            let start: i64 = self.case.start.required.iter().map(|&c| i64::from(weights[c])).sum();
            // Along a solution the total stays between that of the start and that less the slack.
            guards.base.push(if heading == Heading::Forward { slack - start } else { start });
            for (column, &weight) in guards.by_cell.iter_mut().zip(weights) {
                column.push(sign * i64::from(weight));
            }
        }
        Ok(guards)
    }

    /// Each position is a count and that many cells, on which it differs from the one before.
    fn read_layer(&self, numbers: &mut Numbers, size: usize) -> Result<Vec<Pegs<WORDS>>> {
        let cells = self.case.cells.len();
        let (mut positions, mut pegs) = (Vec::new(), [0; WORDS]);
        for index in 0..size {
            if index % CHUNK == 0 {
                self.limits.check()?;
            }
            let changes = numbers.read()?;
            require!(changes <= cells, "a position of the search changes too many cells");
            for _ in 0..changes {
                let cell = numbers.read()?;
                require!(cell < cells, "a position of the search has a peg outside the case");
                pegs = flipped(pegs, [cell]);
            }
            positions.push(self.canonical(pegs));
        }
        Ok(positions)
    }

    fn require_no_goal(&self, positions: &[Pegs<WORDS>], heading: Heading) -> Result<()> {
        let goal = &self.case.goal;
        let allowed = flipped([0; WORDS], goal.required.iter().chain(&goal.optional).copied());
        let is_goal = |pegs: &Pegs<WORDS>| {
            goal.pegs.contains(&pegs.iter().map(|word| word.count_ones() as usize).sum())
                && goal.required.iter().all(|&cell| has(pegs, cell))
                && cells_of(pegs).all(|cell| has(&allowed, cell))
        };
        let holds = heading == Heading::Backward || !positions.iter().any(is_goal);
        require!(holds, "the search lists a goal position");
        Ok(())
    }

    fn check_step(
        &self,
        positions: &[Pegs<WORDS>],
        lines: &[Line],
        guards: &Guards,
        heading: Heading,
        next: &Layer<WORDS>,
    ) -> Result<()> {
        // Forwards `from` and `over` lose their pegs and `to` gains one; backwards it is the reverse.
        let forward = heading == Heading::Forward;
        let sign = if forward { 1 } else { -1 };
        let mut by_peg = vec![Vec::new(); self.case.cells.len()];
        lines.iter().for_each(|line| by_peg[if forward { line.from } else { line.to }].push(*line));
        let check_position = |pegs: &Pegs<WORDS>, margins: &mut Vec<i64>, images: &mut Vec<_>| {
            margins.clone_from(&guards.base);
            for cell in cells_of(pegs) {
                margins.iter_mut().zip(&guards.by_cell[cell]).for_each(|(sum, w)| *sum += w);
            }
            images.splice(.., self.images(*pegs));
            let is_legal = |line: &&Line| {
                (has(pegs, line.from), has(pegs, line.over), has(pegs, line.to))
                    == (forward, forward, !forward)
            };
            cells_of(pegs).flat_map(|cell| &by_peg[cell]).filter(is_legal).all(|line| {
                let [from, over, to] = line.cells().map(|cell| &guards.by_cell[cell]);
                let is_ruled_out = |g: usize| margins[g] < sign * (from[g] + over[g] - to[g]);
                let moved = images.iter().zip(&self.group);
                let moved = moved.map(|(&image, map)| flipped(image, line.cells().map(|c| map[c])));
                moved.min().is_some_and(|least| next.contains(&least))
                    || (0..margins.len()).any(is_ruled_out)
            })
        };
        let chunks = positions.chunks(CHUNK).collect_vec();
        self.limits.map_parallel(chunks.len(), |index, limits| {
            let (mut margins, mut images) = (Vec::new(), Vec::new());
            for few in chunks[index].chunks(64) {
                limits.spend(32)?;
                let holds = few.iter().all(|pegs| check_position(pegs, &mut margins, &mut images));
                require!(holds, "the search leaves out a position that no guard rules out");
            }
            Ok(())
        })?;
        Ok(())
    }

    fn images(&self, pegs: Pegs<WORDS>) -> impl Iterator<Item = Pegs<WORDS>> {
        let image = move |map: &Vec<usize>| flipped([0; WORDS], cells_of(&pegs).map(|c| map[c]));
        std::iter::once(pegs).chain(self.group[1..].iter().map(image))
    }

    fn canonical(&self, pegs: Pegs<WORDS>) -> Pegs<WORDS> {
        self.images(pegs).min().unwrap_or(pegs)
    }
}

fn has<const WORDS: usize>(pegs: &Pegs<WORDS>, cell: usize) -> bool {
    (pegs[cell / 64] >> (cell % 64)) & 1 == 1
}

fn flipped<const WORDS: usize>(
    mut pegs: Pegs<WORDS>,
    cells: impl IntoIterator<Item = usize>,
) -> Pegs<WORDS> {
    cells.into_iter().for_each(|cell| pegs[cell / 64] ^= 1 << (cell % 64));
    pegs
}

fn cells_of<const WORDS: usize>(pegs: &Pegs<WORDS>) -> impl Iterator<Item = usize> {
    pegs.iter().enumerate().flat_map(|(index, &word)| {
        let mut rest = word;
        std::iter::from_fn(move || {
            let bit = rest.trailing_zeros() as usize;
            rest &= rest.checked_sub(1)?;
            Some(64 * index + bit)
        })
    })
}
