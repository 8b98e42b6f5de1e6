//! Problem in, certificate out: schedules the finders, and cross-checks and checks what they find.

mod answer;
mod backwards;
mod brief;
mod certify;
mod inquiry;
pub mod islands;
mod messages;
mod method;
mod openings;
mod options;
mod relaxed;
mod row;
mod schedule;
mod table;
#[cfg(test)]
mod tests;

pub use answer::{Answer, conclude, prove};
pub use certify::{certificate_of, check, until_goal};
pub use inquiry::Inquiry;
pub use method::{Decision, Method};
pub use options::{Engine, Options, Settings};
pub use row::Roster;
pub use schedule::{Prover, decide, decide_given};
