//! A set of cells as a fixed number of machine words.

use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitOr, BitXor};

const MOST_WORDS_INLINE: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bits<const W: usize>([u64; W]);

impl<const W: usize> Bits<W> {
    pub const EMPTY: Self = Self([0; W]);

    pub fn of(cells: impl IntoIterator<Item = usize>) -> Self {
        let mut words = [0; W];
        cells.into_iter().for_each(|cell| words[cell / 64] |= 1 << (cell % 64));
        Self(words)
    }

    #[inline]
    pub fn has(&self, cell: usize) -> bool {
        let word = if W == 1 { self.0[0] } else { self.0[cell / 64] };
        (word >> (cell % 64)) & 1 == 1
    }

    #[inline]
    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (index, &word) in self.0.iter().enumerate() {
            let mut rest = word;
            while rest != 0 {
                visit(64 * index + rest.trailing_zeros() as usize);
                rest &= rest - 1;
            }
        }
    }

    pub fn cells(&self) -> Vec<usize> {
        let mut cells = Vec::new();
        self.for_each(|cell| cells.push(cell));
        cells
    }
}

impl<const W: usize> Hash for Bits<W> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.iter().for_each(|&word| state.write_u64(word ^ (word >> 29)));
    }
}

macro_rules! wordwise {
    ($operator:ident, $method:ident) => {
        impl<const W: usize> $operator for Bits<W> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                /// Unrolled at every use, this would take minutes to compile.
                #[inline(never)]
                fn wide(ours: &mut [u64], theirs: &[u64]) {
                    ours.iter_mut().zip(theirs).for_each(|(word, more)| *word = word.$method(more));
                }
                if W <= MOST_WORDS_INLINE {
                    return Self(std::array::from_fn(|index| {
                        self.0[index].$method(other.0[index])
                    }));
                }
                let mut words = self.0;
                wide(&mut words, &other.0);
                Self(words)
            }
        }
    };
}
wordwise!(BitAnd, bitand);
wordwise!(BitOr, bitor);
wordwise!(BitXor, bitxor);
