//! Parity: a set of holes whose number of pegs stays odd or stays even.

use itertools::Itertools;

use super::facts::nothing_new;
use super::weights::finishes;
use super::{Narrator, Picture, Term};
use crate::game::{Cell, Instance, Question};
use crate::message::{Noun, tr};
use crate::render::figure::{Figure, parity_name};
use crate::render::phrases::Conjunction::And;

impl Narrator {
    /// The fact has turned the first instance into the second. With `is_narrowed`, earlier facts
    /// may have ruled out some jumps.
    pub(super) fn parity(
        &mut self,
        question: &Question,
        set: &[Cell],
        [before, after]: [&Instance; 2],
        is_narrowed: bool,
    ) {
        self.uses(Term::Parity);
        let set = set.iter().copied().sorted_unstable().dedup().collect_vec();
        let inside = |cells: &[usize]| {
            cells.iter().filter(|&&cell| set.binary_search(&before.cells[cell]).is_ok()).count()
        };
        let (start, goal) = (inside(&before.start.required), &before.goal);
        let end = match goal.is_one_peg_anywhere() {
            true => (goal.optional.len() == 1).then(|| inside(&goal.optional)),
            false => (inside(&goal.optional) == 0).then(|| inside(&goal.required)),
        };
        let (language, open) = (self.language, finishes(after));
        let consequence = match end {
            _ if *goal == after.goal => nothing_new(language),
            Some(pegs) => tr!(
                language,
                "But the goal has {pegs} in it, which is {parity}.",
                "Or l'objectif y compte {pegs}, un nombre {parity}.",
                pegs = language.counted(pegs, Noun::PEG),
                parity = parity_name(pegs, language)
            ),
            None => {
                let side = match start % 2 {
                    1 => tr!(language, "in", "dans"),
                    _ => tr!(language, "outside", "hors de"),
                };
                let left = self.finishes_left(&open);
                tr!(
                    language,
                    "So the last peg stands {side} the set. {left}",
                    "Ainsi, le dernier pion finit {side} l'ensemble. {left}"
                )
            }
        };
        let narrowed = is_narrowed
            .then(|| tr!(language, " for the jumps that remain", " pour les sauts restants"));
        self.say(tr!(
            language,
            "Here is a parity set{narrowed}: {cells}. The start has {pegs} in it, so that number \
             stays {parity}. {consequence}",
            "Voici un ensemble de parité{narrowed} : {cells}. Au départ, il contient {pegs} : ce \
             nombre reste donc {parity}. {consequence}",
            narrowed = narrowed.unwrap_or_default(),
            cells = self.phrases().cells(&set, And),
            pegs = language.counted(start, Noun::PEG),
            parity = parity_name(start, language)
        ));
        let mut picture =
            Picture::of(question, language).with(Figure::Parity { set, start, goal: end });
        if picture.rings.is_empty() {
            picture = picture.ringing_finishes(&open);
        }
        self.close(vec![picture]);
    }
}
