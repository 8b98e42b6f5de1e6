//! Writes the top layers of a descent as a tree of cases, and has the pairs that they leave settled.

use rustc_hash::FxHashSet;

use super::descent::Ends;
use super::pair::{Mirror, Pair, Side, cells};
use crate::certificate::{Branch, Closing, End};
use crate::error::Result;
use crate::finder::pagoda::counts::{self, Step};
use crate::finder::{Draft, Outcome};
use crate::game::{Condition, Family, Instance, Question};
use crate::job::Job;

/// Decides a pair that no pagoda refutes, or fails to.
pub type Settle<'a> = &'a dyn Fn(&Draft, &Job) -> Result<Option<Outcome>>;

pub struct Writer<'a> {
    pub ends: &'a Ends<'a>,
    pub settle: Settle<'a>,
    /// Whether to spend time on small weights.
    pub simplifies: bool,
    pub written: FxHashSet<Pair>,
    pub job: &'a Job,
}

impl Writer<'_> {
    /// `sides` says at which end each layer is split.
    pub fn write(mut self, sides: &[Side]) -> Result<Option<Outcome>> {
        let Ends { draft, roots, .. } = self.ends;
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
        let mirrors = &self.ends.mirrors;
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
            Some((&side, rest)) if !self.ends.is_refuted(pair) => {
                self.by_cases(question, pair, side, rest)
            }
            _ => {
                let instance =
                    Instance::new(question, self.ends.draft.instance.cells.clone(), self.job)?;
                let draft =
                    Draft { question: question.clone(), instance, window: None, facts: Vec::new() };
                (self.settle)(&draft, self.job)
            }
        }
    }

    fn by_cases(
        &mut self,
        question: &Question,
        pair: Pair,
        side: Side,
        sides: &[Side],
    ) -> Result<Option<Outcome>> {
        let (instance, mut lost) = (&self.ends.draft.instance, Vec::new());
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
        let Some((image, tree)) = self.ends.refuted.get(&self.ends.least_image(pair)) else {
            return Ok(None);
        };
        let turning = self.ends.mirrors.iter().find(|mirror| mirror.apply(*image) == pair);
        let Some(Mirror { images, .. }) = turning else { return Ok(None) };
        let turned = |step: &Step| match step {
            &Step::Split { line, at_most } => Step::Split { line: line.mapped(images), at_most },
            Step::Leaf(weights) => {
                let mut moved = weights.clone();
                images.iter().zip(weights).for_each(|(&image, &weight)| moved[image] = weight);
                Step::Leaf(moved)
            }
        };
        let [start, goal] =
            [pair.start, pair.goal].map(|position| Family::exactly(cells(position).collect()));
        let instance = Instance { start, goal, ..self.ends.draft.instance.clone() };
        counts::certified(&instance, &tree.iter().map(turned).collect::<Vec<_>>(), self.simplifies)
    }
}

fn lost_by(end: End) -> Result<Option<Outcome>> {
    Ok(Some(Outcome::Loss(end.into())))
}
