//! What can be wrong with a table's board, and with the files in its folder.

use std::path::PathBuf;

use crate::message::{Message, catalogue};

catalogue! {
    pub enum Tabling {
        Unbounded => "a table needs a finite board, and this is unbounded",
            "un tableau demande un plateau fini, et celui-ci est illimité";
        Holes { most: usize, found: usize } => "a table needs 2 to {most} holes, not {found}",
            "un tableau demande de 2 à {most} trous, et non {found}";
        Unrelated => "it is about something else", "il porte sur autre chose";
        PassedOver { file: PathBuf, fault: Message } => "{file}: {fault}; it is passed over",
            "{file} : {fault} ; ce fichier est ignoré";
    }
}
