//! One move, as the set of tracks that it runs along. Their order and directions are left open.
//!
//! By Euler, one peg can run along all of them exactly if they are connected, and an even number
//! meet in each cell but the move's two ends.

use itertools::Itertools;

use super::Tracks;
use crate::encode::{Cnf, Lit, Meaning, counter};
use crate::error::Result;
use crate::game::Line;

pub struct Step {
    /// For each cell.
    pub(super) starts: Vec<Lit>,
    pub(super) ends: Vec<Lit>,
    visits: Vec<Lit>,
    pub(super) takes: Vec<Lit>,
    /// For each cell, whether it holds a peg afterwards.
    pub(super) pegs: Vec<Lit>,
    /// For each track.
    pub(super) runs: Vec<(Line, Lit)>,
}

impl Step {
    /// A move if `busy` holds, and otherwise none, from the position `before`.
    pub(super) fn new(
        tracks: &Tracks,
        step: usize,
        busy: Lit,
        before: &[Lit],
        cnf: &mut Cnf,
    ) -> Result<Self> {
        cnf.reserve(7 * before.len() as u64 + 5 * tracks.all.len() as u64)?;
        let mut by_cell = |meaning: fn(usize, usize) -> Meaning| {
            (0..before.len()).map(|cell| cnf.fresh_for(meaning(cell, step))).collect_vec()
        };
        let starts = by_cell(|cell, step| Meaning::Starts { cell, step });
        let ends = by_cell(|cell, step| Meaning::Ends { cell, step });
        let visits = by_cell(|cell, step| Meaning::Visits { cell, step });
        let takes = by_cell(|cell, step| Meaning::Takes { cell, step });
        let pegs = by_cell(|cell, step| Meaning::Peg { cell, step });
        let run = |&line: &Line| (line, cnf.fresh_for(Meaning::Runs { line, step }));
        let runs = tracks.all.iter().map(run).collect();
        let this = Self { starts, ends, visits, takes, pegs, runs };

        let mut choices = Vec::new();
        for class in &tracks.classes {
            let chosen = cnf.fresh_for(Meaning::Class { cell: class[0], step });
            for lits in [&this.starts, &this.ends] {
                let among = class.iter().map(|&cell| lits[cell]).collect_vec();
                counter::exactly_one_if(cnf, chosen, &among)?;
            }
            class.iter().for_each(|&cell| cnf.add([!this.visits[cell], chosen]));
            choices.push(chosen);
        }
        counter::exactly_one_if(cnf, busy, &choices)?;
        for (cell, &was_full) in before.iter().enumerate() {
            this.change(tracks, cell, was_full, cnf)?;
            this.balance(tracks, cell, step, cnf);
        }
        this.connect(tracks, step, cnf).map(|()| this)
    }

    fn along(&self, tracks: &[usize]) -> Vec<Lit> {
        tracks.iter().map(|&track| self.runs[track].1).collect()
    }

    /// What the move needs of a cell, and what it does to it.
    fn change(&self, tracks: &Tracks, cell: usize, was_full: Lit, cnf: &mut Cnf) -> Result<()> {
        let (start, end, visit) = (self.starts[cell], self.ends[cell], self.visits[cell]);
        let (taken, peg) = (self.takes[cell], self.pegs[cell]);
        counter::exactly_one_if(cnf, taken, &self.along(&tracks.passing[cell]))?;
        let touching = self.along(&tracks.touching[cell]);
        touching.iter().chain(&[start, end]).for_each(|&cause| cnf.add([!cause, visit]));
        cnf.add(touching.into_iter().chain([!visit]));
        cnf.add([!start, was_full]);
        cnf.add([!taken, was_full]);
        cnf.add([!visit, start, !was_full]);
        cnf.add([!end, peg]);
        cnf.add([!taken, !peg]);
        cnf.add([!was_full, start, taken, peg]);
        cnf.add([!peg, end, was_full]);
        cnf.add([!peg, end, !start]);
        Ok(())
    }

    /// The peg leaves the cell as often as it arrives, counting its start and its end.
    fn balance(&self, tracks: &Tracks, cell: usize, step: usize, cnf: &mut Cnf) {
        let mut odd = self.starts[cell];
        for (term, run) in (1..).zip(self.along(&tracks.touching[cell])) {
            let now = cnf.fresh_for(Meaning::Odd { cell, term, step });
            cnf.add([odd, run, !now]);
            cnf.add([odd, !run, now]);
            cnf.add([!odd, run, now]);
            cnf.add([!odd, !run, !now]);
            odd = now;
        }
        cnf.add([odd, !self.ends[cell]]);
        cnf.add([!odd, self.ends[cell]]);
    }

    /// Each cell is entered from one that was visited earlier. To rule out a cycle of such cells,
    /// triangles of partners are enough (Rankooh and Rintanen's vertex elimination).
    fn connect(&self, tracks: &Tracks, step: usize, cnf: &mut Cnf) -> Result<()> {
        let mut order = Vec::new();
        for (cell, partners) in tracks.partners.iter().enumerate() {
            let first = |&later: &usize| cnf.fresh_for(Meaning::Before { cell, later, step });
            order.push(partners.iter().map(first).collect_vec());
            cnf.checkpoint()?;
        }
        let is_before =
            |a: usize, b: usize| order[a][tracks.partners[a].partition_point(|&it| it < b)];
        for (a, partners) in tracks.partners.iter().enumerate() {
            for [&b, &c] in partners.iter().array_combinations() {
                let (ab, bc, ac) = (is_before(a, b), is_before(b, c), is_before(a, c));
                cnf.add([!ab, !bc, ac]);
                cnf.add([ab, bc, !ac]);
                cnf.checkpoint()?;
            }
        }
        for (cell, touching) in tracks.touching.iter().enumerate() {
            let mut ways = vec![!self.visits[cell], self.starts[cell]];
            for (line, run) in touching.iter().map(|&track| self.runs[track]) {
                let enters = cnf.fresh_for(Meaning::Enters { line, cell, step });
                let is_upwards = is_before(line.from, line.to);
                cnf.add([!enters, run]);
                cnf.add([!enters, if cell == line.to { is_upwards } else { !is_upwards }]);
                ways.push(enters);
            }
            cnf.add(ways);
            cnf.checkpoint()?;
        }
        Ok(())
    }
}
