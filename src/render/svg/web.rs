//! The holes of a graph in a drawing, each with its name where no edge leaves it.

use std::f64::consts::TAU;

use itertools::Itertools;

use super::drawing::Drawing;
use super::layout::Layout;
use super::scene::Scene;
use crate::render::embedding::{self, bounds};

/// The length of a short edge.
const UNIT: f64 = 76.0;
/// From a hole to the middle of a name of one character, and what each further one adds.
const LABEL_GAP: f64 = 31.0;
const HALF_A_LETTER: f64 = 3.5;

/// `None` if the board is too large.
pub fn layout(&Scene { problem, names, .. }: &Scene<'_>) -> Option<Layout> {
    let (holes, spots) = (problem.holes()?.to_vec(), embedding::of(problem)?);
    let names = holes.iter().map(|&hole| names.cell(hole)).collect_vec();
    let longest = names.iter().map(String::len).max()? as f64;
    let border = [LABEL_GAP + 2.0 * HALF_A_LETTER * longest + 8.0, LABEL_GAP + 14.0];
    let point = |[x, y]: [f64; 2]| {
        ((x * UNIT + border[0]).round() as i32, (y * UNIT + border[1]).round() as i32)
    };
    let points = spots.iter().map(|&spot| point(spot)).collect_vec();

    let mut angles = vec![Vec::new(); holes.len()];
    for link in embedding::links(problem) {
        let [Ok(a), Ok(b)] = link.map(|hole| holes.binary_search(&hole)) else { continue };
        for (from, to) in [(a, b), (b, a)] {
            angles[from].push((spots[to][1] - spots[from][1]).atan2(spots[to][0] - spots[from][0]));
        }
    }
    let (right, bottom) = point(bounds(&spots)[1]);
    let mut labels = Drawing::new(right + border[0] as i32, bottom + border[1] as i32);
    for (&(x, y), angles, name) in itertools::izip!(&points, angles, names) {
        let (down, across) = middle_of_widest_gap(angles).sin_cos();
        let reach = LABEL_GAP + HALF_A_LETTER * (name.len() - 1) as f64;
        labels.write((x + (across * reach) as i32, y + (down * LABEL_GAP) as i32), "axis", &name);
    }
    Some(Layout { cells: holes, points, labels, is_grid: false })
}

/// Upwards where that is clear enough, so that the names along a path form a row.
fn middle_of_widest_gap(mut angles: Vec<f64>) -> f64 {
    const UP: f64 = -TAU / 4.0;
    if angles.iter().all(|angle| (angle - UP).cos() < 0.1) {
        return UP;
    }
    angles.sort_by(f64::total_cmp);
    angles.push(angles[0] + TAU);
    let widest = angles.array_windows().max_by(|[a, b], [c, d]| (b - a).total_cmp(&(d - c)));
    widest.map_or(UP, |[a, b]| a.midpoint(*b))
}
