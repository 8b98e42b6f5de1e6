//! A solution in the fewest moves.
//!
//! A position's promise is the moves that lead to it plus those that its regions still need. Each
//! walk keeps only positions that promise to beat the best game so far, and of those only so many
//! in a layer. The walks widen until none that promised better has been left out.

use std::collections::BTreeMap;

use fastrand::Rng;
use itertools::Itertools;

use super::regions::Regions;
use super::{announce, from_start};
use crate::error::Result;
use crate::finder::Draft;
use crate::finder::search::bits::Bits;
use crate::finder::search::jumps::Heading;
use crate::finder::search::messages::Obstacle;
use crate::finder::search::walk::{Bulk, Layer, Payload, Pile, Wheel};
use crate::finder::search::with_width;
use crate::game::{Jump, Line};
use crate::job::Job;

/// The positions in a layer of the first walk, and the factor from each walk to the next.
const FIRST_WIDTH: usize = 1 << 10;
const WIDENING: usize = 8;
/// A walk that has left out nothing may be this many times too wide, since it may be the last.
const GRACE: usize = 3;

/// Leaves the best game so far in `game`; it is a shortest one unless a limit runs out. A move is a
/// run of jumps by one peg. The start must not meet the goal.
pub fn shortest_solution(draft: &Draft, game: &mut Option<Vec<Jump>>, job: &Job) -> Result<()> {
    with_width!(draft.instance, shortest(draft, FIRST_WIDTH, game, job))
}

pub fn shortest<const W: usize>(
    draft: &Draft,
    mut width: usize,
    game: &mut Option<Vec<Jump>>,
    job: &Job,
) -> Result<()> {
    let wheel = Wheel::<W>::of(&draft.instance);
    let (mut walk, regions) = (from_start(&wheel), Regions::of(&draft.instance, job)?);
    let mut to_beat = usize::MAX;
    loop {
        let (mut layers, mut best) = (Bulk(vec![walk.first(Quickest::AT_START)], job), None);
        let mut narrows = Narrows { regions: &regions, width, left_out: None };
        while let Some(layer) = layers.last_mut().filter(|layer| !layer.piles.is_empty()) {
            let _activity = announce(layer, job);
            let goes_on = layer.jumps + 1 < draft.instance.most_jumps();
            let sift = |pile: &mut Pile<W, Quickest<W>>| {
                let rim = pile.rim;
                pile.retain(|pegs, way| {
                    goes_on && way.promise(rim | wheel.pegs(pegs), &regions) < to_beat
                });
            };
            let mut next = walk.next(layer, sift, job)?;
            let quickest = std::mem::take(&mut next.won)
                .into_iter()
                .map(|(pegs, way)| (way.moves, pegs))
                .min();
            if let Some((moves, pegs)) = quickest.filter(|&(moves, _)| moves < to_beat) {
                (to_beat, best) = (moves, Some((next.jumps, pegs)));
            }
            narrows.thin(&mut next, &wheel, job)?;
            layers.push(next);
        }
        if let Some((jumps, end)) = best {
            *game = Some(way_to(end, to_beat, &layers[..jumps], &wheel, job)?);
        }
        if narrows.left_out.is_none_or(|promise| promise >= to_beat) {
            return Ok(());
        }
        width = width.saturating_mul(WIDENING);
    }
}

/// The fewest moves that lead to a position, and where the last of those moves can have ended.
/// A longer way is never needed: starting a new move costs no more than having taken it.
#[derive(Clone, Copy)]
struct Quickest<const W: usize> {
    moves: usize,
    ends: Bits<W>,
}

impl<const W: usize> Quickest<W> {
    const AT_START: Self = Self { moves: 0, ends: Bits::EMPTY };

    #[inline]
    fn promise(&self, pegs: Bits<W>, regions: &Regions<W>) -> usize {
        self.moves + regions.moves_left(&pegs, &self.ends)
    }
}

impl<const W: usize> Payload for Quickest<W> {
    #[inline]
    fn after(&self, line: Line, symmetry: &[usize]) -> Self {
        let moves = self.moves + usize::from(!self.ends.has(line.from));
        Self { moves, ends: Bits::of([symmetry[line.to]]) }
    }

