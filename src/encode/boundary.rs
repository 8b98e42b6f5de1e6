//! The first and the last position of a game, as clauses.

use itertools::Itertools;

use super::timeline::legality;
use super::{Cnf, Lit, Meaning, counter};
use crate::error::Result;
use crate::game::{Family, Instance};

/// For each cell, whether it starts with a peg: a constant unless the start is free.
#[expect(clippy::disallowed_methods, reason = "a cell off the board holds no peg")]
pub fn start(instance: &Instance, cnf: &mut Cnf) -> Result<Vec<Lit>> {
    let mut pegs = vec![Lit::FALSE; instance.cells.len()];
    instance.start.required.iter().for_each(|&cell| pegs[cell] = Lit::TRUE);
    for &cell in &instance.start.optional {
        pegs[cell] = cnf.fresh_for(Meaning::Peg { cell, step: 0 });
    }
    for &(cell, image) in &instance.ties {
        cnf.add([!pegs[cell], image.map_or(Lit::FALSE, |image| pegs[image])]);
    }
    require_member(&instance.start, &pegs, cnf)?;
    Ok(pegs)
}

pub fn require_member(family: &Family, pegs: &[Lit], cnf: &mut Cnf) -> Result<()> {
    let Some(extra) = family.optional_pegs() else {
        cnf.add([]);
        return Ok(());
    };
    for (cell, &peg) in pegs.iter().enumerate() {
        if family.required.binary_search(&cell).is_ok() {
            cnf.add([peg]);
        } else if family.optional.binary_search(&cell).is_err() {
            cnf.add([!peg]);
        }
    }
    let optional = family.optional.iter().map(|&cell| pegs[cell]).collect_vec();
    counter::between(cnf, &optional, *extra.start(), *extra.end())
}

/// The goal, less the bounds on its number of pegs that every game meets anyway.
pub fn require_goal(instance: &Instance, pegs: &[Lit], cnf: &mut Cnf) -> Result<()> {
    for &line in instance.barred() {
        cnf.add(legality(line, pegs).map(|need| !need));
        cnf.checkpoint()?;
    }
    let mut goal = instance.goal.clone();
    if !goal.is_empty() && goal.pegs.end() >= instance.start.pegs.end() {
        goal.pegs = *goal.pegs.start()..=pegs.len();
    }
    require_member(&goal, pegs, cnf)
}
