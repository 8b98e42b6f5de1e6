//! Pictures and prose: for the terminal, as SVG stills, and as a page for the browser.

pub mod analyses;
pub mod answer;
mod argument;
pub mod cactus;
pub mod comparison;
mod embedding;
mod figure;
pub mod headline;
pub mod judgement;
mod lines;
mod messages;
mod page;
mod phrases;
mod purges;
pub mod puzzles;
pub mod reports;
mod svg;
pub mod table;
pub mod table_file;
pub mod terminal;
#[cfg(test)]
mod tests;
mod tex;
mod text_grid;
mod view;

pub use page::{fragment, page};
pub use svg::{Still, StillOptions, still};
