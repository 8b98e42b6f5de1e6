//! Bounds on how many literals hold, by Sinz's sequential counter.

use itertools::Itertools;

use super::{Cnf, Lit, Meaning};
use crate::error::Result;
use crate::game::narrowed;

const MOST_PAIRWISE: usize = 8;

pub fn at_most_one(cnf: &mut Cnf, lits: &[Lit]) -> Result<()> {
    if lits.len() > MOST_PAIRWISE {
        return at_most(cnf, &lits.iter().map(|&lit| (lit, 1)).collect_vec(), 1);
    }
    for (index, &a) in lits.iter().enumerate() {
        lits[..index].iter().for_each(|&b| cnf.add([!a, !b]));
    }
    cnf.checkpoint()
}

/// `whole` holds exactly when one of `parts` does, and no two of them do.
pub fn exactly_one_if(cnf: &mut Cnf, whole: Lit, parts: &[Lit]) -> Result<()> {
    cnf.add(parts.iter().copied().chain([!whole]));
    parts.iter().for_each(|&part| cnf.add([!part, whole]));
    at_most_one(cnf, parts)
}

pub fn between(cnf: &mut Cnf, lits: &[Lit], least: usize, most: usize) -> Result<()> {
    at_most(cnf, &lits.iter().map(|&lit| (lit, 1)).collect_vec(), most as u64)?;
    // `reached[k]` implies that at least k of the literals so far hold.
    let (mut reached, counter) = (vec![Lit::FALSE; least + 1], cnf.variables() + 1);
    reached[0] = Lit::TRUE;
    for (seen, &lit) in lits.iter().enumerate() {
        for count in (1..=least.min(seen + 1)).rev() {
            let now = cnf.fresh_for(Meaning::Count { counter, term: seen + 1, lit, count });
            cnf.add([!now, reached[count], lit]);
            cnf.add([!now, reached[count], reached[count - 1]]);
            reached[count] = now;
        }
        cnf.checkpoint()?;
    }
    cnf.add([reached[least]]);
    Ok(())
}

/// The weights of the literals that hold add up to `bound` at most.
pub fn at_most(cnf: &mut Cnf, terms: &[(Lit, u64)], bound: u64) -> Result<()> {
    if terms.iter().map(|term| u128::from(term.1)).sum::<u128>() <= bound.into() {
        return Ok(());
    }
    let bound = cnf.reserve(bound)?;
    // `reached[k]` holds if the sum so far is at least k.
    let (mut reached, counter) = (vec![Lit::FALSE; bound + 1], cnf.variables() + 1);
    reached[0] = Lit::TRUE;
    for (term, &(lit, weight)) in (1..).zip(terms.iter().filter(|term| term.1 > 0)) {
        // All weights over the bound give the same clauses.
        let rise = narrowed(weight.min(bound as u64 + 1))?;
        cnf.add([!lit, !reached[bound + 1 - rise]]);
        for sum in (1..=bound).rev() {
            let before = reached[sum.saturating_sub(rise)];
            if before != Lit::FALSE {
                let now = cnf.fresh_for(Meaning::Sum { counter, term, lit, weight, sum });
                cnf.add([!reached[sum], now]);
                cnf.add([!lit, !before, now]);
                reached[sum] = now;
            }
        }
        cnf.checkpoint()?;
    }
    Ok(())
}
