//! Which methods run when: cheap ones in turn, then the rest in a race that the first result ends.

use std::time::Duration;

use super::islands::Archipelago;
use super::{Engine, Method, Settings, sweeps};
use crate::certificate::{Branch, End, Loss};
use crate::encode::Complete;
use crate::error::{Error, Result};
use crate::finder::blocks::{self, Hunter};
use crate::finder::sat::complete;
use crate::finder::search::{self, Pruning, beam};
use crate::finder::{Draft, Outcome, Record, front, knob, line, trees};
use crate::game::{Condition, Question};
use crate::invariant::colouring;
use crate::invariant::window::Army;
use crate::limits::{Limits, Racer};
use crate::solver::outside::dimacs::Encoding;

/// The moving front pays from about this many pegs.
const FEWEST_PEGS_FOR_THE_FRONT: usize = 60;
const WIDEST_BRIEF_BEAM: usize = 45;
/// A wider beam seldom wins where this one has not, and its share is better spent on the others.
const WIDEST_BEAM: usize = 1 << 17;
/// Where search should settle it, SAT waits this long: even its small share slows the search down.
const HEAD_START_FOR_SEARCH: Duration = Duration::from_millis(500);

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

fn racer<'a>(
    share: u64,
    method: Method,
    run: impl FnOnce(&Limits) -> Result<Option<Outcome>> + Send + 'a,
) -> Racer<'a, Decision> {
    Racer::new(share, move |limits| Ok(run(limits)?.map(|outcome| Decision::by(method, outcome))))
}

/// Runs until the question is decided or a limit runs out. The start must be fixed.
pub fn decide(question: &Question, settings: &Settings, limits: &Limits) -> Result<Decision> {
    Prover { settings, record: &Record::default() }.decide(question, limits)
}

#[derive(Clone, Copy)]
pub struct Prover<'a> {
    pub settings: &'a Settings,
    /// Is offered the games that fall short of the goal.
    pub record: &'a Record,
}

impl Prover<'_> {
    pub fn decide(self, question: &Question, limits: &Limits) -> Result<Decision> {
        let Settings { engine, solver, seed, .. } = *self.settings;
        limits.check()?;
        if let Some(decision) = at_a_glance(question, self.settings, limits)? {
            return Ok(decision);
        }
        if knob("ONLY", 0.0) == 2.0 {
            return front::hunt(question, usize::MAX, seed, self.record, limits)?
                .map(|o| Decision::by(Method::Search, Outcome::Win(o)))
                .ok_or(Error::gave_up("spent"));
        }
        if engine == Engine::Auto
            && question.is_unconditional()
            && let Some(jumps) = blocks::solve_box(question, Hunter { solver, seed }, limits)?
        {
            return Ok(Decision::by(Method::Blocks, Outcome::Win(jumps)));
        }
        let pegs = question.starting_pegs();
        let decision = if engine != Engine::Sat && pegs >= FEWEST_PEGS_FOR_THE_FRONT {
            let front = |limits: &Limits| {
                Ok(front::hunt(question, usize::MAX, seed, self.record, limits)?.map(Outcome::Win))
            };
            let share = (2 * pegs / FEWEST_PEGS_FOR_THE_FRONT).min(32) as u64;
            let others = Racer::new(3, |limits| self.island_by_island(question, limits));
            limits.race(vec![racer(share, Method::Search, front), others])?
        } else {
            self.island_by_island(question, limits)?
        };
        decision.ok_or_else(|| Error::gave_up("the chosen methods cannot decide this problem"))
    }

    fn island_by_island(self, question: &Question, limits: &Limits) -> Result<Option<Decision>> {
        if self.settings.invariants
            && !question.is_won_at_start()
            && let Some(islands) = Archipelago::of(question, limits)?
            && let Some(decision) = islands.decide(self, limits)?
        {
            return Ok(Some(decision));
        }
        in_general(question, self, limits)
    }
}

/// The methods that take time linear in the number of pegs.
fn at_a_glance(
    question: &Question,
    settings: &Settings,
    limits: &Limits,
) -> Result<Option<Decision>> {
    if settings.engine != Engine::Sat && question.is_won_at_start() {
        return Ok(Some(Decision::by(Method::Search, Outcome::Win(Vec::new()))));
    }
    if !settings.invariants {
        return Ok(None);
    }
    if question.final_pegs().is_empty() {
        return Ok(Some(Decision::loss(End::Counting)));
    }
    if colouring::refutes(question) {
        return Ok(Some(Decision::loss(End::Colouring)));
    }
    let problem = question.problem();
    for &cell in problem.goal().cells().iter().filter(|&&cell| !problem.has_peg(cell)).take(64) {
        limits.check()?;
        if Army::of(question).cannot_reach(cell) {
            return Ok(Some(Decision::loss(End::OutOfReach(cell))));
        }
    }
    if settings.engine == Engine::Auto {
        return Ok(
            line::decide(question, limits)?.map(|outcome| Decision::by(Method::Automaton, outcome))
        );
    }
    Ok(None)
}

