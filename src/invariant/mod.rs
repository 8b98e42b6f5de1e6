//! Quantities that jumps preserve or never raise. This folder checks them and finds nothing.
#![deny(clippy::float_arithmetic, clippy::cast_possible_truncation, clippy::cast_possible_wrap)]

pub mod colouring;
pub mod pagoda;
pub mod parity;
pub mod stranding;
#[cfg(test)]
mod tests;
pub mod window;
