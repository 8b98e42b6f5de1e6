//! The pegs as trees see them: named ones by a bit, the rest by a price; and which are stranded.

use itertools::Itertools;

use super::bucket::{Tree, bits};
use crate::certificate::messages::Flaw;
use crate::error::{Error, Result, require};
use crate::game::{Cell, Instance};
use crate::invariant::stranding::pull;
use crate::invariant::window::ONE;
use crate::limits::Limits;

pub const MOST_NAMED: usize = 64;
/// The pull of a neighbour. Pulls are rounded upwards to this scale, which keeps their tables small.
const WITHIN_REACH: u16 = 1 << 12;

/// The pull on one cell.
struct Pull {
    of_unnamed: u16,
    /// For each byte of a set of named pegs, by its value.
    of_named: Vec<[u16; 256]>,
}

impl Pull {
    #[inline]
    fn without(&self, pegs: u64) -> u32 {
        let parts = self.of_named.iter().zip((!pegs).to_le_bytes());
        let named = parts.map(|(table, byte)| u32::from(table[usize::from(byte)]));
        named.sum::<u32>() + u32::from(self.of_unnamed)
    }
}

fn scaled(pull: u128) -> u16 {
    let scaled = (pull.min(ONE) * u128::from(WITHIN_REACH)).div_ceil(ONE);
    u16::try_from(scaled).expect("a pull of at most 1 scales to at most 2^12")
}

pub struct NamedPegs<'a> {
    pub instance: &'a Instance,
    /// The cell of each named peg, by its bit.
    pub named: Vec<usize>,
    /// Each starting peg as a tree, with its cell.
    pub leaves: Vec<(usize, Tree)>,
    /// The price of all pegs without a name.
    pub purse: u32,
    pulls: Vec<Pull>,
    /// For each cell, whether a peg may stand there at the end.
    pub may_remain: Vec<bool>,
}

impl<'a> NamedPegs<'a> {
    pub fn new(
        instance: &'a Instance,
        named: &[Cell],
        prices: &[u32],
        limits: &Limits,
    ) -> Result<Self> {
        let no_lattice = || Error::rejected(Flaw::TreesNeedLattice);
        let geometry = instance.geometry.ok_or_else(no_lattice)?;
        require!(instance.has_fixed_start(), Flaw::TreesNeedFixedStart);
        require!(named.len() <= MOST_NAMED, Flaw::TooManyNamed { most: MOST_NAMED });
        let pegs = &instance.start.required;
        let number =
            |&cell: &Cell| instance.number(cell).filter(|it| pegs.binary_search(it).is_ok());
        let named = named
            .iter()
            .map(number)
            .collect::<Option<Vec<_>>>()
            .filter(|all| all.iter().all_unique());
        let named = named.ok_or_else(|| Error::rejected(Flaw::WrongNamedPeg))?;
        let others = pegs.iter().copied().filter(|peg| !named.contains(peg)).collect_vec();
        require!(others.len() == prices.len(), Flaw::PriceCount);
        let purse = prices.iter().try_fold(0_u32, |sum, &price| sum.checked_add(price));
        let purse = purse.ok_or_else(|| Error::rejected(Flaw::PurseTooLarge))?;

        let by_name =
            named.iter().zip(0..).map(|(&at, bit)| (at, Tree { pegs: 1 << bit, price: 0 }));
        let by_price = others.iter().zip(prices).map(|(&at, &price)| (at, Tree { pegs: 0, price }));
        limits.reserve_items(instance.cells.len(), 64 * named.len())?;
        let pulls_on = |&cell: &Cell| {
            let of = |&peg: &usize| pull(geometry, cell, instance.cells[peg]);
            let table = |pegs: &[usize]| {
                let mut sums = [0; 256];
                for bit in 0..8 {
                    let pull = if bit < pegs.len() { scaled(of(&pegs[bit])) } else { 0 };
                    (0..1 << bit).for_each(|fewer| sums[fewer | 1 << bit] = sums[fewer] + pull);
                }
                sums
            };
            let (of_unnamed, of_named) =
                (scaled(others.iter().map(of).sum()), named.chunks(8).map(table).collect());
            limits.spend(1 + pegs.len() / 50).map(|()| Pull { of_unnamed, of_named })
        };
        let pulls = instance.cells.iter().map(pulls_on).try_collect()?;
        let leaves = by_name.chain(by_price).collect();
        let mut may_remain = vec![false; instance.cells.len()];
        instance
            .goal
            .required
            .iter()
            .chain(&instance.goal.optional)
            .for_each(|&at| may_remain[at] = true);
        Ok(Self { instance, named, leaves, purse, pulls, may_remain })
    }

    /// Both trees' pegs, which must be disjoint; `None` if they cost more than there is.
    #[inline]
    pub fn join(&self, one: Tree, other: Tree) -> Option<Tree> {
        let price = one.price.checked_add(other.price).filter(|&price| price <= self.purse)?;
        Some(Tree { pegs: one.pegs | other.pegs, price })
    }

    /// Whether merging the tree into a peg on `cell` strands more than the goal allows.
    pub fn rules_out(&self, cell: usize, tree: Tree, marks: u64) -> bool {
        let most = *self.instance.goal.pegs.end();
        // The pegs that are sure to remain: the tree's own, and each stranded one.
        let (mut remaining, mut has_free_mark) = (1, false);
        for bit in bits(marks & !tree.pegs) {
            let (marked, of_tree) =
                (self.named[bit], self.pulls[cell].of_named[bit / 8][1 << (bit % 8)]);
            if self.pulls[marked].without(tree.pegs) + u32::from(of_tree) >= WITHIN_REACH.into() {
                has_free_mark = true;
            } else if self.may_remain[marked] && remaining < most {
                remaining += 1;
            } else {
                return true;
            }
        }
        let must_move = !self.may_remain[cell] || has_free_mark && remaining >= most;
        must_move && self.pulls[cell].without(tree.pegs) < WITHIN_REACH.into()
    }
}
