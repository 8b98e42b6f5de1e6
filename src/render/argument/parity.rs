//! Parity: a set of holes whose number of pegs stays odd or stays even.

use itertools::Itertools;

use super::weights::finishes;
use super::{Narrator, Picture, Section, Term};
use crate::game::{Cell, Instance, Question};
use crate::notation::Language::English;
use crate::notation::counted;
use crate::render::figure::{Figure, parity_name};
use crate::render::phrases;

impl Narrator {
    /// The fact has turned the first instance into the second. With `is_narrowed`, earlier facts
    /// may have ruled out some jumps.
    pub(super) fn parity(
        &mut self,
        section: &mut Section,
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
        let open = finishes(after);
        let consequence = match end {
            _ if *goal == after.goal => "That rules out nothing new.".to_owned(),
            Some(pegs) => {
                format!(
                    "But the goal has {} in it, which is {}.",
                    counted(pegs, "peg"),
                    parity_name(pegs, English)
                )
            }
            None => {
                let side = if start % 2 == 1 { "in" } else { "outside" };
                let left = phrases::cells(self.names, &open, "and");
                format!(
                    "So the last peg stands {side} the set. Of the cells open to it, that leaves {left}."
                )
            }
        };
        section.say(format!(
            "Here is a parity set{}: {}. The start has {} in it, so that number stays {}. {consequence}",
            if is_narrowed { " for the jumps that remain" } else { "" },
            phrases::cells(self.names, &set, "and"),
            counted(start, "peg"),
            parity_name(start, English),
        ));
        let mut picture = Picture::of(question).with(Figure::Parity { set, start, goal: end });
        if picture.rings.is_empty() {
            picture = picture.ringing(&open, "where the last peg can stand");
        }
        self.close(section, vec![picture]);
    }
}
