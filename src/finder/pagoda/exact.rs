//! From a linear program's floating-point weights to integers.
//!
//! Rounding up is subadditive, so any multiple of a pagoda stays one when each weight is rounded up.

use itertools::Itertools;

use crate::game::Instance;
use crate::invariant::pagoda::slack;

/// What the solver's own error could add to a weight.
const NOISE: f64 = 1e-7;
const LARGEST_PLAIN_SCALE: i32 = 60;

fn rounded_up(instance: &Instance, weights: &[f64], scale: i32) -> Vec<i32> {
    let round = |weight: &f64| ((weight - NOISE) * f64::from(scale)).ceil().clamp(-1e9, 1e9) as i32;
    let rounded = weights.iter().map(round).collect_vec();
    // A constant added to every weight adds that much to the cost of every jump.
    let least_cost = instance.lines.iter().map(|line| line.cost(&rounded)).min().unwrap_or(0);
    let repair = (-least_cost).clamp(0, 1_000_000_000) as i32;
    rounded.into_iter().map(|weight| weight + repair).collect()
}

/// The pagoda at the least scale that `suffices`.
pub fn coarsest(
    instance: &Instance,
    weights: &[f64],
    suffices: impl Fn(&[i32]) -> bool,
) -> Option<Vec<i32>> {
    let scales =
        (1..=LARGEST_PLAIN_SCALE).chain((6..=20).flat_map(|bits| [1 << bits, 3 << (bits - 1)]));
    scales.map(|scale| rounded_up(instance, weights, scale)).find(|rounded| suffices(rounded))
}

/// The pagoda as exactly as it can be had with sizes that add up to `most_total` at most.
pub fn finest(instance: &Instance, weights: &[f64], most_total: i32) -> Option<Vec<i32>> {
    let total: f64 = weights.iter().map(|weight| weight.abs()).sum();
    let largest = ((f64::from(most_total) - 2.0 * weights.len() as f64) / total).min(1e6) as i32;
    let is_whole = |value: f64| (value - value.round()).abs() < 1e-5;
    let is_exact = |&scale: &i32| weights.iter().all(|weight| is_whole(weight * f64::from(scale)));
    let scale = (1..largest.min(1000)).find(is_exact).unwrap_or(largest).max(1);
    let rounded = rounded_up(instance, weights, scale);
    let fits =
        rounded.iter().map(|&weight| i64::from(weight).abs()).sum::<i64>() <= most_total.into();
    (fits && slack(instance, &rounded).is_ok()).then_some(rounded)
}

/// The least multiple of the weights that is whole and `suffices`. They must be a vertex of a program.
pub fn whole_multiple(weights: &[f64], suffices: impl Fn(&[i32]) -> bool) -> Option<Vec<i32>> {
    const LARGEST_DENOMINATOR: i32 = 100_000;
    let rounded = |scale: i32| {
        let whole = |weight: &f64| {
            let scaled = weight * f64::from(scale);
            ((scaled - scaled.round()).abs() < 1e-3).then(|| scaled.round() as i32)
        };
        weights.iter().map(whole).collect::<Option<Vec<_>>>()
    };
    (1..=LARGEST_DENOMINATOR).filter_map(rounded).take(4).find(|weights| suffices(weights))
}

/// Moves the weights of a refuting pagoda towards zero, so that a person has less to verify.
pub fn simplified(mut weights: Vec<i32>, refutes: impl Fn(&[i32]) -> bool) -> Vec<i32> {
    const MOST_CELLS: usize = 400;
    const PASSES: usize = 12;
    for _ in 0..if weights.len() <= MOST_CELLS { PASSES } else { 0 } {
        let before = weights.clone();
        for cell in 0..weights.len() {
            let weight = weights[cell];
            let mut smaller = [0, weight / 2, weight - weight.signum()].into_iter().dedup();
            let refutes_with = |&candidate: &i32| {
                weights[cell] = candidate;
                refutes(&weights)
            };
            if weight != 0 {
                weights[cell] = smaller.find(refutes_with).unwrap_or(weight);
            }
        }
        if weights == before {
            break;
        }
    }
    weights
}
