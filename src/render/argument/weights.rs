//! Weights that no jump raises: pagodas, and the golden-ratio bound.

use super::{Narrator, Picture, Term};
use crate::certificate::Loss;
use crate::certificate::rules::instance_of;
use crate::error::Result;
use crate::game::{Cell, Instance, Question};
use crate::invariant::window::Reach;
use crate::limits::Limits;
use crate::message::{Language, tr};
use crate::render::figure::{Figure, real};

/// Rings on more cells than this would hide the weights.
const MOST_FINISHES_RINGED: usize = 12;

/// Weights on the cells of a case.
pub struct Weighing {
    /// What the start and the goal weigh, without a full stop.
    pub totals: String,
    /// `None` if no goal position is left to weigh.
    pub slack: Option<i64>,
    pub picture: Picture,
    language: Language,
}

impl Weighing {
    pub fn new(
        question: &Question,
        instance: &Instance,
        weights: &[i32],
        language: Language,
    ) -> Self {
        let weight = |cell: usize| weights.get(cell).copied().map_or(0, i64::from);
        let ends = instance.start.heaviest(weight).zip(instance.goal.lightest(weight));
        let at_most = (!instance.has_fixed_start()).then(|| tr!(language, "at most ", "au plus "));
        let is_one_goal = instance.goal.members().is_some_and(|members| members.len() == 1);
        let at_least = (!is_one_goal).then(|| tr!(language, "at least ", "au moins "));
        let [at_most, at_least] = [at_most, at_least].map(Option::unwrap_or_default);
        let totals = match ends {
            Some((start, goal)) => {
                tr!(
                    language,
                    "The start weighs {at_most}{start}, and the goal weighs {at_least}{goal}",
                    "Le départ pèse {at_most}{start}, et l'objectif pèse {at_least}{goal}"
                )
            }
            None => tr!(
                language,
                "No start and goal are left to weigh",
                "Il ne reste plus de départ et d'objectif à peser"
            ),
        };
        let (cells, weights) = (instance.cells.clone(), weights.to_vec());
        let figure = Figure::Weights { cells, weights, totals: ends.map(<[_; 2]>::from) };
        let (mut picture, open) =
            (Picture::of(question, language).with(figure), finishes(instance));
        if picture.rings.is_empty()
            && open.len() <= MOST_FINISHES_RINGED.min(instance.cells.len() - 1)
        {
            picture = picture.ringing_finishes(&open);
        }
        Self { totals, slack: ends.map(|(start, goal)| start - goal), picture, language }
    }

    /// The totals and the slack, as a sentence.
    pub fn with_slack(&self) -> String {
        let slack = self.slack.map(|slack| {
            tr!(self.language, ", so the slack is {slack}", " : la marge est donc de {slack}")
        });
        format!("{}{}.", self.totals, slack.unwrap_or_default())
    }
}

/// The cells left to the last peg, if the goal is one peg anywhere.
pub fn finishes(instance: &Instance) -> Vec<Cell> {
    let numbers = instance.goal.optional.iter().filter(|_| instance.goal.is_one_peg_anywhere());
    numbers.map(|&number| instance.cells[number]).collect()
}

/// How to introduce weights for which earlier facts may have ruled out some jumps.
pub fn a_pagoda(is_narrowed: bool, language: Language) -> String {
    match is_narrowed {
        true => tr!(
            language,
            "These weights are a pagoda for the jumps that remain.",
            "Ces poids forment une fonction pagode pour les sauts restants."
        ),
        false => {
            tr!(language, "These weights are a pagoda.", "Ces poids forment une fonction pagode.")
        }
    }
}

impl Narrator {
    pub(super) fn pagoda(
        &mut self,
        question: &Question,
        loss: &Loss,
        weights: &[i32],
    ) -> Result<()> {
        self.uses(Term::Pagoda);
        let instance = instance_of(question, loss, &Limits::default())?;
        let Weighing { totals, picture, .. } =
            Weighing::new(question, &instance, weights, self.language);
        let opening = a_pagoda(super::facts::may_drop_jumps(&loss.facts), self.language);
        self.say(tr!(
            self.language,
            "{opening} {totals}, so the goal cannot be reached.",
            "{opening} {totals} : l'objectif est donc hors d'atteinte."
        ));
        self.close(vec![picture]);
        Ok(())
    }

    pub(super) fn out_of_reach(&mut self, question: &Question, target: Cell) {
        self.uses(Term::GoldenBound);
        // Rounded down, so that a sum just short of 1 does not print as 1.
        let total = (real(Reach::of(question).map_or(0, |army| army.potential(target))) * 1e6)
            .floor()
            / 1e6;
        let language = self.language;
        let most = question.free_start().map(|_| tr!(language, "at most ", "au plus "));
        self.say(tr!(
            language,
            "The goal needs a peg on {cell}. Give that cell the weight 1: the pegs then weigh \
             {weight} together, so none can reach it.",
            "L'objectif demande un pion sur {cell}. Donnons à cette case le poids 1 : les pions \
             pèsent alors {weight} en tout, donc aucun ne peut l'atteindre.",
            cell = self.names.cell(target),
            weight = most.unwrap_or_default() + &language.decimal(total, 6)
        ));
        self.close(vec![Picture::of(question, language).with(Figure::Golden { target, total })]);
    }
}
