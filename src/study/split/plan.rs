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
    /// The finest cut, with each case's estimated cost.
    cases: Vec<(Condition, f64)>,
    /// Whether the last condition is just the union of `cases`, so that a cut can replace it.
    is_union: bool,
    is_wasteful: bool,
}

impl Leaf {
    fn cost(&self) -> f64 {
        self.cases.iter().map(|(_, cost)| cost).sum()
    }
}

/// At least two parts, and `count` unless the problem is too small to give that many.
pub fn split(whole: &Part, count: usize, job: &Job) -> Result<Vec<Part>> {
    let _activity = job.announce(Doing::Estimating);
    let root = Question::new(whole.problem.clone());
    let leaf = |given: Vec<Condition>, precision: Precision| -> Result<Leaf> {
        let Cut { cases, is_wasteful } = if given.len() < MOST_CONDITIONS {
            cuts::finest(&root.given_all(&given)?, precision, job)?
        } else {
            Cut::default()
        };
        Ok(Leaf { given, cases, is_union: false, is_wasteful })
    };
    let mut leaves = vec![leaf(whole.given.clone(), Precision::Thorough)?];
    while leaves.len() < count {
        let precision =
            if leaves.len() < MOST_THOROUGH_PARTS { Precision::Thorough } else { Precision::Rough };
        let cuttable = leaves.iter().positions(|leaf| !leaf.cases.is_empty());
        let gain = |at: usize| if leaves[at].is_wasteful { 0.0 } else { leaves[at].cost() };
        let Some(costliest) = cuttable.max_by(|&a, &b| gain(a).total_cmp(&gain(b))) else {
            break;
        };
        let Leaf { mut given, cases, is_union, is_wasteful } = leaves.swap_remove(costliest);
        given.truncate(given.len() - usize::from(is_union));
        for half in halves(cases) {
            let given = [given.as_slice(), &[union(&half)]].concat();
            leaves.push(match half.as_slice() {
                &[(_, cost)] => leaf(given, precision)?.scaled_to(cost),
                _ => Leaf { given, cases: half, is_union: true, is_wasteful },
            });
        }
    }
    leaves.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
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

impl Leaf {
    /// Estimates from different depths are compared through the case that they refine.
    fn scaled_to(mut self, total: f64) -> Self {
        let factor = total / self.cost();
        self.cases.iter_mut().for_each(|(_, cost)| *cost *= factor);
        self
    }
}

/// Two runs of neighbouring cases with about equal cost; one run if there is only one case.
fn halves(mut cases: Vec<(Condition, f64)>) -> Vec<Vec<(Condition, f64)>> {
    let cost = |cases: &[(Condition, f64)]| cases.iter().map(|(_, cost)| cost).sum::<f64>();
    let heavier = |&cut: &usize| cost(&cases[..cut]).max(cost(&cases[cut..]));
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
            Condition::Postponed(_) => return condition.clone(),
        }
    }
    if cells.is_empty() { Condition::Opening(jumps) } else { Condition::Finish(cells) }
}
