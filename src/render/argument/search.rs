//! An exhausted search: its positions if they are few, and otherwise their numbers.

use itertools::Itertools;

use super::facts::may_drop_jumps;
use super::weights::{Weighing, a_pagoda};
use super::{Narrator, Picture, Term};
use crate::certificate::rules::instance_of;
use crate::certificate::{Loss, Search, Side};
use crate::error::Result;
use crate::game::{Instance, Question};
use crate::limits::Limits;
use crate::message::{Language, Noun, tr};
use crate::render::phrases::{Conjunction, some_of};

const PAGODA: Noun = Noun("pagoda", "pagode", "pagodes");
const MOST_POSITIONS_DRAWN: usize = 12;

impl Narrator {
    pub(super) fn search(
        &mut self,
        question: &Question,
        loss: &Loss,
        search: &Search,
    ) -> Result<()> {
        let language = self.language;
        let mut pictures = vec![Picture::within_window(question, loss, language)];
        if question.first_jumps().is_empty() && !question.is_won_at_start() {
            self.say(tr!(
                language,
                "No jump is open to a solution, and the start does not meet the goal.",
                "Aucun saut ne peut commencer une solution, et le départ n'atteint pas l'objectif."
            ));
            self.close(pictures);
            return Ok(());
        }
        let (instance, Search { forward, backward, .. }) =
            (instance_of(question, loss, &Limits::default())?, search);
        let guards = forward.guards.iter().chain(&backward.guards).unique().collect_vec();
        let listed = forward.layers.iter().chain(&backward.layers).sum();
        let excuses = self.excuses(loss, search, guards.len());
        let excuses = excuses.map(|which| {
            tr!(
                language,
                " It passes over any position {which}.",
                " Elle écarte toute position {which}."
            )
        });
        let (scope, outcome) =
            (scope(search, listed, language), outcome(&instance, search, language));
        self.say(format!("{scope}{} {outcome}", excuses.unwrap_or_default()));
        let is_small = listed <= MOST_POSITIONS_DRAWN;
        if is_small {
            let after = tr!(language, "after the start", "après le départ");
            let before = tr!(language, "before the goal", "avant l'objectif");
            for (side, when) in [(forward, after), (backward, before)] {
                pictures.extend(positions(question, loss, &instance, side, &when, language)?);
            }
        } else {
            self.section.open_step().layers = [forward.layers.clone(), backward.layers.clone()];
        }
        if !(is_small || self.room.can_fold || guards.is_empty()) {
            self.say(tr!(
                language,
                "The page that `--html FILE` writes draws those pagodas.",
                "Ces fonctions pagodes sont dessinées sur la page que produit `--html FICHIER`."
            ));
        }
        self.close(pictures);
        if is_small || self.room.can_fold {
            let about = |_: &_| tr!(language, "for the search", "pour la recherche");
            let opening = a_pagoda(may_drop_jumps(&loss.facts), language);
            self.parts(PAGODA, &guards, about, |this, weights| {
                let Weighing { totals, picture, .. } =
                    Weighing::new(question, &instance, weights, language);
                this.say(tr!(
                    language,
                    "{opening} {totals}. Every position of a solution weighs between the two.",
                    "{opening} {totals}. Le poids de chaque position d'une solution est compris \
                     entre les deux."
                ));
                this.close(vec![picture]);
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Why a position that can be reached may be missing from the list.
    fn excuses(&mut self, loss: &Loss, search: &Search, guards: usize) -> Option<String> {
        let (language, mut excuses) = (self.language, Vec::new());
        if !search.symmetries.is_empty() {
            excuses.push(tr!(
                language,
                "that is a symmetric copy of a listed one",
                "qui est symétrique d'une position déjà vue"
            ));
        }
        if search.stranding {
            self.uses(Term::Stranded);
            excuses.push(tr!(language, "that has a stranded peg", "qui contient un pion isolé"));
        }
        if may_drop_jumps(&loss.facts) {
            excuses.push(tr!(
                language,
                "that takes a jump ruled out above",
                "qui demande un saut exclu plus haut"
            ));
        }
        if guards > 0 {
            self.uses(Term::Pagoda);
            let by = match guards {
                1 => tr!(language, "a pagoda", "une fonction pagode"),
                _ => {
                    tr!(language, "one of {guards} pagodas", "l'une des {guards} fonctions pagodes")
                }
            };
            excuses.push(tr!(
                language,
                "that by {by} is lighter than the goal or heavier than the start",
                "qui, pour {by}, est plus légère que l'objectif ou plus lourde que le départ"
            ));
        }
        some_of(excuses.into_iter(), Conjunction::Or, language)
    }
}

fn scope(search: &Search, listed: usize, language: Language) -> String {
    let from = match (search.forward.layers.is_empty(), search.backward.layers.is_empty()) {
        (_, true) => tr!(
            language,
            "tries every jump from the start onwards",
            "essaie tous les sauts à partir du départ"
        ),
        (true, false) => tr!(
            language,
            "undoes every jump from the goal backwards",
            "remonte tous les sauts à partir de l'objectif"
        ),
        (false, false) => tr!(
            language,
            "tries every jump from the start onwards, and from the goal backwards",
            "essaie tous les sauts à partir du départ, et à rebours à partir de l'objectif"
        ),
    };
    match listed {
        0 => tr!(language, "A search {from}.", "Une recherche {from}."),
        _ => tr!(
            language,
            "A search {from}. It lists {positions}.",
            "Une recherche {from}. Elle recense {positions}.",
            positions = language.counted(listed, Noun("position", "position", "positions"))
        ),
    }
}

fn outcome(
    instance: &Instance,
    Search { forward, backward, .. }: &Search,
    language: Language,
) -> String {
    let runs_dry = |side: &Side| side.layers.iter().position(|&size| size == 0);
    let ahead = forward.layers.len();
    let jumps = language.counted(ahead, Noun::JUMP);
    match (runs_dry(forward), runs_dry(backward)) {
        (Some(0), _) => {
            tr!(language, "That leaves no first jump.", "Il ne reste alors aucun premier saut.")
        }
        (Some(layer), _) => tr!(
            language,
            "After {depth} jumps no position is left, and none before meets the goal.",
            "Après {depth} sauts, il ne reste aucune position, et aucune des précédentes n'atteint \
             l'objectif.",
            depth = layer + 1
        ),
        _ if ahead == instance.most_jumps() => tr!(
            language,
            "No game meets the goal within the {jumps} that it may take.",
            "Une partie dispose de {jumps} au plus, et aucune n'atteint l'objectif."
        ),
        (_, Some(0)) => {
            tr!(language, "That leaves no last jump.", "Il ne reste alors aucun dernier saut.")
        }
        (_, Some(layer)) => tr!(
            language,
            "Going back {depth} jumps leaves no position, and a solution has at least that many.",
            "En remontant de {depth} sauts, il ne reste aucune position, or une solution compte au \
             moins {depth} sauts.",
            depth = layer + 1
        ),
        (None, None) if ahead == 0 => {
            tr!(language, "The start is not among them.", "Le départ n'en fait pas partie.")
        }
        (None, None) => tr!(
            language,
            "After {jumps} a solution would be in a position that both sides list, and there is \
             none.",
            "Après {jumps}, une solution passerait par une position recensée des deux côtés, et il \
             n'y en a aucune."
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
    language: Language,
) -> Result<Vec<Picture>> {
    let (mut numbers, mut pictures) = (side.positions.numbers(), Vec::new());
    for (jumps, &size) in (1..).zip(&side.layers) {
        let mut bits = vec![false; instance.bits()];
        for _ in 0..size {
            for _ in 0..numbers.read()? {
                bits.get_mut(numbers.read()?).into_iter().for_each(|bit| *bit = !*bit);
            }
            let pegs = instance.cells.iter().zip(&bits).filter(|(_, has_peg)| **has_peg);
            let picture = Picture::within_window(question, loss, language)
                .showing(&pegs.map(|(&cell, _)| cell).collect_vec());
            pictures
                .push(picture.titled(format!("{} {when}", language.counted(jumps, Noun::JUMP))));
        }
    }
    Ok(pictures)
}
