//! The methods that race on an instance.

use super::tuning::{Entrant, FEWEST_PEGS_FOR_THE_FRONT, Odds, ROUTES_FOR_FEW_PEGS, WIDEST_BEAM};
use super::{Decision, Engine, Method, Prover, Settings, decide_given, sweeps};
use crate::certificate::{Branch, End};
use crate::error::Result;
use crate::finder::sat::complete;
use crate::finder::search::{self, Pruning, beam};
use crate::finder::{Draft, Outcome, ends, trees};
use crate::game::{Condition, Question};
use crate::job::{Job, Racer};
use crate::solver::outside::dimacs::Encoding;

impl Entrant {
    /// Its name in the statistics, and the method that gets the credit for its wins.
    fn credits(self) -> (&'static str, Method) {
        match self {
            Self::Trees => ("merging trees", Method::Trees),
            Self::Front => ("moving front", Method::Search),
            Self::Ends => ("cases at both ends", Method::Search),
            Self::Exhaustive => ("search", Method::Search),
            Self::Beam => ("beam search", Method::Search),
            Self::Sweeps => ("SAT sweeps", Method::Sat),
            Self::Complete => ("complete encoding", Method::Sat),
        }
    }
}

/// The racers so far.
struct Entrants<'a> {
    racers: Vec<Racer<'a, Decision>>,
    odds: Odds,
}

impl<'a> Entrants<'a> {
    fn enter(
        &mut self,
        entrant: Entrant,
        run: impl Fn(&Job) -> Result<Option<Outcome>> + Send + 'a,
    ) {
        let ((name, method), share) = (entrant.credits(), self.odds.share(entrant));
        let credited = move |job: &Job| {
            Ok(job.attempt(name, &run)?.map(|outcome| Decision::by(method, outcome)))
        };
        let start = self.odds.start(entrant);
        self.racers.extend((share > 0).then(|| Racer::new(share, credited).starting(start)));
    }
}

impl<'a> Prover<'a> {
    /// `plain` is `draft` without the colourings, in which a proof by trees is easier to state.
    pub(super) fn race(self, draft: &Draft, plain: &Draft, job: &Job) -> Result<Option<Decision>> {
        let Settings { engine, seed, invariants, encoding, .. } = *self.settings;
        let (question, odds) = (&draft.question, Odds::new(draft, self.settings));
        let mut entrants = Entrants { racers: Vec::new(), odds };
        if invariants {
            entrants.enter(Entrant::Trees, |job| trees::decide(plain, seed, job));
        }
        if invariants && encoding.is_none() {
            let descend = if engine == Engine::Sat { ends::refute } else { ends::decide };
            entrants.enter(Entrant::Ends, move |job| descend(draft, seed, job));
        }
        if question.starting_pegs() < FEWEST_PEGS_FOR_THE_FRONT {
            entrants.enter(Entrant::Front, move |job| {
                self.by_front(question, ROUTES_FOR_FEW_PEGS, job)
            });
        }
        if search::fits(&draft.instance) {
            self.enter_search(draft, &mut entrants);
        }
        if question.openings().is_some() {
            let shares = [Entrant::Sweeps, Entrant::Trees, Entrant::Ends];
            let share = shares.into_iter().map(|entrant| entrants.odds.share(entrant)).sum();
            let each = move |job: &Job| self.opening_by_opening(question, job);
            entrants.racers.push(Racer::new(share, each));
        } else if engine != Engine::Search {
            // Encodings know nothing of a condition on the first jump.
            self.enter_sat(draft, &mut entrants);
        }
        job.race(entrants.racers)
    }

    fn enter_search(self, draft: &'a Draft, entrants: &mut Entrants<'a>) {
        let Self { settings, record } = self;
        entrants.enter(Entrant::Exhaustive, move |job| match settings.invariants {
            true => ends::narrow(draft, settings.seed, job, &search::decide),
            false => search::exhaust(draft, Pruning::Nothing, job),
        });
        let seed = settings.seed.wrapping_add(1);
        entrants.enter(Entrant::Beam, move |job| beam::hunt(draft, WIDEST_BEAM, seed, record, job));
    }

    fn enter_sat(self, draft: &'a Draft, entrants: &mut Entrants<'a>) {
        let settings = self.settings;
        if matches!(settings.encoding, None | Some(Encoding::Sweep)) {
            entrants.enter(Entrant::Sweeps, move |job| {
                Ok(sweeps::hunt(draft, settings, job)?.map(|game| Outcome::Win(game.jumps)))
            });
        }
        let Some(encoding) = settings.encoding.unwrap_or_default().complete() else { return };
        entrants.enter(Entrant::Complete, move |job| {
            let solve =
                |draft: &Draft, job: &Job| complete::decide(draft, encoding, settings.solver, job);
            match settings.invariants {
                true => ends::narrow(draft, settings.seed, job, &solve),
                false => complete::decide_plainly(draft, encoding, settings.solver, job).map(Some),
            }
        });
    }

    fn opening_by_opening(self, question: &Question, job: &Job) -> Result<Option<Decision>> {
        let mut branches = Vec::new();
        for jump in question.first_jumps() {
            let given = Condition::Opening(vec![jump]);
            match decide_given(question, std::slice::from_ref(&given), self.settings, job)? {
                Decision { outcome: Outcome::Loss(loss), .. } => {
                    branches.push(Branch { given, loss })
                }
                win => return Ok(Some(win)),
            }
        }
        Ok(Some(Decision::loss(End::Cases(branches))))
    }
}
