//! Declares causes: each is a typed value, with its sentence in every language.

use std::panic::RefUnwindSafe;

use super::{Voice, Words};

/// What a [`Message`](super::Message) is about. [`catalogue!`] implements it.
pub trait Cause: Words + Send + Sync + RefUnwindSafe {
    fn code(&self) -> &'static str;
}

/// Declares an enum of causes, each with its English and its French:
///
/// ```text
/// catalogue! {
///     pub enum Fault {
///         NoPegs => "there is no peg", "il n'y a pas de pion";
///         PegTwice { cell: Cell } => "{cell} is listed twice", "{cell} figure deux fois";
///     }
/// }
/// ```
///
/// Every field implements [`Words`], and both sentences must use them all. The French is typed
/// with plain spaces and apostrophes. It is typeset, and what the fields quote is left as it is.
macro_rules! catalogue {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident {
        $($cause:ident $({ $($field:ident: $kind:ty),* $(,)? })? => $english:literal, $french:literal;)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Debug)]
        $visibility enum $name {
            $($cause $({ $($field: $kind),* })?,)*
        }

        impl $crate::message::Cause for $name {
            fn code(&self) -> &'static str {
                match self {
                    $(Self::$cause { .. } => stringify!($cause),)*
                }
            }
        }

        impl $crate::message::Words for $name {
            fn words(&self, voice: $crate::message::Voice) -> String {
                match self {$(
                    Self::$cause { $($($field),*)? } => {
                        // Never called: it makes the compiler hold both sentences to the fields.
                        let _ = || {
                            let _ = format_args!($english $($(, $field = "")*)?);
                            let _ = format_args!($french $($(, $field = "")*)?);
                        };
                        voice.sentence([$english, $french], &[$($((stringify!($field), $field)),*)?])
                    }
                )*}
            }
        }
    };
}
pub(crate) use catalogue;

/// Lets types be fields of a cause that are written the same way in every language.
macro_rules! plain_words {
    ($($kind:ty),*) => {$(
        impl $crate::message::Words for $kind {
            fn words(&self, _: $crate::message::Voice) -> String {
                self.to_string()
            }
        }
    )*};
}
pub(crate) use plain_words;

pub(super) struct Verbatim(pub String);

impl Cause for Verbatim {
    fn code(&self) -> &'static str {
        "Verbatim"
    }
}

impl Words for Verbatim {
    fn words(&self, _: Voice) -> String {
        self.0.clone()
    }
}
