//! What shows where pegs can jump: edges, lines and diagonals. Arrows follow the same routes.

use std::f64::consts::PI;

use itertools::Itertools;

use super::drawing::{Drawing, spot};
use super::layout::Layout;
use crate::game::{Cell, Jump, Lattice, Problem};
use crate::message::{Language, tr};
use crate::render::embedding::{self, Spot, distance_to_segment};

/// A board with more gets a note in their place.
const MOST_LINKS: usize = 10_000;
/// A link that would come this close to another hole makes a detour.
const CLEARANCE: f64 = 16.0;
/// A detour leaves its hole away from the other, and turns back along a half circle.
const RUN_UP: f64 = 19.0;
const TURN_RADIUS: f64 = 12.0;
const CORNERS_OF_A_TURN: u32 = 8;
/// An arrow stops this far before the middle of its last cell.
const ARROW_GAP: f64 = 11.0;

pub fn draw(problem: &Problem, layout: &Layout, drawing: &mut Drawing, language: Language) {
    match problem.lattice() {
        Lattice::Square | Lattice::Triangular => {}
        Lattice::Diagonal => draw_diagonals(layout, drawing),
        Lattice::Listed => draw_listed(problem, layout, drawing, language),
    }
}

/// The middle of each step along a diagonal, which leaves the cells clear for weights.
fn draw_diagonals(layout: &Layout, drawing: &mut Drawing) {
    let steps = [1, -1].map(|slant| Cell::from_fn(2, |axis| [slant, 1][axis]));
    let dashes = layout.cells.iter().cartesian_product(steps).filter_map(|(&cell, step)| {
        let ((x, y), to) = (layout.point(cell)?, layout.point(cell.plus(step))?);
        let (across, down) = ((to.0 - x) / 8, (to.1 - y) / 8);
        Some([3, 5].map(|eighths| spot((x + eighths * across, y + eighths * down))).to_vec())
    });
    drawing.path("diagonal", dashes.collect());
}

fn draw_listed(problem: &Problem, layout: &Layout, drawing: &mut Drawing, language: Language) {
    let links = embedding::links(problem);
    if links.len() > MOST_LINKS {
        return drawing.write(
            (drawing.width / 2, drawing.height - 8),
            "axis",
            &tr!(language, "Too many lines to draw", "Trop de lignes à tracer"),
        );
    }
    let routes = links.iter().filter_map(|&[a, b]| route(layout, a, b));
    let (straight, detours): (Vec<_>, Vec<_>) = routes.partition(|route| route.len() == 2);
    for (class, routes) in [("link", straight), ("link detour", detours)] {
        drawing.path(class, routes);
    }
}

/// The jumps of one peg as one path, with a head before each landing.
pub fn draw_arrow(run: &[Jump], layout: &Layout, drawing: &mut Drawing) -> Option<()> {
    let (mut corners, mut heads) = (vec![spot(layout.point(run.first()?.from)?)], Vec::new());
    for (left, jump) in (0..run.len()).rev().zip(run) {
        if jump.is_listed() {
            for (from, to) in jump.cells().into_iter().tuple_windows() {
                corners.extend(route(layout, from, to)?.into_iter().skip(1));
            }
        } else {
            corners.push(spot(layout.point(jump.to)?));
        }
        let [.., before, landing] = &mut corners[..] else { return None };
        let (down, across) = (landing[1] - before[1]).atan2(landing[0] - before[0]).sin_cos();
        let tip = [landing[0] - ARROW_GAP * across, landing[1] - ARROW_GAP * down];
        let barb =
            |side: f64| [tip[0] - 9.0 * across + side * down, tip[1] - 9.0 * down - side * across];
        heads.push(vec![barb(8.0), tip, barb(-8.0)]);
        if left == 0 {
            *landing = tip;
        }
    }
    drawing.path("arrow", [vec![corners], heads].concat());
    Some(())
}

/// The corners on the way from one hole to the next. On a grid it keeps clear of other holes, as
/// from the end of a torus's row back to its start.
fn route(layout: &Layout, from: Cell, to: Cell) -> Option<Vec<Spot>> {
    if from > to {
        return Some(route(layout, to, from)?.into_iter().rev().collect());
    }
    let [a, b] = [layout.point(from)?, layout.point(to)?].map(spot);
    // Only a hole that is between them in reading order can be between them on the page.
    let [first, last] = [from, to].map(|end| layout.cells.partition_point(|&cell| cell < end));
    let between = layout.cells.get(first + 1..last).unwrap_or_default();
    let mut others = between.iter().filter_map(|&cell| layout.point(cell));
    let is_in_the_way = |other| distance_to_segment(spot(other), [a, b]) < CLEARANCE;
    if !layout.is_grid || !others.any(is_in_the_way) {
        return Some(vec![a, b]);
    }
    let (down, across) = (b[1] - a[1]).atan2(b[0] - a[0]).sin_cos();
    let turn = |[x, y]: Spot, outwards: f64| {
        (0..=CORNERS_OF_A_TURN).map(move |corner| {
            let (sin, cos) = (PI * f64::from(corner) / f64::from(CORNERS_OF_A_TURN)).sin_cos();
            let (ahead, aside) =
                (outwards * (RUN_UP + TURN_RADIUS * sin), TURN_RADIUS * (1.0 - cos));
            [x + ahead * across - aside * down, y + ahead * down + aside * across]
        })
    };
    Some([a].into_iter().chain(turn(a, -1.0)).chain(turn(b, 1.0).rev()).chain([b]).collect())
}
