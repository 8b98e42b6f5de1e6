//! Questions built on the prover.

pub mod enumerate;
pub mod theorems;
