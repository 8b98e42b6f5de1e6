//! The public calls, a file for each kind. The command line and Python use nothing else.

pub mod analyze;
mod army;
mod batch;
mod check;
pub mod compare;
mod design;
pub mod enumerate;
mod formula;
mod input;
mod listing;
mod messages;
mod output_file;
mod parts;
mod pictures;
mod play;
mod punctual;
mod read;
mod refutation;
mod report;
mod resolve;
mod review;
mod setup;
mod solve;
mod table;
#[cfg(test)]
mod tests;
mod theorems;

pub use army::army;
pub use batch::{BatchLine, solve_each};
pub use check::{CheckOptions, Checked, check, check_file};
pub use design::design;
pub use formula::{decode, decode_file, encode};
pub use input::read_all;
pub use listing::{Listed, read_each};
pub use output_file::OutputFile;
pub use parts::{merge, read_part, read_parts, solve_part, solve_parts, split};
pub use pictures::{Drawing, render};
pub use read::{read, read_board, read_region};
pub use refutation::Refutation;
pub use report::Report;
pub use review::{Review, review, review_jumps};
pub use setup::{Setup, Source};
pub use solve::solve;
pub use table::{shortest_table, table};
pub use theorems::{Theorems, theorems};
