//! What the readers can say of a text: what is wrong, what is unclear, and what would settle it.

mod diagrams;
mod forms;
mod games;

use crate::error::Error;
use crate::message::{Message, Remedy, Setting};
pub use diagrams::{Advice, Doubt, Undrawn};
pub use forms::{BadGraph, BadPddl, Misfit, Unreadable};
pub use games::{BadGame, Notation};

/// A complaint about one line of the text.
pub fn on_line(line: usize, cause: impl Into<Message>) -> Error {
    Error::Input(cause.into().at(Some(line), None))
}

/// The same error, with one more remedy.
pub fn advised(fault: Error, meaning: Advice, setting: Setting) -> Error {
    fault.map_input(|message| message.offering([Remedy::new(meaning, vec![setting])]))
}
