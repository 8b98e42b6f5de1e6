//! Orders of a sweep's slots. The order decides how many rounds a win needs, and how hard it is to find.

use fastrand::Rng;
use itertools::Itertools;

use crate::encode::sweep::{Slot, slots};
use crate::game::{Family, Instance};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Row by row, from a random corner.
    Raster,
    /// Like `Raster`, but reversed in every other round.
    ThereAndBack,
    /// By angle around the middle of the pegs, from a random bearing.
    Angular,
    /// Farthest from the goal first.
    Inward,
    /// From the starting vacancies towards the goal.
    VacanciesToGoal,
}

impl Order {
    /// The orders in the turn that they take; the best on the classic boards comes twice.
    pub const ROTA: [Self; 6] = [
        Self::Angular,
        Self::Inward,
        Self::Raster,
        Self::VacanciesToGoal,
        Self::Angular,
        Self::ThereAndBack,
    ];

    pub const ROTA_FOR_MANY_PEGS: [Self; 4] =
        [Self::Raster, Self::Raster, Self::Raster, Self::Inward];

    /// The slots of `rounds` rounds, one after another.
    pub fn schedule(self, instance: &Instance, rounds: usize, seed: u64) -> Vec<Slot> {
        let mut dice = Rng::with_seed(seed);
        let landmarks = Landmarks::new(instance, &mut dice);
        // The noise breaks ties differently each time.
        let keyed = slots(instance).into_iter().map(|slot| {
            let place = place(instance, slot[0].over);
            (self.key(&place, &landmarks) + 0.01 * dice.f64(), slot)
        });
        let round = keyed.sorted_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, slot)| slot).collect_vec();
        let mut next = round.clone();
        if self == Self::ThereAndBack {
            next.reverse();
        }
        [&round, &next].into_iter().cycle().take(rounds).flatten().cloned().collect()
    }

    fn key(self, place: &[f64], landmarks: &Landmarks) -> f64 {
        let Landmarks { middle, goal, vacancies, bearing, slant } = landmarks;
        match self {
            Self::Raster | Self::ThereAndBack => {
                let axes =
                    place.iter().zip(slant).sorted_by(|a, b| a.1.abs().total_cmp(&b.1.abs()));
                axes.fold(0.0, |key, (value, sign)| key * 4096.0 + value * sign.signum())
            }
            Self::Angular => {
                let angle = (place[1] - middle[1]).atan2(place[0] - middle[0]);
                (angle * slant[0].signum() + bearing).rem_euclid(std::f64::consts::TAU)
            }
            Self::Inward => -distance(place, goal),
            Self::VacanciesToGoal => distance(place, vacancies) - distance(place, goal),
        }
    }
}

struct Landmarks {
    middle: Vec<f64>,
    goal: Vec<f64>,
    vacancies: Vec<f64>,
    bearing: f64,
    slant: Vec<f64>,
}

impl Landmarks {
    fn new(instance: &Instance, dice: &mut Rng) -> Self {
        let all = |family: &Family| [family.required.as_slice(), &family.optional].concat();
        let pegs = all(&instance.start);
        let middle = centre(instance, &pegs).unwrap_or_default();
        let vacancies = (0..instance.cells.len())
            .filter(|cell| pegs.binary_search(cell).is_err())
            .collect_vec();
        let goal = centre(instance, &instance.goal.required)
            .or_else(|| centre(instance, &instance.goal.optional));
        Self {
            goal: goal.unwrap_or_else(|| middle.clone()),
            vacancies: centre(instance, &vacancies).unwrap_or_else(|| middle.clone()),
            bearing: dice.f64() * std::f64::consts::TAU,
            slant: middle.iter().map(|_| dice.f64() - 0.5).collect(),
            middle,
        }
    }
}

/// At least two coordinates, so that a line has angles too.
fn place(instance: &Instance, cell: usize) -> Vec<f64> {
    let cell = instance.cells[cell];
    (0..cell.dimensions().max(2)).map(|axis| f64::from(cell.along(axis))).collect()
}

/// The mean of the cells' places; `None` if there are none.
pub fn centre(instance: &Instance, cells: &[usize]) -> Option<Vec<f64>> {
    let add = |sum: Vec<f64>, more: Vec<f64>| sum.iter().zip(more).map(|(a, b)| a + b).collect();
    let sum = cells.iter().map(|&cell| place(instance, cell)).reduce(add)?;
    Some(sum.into_iter().map(|total| total / cells.len() as f64).collect())
}

fn distance(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
}
