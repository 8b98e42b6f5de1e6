//! The columns of a linear program, with their costs.

use crate::game::Line;

/// Rows with their factors.
pub type Terms = Vec<(usize, f64)>;

/// What a jump takes from each of its cells.
pub fn taken_by(line: &Line) -> Terms {
    vec![(line.from, 1.0), (line.over, 1.0), (line.to, -1.0)]
}

/// Each column is a piece, which may be added to an earlier column. So the paths of a move, which
/// extend each other, are priced in one pass. The first columns stand for the sums of the rows.
pub struct Matrix {
    pub(super) rows: usize,
    pub(super) costs: Vec<f64>,
    pieces: Vec<Terms>,
    /// In little memory, which is what a pivot waits for.
    columns: Vec<(Option<u32>, u32)>,
    /// Otherwise each column is the piece of its own number.
    has_chains: bool,
}

impl Matrix {
    pub fn new(rows: usize) -> Self {
        let (costs, pieces, columns, has_chains) = Default::default();
        let mut matrix = Self { rows, costs, pieces, columns, has_chains };
        (0..rows).for_each(|row| _ = matrix.add(0.0, vec![(row, -1.0)]));
        matrix
    }

    /// Returns the number of the new variable.
    pub fn add(&mut self, cost: f64, terms: Terms) -> usize {
        let piece = self.piece(terms);
        self.extend(None, piece, cost)
    }

    pub fn piece(&mut self, terms: Terms) -> usize {
        self.pieces.push(terms);
        self.pieces.len() - 1
    }

    pub fn extend(&mut self, earlier: Option<usize>, piece: usize, cost: f64) -> usize {
        self.has_chains |= earlier.is_some() || piece != self.columns.len();
        self.columns.push((earlier.map(|column| column as u32), piece as u32));
        self.costs.push(cost);
        self.costs.len() - 1
    }

    /// Lets the row be broken at a price. That bounds its own price, and keeps a program feasible.
    pub fn allow_breach(&mut self, row: usize, penalty: f64) {
        self.add(penalty, vec![(row, 1.0)]);
        self.add(penalty, vec![(row, -1.0)]);
    }

    pub(super) fn terms(&self, column: usize) -> impl Iterator<Item = &(usize, f64)> {
        let earlier = |&(earlier, _): &(Option<u32>, u32)| Some(self.columns[earlier? as usize]);
        let chain = std::iter::successors(Some(self.columns[column]), earlier);
        chain.flat_map(|(_, piece)| &self.pieces[piece as usize])
    }

    /// The product of `weights` on the rows with each column.
    pub(super) fn price(&self, weights: &[f64], products: &mut Vec<f64>) {
        let pieces = self.pieces.iter().map(|terms| product(terms, weights));
        if !self.has_chains {
            products.clear();
            return products.extend(pieces.take(self.columns.len()));
        }
        let pieces: Vec<f64> = pieces.collect();
        products.resize(self.columns.len(), 0.0);
        let products = products.as_mut_slice();
        for (column, &(earlier, piece)) in self.columns.iter().enumerate() {
            let earlier = earlier.map_or(0.0, |earlier| products[earlier as usize]);
            products[column] = earlier + pieces[piece as usize];
        }
    }
}

pub(super) fn product(terms: &[(usize, f64)], weights: &[f64]) -> f64 {
    terms.iter().map(|&(row, factor)| factor * weights[row]).sum()
}
