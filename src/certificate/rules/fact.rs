//! Facts: each is checked, and then narrows the case without losing a solution.

use crate::certificate::Fact;
use crate::error::{Error, Result, require};
use crate::game::{Budget, Case, Cell, Question};
use crate::invariant::colouring::{Class, Colouring};
use crate::invariant::{pagoda, parity};

pub fn apply(fact: &Fact, question: &Question, case: &mut Case) -> Result<()> {
    match fact {
        Fact::Colouring => keep_finishes_in_class(question, case),
        Fact::Parity(set) => parity::narrow(case, set),
        Fact::Pagoda(weights) => drop_the_unaffordable(weights, case),
        Fact::Budget(weights) => {
            let slack = usize::try_from(pagoda::slack(case, weights)?).unwrap_or(0);
            case.budgets.push(Budget { weights: weights.clone(), slack });
            Ok(())
        }
        Fact::Arrivals { cell, at_most, weights } => bound_arrivals(*cell, *at_most, weights, case),
    }
}

fn keep_finishes_in_class(question: &Question, case: &mut Case) -> Result<()> {
    let applies = case.has_fixed_start() && case.goal.is_one_peg_anywhere();
    require!(applies, "the colouring fact needs a fixed start and a goal of one peg anywhere");
    require!(!Colouring::all(question.problem()).is_empty(), "this board has no colouring");
    let class = Class::of_start(question.problem());
    case.goal.optional.retain(|&finish| class.contains(&[case.cells[finish]]));
    Ok(())
}

fn drop_the_unaffordable(weights: &[i32], case: &mut Case) -> Result<()> {
    let slack = pagoda::slack(case, weights)?;
    case.lines.retain(|line| line.cost(weights) <= slack);
    if case.goal.is_one_peg_anywhere() {
        let start = case.start.heaviest(|cell| weights[cell].into());
        case.goal.optional.retain(|&finish| Some(i64::from(weights[finish])) <= start);
    }
    Ok(())
}

fn bound_arrivals(cell: Cell, at_most: usize, weights: &[i32], case: &mut Case) -> Result<()> {
    let slack = pagoda::slack(case, weights)?;
    let outside = || Error::Rejected(format!("{cell} is outside the case"));
    let number = case.number(cell).ok_or_else(outside)?;
    for line in case.lines.iter().filter(|line| line.to == number) {
        let one_more = i128::from(line.cost(weights)) * (i128::from(at_most as u64) + 1);
        require!(one_more > slack.into(), "the pagoda allows over {at_most} landings on {cell}");
    }
    case.arrivals[number] = case.arrivals[number].min(at_most);
    Ok(())
}
