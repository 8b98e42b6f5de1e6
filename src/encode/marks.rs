//! Follows each marked peg through the steps of a timeline.

use itertools::Itertools;

use super::{Cnf, Lit, Meaning};
use crate::error::Result;
use crate::game::{Instance, Line};

/// `history` has the jumps of each step, of which those that are played share no cell.
pub fn follow(
    instance: &Instance,
    start: &[Lit],
    history: &[Vec<(Line, Lit)>],
    cnf: &mut Cnf,
) -> Result<()> {
    for (mark, &(from, to)) in instance.marks.iter().enumerate() {
        cnf.add([start[from]]);
        let mut holder = vec![Lit::FALSE; start.len()];
        holder[from] = Lit::TRUE;
        for (step, jumps) in (1..).zip(history) {
            carry(&mut holder, jumps, |cell| Meaning::Marked { mark, cell, step }, cnf);
            cnf.checkpoint()?;
        }
        let elsewhere = holder.into_iter().enumerate().filter(|&(cell, _)| cell != to);
        elsewhere.for_each(|(_, holds)| cnf.add([!holds]));
    }
    Ok(())
}

/// For each cell, `holder` has a literal that is true if the peg stands there.
fn carry(
    holder: &mut [Lit],
    jumps: &[(Line, Lit)],
    meaning: impl Fn(usize) -> Meaning,
    cnf: &mut Cnf,
) {
    jumps.iter().for_each(|&(line, played)| cnf.add([!played, !holder[line.over]]));
    let carrying = jumps.iter().map(|&(line, played)| (line, played, holder[line.from]));
    let carrying = carrying.filter(|&(.., held)| held != Lit::FALSE).collect_vec();
    let leaving = carrying.iter().map(|&(line, played, _)| (line.from, played)).into_group_map();
    for cell in carrying.iter().flat_map(|(line, ..)| [line.from, line.to]).sorted().dedup() {
        let now = cnf.fresh_for(meaning(cell));
        cnf.add(leaving.get(&cell).into_iter().flatten().copied().chain([!holder[cell], now]));
        holder[cell] = now;
    }
    carrying.iter().for_each(|&(line, played, held)| cnf.add([!played, !held, holder[line.to]]));
}
