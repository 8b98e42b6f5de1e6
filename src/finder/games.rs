//! The checker's own search by the rules, as a way to decide a question.

use super::Outcome;
use crate::certificate::End;
use crate::certificate::rules::games::first_win;
use crate::error::Result;
use crate::game::{Goal, Problem, Question};
use crate::job::Job;

/// Whether the problem has a rule that neither the search by jumps nor that by moves knows.
pub fn is_the_only_search(problem: &Problem) -> bool {
    !problem.is_plain() || problem.max_moves().is_some() && matches!(problem.goal(), Goal::Stuck(_))
}

pub fn decide(question: &Question, job: &Job) -> Result<Outcome> {
    Ok(first_win(question, job)?.map_or(Outcome::Loss(End::Games.into()), Outcome::Win))
}
