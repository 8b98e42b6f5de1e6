//! Cells placed by their coordinates. Layers go side by side, and long empty stretches are cut out.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};

use super::drawing::{Drawing, Point};
use super::layout::Layout;
use super::scene::Scene;
use crate::game::Cell;
use crate::message::Language;
use crate::render::view::{View, is_placed};

/// The distance between neighbouring cells.
const PITCH: i32 = 40;
/// The same on a board of lines, which pass between the cells.
const WIDE_PITCH: i32 = 56;
/// The same between rows of the triangular lattice.
const SLANTED_PITCH: i32 = 35;
/// From the outermost cells to their labels, and to the edge of the drawing.
const LABEL_GAP: i32 = 38;
const BORDER: i32 = 52;
const MOST_ACROSS: usize = 64;
const MOST_CELLS: usize = 4096;

/// The coordinates that are shown along one axis, each with its place in the drawing.
struct Axis(Vec<(i32, i32)>);

impl Axis {
    fn new(used: &BTreeSet<i32>, margin: i32) -> Option<Self> {
        let near = used.iter().flat_map(|&value| value - margin..=value + margin);
        let mut shown: Vec<(i32, i32)> = Vec::new();
        for value in near.sorted_unstable().dedup() {
            match shown.last().copied() {
                None => shown.push((value, 0)),
                Some((last, place)) if value.abs_diff(last) <= 12 => {
                    shown.extend((1..=value - last).map(|step| (last + step, place + step)));
                }
                Some((_, place)) => shown.push((value, place + 2)),
            }
        }
        (shown.len() <= MOST_ACROSS).then_some(Self(shown))
    }

    fn place(&self, value: i32) -> Option<i32> {
        Some(self.0[self.0.binary_search_by_key(&value, |&(shown, _)| shown).ok()?].1)
    }

    fn values(&self) -> impl Iterator<Item = i32> + Clone {
        self.0.iter().map(|&(value, _)| value)
    }

    /// The places where a stretch is cut out.
    fn cuts(&self) -> impl Iterator<Item = i32> {
        self.0.windows(2).filter(|pair| pair[1].1 - pair[0].1 > 1).map(|pair| pair[0].1 + 1)
    }
}

struct Grid {
    view: View,
    columns: Axis,
    rows: Axis,
    /// The cells of the board that are in the drawing, in reading order.
    cells: Vec<Cell>,
    /// The point of place (0, 0) in the first layer, and the size of a layer.
    origin: Point,
    panel: Point,
    panels_across: usize,
    pitch: i32,
}

/// The cells, and `margin` more around them; `None` if that is too large, or they have no places.
pub fn layout(
    &Scene { problem, names, language, .. }: &Scene<'_>,
    cells: impl Iterator<Item = Cell> + Clone,
    margin: i32,
) -> Option<Layout> {
    let view =
        is_placed(problem).then(|| View::around(problem.lattice(), names, cells.clone()))??;
    let mut used = [BTreeSet::new(), BTreeSet::new()];
    for (cell, axis) in cells.flat_map(|cell| [(cell, 0), (cell, 1)]) {
        if used[axis].insert(cell.along(axis)) && used[axis].len() > MOST_ACROSS {
            return None;
        }
    }
    let columns = Axis::new(&used[0], margin)?;
    let rows = Axis::new(&used[1], if view.dimensions() == 1 { 0 } else { margin })?;
    let all = iproduct!(&view.layers, rows.values(), columns.values());
    let all = all.map(|(&layer, y, x)| View::cell(layer, x, y));
    let cells = all.filter(|&cell| problem.has_hole(cell)).take(MOST_CELLS + 1).collect_vec();
    if cells.len() > MOST_CELLS {
        return None;
    }
    let pitch = if problem.listing().is_some() { WIDE_PITCH } else { PITCH };
    let (origin, panel) = ((0, 0), (0, 0));
    let mut grid = Grid { view, columns, rows, cells, origin, panel, panels_across: 1, pitch };
    grid.fit()?;
    let (points, labels) = (grid.points()?, grid.labels(language));
    Some(Layout { cells: grid.cells, points, labels, is_grid: true })
}

impl Grid {
    fn points(&self) -> Option<Vec<Point>> {
        self.cells.iter().map(|&cell| self.point(cell)).collect()
    }

    fn fit(&mut self) -> Option<()> {
        let points = self.points()?;
        let (left, right) = points.iter().map(|point| point.0).minmax().into_option()?;
        let (top, bottom) = points.iter().map(|point| point.1).minmax().into_option()?;
        let longest_label = self.rows.values().map(|y| y.to_string().len()).max()? as i32;
        let side = BORDER + 7 * (longest_label - 2).max(0);
        let heading = if self.view.dimensions() > 2 { 22 } else { 0 };
        self.origin = (side - left, BORDER + heading - top);
        self.panel = (right - left + 2 * side, bottom - top + 2 * BORDER + heading);
        // The whole should be about half as wide again as it is high.
        let layers = self.view.layers.len();
        let wanted =
            (1.5 * layers as f64 * f64::from(self.panel.1) / f64::from(self.panel.0)).sqrt();
        self.panels_across = layers.div_ceil(layers.div_ceil((wanted.round() as usize).max(1)));
        Some(())
    }

