//! The terms of the arguments, each defined in plain words.

/// In the order in which they are defined.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Term {
    Colouring,
    Parity,
    GoldenBound,
    Window,
    Stranded,
    Pagoda,
    Slack,
    Island,
    MergingTree,
    Automaton,
    Kernel,
    Refutation,
}

impl Term {
    /// The term that its definition uses.
    pub fn builds_on(self) -> Option<Self> {
        match self {
            Self::Window | Self::Stranded => Some(Self::GoldenBound),
            Self::Island => Some(Self::Window),
            _ => None,
        }
    }

    pub fn definition(self) -> &'static str {
        match self {
            Self::Colouring => {
                "A colouring gives each cell the colour A, B or C, by its column x and its row y, \
                 counted from 0. The three cells of a jump have three different colours, so every \
                 jump turns each colour's count of pegs from odd to even or back. If one count is \
                 the odd one out, being the only odd or the only even one, it stays so."
            }
            Self::Parity => {
                "A jump empties two cells and fills a third. A parity set is a set of cells that \
                 holds exactly two of the three cells of each jump, or none. A jump then changes the \
                 number of pegs in the set by 2 or not at all, so that number stays odd or stays even."
            }
            Self::GoldenBound => {
                "The golden-ratio bound: give one cell the weight 1, and divide by 1.618… for each \
                 step away from it. No jump raises the total weight of the pegs, so pegs that weigh \
                 less than 1 together can never reach that cell."
            }
            Self::Window => {
                "A window is a set of cells that the pegs can never leave, because that bound \
                 rules out every jump out of it."
            }
            Self::Stranded => {
                "A peg is stranded if, by the golden-ratio bound, no other can ever come next to \
                 it. It can then neither jump nor be jumped."
            }
            Self::Pagoda => {
                "A pagoda gives each cell a weight, such that the cell where a jump lands never \
                 weighs more than the two that it empties. So no jump raises the total weight of \
                 the pegs."
            }
            Self::Slack => {
                "The cost of a jump is the weight of the two cells that it empties, less that of the \
                 cell where it lands. The slack is the weight of the start less that of the lightest \
                 goal. All the jumps of a solution together cost no more than the slack."
            }
            Self::Island => {
                "An island is a group of pegs with a window of its own that touches no other \
                 island's. Pegs of different islands never meet, so each island plays by itself."
            }
            Self::MergingTree => {
                "Think of a jump as merging two pegs into one, so that each starting peg ends in \
                 one of the pegs that remain. A merging tree is one way to merge some starting pegs \
                 into a single peg on some cell, as if no landing cell were ever blocked. Every peg \
                 of a real game comes from such a tree."
            }
            Self::Automaton => {
                "Pegs that lie in one row stay in it. An automaton reads such a row cell by cell, \
                 with a fixed number of states as its only memory, and accepts or rejects it."
            }
            Self::Kernel => {
                "Write X for a peg and O for a vacancy. While a row has XXO at an end, reading inwards, \
                 the end peg can jump, and that never changes whether the row can be won. The pegs \
                 that such jumps merge into one are a chain end, and the row that is left is the \
                 kernel. The kernels that can be won are X and XX; XOXX and XXXXOX, each followed by any \
                 number of pairs XX; and their mirror images."
            }
            Self::Refutation => {
                "An encoding turns the game into a Boolean formula that any solution would satisfy. \
                 A SAT refutation is a solver's step-by-step proof, in the LRAT format, that nothing \
                 satisfies it."
            }
        }
    }
}
