//! Questions about all solutions at once: how many there are, how many differ, and which is shortest.
//!
//! Each walks through all games from the start, jump by jump. A position is cut into its `hub` and
//! its rim, and positions with the same rim move together, as a `pile`.

mod advance;
mod batch;
mod bulk;
mod count;
mod distinct;
mod heap;
mod hub;
mod pile;
mod regions;
mod routes;
mod shortest;
mod sieve;
#[cfg(test)]
mod tests;
mod walk;
mod winning;

pub use count::count_solutions;
pub use distinct::{Rated, rate};
pub use shortest::shortest_solution;
