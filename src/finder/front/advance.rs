//! One pass along a route: stretches of beam search, which back up and widen where they get stuck.

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::beam::{Beam, Preferences};
use super::board::PegMap;
use super::route::Route;
use super::tunnel;
use crate::error::Result;
use crate::game::Line;
use crate::limits::Limits;

/// The jumps that one beam search plays.
const STRETCH: usize = 120;
/// The last jumps of a stretch have not been tried against what follows, so they are played again.
const OVERLAP: usize = 20;
/// How many jumps before an obstacle the beam widens.
const APPROACH: usize = 60;
/// The jumps that are taken back double with each setback, from this.
const RETREAT: usize = 8;
/// How much more the loneliness of the pegs at an obstacle counts after a setback.
const ALARM: f32 = 1.3;

pub struct Advance<'a> {
    pub board: PegMap<'a>,
    pub route: Route,
    pub preferences: Preferences,
    pub width: usize,
    /// How often it backs up from one obstacle before it gives in.
    pub patience: usize,
    pub game: Vec<Line>,
    /// No peg stands before this place of the route.
    pub first: usize,
    /// The cells of the pegs that have been given up. They count as off the board.
    pub closed: FxHashSet<usize>,
}

/// Where the front last got stuck.
#[derive(Default)]
struct Obstacle {
    place: usize,
    jumps: usize,
    /// How often, or 0 once it has been passed.
    setbacks: usize,
}

impl<'a> Advance<'a> {
    /// Tries to play on until the game has `length` jumps and no peg stands before the place `cleared`.
    pub fn reaches(
        &mut self,
        length: usize,
        cleared: usize,
        dice: &mut Rng,
        limits: &Limits,
    ) -> Result<bool> {
        let (floor, mut obstacle) = (self.game.len(), Obstacle::default());
        while self.game.len() < length {
            let (focus, played) = (self.focus(), self.game.len());
            if tunnel::is_buried(&self.board, focus) && self.dig(focus, length, limits)? {
                continue;
            }
            let (effort, until) = match obstacle.jumps.checked_sub(played + APPROACH) {
                _ if obstacle.setbacks == 0 => (0, played + STRETCH),
                Some(far @ 1..) => (0, played + STRETCH.min(far + OVERLAP)),
                _ => (obstacle.setbacks, obstacle.jumps.max(played) + 2 * OVERLAP),
            };
            let is_last = until >= length;
            let wanted = until.min(length) - played;
            let mut beam = self.beam(effort, dice.u64(..));
            let lines = beam.search(wanted, if is_last { cleared } else { 0 }, limits)?;
            lines.iter().for_each(|&line| self.play(line));
            if lines.len() == wanted {
                self.take_back(if is_last { 0 } else { OVERLAP });
                self.focus();
                if self.first > obstacle.place && self.game.len() >= obstacle.jumps + OVERLAP / 2 {
                    obstacle.setbacks = 0;
                }
                continue;
            }
            let focus = self.focus();
            if !lines.is_empty() && tunnel::is_buried(&self.board, focus) {
                continue;
            }
            if obstacle.setbacks == 0 || self.first > obstacle.place {
                let is_new = self.game.len() > obstacle.jumps + OVERLAP;
                let setbacks = if is_new { 0 } else { obstacle.setbacks };
                obstacle = Obstacle { place: self.first, jumps: self.game.len(), setbacks };
            }
            for cell in self.board.ground.around(focus, 1) {
                self.board.worry_more(cell, ALARM);
            }
            if obstacle.setbacks >= self.patience {
                return Ok(false);
            }
            obstacle.setbacks += 1;
            let retreat = RETREAT << obstacle.setbacks;
            self.take_back(retreat.min(self.game.len() - floor));
        }
        Ok(true)
    }

    /// Each step of `effort` doubles the beam's width, and every other one lets it play further out.
    fn beam(&mut self, effort: usize, salt: u64) -> Beam<'_, 'a> {
        let radius = self.board.ground.radius + effort.div_ceil(2);
        let Self { board, route, preferences, width, first, closed, .. } = self;
        Beam {
            board,
            route,
            preferences: *preferences,
            first: *first,
            width: *width << effort,
            radius,
            closed,
            salt,
        }
    }

    /// Leaves the first peg where it is for good.
    pub fn give_up_peg(&mut self) {
        let focus = self.focus();
        self.board.flip(focus);
        self.closed.insert(focus);
    }

    /// The cell of the first peg.
    fn focus(&mut self) -> usize {
        while !self.board.pegs[self.route.order[self.first]] {
            self.first += 1;
        }
        self.route.order[self.first]
    }

    fn dig(&mut self, focus: usize, length: usize, limits: &Limits) -> Result<bool> {
        let mut lines = tunnel::towards(&mut self.board, focus, &self.closed, limits)?;
        lines.truncate((length - 1).saturating_sub(self.game.len()));
        lines.iter().for_each(|&line| self.play(line));
        Ok(!lines.is_empty())
    }

    pub fn play(&mut self, line: Line) {
        self.board.toggle(line);
        self.first = self.first.min(self.route.places[line.to]);
        self.game.push(line);
    }

    fn take_back(&mut self, jumps: usize) {
        for line in self.game.drain(self.game.len() - jumps..) {
            self.board.toggle(line);
            self.first =
                self.first.min(self.route.places[line.from]).min(self.route.places[line.over]);
        }
    }
}
