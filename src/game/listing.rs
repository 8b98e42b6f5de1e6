//! The jumps of a board that has no lattice, from its list of lines or of edges.

use std::sync::OnceLock;

use itertools::Itertools;
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::messages::{Invalid, Item, Key};
use super::{Cell, Jump, narrowed};
use crate::error::{Error, Result};
use crate::limits::Limits;

/// The most lines of a board, and the most edges. A complete graph of 126 vertices stays below it.
const MAX_LINES: usize = 1_000_000;

#[derive(Debug)]
pub struct Listing {
    /// Along each line in both directions, sorted. A graph has far more of them than of edges, so
    /// they are worked out when they are first needed.
    jumps: OnceLock<Vec<Jump>>,
    jump_count: usize,
    /// If the board is a graph: each edge once, sorted.
    edges: Option<Vec<[Cell; 2]>>,
}

impl Listing {
    /// `holes` must be sorted. A line that is given twice counts once.
    pub fn of_lines(holes: &[Cell], lines: &[[Cell; 3]]) -> Result<Self> {
        validate("lines", lines, holes)?;
        let jumps = lines.iter().map(|&[from, over, to]| Jump::along(from, over, to));
        let jumps = jumps.flat_map(|jump| [jump, jump.reversed()]).sorted_unstable().dedup();
        let jumps = jumps.collect_vec();
        Ok(Self { jump_count: jumps.len(), jumps: jumps.into(), edges: None })
    }

    /// Every path of two edges is a line.
    pub fn of_edges(holes: &[Cell], edges: &[[Cell; 2]]) -> Result<Self> {
        validate("edges", edges, holes)?;
        let arcs = arcs(edges);
        let lines: u64 = stars(&arcs).map(|star| star.len() as u64).map(|n| n * (n - 1) / 2).sum();
        if lines > MAX_LINES as u64 {
            return Err(Error::input(Invalid::TooManyPaths { lines, most: MAX_LINES }));
        }
        let edges = arcs.into_iter().filter(|[a, b]| a < b).collect();
        Ok(Self { jumps: OnceLock::new(), jump_count: narrowed(2 * lines)?, edges: Some(edges) })
    }

    /// Fails unless the jumps are worked out already, or would fit in memory.
    pub fn make_room(&self, limits: &Limits) -> Result<()> {
        let missing = if self.jumps.get().is_some() { 0 } else { self.jump_count };
        limits.reserve_items(missing, size_of::<Jump>())
    }

    pub fn jumps(&self) -> &[Jump] {
        self.jumps.get_or_init(|| {
            let arcs = self.edges().into_iter().flat_map(arcs).collect_vec();
            let paths = stars(&arcs).flat_map(|star| star.iter().cartesian_product(star));
            let mut jumps = Vec::with_capacity(self.jump_count);
            jumps.extend(paths.filter(|(a, b)| a != b).map(|(a, b)| Jump::along(a[1], a[0], b[1])));
            jumps.sort_unstable();
            jumps
        })
    }

    pub fn jumps_from(&self, cell: Cell) -> &[Jump] {
        let later = &self.jumps()[self.jumps().partition_point(|jump| jump.from < cell)..];
        &later[..later.partition_point(|jump| jump.from == cell)]
    }

    /// Each line once.
    pub fn lines(&self) -> impl Iterator<Item = [Cell; 3]> {
        self.jumps().iter().filter(|jump| jump.from < jump.to).map(Jump::cells)
    }

    pub fn edges(&self) -> Option<&[[Cell; 2]]> {
        self.edges.as_deref()
    }
}

/// Each edge in both directions, sorted.
fn arcs(edges: &[[Cell; 2]]) -> Vec<[Cell; 2]> {
    edges.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).sorted_unstable().dedup().collect()
}

/// The arcs that leave each vertex.
fn stars(arcs: &[[Cell; 2]]) -> impl Iterator<Item = &[[Cell; 2]]> {
    arcs.chunk_by(|a, b| a[0] == b[0])
}

fn validate<const N: usize>(list: &'static str, items: &[[Cell; N]], holes: &[Cell]) -> Result<()> {
    if items.len() > MAX_LINES {
        return Err(Error::input(Invalid::TooManyLines { list, most: MAX_LINES }));
    }
    for (index, cells) in items.iter().enumerate() {
        for (at, cell) in cells.iter().enumerate() {
            let item = Item(Key { list, index: Some(index) }, *cell);
            return Err(Error::input(
                match (holes.binary_search(cell), cells[..at].contains(cell)) {
                    (Err(_), _) => Invalid::NoHole { item },
                    (_, true) if N == 2 => Invalid::Loop { item },
                    (_, true) => Invalid::TwiceInLine { item },
                    (_, false) => continue,
                },
            ));
        }
    }
    Ok(())
}

/// The same jumps make the same board, however they were given.
impl PartialEq for Listing {
    fn eq(&self, other: &Self) -> bool {
        self.edges.is_some() && self.edges == other.edges || self.jumps() == other.jumps()
    }
}

/// As the one key of problem JSON that gave it.
impl Serialize for Listing {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(1))?;
        match &self.edges {
            Some(edges) => map.serialize_entry("edges", edges)?,
            None => map.serialize_entry("lines", &self.lines().collect_vec())?,
        }
        map.end()
    }
}
