//! Iterates pagodas into facts: unplayable jumps, bounds on landings, and budgets.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{Program, exact, refute};
use crate::certificate::{Fact, Loss};
use crate::error::Result;
use crate::finder::{Draft, Stage};
use crate::game::{Instance, Line};
use crate::invariant::pagoda::slack;
use crate::job::Job;

/// A budget's counter has this many variables for each jump that it counts.
const MOST_BUDGET_SLACK: i64 = 20;

/// Drops every jump that a pagoda shows to be unplayable. That admits new pagodas, so it goes on
/// until none drops out or one refutes the instance.
pub fn narrow(draft: &mut Draft, job: &Job) -> Result<Option<Loss>> {
    // A jump that no solution plays must still be illegal at the end, and the checker tries each
    // opening even after a fact has dropped it.
    if draft.instance.is_stuck || draft.instance.openings.is_some() {
        return refute(draft, job);
    }
    let _activity = job.announce(Stage::Pagodas);
    let facts = draft.notebook.narrowings.look_up(&draft.instance, job, || {
        let (mut narrowed, mut before) = (draft.clone(), usize::MAX);
        while narrowed.instance.lines.len() < before && refute(&narrowed, job)?.is_none() {
            before = narrowed.instance.lines.len();
            drop_unplayable(&mut narrowed, job)?;
        }
        Ok(narrowed.facts.split_off(draft.facts.len()))
    })?;
    facts.into_iter().try_for_each(|fact| draft.learn(fact))?;
    refute(draft, job)
}

/// Asks about many jumps at once, and halves a batch only if its pagoda drops none of them.
fn drop_unplayable(draft: &mut Draft, job: &Job) -> Result<()> {
    let Some(mut program) = Program::of(&draft.instance, &[], job)? else { return Ok(()) };
    let (all, mut playable) = (draft.instance.lines.clone(), FxHashSet::default());
    let mut batches = vec![all.clone()];
    while let Some(mut batch) = batches.pop() {
        let instance = &draft.instance;
        let remains = |line: &Line| instance.lines.binary_search(line).is_ok();
        batch.retain(|line| !playable.contains(line) && remains(line));
        if batch.is_empty() {
            continue;
        }
        for (jump, line) in all.iter().enumerate() {
            let least = f64::from(batch.binary_search(line).is_ok());
            program.bound_plays(jump, [least, if remains(line) { f64::INFINITY } else { 0.0 }]);
        }
        let Some(weights) = program.refutation(job)? else {
            let played = all.iter().zip(program.plays()).filter(|(_, plays)| **plays > 0.999);
            playable.extend(played.map(|(line, _)| *line));
            continue;
        };
        let drops_one = |weights: &[i32]| {
            slack(instance, weights)
                .is_ok_and(|slack| batch.iter().any(|line| line.cost(weights) > slack))
        };
        let precise =
            exact::finest(instance, &weights, 1 << 28).filter(|weights| drops_one(weights));
        if let Some(weights) = precise {
            draft.learn(Fact::Pagoda(weights))?;
            batches.push(batch);
        } else if batch.len() > 1 {
            let second_half = batch.split_off(batch.len() / 2);
            batches.extend([second_half, batch]);
        }
    }
    Ok(())
}

/// The coarsest pagoda that bounds how often the `counted` jumps are played, and that bound.
fn bound(instance: &Instance, counted: &[Line], job: &Job) -> Result<Option<(Vec<i32>, usize)>> {
    let Some(mut program) = Program::of(instance, counted, job)? else { return Ok(None) };
    let Some(weights) = program.weights(job)? else { return Ok(None) };
    let most_plays = |weights: &[i32]| {
        let cheapest =
            counted.iter().map(|line| line.cost(weights)).min().filter(|&cost| cost > 0)?;
        Some((slack(instance, weights).ok()?.max(0) / cheapest) as usize)
    };
    let is_counted = |(line, _): &(&Line, &f64)| counted.binary_search(line).is_ok();
    let relaxed: f64 =
        instance.lines.iter().zip(program.plays()).filter(is_counted).map(|(_, plays)| plays).sum();
    let is_tight =
        |weights: &[i32]| most_plays(weights).is_some_and(|most| most as f64 <= relaxed + 1e-4);
    Ok(exact::coarsest(instance, &weights, is_tight)
        .and_then(|w| most_plays(&w).map(|most| (w, most))))
}

fn landing_on(instance: &Instance, cell: usize) -> Vec<Line> {
    instance.lines.iter().copied().filter(|line| line.to == cell).collect()
}

/// Bounds the landings on each cell, which sets the size of the `event` encoding.
pub fn bound_arrivals(draft: &mut Draft, job: &Job) -> Result<()> {
    for number in 0..draft.instance.cells.len() {
        let (cell, landing) = (draft.instance.cells[number], landing_on(&draft.instance, number));
        let found = if landing.is_empty() {
            Some((vec![0; draft.instance.cells.len()], 0))
        } else {
            bound(&draft.instance, &landing, job)?
        };
        if let Some((weights, at_most)) = found {
            draft.learn(Fact::Arrivals { cell, at_most, weights })?;
        }
    }
    Ok(())
}

/// For each cell, the pagodas that bound how often it is landed on and jumped over.
fn bounds_on_cells(instance: &Instance, job: &Job) -> Result<Vec<Vec<i32>>> {
    let mut pagodas = Vec::new();
    for cell in 0..instance.cells.len() {
        let jumped = instance.lines.iter().copied().filter(|line| line.over == cell).collect_vec();
        for counted in [landing_on(instance, cell), jumped] {
            if !counted.is_empty() {
                pagodas.extend(bound(instance, &counted, job)?.map(|(weights, _)| weights));
            }
        }
    }
    Ok(pagodas.into_iter().unique().collect())
}

/// Adds up to `count` budgets: pagodas with a small slack, which between them make many jumps dear.
pub fn add_budgets(draft: &mut Draft, count: usize, job: &Job) -> Result<()> {
    let instance = &draft.instance;
    let candidates =
        draft.notebook.budgets.look_up(instance, job, || bounds_on_cells(instance, job))?;
    let with_shares = |weights: Vec<i32>| {
        let slack = slack(instance, &weights)
            .ok()
            .filter(|slack| (1..=MOST_BUDGET_SLACK).contains(slack))?;
        let shares = instance.lines.iter().map(|line| 1000 * line.cost(&weights) / (slack + 1));
        Some((shares.collect_vec(), weights))
    };
    let mut candidates = candidates.into_iter().filter_map(with_shares).collect_vec();
    // For each jump, the largest share of a chosen budget that it takes, in thousandths.
    let mut charged = vec![0; instance.lines.len()];
    for _ in 0..count {
        let gain = |shares: &[i64]| -> i64 {
            shares.iter().zip(&charged).map(|(new, old)| (new - old).max(0)).sum()
        };
        let Some(best) = candidates.iter().position_max_by_key(|(shares, _)| gain(shares)) else {
            break;
        };
        let (shares, weights) = candidates.swap_remove(best);
        charged.iter_mut().zip(shares).for_each(|(old, new)| *old = new.max(*old));
        draft.learn(Fact::Budget(weights))?;
    }
    Ok(())
}
