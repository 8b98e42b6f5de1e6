//! The facts before a rule, each with what it takes from the instance.

use itertools::Itertools;

use super::weights::{Weighing, a_pagoda, finishes};
use super::{Narrator, Term};
use crate::certificate::rules::{fact, instance_of};
use crate::certificate::{End, Fact, Loss};
use crate::error::Result;
use crate::game::{Instance, Question};
use crate::limits::Limits;
use crate::message::{Language, Noun, tr};
use crate::render::phrases::Conjunction::{And, Or};

pub fn may_drop_jumps(facts: &[Fact]) -> bool {
    facts.iter().any(|fact| matches!(fact, Fact::Pagoda(_) | Fact::Trees(_)))
}

pub fn nothing_new(language: Language) -> String {
    tr!(language, "That rules out nothing new.", "Cela n'exclut rien de plus.")
}

impl Narrator {
    pub(super) fn facts(&mut self, question: &Question, loss: &Loss) -> Result<()> {
        if loss.facts.is_empty() {
            return Ok(());
        }
        let (language, limits) = (self.language, Limits::default());
        let bare = Loss { window: loss.window.clone(), ..End::NoFinish.into() };
        let mut instance = instance_of(question, &bare, &limits)?;
        for (told, fact) in loss.facts.iter().enumerate() {
            if !self.has_room() {
                self.is_whole = false;
                let steps = language.counted(
                    loss.facts.len() - told,
                    Noun("more step", "autre étape", "autres étapes"),
                );
                self.say(tr!(
                    language,
                    "Left out: {steps} to narrow down what a solution can do.",
                    "Passage omis : {steps} pour restreindre ce qu'une solution peut faire."
                ));
                break;
            }
            let before = instance.clone();
            fact::apply(fact, question, &mut instance, &limits)?;
            let (weights, consequence) = match fact {
                Fact::Colouring => {
                    self.colour_fact(question, &finishes(&instance));
                    continue;
                }
                Fact::Parity(set) => {
                    let is_narrowed = may_drop_jumps(&loss.facts[..told]);
                    self.parity(question, set, [&before, &instance], is_narrowed);
                    continue;
                }
                Fact::Trees(trees) => {
                    self.trees_fact(question, loss, trees, &instance);
                    continue;
                }
                Fact::Regions(_) => {
                    self.regions(question, &instance);
                    continue;
                }
                Fact::Pagoda(weights) => (weights, self.ruled_out(&before, &instance)),
                Fact::Budget(weights) => (
                    weights,
                    tr!(
                        language,
                        "A solution's jumps must share that slack among them.",
                        "Les sauts d'une solution doivent se partager cette marge."
                    ),
                ),
                Fact::Arrivals { cell, at_most, weights } => {
                    let landings =
                        instance.lines.iter().filter(|line| instance.cells[line.to] == *cell);
                    let (cell, times) = (
                        self.names.cell(*cell),
                        language.counted(*at_most, Noun("landing", "arrivée", "arrivées")),
                    );
                    let text = match landings.map(|line| line.cost(weights)).min() {
                        Some(cost) => tr!(
                            language,
                            "A jump onto {cell} costs at least {cost}, so the slack pays for at \
                             most {times} there.",
                            "Un saut qui arrive sur {cell} coûte au moins {cost} : la marge permet \
                             donc au plus {times} sur cette case."
                        ),
                        None => tr!(
                            language,
                            "No jump that remains lands on {cell}.",
                            "Aucun des sauts restants n'arrive sur {cell}."
                        ),
                    };
                    (weights, text)
                }
            };
            self.uses(Term::Pagoda);
            self.uses(Term::Slack);
            let weighing = Weighing::new(question, &before, weights, language);
            let opening = a_pagoda(may_drop_jumps(&loss.facts[..told]), language);
            self.say(format!("{opening} {} {consequence}", weighing.with_slack()));
            self.close(vec![weighing.picture]);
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
            tr!(
                self.language,
                "That rules out each jump that costs more: {jumps}. It leaves {left}.",
                "Cela exclut tout saut qui coûte davantage : {jumps}. Il reste {left}.",
                jumps = self.phrases().jumps(&jumps, And),
                left = self.language.counted(after.lines.len(), Noun::JUMP)
            )
        });
        let cells = (!cells.is_empty()).then(|| {
            let cells = self.phrases().cells(&cells, Or);
            tr!(
                self.language,
                "A last peg on {cells} would outweigh the start, so it cannot stand there.",
                "Sur {cells}, le dernier pion pèserait plus que le départ : il ne peut donc pas y \
                 finir."
            )
        });
        let sentences = jumps.into_iter().chain(cells).join(" ");
        if sentences.is_empty() { nothing_new(self.language) } else { sentences }
    }
}
