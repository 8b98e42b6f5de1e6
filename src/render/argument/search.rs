//! An exhausted search: its positions if they are few, and otherwise their numbers.

use itertools::Itertools;

use super::facts::may_drop_jumps;
use super::weights::{Weighing, a_pagoda};
use super::{Narrator, Picture, Section, Term};
use crate::certificate::rules::instance_of;
use crate::certificate::{Loss, Search, Side};
use crate::error::Result;
use crate::game::{Instance, Question};
use crate::limits::Limits;
use crate::notation::counted;
use crate::render::phrases::some_of;

const MOST_POSITIONS_DRAWN: usize = 12;

impl Narrator {
    pub(super) fn search(
        &mut self,
        section: &mut Section,
        question: &Question,
        loss: &Loss,
        search: &Search,
    ) -> Result<()> {
        let mut pictures = vec![Picture::within_window(question, loss)];
        if question.first_jumps().is_empty() && !question.is_won_at_start() {
            section.say("No jump is open to a solution, and the start does not meet the goal.");
            self.close(section, pictures);
            return Ok(());
        }
        let (instance, Search { forward, backward, .. }) =
            (instance_of(question, loss, &Limits::default())?, search);
        let guards = forward.guards.iter().chain(&backward.guards).unique().collect_vec();
        let listed = forward.layers.iter().chain(&backward.layers).sum();
        let excuses = self.excuses(loss, search, guards.len());
        let excuses = excuses.map(|which| format!(" It passes over any position {which}."));
        let (scope, outcome) = (scope(search, listed), outcome(&instance, search));
        section.say(format!("{scope}{} {outcome}", excuses.unwrap_or_default()));
        let is_small = listed <= MOST_POSITIONS_DRAWN;
        if is_small {
            pictures.extend(positions(question, loss, &instance, forward, "after the start")?);
            pictures.extend(positions(question, loss, &instance, backward, "before the goal")?);
        } else {
            section.open_step().layers = [forward.layers.clone(), backward.layers.clone()];
        }
        if !(is_small || self.room.can_fold || guards.is_empty()) {
            section.say("The page that `--html FILE` writes draws those pagodas.");
        }
        self.close(section, pictures);
        if is_small || self.room.can_fold {
            for weights in &guards {
                if self.has_room() {
                    let mut part = section.next_part("Pagoda", "for the search");
                    let Weighing { totals, picture, .. } =
                        Weighing::new(question, &instance, weights);
                    let opening = a_pagoda(may_drop_jumps(&loss.facts));
                    part.say(format!(
                        "{opening} {totals}. Every position of a solution weighs between the two."
                    ));
                    self.close(&mut part, vec![picture]);
                    section.parts.push(part);
                }
            }
            self.leave_out(section, guards.len(), "pagoda");
        }
        Ok(())
    }

    /// Why a position that can be reached may be missing from the list.
    fn excuses(&mut self, loss: &Loss, search: &Search, guards: usize) -> Option<String> {
        let mut excuses = Vec::new();
        if !search.symmetries.is_empty() {
            excuses.push("that is a symmetric copy of a listed one".to_owned());
        }
        if search.stranding {
            self.uses(Term::Stranded);
            excuses.push("that has a stranded peg".to_owned());
        }
        if may_drop_jumps(&loss.facts) {
            excuses.push("that takes a jump ruled out above".to_owned());
        }
        if guards > 0 {
            self.uses(Term::Pagoda);
            let by =
                if guards == 1 { "a pagoda".into() } else { format!("one of {guards} pagodas") };
            excuses
                .push(format!("that by {by} is lighter than the goal or heavier than the start"));
        }
        some_of(excuses.into_iter(), "or")
    }
}

fn scope(search: &Search, listed: usize) -> String {
    let from = match (search.forward.layers.is_empty(), search.backward.layers.is_empty()) {
        (_, true) => "tries every jump from the start onwards",
        (true, false) => "undoes every jump from the goal backwards",
        (false, false) => "tries every jump from the start onwards, and from the goal backwards",
    };
    match listed {
        0 => format!("A search {from}."),
        _ => format!("A search {from}. It lists {}.", counted(listed, "position")),
    }
}

fn outcome(instance: &Instance, Search { forward, backward, .. }: &Search) -> String {
    let runs_dry = |side: &Side| side.layers.iter().position(|&size| size == 0);
    let ahead = forward.layers.len();
    match (runs_dry(forward), runs_dry(backward)) {
        (Some(0), _) => "That leaves no first jump.".to_owned(),
        (Some(layer), _) => {
            format!(
                "After {} jumps no position is left, and none before meets the goal.",
                layer + 1
            )
        }
        _ if ahead == instance.most_jumps() => {
            format!(
                "No game meets the goal within the {} that it may take.",
                counted(ahead, "jump")
            )
        }
        (_, Some(0)) => "That leaves no last jump.".to_owned(),
        (_, Some(layer)) => format!(
            "Going back {} jumps leaves no position, and a solution has at least that many.",
            layer + 1
        ),
        (None, None) if ahead == 0 => "The start is not among them.".to_owned(),
        (None, None) => format!(
            "After {} a solution would be in a position that both sides list, and there is none.",
            counted(ahead, "jump")
        ),
    }
}

/// Each position is stored as the cells on which it differs from the one before in its layer.
fn positions(
    question: &Question,
    loss: &Loss,
    instance: &Instance,
    side: &Side,
    when: &str,
) -> Result<Vec<Picture>> {
    let (mut numbers, mut pictures) = (side.positions.numbers(), Vec::new());
    for (jumps, &size) in (1..).zip(&side.layers) {
        let mut bits = vec![false; instance.bits()];
        for _ in 0..size {
            for _ in 0..numbers.read()? {
                bits.get_mut(numbers.read()?).into_iter().for_each(|bit| *bit = !*bit);
            }
            let pegs = instance.cells.iter().zip(&bits).filter(|(_, has_peg)| **has_peg);
            let picture = Picture::within_window(question, loss)
                .showing(&pegs.map(|(&cell, _)| cell).collect_vec());
            pictures.push(picture.titled(format!("{} {when}", counted(jumps, "jump"))));
        }
    }
    Ok(pictures)
}
