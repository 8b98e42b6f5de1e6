//! The textbook encoding: one jump in each step.

use itertools::Itertools;

use super::timeline::Timeline;
use super::{Formula, Lit, Meaning, counter};
use crate::error::Result;
use crate::game::Instance;

pub fn encode(instance: &Instance, steps: usize, formula: &mut Formula) -> Result<()> {
    let mut timeline = Timeline::begin(instance, formula)?;
    let mut was_busy = Lit::TRUE;
    for step in 1..=steps {
        let jumps = timeline.step(&instance.lines)?.into_iter().map(|(_, lit)| lit).collect_vec();
        let cnf = &mut timeline.formula.cnf;
        let is_needed = step <= instance.fewest_jumps();
        let busy = if is_needed { Lit::TRUE } else { cnf.fresh_for(Meaning::Busy { step }) };
        counter::exactly_one_if(cnf, busy, &jumps)?;
        cnf.add([!busy, was_busy]);
        was_busy = busy;
    }
    timeline.end(instance)
}