    /// `None` for a cell outside the drawing.
    fn point(&self, cell: Cell) -> Option<Point> {
        let layer = self.view.layers.binary_search(&View::layer_of(cell)).ok()?;
        Some(self.at(layer, self.columns.place(cell.along(0))?, self.rows.place(cell.along(1))?))
    }

    fn at(&self, layer: usize, column: i32, row: i32) -> Point {
        let (left, top) = self.corner(layer);
        let (slant, rise) =
            if self.view.is_triangular { (PITCH / 2, SLANTED_PITCH) } else { (0, self.pitch) };
        (left + self.origin.0 + column * self.pitch - row * slant, top + self.origin.1 + row * rise)
    }

    fn corner(&self, layer: usize) -> Point {
        let (column, row) = (layer % self.panels_across, layer / self.panels_across);
        (column as i32 * self.panel.0, row as i32 * self.panel.1)
    }

    /// Names the layers, the columns and the rows, and marks each cut.
    fn labels(&self, language: Language) -> Drawing {
        let down = self.view.layers.len().div_ceil(self.panels_across);
        let mut drawing =
            Drawing::new(self.panel.0 * self.panels_across as i32, self.panel.1 * down as i32);
        let by_layer = self.cells.chunk_by(|&a, &b| View::layer_of(a) == View::layer_of(b));
        for (index, cells) in by_layer.enumerate() {
            let (left, top) = self.corner(index);
            if let Some(heading) = View::layer_label(cells[0], language) {
                drawing.write((left + self.panel.0 / 2, top + 14), "note", &heading);
            }
            self.label_edges(&mut drawing, cells);
            let middle = |axis: &Axis| axis.0[axis.0.len() / 4].1;
            for cut in self.columns.cuts() {
                drawing.write(self.at(index, cut, middle(&self.rows)), "title", "⋯");
            }
            for cut in self.rows.cuts() {
                drawing.write(self.at(index, middle(&self.columns), cut), "title", "⋮");
            }
        }
        drawing
    }

    /// Columns are named above, and rows on the left. The top of a triangle's column is also the
    /// end of a row, so there the columns are named below.
    fn label_edges(&self, drawing: &mut Drawing, cells: &[Cell]) {
        let view = &self.view;
        // A slanted edge comes nearer to a label than an upright one does.
        let row_gap = if view.is_triangular { LABEL_GAP + 5 } else { LABEL_GAP };
        // A column's name stands where its next cell would. On a hexagon that is left of a row.
        let has = |x, y| cells.binary_search(&View::cell(cells[0], x, y)).is_ok();
        let is_crowded = |row: &[Cell]| has(row[0].along(0) - 1, row[0].along(1) - 1);
        let is_right =
            view.is_triangular && cells.chunk_by(|a, b| a.along(1) == b.along(1)).any(is_crowded);
        let mut put = |axis: usize, value: i32, text: String| {
            let on_line = |cell: &&Cell| !view.is_triangular || cell.along(axis) == value;
            let ends = cells.iter().filter(on_line).map(|cell| cell.along(1 - axis));
            let is_last = if axis == 0 { view.is_triangular } else { is_right };
            let end = if is_last { ends.max() } else { ends.min() };
            let Some(end) = end else { return };
            let [x, y] = if axis == 0 { [value, end] } else { [end, value] };
            let Some((x, y)) = self.point(View::cell(cells[0], x, y)) else { return };
            let point = match axis {
                0 if view.is_triangular => (x - PITCH / 2 - 2, y + LABEL_GAP),
                0 => (x, y - LABEL_GAP),
                _ if is_right => (x + row_gap + 3 * (text.len() as i32 - 1), y),
                _ => (x - row_gap - 3 * (text.len() as i32 - 1), y),
            };
            drawing.write(point, "axis", &text);
        };
        let mut last_labelled = None;
        for x in self.columns.values().filter(|x| view.columns.contains(x)) {
            let label = view.column_label(x);
            let room = label.len().div_ceil(4) as u32;
            if last_labelled.is_none_or(|last: i32| x.abs_diff(last) >= room) {
                put(0, x, label);
                last_labelled = Some(x);
            }
        }
        for y in self.rows.values().filter(|y| view.dimensions() > 1 && view.rows.contains(y)) {
            put(1, y, view.row_label(y));
        }
    }
}
