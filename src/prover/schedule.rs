//! Which methods run when: cheap ones in turn, then the rest in a race that the first result ends.

use super::islands::Archipelago;
use super::{Engine, Method, Settings, simplest};
use crate::certificate::{End, Loss};
use crate::error::{Error, Result};
use crate::finder::blocks::{self, Hunter};
use crate::finder::search::{self, Pruning, beam};
use crate::finder::{Draft, Outcome, Record, front, line};
use crate::game::Question;
use crate::invariant::colouring;
use crate::invariant::window::Army;
use crate::limits::{Limits, Racer};

/// From this many pegs the moving front starts at once, without waiting for a window.
pub const FEWEST_PEGS_FOR_THE_FRONT: usize = 60;
/// By then its beam is fifty times as wide as at first.
const ROUTES_FOR_MANY_PEGS: usize = 200;
/// With more pegs than this, a brief search seldom runs dry, and a brief beam is tried first.
const MOST_PEGS_FOR_A_BRIEF_SEARCH: usize = 18;
const WIDEST_BRIEF_BEAM: usize = 45;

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
        if engine == Engine::Auto
            && question.is_unconditional()
            && let Some(jumps) = blocks::solve_box(question, Hunter { solver, seed }, limits)?
        {
            return Ok(Decision::by(Method::Blocks, Outcome::Win(jumps)));
        }
        let pegs = question.starting_pegs();
        let decision = if engine != Engine::Sat && pegs >= FEWEST_PEGS_FOR_THE_FRONT {
            let front =
                Racer::new((2 * pegs / FEWEST_PEGS_FOR_THE_FRONT).min(32) as u64, |limits| {
                    let win =
                        front::hunt(question, ROUTES_FOR_MANY_PEGS, seed, self.record, limits)?;
                    Ok(win.map(|jumps| Decision::by(Method::Search, Outcome::Win(jumps))))
                });
            let others = Racer::new(3, |limits| self.island_by_island(question, limits));
            limits.race(vec![front, others])?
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
        self.in_general(question, limits)
    }

    fn in_general(self, question: &Question, limits: &Limits) -> Result<Option<Decision>> {
        let Settings { engine, invariants, seed, .. } = *self.settings;
        let activity = limits.announce("the window");
        let plain = Draft::new(question, limits)?;
        drop(activity);
        let draft = if invariants { plain.clone().coloured(limits)? } else { plain.clone() };
        if invariants && draft.case.goal.is_empty() {
            return Ok(Some(Decision::loss(draft.close(End::NoFinish))));
        }
        let searches = engine != Engine::Sat && search::fits(&draft.case);
        let brief = if searches { self.brief_search(&draft, limits)? } else { None };
        if self.settings.simplest
            && !matches!(brief, Some(Outcome::Win(_)))
            && let Some(loss) = simplest::find(&draft, &plain, seed, limits)?
        {
            return Ok(Some(Decision::loss(loss)));
        }
        match brief {
            Some(outcome) => Ok(Some(Decision::by(Method::Search, outcome))),
            None => self.race(&draft, &plain, limits),
        }
    }

    /// A few milliseconds of search, so that an easy position waits for no thread and no LP.
    fn brief_search(self, draft: &Draft, limits: &Limits) -> Result<Option<Outcome>> {
        let (pegs, cells) = (draft.question.starting_pegs(), draft.case.cells.len());
        let is_small = pegs <= MOST_PEGS_FOR_A_BRIEF_SEARCH;
        if !is_small
            && pegs * cells < 4_000
            && let Some(win) =
                beam::hunt(draft, WIDEST_BRIEF_BEAM, self.settings.seed, self.record, limits)?
        {
            return Ok(Some(win));
        }
        // In open space, merging trees soon overtake a search.
        let positions = match (is_small, draft.is_confined()) {
            (true, true) => 20_000,
            (true, false) => 3_000,
            (false, _) => 500,
        };
        search::exhaust_up_to(draft, Pruning::Nothing, positions / cells.div_ceil(256), limits)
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
        if Army::of(question).is_ok_and(|army| army.cannot_reach(cell)) {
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
