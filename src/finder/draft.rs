//! A proof of loss in the making: the facts so far, and the instance that they leave.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use super::notebook::Notebook;
use super::{Outcome, parity, symmetry, window};
use crate::certificate::rules::fact;
use crate::certificate::{Branch, End, Fact, Loss};
use crate::error::Result;
use crate::game::{Cell, Condition, Goal, Instance, Line, Question};
use crate::invariant::colouring::Colouring;
use crate::invariant::window::Reach;
use crate::job::Job;
use crate::limits::Limits;
use crate::platform::lock;

/// On a board this small a window would only lengthen the certificate.
const MOST_HOLES_WITHOUT_WINDOW: usize = 64;

/// Facts are applied by the checker's own rules, so the instance is the one that it will rebuild.
#[derive(Clone)]
pub struct Draft {
    pub question: Question,
    pub instance: Instance,
    pub window: Option<Vec<Cell>>,
    pub facts: Vec<Fact>,
    pub(super) notebook: Arc<Notebook>,
}

impl Draft {
    pub fn new(question: &Question, limits: &Limits) -> Result<Self> {
        let holes = question.problem().holes();
        let is_listed = question.problem().lattice().is_listed();
        let cells = match holes {
            Some(holes) if holes.len() <= MOST_HOLES_WITHOUT_WINDOW || is_listed => holes.to_vec(),
            _ => window::grow(Reach::of(question)?, limits)?,
        };
        let window = (holes != Some(&cells)).then(|| cells.clone());
        let instance = Instance::new(question, cells, limits)?;
        let (facts, notebook) = Default::default();
        Ok(Self { question: question.clone(), instance, window, facts, notebook })
    }

    /// Keeps only the finishing cells of the right colours, or the goals of the right parities.
    pub fn coloured(mut self, limits: &Limits) -> Result<Self> {
        if !self.instance.has_fixed_start() {
            return Ok(self);
        }
        if parity::applies(self.question.problem()) {
            for set in parity::sets(&self.instance, limits)? {
                limits.spend(self.instance.lines.len() / 64)?;
                let before = self.instance.goal.clone();
                if before.is_empty() {
                    break;
                }
                self.learn(Fact::Parity(set))?;
                if self.instance.goal == before {
                    self.facts.pop();
                }
            }
        } else if self.instance.goal.is_one_peg_anywhere()
            && !Colouring::all(self.question.problem()).is_empty()
        {
            self.learn(Fact::Colouring)?;
        }
        Ok(self)
    }

    /// Whether the board is so small that pagodas bite. In open space they do little.
    pub fn is_confined(&self) -> bool {
        self.instance.cells.len() <= 64
    }

    pub fn learn(&mut self, fact: Fact) -> Result<()> {
        let unlimited = Limits::new(None, None, Some(1));
        fact::apply(&fact, &self.question, &mut self.instance, &unlimited)?;
        self.facts.push(fact);
        Ok(())
    }

    pub fn close(&self, end: End) -> Loss {
        Loss { window: self.window.clone(), facts: self.facts.clone(), end }
    }

    pub fn win(&self, lines: &[Line]) -> Outcome {
        Outcome::Win(lines.iter().map(|&line| self.instance.jump(line)).collect())
    }

    /// The finishing cells that remain, with mirror images together; none if the goal has no choice.
    pub fn finish_groups(&self) -> Vec<Vec<Cell>> {
        let Instance { goal, cells, .. } = &self.instance;
        if !self.instance.has_fixed_start() || *self.question.problem().goal() != Goal::AtMost(1) {
            return Vec::new();
        }
        let group = symmetry::of_instance(&self.instance);
        let orbit = |&finish: &usize| {
            let mut orbit: Vec<usize> = group.iter().map(|map| map[finish]).collect();
            orbit.sort_unstable();
            orbit.dedup();
            (orbit[0] == finish).then(|| orbit.iter().map(|&cell| cells[cell]).collect())
        };
        goal.optional.iter().filter_map(orbit).collect()
    }

    pub fn single_finishes(&self) -> Vec<Vec<Cell>> {
        self.finish_groups().into_iter().flatten().map(|cell| vec![cell]).collect()
    }

    pub fn given(&self, condition: &Condition, limits: &Limits) -> Result<Self> {
        self.branch(self.question.given(condition)?, limits)
    }

    /// The draft of a narrower question. It shares the window, but a branch inherits no facts.
    pub fn branch(&self, question: Question, limits: &Limits) -> Result<Self> {
        let instance = Instance::new(&question, self.instance.cells.clone(), limits)?;
        let (window, notebook) = (self.window.clone(), self.notebook.clone());
        Ok(Self { question, instance, window, facts: Vec::new(), notebook })
    }

    pub fn by_finish(
        &self,
        groups: Vec<Vec<Cell>>,
        job: &Job,
        settle: impl Fn(Self, &Job) -> Result<Option<Outcome>> + Sync,
    ) -> Result<Option<Outcome>> {
        if groups.len() < 2 {
            return settle(self.clone(), job);
        }
        self.by_cases(&groups.into_iter().map(Condition::Finish).collect::<Vec<_>>(), job, settle)
    }

    /// Settles cases that play no jump side by side, until one is a win or has no outcome.
    pub fn by_cases(
        &self,
        cases: &[Condition],
        job: &Job,
        settle: impl Fn(Self, &Job) -> Result<Option<Outcome>> + Sync,
    ) -> Result<Option<Outcome>> {
        let lost = Mutex::new(BTreeMap::new());
        let not_lost = job.find_parallel(cases.len(), |index, job| {
            let loss = match settle(self.given(&cases[index], job)?, job)? {
                Some(Outcome::Loss(loss)) => loss,
                other => return Ok(Some(other)),
            };
            lock(&lost).insert(index, Branch { given: cases[index].clone(), loss });
            Ok(None)
        })?;
        Ok(not_lost.unwrap_or_else(|| {
            let branches = std::mem::take(&mut *lock(&lost)).into_values().collect();
            // Only cases by the finish rest on the window and the facts.
            Some(Outcome::Loss(match cases[0] {
                Condition::Finish(_) => self.close(End::Cases(branches)),
                _ => End::Cases(branches).into(),
            }))
        }))
    }
}
