//! Pictures and prose.

mod argument;
mod figure;
mod page;
pub mod terminal;
mod text_grid;
mod view;

pub use page::page;
