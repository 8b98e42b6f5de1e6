//! Why a certificate cannot be drawn, and how far a table has got.

use crate::message::catalogue;

catalogue! {
    pub enum Undrawable {
        NoSuchMove { moves: usize } => "the moves of this game are numbered from 1 to {moves}",
            "les coups de cette partie sont numérotés de 1 à {moves}";
        MovesWithoutFrames => "moves can be chosen only for the frames of a game",
            "on ne peut choisir des coups que pour les images d'une partie";
        NoGame => "this certificate has no game to draw",
            "ce certificat ne contient aucune partie à dessiner";
        NoLoss => "this certificate has no proof of loss to draw",
            "ce certificat ne contient aucune preuve d'impossibilité à dessiner";
        IllegalJump => "a game has an illegal jump", "une partie contient un saut interdit";
    }
}

catalogue! {
    pub enum Advance {
        Table { decided: usize, rows: usize, running: String } =>
            "{decided} of {rows} problems decided, now on {running}",
            "{decided} problèmes tranchés sur {rows} ; en cours : {running}";
    }
}
