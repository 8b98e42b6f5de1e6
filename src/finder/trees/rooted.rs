//! Trees of one size, with their cells, in one list. Most cells have none.

use rustc_hash::FxHashMap;

use crate::certificate::rules::trees::Tree;

/// A tree and the cell on which it ends, in the room that the tree alone would take.
#[derive(Clone, Copy, Default)]
pub struct Rooted {
    pegs: u64,
    price: u32,
    cell: u32,
}

impl Rooted {
    pub fn new(cell: usize, Tree { pegs, price }: Tree) -> Self {
        Self { pegs, price, cell: cell as u32 }
    }

    pub fn cell(self) -> usize {
        self.cell as usize
    }

    pub fn tree(self) -> Tree {
        Tree { pegs: self.pegs, price: self.price }
    }
}

/// The trees of all the lists, by ascending cell.
pub fn sorted_by_cell(lists: Vec<Vec<Rooted>>, cells: usize) -> Vec<Rooted> {
    let mut places = vec![0; cells];
    lists.iter().flatten().for_each(|rooted| places[rooted.cell()] += 1);
    let count =
        places.iter_mut().fold(0, |before, place| before + std::mem::replace(place, before));
    let mut sorted = vec![Rooted::default(); count];
    lists.into_iter().flatten().for_each(|rooted| {
        let place = &mut places[rooted.cell()];
        sorted[*place] = rooted;
        *place += 1;
    });
    sorted
}

/// The trees of each cell that has any. They must be sorted by cell.
pub fn runs(trees: &[Rooted]) -> Vec<&[Rooted]> {
    trees.chunk_by(|one, other| one.cell == other.cell).collect()
}

/// Working space, which keeps its room from one cell to the next.
#[derive(Default)]
pub struct Sifter {
    places: FxHashMap<u64, u32>,
    distinct: Vec<Rooted>,
}

impl Sifter {
    /// Of the trees on one cell that have the same pegs, the one with the lowest price.
    pub fn cheapest(&mut self, trees: &[Rooted]) -> &[Rooted] {
        let Self { places, distinct } = self;
        places.clear();
        distinct.clear();
        for &rooted in trees {
            let place = *places.entry(rooted.pegs).or_insert(distinct.len() as u32);
            match distinct.get_mut(place as usize) {
                Some(known) => known.price = known.price.min(rooted.price),
                None => distinct.push(rooted),
            }
        }
        distinct
    }
}
