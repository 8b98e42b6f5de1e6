//! The positions at which a move can end, by their number of jumps, each with its fewest moves.
//!
//! A move can be cut in two at the price of one move, so a longer way to a position is never needed.

use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::Mutex;

use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::estimate::{Estimate, Margins};
use crate::certificate::rules::Pegs;
use crate::error::Result;
use crate::game::Instance;
use crate::limits::Limits;
use crate::platform::lock;

/// Positions are spread over this many tables, so that threads seldom want the same one.
pub const SHARDS: usize = 64;
pub const STOPS_PER_TASK: usize = 2048;

/// The limits are polled, and new stops handed in, after this many jumps on a board of one word.
const JUMPS_PER_REPORT: usize = 1 << 14;

/// The least image of a position at the end of a move, and the moves that lead there.
#[derive(Clone, Copy)]
pub struct Stop<const WORDS: usize> {
    pub pegs: Pegs<WORDS>,
    pub moves: usize,
}

/// For each number of jumps, the fewest moves to each position.
type Shard<const WORDS: usize> = Vec<FxHashMap<Pegs<WORDS>, usize>>;

pub struct Walk<'a, const WORDS: usize> {
    instance: &'a Instance,
    group: &'a [Vec<usize>],
    /// For each cell, the jumps that start there.
    leaving: Vec<Range<usize>>,
    /// The required cells of the goal, and all that it allows.
    goal: [Pegs<WORDS>; 2],
    shards: Vec<Mutex<Shard<WORDS>>>,
}

impl<'a, const WORDS: usize> Walk<'a, WORDS> {
    /// Lists the start, and whatever a peg that is in the middle of a move can make of it.
    pub fn begin(
        instance: &'a Instance,
        group: &'a [Vec<usize>],
        estimate: &Estimate<WORDS>,
        most_moves: usize,
        limits: &Limits,
    ) -> Result<Self> {
        let Instance { start, goal, cells, .. } = instance;
        let [pegs, required, optional] = [&start.required, &goal.required, &goal.optional]
            .map(|it| Pegs::of(it.iter().copied()));
        let walk = Self {
            instance,
            group,
            leaving: (0..cells.len()).map(|cell| instance.leaving(cell)).collect(),
            goal: [required, required ^ optional],
            shards: (0..SHARDS).map(|_| Mutex::default()).collect(),
        };
        let mut player = Player::new(&walk, estimate, most_moves, limits);
        player.set_up(pegs);
        player.list(0, 0);
        instance.moving.into_iter().try_for_each(|cell| player.run(cell, 0, 0))?;
        player.hand_in()?;
        Ok(walk)
    }

    pub fn is_goal(&self, pegs: Pegs<WORDS>) -> bool {
        let [required, allowed] = self.goal;
        pegs & required == required
            && pegs & allowed == pegs
            && self.instance.goal.pegs.contains(&pegs.count())
    }

    /// How many stops are listed after this many jumps.
    pub fn waiting(&self, jumps: usize) -> usize {
        self.shards.iter().filter_map(|shard| lock(shard).get(jumps).map(FxHashMap::len)).sum()
    }

    /// Takes out one shard of the stops after this many jumps. All earlier ones must have been played on.
    pub fn take(&self, jumps: usize, shard: usize) -> Vec<Stop<WORDS>> {
        let listed = lock(&self.shards[shard]).get_mut(jumps).map(std::mem::take);
        listed.into_iter().flatten().map(|(pegs, moves)| Stop { pegs, moves }).collect()
    }

    /// Lists what one more move makes of each stop, unless a margin rules that out. Each stop must
    /// have fewer than `most_moves`.
    pub fn play_on(
        &self,
        jumps: usize,
        stops: &[Stop<WORDS>],
        estimate: &Estimate<WORDS>,
        most_moves: usize,
        limits: &Limits,
    ) -> Result<()> {
        let mut player = Player::new(self, estimate, most_moves, limits);
        for stop in stops {
            player.set_up(stop.pegs);
            stop.pegs.cells().try_for_each(|cell| player.run(cell, jumps, stop.moves + 1))?;
        }
        player.hand_in()
    }
}

/// Plays moves on one position, and takes them back.
struct Player<'a, const WORDS: usize> {
    walk: &'a Walk<'a, WORDS>,
    estimate: &'a Estimate<WORDS>,
    most_moves: usize,
    limits: &'a Limits,
    /// The position under each symmetry, the identity first.
    images: Vec<Pegs<WORDS>>,
    /// Its margins, less the regions that have filled up during the move.
    margins: Margins,
    /// The jumps of the move so far.
    path: Vec<usize>,
    /// For each shard, new stops with their numbers of jumps.
    found: Vec<Vec<(usize, Stop<WORDS>)>>,
    work: usize,
}

