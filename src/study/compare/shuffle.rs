//! A formula's clauses in another order, which is how a seed varies the run of any solver.

use itertools::Itertools;

use crate::certificate::Attachment;
use crate::certificate::lrat::{Reader, Step, Writer};
use crate::encode::Cnf;
use crate::error::Result;
use crate::job::Job;

pub struct Shuffled {
    pub cnf: Cnf,
    /// For each clause, the number that it had before; `None` if nothing has moved.
    numbers: Option<Vec<usize>>,
}

impl Shuffled {
    /// Seed 0 keeps the order.
    pub fn new(cnf: Cnf, seed: u64, job: &Job) -> Result<Self> {
        if seed == 0 {
            return Ok(Self { cnf, numbers: None });
        }
        job.reserve(cnf.clause_count() * 64)?;
        let mut clauses = (1..).zip(cnf.clauses()).collect_vec();
        fastrand::Rng::with_seed(seed).shuffle(&mut clauses);
        let mut shuffled = Cnf::new(job);
        let variables = (0..cnf.variables()).map(|_| shuffled.fresh()).collect_vec();
        for (_, clause) in &clauses {
            shuffled.add(clause.iter().map(|&lit| {
                let variable = variables[lit.unsigned_abs() as usize - 1];
                if lit > 0 { variable } else { !variable }
            }));
            shuffled.checkpoint()?;
        }
        Ok(Self { cnf: shuffled, numbers: Some(clauses.iter().map(|clause| clause.0).collect()) })
    }

    /// A refutation of the shuffled formula, as one of the formula that the checker rebuilds.
    pub fn restore(&self, proof: Attachment, job: &Job) -> Result<Attachment> {
        let Some(numbers) = &self.numbers else { return Ok(proof) };
        let restored = |clause: usize| *numbers.get(clause.wrapping_sub(1)).unwrap_or(&clause);
        let (mut reader, mut writer) = (Reader::new(&proof, &self.cnf), Writer::new(numbers.len()));
        loop {
            job.spend(1)?;
            match reader.step()? {
                Step::Deletion { clause } => writer.deletion(restored(clause))?,
                Step::Lemma { literals, hints, .. } => {
                    writer.lemma(literals, &hints.iter().copied().map(restored).collect_vec())?;
                    if literals.is_empty() {
                        return writer.finish();
                    }
                }
            }
        }
    }
}
