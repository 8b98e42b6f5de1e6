//! What all steps have in common: the tracks along which pegs jump, and the cells that they join.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::encode::{Cnf, Unencodable};
use crate::error::{Error, Result};
use crate::game::{Instance, Line};

pub struct Tracks {
    /// The playable jumps without their directions: each runs from its lesser end. Sorted.
    pub all: Vec<Line>,
    /// For each cell, the tracks that end on it, and those that pass over it.
    pub touching: Vec<Vec<usize>>,
    pub passing: Vec<Vec<usize>>,
    /// The sets of cells that tracks connect. A move stays within one.
    pub classes: Vec<Vec<usize>>,
    /// For each cell, the greater ones that a track joins it to, or a path through lesser cells.
    pub partners: Vec<Vec<usize>>,
}

/// Whether a peg could land where it has taken one in the same move. On a lattice none can.
pub fn is_tangled(instance: &Instance) -> bool {
    let leaders = leaders(instance);
    instance.lines.iter().any(|line| leaders[line.from] == leaders[line.over])
}

/// For each cell, the least one that jumps connect it with.
fn leaders(instance: &Instance) -> Vec<usize> {
    let mut lesser = (0..instance.cells.len()).collect_vec();
    for line in &instance.lines {
        let [a, b] = [line.from, line.to].map(|mut cell| {
            while lesser[cell] != cell {
                lesser[cell] = lesser[lesser[cell]];
                cell = lesser[cell];
            }
            cell
        });
        lesser[a.max(b)] = a.min(b);
    }
    (0..lesser.len()).for_each(|cell| lesser[cell] = lesser[lesser[cell]]);
    lesser
}

impl Tracks {
    pub fn of(instance: &Instance, cnf: &Cnf) -> Result<Self> {
        if is_tangled(instance) {
            return Err(Error::input(Unencodable::Tangled));
        }
        let undirected =
            |&Line { from, over, to }| Line { from: from.min(to), over, to: from.max(to) };
        let all = instance.lines.iter().map(undirected).sorted_unstable().dedup().collect_vec();
        let cells = instance.cells.len();
        let [mut touching, mut passing, mut classes] = [(); 3].map(|()| vec![Vec::new(); cells]);
        let mut joined = vec![BTreeSet::new(); cells];
        for (track, line) in all.iter().enumerate() {
            touching[line.from].push(track);
            touching[line.to].push(track);
            passing[line.over].push(track);
            joined[line.from].insert(line.to);
        }
        leaders(instance).into_iter().enumerate().for_each(|(cell, it)| classes[it].push(cell));
        classes.retain(|class| !class.is_empty());
        let (mut partners, mut triangles) = (Vec::new(), 0);
        for cell in 0..cells {
            let greater = std::mem::take(&mut joined[cell]).into_iter().collect_vec();
            triangles += greater.len() as u64 * greater.len() as u64;
            cnf.reserve(triangles)?;
            if let Some((&next, others)) = greater.split_first() {
                joined[next].extend(others);
            }
            partners.push(greater);
        }
        Ok(Self { all, touching, passing, classes, partners })
    }
}
