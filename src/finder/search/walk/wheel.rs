//! A board cut into its hub, a few of the busiest cells whose pegs fit a small number, and its rim.

use std::ops::BitOr;

use fastrand::Rng;
use itertools::Itertools;

use super::postponed::Postponed;
use crate::finder::search::bits::Bits;
use crate::finder::search::jumps::{Heading, JumpGenerator};
use crate::finder::symmetry;
use crate::game::{Instance, Line};

/// A table over the hub comes in this many pieces, each for up to `PIECE` of its cells. The cells
/// are dealt out among them in turn, so that a small hub uses little of each.
const PIECES: usize = 3;
const PIECE: usize = 10;
/// With more pegs than this, layers get large.
const MOST_PEGS_FOR_A_LARGE_HUB: usize = 28;
/// Random games that show which cells are busy.
const TRIAL_GAMES: usize = 32;
/// Enough jumps for that, so that a very long game is tried only once.
const TRIAL_JUMPS: usize = 1024;

/// The pegs on the hub, a bit for each of its cells.
pub type Pattern = u32;

/// A function of patterns that adds up over their pegs, by its values on each piece.
pub struct Table<T>(Vec<T>);

impl<T: Copy> Table<T> {
    /// `with_peg` adds a peg on one of the `hub`'s cells to a value.
    pub fn new(hub: &[usize], empty: T, with_peg: impl Fn(T, usize) -> T) -> Self {
        let mut values = vec![empty; PIECES << PIECE];
        for (number, &cell) in hub.iter().enumerate() {
            let (piece, bit) = (&mut values[(number % PIECES) << PIECE..], number / PIECES);
            (0..1 << bit).for_each(|pegs| piece[pegs | 1 << bit] = with_peg(piece[pegs], cell));
        }
        Self(values)
    }

    #[inline(always)]
    pub fn pieces(&self, pattern: Pattern) -> [&T; PIECES] {
        let values = &self.0[..PIECES << PIECE];
        let pegs = |piece: usize| (pattern as usize >> (PIECE * piece)) % (1 << PIECE);
        [&values[pegs(0)], &values[1 << PIECE | pegs(1)], &values[2 << PIECE | pegs(2)]]
    }

    #[inline(always)]
    pub fn union(&self, pattern: Pattern) -> T
    where
        T: BitOr<Output = T>,
    {
        let [first, second, third] = self.pieces(pattern);
        *first | *second | *third
    }
}

/// What a jump means to the hub.
#[derive(Clone, Copy)]
pub struct Effect {
    /// The cells that it changes.
    pub cells: Pattern,
    /// Those of them that must hold a peg.
    pub pegs: Pattern,
}

/// Every symmetry maps the hub to itself. The other cells and the flags are the rim.
pub struct Wheel<'a, const W: usize> {
    pub generator: JumpGenerator<'a, W>,
    pub postponed: Postponed<W>,
    pub hub: Vec<usize>,
    pub rim: Bits<W>,
    /// For each cell, its bit in a pattern; none on the rim.
    bits: Vec<Pattern>,
    /// For each symmetry, the images of patterns.
    pub images: Vec<Table<Pattern>>,
    pegs: Table<Bits<W>>,
}

impl<'a, const W: usize> Wheel<'a, W> {
    pub fn of(instance: &'a Instance) -> Self {
        Self::new(JumpGenerator::new(instance, symmetry::of_instance(instance)))
    }

    pub fn new(generator: JumpGenerator<'a, W>) -> Self {
        let (instance, hub) = (generator.instance, busiest_cells(&generator));
        let mut bits = vec![0; instance.bits()];
        for (number, &cell) in hub.iter().enumerate() {
            bits[cell] = 1 << (number % PIECES * PIECE + number / PIECES);
        }
        let images = |map: &Vec<usize>| Table::new(&hub, 0, |image, cell| image | bits[map[cell]]);
        Self {
            postponed: Postponed::new(instance),
            rim: Bits::of((0..bits.len()).filter(|&cell| bits[cell] == 0)),
            images: generator.group.iter().map(images).collect(),
            pegs: Table::new(&hub, Bits::EMPTY, |pegs, cell| pegs | Bits::of([cell])),
            generator,
            hub,
            bits,
        }
    }