    #[inline]
    fn merge(&mut self, other: Self) {
        let moves = self.moves.min(other.moves);
        let ends =
            |way: &Self| std::hint::select_unpredictable(way.moves == moves, way.ends, Bits::EMPTY);
        *self = Self { moves, ends: ends(self) | ends(&other) };
    }
}

/// Holds the layers of one walk to about `width` positions.
struct Narrows<'a, const W: usize> {
    regions: &'a Regions<W>,
    width: usize,
    /// The best promise among the positions for which there was no room.
    left_out: Option<usize>,
}

impl<const W: usize> Narrows<'_, W> {
    fn thin(
        &mut self,
        layer: &mut Layer<W, Quickest<W>>,
        wheel: &Wheel<'_, W>,
        job: &Job,
    ) -> Result<()> {
        let (size, grace) = (layer.size(), if self.left_out.is_none() { GRACE } else { 1 });
        if size <= self.width.saturating_mul(grace) {
            return Ok(());
        }
        job.reserve(size * size_of::<(u32, u32)>())?;
        // Of equal promises, the one with fewer moves made has more regions still full.
        let rank = |(pegs, way): (_, &Quickest<W>)| {
            (way.promise(pegs, self.regions) as u32, way.moves as u32)
        };
        let (mut ranks, mut counts) = (Vec::with_capacity(size), BTreeMap::new());
        for pile in &layer.piles {
            job.spend(pile.patterns.len() / 20)?;
            ranks.extend(pile.positions(wheel).map(rank).inspect(|&rank| {
                *counts.entry(rank).or_insert(0) += 1;
            }));
        }
        let mut room = self.width;
        let overflows =
            |(_, count): &(_, usize)| room.checked_sub(*count).map(|rest| room = rest).is_none();
        let Some((cut, tied)) = counts.into_iter().find(overflows) else { return Ok(()) };
        let (mut ranks, mut dice) = (ranks.into_iter(), Rng::with_seed(0));
        let mut stays = |rank| rank < cut || rank == cut && dice.usize(..tied) < room;
        for pile in &mut layer.piles {
            pile.retain(|_, _| ranks.next().is_some_and(&mut stays));
            pile.patterns.shrink_to_fit();
            pile.ways.shrink_to_fit();
        }
        layer.piles.retain(|pile| !pile.patterns.is_empty());
        self.left_out = self.left_out.into_iter().chain([cut.0 as usize]).min();
        Ok(())
    }
}

/// A game of `moves` moves through `layers` to `pegs`, found from its end.
fn way_to<const W: usize>(
    mut pegs: Bits<W>,
    mut moves: usize,
    layers: &[Layer<W, Quickest<W>>],
    wheel: &Wheel<'_, W>,
    job: &Job,
) -> Result<Vec<Jump>> {
    let generator = &wheel.generator;
    let (instance, group) = (generator.instance, &generator.group);
    let (mut game, mut candidates, mut must_land_on) = (Vec::new(), Vec::new(), None);
    for layer in layers.iter().rev() {
        job.check()?;
        generator.legal_jumps(&pegs, Heading::Backward, &mut candidates);
        let undo = |(&jump, symmetry): (&usize, usize)| {
            let (line, before) = (instance.lines[jump], generator.after(&pegs, jump));
            let image = generator.image(&before, symmetry);
            let pile = layer.piles_with(image & wheel.rim).next()?;
            let pattern = wheel.pattern(&image);
            let way = pile.ways[pile.patterns.iter().position(|&listed| listed == pattern)?];
            let continues = way.ends.has(group[symmetry][line.from]);
            let fits = way.moves + usize::from(!continues) == moves
                && must_land_on.is_none_or(|cell| cell == line.to);
            fits.then_some((line, before, way.moves, continues.then_some(line.from)))
        };
        let found = candidates.iter().cartesian_product(0..group.len()).find_map(undo);
        let line;
        (line, pegs, moves, must_land_on) = found.ok_or(Obstacle::LostItsWay)?;
        game.push(instance.jump(line));
    }
    game.reverse();
    Ok(game)
}
