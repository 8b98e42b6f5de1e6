//! Weights that no jump raises: pagodas, and the golden-ratio bound.

use super::{Narrator, Picture, Section, Term};
use crate::certificate::Loss;
use crate::certificate::rules::instance_of;
use crate::error::Result;
use crate::game::{Cell, Instance, Question};
use crate::invariant::window::Reach;
use crate::limits::Limits;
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
}

impl Weighing {
    pub fn new(question: &Question, instance: &Instance, weights: &[i32]) -> Self {
        let weight = |cell: usize| weights.get(cell).copied().map_or(0, i64::from);
        let ends = instance.start.heaviest(weight).zip(instance.goal.lightest(weight));
        let begins = if instance.has_fixed_start() { "weighs" } else { "weighs at most" };
        let is_one_goal = instance.goal.members().is_some_and(|members| members.len() == 1);
        let needs = if is_one_goal { "weighs" } else { "weighs at least" };
        let totals = match ends {
            Some((start, goal)) => {
                format!("The start {begins} {start}, and the goal {needs} {goal}")
            }
            None => "No start and goal are left to weigh".to_owned(),
        };
        let (cells, weights) = (instance.cells.clone(), weights.to_vec());
        let figure = Figure::Weights { cells, weights, totals: ends.map(<[_; 2]>::from) };
        let (mut picture, open) = (Picture::of(question).with(figure), finishes(instance));
        if picture.rings.is_empty()
            && open.len() <= MOST_FINISHES_RINGED.min(instance.cells.len() - 1)
        {
            picture = picture.ringing(&open, "where the last peg can stand");
        }
        Self { totals, slack: ends.map(|(start, goal)| start - goal), picture }
    }

    /// The totals and the slack, as a sentence.
    pub fn with_slack(&self) -> String {
        let slack = self.slack.map(|slack| format!(", so the slack is {slack}"));
        format!("{}{}.", self.totals, slack.unwrap_or_default())
    }
}

/// The cells left to the last peg, if the goal is one peg anywhere.
pub fn finishes(instance: &Instance) -> Vec<Cell> {
    let numbers = instance.goal.optional.iter().filter(|_| instance.goal.is_one_peg_anywhere());
    numbers.map(|&number| instance.cells[number]).collect()
}

/// How to introduce weights for which earlier facts may have ruled out some jumps.
pub fn a_pagoda(is_narrowed: bool) -> &'static str {
    match is_narrowed {
        true => "These weights are a pagoda for the jumps that remain.",
        false => "These weights are a pagoda.",
    }
}

impl Narrator {
    pub(super) fn pagoda(
        &mut self,
        section: &mut Section,
        question: &Question,
        loss: &Loss,
        weights: &[i32],
    ) -> Result<()> {
        self.uses(Term::Pagoda);
        let instance = instance_of(question, loss, &Limits::default())?;
        let Weighing { totals, picture, .. } = Weighing::new(question, &instance, weights);
        let opening = a_pagoda(super::facts::may_drop_jumps(&loss.facts));
        section.say(format!("{opening} {totals}, so the goal cannot be reached."));
        self.close(section, vec![picture]);
        Ok(())
    }

    pub(super) fn out_of_reach(
        &mut self,
        section: &mut Section,
        question: &Question,
        target: Cell,
    ) {
        self.uses(Term::GoldenBound);
        // Rounded down, so that a sum just short of 1 does not print as 1.
        let total = (real(Reach::of(question).map_or(0, |army| army.potential(target))) * 1e6)
            .floor()
            / 1e6;
        let most = if question.free_start().is_some() { "at most " } else { "" };
        section.say(format!(
            "The goal needs a peg on {}. Give that cell the weight 1: the pegs then weigh \
             {most}{total:.6} together, so none can reach it.",
            self.names.cell(target)
        ));
        self.close(section, vec![Picture::of(question).with(Figure::Golden { target, total })]);
    }
}
