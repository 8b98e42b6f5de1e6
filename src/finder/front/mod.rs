//! The moving front, which wins large positions in time proportional to their pegs. It proves nothing.
//!
//! The cells are put in an order, the route, and play stays near the first peg along it. Each attempt
//! draws another route, and heeds the spots at which the earlier ones got stuck.

mod advance;
mod beam;
mod board;
mod ground;
mod route;
#[cfg(test)]
mod tests;
mod tunnel;

use fastrand::Rng;
use itertools::Itertools;

use super::{Record, Stage};
use crate::error::Result;
use crate::game::{Cell, Geometry, Jump, Line, Question};
use crate::invariant::colouring::Class;
use crate::job::Job;
use advance::Advance;
use beam::Preferences;
use board::PegMap;
use ground::{Ground, squared_length};
use route::Route;

const FIRST_WIDTH: usize = 10;
/// The first attempt's values. Later ones halve or double each at most.
const PREFERENCES: Preferences =
    Preferences { descent: 0.015, altitude: 0.03, progress: 0.02, noise: 0.005 };
const DETOUR: f32 = 2.0;
const COMFORT: f32 = 0.85;
const PATIENCE: usize = 5;
/// The power to which the worry about each cell is raised between attempts.
const FADING: f32 = 0.7;

/// The attempts that are worth making. After 200 the beam is fifty times as wide as at first.
pub fn routes_for(pegs: usize) -> usize {
    (pegs.min(90).pow(2) / 40).max(30)
}

/// `None` if the board has no geometry, the pegs lie too far apart, or all `attempts` fail.
pub fn hunt(
    question: &Question,
    attempts: usize,
    seed: u64,
    record: &Record,
    job: &Job,
) -> Result<Option<Vec<Jump>>> {
    let problem = question.problem();
    if question.final_pegs().is_empty() {
        return Ok(None);
    }
    let Some(geometry) = problem.geometry() else { return Ok(None) };
    let ground = Ground::new(problem, geometry, job)?;
    let mut pegs = vec![false; ground.void() + 1];
    problem.pegs().iter().for_each(|&peg| pegs[ground.number(peg)] = true);
    let (mut worry, mut dice) = (vec![1.0; pegs.len()], Rng::with_seed(seed));
    let allowed = *question.final_pegs().end();
    let length = problem.pegs().len() - allowed;
    let is_anywhere = problem.goal().cells().is_empty() && question.has_any_finish();
    for attempt in 0..attempts {
        let _activity = job.announce(Stage::Route { number: attempt + 1 });
        job.count("routes", 1);
        let finish = finish(question, geometry, &ground, attempt, &mut dice);
        let mut vary =
            |value: f32| if attempt == 0 { value } else { value * (2.0 * dice.f32() - 1.0).exp2() };
        let Some(route) = Route::new(&ground, &pegs, &finish, vary(DETOUR), job)? else { break };
        let cleared = if is_anywhere { 0 } else { route.order.len() - finish.len() };
        let mut advance = Advance {
            board: PegMap::new(&ground, &pegs, worry, COMFORT),
            route,
            preferences: PREFERENCES.map(vary),
            width: FIRST_WIDTH + FIRST_WIDTH * attempt / 4,
            patience: PATIENCE,
            game: Vec::new(),
            first: 0,
            closed: Default::default(),
        };
        if let Some(&jump) = question.openings().and_then(|jumps| dice.choice(jumps)) {
            let [from, over, to] = jump.cells().map(|cell| ground.number(cell));
            advance.play(Line { from, over, to });
        }
        let spare = if is_anywhere { allowed - 1 } else { 0 };
        let outcome = play(&mut advance, (length, cleared, spare), attempt, &mut dice, job);
        let jump = |line: &Line| Jump::new(ground.cells[line.from], ground.cells[line.to]);
        record.offer(advance.game.len(), || advance.game.iter().map(jump).collect());
        if outcome? {
            let jumps = advance.game.iter().map(jump).collect_vec();
            return Ok(question.is_solved_by(&jumps).then_some(jumps));
        }
        worry = advance.board.worry.into_iter().map(|worry| worry.powf(FADING)).collect();
    }
    Ok(None)
}

/// Whether the goal is met, for which `spare` pegs may be left behind on the way.
fn play(
    advance: &mut Advance<'_>,
    (length, cleared, spare): (usize, usize, usize),
    attempt: usize,
    dice: &mut Rng,
    job: &Job,
) -> Result<bool> {
    while !advance.reaches(length, cleared, dice, job)? {
        if advance.closed.len() < spare {
            advance.give_up_peg();
            continue;
        }
        // Now and then, hurry on past the pegs in the way, to learn how few can remain.
        advance.patience = 2;
        while attempt.is_power_of_two() && advance.game.len() + advance.closed.len() + 2 < length {
            advance.give_up_peg();
            advance.reaches(length - advance.closed.len(), 0, dice, job)?;
        }
        return Ok(false);
    }
    Ok(true)
}

/// The cells of the goal, or else a cell that may hold the last peg, near the middle of the pegs.
fn finish(
    question: &Question,
    geometry: Geometry,
    ground: &Ground,
    attempt: usize,
    dice: &mut Rng,
) -> Vec<usize> {
    let problem = question.problem();
    if let cells @ [_, ..] = problem.goal().cells() {
        return cells.iter().map(|&cell| ground.number(cell)).collect();
    }
    // The mean of a few pegs varies the route.
    let pegs = problem.pegs();
    let sample = if attempt == 0 {
        pegs.to_vec()
    } else {
        (0..4).map(|_| pegs[dice.usize(..pegs.len())]).collect()
    };
    let mean = |axis| {
        sample.iter().map(|peg| i64::from(peg.along(axis))).sum::<i64>() / sample.len() as i64
    };
    let middle = Cell::from_fn(problem.dimensions(), |axis| mean(axis) as i32);
    let remoteness = |cell: &Cell| squared_length(geometry, cell.minus(middle));
    let class = Class::of_start(problem);
    let nearest = match question.has_any_finish() {
        true => pegs.iter().copied().min_by_key(remoteness),
        false => ground
            .cells
            .iter()
            .copied()
            .filter(|&cell| question.may_end_on(cell) && class.contains(&[cell]))
            .min_by_key(remoteness),
    };
    nearest.map(|cell| ground.number(cell)).into_iter().collect()
}
