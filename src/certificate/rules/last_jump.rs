//! Pegs in one row: an automaton that accepts a word with a bar between two cells whenever a game
//! can end in a jump of the pegs on those two cells.

use itertools::Itertools;

use super::automaton::{JUMPS, as_word, require_closed, require_sound_form};
use crate::certificate::messages::Flaw;
use crate::certificate::{Automaton, LastJump};
use crate::error::{Error, Result, require};
use crate::game::{Cell, Question};
use crate::limits::Limits;

/// No row that can be reduced to one peg has a longer run of vacancies, and this bounds the word.
const WIDEST_GAP: u64 = 2;
const BAR: usize = 2;

pub fn check(question: &Question, rule: &LastJump, limits: &Limits) -> Result<()> {
    let problem = question.problem();
    let applies = question.free_start().is_none() && problem.pegs().len() > 1;
    require!(applies && question.final_pegs() == (1..=1), Flaw::LastJumpLeavesMore);
    let goal = problem.goal().cells();
    for cell in finishes(question, rule, limits)? {
        let is_allowed = question.may_end_on(cell) && goal.iter().all(|&wanted| wanted == cell);
        require!(!is_allowed, Flaw::LastJumpAllowed { cell });
    }
    Ok(())
}

/// The cells of the board on which the automaton lets a last jump land.
pub fn finishes(question: &Question, rule: &LastJump, limits: &Limits) -> Result<Vec<Cell>> {
    let problem = question.problem();
    let word = as_word(problem).filter(|(_, gaps)| gaps.iter().all(|&gap| gap <= WIDEST_GAP));
    let Some((axis, gaps)) = word else {
        return Err(Error::rejected(Flaw::LastJumpNeedsRow));
    };
    validate(rule)?;
    let (Automaton { next, accepting }, bar) = (&rule.automaton, &rule.bar);
    // No peg ever gets two cells beyond the ends, so one vacancy on each side is enough.
    let cells = gaps.iter().flat_map(|&gap| (0..gap).map(|_| 0).chain([1]));
    let word = [0].into_iter().chain(cells).chain([0]).collect_vec();
    let read = |state: &mut usize, &bit: &usize| {
        *state = next[*state][bit];
        Some(*state)
    };
    let states = word.iter().scan(0, read).collect_vec();
    // The states from which the rest of the word is accepted, and the cell left of the bar.
    let (mut succeeds, mut found) = (accepting.clone(), Vec::new());
    let mut left = problem.pegs()[gaps.len() - 1];
    for place in (1..word.len()).rev() {
        limits.check()?;
        succeeds = next.iter().map(|to| succeeds[to[word[place]]]).collect();
        if succeeds[bar[states[place - 1]]] {
            found.extend([left.plus(axis.times(2)), left.minus(axis)]);
        }
        left = left.minus(axis);
    }
    Ok(found.into_iter().filter(|&cell| problem.has_hole(cell)).sorted_unstable().collect())
}

fn validate(LastJump { automaton, bar }: &LastJump) -> Result<()> {
    require_sound_form(automaton)?;
    let states = automaton.next.len();
    require!(bar.len() == states && bar.iter().all(|&to| to < states), Flaw::AutomatonMalformed);
    let step =
        |at: usize, letter: usize| if letter == BAR { bar[at] } else { automaton.next[at][letter] };
    require!(automaton.accepting[step(step(step(0, 1), BAR), 1)], Flaw::RejectsTwoPegs);
    let with_bar =
        |word: [usize; 3], place: usize| [&word[..place], &[BAR], &word[place..]].concat();
    let undone = JUMPS.into_iter().flat_map(|[after, before]| {
        let barred = [1, 2].map(|place| [with_bar(after, place), with_bar(before, place)]);
        barred.into_iter().chain([[after.to_vec(), before.to_vec()]])
    });
    require_closed(&automaton.accepting, BAR + 1, step, &undone.collect_vec())
}
