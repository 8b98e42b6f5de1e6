//! One step for each move, and a count of the pegs that are spared.
//!
//! A peg is *spared* if it is not taken where it stands: it begins a move there, or stays to the
//! end. So a game spares one peg for each move and each last peg, and no more. Yet every region
//! holds a spared peg whenever it is full. That leaves so few choices that a solver can try them all.

mod step;
mod tracks;
mod trail;

use itertools::Itertools;

use super::{Cnf, Formula, Lit, Meaning, boundary, counter};
use crate::error::Result;
use crate::game::Instance;
pub use step::Step;
use tracks::Tracks;
pub use tracks::is_tangled;

/// For each cell, whether it holds a peg, and whether that peg is spared.
struct Board {
    pegs: Vec<Lit>,
    spared: Vec<Lit>,
}

pub fn encode(instance: &Instance, moves: usize, formula: &mut Formula) -> Result<()> {
    formula.start = boundary::start(instance, &mut formula.cnf)?;
    let (tracks, cnf) = (Tracks::of(instance, &formula.cnf)?, &mut formula.cnf);
    let mut board = Board::new(instance, 0, formula.start.clone(), cnf)?;
    formula.spared.clone_from(&board.spared);
    for &(cell, is_taken) in &instance.fates {
        cnf.add([if is_taken { !board.spared[cell] } else { board.spared[cell] }]);
    }
    let mut surplus = surplus_at_the_start(instance, &board.spared, cnf)?;
    let free = usize::from(instance.moving.is_some());
    for number in 1..=free + moves {
        // A move can be cut in two, so a game fills as many steps as it has jumps.
        let is_needed = free < number && number - free <= instance.fewest_jumps();
        let busy =
            if is_needed { Lit::TRUE } else { cnf.fresh_for(Meaning::Busy { step: number }) };
        let step = Step::new(&tracks, number, busy, &board.pegs, cnf)?;
        if let Some(cell) = instance.moving.filter(|_| number == 1) {
            cnf.add([!busy, step.starts[cell]]);
        }
        let next = Board::new(instance, number, step.pegs.clone(), cnf)?;
        let renews = cnf.fresh_for(Meaning::Renews { step: number });
        cnf.add([busy, renews]);
        board.pass_on(&step, &next, renews, cnf);
        surplus.push(renews);
        board = next;
        formula.moves.push(step);
    }
    boundary::require_goal(instance, &board.pegs, cnf)?;
    board.pegs.iter().zip(&board.spared).for_each(|(&peg, &spared)| cnf.add([!peg, spared]));
    let all = (free + moves) as u64 + *instance.goal.pegs.end() as u64;
    match all.checked_sub(instance.packing.len() as u64) {
        Some(room) => counter::at_most(cnf, &surplus.iter().map(|&it| (it, 1)).collect_vec(), room),
        None => {
            cnf.add([]);
            Ok(())
        }
    }
}

/// A literal for each peg that the start spares, but for the first in each region of the packing.
fn surplus_at_the_start(instance: &Instance, spared: &[Lit], cnf: &mut Cnf) -> Result<Vec<Lit>> {
    let (mut surplus, mut is_packed) = (Vec::new(), vec![false; spared.len()]);
    for region in &instance.packing {
        for (place, &cell) in region.iter().enumerate() {
            let earlier = region[..place].iter().map(|&other| spared[other]);
            let extra = cnf.fresh_for(Meaning::Extra { cell });
            earlier.clone().for_each(|other| cnf.add([!other, !spared[cell], extra]));
            cnf.add([!extra, spared[cell]]);
            cnf.add(earlier.chain([!extra]));
            surplus.push(extra);
            is_packed[cell] = true;
            cnf.checkpoint()?;
        }
    }
    surplus.extend((0..spared.len()).filter(|&cell| !is_packed[cell]).map(|cell| spared[cell]));
    Ok(surplus)
}

impl Board {
    fn new(instance: &Instance, step: usize, pegs: Vec<Lit>, cnf: &mut Cnf) -> Result<Self> {
        let spared =
            (0..pegs.len()).map(|cell| cnf.fresh_for(Meaning::Spared { cell, step })).collect_vec();
        spared.iter().zip(&pegs).for_each(|(&spared, &peg)| cnf.add([!spared, peg]));
        for region in &instance.regions {
            cnf.add(region.iter().flat_map(|&cell| [!pegs[cell], spared[cell]]));
            cnf.checkpoint()?;
        }
        Ok(Self { pegs, spared })
    }

    /// A move uses up the spared peg on its start. It `renews` that if it is spared where it ends.
    fn pass_on(&self, step: &Step, next: &Self, renews: Lit, cnf: &mut Cnf) {
        for (cell, (&before, &after)) in self.spared.iter().zip(&next.spared).enumerate() {
            let (start, end) = (step.starts[cell], step.ends[cell]);
            cnf.add([!start, before]);
            cnf.add([!step.takes[cell], !before]);
            cnf.add([!before, start, after]);
            cnf.add([!after, end, before]);
            cnf.add([!end, !after, renews]);
            cnf.add([!end, after, !renews]);
        }
    }
}
