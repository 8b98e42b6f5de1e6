//! Why an army, a census, a design, a theorem or a solver's answer gives no result, and what
//! each is doing meanwhile.

use std::path::PathBuf;

use crate::error::Error;
use crate::message::{Message, Origin, Setting, catalogue};

catalogue! {
    pub enum Study {
        Row { row: u32 } => "expected 1 to 10^9, not {row}",
            "il faut un nombre de 1 à 10^9, et non {row}";
        ArmyWithoutLattice => "an army needs a lattice", "une armée demande une grille";
        PatternsWithoutLattice => "patterns need a lattice", "les motifs demandent une grille";
        Dimensions { most: usize, found: usize } => "expected 1 to {most}, not {found}",
            "il faut un nombre de 1 à {most}, et non {found}";
        PlaneLattice { lattice: Setting, found: usize } => "{lattice} has 2, not {found}",
            "{lattice} en a 2, et non {found}";
        Pegs { most: usize, dimensions: Setting, found: usize } =>
            "expected 1 to {most} with {dimensions}, not {found}",
            "il faut un nombre de 1 à {most} avec {dimensions}, et non {found}";
        Asymmetric => "the region itself does not have this symmetry",
            "la région elle-même n'a pas cette symétrie";
        FarSymmetry => "the region lies too far from the origin for this symmetry to be written down",
            "la région est trop loin de l'origine pour que cette symétrie puisse s'écrire";
        SetAside { file: PathBuf, fault: Message, aside: PathBuf } =>
            "{file}: {fault}; it is kept as {aside}",
            "{file} : {fault} ; ce fichier est conservé sous le nom {aside}";
        Unrated => "a puzzle is not rated under a bound on moves, a final sweep or marked pegs",
            "un casse-tête n'est pas évalué avec une limite de coups, une rafle finale ou des pions \
             marqués";
        SolverUndecided => "the solver did not decide the formula",
            "le solveur n'a pas résolu la formule";
        NoMethod => "no method could decide", "aucune méthode n'a permis de conclure";
        WrongProof { cause: Message } => "the proof does not check: {cause}",
            "la preuve est refusée : {cause}";
        IncompleteFormula => "this formula is not complete, so refuting it proves no loss",
            "cette formule n'est pas complète : la réfuter ne prouve pas que la position est perdante";
        NoProof { proof: Setting } => "UNSATISFIABLE proves nothing without {proof}",
            "UNSATISFIABLE ne prouve rien sans {proof}";
    }
}

catalogue! {
    /// What is being done.
    pub enum Doing {
        Estimating => "estimating the cost of each case", "estimation du coût de chaque cas";
        Designing => "looking for more puzzles", "recherche d'autres positions";
        Shortening { at_least: usize, at_most: usize } => "{at_least} to {at_most} moves",
            "de {at_least} à {at_most} coups";
        Blocks => "blocks and colourings", "blocs et coloriages";
        Enumerating { pegs: usize, known: u64 } => "{pegs} pegs, from {known} patterns",
            "{pegs} pions, à partir de {known} motifs";
        Encoding => "encoding", "écriture de la formule";
    }
}

impl Study {
    /// As the complaint about the value of an option.
    pub fn about(self, option: &'static str) -> Error {
        Error::input(Message::from(self).within(Origin::Option(option)))
    }
}
