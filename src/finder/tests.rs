//! For the finders' tests: positions too large for brute force, and the checker's word on an outcome.

use fastrand::Rng;
use itertools::Itertools;

use super::{Draft, Outcome};
use crate::certificate::rules::Checker;
use crate::game::{Goal, Jump, Problem, Question};
use crate::job::Job;
use crate::testing::{Pegs, rules_in};

/// A position of the English board with one finish, and the solution from which it was built.
pub fn english_win(pegs: usize, seed: u64) -> (Problem, Vec<Jump>) {
    let (board, mut dice) = (english_loss(), Rng::with_seed(seed));
    let ways_back = |position: &Pegs| {
        let is_free = |cell| board.has_hole(cell) && !position.contains(&cell);
        let jumps = board.jumps_from(position.iter().copied());
        jumps.filter(|back| is_free(back.over()) && is_free(back.to)).collect_vec()
    };
    loop {
        let finish = *dice.choice(board.holes().unwrap()).unwrap();
        let (mut position, mut game) = (Pegs::from([finish]), Vec::new());
        while let Some(back) = dice.choice(ways_back(&position)) {
            position = &position ^ &back.cells().into();
            game.insert(0, back.reversed());
            if position.len() == pegs {
                let start = board.with_pegs(position.into_iter().collect()).unwrap();
                return (start.with_goal(Goal::Exactly(vec![finish])).unwrap(), game);
            }
        }
    }
}

/// A position of the English board with 22 pegs that is lost although every colouring is silent.
pub fn english_loss() -> Problem {
    serde_json::from_str(include_str!("../../tests/fixtures/lost.json")).unwrap()
}

pub fn draft(problem: &Problem) -> Draft {
    let job = Job::default();
    Draft::new(&Question::new(problem.clone()), &job).unwrap().coloured(&job).unwrap()
}

/// The rules of the proof, which must stand up to checking; none for a win.
pub fn checked(draft: &Draft, outcome: Outcome) -> Vec<String> {
    match outcome {
        Outcome::Win(jumps) => {
            assert!(draft.question.is_solved_by(&jumps));
            Vec::new()
        }
        Outcome::Loss(loss) => {
            Checker::new(&Job::default(), None).check(&draft.question, &loss).unwrap();
            rules_in(&loss)
        }
    }
}
