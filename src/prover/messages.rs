//! Options that do not fit together, and methods that do not suffice.

use crate::message::{Quote, Setting, catalogue};

catalogue! {
    pub enum Misfit {
        UnknownMethod { name: Quote, known: String } => "{name} is none of the methods: {known}",
            "{name} n'est pas l'une des méthodes : {known}";
        Needs { option: Setting, needed: Setting } => "{option} needs {needed}",
            "{option} exige {needed}";
        Excludes { option: Setting, other: Setting } => "{option} cannot go with {other}",
            "{option} est incompatible avec {other}";
        MethodsFallShort => "the chosen methods cannot decide this problem",
            "les méthodes choisies ne peuvent pas trancher ce problème";
    }
}
