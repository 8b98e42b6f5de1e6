//! A board with its pegs, and whatever is pointed out on it.

use std::fmt::Write;

use super::{Drawing, Layout, Overview, Point, tally};
use crate::game::{Cell, Jump, Problem};
use crate::notation::Names;
use crate::render::figure::Figure;

const PEG_RADIUS: i32 = 15;
/// The classes `part0`, `part1` and so on.
const TINTS: usize = 5;

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub problem: &'a Problem,
    pub names: Names,
    /// In reading order.
    pub pegs: &'a [Cell],
    pub rings: &'a [Cell],
    pub arrows: &'a [Jump],
    pub figure: Option<&'a Figure>,
}

impl<'a> Scene<'a> {
    /// The start, with rings on the cells of the goal.
    pub fn of(problem: &'a Problem) -> Self {
        let (pegs, rings) = (problem.pegs(), problem.goal().cells());
        Self { problem, names: Names::of(problem), pegs, rings, arrows: &[], figure: None }
    }

    /// The whole scene with its labels. Of one that is too large, a detail or an overview.
    pub fn draw(&self) -> Drawing {
        let figured = self.figure.map_or(&[][..], Figure::cells).iter().chain(self.rings).copied();
        let extra = figured
            .chain(self.pegs.iter().copied())
            .chain(self.arrows.iter().flat_map(Jump::cells));
        let labelled = |layout: &Layout| {
            let mut drawing = self.draw_in(layout);
            layout.label(&mut drawing);
            drawing
        };
        let detail = || {
            let centre = match self.figure {
                None => return None,
                Some(Figure::Window(_)) => *self.rings.first()?,
                Some(Figure::Golden { target, .. }) => *target,
                Some(_) => self.problem.pegs()[0],
            };
            let board = labelled(&Layout::near(self.problem, self.names, centre)?);
            let note = format!("Detail near {}", self.names.cell(centre));
            let note = Drawing::text(&note, "note", board.width);
            Some(Drawing::stack([board, note]))
        };
        let board = Layout::of(self.problem, self.names, extra)
            .map(|layout| labelled(&layout))
            .or_else(detail);
        let board =
            board.unwrap_or_else(|| Overview::new(self.problem, self.pegs, &[]).draw(self.pegs));
        let totals = self.figure.and_then(|figure| tally::draw(self.problem, figure));
        Drawing::stack([board].into_iter().chain(totals))
    }

    /// Without labels. The elements of class `peg` are in the order of `pegs`.
    pub fn draw_in(&self, layout: &Layout) -> Drawing {
        let mut drawing = layout.canvas();
        self.draw_plate(layout, &mut drawing);
        self.draw_parts(layout, &mut drawing);
        let placed = |cells: &[Cell]| -> Vec<(Cell, Point)> {
            cells.iter().filter_map(|&cell| Some((cell, layout.point(cell)?))).collect()
        };
        let label = |cell| self.figure?.label(self.problem, cell);
        for (cell, point) in placed(&layout.cells) {
            match (label(cell), self.figure) {
                (Some(letter), Some(Figure::Colours(colouring))) => {
                    let colour = colouring.colour(cell);
                    draw_coloured(&mut drawing, point, colour, &letter, self.has_peg(cell));
                }
                (Some(weight), _) => draw_weight(&mut drawing, point, &weight, self.has_peg(cell)),
                (None, _) if self.is_on_plate(cell) => drawing.circle(point, 5, "hole"),
                (None, _) => drawing.circle(point, 3, "point"),
            }
        }
        for (_, (x, y)) in placed(self.pegs).into_iter().filter(|&(peg, _)| label(peg).is_none()) {
            drawing.add(format_args!(
                "<g class='peg' transform='translate({x} {y})'><circle class='ball' \
                 r='{PEG_RADIUS}'/><circle class='shine' cx='-5' cy='-5' r='4'/></g>"
            ));
        }
        // The numbers stay on their cells when the pegs move.
        for (peg, point) in placed(self.pegs) {
            if let Some(number) = self.part(peg) {
                drawing.write(point, "on-ball", &number.to_string());
            }
        }
        for (_, point) in placed(self.rings) {
            drawing.circle(point, PEG_RADIUS + 4, "ring");
        }
        for jump in self.arrows {
            if let Some((from, to)) = layout.point(jump.from).zip(layout.point(jump.to)) {
                draw_arrow(&mut drawing, from, to);
            }
        }
        drawing
    }

