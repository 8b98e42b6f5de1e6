//! A board with what one step of an argument marks on it.

use itertools::Itertools;

use crate::certificate::Loss;
use crate::game::{Cell, Jump, Problem, Question};
use crate::message::{Language, tr};
use crate::render::embedding;
use crate::render::figure::Figure;

/// Even a tiny board has labels and a key, and a huge one is drawn as an overview.
const SIZES: std::ops::RangeInclusive<usize> = 30..=4096;

pub struct Picture {
    question: Question,
    language: Language,
    /// Sorted; in place of the start.
    position: Option<Vec<Cell>>,
    pub title: String,
    pub figure: Option<Figure>,
    /// Sorted.
    pub rings: Vec<Cell>,
    /// What the rings mark.
    pub ringed: String,
    pub arrows: Vec<Jump>,
}

impl Picture {
    /// The start, with rings on the cells of the goal.
    pub fn of(question: &Question, language: Language) -> Self {
        let bare = Self {
            question: question.clone(),
            language,
            position: None,
            title: String::new(),
            figure: None,
            rings: Vec::new(),
            ringed: String::new(),
            arrows: Vec::new(),
        };
        let goal = question.goal_position().unwrap_or(question.problem().goal().cells());
        bare.ringing_goal(goal)
    }

    pub fn within_window(question: &Question, loss: &Loss, language: Language) -> Self {
        Self { figure: loss.window.clone().map(Figure::Window), ..Self::of(question, language) }
    }

    /// Other pegs on the same board, and no rings.
    pub fn showing(self, pegs: &[Cell]) -> Self {
        Self { position: Some(self.on_board(pegs)), rings: Vec::new(), ..self }
    }

    pub fn with(self, figure: Figure) -> Self {
        Self { figure: Some(figure), ..self }
    }

    pub fn titled(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    pub fn ringing(self, cells: &[Cell], ringed: String) -> Self {
        Self { rings: self.on_board(cells), ringed, ..self }
    }

    pub fn ringing_goal(self, cells: &[Cell]) -> Self {
        let ringed = tr!(self.language, "the goal", "l'objectif");
        self.ringing(cells, ringed)
    }

    pub fn ringing_finishes(self, cells: &[Cell]) -> Self {
        let ringed =
            tr!(self.language, "where the last peg can stand", "là où le dernier pion peut finir");
        self.ringing(cells, ringed)
    }

    pub fn pointing(self, arrows: Vec<Jump>) -> Self {
        Self { arrows, ..self }
    }

    pub fn problem(&self) -> &Problem {
        self.question.problem()
    }

    pub fn pegs(&self) -> &[Cell] {
        self.position.as_deref().unwrap_or(self.problem().pegs())
    }

    pub fn has_peg(&self, cell: Cell) -> bool {
        self.pegs().binary_search(&cell).is_ok()
    }

    /// About how many cells it draws. On an unbounded board that is a whole rectangle.
    pub fn size(&self) -> usize {
        let figured = self.figure.as_ref().map_or(&[][..], Figure::cells);
        let rectangle = || {
            let span = |axis| {
                let cells = self.problem().pegs().iter().chain(figured);
                let ends = cells.map(|cell| cell.along(axis)).minmax().into_option();
                ends.map_or(1, |(low, high)| high.abs_diff(low) as usize + 3)
            };
            (0..self.problem().dimensions()).map(span).fold(1, usize::saturating_mul)
        };
        // A link takes about a quarter of the room of a cell.
        let links = embedding::links(self.problem()).len() / 4;
        let cells = self.problem().holes().map_or_else(rectangle, <[_]>::len);
        cells.saturating_add(links).clamp(*SIZES.start(), *SIZES.end())
    }

    /// A condition may name cells that the board does not have.
    fn on_board(&self, cells: &[Cell]) -> Vec<Cell> {
        let problem = self.problem();
        let fits =
            |&cell: &Cell| cell.dimensions() == problem.dimensions() && problem.has_hole(cell);
        cells.iter().copied().filter(fits).sorted_unstable().dedup().collect()
    }
}
