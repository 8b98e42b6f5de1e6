//! The checker's walk over a proof of loss. `docs/trust.md` says why each rule is sound.

pub mod army;
pub mod automaton;
mod cases;
pub mod counts;
pub mod fact;
pub mod games;
pub mod islands;
mod known;
pub mod last_jump;
pub mod moves;
mod pegs;
mod search;
pub mod sweeps;
mod symmetry;
pub mod trees;

use super::{Attachment, End, Loss, lrat};
use crate::certificate::messages::Flaw;
use crate::encode::Cnf;
use crate::error::{Error, Result, require};
use crate::game::{Instance, Question};
use crate::invariant::window::Reach;
use crate::invariant::{colouring, pagoda};
use crate::limits::Limits;
pub use cases::check_cover;
use known::Known;
pub use pegs::Pegs;
pub use search::{MAX_GUARD_TOTAL, MAX_SEARCH_CELLS};
pub use symmetry::{MAX_SYMMETRIES, preserves};

/// Is shown each formula and its LRAT proof once they have been accepted.
pub type Observer<'a> = &'a dyn Fn(&Cnf, &Attachment) -> Result<()>;

pub struct Checker<'a> {
    limits: &'a Limits,
    observer: Option<Observer<'a>>,
    known: Known,
}

impl<'a> Checker<'a> {
    pub fn new(limits: &'a Limits, observer: Option<Observer<'a>>) -> Self {
        Self { limits, observer, known: Known::default() }
    }

    /// Succeeds only if `question` has no solution.
    pub fn check(&mut self, question: &Question, loss: &Loss) -> Result<()> {
        self.limits.check()?;
        let limits = self.limits;
        let instance = || instance_of(question, loss, limits);
        if loss.window.is_some() || !loss.facts.is_empty() {
            require!(uses_instance(&loss.end), Flaw::FactInVain);
        }
        match &loss.end {
            End::Counting => {
                require!(question.final_pegs().is_empty(), Flaw::CountingAllows);
            }
            End::Colouring => require!(colouring::refutes(question), Flaw::ColouringsSilent),
            &End::OutOfReach(cell) => {
                let goal = question.problem().goal().cells();
                require!(goal.contains(&cell), Flaw::NotInGoal { cell });
                require!(Reach::of(question)?.cannot_reach(cell), Flaw::WithinReach { cell });
            }
            End::NoFinish => require!(instance()?.goal.is_empty(), Flaw::GoalRemains),
            End::Pagoda(weights) => {
                let slack = pagoda::slack(&instance()?, weights)?;
                require!(slack < 0, Flaw::SlackRemains { slack });
            }
            End::Refutation(refutation) => {
                let cnf = refutation.encoding.encode(&instance()?, self.limits)?.cnf;
                lrat::check(&cnf, &refutation.lrat, self.limits)?;
                if let Some(observe) = self.observer {
                    observe(&cnf, &refutation.lrat)?;
                }
            }
            End::Search(search) => search::check(&instance()?, search, self.limits)?,
            End::Automaton(machine) => automaton::check(question, machine, self.limits)?,
            End::LastJump(rule) => last_jump::check(question, rule, self.limits)?,
            End::Cases(branches) => {
                cases::check_cover(question, branches, instance)?;
                for branch in branches {
                    self.check_branch(&question.given(&branch.given)?, &branch.loss)?;
                }
            }
            End::Closings(branches) => {
                cases::check_closings(question, branches)?;
                for branch in branches {
                    self.check_branch(&question.before_last(branch.jump)?, &branch.loss)?;
                }
            }
            End::Sweeps(branches) => {
                sweeps::check_cover(question, branches, limits)?;
                let (_, jumps) = question.final_sweep()?;
                for branch in branches {
                    self.check_branch(
                        &question.reaching(branch.before.clone(), jumps),
                        &branch.loss,
                    )?;
                }
            }
            End::Games => games::check(question, limits)?,
            End::Known(map) => self.known.check(question, map)?,
            End::Counts(tree) => {
                let instance = instance()?;
                counts::check(
                    &instance,
                    tree,
                    |weights| pagoda::greatest_fall(&instance, weights),
                    limits,
                )?;
            }
            End::Trees(list) => trees::check(&instance()?, list, self.limits)?,
            End::Regions => {
                let Instance { packing, max_moves, .. } = instance()?;
                let regions = packing.len();
                require!(
                    max_moves.is_some_and(|most| regions > most),
                    Flaw::FewRegions { regions }
                );
            }
            End::MoveSearch(search) => moves::check(&instance()?, search, limits)?,
            End::Relaxed(loss) => self.check(&question.relaxed(), loss)?,
            End::Islands(list) => {
                for (part, loss) in islands::check(question, list, self.limits)? {
                    // What is known on one board says nothing about another.
                    Self::new(limits, self.observer).check(&part, loss)?;
                }
            }
        }
        Ok(())
    }

    fn check_branch(&mut self, question: &Question, loss: &Loss) -> Result<()> {
        self.check(question, loss).map(|()| self.known.note(question))
    }
}

fn uses_instance(end: &End) -> bool {
    match end {
        End::Counting | End::Colouring | End::OutOfReach(_) => false,
        End::Automaton(_) | End::LastJump(_) | End::Islands(_) => false,
        End::Closings(_) | End::Known(_) | End::Relaxed(_) => false,
        End::Games | End::Sweeps(_) => false,
        End::Counts(_) | End::Regions | End::MoveSearch(_) => true,
        End::Cases(branches) => cases::splits_by_finish(branches),
        End::NoFinish | End::Pagoda(_) | End::Refutation(_) | End::Search(_) | End::Trees(_) => {
            true
        }
    }
}

/// The question on the node's window, narrowed by its facts, all of which are checked.
pub fn instance_of(question: &Question, loss: &Loss, limits: &Limits) -> Result<Instance> {
    let cells = match (&loss.window, question.problem().holes()) {
        (Some(cells), _) => {
            Reach::of(question)?.verify(cells, limits).map(|()| cells.as_slice())?
        }
        (None, Some(holes)) => holes,
        (None, None) => return Err(Error::rejected(Flaw::NoWindow)),
    };
    let mut instance = Instance::new(question, cells.to_vec(), limits)?;
    for fact in &loss.facts {
        limits.check()?;
        fact::apply(fact, question, &mut instance, limits)?;
    }
    Ok(instance)
}