    fn has_peg(&self, cell: Cell) -> bool {
        self.pegs.binary_search(&cell).is_ok()
    }

    fn part(&self, cell: Cell) -> Option<usize> {
        self.figure?.part(cell)
    }

    /// The plate is a finite board, or the window that stands in for one.
    fn is_on_plate(&self, cell: Cell) -> bool {
        match self.figure {
            Some(Figure::Weights { cells, .. } | Figure::Window(cells)) => {
                cells.binary_search(&cell).is_ok()
            }
            _ => self.problem.holes().is_some() && self.problem.has_hole(cell),
        }
    }

    fn draw_plate(&self, layout: &Layout, drawing: &mut Drawing) {
        let path = self.strokes(layout, |cell| self.is_on_plate(cell).then_some(0));
        if !path.is_empty() {
            drawing.add(format_args!(
                "<path class='rim' d='{path}'/><path class='plate' d='{path}'/>"
            ));
        }
    }

    fn draw_parts(&self, layout: &Layout, drawing: &mut Drawing) {
        for tint in 0..TINTS {
            let path = self.strokes(layout, |cell| self.part(cell).filter(|it| it % TINTS == tint));
            if !path.is_empty() {
                drawing.add(format_args!("<path class='part part{tint}' d='{path}'/>"));
            }
        }
    }

    /// Broad strokes between the neighbours of one region run together into its outline.
    fn strokes(&self, layout: &Layout, region: impl Fn(Cell) -> Option<usize>) -> String {
        let mut steps =
            self.problem.geometry().map_or(Vec::new(), |it| it.axes(self.problem.dimensions()));
        steps.retain(|step| step.along(0) + step.along(1) > 0);
        let mut path = String::new();
        for &cell in &layout.cells {
            let Some((own, (x, y))) = region(cell).zip(layout.point(cell)) else { continue };
            let _ = write!(path, "M{x} {y}h.1");
            let joined =
                steps.iter().map(|&step| cell.plus(step)).filter(|&it| region(it) == Some(own));
            for (to_x, to_y) in joined.filter_map(|near| layout.point(near)) {
                let _ = write!(path, "M{x} {y}L{to_x} {to_y}");
            }
        }
        path
    }
}

pub fn draw_coloured(
    drawing: &mut Drawing,
    point: Point,
    colour: usize,
    letter: &str,
    has_peg: bool,
) {
    let (radius, disc, text) =
        if has_peg { (PEG_RADIUS, "solid", "on-colour") } else { (9, "faded", "off-colour") };
    drawing.circle(point, radius, &format!("colour{colour} {disc}"));
    drawing.write(point, text, letter);
}

fn draw_weight(drawing: &mut Drawing, (x, y): Point, weight: &str, has_peg: bool) {
    if has_peg {
        drawing.circle((x, y), PEG_RADIUS + 1, "ball");
    }
    let class = if has_peg { "on-ball" } else { "weight" };
    let (size, weight) = ((50 / weight.len()).clamp(5, 15), weight.replace('-', "−"));
    drawing.add(format_args!(
        "<text class='{class}' x='{x}' y='{y}' dy='.35em' style='font-size:{size}px'>{weight}</text>"
    ));
}

fn draw_arrow(drawing: &mut Drawing, (x, y): Point, to: Point) {
    let (across, down) = (f64::from(to.0 - x), f64::from(to.1 - y));
    let (length, angle) = (across.hypot(down) - 11.0, down.atan2(across).to_degrees());
    drawing.add(format_args!(
        "<path class='arrow' transform='translate({x} {y}) rotate({angle:.0})' \
         d='M0 0H{length:.0}m-9-8l9 8-9 8'/>"
    ));
}
