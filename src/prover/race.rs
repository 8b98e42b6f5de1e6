//! The methods that race on an instance.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::tuning::{
    FEWEST_PEGS_FOR_THE_FRONT, HEAD_START, PAUSES_IN_A_HEAD_START, ROUTES_FOR_FEW_PEGS, Shares,
    WIDEST_BEAM, is_within_search,
};
use super::{Decision, Engine, Method, Prover, Settings, decide_given, sweeps};
use crate::certificate::{Branch, End};
use crate::error::Result;
use crate::finder::sat::complete;
use crate::finder::search::{self, Pruning, beam};
use crate::finder::{Draft, Outcome, ends, trees};
use crate::game::{Condition, Question};
use crate::job::{Job, Racer};
use crate::solver::outside::dimacs::Encoding;

const TREES: &str = "merging trees";
const SWEEPS: &str = "SAT sweeps";

/// The racers so far.
struct Entrants<'a> {
    racers: Vec<Racer<'a, Decision>>,
    /// Never waits, and ends its head start early if it drops out.
    favourite: &'static str,
    favourite_is_out: &'a AtomicBool,
    next_ones_wait: bool,
}

impl<'a> Entrants<'a> {
    /// `name` stands in the statistics, and `method` gets the credit for a win.
    fn enter(
        &mut self,
        share: u64,
        (name, method): (&'static str, Method),
        run: impl Fn(&Job) -> Result<Option<Outcome>> + Send + 'a,
    ) {
        let (is_favourite, is_out) = (name == self.favourite, self.favourite_is_out);
        let waits = self.next_ones_wait && !is_favourite;
        let credited = move |job: &Job| {
            for _ in 0..PAUSES_IN_A_HEAD_START {
                if waits && !is_out.load(Relaxed) {
                    job.stand_back(HEAD_START / PAUSES_IN_A_HEAD_START)?;
                }
            }
            let outcome = job.attempt(name, &run);
            is_out.fetch_or(is_favourite && !matches!(outcome, Ok(Some(_))), Relaxed);
            Ok(outcome?.map(|outcome| Decision::by(method, outcome)))
        };
        self.racers.extend((share > 0).then(|| Racer::new(share, credited)));
    }
}

impl<'a> Prover<'a> {
    /// `plain` is `draft` without the colourings, in which a proof by trees is easier to state.
    pub(super) fn race(self, draft: &Draft, plain: &Draft, job: &Job) -> Result<Option<Decision>> {
        let Settings { engine, seed, invariants, encoding, .. } = *self.settings;
        let (question, shares) = (&draft.question, Shares::new(draft, engine));
        let search_leads = engine != Engine::Sat && is_within_search(draft);
        let sweeps_lead = engine == Engine::Sat
            && !is_within_search(draft)
            && invariants
            && encoding.is_none()
            && question.openings().is_none();
        let mut entrants = Entrants {
            racers: Vec::new(),
            favourite: if sweeps_lead { SWEEPS } else { TREES },
            favourite_is_out: &AtomicBool::new(false),
            next_ones_wait: sweeps_lead,
        };
        if invariants && shares.trees > 0 {
            entrants
                .enter(shares.trees, (TREES, Method::Trees), |job| trees::decide(plain, seed, job));
            entrants.next_ones_wait = search_leads;
        }
        if invariants && encoding.is_none() {
            let descend = if engine == Engine::Sat { ends::refute } else { ends::decide };
            entrants.enter(shares.ends, ("cases at both ends", Method::Search), move |job| {
                descend(draft, seed, job)
            });
        }
        if question.starting_pegs() < FEWEST_PEGS_FOR_THE_FRONT {
            entrants.enter(shares.front, ("moving front", Method::Search), move |job| {
                self.by_front(question, ROUTES_FOR_FEW_PEGS, job)
            });
        }
        if search::fits(&draft.instance) {
            self.enter_search(draft, &shares, &mut entrants);
        }
        if question.openings().is_some() {
            let each = move |job: &Job| self.opening_by_opening(question, job);
            entrants.racers.push(Racer::new(shares.sweeps + shares.trees + shares.ends, each));
        } else if engine != Engine::Search {
            // Encodings know nothing of a condition on the first jump.
            entrants.next_ones_wait |= search_leads;
            self.enter_sat(draft, &shares, &mut entrants);
        }
        job.race(entrants.racers)
    }

    fn enter_search(self, draft: &'a Draft, shares: &Shares, entrants: &mut Entrants<'a>) {
        let Self { settings, record } = self;
        entrants.enter(shares.exhaustive, ("search", Method::Search), move |job| {
            match settings.invariants {
                true => ends::narrow(draft, settings.seed, job, &search::decide),
                false => search::exhaust(draft, Pruning::Nothing, job),
            }
        });
        let seed = settings.seed.wrapping_add(1);
        entrants.enter(shares.beam, ("beam search", Method::Search), move |job| {
            beam::hunt(draft, WIDEST_BEAM, seed, record, job)
        });
    }

    fn enter_sat(self, draft: &'a Draft, shares: &Shares, entrants: &mut Entrants<'a>) {
        let settings = self.settings;
        if matches!(settings.encoding, None | Some(Encoding::Sweep)) {
            entrants.enter(shares.sweeps, (SWEEPS, Method::Sat), move |job| {
                Ok(sweeps::hunt(draft, settings, job)?.map(|game| Outcome::Win(game.jumps)))
            });
        }
        let Some(encoding) = settings.encoding.unwrap_or_default().complete() else { return };
        entrants.enter(shares.complete, ("complete encoding", Method::Sat), move |job| {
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
