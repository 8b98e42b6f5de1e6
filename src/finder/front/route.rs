//! The order in which the front clears the cells: from the far ends of the shape towards its finish.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use itertools::Itertools;

use super::ground::Ground;
use crate::error::Result;
use crate::limits::Limits;

/// Heights are found in whole numbers, this many to a step.
const STEP: f32 = 64.0;
/// Heights within half a step count as level.
const LEVEL: u32 = 32;

pub struct Route {
    /// For each cell, its distance from the finish through the shape.
    pub heights: Vec<f32>,
    pub order: Vec<usize>,
    /// Each cell's place in `order`.
    pub places: Vec<usize>,
    /// For each place, how many starting pegs come before it.
    pub progress: Vec<f32>,
}

impl Route {
    /// A step through open space counts `detour` steps more. `None` if a peg has no way to `finish`.
    pub fn new(
        ground: &Ground,
        pegs: &[bool],
        finish: &[usize],
        detour: f32,
        limits: &Limits,
    ) -> Result<Option<Self>> {
        if finish.is_empty() || finish.contains(&ground.void()) {
            return Ok(None);
        }
        let heights = heights(ground, pegs, finish, detour, limits)?;
        if heights.iter().zip(pegs).any(|(&height, &peg)| peg && height == u32::MAX) {
            return Ok(None);
        }
        let order = uphill_first(ground, &heights, finish, limits)?;
        let mut places = vec![0; ground.void()];
        order.iter().enumerate().for_each(|(place, &cell)| places[cell] = place);
        let count = |before: &mut f32, &cell: &usize| {
            Some(std::mem::replace(before, *before + f32::from(pegs[cell])))
        };
        let progress = order.iter().scan(0.0, count).collect();
        let heights = heights.into_iter().map(|height| height as f32 / STEP).collect();
        Ok(Some(Self { heights, order, places, progress }))
    }
}

/// Dijkstra's algorithm. Steps to all near cells keep the contours round.
fn heights(
    ground: &Ground,
    pegs: &[bool],
    finish: &[usize],
    detour: f32,
    limits: &Limits,
) -> Result<Vec<u32>> {
    let mut heights = vec![u32::MAX; ground.void()];
    finish.iter().for_each(|&cell| heights[cell] = 0);
    let mut queue: BinaryHeap<_> = finish.iter().map(|&cell| Reverse((0, cell))).collect();
    let slowness = |cell: usize| {
        // Around a peg, a cell that is missing lies beyond the edge of the board, and is no gap.
        let is_gap = |near: usize| !pegs[near] && (near != ground.void() || !pegs[cell]);
        let gaps = ground.near(cell).filter(|&(near, _)| is_gap(near)).count();
        1.0 + detour * (gaps as f32 / ground.offsets.len() as f32).powi(2)
    };
    let slowness = (0..ground.void()).map(slowness).collect_vec();
    while let Some(Reverse((height, cell))) = queue.pop() {
        if height > heights[cell] {
            continue;
        }
        limits.spend(1)?;
        for (next, offset) in ground.near(cell).filter(|&(next, _)| next != ground.void()) {
            let climb = STEP * offset.length * (slowness[cell] + slowness[next]) / 2.0;
            let reached = height.saturating_add(climb as u32);
            if reached < heights[next] {
                heights[next] = reached;
                queue.push(Reverse((reached, next)));
            }
        }
    }
    Ok(heights)
}

/// Each cell comes after the near cells that are clearly higher, and otherwise close to the cell
/// before. So what remains is always well supported, and one arm of a shape is done before the next.
fn uphill_first(
    ground: &Ground,
    heights: &[u32],
    finish: &[usize],
    limits: &Limits,
) -> Result<Vec<usize>> {
    let level = |cell: usize| heights[cell].div_ceil(LEVEL);
    let higher = |cell: usize| {
        ground
            .near(cell)
            .map(|(near, _)| near)
            .filter(move |&near| near != ground.void() && level(near) > level(cell))
    };
    let mut waits_for = (0..ground.void()).map(|cell| higher(cell).count()).collect_vec();
    let reached = (0..ground.void()).filter(|&cell| heights[cell] != u32::MAX);
    let mut ready = reached
        .filter(|&cell| waits_for[cell] == 0)
        .sorted_by_key(|&cell| heights[cell])
        .collect_vec();
    let (mut order, mut is_done) = (Vec::new(), vec![false; ground.void()]);
    finish.iter().for_each(|&cell| is_done[cell] = true);
    while let Some(cell) = ready.pop() {
        if std::mem::replace(&mut is_done[cell], true) {
            continue;
        }
        limits.spend(1)?;
        order.push(cell);
        let mut next = Vec::new();
        for (near, _) in ground.near(cell).filter(|&(near, _)| near != ground.void()) {
            waits_for[near] -= usize::from(level(near) < level(cell));
            if waits_for[near] == 0 && !is_done[near] {
                next.push(near);
            }
        }
        // The top of the stack is the highest of them, and of those the nearest.
        next.reverse();
        next.sort_by_key(|&near| level(near));
        ready.extend(next);
    }
    order.extend(finish);
    Ok(order)
}
