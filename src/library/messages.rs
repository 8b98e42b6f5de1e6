//! What the calls that are not about reading a position can say.

use crate::message::catalogue;

catalogue! {
    pub enum Call {
        OnlyAPart => "it covers only one part of a problem; merge the parts first",
            "il ne couvre qu'un sous-problème ; réunissez d'abord les sous-problèmes";
        AnotherProblem => "it is about another problem", "il porte sur un autre problème";
        EmptyDesign => "a design needs at least one peg, and a count of at least 1",
            "il faut demander au moins un pion et au moins une position";
        FewerSteps { steps: usize } =>
            "no solution needs more than {steps} steps, so the formula has no more",
            "aucune solution ne demande plus de {steps} étapes, la formule s'en tient donc là";
        NothingToKeep => "these answers have no certificates to keep",
            "ces réponses n'ont pas de certificat à conserver";
        NoGame => "the line has no game; give an object with a problem and its jumps",
            "la ligne ne contient pas de partie ; donnez un objet avec un problème et ses sauts";
        EmptyRange => "a range must not end below its beginning, and a chance lies from 0 to 1",
            "un intervalle ne peut pas finir avant son début, et une probabilité va de 0 à 1";
        Listing => "listing the problems", "établissement de la liste des problèmes";
        PartChanged => "options cannot change the problem of a part",
            "les options ne peuvent pas modifier le problème d'un sous-problème";
        PartCount { count: usize } => "expected 2 to 1,000, not {count}",
            "il faut un nombre de 2 à 1\u{202f}000, et non {count}";
    }
}
