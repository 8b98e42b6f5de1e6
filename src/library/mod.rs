//! The public calls, a file for each kind. The command line and Python use nothing else.

pub mod analyze;
mod army;
mod batch;
mod check;
pub mod compare;
mod design;
pub mod enumerate;
mod formula;
mod parts;
mod play;
mod read;
mod report;
mod resolve;
mod review;
mod setup;
mod solve;
mod table;
mod theorems;

pub use army::army;
pub use batch::{BatchLine, Listed, read_each, solve_each};
pub use check::{CheckOptions, Checked, Refutation, check, check_file};
pub use design::design;
pub use formula::{decode, encode};
pub use parts::{merge, read_part, solve_part, split};
pub use read::{read, read_board, read_region};
pub use report::Report;
pub use review::{Review, review, review_jumps};
pub use setup::{Setup, Source};
pub use solve::solve;
pub use table::table;
pub use theorems::{Theorems, theorems};
