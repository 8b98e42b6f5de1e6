//! What a comparison says while it runs, and what it refuses.

use crate::message::catalogue;

catalogue! {
    pub enum Fault {
        NothingToRun => "a comparison needs a method and a seed",
            "une comparaison demande une méthode et une graine";
        TooFewHoles { holes: usize } => "the board has only {holes} holes",
            "le plateau n'a que {holes} trous";
        TooManyHoles { holes: usize, most: usize } =>
            "the board has {holes} holes, over the limit of {most}",
            "le plateau a {holes} trous, au-delà de la limite de {most}";
        NoProof => "the solver wrote no proof", "le solveur n'a pas écrit de preuve";
    }
}

catalogue! {
    pub enum Running {
        Contender { name: String } => "running {name}", "exécution de {name}";
        Formula { clauses: usize } => "{clauses} clauses", "{clauses} clauses";
    }
}
