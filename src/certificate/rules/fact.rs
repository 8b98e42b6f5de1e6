//! Facts: each is checked, and then narrows the instance without losing a solution.

use crate::certificate::Fact;
use crate::certificate::messages::Flaw;
use crate::error::{Error, Result, require};
use crate::game::{Budget, Cell, Instance, Question};
use crate::invariant::colouring::{Class, Colouring};
use crate::invariant::{pagoda, parity, regions};
use crate::limits::Limits;

pub fn apply(
    fact: &Fact,
    question: &Question,
    instance: &mut Instance,
    limits: &Limits,
) -> Result<()> {
    match fact {
        Fact::Colouring => keep_finishes_in_class(question, instance),
        Fact::Parity(set) => parity::narrow(instance, set),
        Fact::Pagoda(weights) => drop_the_unaffordable(weights, instance),
        Fact::Budget(weights) => {
            // With a negative slack there is no solution, so any budget holds.
            let slack = pagoda::slack(instance, weights)?.max(0).unsigned_abs();
            instance.budgets.push(Budget { weights: weights.clone(), slack });
            Ok(())
        }
        Fact::Arrivals { cell, at_most, weights } => {
            bound_arrivals(*cell, *at_most, weights, instance)
        }
        Fact::Trees(trees) => super::trees::drop_unusable_jumps(instance, trees, limits),
        Fact::Regions(list) => regions::record(instance, list, limits),
    }
}

fn keep_finishes_in_class(question: &Question, instance: &mut Instance) -> Result<()> {
    let applies = instance.has_fixed_start() && instance.goal.is_one_peg_anywhere();
    require!(applies, Flaw::ColouringFactMisplaced);
    require!(!Colouring::all(question.problem()).is_empty(), Flaw::NoColouring);
    let class = Class::of_start(question.problem());
    instance.goal.optional.retain(|&finish| class.contains(&[instance.cells[finish]]));
    Ok(())
}

fn drop_the_unaffordable(weights: &[i32], instance: &mut Instance) -> Result<()> {
    let slack = pagoda::slack(instance, weights)?;
    instance.lines.retain(|line| line.cost(weights) <= slack);
    if instance.goal.is_one_peg_anywhere() {
        let start = instance.start.heaviest(|cell| weights[cell].into());
        instance.goal.optional.retain(|&finish| Some(i64::from(weights[finish])) <= start);
    }
    Ok(())
}

fn bound_arrivals(
    cell: Cell,
    at_most: usize,
    weights: &[i32],
    instance: &mut Instance,
) -> Result<()> {
    let slack = pagoda::slack(instance, weights)?;
    let outside = || Error::rejected(Flaw::OutsideInstance { cell });
    let number = instance.number(cell).ok_or_else(outside)?;
    for line in instance.lines.iter().filter(|line| line.to == number) {
        let one_more = i128::from(line.cost(weights)) * (i128::from(at_most as u64) + 1);
        require!(one_more > slack.into(), Flaw::MoreLandings { at_most, cell });
    }
    instance.arrivals[number] = instance.arrivals[number].min(at_most);
    Ok(())
}
