//! The files that outside solvers and proof checkers read and write.

pub mod answer;
pub mod dimacs;
mod lines;
pub mod lrat_text;
#[cfg(test)]
mod tests;
