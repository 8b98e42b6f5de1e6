//! Problem in, certificate out: schedules the finders, and cross-checks and checks what they find.

mod answer;
pub mod islands;
mod options;
mod race;
mod schedule;
mod simplest;
pub mod sweeps;
#[cfg(test)]
mod tests;
mod tuning;

pub use answer::{Answer, Method, certify, prove, until_goal};
pub use options::{Engine, Options, Settings};
pub use schedule::{Decision, Prover, decide, decide_given};
