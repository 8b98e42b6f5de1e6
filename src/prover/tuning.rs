//! The constants that decide which method runs when, and for how long. None bears on soundness.
//!
//! They were set on the problems of `benchmarks/`; `solve --stats` shows their effect on one problem.

use std::time::Duration;

use super::{Engine, Settings};
use crate::finder::Draft;
use crate::job::Start;

// Before any instance is built.

/// Each costs a pass over the pegs, and a goal that is out of reach usually is so in most cells.
pub const GOAL_CELLS_TO_TEST_FOR_REACH: usize = 64;
/// From this many pegs the moving front starts at once, without waiting for a window.
pub const FEWEST_PEGS_FOR_THE_FRONT: usize = 60;
/// By then the front's beam is fifty times as wide as at first.
pub const ROUTES_FOR_MANY_PEGS: usize = 200;
/// Past this the front has had its chance on a position of a few dozen pegs.
pub const ROUTES_FOR_FEW_PEGS: usize = 30;
/// What all other methods together get while they race the front on a large position.
pub const SHARE_BESIDE_THE_FRONT: u64 = 3;

/// The more pegs there are, the less chance any other method has.
pub fn share_of_the_front(pegs: usize) -> u64 {
    (2 * pegs / FEWEST_PEGS_FOR_THE_FRONT).min(32) as u64
}

// The few milliseconds of search that come before the race.

/// With more pegs than this, a brief search seldom runs dry, and a brief beam is tried first.
const MOST_PEGS_FOR_A_BRIEF_SEARCH: usize = 18;
/// A beam's work grows with pegs times cells, and past this it is no longer brief.
const LARGEST_INSTANCE_FOR_A_BRIEF_BEAM: usize = 4_000;
pub const WIDEST_BRIEF_BEAM: usize = 45;

pub fn suits_a_brief_beam(draft: &Draft) -> bool {
    let pegs = draft.question.starting_pegs();
    pegs > MOST_PEGS_FOR_A_BRIEF_SEARCH
        && pegs * draft.instance.cells.len() < LARGEST_INSTANCE_FOR_A_BRIEF_BEAM
}

/// Fewer in open space, where merging trees soon overtake a search, and fewer where each is wide.
pub fn positions_in_a_brief_search(draft: &Draft) -> usize {
    let is_small = draft.question.starting_pegs() <= MOST_PEGS_FOR_A_BRIEF_SEARCH;
    let positions = match (is_small, draft.is_confined()) {
        (true, true) => 20_000,
        (true, false) => 3_000,
        (false, _) => 500,
    };
    positions / draft.instance.cells.len().div_ceil(256)
}

// The race.

/// A wider beam seldom wins where this one has not, and its share is better spent on the others.
pub const WIDEST_BEAM: usize = 1 << 17;
/// Where one method should settle it, others wait this long: even a small share slows that one down.
const HEAD_START: Duration = Duration::from_millis(500);

/// The methods that race on an instance, in the order of their shares below.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entrant {
    Trees,
    Front,
    Ends,
    Exhaustive,
    Beam,
    Sweeps,
    Complete,
}

/// Each method's part of the cores, and the one that gets a head start.
pub struct Odds {
    shares: [u64; 7],
    favourite: Option<Entrant>,
}

impl Odds {
    /// With few pegs the method that can prove either verdict gets most. With many, a win is the
    /// likelier result, and the methods that only hunt get more.
    pub fn new(draft: &Draft, settings: &Settings) -> Self {
        // Trees and the front need distances, and pay only in open space.
        let is_open = !draft.is_confined() && draft.instance.geometry.is_some();
        // With so few pegs, an exhaustive method should end within seconds.
        let is_small = draft.question.starting_pegs() <= if draft.is_confined() { 30 } else { 24 };
        let shares = match (settings.engine, is_open, is_small) {
            (Engine::Sat, _, true) => [0, 0, 3, 0, 0, 1, 2],
            (Engine::Sat, _, false) => [0, 0, 1, 0, 0, 10, 1],
            (_, false, true) => [0, 0, 3, 60, 3, 2, 1],
            (_, false, false) => [0, 0, 20, 12, 16, 10, 4],
            (_, true, true) => [60, 0, 4, 6, 2, 1, 1],
            (_, true, false) => [60, 5, 10, 1, 4, 3, 1],
        };
        let is_free_to_sweep = settings.invariants
            && settings.encoding.is_none()
            && draft.question.openings().is_none();
        let favourite = match (settings.engine, is_small) {
            (Engine::Sat, false) if is_free_to_sweep => Some(Entrant::Sweeps),
            (Engine::Sat, _) | (_, false) => None,
            (_, true) if is_open && settings.invariants => Some(Entrant::Trees),
            (_, true) => Some(Entrant::Exhaustive),
        };
        Self { shares, favourite }
    }

    /// A method with no share stays out.
    pub fn share(&self, entrant: Entrant) -> u64 {
        self.shares[entrant as usize]
    }

    /// The search is worth a head start only over the solver.
    pub fn start(&self, entrant: Entrant) -> Start {
        let uses_solver = matches!(entrant, Entrant::Sweeps | Entrant::Complete);
        match self.favourite {
            Some(favourite) if favourite == entrant => Start::Favourite(HEAD_START),
            Some(favourite) if favourite != Entrant::Exhaustive || uses_solver => Start::Late,
            _ => Start::AtOnce,
        }
    }
}

// The sweeps.

/// Budgets take two linear programs for each cell.
pub const MOST_CELLS_FOR_PAGODAS_IN_SWEEPS: usize = 100;
/// An easy win is found before the linear programs would end.
pub const SWEEPS_BEFORE_PAGODAS: usize = 2;
/// Each budget prunes, and each adds a counter to the formula.
pub const BUDGETS_IN_A_SWEEP: usize = 4;

// `--simplest`.

/// For a goal or a board that allows no cases at both ends. A larger tree is no simple proof.
pub const PROGRAMS_FOR_SIMPLE_COUNTS: usize = 2_000;

// After the search.

/// Once a limit has run out, parity is still worked out on a board this small, and for this long.
pub const MOST_HOLES_FOR_LATE_PARITY: usize = 1_000;
pub const TIME_FOR_LATE_PARITY: Duration = Duration::from_millis(250);
