//! Why a certificate cannot be drawn, and how far a table has got.

use crate::message::catalogue;

catalogue! {
    pub enum Undrawable {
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
