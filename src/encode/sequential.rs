//! The textbook encoding: one jump in each step. It alone can keep to every rule on every board.

use itertools::Itertools;

use super::timeline::Timeline;
use super::{Cnf, Formula, Lit, Meaning, counter, marks};
use crate::error::Result;
use crate::game::{Instance, Line};

pub fn encode(instance: &Instance, steps: usize, formula: &mut Formula) -> Result<()> {
    let mut timeline = Timeline::begin(instance, formula)?;
    let (mut was_busy, mut history) = (Lit::TRUE, Vec::new());
    for step in 1..=steps {
        let jumps = timeline.step(&instance.lines)?;
        let cnf = &mut timeline.formula.cnf;
        let is_needed = step <= instance.fewest_jumps();
        let busy = if is_needed { Lit::TRUE } else { cnf.fresh_for(Meaning::Busy { step }) };
        counter::exactly_one_if(cnf, busy, &jumps.iter().map(|&(_, lit)| lit).collect_vec())?;
        cnf.add([!busy, was_busy]);
        was_busy = busy;
        history.push(jumps);
    }
    timeline.end(instance)?;
    if instance.counts_moves() {
        keep_to_moves(instance, &history, &mut formula.cnf)?;
    }
    marks::follow(instance, &formula.start, &history, &mut formula.cnf)
}

fn keep_to_moves(instance: &Instance, history: &[Vec<(Line, Lit)>], cnf: &mut Cnf) -> Result<()> {
    let new_moves = new_moves(instance, history, cnf)?;
    if let Some(most) = instance.max_moves {
        counter::at_most(cnf, &new_moves.iter().map(|&it| (it, 1)).collect_vec(), most as u64)?;
    }
    // Under a final sweep all solutions are equally long, so the steps that it takes are known.
    let is_late = |&(earlier, _): &(usize, _)| {
        instance.most_jumps().saturating_sub(earlier) < instance.final_sweep
    };
    let late = new_moves.into_iter().enumerate().filter(is_late);
    late.for_each(|(_, is_new)| cnf.add([!is_new]));
    Ok(())
}

/// For each step, a literal that holds if its jump begins a move.
fn new_moves(instance: &Instance, history: &[Vec<(Line, Lit)>], cnf: &mut Cnf) -> Result<Vec<Lit>> {
    let mut landings = instance.moving.iter().map(|&cell| (cell, Lit::TRUE)).into_group_map();
    let mut new_moves = Vec::new();
    for (step, jumps) in (1..).zip(history) {
        let is_new = cnf.fresh_for(Meaning::NewMove { step });
        for &(line, played) in jumps {
            let landed = landings.get(&line.from).into_iter().flatten().copied();
            cnf.add(landed.chain([!played, is_new]));
            cnf.checkpoint()?;
        }
        landings = jumps.iter().map(|&(line, played)| (line.to, played)).into_group_map();
        new_moves.push(is_new);
    }
    Ok(new_moves)
}
