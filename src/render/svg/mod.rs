//! Drawings, for SVG and TikZ. Their colours are classes, which `board.css` sets and the page's dark theme resets.

mod chart;
mod drawing;
mod grid;
mod layout;
mod links;
mod marks;
mod markup;
mod overview;
mod proof;
mod scene;
mod still;
mod tally;
mod tikz;
mod web;

pub use chart::search_chart;
pub use drawing::Drawing;
pub use layout::Layout;
pub use markup::STYLE;
pub use overview::Overview;
pub use proof::picture;
pub use scene::Scene;
pub use still::{Still, StillOptions, still};
