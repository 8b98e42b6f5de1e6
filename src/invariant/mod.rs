//! Quantities that jumps preserve or never raise. This folder checks them and finds nothing.
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::float_arithmetic))]
#![deny(clippy::cast_possible_truncation, clippy::cast_possible_wrap, clippy::cast_sign_loss)]

pub mod colouring;
mod messages;
pub mod pagoda;
pub mod parity;
pub mod regions;
pub mod stranding;
#[cfg(test)]
mod tests;
pub mod window;
