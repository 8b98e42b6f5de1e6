//! Trees, and lists of them that quickly give those that avoid a set of pegs.

use rustc_hash::FxHashMap;

/// What a merging tree uses up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tree {
    /// A bit for each named peg.
    pub pegs: u64,
    /// The price of its other pegs.
    pub price: u32,
}

const WORDS: usize = 8;
const ROW: usize = 64 * WORDS;
/// Fewer trees are looked at one by one.
const FEWEST_TO_INDEX: usize = 48;

/// An index of `ROW` places on a shelf, with a bit for each.
struct Row {
    vacant: [u64; WORDS],
    /// The fewest pegs in any of the trees.
    smallest: u32,
    /// For each peg, the trees that hold it.
    holding: [[u64; WORDS]; 64],
}

#[derive(Default)]
pub struct Bucket {
    pub trees: Vec<Tree>,
    rows: Vec<Row>,
    /// The pegs that some tree holds.
    held: u64,
}

impl Bucket {
    pub fn push(&mut self, tree: Tree) {
        self.trees.push(tree);
        self.held |= tree.pegs;
        match self.trees.len() {
            ..FEWEST_TO_INDEX => {}
            FEWEST_TO_INDEX => (0..FEWEST_TO_INDEX).for_each(|place| self.index(place)),
            count => self.index(count - 1),
        }
    }

    fn index(&mut self, place: usize) {
        if place.is_multiple_of(ROW) {
            self.rows.push(Row {
                vacant: [u64::MAX; WORDS],
                smallest: 64,
                holding: [[0; WORDS]; 64],
            });
        }
        let (row, word, bit) = (&mut self.rows[place / ROW], place % ROW / 64, 1 << (place % 64));
        row.vacant[word] &= !bit;
        row.smallest = row.smallest.min(self.trees[place].pegs.count_ones());
        bits(self.trees[place].pegs).for_each(|peg| row.holding[peg][word] |= bit);
    }

    /// Shows `test` each tree that holds none of `pegs`, until one passes.
    #[inline]
    pub fn any_avoiding(&self, pegs: u64, mut test: impl FnMut(Tree) -> bool) -> bool {
        if self.rows.is_empty() {
            return self.trees.iter().any(|&tree| tree.pegs & pegs == 0 && test(tree));
        }
        let room = (self.held & !pegs).count_ones();
        let rows = self.rows.iter().zip(self.trees.chunks(ROW));
        rows.filter(|(row, _)| row.smallest <= room).any(|(row, trees)| {
            let mut barred = row.vacant;
            for peg in bits(pegs & self.held) {
                barred = std::array::from_fn(|word| barred[word] | row.holding[peg][word]);
            }
            let mut words = barred.into_iter().zip(trees.chunks(64));
            barred.iter().fold(u64::MAX, |all, word| all & word) != u64::MAX
                && words.any(|(word, trees)| bits(!word).any(|place| test(trees[place])))
        })
    }
}

/// The trees that end on one cell.
#[derive(Default)]
pub struct CellTrees {
    pub all: Bucket,
    /// The same trees, by the marked pegs that they hold.
    pub by_marks: FxHashMap<u64, Bucket>,
}

impl CellTrees {
    pub fn push(&mut self, tree: Tree, marks: u64) {
        self.all.push(tree);
        self.by_marks.entry(tree.pegs & marks).or_default().push(tree);
    }

    /// Whether one of them holds the same marked pegs as `tree`, and uses up nothing more.
    #[inline]
    pub fn covers(&self, tree: Tree, marks: u64) -> bool {
        let alike = self.by_marks.get(&(tree.pegs & marks));
        alike.is_some_and(|alike| alike.any_avoiding(!tree.pegs, |it| it.price <= tree.price))
    }
}

/// The places of the bits that are set, from the lowest.
#[inline]
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
