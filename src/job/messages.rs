//! What a method's progress says: its name and stage to an expert, and its pursuit to a pupil.

use super::Ending;
use crate::message::{Cause, FrontEnd, Message, Voice, Words, catalogue, tr};

catalogue! {
    /// What a method does, in words that need no knowledge of it.
    pub enum Pursuit {
        Looking => "Looking at the position", "Examen de la position";
        Games => "Trying games", "Essai de parties";
        Weights => "Weighing the cells", "Pondération des cases";
        Trees => "Merging pegs", "Fusion des pions";
        Solver => "Asking a SAT solver", "Appel d'un solveur SAT";
        Checking => "Checking the proof", "Vérification de la preuve";
    }
}

catalogue! {
    pub(super) enum Milestone {
        Starts => "starts", "démarre";
        Ends { ending: Ending, milliseconds: u64 } => "{ending} after {milliseconds} ms",
            "{ending} après {milliseconds} ms";
    }
}

/// A stage of a method.
pub(super) struct Progress {
    pub method: &'static str,
    pub pursuit: Pursuit,
    pub stage: Message,
}

impl Cause for Progress {
    fn code(&self) -> &'static str {
        self.stage.code()
    }
}

impl Words for Progress {
    fn words(&self, voice: Voice) -> String {
        match voice.front_end {
            FrontEnd::Page => self.pursuit.words(voice),
            _ => [self.method, &self.stage.words(voice)].join(&tr!(voice.language, ": ", " : ")),
        }
    }
}

impl Words for Ending {
    fn words(&self, Voice { language, .. }: Voice) -> String {
        match self {
            Self::Decided => tr!(language, "decided", "conclut"),
            Self::Undecided => tr!(language, "undecided", "renonce"),
            Self::Cancelled => tr!(language, "cancelled", "s'interrompt"),
            Self::OutOfTime => tr!(language, "out of time", "manque de temps"),
            Self::OutOfMemory => tr!(language, "out of memory", "manque de mémoire"),
            Self::Failed => tr!(language, "failed", "échoue"),
        }
    }
}
