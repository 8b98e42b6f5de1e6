//! A board with its pegs, and whatever is pointed out on it.

use super::drawing::{Drawing, spot};
use super::layout::Layout;
use super::marks::{PEG_RADIUS, draw_coloured, draw_member, draw_peg, draw_weight};
use super::overview::Overview;
use super::{links, tally};
use crate::game::{Cell, Jump, Mark, Problem};
use crate::message::{Language, tr};
use crate::notation::{self, Names};
use crate::render::embedding::Spot;
use crate::render::figure::Figure;

/// The classes `part0`, `part1` and so on.
const TINTS: usize = 5;
/// About 15 cells, which a phone still shows well.
const WIDEST_WINDOW: i32 = 680;

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub problem: &'a Problem,
    pub names: Names,
    pub language: Language,
    /// In reading order.
    pub pegs: &'a [Cell],
    pub marked: &'a [Mark],
    pub rings: &'a [Cell],
    pub arrows: &'a [Jump],
    pub figure: Option<&'a Figure>,
}

impl<'a> Scene<'a> {
    /// The start, with rings on the cells of the goal.
    pub fn of(problem: &'a Problem, language: Language) -> Self {
        let (pegs, rings) = (problem.pegs(), problem.goal().cells());
        Self {
            problem,
            names: Names::of(problem),
            language,
            pegs,
            marked: problem.marked(),
            rings,
            arrows: &[],
            figure: None,
        }
    }

    /// The whole scene with its labels. Of one that is too large, a detail or an overview.
    pub fn draw(&self) -> Drawing {
        let own = self.rings.iter().chain(self.pegs).copied();
        let own = own.chain(self.arrows.iter().flat_map(Jump::cells));
        let extra = self.figure.map_or(&[][..], Figure::cells).iter().copied().chain(own.clone());
        let detail = || {
            let centre = match self.figure {
                None => return None,
                Some(Figure::Window(_)) => *self.rings.first()?,
                Some(Figure::Golden { target, .. }) => *target,
                Some(_) => self.problem.pegs()[0],
            };
            let board = self.draw_in(&Layout::near(self, centre)?);
            let note = tr!(
                self.language,
                "Detail near {cell}",
                "Détail autour de {cell}",
                cell = self.names.cell(centre)
            );
            let note = Drawing::text(&note, "note", board.width);
            Some(Drawing::stack([board, note]))
        };
        // The edge of a wide window matters less than the pegs in it.
        let cropped = |whole: &Layout| {
            let is_window = matches!(self.figure, Some(Figure::Window(_)));
            let part = (is_window && whole.labels.width > WIDEST_WINDOW)
                .then(|| Layout::of(self, own.clone()))?
                .filter(|part| part.cells.len() < whole.cells.len())?;
            let note = tr!(self.language, "Detail near the pegs", "Détail autour des pions");
            Some(Drawing::stack([self.draw_in(&part), Drawing::text(&note, "note", WIDEST_WINDOW)]))
        };
        let board = Layout::of(self, extra)
            .map(|whole| cropped(&whole).unwrap_or_else(|| self.draw_in(&whole)))
            .or_else(detail);
        let board = board.unwrap_or_else(|| {
            Overview::new(self.problem, self.pegs, &[]).draw(self.pegs, self.language)
        });
        let totals =
            self.figure.and_then(|figure| tally::draw(self.problem, figure, self.language));
        Drawing::stack([board].into_iter().chain(totals))
    }

    /// The elements of class `peg` are in the order of `pegs`.
    pub fn draw_in(&self, layout: &Layout) -> Drawing {
        let mut drawing = Drawing::new(layout.labels.width, layout.labels.height);
        self.draw_plate(layout, &mut drawing);
        links::draw(self.problem, layout, &mut drawing, self.language);
        self.draw_sockets(layout, &mut drawing);
        self.draw_parts(layout, &mut drawing);
        if let Some(Figure::Parity { set, .. }) = self.figure {
            layout.placed(set).into_iter().for_each(|(_, point)| draw_member(&mut drawing, point));
        }
        let label = |cell| self.figure?.label(self.problem, cell, self.language);
        for (cell, point) in layout.placed(&layout.cells) {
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
        for (peg, point) in
            layout.placed(self.pegs).into_iter().filter(|&(peg, _)| label(peg).is_none())
        {
            draw_peg(&mut drawing, point, self.marked.iter().any(|mark| mark.from == peg));
        }
        // The numbers stay on their cells when the pegs move.
        for (peg, point) in layout.placed(self.pegs) {
            if let Some(number) = self.part(peg) {
                drawing.write(point, "on-ball", &number.to_string());
            }
        }
        for (_, point) in layout.placed(self.rings) {
            drawing.circle(point, PEG_RADIUS + 4, "ring");
        }
        for run in notation::runs(self.arrows) {
            links::draw_arrow(run, layout, &mut drawing);
        }
        drawing.shapes.extend_from_slice(&layout.labels.shapes);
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
        if self.problem.listing().is_none() {
            let path = self.strokes(layout, |cell| self.is_on_plate(cell).then_some(0));
            ["rim", "plate"].into_iter().for_each(|class| drawing.path(class, path.clone()));
        }
    }

    /// Holes that lines join have no plate in common, but each a small one of its own.
    fn draw_sockets(&self, layout: &Layout, drawing: &mut Drawing) {
        if self.problem.listing().is_some() {
            for (_, point) in layout.placed(&layout.cells) {
                drawing.circle(point, PEG_RADIUS + 4, "socket");
            }
        }
    }

    fn draw_parts(&self, layout: &Layout, drawing: &mut Drawing) {
        for tint in 0..TINTS {
            let path = self.strokes(layout, |cell| self.part(cell).filter(|it| it % TINTS == tint));
            drawing.path(&format!("part part{tint}"), path);
        }
    }

    /// Broad strokes between the neighbours of one region run together into its outline.
    fn strokes(&self, layout: &Layout, region: impl Fn(Cell) -> Option<usize>) -> Vec<Vec<Spot>> {
        let mut steps =
            self.problem.geometry().map_or(Vec::new(), |it| it.axes(self.problem.dimensions()));
        steps.retain(|step| step.along(0) != 0 || step.along(1) != 0);
        let mut path = Vec::new();
        for &cell in &layout.cells {
            let Some((own, [x, y])) = region(cell).zip(layout.point(cell).map(spot)) else {
                continue;
            };
            path.push(vec![[x, y], [x + 0.1, y]]);
            let joined =
                steps.iter().map(|&step| cell.plus(step)).filter(|&it| region(it) == Some(own));
            path.extend(joined.filter_map(|near| Some(vec![[x, y], spot(layout.point(near)?)])));
        }
        path
    }
}
