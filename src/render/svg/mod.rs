//! Drawings in SVG. Their colours are classes, which `board.css` sets and the page's dark theme resets.

mod chart;
mod drawing;
mod grid;
mod layout;
mod links;
mod marks;
mod overview;
mod proof;
mod scene;
mod still;
mod tally;
mod web;

pub use chart::search_chart;
pub use drawing::{Drawing, STYLE};
pub use layout::Layout;
pub use overview::Overview;
pub use proof::picture;
pub use scene::Scene;
pub use still::{Still, still};
