//! The ways in which people give cells numbers.

use itertools::{Itertools, iproduct};

use super::tokens::{Atom, Link, Token};
use crate::error::{Error, Result};
use crate::game::{Cell, Problem};
use crate::message::{Message, Quote};
use crate::notation::cells::on_board;
use crate::notation::messages::{BadGame, Notation};

#[derive(Clone, Copy)]
pub enum Naming<'a> {
    /// The coordinates of problem JSON.
    Own {
        dimensions: usize,
    },
    /// One number for each hole, in reading order.
    Holes {
        holes: &'a [Cell],
        first: i32,
    },
    Pair(Axes),
    /// A pair whose two digits are written together.
    Digits(Axes),
}

/// Where a pair of numbers is counted from, and which way.
#[derive(Clone, Copy)]
pub struct Axes {
    origin: [i32; 2],
    from: &'static Notation,
    is_upwards: bool,
    is_row_first: bool,
}

impl<'a> Naming<'a> {
    /// Those that fit the board, the commoner first.
    pub fn all(problem: &'a Problem) -> Vec<Self> {
        let mut all = vec![Self::Own { dimensions: problem.dimensions() }];
        let numbered = iproduct!(problem.holes(), [1, 0]);
        all.extend(numbered.map(|(holes, first)| Self::Holes { holes, first }));
        if problem.dimensions() == 2 {
            let axes = Axes::all(problem.holes().unwrap_or(problem.pegs()));
            all.extend(axes.iter().copied().map(Self::Digits));
            all.extend(axes.into_iter().map(Self::Pair));
        }
        all
    }

    /// How many numbers make a cell.
    fn arity(self) -> usize {
        match self {
            Self::Own { dimensions } => dimensions,
            Self::Holes { .. } | Self::Digits(_) => 1,
            Self::Pair(_) => 2,
        }
    }

    /// The cell at the start of `tokens`, and the tokens after it.
    pub fn take_cell<'t, 'b>(
        self,
        tokens: &'t [Token<'b>],
        dimensions: usize,
    ) -> Result<(Cell, &'t [Token<'b>])> {
        let (cell, length) = match tokens.first().map(|token| token.atom) {
            Some(Atom::Named(place)) => {
                (Naming::Own { dimensions }.cell(&on_board(place, dimensions)), 1)
            }
            _ => {
                let number = |(index, token): (usize, &Token<'_>)| match token.atom {
                    Atom::Number(number) if index == 0 || token.link == Link::None => Some(number),
                    _ => None,
                };
                let numbers = tokens.iter().take(self.arity()).enumerate().map_while(number);
                (self.cell(&numbers.collect_vec()), self.arity())
            }
        };
        let word = tokens.first().map_or("", |token| token.word);
        let no_cell = || Error::input(BadGame::NamesNoCell { word: Quote::of(word) });
        Ok((cell.ok_or_else(no_cell)?, &tokens[length..]))
    }

    fn cell(self, numbers: &[i32]) -> Option<Cell> {
        match (self, numbers) {
            (Self::Own { dimensions }, _) if numbers.len() == dimensions => Cell::new(numbers).ok(),
            (Self::Holes { holes, first }, &[number]) => {
                holes.get(usize::try_from(number.checked_sub(first)?).ok()?).copied()
            }
            (Self::Digits(axes), &[both @ 0..100]) => axes.cell(both / 10, both % 10),
            (Self::Pair(axes), &[first, second]) => axes.cell(first, second),
            _ => None,
        }
    }
}

impl Axes {
    fn all(board: &[Cell]) -> Vec<Self> {
        let span = |axis| board.iter().map(|cell| cell.along(axis)).minmax().into_option();
        let [(left, right), (top, bottom)] = [0, 1].map(|axis| span(axis).unwrap_or_default());
        let mut origins = vec![
            ([-1, -1], &Notation::TopLeft { first: 1 }, false),
            ([0, 0], &Notation::TopLeft { first: 0 }, false),
            ([left - 1, bottom + 1], &Notation::BottomLeft { first: 1 }, true),
            ([left, bottom], &Notation::BottomLeft { first: 0 }, true),
        ];
        if (right - left) % 2 == 0 && (bottom - top) % 2 == 0 {
            let centre = [left.midpoint(right), top.midpoint(bottom)];
            origins.push((centre, &Notation::CentreUpwards, true));
            origins.push((centre, &Notation::CentreDownwards, false));
        }
        let axes = |((origin, from, is_upwards), is_row_first)| Self {
            origin,
            from,
            is_upwards,
            is_row_first,
        };
        iproduct!(origins, [false, true]).map(axes).collect()
    }

    fn cell(self, first: i32, second: i32) -> Option<Cell> {
        let (across, row) = if self.is_row_first { (second, first) } else { (first, second) };
        let down = if self.is_upwards { -row } else { row };
        Cell::new(&[self.origin[0].checked_add(across)?, self.origin[1].checked_add(down)?]).ok()
    }
}

impl From<Naming<'_>> for Message {
    fn from(naming: Naming<'_>) -> Self {
        let order =
            |axes: Axes| if axes.is_row_first { Notation::RowFirst } else { Notation::ColumnFirst };
        Self::from(match naming {
            Naming::Own { .. } => Notation::Own,
            Naming::Holes { first, .. } => Notation::Holes { first },
            Naming::Pair(axes) => {
                Notation::Pairs { order: order(axes).into(), origin: axes.from.clone().into() }
            }
            Naming::Digits(axes) => {
                Notation::Digits { order: order(axes).into(), origin: axes.from.clone().into() }
            }
        })
    }
}