impl<'a, const WORDS: usize> Player<'a, WORDS> {
    fn new(
        walk: &'a Walk<'a, WORDS>,
        estimate: &'a Estimate<WORDS>,
        most_moves: usize,
        limits: &'a Limits,
    ) -> Self {
        let (margins, found) = (estimate.empty.clone(), vec![Vec::new(); SHARDS]);
        let (images, path, work) = Default::default();
        Self { walk, estimate, most_moves, limits, images, margins, path, found, work }
    }

    fn set_up(&mut self, pegs: Pegs<WORDS>) {
        let image = |map: &Vec<usize>| Pegs::of(pegs.cells().map(|cell| map[cell]));
        self.images.clear();
        self.images.push(pegs);
        self.images.extend(self.walk.group[1..].iter().map(image));
        self.estimate.weigh(pegs, &mut self.margins);
    }

    /// Lists the end of each move by the peg on `start`. With it the game has `moves` moves.
    #[inline]
    fn run(&mut self, start: usize, jumps: usize, moves: usize) -> Result<()> {
        let (Walk { instance, leaving, .. }, pegs) = (self.walk, self.images[0]);
        let mut next = self.first_legal(leaving[start].clone());
        if next.is_none() || jumps == instance.most_jumps() {
            return Ok(());
        }
        // A full region that the peg does not start in stays full.
        let regions = self.estimate.regions.iter();
        let opened = regions.filter(|(region, _)| region.has(start) && pegs & *region == *region);
        opened.clone().for_each(|(_, weights)| self.margins.subtract(weights));
        let allowance = self.estimate.unit * (self.most_moves - moves);
        loop {
            if let Some(jump) = next {
                self.flip(jump);
                self.margins.subtract(&self.estimate.by_jump[jump]);
                self.path.push(jump);
                let jumps = jumps + self.path.len();
                if self.margins.largest() <= allowance {
                    self.list(jumps, moves);
                }
                let onward = leaving[instance.lines[jump].to].clone();
                next = self.first_legal(onward).filter(|_| jumps < instance.most_jumps());
                self.work += WORDS;
                if self.work >= JUMPS_PER_REPORT {
                    self.hand_in()?;
                }
            } else if let Some(jump) = self.path.pop() {
                self.flip(jump);
                self.margins.add(&self.estimate.by_jump[jump]);
                next = self.first_legal(jump + 1..leaving[instance.lines[jump].from].end);
            } else {
                opened.for_each(|(_, weights)| self.margins.add(weights));
                return Ok(());
            }
        }
    }

    /// Among jumps from a cell that holds a peg.
    #[inline]
    fn first_legal(&self, jumps: Range<usize>) -> Option<usize> {
        let (pegs, lines) = (&self.images[0], &self.walk.instance.lines[jumps.clone()]);
        let place = lines.iter().position(|line| pegs.has(line.over) & !pegs.has(line.to));
        place.map(|place| jumps.start + place)
    }

    #[inline]
    fn flip(&mut self, jump: usize) {
        let cells = self.walk.instance.lines[jump].cells();
        for (image, map) in self.images.iter_mut().zip(self.walk.group) {
            cells.into_iter().for_each(|cell| image.flip(map[cell]));
        }
    }

    #[inline]
    fn list(&mut self, jumps: usize, moves: usize) {
        let pegs = self.images.iter().copied().fold(self.images[0], Ord::min);
        // The tables themselves use the lowest and the highest bits of the hash.
        let shard = usize::from(FxBuildHasher.hash_one(pegs).to_le_bytes()[3]) % SHARDS;
        self.found[shard].push((jumps, Stop { pegs, moves }));
    }

    fn hand_in(&mut self) -> Result<()> {
        let shards = self.found.iter_mut().zip(&self.walk.shards);
        for (found, shard) in shards.filter(|(found, _)| !found.is_empty()).collect_vec() {
            let mut shard = lock(shard);
            for (jumps, Stop { pegs, moves }) in found.drain(..) {
                if shard.len() <= jumps {
                    shard.resize_with(jumps + 1, FxHashMap::default);
                }
                let table = &mut shard[jumps];
                if table.len() == table.capacity() && table.len() >= STOPS_PER_TASK / WORDS {
                    self.limits.reserve_items(3 * table.len(), size_of::<Stop<WORDS>>())?;
                }
                let fewest = table.entry(pegs).or_insert(moves);
                *fewest = moves.min(*fewest);
            }
        }
        self.limits.spend(std::mem::take(&mut self.work) / 10)
    }
}
