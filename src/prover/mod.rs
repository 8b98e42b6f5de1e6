//! Problem in, certificate out: schedules the finders, and cross-checks and checks what they find.

mod answer;
mod construction;
mod options;
mod schedule;
pub mod sweeps;
#[cfg(test)]
mod tests;

pub use answer::{Answer, Method, certify, prove, until_goal};
pub use options::{Engine, Options, Settings};
pub use schedule::{Decision, decide};
