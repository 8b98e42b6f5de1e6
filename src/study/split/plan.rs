//! Chooses the parts: the costliest one is cut in two until there are enough.

use itertools::Itertools;

use super::Part;
use super::cuts::{self, Cut, Precision};
use crate::error::Result;
use crate::game::{Condition, Question};
use crate::job::Job;
use crate::study::messages::Doing;

/// Keeps the joined certificate within the nesting that its reader accepts.
const MOST_CONDITIONS: usize = 20;
/// The first cuts decide the balance. Past this many parts, estimates cost more than they save.
const MOST_THOROUGH_PARTS: usize = 32;

struct Leaf {
    given: Vec<Condition>,
    cost: f64,
    /// Its finest cut, once that has been needed.
    cut: Option<Cut>,
    /// Whether the last condition is just the union of the cut's cases, so that a half can replace it.
    is_union: bool,
}

impl Leaf {
    /// `None` if it cannot be cut.
    fn gain(&self) -> Option<f64> {
        match &self.cut {
            Some(cut) if cut.cases.is_empty() => None,
            Some(cut) if cut.is_wasteful => Some(0.0),
            _ => Some(self.cost),
        }
    }
}

/// At least two parts, and `count` unless the problem is too small to give that many.
pub fn split(whole: &Part, count: usize, job: &Job) -> Result<Vec<Part>> {
    let _activity = job.announce(Doing::Estimating);
    let root = Question::new(whole.problem.clone());
    let mut leaves =
        vec![Leaf { given: whole.given.clone(), cost: 1.0, cut: None, is_union: false }];
    while leaves.len() < count {
        let precision =
            if leaves.len() < MOST_THOROUGH_PARTS { Precision::Thorough } else { Precision::Rough };
        let gains = leaves.iter().enumerate().filter_map(|(at, leaf)| Some((at, leaf.gain()?)));
        let Some((costliest, _)) = gains.max_by(|a, b| a.1.total_cmp(&b.1)) else { break };
        let Leaf { mut given, cost, cut, is_union } = leaves.swap_remove(costliest);
        let Some(Cut { cases, is_wasteful }) = cut else {
            let cut = match given.len() < MOST_CONDITIONS {
                true => cuts::finest(&root.given_all(&given)?, precision, job)?,
                false => Cut::default(),
            };
            leaves.push(Leaf { given, cost, cut: Some(cut), is_union });
            continue;
        };
        given.truncate(given.len() - usize::from(is_union));
        // Estimates from different depths are compared through the case that they refine.
        let scale = cost / total(&cases).max(f64::MIN_POSITIVE);
        for cases in halves(cases) {
            let (given, cost) =
                ([given.as_slice(), &[union(&cases)]].concat(), scale * total(&cases));
            let cut = (cases.len() > 1).then_some(Cut { cases, is_wasteful });
            leaves.push(Leaf { given, cost, is_union: cut.is_some(), cut });
        }
    }
    leaves.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    let mut paths = leaves.into_iter().map(|leaf| leaf.given).collect_vec();
    if paths.len() == 1 {
        // There is one game or none to play; the second part is the empty case.
        let empty = Condition::Opening(Vec::new());
        if paths[0] == whole.given {
            paths[0].push(Condition::Opening(whole.question()?.first_jumps()));
        }
        paths.push([whole.given.as_slice(), &[empty]].concat());
    }
    let part = |given| Part { given, inherited: whole.given.len(), ..whole.clone() };
    Ok(paths.into_iter().map(part).collect())
}

fn total(cases: &[(Condition, f64)]) -> f64 {
    cases.iter().map(|(_, cost)| cost).sum()
}

/// Two runs of neighbouring cases with about equal cost; one run if there is only one case.
fn halves(mut cases: Vec<(Condition, f64)>) -> Vec<Vec<(Condition, f64)>> {
    let heavier = |&cut: &usize| total(&cases[..cut]).max(total(&cases[cut..]));
    match (1..cases.len()).min_by(|a, b| heavier(a).total_cmp(&heavier(b))) {
        Some(cut) => vec![cases.split_off(cut), cases],
        None => vec![cases],
    }
}

fn union(cases: &[(Condition, f64)]) -> Condition {
    let (mut cells, mut jumps) = (Vec::new(), Vec::new());
    for (condition, _) in cases {
        match condition {
            Condition::Finish(more) => cells.extend(more),
            Condition::Opening(more) => jumps.extend(more),
            // It comes as one of two cases, so it is a half by itself.
            Condition::Postponed(_) | Condition::Taken(_) | Condition::Spared(_) => {
                return condition.clone();
            }
        }
    }
    if cells.is_empty() { Condition::Opening(jumps) } else { Condition::Finish(cells) }
}
