//! Learns guards from the very positions that a walk is about to play on.
//!
//! The guard of one position often rules out a large part of its layer. Learning goes on while the
//! positions saved outweigh the programs' cost.

use fastrand::Rng;
use itertools::Itertools;

use super::program;
use crate::certificate::MoveGuard;
use crate::certificate::rules::Pegs;
use crate::certificate::rules::moves::{Gauge, Path, Stop, check_guard, paths};
use crate::error::Result;
use crate::finder::linear::Simplex;
use crate::finder::symmetry::Permutation;
use crate::game::Instance;
use crate::job::Job;

/// The program of the triangle of side 8 has 130,000 paths, and is the largest that pays.
const MOST_PATHS: usize = 200_000;
/// A larger board has more paths than that, or is a window in open space.
const MOST_CELLS: usize = 64;
const MOST_GUARDS: usize = 384;
const SAMPLE: usize = 2_048;
/// What a position costs with all that follow from it, in the search and in the check.
const MICROSECONDS_PER_POSITION: usize = 12;
/// A smaller layer does not pay for listing the paths.
const FEWEST_POSITIONS: usize = 200;
/// Each guard slows every jump down, so it must rule out one position in this many.
const RAREST_SAVING: usize = 150;

pub struct Learner<'a> {
    instance: &'a Instance,
    group: Vec<Permutation>,
    /// Listed when they are first needed; none if there is to be no program.
    paths: Option<Vec<Path>>,
    program: Option<Simplex>,
    /// About how many microseconds a program takes.
    price: usize,
    dice: Rng,
}

impl<'a> Learner<'a> {
    pub fn new(instance: &'a Instance, group: Vec<Permutation>, may_learn: bool) -> Self {
        let paths = (!may_learn || instance.cells.len() > MOST_CELLS).then(Vec::new);
        Self { instance, group, paths, program: None, price: 0, dice: Rng::with_seed(0) }
    }

    /// Adds guards that lift the promise of some of `stops` over `bar`.
    pub fn learn<const W: usize>(
        &mut self,
        gauge: &mut Gauge,
        stops: &[Stop<W>],
        bar: usize,
        job: &Job,
    ) -> Result<()> {
        let instance = self.instance;
        if self.paths.is_none() && stops.len() >= FEWEST_POSITIONS {
            let all = Some(paths(instance, MOST_PATHS, job)?).filter(|it| it.len() <= MOST_PATHS);
            self.price =
                self.paths.insert(all.unwrap_or_default()).len() * instance.cells.len() / 150;
        }
        let Some(paths @ [_, ..]) = self.paths.as_deref() else { return Ok(()) };
        let size = SAMPLE.min(stops.len());
        let mut sample = (0..size).map(|_| stops[self.dice.usize(..stops.len())]).collect_vec();
        let regions =
            gauge.regions.iter().map(|it| Pegs::<W>::of(it.iter().copied())).collect_vec();
        let mut expected_share = 0.2;
        while expected_share * (stops.len() * MICROSECONDS_PER_POSITION) as f64 > self.price as f64
            && expected_share * 4.0 * RAREST_SAVING as f64 > 1.0
            && gauge.guards.len() < MOST_GUARDS
            && !sample.is_empty()
        {
            let target = sample[self.dice.usize(..sample.len())].pegs;
            let program = match &mut self.program {
                Some(program) => program,
                none => none.insert(program::new(instance, &gauge.regions, paths, job)?),
            };
            let duals = program::prices(program, instance, &regions, target, job)?;
            self.price = (7 * self.price + program.work) / 8;
            let (guard, mut saved) = (rounded(&duals, instance, gauge.unit), 0);
            job.count("programs", 1);
            if check_guard(&guard, gauge, instance, paths).is_ok() {
                let images = self.group.iter().filter_map(|map| image(&guard, gauge, map));
                let images = images.dedup().collect_vec();
                let is_alive = |stop: &Stop<W>| {
                    let spare = bar as i64 - i64::from(gauge.unit) * stop.moves as i64;
                    images.iter().all(|it| margin(it, instance, &regions, stop.pegs) <= spare)
                };
                let alive = sample.iter().copied().filter(is_alive).collect_vec();
                if RAREST_SAVING * (sample.len() - alive.len()) > sample.len() {
                    (saved, sample) = (sample.len() - alive.len(), alive);
                    for image in images {
                        gauge.guards.extend((!gauge.guards.contains(&image)).then_some(image));
                    }
                }
            } else {
                // It has gathered too many rounding errors.
                self.program = None;
            }
            expected_share = 0.8 * expected_share + 0.2 * saved as f64 / size as f64;
        }
        Ok(())
    }
}

/// A path subtracts only the weight of its end, so after rounding down it falls by less than one
/// more than before. Being whole, its fall is then no more than the unit.
fn rounded(duals: &[f64], instance: &Instance, unit: i16) -> MoveGuard {
    /// The program's own noise must not round a whole number down.
    const LEEWAY: f64 = 0.05;
    let whole = |dual: &f64| (dual * f64::from(unit) + LEEWAY).floor();
    let (cells, regions) = (&duals[..instance.cells.len()], &duals[instance.cells.len() + 1..]);
    MoveGuard {
        cells: cells.iter().map(|dual| whole(dual) as i32).collect(),
        regions: regions.iter().map(|dual| whole(dual) as u16).collect(),
    }
}

/// A walk meets each position in one of its images, so it needs a guard in all of them.
fn image(guard: &MoveGuard, gauge: &Gauge, map: &Permutation) -> Option<MoveGuard> {
    let weight = |region: &Vec<usize>| {
        let image = region.iter().map(|&cell| map[cell]).sorted().collect_vec();
        gauge.regions.iter().position(|other| *other == image).map(|place| guard.regions[place])
    };
    let regions = gauge.regions.iter().map(weight).collect::<Option<_>>()?;
    Some(MoveGuard { cells: map.iter().map(|&cell| guard.cells[cell]).collect(), regions })
}

fn margin<const W: usize>(
    guard: &MoveGuard,
    instance: &Instance,
    regions: &[Pegs<W>],
    pegs: Pegs<W>,
) -> i64 {
    let weight = |cell: usize| i64::from(guard.cells[cell]);
    let full = regions.iter().zip(&guard.regions).filter(|&(&region, _)| pegs & region == region);
    pegs.cells().map(weight).chain(full.map(|(_, &weight)| weight.into())).sum::<i64>()
        - instance.goal.heaviest(weight).unwrap_or(0)
}
