//! What a search says of its progress, and why it gives up.

use crate::error::Error;
use crate::message::{Count, Noun, catalogue};

pub const POSITION: Noun = Noun("position", "position", "positions");

catalogue! {
    pub enum Stage {
        Beam { width: usize } => "width {width}", "largeur {width}";
        Exhausting { positions: Count, done: usize, all: Count } =>
            "{positions}, {done} of {all}", "{positions}, {done} sur {all}";
        Walking { positions: Count, jumps: Count } =>
            "{positions} after {jumps}", "{positions} après {jumps}";
        Appraising { jumps: Count } => "the wins after {jumps}", "les victoires après {jumps}";
        Listing => "listing solutions", "recensement des solutions";
    }
}

catalogue! {
    pub enum Obstacle {
        TooManyCells => "the board has too many cells for a search",
            "le plateau a trop de cases pour une recherche";
        LostItsWay => "the search lost its way", "la recherche n'a pas retrouvé son chemin";
    }
}

impl From<Obstacle> for Error {
    fn from(obstacle: Obstacle) -> Self {
        Self::gave_up(obstacle)
    }
}
