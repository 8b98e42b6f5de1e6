//! Time-indexed peg variables: what `sequential`, `parallel` and `sweep` have in common.

use std::collections::BTreeMap;

use super::{Firing, Formula, Lit, Meaning, boundary, counter};
use crate::error::Result;
use crate::game::{Instance, Line};

pub struct Timeline<'a> {
    pub formula: &'a mut Formula,
    /// For each cell, whether it holds a peg now.
    pub pegs: Vec<Lit>,
    steps: usize,
}

#[derive(Default)]
struct Traffic {
    emptying: Vec<Lit>,
    filling: Vec<Lit>,
}

impl<'a> Timeline<'a> {
    pub fn begin(instance: &Instance, formula: &'a mut Formula) -> Result<Self> {
        formula.start = boundary::start(instance, &mut formula.cnf)?;
        Ok(Self { pegs: formula.start.clone(), formula, steps: 0 })
    }

    /// One step, in which any of `lines` that share no cell may be played. Only the cells that they
    /// touch get new variables, and a jump that cannot be legal yet gets none.
    pub fn step(&mut self, lines: &[Line]) -> Result<Vec<(Line, Lit)>> {
        self.steps += 1;
        let (cnf, step) = (&mut self.formula.cnf, self.steps);
        let mut traffic: BTreeMap<usize, Traffic> = BTreeMap::new();
        let mut jumps = Vec::new();
        for &line in lines {
            let needs = legality(line, &self.pegs);
            if !needs.contains(&Lit::FALSE) {
                let played = cnf.fresh_for(Meaning::Jump { line, step });
                needs.into_iter().for_each(|need| cnf.add([!played, need]));
                traffic.entry(line.from).or_default().emptying.push(played);
                traffic.entry(line.over).or_default().emptying.push(played);
                traffic.entry(line.to).or_default().filling.push(played);
                self.formula.firings.push(Firing { line, played, step, clock: Vec::new() });
                jumps.push((line, played));
                cnf.checkpoint()?;
            }
        }
        for (cell, Traffic { emptying, filling }) in traffic {
            let (before, after) = (self.pegs[cell], cnf.fresh_for(Meaning::Peg { cell, step }));
            emptying.iter().for_each(|&played| cnf.add([!played, !after]));
            filling.iter().for_each(|&played| cnf.add([!played, after]));
            cnf.add(emptying.iter().copied().chain([!before, after]));
            cnf.add(filling.iter().copied().chain([before, !after]));
            counter::at_most_one(cnf, &emptying)?;
            counter::at_most_one(cnf, &filling)?;
            self.pegs[cell] = after;
        }
        Ok(jumps)
    }

    pub fn end(self, instance: &Instance) -> Result<()> {
        boundary::require_goal(instance, &self.pegs, &mut self.formula.cnf)
    }
}

/// The three literals that hold when the jump is legal.
pub fn legality(line: Line, pegs: &[Lit]) -> [Lit; 3] {
    [pegs[line.from], pegs[line.over], !pegs[line.to]]
}
