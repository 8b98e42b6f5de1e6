//! Why an invariant does not hold.

use crate::game::{Cell, Jump};
use crate::message::catalogue;

catalogue! {
    /// A pagoda, a parity set or a window is not what a proof says.
    pub enum Breach {
        Raises { jump: Jump } => "{jump} raises a pagoda's total",
            "{jump} augmente le total d'une pagode";
        WeightCount { given: usize, cells: usize } =>
            "a pagoda has {given} weights for {cells} cells",
            "une pagode a {given} poids pour {cells} cases";
        ParityNeedsFixedStart => "parity needs a fixed start", "la parité demande un départ fixé";
        ParityOutside { cell: Cell } => "{cell} is outside the instance",
            "{cell} est hors de la zone de jeu";
        ChangesParity { jump: Jump } => "{jump} changes the parity of a set",
            "{jump} change la parité d'un ensemble";
        WindowTooLarge { most: usize } => "the window has over {most} cells",
            "la fenêtre compte plus de {most} cases";
        WindowUnordered => "the window is not in reading order",
            "la fenêtre n'est pas dans l'ordre de lecture";
        PegOutsideWindow { peg: Cell } => "the window leaves out the peg on {peg}",
            "la fenêtre omet le pion de {peg}";
        WindowOffBoard { cell: Cell } => "the window's cell {cell} is off the board",
            "la case {cell} de la fenêtre est hors du plateau";
        WindowLeaks { to: Cell } => "a peg might leave the window for {to}",
            "un pion pourrait quitter la fenêtre pour {to}";
        RegionMalformed => "a region is not a list of the instance's cells in reading order",
            "une région n'est pas une liste de cases de la zone de jeu, dans l'ordre de lecture";
        RegionOpen { jump: Jump } => "the jump {jump} takes a peg of a region from outside",
            "le saut {jump} prend un pion d'une région depuis l'extérieur";
        RegionMayStay { cell: Cell } => "the region of {cell} may stay full to the end",
            "la région de {cell} peut rester pleine jusqu'à la fin";
        RegionsNeedFixedStart => "regions need a fixed start",
            "les régions demandent un départ fixé";
    }
}
