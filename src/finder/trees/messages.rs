//! What a chart says of its progress.

use crate::message::{Count, Noun, catalogue};

pub const TREE: Noun = Noun("tree", "arbre", "arbres");

catalogue! {
    pub enum Growth {
        Merging { trees: Count, size: usize, marked: u32 } =>
            "{trees} of under {size} pegs, {marked} marked",
            "{trees} de moins de {size} pions, avec {marked} marques";
    }
}
