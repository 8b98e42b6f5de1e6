//! The colourings: as the end of a proof, and as a limit on where the last peg stands.

use itertools::Itertools;

use super::{Narrator, Picture, Term};
use crate::game::{Cell, Problem, Question};
use crate::invariant::colouring::Colouring;
use crate::message::{Language, tr};
use crate::render::figure::{COLOUR_NAMES, Figure, formula};
use crate::render::phrases::{Conjunction, some_of};

const MOST_COLOURINGS_DRAWN: usize = 4;

impl Narrator {
    pub(super) fn colouring(&mut self, question: &Question) {
        let (problem, language) = (question.problem(), self.language);
        let goal = question.goal_position().unwrap_or_default();
        let (text, drawn) = match refutation(problem, goal, language) {
            Some((text, colouring)) => (text, vec![colouring]),
            None => {
                let text = tr!(
                    language,
                    "{demands} No cell where it may stand is, so there is no solution.",
                    "{demands} Aucune des cases qui lui sont permises ne convient : il n'y a donc \
                     pas de solution.",
                    demands = demands(problem, language)
                );
                (text, Colouring::all(problem))
            }
        };
        self.uses_colourings(problem, &drawn);
        self.say(text);
        self.close(pictures(drawn, || Picture::of(question, language)));
    }

    /// `finishes` are the cells that the fact leaves to the last peg.
    pub(super) fn colour_fact(&mut self, question: &Question, finishes: &[Cell]) {
        let (problem, language) = (question.problem(), self.language);
        let (text, drawn) = match refutation(problem, &[], language) {
            Some((text, colouring)) => (text, vec![colouring]),
            None => {
                let text =
                    format!("{} {}", demands(problem, language), self.finishes_left(finishes));
                (text, Colouring::all(problem))
            }
        };
        self.uses_colourings(problem, &drawn);
        self.say(text);
        let board = || Picture::of(question, language).ringing_finishes(finishes);
        self.show(pictures(drawn, board));
    }

    fn uses_colourings(&mut self, problem: &Problem, colourings: &[Colouring]) {
        let has_exception = colourings.iter().any(|it| it.odd_one_out(problem.pegs()).is_some());
        self.uses(if has_exception { Term::OddOneOut } else { Term::Colouring });
    }
}

fn pictures(colourings: Vec<Colouring>, board: impl Fn() -> Picture) -> Vec<Picture> {
    let drawn = colourings.into_iter().take(MOST_COLOURINGS_DRAWN);
    drawn.map(|colouring| board().with(Figure::Colours(colouring))).collect()
}

/// `4 on A, 5 on B and 5 on C`.
fn tally(colouring: Colouring, pegs: &[Cell], language: Language) -> String {
    let [a, b, c] = colouring.counts(pegs).map(|count| language.grouped(count));
    tr!(language, "{a} on A, {b} on B and {c} on C", "{a} sur A, {b} sur B et {c} sur C")
}

/// A colouring that by itself rules out `goal` or, if that is empty, every single peg.
fn refutation(problem: &Problem, goal: &[Cell], language: Language) -> Option<(String, Colouring)> {
    let odd = |colouring: Colouring| colouring.odd_one_out(problem.pegs());
    let colouring = Colouring::all(problem).into_iter().find(|&colouring| match goal {
        [] => odd(colouring).is_none(),
        _ => odd(colouring) != colouring.odd_one_out(goal),
    })?;
    let kept = match odd(colouring).map(|colour| COLOUR_NAMES[colour]) {
        None => tr!(
            language,
            "the counts stay all even or all odd",
            "ces nombres restent donc tous pairs ou tous impairs"
        ),
        Some(colour) => {
            tr!(language, "{colour} stays the odd one out", "{colour} fera donc toujours exception")
        }
    };
    let end = match goal {
        [] => tr!(
            language,
            "A single peg would make them 1, 0 and 0, which are neither all even nor all odd. So \
             no game leaves a single peg",
            "Or un seul pion donnerait 1, 0 et 0, qui ne sont ni tous pairs ni tous impairs. \
             Aucune partie ne laisse donc un seul pion"
        ),
        _ => tr!(
            language,
            "But the goal has {pegs}, which does not fit. So no game reaches the goal",
            "Or l'objectif en a {pegs}, ce qui ne convient pas. Aucune partie ne l'atteint donc",
            pegs = tally(colouring, goal, language)
        ),
    };
    let (by, pegs) = (formula(colouring), tally(colouring, problem.pegs(), language));
    let text = tr!(
        language,
        "Colour the cells by {by}. The pegs stand {pegs}, so {kept}. {end}.",
        "Colorions les cases selon {by}, puis comptons les pions. Il y en a {pegs} : {kept}. {end}."
    );
    Some((text, colouring))
}

/// The colour that each colouring demands of a last peg.
fn demands(problem: &Problem, language: Language) -> String {
    let demands = Colouring::all(problem).into_iter().filter_map(|colouring| {
        let colour = COLOUR_NAMES[colouring.odd_one_out(problem.pegs())?];
        let (by, pegs) = (formula(colouring), tally(colouring, problem.pegs(), language));
        Some(tr!(language, "{colour} by {by} ({pegs})", "{colour} selon {by} ({pegs})"))
    });
    let demands = some_of(demands.collect_vec().into_iter(), Conjunction::And, language);
    tr!(
        language,
        "A last peg stands on the colour that is the odd one out, so it must be {demands}.",
        "Le dernier pion finit sur la couleur qui fait exception : sa case doit donc être de \
         couleur {demands}.",
        demands = demands.unwrap_or_default()
    )
}
