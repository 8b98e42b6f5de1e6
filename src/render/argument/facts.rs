//! The facts before a rule, each with what it takes from the instance.

use itertools::Itertools;

use super::weights::{Weighing, a_pagoda, finishes};
use super::{Narrator, Section, Term};
use crate::certificate::rules::{fact, instance_of};
use crate::certificate::{End, Fact, Loss};
use crate::error::Result;
use crate::game::{Instance, Question};
use crate::limits::Limits;
use crate::notation::counted;
use crate::render::phrases;

pub fn may_drop_jumps(facts: &[Fact]) -> bool {
    facts.iter().any(|fact| matches!(fact, Fact::Pagoda(_)))
}

impl Narrator {
    pub(super) fn facts(
        &mut self,
        section: &mut Section,
        question: &Question,
        loss: &Loss,
    ) -> Result<()> {
        if loss.facts.is_empty() {
            return Ok(());
        }
        let bare = Loss { window: loss.window.clone(), ..End::NoFinish.into() };
        let mut instance = instance_of(question, &bare, &Limits::default())?;
        for (told, fact) in loss.facts.iter().enumerate() {
            if !self.has_room() {
                self.is_whole = false;
                let steps = counted(loss.facts.len() - told, "more step");
                section.say(format!("Left out: {steps} to narrow down what a solution can do."));
                break;
            }
            let before = instance.clone();
            fact::apply(fact, question, &mut instance)?;
            let (weights, consequence) = match fact {
                Fact::Colouring => {
                    self.colour_fact(section, question, &finishes(&instance));
                    continue;
                }
                Fact::Parity(set) => {
                    let is_narrowed = may_drop_jumps(&loss.facts[..told]);
                    self.parity(section, question, set, [&before, &instance], is_narrowed);
                    continue;
                }
                Fact::Pagoda(weights) => (weights, self.ruled_out(&before, &instance)),
                Fact::Budget(weights) => {
                    (weights, "A solution's jumps must share that slack among them.".to_owned())
                }
                Fact::Arrivals { cell, at_most, weights } => {
                    let landings =
                        instance.lines.iter().filter(|line| instance.cells[line.to] == *cell);
                    let (cell, times) = (self.names.cell(*cell), counted(*at_most, "landing"));
                    let text = match landings.map(|line| line.cost(weights)).min() {
                        Some(cost) => format!(
                            "A jump onto {cell} costs at least {cost}, so the slack pays for at \
                             most {times} there."
                        ),
                        None => format!("No jump that remains lands on {cell}."),
                    };
                    (weights, text)
                }
            };
            self.uses(Term::Pagoda);
            self.uses(Term::Slack);
            let weighing = Weighing::new(question, &before, weights);
            let opening = a_pagoda(may_drop_jumps(&loss.facts[..told]));
            section.say(format!("{opening} {} {consequence}", weighing.with_slack()));
            self.close(section, vec![weighing.picture]);
        }
        Ok(())
    }

    /// The jumps and the finishes that a pagoda has cost the instance.
    fn ruled_out(&self, before: &Instance, after: &Instance) -> String {
        let dropped = before.lines.iter().filter(|line| after.lines.binary_search(line).is_err());
        let jumps = dropped.map(|&line| before.jump(line)).collect_vec();
        let (mut cells, open) = (finishes(before), finishes(after));
        cells.retain(|cell| open.binary_search(cell).is_err());
        let jumps = (!jumps.is_empty()).then(|| {
            format!(
                "That rules out each jump that costs more: {}. It leaves {}.",
                phrases::jumps(self.names, &jumps, "and"),
                counted(after.lines.len(), "jump")
            )
        });
        let cells = (!cells.is_empty()).then(|| {
            let cells = phrases::cells(self.names, &cells, "or");
            format!("A last peg on {cells} would outweigh the start, so it cannot stand there.")
        });
        let sentences = jumps.into_iter().chain(cells).join(" ");
        if sentences.is_empty() { "That rules out nothing new.".to_owned() } else { sentences }
    }
}
