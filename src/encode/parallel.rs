//! Jumps on disjoint cells share a step, and each is played as early as it can be.
//!
//! Such jumps commute, so every game can be rearranged into this form (Foata's normal form), and
//! it then takes no more steps than it has jumps.

use super::Formula;
use super::timeline::{Timeline, legality};
use crate::error::Result;
use crate::game::Instance;

pub fn encode(instance: &Instance, steps: usize, formula: &mut Formula) -> Result<()> {
    let mut timeline = Timeline::begin(instance, formula)?;
    let mut a_step_earlier: Option<Vec<_>> = None;
    for _ in 0..steps {
        let before = timeline.pegs.clone();
        let jumps = timeline.step(&instance.lines)?;
        if let Some(earlier) = a_step_earlier.replace(before) {
            // A jump waits only for a change on its own cells, so it was not legal a step earlier.
            for (line, played) in jumps {
                let [from, over, to] = legality(line, &earlier);
                timeline.formula.cnf.add([!played, !from, !over, !to]);
            }
        }
    }
    timeline.end(instance)
}
