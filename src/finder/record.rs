//! The longest game that any method has found, for an answer that is cut short.

use std::sync::Mutex;

use crate::game::Jump;
use crate::platform::lock;

#[derive(Default)]
pub struct Record(Mutex<Vec<Jump>>);

impl Record {
    /// `game` is called only if its `length` is a new record.
    pub fn offer(&self, length: usize, game: impl FnOnce() -> Vec<Jump>) {
        let mut best = lock(&self.0);
        if length > best.len() {
            *best = game();
        }
    }

    pub fn take(&self) -> Vec<Jump> {
        std::mem::take(&mut lock(&self.0))
    }
}
