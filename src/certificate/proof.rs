//! The proof tree, as it stands in a certificate. `docs/certificates.md` describes each field.

use serde::{Deserialize, Serialize};

use super::Attachment;
use crate::encode::Complete;
use crate::game::{Cell, Condition, Isometry, Jump};

/// One weight for each cell of the instance, in reading order.
pub type Weights = Vec<i32>;

/// Games for the statement's yes side, and a refutation of its no side.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Proof {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub solutions: Vec<Vec<Jump>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub loss: Option<Loss>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub smaller_armies: Option<SmallerArmies>,
}

/// A proof that no smaller army, anywhere in the half-plane, reaches the target.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SmallerArmies {
    /// It is about the jumps that land within this distance of the target.
    pub radius: u16,
    pub counts: Vec<Count>,
}

/// A proof that a question has no solution.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loss {
    /// Cells that no peg can leave. Without it, the instance is the whole of a finite board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub window: Option<Vec<Cell>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub facts: Vec<Fact>,
    #[serde(deserialize_with = "super::nesting::bounded")]
    pub end: End,
}

/// Narrows the instance without losing a solution.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Fact {
    /// The last peg stands on a cell of the start's colours.
    Colouring,
    /// The number of pegs on these cells stays odd, or stays even.
    Parity(Vec<Cell>),
    /// No jump costs more than the slack, and no last peg outweighs the start.
    Pagoda(Weights),
    /// All jumps together cost at most the slack. Encodings count that cost.
    Budget(Weights),
    /// The slack pays for at most this many landings on the cell.
    Arrivals { cell: Cell, at_most: usize, weights: Weights },
    /// Each jump is in a tree that takes in every marked peg.
    Trees(Box<Trees>),
    /// Whenever one of these sets of cells is full, a later move begins in it.
    Regions(Vec<Vec<Cell>>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum End {
    /// No number of jumps that is allowed leaves the goal's number of pegs.
    Counting,
    /// No goal position is in the start's colour class.
    Colouring,
    /// The golden-ratio bound keeps every peg from this cell of the goal.
    OutOfReach(Cell),
    /// The window and the facts leave no goal position.
    NoFinish,
    /// Every goal position outweighs the start.
    Pagoda(Weights),
    Refutation(Refutation),
    Search(Box<Search>),
    Automaton(Automaton),
    LastJump(LastJump),
    /// Every solution meets the condition of some branch. Branches inherit no window and no facts.
    Cases(Vec<Branch>),
    /// Every solution ends in the jump of some branch. Branches inherit no window and no facts.
    Closings(Vec<Closing>),
    /// The map takes the start and the goal to those of a case that is already refuted.
    Known(Isometry),
    /// A binary tree of cases on how often jumps are played, listed from the top.
    Counts(Vec<Count>),
    Trees(Box<Trees>),
    /// Groups of pegs that never meet, and that cannot all do their part of the goal.
    Islands(Vec<Island>),
    /// More regions are full at the start, side by side, than there are moves.
    Regions,
    MoveSearch(Box<MoveSearch>),
    /// There is no solution even without the final sweep and the marks or, if the question has
    /// neither, with any number of moves.
    Relaxed(Box<Loss>),
    /// The checker plays every game, and none wins.
    Games,
    /// The final sweep of every solution begins in the position of some branch.
    Sweeps(Vec<Sweep>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sweep {
    /// The pegs before the sweep.
    pub before: Vec<Cell>,
    /// Refutes reaching them.
    pub loss: Loss,
}

/// What the checker needs to try all games within the bound on moves, and soon be done.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoveSearch {
    /// As in a [`Search`].
    pub symmetries: Vec<Vec<usize>>,
    /// They may overlap, and need not be full at the start.
    pub regions: Vec<Vec<Cell>>,
    /// The most by which one move lowers a guard.
    pub unit: u16,
    pub guards: Vec<MoveGuard>,
}

/// A pagoda for moves. A position weighs as much as its pegs and its full regions together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoveGuard {
    pub cells: Weights,
    pub regions: Vec<u16>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Closing {
    pub jump: Jump,
    /// Refutes reaching the position before the jump.
    pub loss: Loss,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Count {
    /// The jump is played at most this often, or else more often.
    Split { jump: Jump, at_most: u32 },
    /// Within the bounds above, the jumps cost more than the slack.
    Pagoda(Weights),
}

/// The ways to merge pegs into one. As an end, no choice among them takes in every marked peg.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trees {
    pub marked: Vec<Cell>,
    /// The other pegs that a tree names.
    pub helpers: Vec<Cell>,
    /// For each remaining peg, in reading order, what a tree pays to use it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub prices: Vec<u32>,
    pub count: usize,
    pub list: Attachment,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Island {
    /// Cells that the pegs among them cannot leave by themselves.
    pub window: Vec<Cell>,
    /// At least this many of them remain.
    pub keeps: usize,
    /// Refutes keeping fewer or, if the goal names cells, filling those in the window.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub loss: Option<Loss>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Branch {
    pub given: Condition,
    pub loss: Loss,
}

/// An LRAT proof that the instance's formula has no model.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Refutation {
    pub encoding: Complete,
    pub lrat: Attachment,
}

/// Layers of positions that every solution would pass through, and that do not connect.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Search {
    /// Permutations of the cells' numbers that, with the identity, form a group.
    pub symmetries: Vec<Vec<usize>>,
    /// Whether a stranded peg excuses a position from being listed.
    #[serde(default)]
    pub stranding: bool,
    pub forward: Side,
    pub backward: Side,
}

/// The layers from the start onwards, or from the goal backwards.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Side {
    /// Pagodas that excuse positions from being listed.
    pub guards: Vec<Weights>,
    /// The number of positions listed after one jump, after two, and so on.
    pub layers: Vec<usize>,
    pub positions: Attachment,
}

/// A deterministic automaton over vacancies (0) and pegs (1), which starts in state 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Automaton {
    pub next: Vec<[usize; 2]>,
    pub accepting: Vec<bool>,
}

/// An automaton with a third letter: a bar between the two pegs that make the last jump.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LastJump {
    pub automaton: Automaton,
    /// For each state, the one to which the bar leads.
    pub bar: Vec<usize>,
}

impl From<End> for Loss {
    fn from(end: End) -> Self {
        Self { window: None, facts: Vec::new(), end }
    }
}

impl Loss {
    /// The proofs of its cases, its islands or its relaxation.
    pub fn children(&self) -> Vec<&Self> {
        match &self.end {
            End::Cases(branches) => branches.iter().map(|branch| &branch.loss).collect(),
            End::Closings(branches) => branches.iter().map(|branch| &branch.loss).collect(),
            End::Sweeps(branches) => branches.iter().map(|branch| &branch.loss).collect(),
            End::Islands(islands) => islands.iter().flat_map(|island| &island.loss).collect(),
            End::Relaxed(loss) => vec![loss],
            _ => Vec::new(),
        }
    }

    /// The bulky data of the whole tree, in the order in which a file holds it.
    pub fn attachments(&self) -> Vec<&Attachment> {
        let of_facts = self.facts.iter().filter_map(|fact| match fact {
            Fact::Trees(trees) => Some(&trees.list),
            _ => None,
        });
        let of_end = match &self.end {
            End::Refutation(refutation) => vec![&refutation.lrat],
            End::Search(search) => vec![&search.forward.positions, &search.backward.positions],
            End::Trees(trees) => vec![&trees.list],
            _ => self.children().into_iter().flat_map(Self::attachments).collect(),
        };
        of_facts.chain(of_end).collect()
    }
}
