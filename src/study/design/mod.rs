//! Lets the SAT solver choose the start: a winnable position to order, or a proof that there is none.

mod patch;

use std::sync::Arc;

use fastrand::Rng;
use itertools::Itertools;

use crate::certificate::{Certificate, Claim, End, Loss, Proof, Statement};
use crate::encode::Complete;
use crate::error::{Error, Result};
use crate::finder::sat::portfolio::Portfolio;
use crate::finder::sat::{Game, complete};
use crate::finder::{Draft, pagoda, symmetry};
use crate::game::{Case, FreeStart, Isometry, Problem, Question};
use crate::job::{Job, Racer};
use crate::prover::{Settings, sweeps, until_goal};

const PLACEMENTS: usize = 16;
const BRIEF_ATTEMPTS: usize = 3;

/// Which of the region's symmetries the pegs must share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Symmetry {
    /// No symmetry is required
    None,
    /// Left to right
    Mirror,
    /// Top to bottom
    Flip,
    /// Rows and columns exchanged
    Diagonal,
    /// A turn by 180 degrees
    HalfTurn,
    /// Every turn in the plane that the region allows
    Rotation,
    /// Every symmetry of the region
    Full,
}

impl Symmetry {
    fn includes(self, map: &Isometry) -> bool {
        let entry =
            |column: usize, row: usize| map.axes.get(column).map_or(row as i32, |a| a.along(row));
        let matrix = [[entry(0, 0), entry(1, 0)], [entry(0, 1), entry(1, 1)]];
        let [[a, b], [c, d]] = matrix;
        let stays_in_plane =
            map.axes.iter().enumerate().skip(2).all(|(axis, image)| image.along(axis) == 1);
        match self {
            Self::None => false,
            Self::Full => true,
            _ if !stays_in_plane => false,
            Self::Mirror => (a, c, d) == (-1, 0, 1),
            Self::Flip => (a, b, d) == (1, 0, -1),
            Self::Diagonal => matrix == [[0, 1], [1, 0]],
            Self::HalfTurn => matrix == [[-1, 0], [0, -1]],
            Self::Rotation => a * d - b * c == 1,
        }
    }
}

/// The pegs of `region` are the cells where pegs may start. The checked result is either the win of
/// the designed problem or the claim that there is no design.
pub fn design(
    region: Arc<Problem>,
    pegs: usize,
    wanted: Symmetry,
    settings: &Settings,
    job: &Job,
) -> Result<Certificate> {
    let mut maps = symmetry::of_cells(region.pegs(), &region).into_iter().skip(1).collect_vec();
    maps.retain(|map| wanted.includes(map));
    if maps.is_empty() && wanted != Symmetry::None {
        return Err(Error::Input(
            "--symmetry: the region itself does not have this symmetry".into(),
        ));
    }
    let start = FreeStart { pegs, symmetry: maps };
    let question = Question::with_free_start(region.clone(), start.clone());
    let chosen = match in_a_patch(&region, &start, settings, job)? {
        Some(game) => Ok(game),
        None => choose(&question, settings, job)?,
    };
    let certificate = match chosen {
        Ok(game) => {
            let problem = region.with_pegs(game.start)?;
            let problem =
                problem.with_goal(region.goal().clone())?.with_max_jumps(region.max_jumps());
            let jumps = until_goal(&problem, game.jumps);
            Certificate::win(Arc::new(problem), jumps)
        }
        Err(loss) => {
            let (statement, proof) = (
                Statement::Claim(Claim::NoDesign(start)),
                Proof { solutions: vec![], loss: Some(loss), smaller_armies: None },
            );
            Certificate { problem: region, statement, proof }
        }
    };
    // A design in hand is not given up because varying it used the last of the time.
    let unlimited = Job::default();
    let job = if certificate.proof.loss.is_none() { &unlimited } else { job };
    certificate.verify(job, None).map(|()| certificate)
}

/// A brief hunt in a small part of the region, which proves nothing if it fails.
fn in_a_patch(
    region: &Problem,
    start: &FreeStart,
    settings: &Settings,
    job: &Job,
) -> Result<Option<Game>> {
    let Some(patch) = patch::within(region, start, settings.seed)? else { return Ok(None) };
    let case = Draft::new(&Question::with_free_start(patch, start.clone()), job)?.case;
    if case.goal.is_empty() {
        return Ok(None);
    }
    let found = hunt_briefly(&case, settings.seed, settings, job)?;
    found.map(|first| varied(first, &case, settings, job)).transpose()
}

fn choose(question: &Question, settings: &Settings, job: &Job) -> Result<Result<Game, Loss>> {
    if question.final_pegs().is_empty() {
        return Ok(Err(End::Counting.into()));
    }
    let draft = Draft::new(question, job)?;
    if draft.case.start.is_empty() {
        return Ok(Err(draft.close(End::Pagoda(vec![0; draft.case.cells.len()]))));
    }
    if let Some(loss) = pagoda::refute(&draft, job)? {
        return Ok(Err(loss));
    }
    let hunt = Racer::new(3, |job| Ok(sweeps::hunt(&draft, settings, job)?.map(Ok)));
    let refute = Racer::new(1, |job| {
        let mut draft = draft.clone();
        match pagoda::narrow(&mut draft, job)? {
            Some(loss) => Ok(Some(Err(loss))),
            None => complete::run(&draft, Complete::Parallel, settings.solver, job).map(|it| {
                Some(match it {
                    crate::finder::Outcome::Win(game) => Ok(game),
                    crate::finder::Outcome::Loss(loss) => Err(loss),
                })
            }),
        }
    });
    match job.race(vec![hunt, refute])?.ok_or_else(|| Error::gave_up("no method could decide"))? {
        Ok(first) => varied(first, &draft.case, settings, job).map(Ok),
        Err(loss) => Ok(Err(loss)),
    }
}

fn varied(first: Game, case: &Case, settings: &Settings, job: &Job) -> Result<Game> {
    match with_random_pegs(case, settings, job) {
        Err(Error::Stopped(_)) => Ok(first),
        other => Ok(other?.unwrap_or(first)),
    }
}

/// Places some pegs at random and lets the solver add the rest, so that seeds give different designs.
fn with_random_pegs(case: &Case, settings: &Settings, job: &Job) -> Result<Option<Game>> {
    let mut dice = Rng::with_seed(settings.seed);
    let share = if case.ties.is_empty() { 2 } else { 3 };
    let most = (*case.start.pegs.end() / share).clamp(1, 8);
    for round in 0..PLACEMENTS {
        let placed = (most * (PLACEMENTS - round)).div_ceil(PLACEMENTS);
        let mut case = case.clone();
        dice.shuffle(&mut case.start.optional);
        let free = case.start.optional.len().saturating_sub(placed);
        case.start.required = case.start.optional.split_off(free);
        case.start.required.sort_unstable();
        case.start.optional.sort_unstable();
        if let Some(game) = hunt_briefly(&case, dice.u64(..), settings, job)? {
            return Ok(Some(game));
        }
    }
    Ok(None)
}

fn hunt_briefly(case: &Case, seed: u64, settings: &Settings, job: &Job) -> Result<Option<Game>> {
    let mut portfolio = Portfolio::new(case, settings.solver, seed, 0);
    (0..BRIEF_ATTEMPTS).find_map(|_| portfolio.attempt(case, job).transpose()).transpose()
}
