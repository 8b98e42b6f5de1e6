//! The jumps of a board that has no lattice, from its list of lines or of edges.

use itertools::Itertools;
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Cell, Jump};
use crate::error::{Error, Result};

/// The most lines of a board, and the most edges. A complete graph of 126 vertices stays below it.
const MAX_LINES: usize = 1_000_000;

#[derive(Debug)]
pub struct Listing {
    /// Along each line in both directions, sorted.
    jumps: Vec<Jump>,
    /// If the board is a graph: each edge once, sorted.
    edges: Option<Vec<[Cell; 2]>>,
}

impl Listing {
    /// `holes` must be sorted. A line that is given twice counts once.
    pub fn of_lines(holes: &[Cell], lines: &[[Cell; 3]]) -> Result<Self> {
        validate("lines", lines, holes)?;
        let jumps = lines.iter().map(|&[from, over, to]| Jump::along(from, over, to));
        let jumps = jumps.flat_map(|jump| [jump, jump.reversed()]).sorted_unstable().dedup();
        Ok(Self { jumps: jumps.collect(), edges: None })
    }

    /// Every path of two edges is a line.
    pub fn of_edges(holes: &[Cell], edges: &[[Cell; 2]]) -> Result<Self> {
        validate("edges", edges, holes)?;
        let arcs = edges.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).sorted_unstable().dedup();
        let arcs = arcs.collect_vec();
        let stars = || arcs.chunk_by(|a, b| a[0] == b[0]);
        let lines: u64 = stars().map(|star| star.len() as u64).map(|n| n * (n - 1) / 2).sum();
        if lines > MAX_LINES as u64 {
            let cause = format!("edges: they form {lines} lines, over the limit of {MAX_LINES}");
            return Err(Error::input(cause));
        }
        let paths = stars().flat_map(|star| star.iter().cartesian_product(star));
        let jumps = paths.filter(|(a, b)| a != b).map(|(a, b)| Jump::along(a[1], a[0], b[1]));
        let edges = arcs.iter().copied().filter(|[a, b]| a < b).collect();
        Ok(Self { jumps: jumps.sorted_unstable().collect(), edges: Some(edges) })
    }

    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    pub fn jumps_from(&self, cell: Cell) -> &[Jump] {
        let later = &self.jumps[self.jumps.partition_point(|jump| jump.from < cell)..];
        &later[..later.partition_point(|jump| jump.from == cell)]
    }

    /// Each line once.
    pub fn lines(&self) -> impl Iterator<Item = [Cell; 3]> {
        self.jumps.iter().filter(|jump| jump.from < jump.to).map(Jump::cells)
    }

    pub fn edges(&self) -> Option<&[[Cell; 2]]> {
        self.edges.as_deref()
    }
}

fn validate<const N: usize>(place: &str, list: &[[Cell; N]], holes: &[Cell]) -> Result<()> {
    if list.len() > MAX_LINES {
        return Err(Error::input(format!("{place}: over the limit of {MAX_LINES}")));
    }
    for (index, cells) in list.iter().enumerate() {
        for (at, cell) in cells.iter().enumerate() {
            let fault = match (holes.binary_search(cell), cells[..at].contains(cell)) {
                (Err(_), _) => "is not one of the holes",
                (_, true) if N == 2 => "is joined to itself, and a loop is no edge",
                (_, true) => "stands twice in this line",
                (_, false) => continue,
            };
            return Err(Error::input(format!("{place}[{index}]: {cell:?} {fault}")));
        }
    }
    Ok(())
}

/// The same jumps make the same board, however they were given.
impl PartialEq for Listing {
    fn eq(&self, other: &Self) -> bool {
        self.jumps == other.jumps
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
