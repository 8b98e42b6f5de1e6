//! The colourings: as the end of a proof, and as a limit on where the last peg stands.

use itertools::Itertools;

use super::{Narrator, Picture, Section, Term};
use crate::game::{Cell, Problem, Question};
use crate::invariant::colouring::Colouring;
use crate::notation::grouped;
use crate::render::figure::{COLOUR_NAMES, Figure, formula};
use crate::render::phrases::{self, some_of};

const MOST_COLOURINGS_DRAWN: usize = 4;

impl Narrator {
    pub(super) fn colouring(&mut self, section: &mut Section, question: &Question) {
        self.uses(Term::Colouring);
        let problem = question.problem();
        let goal = question.goal_position().unwrap_or_default();
        let (text, drawn) = match refutation(problem, goal) {
            Some((text, colouring)) => (text, vec![colouring]),
            None => {
                let text = format!("{} No cell where it may stand is.", demands(problem));
                (text, Colouring::all(problem))
            }
        };
        section.say(text);
        self.close(section, pictures(drawn, || Picture::of(question)));
    }

    /// `finishes` are the cells that the fact leaves to the last peg.
    pub(super) fn colour_fact(
        &mut self,
        section: &mut Section,
        question: &Question,
        finishes: &[Cell],
    ) {
        self.uses(Term::Colouring);
        let problem = question.problem();
        let (text, drawn) = match refutation(problem, &[]) {
            Some((text, colouring)) => (text, vec![colouring]),
            None => {
                let left = phrases::cells(self.names, finishes, "and");
                let text =
                    format!("{} Of the cells open to it, that leaves {left}.", demands(problem));
                (text, Colouring::all(problem))
            }
        };
        section.say(text);
        let board = || Picture::of(question).ringing(finishes, "where the last peg can stand");
        self.show(section, pictures(drawn, board));
    }
}

fn pictures(colourings: Vec<Colouring>, board: impl Fn() -> Picture) -> Vec<Picture> {
    let drawn = colourings.into_iter().take(MOST_COLOURINGS_DRAWN);
    drawn.map(|colouring| board().with(Figure::Colours(colouring))).collect()
}

/// `4 on A, 5 on B and 5 on C`.
fn tally(colouring: Colouring, pegs: &[Cell]) -> String {
    let [a, b, c] = colouring.counts(pegs).map(grouped);
    format!("{a} on A, {b} on B and {c} on C")
}

/// A colouring that by itself rules out `goal` or, if that is empty, every single peg.
fn refutation(problem: &Problem, goal: &[Cell]) -> Option<(String, Colouring)> {
    let odd = |colouring: Colouring| colouring.odd_one_out(problem.pegs());
    let colouring = Colouring::all(problem).into_iter().find(|&colouring| match goal {
        [] => odd(colouring).is_none(),
        _ => odd(colouring) != colouring.odd_one_out(goal),
    })?;
    let kept = match odd(colouring) {
        None => "the counts stay all even or all odd".to_owned(),
        Some(colour) => format!("{} stays the odd one out", COLOUR_NAMES[colour]),
    };
    let end = match goal {
        [] => "A single peg would make them 1, 0 and 0".to_owned(),
        _ => format!("But the goal has {}", tally(colouring, goal)),
    };
    let (by, pegs) = (formula(colouring), tally(colouring, problem.pegs()));
    Some((format!("Colour the cells by {by}. The pegs stand {pegs}, so {kept}. {end}."), colouring))
}

/// The colour that each colouring demands of a last peg.
fn demands(problem: &Problem) -> String {
    let demands = Colouring::all(problem).into_iter().filter_map(|colouring| {
        let colour = COLOUR_NAMES[colouring.odd_one_out(problem.pegs())?];
        Some(format!("{colour} by {} ({})", formula(colouring), tally(colouring, problem.pegs())))
    });
    let demands = some_of(demands.collect_vec().into_iter(), "and").unwrap_or_default();
    format!("A last peg stands on the colour that is the odd one out, so it must be {demands}.")
}