    pub fn effect(&self, line: Line, heading: Heading) -> Effect {
        let (before, after) = (self.bits[line.from] | self.bits[line.over], self.bits[line.to]);
        let pegs = if heading == Heading::Forward { before } else { after };
        Effect { cells: before | after, pegs }
    }

    pub fn pattern(&self, pegs: &Bits<W>) -> Pattern {
        self.hub.iter().map(|&cell| Pattern::from(pegs.has(cell)) * self.bits[cell]).sum()
    }

    /// The least image of a position, as tidy piles have it: its rim and its pattern.
    pub fn cut(&self, position: &Bits<W>) -> (Bits<W>, Pattern) {
        let (rim, pattern) = (*position & self.rim, self.pattern(position));
        let image =
            |symmetry| (self.generator.image(&rim, symmetry), self.images[symmetry].union(pattern));
        (1..self.generator.group.len()).map(image).fold((rim, pattern), Ord::min)
    }

    #[inline]
    pub fn pegs(&self, pattern: Pattern) -> Bits<W> {
        self.pegs.union(pattern)
    }
}

/// Whole orbits of cells, each chosen for the jumps that touch it, above all those that touch the
/// cells chosen before. The more play stays within the hub, the larger the piles.
fn busiest_cells<const W: usize>(generator: &JumpGenerator<'_, W>) -> Vec<usize> {
    let (instance, mut hub) = (generator.instance, Vec::new());
    // Piles should be large, but fit the cache. Symmetry and threads both need some of the rim.
    let room = match instance.start.required.len() <= MOST_PEGS_FOR_A_LARGE_HUB {
        true => (instance.cells.len() * 5 / 6).min(PIECES * PIECE),
        false => (instance.cells.len() * 2 / 3).min(24),
    };
    let played = instance.lines.iter().zip(trial_plays(generator)).filter(|(_, plays)| *plays > 0);
    let (played, mut scores) = (played.collect_vec(), vec![0; instance.cells.len()]);
    for (line, plays) in &played {
        line.cells().into_iter().for_each(|cell| scores[cell] += plays);
    }
    let mut candidates = (0..scores.len()).filter(|&cell| scores[cell] > 0).collect_vec();
    while let Some(&best) = candidates.iter().max_by_key(|&&cell| scores[cell]) {
        let orbit = generator.group.iter().map(|map| map[best]).sorted_unstable().dedup();
        let orbit = orbit.collect_vec();
        candidates.retain(|cell| !orbit.contains(cell));
        if hub.len() + orbit.len() <= room {
            for (line, plays) in &played {
                let shared = line.cells().iter().filter(|cell| orbit.contains(cell)).count();
                line.cells().into_iter().for_each(|cell| scores[cell] += plays * shared);
            }
            hub.extend(orbit);
        }
    }
    hub
}

/// How often each jump is played in some random games.
fn trial_plays<const W: usize>(generator: &JumpGenerator<'_, W>) -> Vec<usize> {
    let (mut dice, mut jumps) = (Rng::with_seed(0), Vec::new());
    let (mut plays, mut left) = (vec![0; generator.instance.lines.len()], TRIAL_JUMPS);
    for _ in 0..TRIAL_GAMES {
        let mut pegs = generator.start();
        while left > 0 {
            generator.legal_jumps(&pegs, Heading::Forward, &mut jumps);
            let Some(&jump) = dice.choice(&jumps) else { break };
            pegs = generator.after(&pegs, jump);
            plays[jump] += 1;
            left -= 1;
        }
    }
    plays
}
