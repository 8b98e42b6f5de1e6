//! Literals, the sink that collects clauses, and models.

use std::io::{self, Write};
use std::ops::Not;

use itertools::Itertools;

use super::Meaning;
use super::messages::Unencodable;
use crate::error::{Error, Result};
use crate::game::narrowed;
use crate::limits::Limits;

const MAX_VARIABLES: i32 = 1 << 29;

/// A variable or its negation, numbered as in DIMACS, or a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lit(i32);

impl Lit {
    pub const TRUE: Self = Self(i32::MAX);
    pub const FALSE: Self = Self(-i32::MAX);

    pub fn dimacs(self) -> i32 {
        self.0
    }
}

impl Not for Lit {
    type Output = Self;

    fn not(self) -> Self {
        Self(-self.0)
    }
}

/// A formula with no constant, repeated literal, tautology or empty clause in it.
pub struct Cnf {
    variables: i32,
    literals: Vec<i32>,
    clause_ends: Vec<usize>,
    literals_accounted: usize,
    limits: Limits,
    /// Of each variable, if a map is wanted.
    pub meanings: Option<Vec<Meaning>>,
}

impl Cnf {
    pub fn new(limits: &Limits) -> Self {
        let (literals, clause_ends, limits) = (Vec::new(), vec![0], limits.clone());
        Self { variables: 0, literals, clause_ends, literals_accounted: 0, limits, meanings: None }
    }

    pub fn fresh(&mut self) -> Lit {
        self.variables += 1;
        Lit(self.variables)
    }

    pub fn fresh_for(&mut self, meaning: Meaning) -> Lit {
        self.meanings.iter_mut().for_each(|meanings| meanings.push(meaning));
        self.fresh()
    }

    pub fn add(&mut self, clause: impl IntoIterator<Item = Lit>) {
        let begin = self.literals.len();
        self.literals.extend(clause.into_iter().filter(|&lit| lit != Lit::FALSE).map(Lit::dimacs));
        let clause = &mut self.literals[begin..];
        clause.sort_unstable_by_key(|&lit| (lit.abs(), lit));
        let is_tautology = clause.windows(2).any(|pair| pair[0] == -pair[1]);
        if is_tautology || clause.last() == Some(&Lit::TRUE.0) {
            self.literals.truncate(begin);
        } else if clause.is_empty() {
            // Some solvers write no proof for a formula that holds the empty clause.
            let absurd = self.fresh_for(Meaning::Absurd);
            self.add([absurd]);
            self.add([!absurd]);
        } else {
            if clause.windows(2).any(|pair| pair[0] == pair[1]) {
                let repeated = self.literals.split_off(begin);
                self.literals.extend(repeated.into_iter().dedup());
            }
            self.clause_ends.push(self.literals.len());
        }
    }

    /// Polls the limits. Encoders call it often enough that variable numbers cannot run out.
    pub fn checkpoint(&mut self) -> Result<()> {
        let added = self.literals.len() - self.literals_accounted;
        if self.variables > MAX_VARIABLES {
            return Err(Error::gave_up(Unencodable::FormulaTooLarge));
        }
        if added >= 1 << 12 {
            self.literals_accounted = self.literals.len();
            self.limits.spend(added / 100)?;
        }
        Ok(())
    }

    /// Fails unless there is room for about this many more variables, and returns their number.
    pub fn reserve(&self, variables: u64) -> Result<usize> {
        if variables > MAX_VARIABLES.unsigned_abs().into() {
            return Err(Error::gave_up(Unencodable::FormulaTooLarge));
        }
        let variables = narrowed(variables)?;
        self.limits.reserve_items(variables, 64).map(|()| variables)
    }

    pub fn variables(&self) -> usize {
        self.variables.unsigned_abs() as usize
    }

    pub fn clause_count(&self) -> usize {
        self.clause_ends.len() - 1
    }

    pub fn clauses(&self) -> impl Iterator<Item = &[i32]> {
        self.clause_ends.windows(2).map(|ends| &self.literals[ends[0]..ends[1]])
    }

    pub fn write_dimacs(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "p cnf {} {}", self.variables, self.clause_count())?;
        self.clauses().try_for_each(|clause| writeln!(out, "{} 0", clause.iter().format(" ")))
    }
}

/// The value of each variable, the first at index 0.
pub struct Model(pub Vec<bool>);

impl Model {
    pub fn holds(&self, lit: Lit) -> bool {
        self.satisfies(lit.0)
    }

    /// A variable past the end counts as false.
    pub fn satisfies(&self, dimacs: i32) -> bool {
        let variable = dimacs.unsigned_abs() as usize;
        let value = dimacs.abs() == Lit::TRUE.0 || self.0.get(variable - 1) == Some(&true);
        value == (dimacs > 0)
    }
}
