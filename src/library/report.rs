//! What all results have in common.

use std::fmt::{self, Display};

use serde::Serialize;

use crate::certificate::Certificate;
use crate::error::Stop;

/// The result of a command.
///
/// It serialises to that command's JSON. It displays as the command's text, with colours for a
/// terminal under `{:#}`; that text is for people, and may change.
pub trait Report: Serialize + Display {
    /// The checked proof of the whole result, where it has one.
    fn certificate(&self) -> Option<&Certificate> {
        None
    }

    /// The limit that left the result unknown or incomplete, if one did.
    fn stopped_by(&self) -> Option<&Stop> {
        None
    }
}

impl<R: Report> Report for Box<R> {
    fn certificate(&self) -> Option<&Certificate> {
        R::certificate(self)
    }

    fn stopped_by(&self) -> Option<&Stop> {
        R::stopped_by(self)
    }
}

/// Writes text that may hold colours, and keeps them only under `{:#}`.
pub fn show(out: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    match out.alternate() {
        true => out.write_str(text),
        false => write!(out, "{}", anstream::adapter::strip_str(text)),
    }
}

/// Implements `Display` by a function of `render/`.
macro_rules! displayed {
    ($type:ty, $text:expr) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let text: fn(&Self) -> String = $text;
                crate::library::report::show(out, &text(self))
            }
        }
    };
}
pub(super) use displayed;
