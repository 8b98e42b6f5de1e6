//! Renumbers a solver's proof steps as they come, and writes them as LRAT.
//!
//! Both solvers number clauses in order of arrival, and derive some while the formula is still
//! loading, whereas LRAT numbers the whole formula first.

use rustc_hash::FxHashMap;

use super::messages::Solving;
use crate::certificate::{Attachment, lrat};
use crate::encode::Cnf;
use crate::error::{Error, Result};

/// The mentions of a variable count half after this many more lemmas.
const HALF_LIFE: usize = 1 << 10;

pub struct Recorder {
    /// For each variable, how many of the recent lemmas have it.
    pub mentions: Vec<u32>,
    writer: lrat::Writer,
    numbers: FxHashMap<u64, usize>,
    originals: usize,
    hints: Vec<usize>,
    is_complete: bool,
}

impl Recorder {
    pub fn new(cnf: &Cnf) -> Self {
        let (writer, numbers) = (lrat::Writer::new(cnf.clause_count()), FxHashMap::default());
        let mentions = vec![0; cnf.variables() + 1];
        Self { mentions, writer, numbers, originals: 0, hints: Vec::new(), is_complete: false }
    }

    pub fn original(&mut self, id: u64) {
        self.originals += 1;
        self.numbers.insert(id, self.originals);
    }

    pub fn lemma(
        &mut self,
        id: u64,
        literals: &[i32],
        hints: impl Iterator<Item = u64>,
    ) -> Result<()> {
        if !self.is_complete {
            self.hints.clear();
            self.hints.extend(hints.map(|hint| self.numbers.get(&hint).copied().unwrap_or(0)));
            let number = self.writer.lemma(literals, &self.hints)?;
            self.numbers.insert(id, number);
            self.note(number, literals);
            self.is_complete = literals.is_empty();
        }
        Ok(())
    }

    fn note(&mut self, number: usize, literals: &[i32]) {
        if number.is_multiple_of(HALF_LIFE) {
            self.mentions.iter_mut().for_each(|count| *count /= 2);
        }
        for literal in literals {
            if let Some(count) = self.mentions.get_mut(literal.unsigned_abs() as usize) {
                *count = count.saturating_add(1);
            }
        }
    }

    pub fn deletion(&mut self, id: u64) -> Result<()> {
        match self.numbers.remove(&id) {
            Some(number) if !self.is_complete => self.writer.deletion(number),
            _ => Ok(()),
        }
    }

    pub fn finish(self) -> Result<Attachment> {
        if !self.is_complete {
            return Err(Error::gave_up(Solving::UnfinishedProof));
        }
        self.writer.finish()
    }
}
