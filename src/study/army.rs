//! Conway's soldiers: the least army on the cells with y >= 0 that gets a peg to a given row.

use std::sync::Arc;

use itertools::Itertools;
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::certificate::rules::army::{is_out_of_reach, target};
use crate::certificate::{Certificate, Claim, Statement};
use crate::error::Result;
use crate::finder::army;
use crate::game::{Cell, Goal, Jump, Lattice, MAX_COORDINATE, Problem};
use crate::job::Job;
use crate::prover;
use crate::study::messages::Study;

/// Where no army suffices, the certificate's problem is a sample with this many rows, to be drawn.
const SAMPLE_ROWS: i32 = 4;
const SAMPLE_COLUMNS: std::ops::RangeInclusive<i32> = -5..=5;

/// The least army for a row, or the proof that there is none.
#[derive(Clone, Debug)]
pub struct Army {
    pub(crate) certificate: Certificate,
}

impl Army {
    /// The soldiers and their target; `None` if no finite army reaches the row.
    pub fn problem(&self) -> Option<&Problem> {
        self.jumps().map(|_| self.certificate.problem())
    }

    /// The game of a least army; `None` if no finite army reaches the row.
    pub fn jumps(&self) -> Option<&[Jump]> {
        self.certificate.proof.solutions.first().map(Vec::as_slice)
    }
}

impl Serialize for Army {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("pegs", &self.problem().map(|army| army.pegs().len()))?;
        map.serialize_entry("problem", &self.problem())?;
        map.serialize_entry("jumps", &self.jumps())?;
        map.end()
    }
}

pub fn least_army(lattice: Lattice, row: u32, job: &Job) -> Result<Army> {
    if !(1..=MAX_COORDINATE.unsigned_abs()).contains(&row) {
        return Err(Study::Row { row }.about("row"));
    }
    let listed = || Study::ArmyWithoutLattice.about("lattice");
    let geometry = lattice.geometry().ok_or_else(listed)?;
    let (pegs, games, smaller) = match u16::try_from(row) {
        Ok(row) if !is_out_of_reach(geometry, row.into()) => {
            let army::LeastArmy { pegs, jumps, smaller } = army::least(lattice, row, job)?;
            (pegs, vec![jumps], Some(smaller))
        }
        _ => {
            let cells = SAMPLE_COLUMNS.cartesian_product(0..SAMPLE_ROWS);
            (cells.map(|(x, y)| Cell::new(&[x, y])).try_collect()?, Vec::new(), None)
        }
    };
    let claim = Claim::LeastArmy { row, pegs: smaller.as_ref().map(|_| pegs.len()) };
    let problem = Problem::new(lattice, None, pegs)?.with_goal(Goal::Cover(vec![target(row)?]))?;
    let mut certificate = Certificate::new(Arc::new(problem), Statement::Claim(claim), games, None);
    certificate.proof.smaller_armies = smaller;
    prover::check(&certificate, job).map(|()| Army { certificate })
}
