//! Outside solvers and proof checkers: the files that they read and write, and a run of one.

pub mod answer;
pub mod dimacs;
mod lines;
pub mod lrat_text;
pub mod map;
pub mod program;
#[cfg(test)]
mod tests;
