//! A set of positions, in the one form that covers every goal and every start.

use std::ops::RangeInclusive;

use itertools::Itertools;

/// The positions with a peg on every `required` cell, any on the `optional` cells, none elsewhere,
/// and a number of pegs in `pegs`. The two lists are sorted and disjoint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Family {
    pub required: Vec<usize>,
    pub optional: Vec<usize>,
    pub pegs: RangeInclusive<usize>,
}

impl Family {
    pub fn exactly(cells: Vec<usize>) -> Self {
        Self { pegs: cells.len()..=cells.len(), required: cells, optional: Vec::new() }
    }

    pub fn none() -> Self {
        Self { required: Vec::new(), optional: Vec::new(), pegs: 1..=1 }
    }

    /// How many optional cells a member fills; `None` if the family has no member.
    pub fn optional_pegs(&self) -> Option<RangeInclusive<usize>> {
        let least = self.pegs.start().saturating_sub(self.required.len());
        let most = self.pegs.end().checked_sub(self.required.len())?.min(self.optional.len());
        (least <= most).then_some(least..=most)
    }

    pub fn is_empty(&self) -> bool {
        self.optional_pegs().is_none()
    }

    /// Whether the cell is required or optional.
    pub fn allows(&self, cell: usize) -> bool {
        [&self.required, &self.optional].iter().any(|cells| cells.binary_search(&cell).is_ok())
    }

    /// Whether the members are single pegs, one for each optional cell.
    pub fn is_one_peg_anywhere(&self) -> bool {
        self.required.is_empty() && self.pegs == (1..=1)
    }

    /// The members, where there is only one or each is a single peg.
    pub fn members(&self) -> Option<Vec<Vec<usize>>> {
        match self.optional_pegs() {
            None => Some(Vec::new()),
            Some(extra) if extra == (0..=0) => Some(vec![self.required.clone()]),
            Some(_) if self.is_one_peg_anywhere() => {
                Some(self.optional.iter().map(|&cell| vec![cell]).collect())
            }
            Some(_) => None,
        }
    }

    /// The least total weight of a member.
    pub fn lightest(&self, weight: impl Fn(usize) -> i64) -> Option<i64> {
        let extra = self.optional_pegs()?;
        let ascending = self.optional.iter().map(|&cell| weight(cell)).k_smallest(*extra.end());
        let worthwhile = |&(taken, weight): &(usize, i64)| taken < *extra.start() || weight < 0;
        let optional: i64 = ascending.enumerate().take_while(worthwhile).map(|(_, w)| w).sum();
        Some(optional + self.required.iter().map(|&cell| weight(cell)).sum::<i64>())
    }

    pub fn heaviest(&self, weight: impl Fn(usize) -> i64) -> Option<i64> {
        self.lightest(|cell| -weight(cell)).map(|total| -total)
    }
}
