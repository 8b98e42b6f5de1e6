//! A beam search that plays only near the first peg of the route, so a jump costs the same at any size.
//!
//! Its positions are the leaves of a tree of jumps, which one board visits in turn.

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::board::PegMap;
use super::route::Route;
use super::tunnel::is_buried;
use crate::error::Result;
use crate::game::Line;
use crate::limits::Limits;

/// What a position is rated by, in units of the loneliness of a peg with no company.
#[derive(Clone, Copy)]
pub struct Preferences {
    /// For each step of height that a peg descends.
    pub descent: f32,
    /// For each step of height of a peg that is removed.
    pub altitude: f32,
    /// For each starting peg of the route that is behind.
    pub progress: f32,
    /// At most this much, at random, for each cell.
    pub noise: f32,
}

impl Preferences {
    pub fn map(self, mut change: impl FnMut(f32) -> f32) -> Self {
        let all = [self.descent, self.altitude, self.progress, self.noise];
        let [descent, altitude, progress, noise] = all.map(&mut change);
        Self { descent, altitude, progress, noise }
    }
}

#[derive(Clone, Copy)]
struct Node {
    parent: usize,
    line: Line,
    depth: usize,
    /// The place in the route of the first peg.
    first: usize,
    hash: u64,
    /// Lower is better.
    score: f32,
}

pub struct Beam<'a, 'b> {
    pub board: &'a mut PegMap<'b>,
    pub route: &'a Route,
    pub preferences: Preferences,
    /// The place in the route of the first peg.
    pub first: usize,
    pub width: usize,
    /// How far from the first peg a jumped peg may be.
    pub radius: usize,
    /// Cells of pegs that have been given up.
    pub closed: &'a FxHashSet<usize>,
    pub salt: u64,
}

impl Beam<'_, '_> {
    /// The best `length` jumps, or as many as there are. The board is left as it was. After the last
    /// jump, no peg may stand before the place `cleared`.
    pub fn search(&mut self, length: usize, cleared: usize, limits: &Limits) -> Result<Vec<Line>> {
        let nowhere = Line { from: 0, over: 0, to: 0 };
        let mut nodes = vec![Node {
            parent: 0,
            line: nowhere,
            depth: 0,
            first: self.first,
            hash: 0,
            score: 0.0,
        }];
        let (mut leaves, mut visited, mut best) = (0..1, 0, 0);
        let (mut children, mut seen) = (Vec::new(), FxHashSet::default());
        let mut playgrounds: FxHashMap<usize, Vec<Line>> = FxHashMap::default();
        for depth in 1..=length {
            children.clear();
            seen.clear();
            for leaf in leaves.clone() {
                self.walk(&nodes, visited, leaf);
                visited = leaf;
                let parent = nodes[leaf];
                let lines = playgrounds
                    .entry(parent.first)
                    .or_insert_with(|| self.playground(parent.first));
                let before = children.len();
                for &line in lines.iter() {
                    if self.board.is_legal(line) {
                        let hash = line
                            .cells()
                            .into_iter()
                            .fold(parent.hash, |hash, cell| hash ^ self.key(cell));
                        if seen.insert(hash) {
                            let (first, cost) = self.assess(line, parent.first);
                            children.push(Node {
                                parent: leaf,
                                line,
                                depth,
                                first,
                                hash,
                                score: parent.score + cost,
                            });
                        }
                    }
                }
                // The leader needs a tunnel, for which the laggards must not take its place.
                if leaf == best
                    && children.len() == before
                    && is_buried(self.board, self.route.order[parent.first])
                {
                    return Ok(self.finish(&nodes, visited, best));
                }
                if leaf % 16 == 0 {
                    limits.spend(50)?;
                }
            }
            children.retain(|child| depth < length || child.first >= cleared);
            if children.len() > self.width {
                children.select_nth_unstable_by(self.width, |a, b| a.score.total_cmp(&b.score));
                children.truncate(self.width);
                // Relatives stay side by side, which keeps the walks short.
                children.sort_unstable_by_key(|child| child.parent);
            }
            let Some(leader) = children.iter().position_min_by(|a, b| a.score.total_cmp(&b.score))
            else {
                // The shortest way to the peg that stops the beam.
                best = nodes.iter().position_min_by_key(|node| Reverse(node.first)).unwrap_or(0);
                break;
            };
            (best, leaves) = (nodes.len() + leader, nodes.len()..nodes.len() + children.len());
            limits.reserve(children.len() * size_of::<Node>())?;
            nodes.extend_from_slice(&children);
        }
        Ok(self.finish(&nodes, visited, best))
    }

    fn finish(&mut self, nodes: &[Node], visited: usize, best: usize) -> Vec<Line> {
        self.walk(nodes, visited, 0);
        let ancestors = std::iter::successors(Some(best), |&node| Some(nodes[node].parent));
        let mut lines =
            ancestors.take(nodes[best].depth).map(|node| nodes[node].line).collect_vec();
        lines.reverse();
        lines
    }

    /// Flips commute, so the jumps between two nodes can be toggled in any order.
    fn walk(&mut self, nodes: &[Node], mut one: usize, mut other: usize) {
        while one != other {
            let later = if one > other { &mut one } else { &mut other };
            self.board.toggle(nodes[*later].line);
            *later = nodes[*later].parent;
        }
    }

    fn playground(&self, place: usize) -> Vec<Line> {
        let ground = self.board.ground;
        let lines = ground
            .around(self.route.order[place], self.radius)
            .flat_map(|over| ground.jumps_over(over));
        lines.filter(|line| !self.closed.contains(&line.to)).collect()
    }

    /// The place of the first peg after the jump, and what the jump adds to the score.
    #[inline]
    fn assess(&mut self, line: Line, first: usize) -> (usize, f32) {
        let Route { heights, order, places, progress } = self.route;
        let stays = |place: &usize| {
            let cell = order[*place];
            self.board.pegs[cell] && cell != line.from && cell != line.over
        };
        let next = (first..places[line.to]).find(stays).unwrap_or(places[line.to]);
        let noise = |cell: usize| (self.key(cell) >> 56) as f32 / 256.0;
        let gain = self.preferences.descent * (heights[line.from] - heights[line.to])
            + self.preferences.altitude * (heights[line.over] - heights[order[first]])
            + self.preferences.progress * (progress[next] - progress[first])
            + self.preferences.noise * (noise(line.from) + noise(line.over) - noise(line.to));
        (next, self.board.loneliness_after(line) - gain)
    }

    #[inline]
    fn key(&self, cell: usize) -> u64 {
        fastrand::Rng::with_seed(self.salt ^ (cell as u64) << 20).u64(..)
    }
}
