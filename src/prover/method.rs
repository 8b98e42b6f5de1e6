//! The kinds of argument to which a verdict is credited. Several rows of the table may share one.

use serde::Serialize;

use crate::certificate::{End, Fact, Loss};
use crate::finder::Outcome;

pub struct Decision {
    pub outcome: Outcome,
    pub method: Method,
}

impl Decision {
    /// `finder` gets the credit for a win; a loss is credited by what its proof rests on.
    pub fn by(finder: Method, outcome: Outcome) -> Self {
        match outcome {
            Outcome::Loss(loss) => Self::loss(loss),
            win => Self { outcome: win, method: finder },
        }
    }

    pub fn loss(loss: impl Into<Loss>) -> Self {
        let loss = loss.into();
        Self { method: Method::of_loss(&loss), outcome: Outcome::Loss(loss) }
    }
}

/// What decided a problem. They are in order of weight, and a mixed proof goes to the heaviest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Method {
    /// The number of pegs, of which each jump removes one.
    Counting,
    /// The cells that no peg can leave, or that keep groups of pegs apart.
    Window,
    /// The mod-3 colourings or, on a board that has none, parity.
    Colouring,
    /// Full regions of the board, each of which needs a move of its own.
    Regions,
    /// Weights on the cells, such as the golden-ratio bound.
    Pagoda,
    /// The automaton for pegs in one line.
    Automaton,
    /// Purges that clear a block.
    Blocks,
    /// Merging trees, which list the ways in which pegs can end in one.
    Trees,
    /// State-space search.
    Search,
    /// A SAT solver.
    Sat,
}

impl Method {
    /// As JSON spells it.
    pub(crate) fn name(self) -> Option<String> {
        serde_json::json!(self).as_str().map(String::from)
    }

    /// The heaviest method that the proof needs.
    pub(crate) fn of_loss(loss: &Loss) -> Self {
        let of_fact = |fact: &Fact| match fact {
            Fact::Colouring | Fact::Parity(_) => Self::Colouring,
            Fact::Regions(_) => Self::Regions,
            _ => Self::Pagoda,
        };
        let of_children =
            |least| loss.children().into_iter().map(Self::of_loss).fold(least, Self::max);
        match &loss.end {
            End::Counting => Self::Counting,
            End::Colouring => Self::Colouring,
            End::NoFinish => loss.facts.iter().map(of_fact).fold(Self::Window, Self::max),
            End::OutOfReach(_) | End::Pagoda(_) | End::Counts(_) => Self::Pagoda,
            End::Automaton(_) | End::LastJump(_) => Self::Automaton,
            End::Trees(_) => Self::Trees,
            End::Search(_) if matches!(loss.facts.last(), Some(Fact::Trees(_))) => Self::Trees,
            End::Search(_) | End::MoveSearch(_) | End::Games => Self::Search,
            End::Regions => Self::Regions,
            End::Refutation(_) => Self::Sat,
            // Cases by themselves only count pegs and jumps.
            End::Cases(_) | End::Closings(_) | End::Sweeps(_) | End::Known(_) | End::Relaxed(_) => {
                of_children(Self::Counting)
            }
            End::Islands(_) => of_children(Self::Window),
        }
    }
}
