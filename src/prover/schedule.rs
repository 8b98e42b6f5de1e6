//! Which methods run when: cheap ones in turn, then the rest in a race that the first result ends.

use std::time::Duration;

use super::{Engine, Method, Settings, construction, sweeps};
use crate::certificate::{Branch, End, Loss};
use crate::encode::Complete;
use crate::error::{Error, Result};
use crate::finder::sat::complete;
use crate::finder::search::{self, Pruning, beam};
use crate::finder::{Draft, Outcome, line};
use crate::game::{Condition, Question};
use crate::invariant::{colouring, window};
use crate::limits::{Limits, Racer};
use crate::solver::outside::dimacs::Encoding;

/// Purges pay from about this many pegs.
const FEWEST_PEGS_TO_PEEL: usize = 60;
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
    fn by(finder: Method, outcome: Outcome) -> Self {
        let method =
            if let Outcome::Loss(loss) = &outcome { Method::of_loss(loss) } else { finder };
        Self { outcome, method }
    }

    fn loss(loss: impl Into<Loss>) -> Self {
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
    limits.check()?;
    if let Some(decision) = at_a_glance(question, settings, limits)? {
        return Ok(decision);
    }
    let peels = settings.engine == Engine::Auto && settings.peels && question.is_unconditional();
    if peels && let Some(jumps) = construction::by_box(question, settings, limits)? {
        return Ok(Decision::by(Method::Blocks, Outcome::Win(jumps)));
    }
    let decision = if peels && question.starting_pegs() >= FEWEST_PEGS_TO_PEEL {
        let peel = |limits: &Limits| {
            Ok(construction::by_peeling(question, settings, limits)?.map(Outcome::Win))
        };
        let share = (question.starting_pegs() / FEWEST_PEGS_TO_PEEL).min(16) as u64;
        let general = Racer::new(3, |limits| in_general(question, settings, limits));
        limits.race(vec![racer(share, Method::Blocks, peel), general])?
    } else {
        in_general(question, settings, limits)?
    };
    decision.ok_or_else(|| Error::gave_up("the chosen methods cannot decide this problem"))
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
        if window::is_out_of_reach(question, cell) {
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
    settings: &Settings,
    limits: &Limits,
) -> Result<Option<Decision>> {
    let activity = limits.announce("the window");
    let mut draft = Draft::new(question, limits)?;
    drop(activity);
    if settings.invariants {
        draft = draft.coloured()?;
        if draft.case.goal.is_empty() {
            return Ok(Some(Decision::loss(draft.close(End::NoFinish))));
        }
    }
    let searches = settings.engine != Engine::Sat && search::fits(&draft.case);
    if searches && let Some(outcome) = brief_search(&draft, settings, limits)? {
        return Ok(Some(Decision::by(Method::Search, outcome)));
    }
    let shares = Shares::new(&draft, settings);
    let mut racers = Vec::new();
    if searches {
        racers.extend(search_racers(&draft, settings, &shares));
    }
    if settings.engine != Engine::Search {
        racers.extend(sat_racers(&draft, settings, &shares));
    } else if !searches {
        return Err(Error::gave_up("the board has too many cells for a search"));
    }
    if question.openings().is_some() {
        racers.push(Racer::new(shares.sweeps, |limits| {
            opening_by_opening(question, settings, limits)
        }));
    }
    limits.race(racers)
}

/// A few milliseconds of search, so that an easy position waits for no thread and no LP.
fn brief_search(draft: &Draft, settings: &Settings, limits: &Limits) -> Result<Option<Outcome>> {
    let (pegs, cells) = (draft.question.starting_pegs(), draft.case.cells.len());
    if pegs > 18
        && pegs * cells < 4_000
        && let Some(win) = beam::hunt(draft, WIDEST_BRIEF_BEAM, settings.seed, limits)?
    {
        return Ok(Some(win));
    }
    let positions = if pegs > 18 { 500 } else { 20_000 };
    search::exhaust_up_to(draft, Pruning::Nothing, positions / cells.div_ceil(256), limits)
}

/// Each method's part of the cores.
struct Shares {
    exhaustive: u64,
    beam: u64,
    sweeps: u64,
    complete: u64,
}

impl Shares {
    fn new(draft: &Draft, settings: &Settings) -> Self {
        let is_confined = draft.is_confined();
        let is_within_search = is_within_search(draft);
        match settings.engine {
            Engine::Sat if is_within_search => {
                Self { exhaustive: 0, beam: 0, sweeps: 1, complete: 2 }
            }
            Engine::Sat => Self { exhaustive: 0, beam: 0, sweeps: 10, complete: 1 },
            _ if is_within_search => Self { exhaustive: 60, beam: 4, sweeps: 2, complete: 1 },
            _ if is_confined => Self { exhaustive: 28, beam: 14, sweeps: 6, complete: 6 },
            _ => Self { exhaustive: 2, beam: 12, sweeps: 12, complete: 2 },
        }
    }
}

fn is_within_search(draft: &Draft) -> bool {
    draft.question.starting_pegs() <= if draft.is_confined() { 30 } else { 24 }
}

fn search_racers<'a>(
    draft: &'a Draft,
    settings: &'a Settings,
    shares: &Shares,
) -> Vec<Racer<'a, Decision>> {
    let exhaustive = move |limits: &Limits| match settings.invariants {
        true => search::decide(draft, limits),
        false => search::exhaust(draft, Pruning::Nothing, limits),
    };
    let seed = settings.seed.wrapping_add(1);
    let beam = move |limits: &Limits| beam::hunt(draft, WIDEST_BEAM, seed, limits);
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
