//! LRAT proofs with reverse unit propagation steps only: their binary form, and their checker.
//!
//! Clauses are numbered from 1, the formula's first. A step is a list of numbers:
//!
//! - `0`, a count and literals, a count and hints: a lemma, which gets the next number;
//! - `1` and a clause: a deletion.
//!
//! A literal is twice its variable, plus one if negated. A clause is written as its distance back
//! from the next lemma's number.

use rustc_hash::FxHashMap;

use super::Attachment;
use super::attachment::Numbers;
pub use super::writer::LratWriter as Writer;
use crate::certificate::messages::Flaw;
use crate::encode::Cnf;
use crate::error::{Error, Result, require};
use crate::game::narrowed;
use crate::limits::Limits;
use crate::message::Numbered;

pub const LEMMA: usize = 0;
pub const DELETION: usize = 1;

pub enum Step<'a> {
    Lemma { number: usize, literals: &'a [i32], hints: &'a [usize] },
    Deletion { clause: usize },
}

pub fn code(literal: i32) -> usize {
    2 * literal.unsigned_abs() as usize + usize::from(literal < 0)
}

pub struct Reader {
    numbers: Numbers,
    variables: usize,
    next_number: usize,
    literals: Vec<i32>,
    hints: Vec<usize>,
}

impl Reader {
    pub fn new(proof: &Attachment, cnf: &Cnf) -> Self {
        let (variables, next_number) = (cnf.variables(), cnf.clause_count() + 1);
        Self { numbers: proof.numbers(), variables, next_number, literals: vec![], hints: vec![] }
    }

    /// Fails at the end of the data: a proof ends with its empty lemma.
    pub fn step(&mut self) -> Result<Step<'_>> {
        match self.numbers.read()? {
            LEMMA => {}
            DELETION => return Ok(Step::Deletion { clause: self.clause()? }),
            other => return Err(Error::rejected(Flaw::UnknownLratStep { kind: Numbered(other) })),
        }
        self.literals.clear();
        for _ in 0..self.count(2 * self.variables)? {
            let code = self.numbers.read()?;
            let exists = |&it: &i32| it > 0 && code / 2 <= self.variables;
            let Some(variable) = i32::try_from(code / 2).ok().filter(exists) else {
                return Err(Error::rejected(Flaw::UnknownVariable {
                    lemma: Numbered(self.next_number),
                }));
            };
            self.literals.push(if code % 2 == 0 { variable } else { -variable });
        }
        self.hints.clear();
        for _ in 0..self.count(2 * self.variables + 1)? {
            let hint = self.clause()?;
            self.hints.push(hint);
        }
        self.next_number = narrowed(self.next_number as u64 + 1)?;
        Ok(Step::Lemma {
            number: self.next_number - 1,
            literals: &self.literals,
            hints: &self.hints,
        })
    }

    fn count(&mut self, most: usize) -> Result<usize> {
        let count = self.numbers.read()?;
        require!(count <= most, Flaw::LemmaTooLong { lemma: Numbered(self.next_number) });
        Ok(count)
    }

    /// A distance that is too large gives 0, which numbers no clause.
    fn clause(&mut self) -> Result<usize> {
        narrowed((self.next_number as u64).saturating_sub(self.numbers.read_u64()?))
    }
}

/// Checks that the proof derives the empty clause. Memory follows the clauses not yet deleted.
pub fn check(cnf: &Cnf, proof: &Attachment, limits: &Limits) -> Result<()> {
    limits.reserve_items(cnf.clause_count(), 96)?;
    let mut clauses: FxHashMap<usize, Box<[i32]>> =
        (1..).zip(cnf.clauses().map(Box::from)).collect();
    let mut falsified_in = vec![0; 2 * cnf.variables() + 2];
    let mut reader = Reader::new(proof, cnf);
    loop {
        match reader.step()? {
            Step::Deletion { clause } => {
                require!(
                    clauses.remove(&clause).is_some(),
                    Flaw::DeletesAbsent { clause: Numbered(clause) }
                );
            }
            Step::Lemma { number, literals, hints } => {
                limits.spend(1)?;
                check_lemma(number, literals, hints, &clauses, &mut falsified_in)?;
                if literals.is_empty() {
                    return Ok(());
                }
                clauses.insert(number, literals.into());
            }
        }
    }
}

/// Assumes the lemma false. Each hint must then force one more literal, until one is violated.
/// A literal counts as false while its entry of `falsified_in` is this lemma's number.
fn check_lemma(
    number: usize,
    literals: &[i32],
    hints: &[usize],
    clauses: &FxHashMap<usize, Box<[i32]>>,
    falsified_in: &mut [usize],
) -> Result<()> {
    literals.iter().for_each(|&literal| falsified_in[code(literal)] = number);
    let lemma = Numbered(number);
    for hint in hints {
        let Some(clause) = clauses.get(hint) else {
            return Err(Error::rejected(Flaw::CitesAbsent { lemma, clause: Numbered(*hint) }));
        };
        let mut open = clause.iter().filter(|&&literal| falsified_in[code(literal)] != number);
        let Some(&forced) = open.next() else { return Ok(()) };
        require!(
            open.all(|&other| other == forced),
            Flaw::NotUnit { lemma, clause: Numbered(*hint) }
        );
        falsified_in[code(-forced)] = number;
    }
    Err(Error::rejected(Flaw::NoConflict { lemma }))
}
