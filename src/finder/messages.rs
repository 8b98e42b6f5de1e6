//! How far a finder has got, and why it gives up. `search/` and `trees/` have their own.

use crate::message::{Count, catalogue};

catalogue! {
    pub enum Stage {
        Window => "finding the cells that a peg can reach",
            "recherche des cases qu'un pion peut atteindre";
        Pagodas => "pagodas", "fonctions pagodes";
        Purging => "purging a box", "purge d'un bloc";
        Route { number: usize } => "route {number}", "itinéraire {number}";
        Cases { pairs: Count, jumps: Count } => "{pairs} after {jumps}", "{pairs} après {jumps}";
        Moves { moves: Count, positions: Count, jumps: Count } =>
            "within {moves}, {positions} after {jumps}",
            "en {moves} au plus, {positions} après {jumps}";
        Sweep { rounds: usize } => "{rounds} rounds", "{rounds} tours";
        Encoding => "building the formula", "construction de la formule";
        Solving { solver: String, clauses: usize } => "{solver} on {clauses} clauses",
            "{solver} sur {clauses} clauses";
        Parts { lost: usize, parts: usize } => "{lost} of {parts} parts refuted",
            "sous-problèmes réfutés : {lost} sur {parts}";
        Training { games: usize } => "learning from {games} games", "apprentissage sur {games} parties";
        Hunting { width: usize } => "a beam of {width} positions", "un faisceau de {width} positions";
        Armies { soldiers: Count, radius: u16 } => "armies of {soldiers}, radius {radius}",
            "armées de {soldiers}, rayon {radius}";
    }
}

catalogue! {
    pub enum Surrender {
        WindowTooLarge { most: usize } => "the window has over {most} cells",
            "la fenêtre compte plus de {most} cases";
        SolverSilent => "the solver gave no answer", "le solveur n'a pas répondu";
        NoArmy => "no army was found", "aucune armée n'a été trouvée";
        ArmyRounding => "the bound on smaller armies did not survive rounding",
            "la borne sur les armées plus petites n'a pas résisté aux arrondis";
        ArmyProgram => "a linear program for the army could not be solved",
            "un programme linéaire pour l'armée n'a pas pu être résolu";
    }
}
