//! Questions that are answered by asking the prover many times, or by a search of their own.

pub mod analyze;
pub mod army;
pub mod compare;
pub mod design;
pub mod encode;
pub mod enumerate;
mod messages;
pub mod review;
pub mod shelf;
pub mod split;
pub mod table;
pub mod theorems;
