//! Problem in, certificate out: schedules the finders, and cross-checks and checks what they find.

mod answer;
mod certify;
pub mod islands;
mod method;
mod options;
mod race;
mod schedule;
mod simplest;
pub mod sweeps;
#[cfg(test)]
mod tests;
mod tuning;

pub use answer::{Answer, conclude, prove};
pub use certify::{certificate_of, check, until_goal};
pub use method::Method;
pub use options::{Engine, Options, Settings};
pub use schedule::{Decision, Prover, decide, decide_given};