fn in_general(
    question: &Question,
    prover: Prover<'_>,
    limits: &Limits,
) -> Result<Option<Decision>> {
    let Prover { settings, record } = prover;
    let activity = limits.announce("the window");
    let plain = Draft::new(question, limits)?;
    drop(activity);
    let mut draft = plain.clone();
    if settings.invariants {
        draft = draft.coloured()?;
        if draft.case.goal.is_empty() {
            return Ok(Some(Decision::loss(draft.close(End::NoFinish))));
        }
    }
    let searches = settings.engine != Engine::Sat && search::fits(&draft.case);
    if searches && let Some(outcome) = brief_search(&draft, prover, limits)? {
        return Ok(Some(Decision::by(Method::Search, outcome)));
    }
    let shares = Shares::new(&draft, settings);
    let mut racers = Vec::new();
    if searches {
        racers.extend(search_racers(&draft, settings, record, &shares));
    }
    if shares.trees > 0 && settings.invariants {
        // Without the colourings, the proof is one that a child can state.
        racers.push(racer(shares.trees, Method::Trees, move |limits| {
            trees::decide(&plain, settings.seed, limits)
        }));
    }
    if settings.engine != Engine::Search {
        racers.extend(sat_racers(&draft, settings, &shares));
    }
    if question.openings().is_some() {
        racers.push(Racer::new(shares.sweeps + shares.trees, |limits| {
            opening_by_opening(question, settings, limits)
        }));
    }
    limits.race(racers)
}

/// A few milliseconds of search, so that an easy position waits for no thread and no LP.
fn brief_search(draft: &Draft, prover: Prover<'_>, limits: &Limits) -> Result<Option<Outcome>> {
    let (pegs, cells) = (draft.question.starting_pegs(), draft.case.cells.len());
    if (19..FEWEST_PEGS_FOR_THE_FRONT).contains(&pegs)
        && let Some(win) =
            beam::hunt(draft, WIDEST_BRIEF_BEAM, prover.settings.seed, prover.record, limits)?
    {
        return Ok(Some(win));
    }
    let positions = if pegs > 18 {
        500
    } else if draft.is_confined() {
        20_000
    } else {
        3_000
    };
    search::exhaust_up_to(draft, Pruning::Nothing, positions / cells.div_ceil(256), limits)
}

/// Each method's part of the cores.
struct Shares {
    trees: u64,
    exhaustive: u64,
    beam: u64,
    sweeps: u64,
    complete: u64,
}

impl Shares {
    fn new(draft: &Draft, settings: &Settings) -> Self {
        let shares = |[trees, exhaustive, beam, sweeps, complete]: [u64; 5]| Self {
            trees,
            exhaustive,
            beam,
            sweeps,
            complete,
        };
        shares(match (settings.engine, draft.is_confined(), is_within_search(draft)) {
            (Engine::Sat, _, true) => [0, 0, 0, 1, 2],
            (Engine::Sat, _, false) => [0, 0, 0, 10, 1],
            (_, true, true) => [0, 60, 4, 2, 1],
            (_, true, false) => [0, 28, 14, 6, 6],
            (_, false, true) => [60, 6, 2, 1, 1],
            (_, false, false) => [60, 1, 6, 3, 1],
        })
    }
}

fn is_within_search(draft: &Draft) -> bool {
    draft.question.starting_pegs() <= if draft.is_confined() { 30 } else { 24 }
}

fn search_racers<'a>(
    draft: &'a Draft,
    settings: &'a Settings,
    record: &'a Record,
    shares: &Shares,
) -> Vec<Racer<'a, Decision>> {
    let exhaustive = move |limits: &Limits| match settings.invariants {
        true => search::decide(draft, limits),
        false => search::exhaust(draft, Pruning::Nothing, limits),
    };
    let seed = settings.seed.wrapping_add(1);
    let beam = move |limits: &Limits| beam::hunt(draft, WIDEST_BEAM, seed, record, limits);
    vec![
        racer(shares.exhaustive, Method::Search, exhaustive),
        racer(shares.beam, Method::Search, beam),
    ]
}

/// Encodings know nothing of a condition on the first jump, so such a question gets none.
fn sat_racers<'a>(
    draft: &'a Draft,
    settings: &'a Settings,
    shares: &Shares,
) -> Vec<Racer<'a, Decision>> {
    let mut racers = Vec::new();
    if draft.question.openings().is_some() {
        return racers;
    }
    let waits = settings.engine == Engine::Auto && is_within_search(draft);
    let pause = if waits { HEAD_START_FOR_SEARCH } else { Duration::ZERO };
    if matches!(settings.encoding, None | Some(Encoding::Sweep)) {
        let hunt = move |limits: &Limits| {
            limits.stand_back(pause)?;
            Ok(sweeps::hunt(draft, settings, limits)?.map(|game| Outcome::Win(game.jumps)))
        };
        racers.push(racer(shares.sweeps, Method::Sat, hunt));
    }
    let encoding = match settings.encoding {
        Some(Encoding::Sweep) => return racers,
        Some(Encoding::Complete(encoding)) => encoding,
        None => Complete::Parallel,
    };
    racers.push(racer(shares.complete, Method::Sat, move |limits| {
        limits.stand_back(pause)?;
        match settings.invariants {
            true => complete::decide(draft, encoding, settings.solver, limits),
            false => complete::decide_plainly(draft, encoding, settings.solver, limits).map(Some),
        }
    }));
    racers
}

fn opening_by_opening(
    question: &Question,
    settings: &Settings,
    limits: &Limits,
) -> Result<Option<Decision>> {
    let mut branches = Vec::new();
    for jump in question.first_jumps() {
        let given = Condition::Opening(vec![jump]);
        let Decision { outcome, method } = decide(&question.given(&given)?, settings, limits)?;
        match outcome {
            Outcome::Win(rest) => {
                return Ok(Some(Decision::by(method, Outcome::Win([vec![jump], rest].concat()))));
            }
            Outcome::Loss(loss) => branches.push(Branch { given, loss }),
        }
    }
    Ok(Some(Decision::loss(End::Cases(branches))))
}
