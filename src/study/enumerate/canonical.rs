//! Chooses one image of a pattern among all its rotations and reflections.
//!
//! Each coordinate of an image is a linear form of the original's, such as -y or x - y. A form's
//! *profile* is a hash of its values on the pegs. Only the images that take, coordinate by
//! coordinate, a form of the highest profile are compared, and that is usually just one.

use itertools::Itertools;

use super::key::{Code, Key, Layout};
use crate::game::{Cell, Geometry};

/// The lattice's rotations and reflections, as a tree of choices of a form for each coordinate.
pub struct Symmetries {
    pub layout: Layout,
    pub directions: Vec<Cell>,
    forms: Vec<Cell>,
    choices: Vec<Choice>,
    order: u32,
    /// A random number for each value that a form can take.
    hashes: Vec<u32>,
}

struct Choice {
    form: usize,
    then: Vec<Choice>,
}

impl Symmetries {
    pub fn new(geometry: Geometry, layout: Layout) -> Self {
        let dimensions = layout.dimensions;
        let (mut forms, mut choices) = (Vec::new(), Vec::<Choice>::new());
        let isometries = geometry.isometries(dimensions);
        for isometry in &isometries {
            let mut level = &mut choices;
            for coordinate in 0..dimensions {
                let form = Cell::from_fn(dimensions, |axis| isometry.axes[axis].along(coordinate));
                let form = find_or_push(&mut forms, |&known| known == form, form);
                let fresh = Choice { form, then: Vec::new() };
                let place = find_or_push(level, |choice| choice.form == form, fresh);
                level = &mut level[place].then;
            }
        }
        let mut dice = fastrand::Rng::with_seed(0);
        let hashes = (0..1 << layout.coordinate_bits).map(|_| dice.u32(..)).collect();
        let (directions, order) = (geometry.directions(dimensions), isometries.len() as u32);
        Self { layout, directions, forms, choices, order, hashes }
    }

    /// The value of each form on the cell.
    fn values(&self, cell: Cell) -> impl Iterator<Item = i32> {
        let axes = 0..self.layout.dimensions;
        self.forms.iter().map(move |form| axes.clone().map(|i| form.along(i) * cell.along(i)).sum())
    }
}

fn find_or_push<T>(items: &mut Vec<T>, is_wanted: impl Fn(&T) -> bool, fresh: T) -> usize {
    items.iter().position(is_wanted).unwrap_or_else(|| {
        items.push(fresh);
        items.len() - 1
    })
}

/// One thread's scratch space for the patterns that come from undoing a jump in a given one.
pub struct Canonizer<'a> {
    symmetries: &'a Symmetries,
    /// For each direction, the value of each form.
    steps: Vec<Vec<i32>>,
    /// For each form, its value on each peg, and last on the peg that comes back.
    values: Vec<Vec<i32>>,
    least: Vec<i32>,
    profiles: Vec<u32>,
    chosen: Vec<usize>,
    image: Vec<Code>,
    best: Vec<Code>,
    /// How many symmetries give `best`.
    ties: u32,
}

impl<'a> Canonizer<'a> {
    /// `pegs` counts those after the jump has been undone.
    pub fn new(symmetries: &'a Symmetries, pegs: usize) -> Self {
        let forms = symmetries.forms.len();
        let steps = symmetries.directions.iter().map(|&step| symmetries.values(step).collect());
        Self {
            symmetries,
            steps: steps.collect_vec(),
            values: vec![vec![0; pegs]; forms],
            least: vec![0; forms],
            profiles: vec![0; forms],
            chosen: Vec::new(),
            image: vec![0; pegs],
            best: vec![0; pegs],
            ties: 0,
        }
    }

    pub fn load(&mut self, pegs: &[Cell]) {
        for (peg, &cell) in pegs.iter().enumerate() {
            let values = self.values.iter_mut().zip(self.symmetries.values(cell));
            values.for_each(|(row, value)| row[peg] = value);
        }
    }

    /// The loaded pattern with `peg` replaced by two pegs beyond it: its key and its placements.
    pub fn undo_jump<K: Key>(&mut self, peg: usize, direction: usize) -> (K, u32) {
        let (last, hashes) = (self.image.len() - 1, &self.symmetries.hashes);
        for (form, (row, step)) in self.values.iter_mut().zip(&self.steps[direction]).enumerate() {
            row[peg] += step;
            row[last] = row[peg] + step;
            let least = row.iter().copied().fold(i32::MAX, i32::min);
            let hash = |&value: &i32| hashes[value.wrapping_sub(least) as usize];
            self.least[form] = least;
            self.profiles[form] = row.iter().map(hash).fold(0, u32::wrapping_add);
        }
        self.ties = 0;
        self.choose(&self.symmetries.choices);
        self.values.iter_mut().zip(&self.steps[direction]).for_each(|(row, step)| row[peg] -= step);
        (K::pack(&self.best, self.symmetries.layout), self.symmetries.order / self.ties)
    }

    fn choose(&mut self, choices: &[Choice]) {
        let Some(highest) = choices.iter().map(|choice| self.profiles[choice.form]).max() else {
            return self.compare_image();
        };
        for choice in choices {
            if self.profiles[choice.form] == highest {
                self.chosen.push(choice.form);
                self.choose(&choice.then);
                self.chosen.pop();
            }
        }
    }

    fn compare_image(&mut self) {
        let bits = self.symmetries.layout.coordinate_bits;
        self.image.fill(0);
        for &form in &self.chosen {
            let least = self.least[form];
            for (code, value) in self.image.iter_mut().zip(&self.values[form]) {
                *code = *code << bits | value.wrapping_sub(least) as Code;
            }
        }
        self.image.sort_unstable();
        if self.ties == 0 || self.image < self.best {
            std::mem::swap(&mut self.image, &mut self.best);
            self.ties = 1;
        } else if self.image == self.best {
            self.ties += 1;
        }
    }
}
