//! The terms of the arguments, each defined in plain words.

use crate::message::{Language, tr};

/// In the order in which they are defined.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Term {
    Colouring,
    OddOneOut,
    Parity,
    GoldenBound,
    Window,
    Stranded,
    Pagoda,
    Slack,
    Move,
    Region,
    MovePagoda,
    Island,
    MergingTree,
    Automaton,
    Kernel,
    WinningKernels,
    Refutation,
}

impl Term {
    /// What it takes to speak of the kernel of a row.
    pub const OF_KERNELS: [Self; 2] = [Self::Kernel, Self::WinningKernels];

    /// The term that its definition uses.
    pub fn builds_on(self) -> Option<Self> {
        match self {
            Self::Window | Self::Stranded => Some(Self::GoldenBound),
            Self::OddOneOut => Some(Self::Colouring),
            Self::Island => Some(Self::Window),
            Self::Region => Some(Self::Move),
            Self::MovePagoda => Some(Self::Region),
            _ => None,
        }
    }

    pub fn definition(self, language: Language) -> String {
        match self {
            Self::Colouring => tr!(
                language,
                "A colouring gives each cell the colour A, B or C, by its column x and its row y, \
                 counted from 0. A number mod 3 is its remainder on division by 3: a remainder of \
                 0 gives A, 1 gives B and 2 gives C. The three cells of a jump have three \
                 different colours. The jump empties two of them and fills the third, so two \
                 colours lose a peg and the other gains one. Each colour's count of pegs thus \
                 changes by 1, from odd to even or back.",
                "Un coloriage donne à chaque case la couleur A, B ou C, selon sa colonne x et sa \
                 rangée y, numérotées à partir de 0. Un nombre mod 3 est le reste de sa division \
                 par 3 : le reste 0 donne A, 1 donne B et 2 donne C. Les trois cases d'un saut \
                 sont de trois couleurs différentes. Le saut en vide deux et remplit la troisième \
                 : deux couleurs perdent un pion, et l'autre en gagne un. Le nombre de pions de \
                 chaque couleur change donc de 1, et passe de pair à impair, ou l'inverse."
            ),
            Self::OddOneOut => tr!(
                language,
                "A colour is the odd one out if its count is the only odd one, or the only even \
                 one. All three counts change at each jump, so it stays the odd one out.",
                "Une couleur fait exception si son nombre de pions est le seul pair, ou le seul \
                 impair. Comme les trois nombres changent à chaque saut, elle fera toujours \
                 exception."
            ),
            Self::Move => tr!(
                language,
                "A move is one jump, or several in a row by the same peg.",
                "Un coup est un saut, ou plusieurs sauts de suite du même pion."
            ),
            Self::Region => tr!(
                language,
                "A region is a set of cells such that every jump over one of them starts or ends \
                 on another. While a region is full, no peg can land in it, so no peg from outside \
                 can take one of its pegs. It stays full until one of its own pegs begins a move.",
                "Une région est un ensemble de cases tel que tout saut par-dessus l'une d'elles \
                 commence ou finit sur une autre. Tant qu'une région est pleine, aucun pion ne peut \
                 y arriver, donc aucun pion extérieur ne peut y prendre un pion. Elle reste pleine \
                 jusqu'à ce que l'un de ses propres pions commence un coup."
            ),
            Self::MovePagoda => tr!(
                language,
                "A pagoda for moves gives a weight to each peg and to each full region, such that \
                 no move lowers the total by more than 1. A position that outweighs the goal by 5 \
                 then needs at least 5 more moves.",
                "Une pagode des coups donne un poids à chaque pion et à chaque région pleine, de \
                 sorte qu'aucun coup ne fasse baisser le total de plus de 1. Une position qui pèse \
                 5 de plus que l'objectif demande alors encore au moins 5 coups."
            ),
            Self::Parity => tr!(
                language,
                "A jump empties two cells and fills a third. A parity set is a set of cells that \
                 holds exactly two of the three cells of each jump, or none. A jump then changes \
                 the number of pegs in the set by 2 or not at all, so that number stays odd or \
                 stays even.",
                "Un saut vide deux cases et en remplit une troisième. Un ensemble de parité est un \
                 ensemble de cases qui contient exactement deux des trois cases de chaque saut, ou \
                 aucune. Un saut change alors de 2, ou pas du tout, le nombre de pions de \
                 l'ensemble : ce nombre reste donc pair, ou reste impair."
            ),
            Self::GoldenBound => tr!(
                language,
                "The golden-ratio bound: give one cell the weight 1, and divide by 1.618… for each \
                 step away from it. No jump raises the total weight of the pegs, so pegs that \
                 weigh less than 1 together can never reach that cell.",
                "La borne du nombre d'or : on donne à une case le poids 1, et l'on divise par \
                 1,618… à chaque pas qui s'en éloigne. Aucun saut n'augmente le poids total des \
                 pions. Des pions qui pèsent ensemble moins de 1 ne peuvent donc jamais atteindre \
                 cette case."
            ),
            Self::Window => tr!(
                language,
                "A window is a set of cells that the pegs can never leave, because that bound \
                 rules out every jump out of it.",
                "Une fenêtre est un ensemble de cases que les pions ne peuvent jamais quitter, car \
                 cette borne interdit tous les sauts qui en sortent."
            ),
            Self::Stranded => tr!(
                language,
                "A peg is stranded if, by the golden-ratio bound, no other can ever come next to \
                 it. It can then neither jump nor be jumped.",
                "Un pion est isolé si, d'après la borne du nombre d'or, aucun autre ne peut jamais \
                 venir à côté de lui. Il ne peut alors ni sauter ni être pris."
            ),
            Self::Pagoda => tr!(
                language,
                "A pagoda gives each cell a weight, such that the cell where a jump lands never \
                 weighs more than the two that it empties. So no jump raises the total weight of \
                 the pegs.",
                "Une fonction pagode donne un poids à chaque case, de sorte que la case d'arrivée \
                 d'un saut ne pèse jamais plus que les deux cases qu'il vide. Aucun saut \
                 n'augmente donc le poids total des pions."
            ),
            Self::Slack => tr!(
                language,
                "The cost of a jump is the weight of the two cells that it empties, less that of \
                 the cell where it lands. The slack is the weight of the start less that of the \
                 lightest goal. All the jumps of a solution together cost no more than the slack.",
                "Le coût d'un saut est le poids des deux cases qu'il vide, moins celui de sa case \
                 d'arrivée. La marge est le poids du départ, moins celui de l'objectif le plus \
                 léger. À eux tous, les sauts d'une solution ne coûtent pas plus que la marge."
            ),
            Self::Island => tr!(
                language,
                "An island is a group of pegs with a window of its own that touches no other \
                 island's. Pegs of different islands never meet, so each island plays by itself.",
                "Un îlot est un groupe de pions qui a sa propre fenêtre, sans contact avec celles \
                 des autres îlots. Les pions de deux îlots ne se rencontrent jamais : chaque îlot \
                 se joue donc à part."
            ),
            Self::MergingTree => tr!(
                language,
                "Think of a jump as merging two pegs into one, so that each starting peg ends in \
                 one of the pegs that remain. A merging tree is one way to merge some starting \
                 pegs into a single peg on some cell, as if no landing cell were ever blocked. A \
                 peg cannot be used twice, so a jump merges two trees only if they share no \
                 starting peg. Every peg of a real game comes from such a tree.",
                "Imaginons qu'un saut fusionne deux pions en un seul : chaque pion de départ se \
                 retrouve alors dans l'un des pions qui restent. Un arbre de fusion est une façon \
                 de réunir certains pions de départ en un seul pion sur une case, en faisant \
                 comme si les cases d'arrivée étaient toujours libres. Un pion ne sert pas deux \
                 fois : un saut ne fusionne donc deux arbres que s'ils n'ont aucun pion de départ \
                 en commun. Dans une vraie partie, chaque pion provient d'un tel arbre."
            ),
            Self::Automaton => tr!(
                language,
                "Pegs that lie in one row stay in it. An automaton reads such a row cell by cell, \
                 with a fixed number of states as its only memory, and accepts or rejects it.",
                "Des pions placés sur une même rangée y restent. Un automate lit cette rangée \
                 case par case, avec pour seule mémoire un nombre fixe d'états, puis il l'accepte \
                 ou la rejette."
            ),
            Self::Kernel => tr!(
                language,
                "Write X for a peg and O for a vacancy. While a row has XXO at an end, reading \
                 inwards, the end peg can jump, and that never changes whether the row can be \
                 won. The pegs that such jumps merge into one are a chain end, and the row that \
                 is left is the kernel.",
                "Notons X un pion et O une case vide. Tant qu'une rangée, lue depuis une \
                 extrémité, commence par XXO, le pion du bout peut sauter : gagnante ou perdante, \
                 elle le reste. Les pions que ces sauts réunissent en un seul forment un bout de \
                 chaîne, et la rangée qui reste est le noyau."
            ),
            Self::WinningKernels => tr!(
                language,
                "To find the rows that can be won, start from one peg and undo jumps. Undoing a \
                 jump takes two vacancies side by side. Those lie only beyond the ends and in at \
                 most one gap, so there is little choice, and only these kernels come up: X and \
                 XX; XOXX and XXXXOX, each followed by any number of pairs XX; and their mirror \
                 images.",
                "Pour trouver les rangées gagnantes, partons d'un seul pion et annulons des \
                 sauts. Annuler un saut demande deux cases vides voisines. Il n'y en a qu'au-delà \
                 des extrémités, et à un endroit au plus dans la rangée. On a donc peu de choix, \
                 et l'on n'obtient que ces noyaux : X et XX ; XOXX et XXXXOX, suivis d'autant de \
                 paires XX que l'on veut ; et leurs symétriques."
            ),
            Self::Refutation => tr!(
                language,
                "An encoding turns the game into a Boolean formula that any solution would \
                 satisfy. A SAT refutation is a solver's step-by-step proof, in the LRAT format, \
                 that nothing satisfies it.",
                "Un codage traduit le jeu en une formule logique, que toute solution rendrait \
                 vraie. Une réfutation SAT est la preuve, écrite pas à pas par un solveur au \
                 format LRAT, que rien ne peut rendre cette formule vraie."
            ),
        }
    }
}
