//! A drawing as SVG.

use itertools::Itertools;
use maud::{Markup, PreEscaped, Render, html};

use super::drawing::{Drawing, Form, Shape};
use crate::render::embedding::Spot;

pub const STYLE: PreEscaped<&str> = PreEscaped(include_str!("board.css"));

impl Drawing {
    /// An `svg` element for a page. `description` is for a reader who cannot see it.
    pub fn inline(&self, description: &str) -> Markup {
        let Self { width, height, shapes } = self;
        html! {
            svg viewBox={ "0 0 " (width) " " (height) } role="img" aria-label=(description)
                style={ "--width:" (width) ";--height:" (height) } {
                @for shape in shapes { (shape) }
            }
        }
    }

    /// A file of its own, on white.
    pub fn svg(&self, title: &str, style: &str) -> String {
        let Self { width, height, shapes } = self;
        let file = html! {
            svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height)
                viewBox={ "0 0 " (width) " " (height) } {
                title { (title) }
                style { (PreEscaped(style)) }
                rect width=(width) height=(height) fill="#fff" {}
                @for shape in shapes { (shape) }
            }
        };
        file.into_string() + "\n"
    }
}

impl Render for Shape {
    fn render(&self) -> Markup {
        let (class, (x, y)) = (&self.class, self.at);
        html! {
            @match &self.form {
                Form::Circle { radius } => circle class=(class) cx=(x) cy=(y) r=(radius) {}
                Form::Rectangle { size, rounding, opacity } => {
                    rect class=(class) x=(x) y=(y) width=(size.0) height=(size.1) rx=(rounding)
                        opacity=[opacity.map(|it| f64::from(it) / 100.0)] {}
                }
                Form::Path(strokes) => path class=(class) d=(strokes.iter().map(|it| steps(it)).join("")) {}
                Form::Text { text, size } => {
                    text class=(class) x=(x) y=(y) dy=".35em"
                        style=[size.map(|size| format!("font-size:{size}px"))] { (text) }
                }
                Form::Group(shapes) => {
                    g class=[Some(class).filter(|it| !it.is_empty())] transform={ "translate(" (x) " " (y) ")" } {
                        @for shape in shapes { (shape) }
                    }
                }
            }
        }
    }
}

fn steps(corners: &[Spot]) -> String {
    let tenths = |value: f64| (value * 10.0).round() / 10.0;
    format!("M{}", corners.iter().map(|&[x, y]| format!("{} {}", tenths(x), tenths(y))).join("L"))
}
