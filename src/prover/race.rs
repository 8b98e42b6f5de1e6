//! The methods that race on a case, and each one's share of the cores.

use std::time::Duration;

use super::schedule::FEWEST_PEGS_FOR_THE_FRONT;
use super::{Decision, Engine, Method, Prover, Settings, decide, sweeps};
use crate::certificate::{Branch, End};
use crate::encode::Complete;
use crate::error::Result;
use crate::finder::sat::complete;
use crate::finder::search::{self, Pruning, beam};
use crate::finder::{Draft, Outcome, ends, front, trees};
use crate::game::{Condition, Question};
use crate::limits::{Limits, Racer};
use crate::solver::outside::dimacs::Encoding;

/// A wider beam seldom wins where this one has not, and its share is better spent on the others.
const WIDEST_BEAM: usize = 1 << 17;
/// Where search should settle it, SAT waits this long: even its small share slows the search down.
const HEAD_START_FOR_SEARCH: Duration = Duration::from_millis(500);
/// Past this the front has had its chance on a position of a few dozen pegs.
const ROUTES_FOR_FEW_PEGS: usize = 30;

/// Each method's part of the cores.
struct Shares {
    trees: u64,
    front: u64,
    ends: u64,
    exhaustive: u64,
    beam: u64,
    sweeps: u64,
    complete: u64,
}

impl Shares {
    fn new(draft: &Draft, engine: Engine) -> Self {
        let [trees, front, ends, exhaustive, beam, sweeps, complete] =
            match (engine, draft.is_confined(), is_within_search(draft)) {
                (Engine::Sat, _, true) => [0, 0, 2, 0, 0, 1, 2],
                (Engine::Sat, _, false) => [0, 0, 1, 0, 0, 10, 1],
                (_, true, true) => [0, 0, 3, 60, 3, 2, 1],
                (_, true, false) => [0, 0, 20, 12, 16, 10, 4],
                (_, false, true) => [60, 0, 4, 6, 2, 1, 1],
                (_, false, false) => [60, 5, 10, 1, 4, 3, 1],
            };
        Self { trees, front, ends, exhaustive, beam, sweeps, complete }
    }
}

fn is_within_search(draft: &Draft) -> bool {
    draft.question.starting_pegs() <= if draft.is_confined() { 30 } else { 24 }
}

/// The racers so far. A method with no share stays out.
struct Field<'a>(Vec<Racer<'a, Decision>>);

impl<'a> Field<'a> {
    fn enter(
        &mut self,
        share: u64,
        method: Method,
        run: impl FnOnce(&Limits) -> Result<Option<Outcome>> + Send + 'a,
    ) {
        let credited =
            move |limits: &Limits| Ok(run(limits)?.map(|outcome| Decision::by(method, outcome)));
        self.0.extend((share > 0).then(|| Racer::new(share, credited)));
    }
}

impl<'a> Prover<'a> {
    /// `plain` is `draft` without the colourings, in which a proof by trees is easier to state.
    pub(super) fn race(
        self,
        draft: &'a Draft,
        plain: &'a Draft,
        limits: &Limits,
    ) -> Result<Option<Decision>> {
        let (shares, mut field) = (Shares::new(draft, self.settings.engine), Field(Vec::new()));
        let (question, seed) = (&draft.question, self.settings.seed);
        if self.settings.invariants {
            field.enter(shares.trees, Method::Trees, move |limits| {
                trees::decide(plain, seed, limits)
            });
            field.enter(shares.ends, Method::Search, move |limits| match self.settings {
                Settings { encoding: Some(_), .. } => Ok(None),
                Settings { engine: Engine::Sat, .. } => ends::refute(draft, seed, limits),
                _ => ends::decide(draft, seed, limits),
            });
        }
        if question.starting_pegs() < FEWEST_PEGS_FOR_THE_FRONT {
            field.enter(shares.front, Method::Search, move |limits| {
                Ok(front::hunt(question, ROUTES_FOR_FEW_PEGS, seed, self.record, limits)?
                    .map(Outcome::Win))
            });
        }
        if search::fits(&draft.case) {
            self.enter_search(draft, &shares, &mut field);
        }
        if question.openings().is_some() {
            let share = shares.sweeps + shares.trees + shares.ends;
            field
                .0
                .push(Racer::new(share, move |limits| self.opening_by_opening(question, limits)));
        } else if self.settings.engine != Engine::Search {
            // Encodings know nothing of a condition on the first jump.
            self.enter_sat(draft, &shares, &mut field);
        }
        limits.race(field.0)
    }

    fn enter_search(self, draft: &'a Draft, shares: &Shares, field: &mut Field<'a>) {
        let Self { settings, record } = self;
        field.enter(shares.exhaustive, Method::Search, move |limits| match settings.invariants {
            true => ends::narrow(draft, settings.seed, limits, &search::decide),
            false => search::exhaust(draft, Pruning::Nothing, limits),
        });
        let seed = settings.seed.wrapping_add(1);
        field.enter(shares.beam, Method::Search, move |limits| {
            beam::hunt(draft, WIDEST_BEAM, seed, record, limits)
        });
    }

    fn enter_sat(self, draft: &'a Draft, shares: &Shares, field: &mut Field<'a>) {
        let settings = self.settings;
        let waits = settings.engine == Engine::Auto && is_within_search(draft);
        let pause = if waits { HEAD_START_FOR_SEARCH } else { Duration::ZERO };
        if matches!(settings.encoding, None | Some(Encoding::Sweep)) {
            field.enter(shares.sweeps, Method::Sat, move |limits| {
                limits.stand_back(pause)?;
                Ok(sweeps::hunt(draft, settings, limits)?.map(|game| Outcome::Win(game.jumps)))
            });
        }
        let encoding = match settings.encoding {
            Some(Encoding::Sweep) => return,
            Some(Encoding::Complete(encoding)) => encoding,
            None => Complete::Parallel,
        };
        field.enter(shares.complete, Method::Sat, move |limits| {
            limits.stand_back(pause)?;
            let solve = |draft: &Draft, limits: &Limits| {
                complete::decide(draft, encoding, settings.solver, limits)
            };
            match settings.invariants {
                true => ends::narrow(draft, settings.seed, limits, &solve),
                false => {
                    complete::decide_plainly(draft, encoding, settings.solver, limits).map(Some)
                }
            }
        });
    }

    fn opening_by_opening(self, question: &Question, limits: &Limits) -> Result<Option<Decision>> {
        let mut branches = Vec::new();
        for jump in question.first_jumps() {
            let given = Condition::Opening(vec![jump]);
            let Decision { outcome, method } =
                decide(&question.given(&given)?, self.settings, limits)?;
            match outcome {
                Outcome::Win(rest) => {
                    return Ok(Some(Decision::by(
                        method,
                        Outcome::Win([vec![jump], rest].concat()),
                    )));
                }
                Outcome::Loss(loss) => branches.push(Branch { given, loss }),
            }
        }
        Ok(Some(Decision::loss(End::Cases(branches))))
    }
}
