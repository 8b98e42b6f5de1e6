//! Reads JSON in one shape only, and says what is wrong with it as a typed value.

#[allow(clippy::disallowed_methods, reason = "it only chooses the words of an error")]
mod messages;
mod strict;

pub use messages::{fault, raise};
pub use strict::Strict;
