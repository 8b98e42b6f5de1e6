//! A drawing as TikZ, with the look that the same style sheet gives the SVG.

use std::collections::BTreeMap;
use std::fmt::Write;

use itertools::Itertools;

use super::drawing::{Drawing, Form, Point, Shape, spot};
use crate::render::embedding::Spot;
use crate::render::tex;

/// The English board is then 6 cm wide.
const POINTS_PER_PIXEL: f64 = 0.5;
/// TeX has no length above 16,384 points.
const LONGEST_SIDE: f64 = 14_000.0;

impl Drawing {
    /// A document of one page, as large as the picture. The `tikzpicture` also stands by itself.
    pub fn tikz(&self, style: &str) -> String {
        let scale = POINTS_PER_PIXEL.min(LONGEST_SIDE / f64::from(self.width.max(self.height)));
        let mut pen = Pen { style, scale, looks: BTreeMap::new(), strokes: String::new() };
        self.shapes.iter().for_each(|shape| pen.draw(shape, (0, 0)));
        let (width, height) = (pen.length(self.width), pen.length(self.height));
        let (corner, Pen { strokes, .. }) = (pen.place(spot((self.width, self.height))), pen);
        format!(
            r"{} a picture
\RequirePackage{{fix-cm}}
\documentclass{{article}}
\usepackage{{tikz}}
\pdfpagewidth={width} \pdfpageheight={height} \hoffset=-1in \voffset=-1in
\begin{{document}}
\shipout\hbox{{%
\begin{{tikzpicture}}[x=1pt, y=-1pt, line cap=round, line join=round, inner sep=0pt]
\useasboundingbox (0,0) rectangle {corner};
{strokes}\end{{tikzpicture}}}}
\end{{document}}
",
            tex::SIGNATURE
        )
    }
}

/// The properties of CSS that a shape has.
type Look<'a> = BTreeMap<&'a str, &'a str>;

struct Pen<'a> {
    /// Rules like `svg .a, svg text { name: value; }`, one on a line. A later one wins.
    style: &'a str,
    scale: f64,
    looks: BTreeMap<(String, bool), Look<'a>>,
    strokes: String,
}

impl<'a> Pen<'a> {
    fn draw(&mut self, shape: &Shape, origin: Point) {
        let at = (origin.0 + shape.at.0, origin.1 + shape.at.1);
        let look = self.look(&shape.class, matches!(shape.form, Form::Text { .. }));
        let (mut options, place) = (self.paint(&look), self.place(spot(at)));
        let path = match &shape.form {
            Form::Group(shapes) => return shapes.iter().for_each(|shape| self.draw(shape, at)),
            Form::Text { text, size } => return self.write(text, *size, &look, &place),
            &Form::Circle { radius } => format!("{place} circle[radius={}]", self.length(radius)),
            &Form::Rectangle { size, rounding, opacity } => {
                options.push(format!("rounded corners={}", self.length(rounding.min(size.1 / 2))));
                options.extend(opacity.map(|it| format!("opacity={}", f64::from(it) / 100.0)));
                format!("{place} rectangle {}", self.place(spot((at.0 + size.0, at.1 + size.1))))
            }
            Form::Path(strokes) => {
                let corner =
                    |&[x, y]: &Spot| self.place([x + f64::from(at.0), y + f64::from(at.1)]);
                strokes.iter().map(|corners| corners.iter().map(corner).join("--")).join("\n  ")
            }
        };
        let _ = writeln!(self.strokes, r"\path[{}] {path};", options.join(", "));
    }

    fn write(&mut self, text: &str, size: Option<usize>, look: &Look<'_>, place: &str) {
        let size = size.map_or_else(|| pixels(look.get("font-size")), |size| size as f64);
        let (size, anchor) = (
            self.length(size),
            if look.get("text-anchor") == Some(&"start") { "mid west" } else { "mid" },
        );
        let weight = if look.contains_key("font-weight") { r"\bfseries" } else { "" };
        let ink = look.get("fill").and_then(|it| colour(it)).unwrap_or_else(|| "black".into());
        let font = format!(r"\sffamily{weight}\fontsize{{{size}}}{{{size}}}\selectfont");
        let text = tex::text(text);
        let _ = writeln!(
            self.strokes,
            r"\node[anchor={anchor}, text={ink}, font={font}] at {place} {{{text}}};"
        );
    }

    fn paint(&self, look: &Look<'_>) -> Vec<String> {
        let fill = look.get("fill").and_then(|it| colour(it)).map(|it| format!("fill={it}"));
        let width = self.length(pixels(look.get("stroke-width")));
        let stroke = look.get("stroke").and_then(|it| colour(it));
        let stroke = stroke.map(|it| format!("draw={it}, line width={width}"));
        let opacity = look.get("opacity").map(|it| format!("opacity={it}"));
        [fill, stroke, opacity].into_iter().flatten().collect()
    }

    fn look(&mut self, class: &str, is_text: bool) -> Look<'a> {
        let applies = |selector: &str| {
            let selector = selector.trim().trim_start_matches("svg ");
            let (element, wanted) = selector.split_once('.').unwrap_or((selector, ""));
            (element.is_empty() || is_text)
                && (wanted.is_empty() || class.split(' ').contains(&wanted))
        };
        let rules = self.style.lines().filter_map(|rule| rule.split_once('{'));
        let bodies = rules.filter(|(selectors, _)| selectors.split(',').any(applies));
        let properties =
            bodies.flat_map(|(_, body)| body.split(';').filter_map(|it| it.split_once(':')));
        let look = || properties.map(|(name, value)| (name.trim(), value.trim())).collect();
        self.looks.entry((class.into(), is_text)).or_insert_with(look).clone()
    }

    fn length(&self, pixels: impl Into<f64>) -> String {
        format!("{}pt", self.points(pixels.into()))
    }

    fn place(&self, [x, y]: Spot) -> String {
        format!("({},{})", self.points(x), self.points(y))
    }

    fn points(&self, pixels: f64) -> f64 {
        (pixels * self.scale * 100.0).round() / 100.0
    }
}

fn pixels(value: Option<&&str>) -> f64 {
    value.and_then(|it| it.trim_end_matches("px").parse().ok()).unwrap_or(1.0)
}

/// From `#rgb` or `#rrggbb`; `None` for `none`.
fn colour(value: &str) -> Option<String> {
    let digits = value.strip_prefix('#')?;
    let width = digits.len() / 3;
    let part = |index: usize| {
        u8::from_str_radix(&digits[index * width..][..width].repeat(3 - width), 16).ok()
    };
    Some(format!("{{rgb,255:red,{};green,{};blue,{}}}", part(0)?, part(1)?, part(2)?))
}
