//! The methods that race on a case, and each one's share of the cores.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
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
/// Where one method should settle it, others wait this long: even a small share slows that one down.
const HEAD_START: Duration = Duration::from_millis(500);
const PAUSES_IN_A_HEAD_START: u32 = 50;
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
                (Engine::Sat, _, true) => [0, 0, 3, 0, 0, 1, 2],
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

/// The racers so far.
struct Field<'a> {
    racers: Vec<Racer<'a, Decision>>,
    /// Is set if the next ones wait for a favourite, which raises it when it drops out.
    head_start_is_over: Option<&'a AtomicBool>,
}

impl<'a> Field<'a> {
    /// A method with no share stays out.
    fn enter(
        &mut self,
        share: u64,
        method: Method,
        run: impl FnOnce(&Limits) -> Result<Option<Outcome>> + Send + 'a,
    ) {
        let is_over = self.head_start_is_over;
        let credited = move |limits: &Limits| {
            for _ in 0..PAUSES_IN_A_HEAD_START {
                if is_over.is_some_and(|is_over| !is_over.load(Relaxed)) {
                    limits.stand_back(HEAD_START / PAUSES_IN_A_HEAD_START)?;
                }
            }
            Ok(run(limits)?.map(|outcome| Decision::by(method, outcome)))
        };
        self.racers.extend((share > 0).then(|| Racer::new(share, credited)));
    }
}

impl<'a> Prover<'a> {
    /// `plain` is `draft` without the colourings, in which a proof by trees is easier to state.
    pub(super) fn race(
        self,
        draft: &Draft,
        plain: &Draft,
        limits: &Limits,
    ) -> Result<Option<Decision>> {
        let Settings { engine, seed, invariants, encoding, .. } = *self.settings;
        let (question, shares, is_out) =
            (&draft.question, Shares::new(draft, engine), AtomicBool::new(false));
        let has_favourite = engine != Engine::Sat && is_within_search(draft);
        let mut field = Field { racers: Vec::new(), head_start_is_over: None };
        if invariants && shares.trees > 0 {
            field.enter(shares.trees, Method::Trees, |limits| {
                let outcome = trees::decide(plain, seed, limits);
                is_out.store(!matches!(outcome, Ok(Some(_))), Relaxed);
                outcome
            });
            field.head_start_is_over = has_favourite.then_some(&is_out);
        }
        if invariants && encoding.is_none() {
            let descend = if engine == Engine::Sat { ends::refute } else { ends::decide };
            field.enter(shares.ends, Method::Search, move |limits| descend(draft, seed, limits));
        }
        if question.starting_pegs() < FEWEST_PEGS_FOR_THE_FRONT {
            field.enter(shares.front, Method::Search, move |limits| {
                let win = front::hunt(question, ROUTES_FOR_FEW_PEGS, seed, self.record, limits)?;
                Ok(win.map(Outcome::Win))
            });
        }
        if search::fits(&draft.case) {
            self.enter_search(draft, &shares, &mut field);
        }
        if question.openings().is_some() {
            let each = move |limits: &Limits| self.opening_by_opening(question, limits);
            field.racers.push(Racer::new(shares.sweeps + shares.trees + shares.ends, each));
        } else if engine != Engine::Search {
            // Encodings know nothing of a condition on the first jump.
            field.head_start_is_over = has_favourite.then_some(&is_out);
            self.enter_sat(draft, &shares, &mut field);
        }
        limits.race(field.racers)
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
        if matches!(settings.encoding, None | Some(Encoding::Sweep)) {
            field.enter(shares.sweeps, Method::Sat, move |limits| {
                Ok(sweeps::hunt(draft, settings, limits)?.map(|game| Outcome::Win(game.jumps)))
            });
        }
        let encoding = match settings.encoding {
            Some(Encoding::Sweep) => return,
            Some(Encoding::Complete(encoding)) => encoding,
            None => Complete::Parallel,
        };
        field.enter(shares.complete, Method::Sat, move |limits| {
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
