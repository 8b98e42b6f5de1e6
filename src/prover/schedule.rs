//! Which methods run when: cheap ones in turn, then the rest in a race that the first result ends.

use super::islands::Islands;
use super::tuning::{self, FEWEST_PEGS_FOR_THE_FRONT, ROUTES_FOR_MANY_PEGS, WIDEST_BRIEF_BEAM};
use super::{Engine, Method, Settings, simplest};
use crate::certificate::{End, Loss};
use crate::error::{Error, Result};
use crate::finder::blocks::{self, PurgeFinder};
use crate::finder::search::{self, Pruning, beam};
use crate::finder::{Draft, Outcome, Record, automaton, front};
use crate::game::{Condition, Question};
use crate::invariant::colouring;
use crate::invariant::window::Reach;
use crate::job::{Job, Racer};

pub struct Decision {
    pub outcome: Outcome,
    pub method: Method,
}

impl Decision {
    /// `finder` gets the credit for a win; a loss is credited by what its proof rests on.
    pub fn by(finder: Method, outcome: Outcome) -> Self {
        let method =
            if let Outcome::Loss(loss) = &outcome { Method::of_loss(loss) } else { finder };
        Self { outcome, method }
    }

    pub fn loss(loss: impl Into<Loss>) -> Self {
        Self::by(Method::Search, Outcome::Loss(loss.into()))
    }
}

/// Runs until the question is decided or a limit runs out. The start must be fixed.
pub fn decide(question: &Question, settings: &Settings, job: &Job) -> Result<Decision> {
    Prover { settings, record: &Record::default() }.decide(question, job)
}

/// Decides `question` under further conditions. A win is a whole game of `question`: it begins with
/// the jumps that the conditions play.
pub fn decide_given(
    question: &Question,
    given: &[Condition],
    settings: &Settings,
    job: &Job,
) -> Result<Decision> {
    let Decision { outcome, method } = decide(&question.given_all(given)?, settings, job)?;
    let played = given.iter().filter_map(Condition::played);
    Ok(Decision { outcome: outcome.map(|rest| played.chain(rest).collect()), method })
}

#[derive(Clone, Copy)]
pub struct Prover<'a> {
    pub settings: &'a Settings,
    /// Is offered the games that fall short of the goal.
    pub record: &'a Record,
}

impl Prover<'_> {
    pub fn decide(self, question: &Question, job: &Job) -> Result<Decision> {
        let Settings { engine, solver, seed, .. } = *self.settings;
        job.check()?;
        if let Some(decision) = job.attempt("invariants", |job| self.at_a_glance(question, job))? {
            return Ok(decision);
        }
        let finder = PurgeFinder { solver, seed };
        if engine == Engine::Auto
            && question.is_unconditional()
            && let Some(block) = blocks::Block::filled_by(question.problem())
            && let Some(jumps) =
                job.attempt("purges", |job| blocks::solve_box(question, block, finder, job))?
        {
            return Ok(Decision::by(Method::Blocks, Outcome::Win(jumps)));
        }
        let pegs = question.starting_pegs();
        let decision = if engine != Engine::Sat && pegs >= FEWEST_PEGS_FOR_THE_FRONT {
            let front = Racer::new(tuning::share_of_the_front(pegs), |job| {
                let hunt = |job: &Job| self.by_front(question, ROUTES_FOR_MANY_PEGS, job);
                Ok(job.attempt("moving front", hunt)?.map(|win| Decision::by(Method::Search, win)))
            });
            let others = |job: &Job| self.island_by_island(question, job);
            job.race(vec![front, Racer::new(tuning::SHARE_BESIDE_THE_FRONT, others)])?
        } else {
            self.island_by_island(question, job)?
        };
        decision.ok_or_else(|| Error::gave_up("the chosen methods cannot decide this problem"))
    }

    pub(super) fn by_front(
        self,
        question: &Question,
        routes: usize,
        job: &Job,
    ) -> Result<Option<Outcome>> {
        Ok(front::hunt(question, routes, self.settings.seed, self.record, job)?.map(Outcome::Win))
    }

    fn island_by_island(self, question: &Question, job: &Job) -> Result<Option<Decision>> {
        if self.settings.invariants
            && !question.is_won_at_start()
            && let Some(islands) = Islands::of(question, job)?
            && let Some(decision) = islands.decide(self, job)?
        {
            return Ok(Some(decision));
        }
        self.in_general(question, job)
    }

    fn in_general(self, question: &Question, job: &Job) -> Result<Option<Decision>> {
        let Settings { engine, invariants, seed, .. } = *self.settings;
        let activity = job.announce("the window");
        let plain = Draft::new(question, job)?;
        drop(activity);
        let draft = if invariants { plain.clone().coloured(job)? } else { plain.clone() };
        if invariants && draft.instance.goal.is_empty() {
            let loss = Decision::loss(draft.close(End::NoFinish));
            return job.attempt("invariants", |_| Ok(Some(loss)));
        }
        let searches = engine != Engine::Sat && search::fits(&draft.instance);
        let brief = if searches {
            job.attempt("brief search", |job| self.brief_search(&draft, job))?
        } else {
            None
        };
        if self.settings.simplest
            && !matches!(brief, Some(Outcome::Win(_)))
            && let Some(loss) =
                job.attempt("simplest proof", |job| simplest::find(&draft, &plain, seed, job))?
        {
            return Ok(Some(Decision::loss(loss)));
        }
        match brief {
            Some(outcome) => Ok(Some(Decision::by(Method::Search, outcome))),
            None => self.race(&draft, &plain, job),
        }
    }

    /// A few milliseconds of search, so that an easy position waits for no thread and no LP.
    fn brief_search(self, draft: &Draft, job: &Job) -> Result<Option<Outcome>> {
        if tuning::suits_a_brief_beam(draft)
            && let Some(win) =
                beam::hunt(draft, WIDEST_BRIEF_BEAM, self.settings.seed, self.record, job)?
        {
            return Ok(Some(win));
        }
        search::exhaust_up_to(
            draft,
            Pruning::Nothing,
            tuning::positions_in_a_brief_search(draft),
            job,
        )
    }

    /// The methods that take time linear in the number of pegs.
    fn at_a_glance(self, question: &Question, job: &Job) -> Result<Option<Decision>> {
        let Settings { engine, invariants, .. } = *self.settings;
        if engine != Engine::Sat && question.is_won_at_start() {
            return Ok(Some(Decision::by(Method::Search, Outcome::Win(Vec::new()))));
        }
        if !invariants {
            return Ok(None);
        }
        if question.final_pegs().is_empty() {
            return Ok(Some(Decision::loss(End::Counting)));
        }
        if colouring::refutes(question) {
            return Ok(Some(Decision::loss(End::Colouring)));
        }
        let problem = question.problem();
        let empty = problem.goal().cells().iter().filter(|&&cell| !problem.has_peg(cell));
        for &cell in empty.take(tuning::GOAL_CELLS_TO_TEST_FOR_REACH) {
            job.check()?;
            if Reach::of(question).is_ok_and(|reach| reach.cannot_reach(cell)) {
                return Ok(Some(Decision::loss(End::OutOfReach(cell))));
            }
        }
        let in_one_line =
            if engine == Engine::Auto { automaton::decide(question, job)? } else { None };
        Ok(in_one_line.map(|outcome| Decision::by(Method::Automaton, outcome)))
    }
}
