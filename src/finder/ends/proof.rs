//! Writes the top levels of a descent as a tree of cases, and has the pairs that they leave settled.

use rustc_hash::FxHashSet;

use super::descent::Ledger;
use super::pair::{Mirror, Pair, Side, cells};
use crate::certificate::{Branch, Closing, End};
use crate::error::Result;
use crate::finder::pagoda::counts::{self, CountNode};
use crate::finder::{Draft, Outcome};
use crate::game::{Condition, Family, Instance, Question};
use crate::job::Job;

/// Decides a pair that no pagoda refutes, or fails to.
pub type Settle<'a> = &'a dyn Fn(&Draft, &Job) -> Result<Option<Outcome>>;

/// In a proof with this many pagodas or fewer, people may read the weights.
const MOST_PAGODAS_TO_SIMPLIFY: usize = 20;

pub struct Writer<'a> {
    draft: &'a Draft,
    ledger: &'a Ledger,
    settle: Settle<'a>,
    /// Whether to spend time on small weights.
    pub simplifies: bool,
    written: FxHashSet<Pair>,
    job: &'a Job,
}

impl<'a> Writer<'a> {
    pub fn new(draft: &'a Draft, ledger: &'a Ledger, settle: Settle<'a>, job: &'a Job) -> Self {
        let simplifies = ledger.pagodas() <= MOST_PAGODAS_TO_SIMPLIFY;
        Self { draft, ledger, settle, simplifies, written: FxHashSet::default(), job }
    }

    /// `sides` says at which end each level is split.
    pub fn write(mut self, sides: &[Side]) -> Result<Option<Outcome>> {
        let (draft, roots) = (self.draft, &self.ledger.roots);
        if draft.question.goal_position().is_some() {
            return self.node(&draft.question, roots[0], sides);
        }
        let mut branches = Vec::new();
        for &root in roots {
            let given = Condition::Finish(
                cells(root.goal).map(|cell| draft.instance.cells[cell]).collect(),
            );
            match self.node(&draft.question.given(&given)?, root, sides)? {
                Some(Outcome::Loss(loss)) => branches.push(Branch { given, loss }),
                win_or_nothing => return Ok(win_or_nothing),
            }
        }
        Ok(Some(Outcome::Loss(draft.close(End::Cases(branches)))))
    }

    fn node(&mut self, question: &Question, pair: Pair, sides: &[Side]) -> Result<Option<Outcome>> {
        self.job.spend(50)?;
        let mirrors = &self.ledger.mirrors;
        if let Some(mirror) =
            mirrors.iter().find(|mirror| self.written.contains(&mirror.apply(pair)))
        {
            return lost_by(End::Known(mirror.isometry.clone()));
        }
        self.written.insert(pair);
        if let Some(end) = self.by_counts(pair)? {
            return lost_by(end);
        }
        match sides.split_first() {
            Some((&side, rest)) if !self.ledger.is_refuted(pair) => {
                self.by_cases(question, pair, side, rest)
            }
            _ => (self.settle)(&self.draft.branch(question.clone(), self.job)?, self.job),
        }
    }

    fn by_cases(
        &mut self,
        question: &Question,
        pair: Pair,
        side: Side,
        sides: &[Side],
    ) -> Result<Option<Outcome>> {
        let (instance, mut lost) = (&self.draft.instance, Vec::new());
        for (line, rest) in pair.cases(side, instance) {
            let jump = instance.jump(line);
            let narrowed = match side {
                Side::First => question.given(&Condition::Opening(vec![jump]))?,
                Side::Last => question.before_last(jump)?,
            };
            match self.node(&narrowed, rest, sides)? {
                Some(Outcome::Loss(loss)) => lost.push((jump, loss)),
                Some(Outcome::Win(mut game)) => {
                    game.insert(if side == Side::First { 0 } else { game.len() }, jump);
                    return Ok(Some(Outcome::Win(game)));
                }
                None => return Ok(None),
            }
        }
        let opening = |(jump, loss)| Branch { given: Condition::Opening(vec![jump]), loss };
        lost_by(match side {
            Side::First => End::Cases(lost.into_iter().map(opening).collect()),
            Side::Last => {
                End::Closings(lost.into_iter().map(|(jump, loss)| Closing { jump, loss }).collect())
            }
        })
    }

    /// The refutation of an image of the pair, turned to fit the pair itself.
    fn by_counts(&self, pair: Pair) -> Result<Option<End>> {
        let Some((image, tree)) = self.ledger.refuted.get(&self.ledger.least_image(pair)) else {
            return Ok(None);
        };
        let turning = self.ledger.mirrors.iter().find(|mirror| mirror.apply(*image) == pair);
        let Some(Mirror { images, .. }) = turning else { return Ok(None) };
        let turned = |node: &CountNode| match node {
            &CountNode::Split { line, at_most } => {
                CountNode::Split { line: line.mapped(images), at_most }
            }
            CountNode::Leaf(weights) => {
                let mut moved = weights.clone();
                images.iter().zip(weights).for_each(|(&image, &weight)| moved[image] = weight);
                CountNode::Leaf(moved)
            }
        };
        let [start, goal] =
            [pair.start, pair.goal].map(|position| Family::exactly(cells(position).collect()));
        let instance = Instance { start, goal, ..self.draft.instance.clone() };
        counts::certified(&instance, &tree.iter().map(turned).collect::<Vec<_>>(), self.simplifies)
    }
}

fn lost_by(end: End) -> Result<Option<Outcome>> {
    Ok(Some(Outcome::Loss(end.into())))
}
