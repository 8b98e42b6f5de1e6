//! What can be wrong with parts, their folder and their certificates.

use std::path::PathBuf;

use crate::message::{Message, catalogue};

catalogue! {
    pub enum Split {
        Earlier { part: PathBuf } =>
            "{part}: an earlier split is there; resume it, or choose another folder",
            "{part} : un découpage s'y trouve déjà ; reprenez-le, ou choisissez un autre dossier";
        Busy { folder: PathBuf } =>
            "another split is being written to {folder}; choose another folder",
            "un autre découpage est en cours d'écriture dans {folder} ; choisissez un autre dossier";
        NotAPart => "not a part that a split wrote",
            "ce n'est pas un sous-problème issu d'un découpage";
        InvalidPart { cause: Message } => "not a valid part: {cause}",
            "ce sous-problème n'est pas valide : {cause}";
        UnknownFormat { format: u64 } => "unknown format {format}", "format {format} inconnu";
        InheritsTooMuch => "it inherits too many conditions", "il hérite de trop de conditions";
        NoParts { folder: PathBuf } => "{folder} holds no .part file",
            "{folder} ne contient aucun fichier .part";
        DifferentSplits { one: PathBuf, other: PathBuf } =>
            "{one} and {other} come from different splits",
            "{one} et {other} viennent de découpages différents";
        Foreign => "it belongs to another part or problem",
            "il appartient à un autre sous-problème ou à un autre problème";
        Unsolved { part: PathBuf } => "{part} has no certificate yet",
            "{part} n'a pas encore de certificat";
        Progress { done: usize, parts: usize } => "{done} of {parts} parts settled",
            "sous-problèmes résolus : {done} sur {parts}";
        Incomplete => "not every part has a valid certificate",
            "les sous-problèmes n'ont pas tous un certificat valide";
        PartMissing { gap: Message } => "a .part file is missing: {gap}",
            "il manque un fichier .part : {gap}";
    }
}
