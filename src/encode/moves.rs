//! One step for each move, and a counter of the moves that open no region.
//!
//! A step chooses a set of jumps and links them into a chain. It changes only the cell where the
//! chain starts, those that it takes, and the one where it ends. The cells are taken in some order,
//! which rules out loops beside the chain, and a landing on a peg that is yet to be taken.

use itertools::Itertools;

use super::{Cnf, Firing, Formula, Lit, Meaning, boundary, counter};
use crate::error::Result;
use crate::game::{Instance, Line};

/// What all steps have in common. Jumps go by their places in the instance's list.
struct Tracks<'a> {
    instance: &'a Instance,
    /// For each cell, the jumps that land on it, and those that pass over it.
    landing: Vec<Vec<usize>>,
    passing: Vec<Vec<usize>>,
    /// Each jump with each that can follow it in a move.
    links: Vec<[usize; 2]>,
    /// For each cell, the least one that jumps connect it with. A move stays within one class.
    classes: Vec<usize>,
    /// For the least cell of each class, the cells that its jumps pass over.
    prey: Vec<Vec<usize>>,
}

/// The variables of one move.
struct Step {
    number: usize,
    busy: Lit,
    /// For each cell.
    starts: Vec<Lit>,
    takes: Vec<Lit>,
    /// For each jump.
    plays: Vec<Lit>,
    /// For each link.
    follows: Vec<Lit>,
    /// For each cell, whether it holds a peg afterwards.
    pegs: Vec<Lit>,
}

pub fn encode(instance: &Instance, moves: usize, formula: &mut Formula) -> Result<()> {
    formula.start = boundary::start(instance, &mut formula.cnf)?;
    let (tracks, cnf) = (Tracks::of(instance, &formula.cnf)?, &mut formula.cnf);
    let (mut steps, mut pegs) = (Vec::new(), formula.start.clone());
    if let Some(cell) = instance.moving {
        let free = tracks.step(0, &pegs, cnf)?;
        cnf.add([!free.busy, free.starts[cell]]);
        pegs.clone_from(&free.pegs);
        steps.push(free);
    }
    let (mut was_busy, mut untouched) = (Lit::TRUE, vec![Lit::TRUE; instance.regions.len()]);
    let mut wasted = Vec::new();
    for number in 1..=moves {
        let step = tracks.step(number, &pegs, cnf)?;
        cnf.add([!step.busy, was_busy]);
        wasted.push((open_regions(instance, &step, &mut untouched, cnf)?, 1));
        was_busy = step.busy;
        pegs.clone_from(&step.pegs);
        steps.push(step);
    }
    boundary::require_goal(instance, &pegs, cnf)?;
    untouched.into_iter().for_each(|untouched| cnf.add([!untouched]));
    match moves.checked_sub(instance.regions.len()) {
        Some(spare) => counter::at_most(cnf, &wasted, spare as u64)?,
        None => cnf.add([]),
    }
    steps.iter().try_for_each(|step| tracks.order(step, formula))
}

/// Brings `untouched` up to date, and returns a literal that holds if the step opens no region.
fn open_regions(
    instance: &Instance,
    step: &Step,
    untouched: &mut [Lit],
    cnf: &mut Cnf,
) -> Result<Lit> {
    let mut ways = vec![cnf.fresh_for(Meaning::Wasted { step: step.number })];
    for (region, (cells, state)) in instance.regions.iter().zip(untouched).enumerate() {
        let opens = cnf.fresh_for(Meaning::Opens { region, step: step.number });
        let stays = cnf.fresh_for(Meaning::Untouched { region, step: step.number });
        counter::exactly_one_if(cnf, std::mem::replace(state, stays), &[opens, stays])?;
        cnf.add(cells.iter().map(|&cell| step.starts[cell]).chain([!opens]));
        for &cell in cells {
            cnf.add([!stays, !step.starts[cell]]);
            cnf.add([!stays, step.pegs[cell]]);
        }
        ways.push(opens);
    }
    counter::exactly_one_if(cnf, Lit::TRUE, &ways).map(|()| ways[0])
}

impl<'a> Tracks<'a> {
    fn of(instance: &'a Instance, cnf: &Cnf) -> Result<Self> {
        let (lines, cells) = (&instance.lines, instance.cells.len());
        let pairs = lines.iter().map(|line| instance.leaving(line.to).len() as u64);
        cnf.reserve(pairs.sum())?;
        let (mut landing, mut passing) = (vec![Vec::new(); cells], vec![Vec::new(); cells]);
        let mut links = Vec::new();
        for (jump, line) in lines.iter().enumerate() {
            landing[line.to].push(jump);
            passing[line.over].push(jump);
            let onward = instance.leaving(line.to).filter(|&next| lines[next].over != line.over);
            links.extend(onward.map(|next| [jump, next]));
        }
        let mut classes = (0..cells).collect_vec();
        for least in 0..cells {
            let mut waiting = Vec::from_iter((classes[least] == least).then_some(least));
            while let Some(cell) = waiting.pop() {
                let jumps = instance.leaving(cell).chain(landing[cell].iter().copied());
                for end in jumps.flat_map(|jump| [lines[jump].from, lines[jump].to]) {
                    waiting.extend((classes[end] != least).then_some(end));
                    classes[end] = least;
                }
            }
        }
        let mut prey = vec![Vec::new(); cells];
        let overs = lines.iter().map(|line| (classes[line.from], line.over));
        overs.sorted_unstable().dedup().for_each(|(class, over)| prey[class].push(over));
        Ok(Self { instance, landing, passing, links, classes, prey })
    }

    /// One move or none, from the position `before`.
    fn step(&self, step: usize, before: &[Lit], cnf: &mut Cnf) -> Result<Step> {
        let (instance, lines) = (self.instance, &self.instance.lines);
        cnf.reserve((5 * before.len() + 3 * lines.len() + self.links.len()) as u64)?;
        let busy = cnf.fresh_for(Meaning::Busy { step });
        let mut by_cell = |meaning: fn(usize, usize) -> Meaning| {
            (0..before.len()).map(|cell| cnf.fresh_for(meaning(cell, step))).collect_vec()
        };
        let starts = by_cell(|cell, step| Meaning::Starts { cell, step });
        let ends = by_cell(|cell, step| Meaning::Ends { cell, step });
        let takes = by_cell(|cell, step| Meaning::Takes { cell, step });
        let pegs = by_cell(|cell, step| Meaning::Peg { cell, step });
        let mut by_jump = |meaning: fn(Line, usize) -> Meaning| {
            lines.iter().map(|&line| cnf.fresh_for(meaning(line, step))).collect_vec()
        };
        let plays = by_jump(|line, step| Meaning::Jump { line, step });
        let firsts = by_jump(|line, step| Meaning::First { line, step });
        let lasts = by_jump(|line, step| Meaning::Last { line, step });
        let link = |&[jump, next]: &[usize; 2]| {
            cnf.fresh_for(Meaning::Follows { line: lines[jump], next: lines[next], step })
        };
        let follows = self.links.iter().map(link).collect_vec();
        let leaders = (0..before.len()).filter(|&cell| self.classes[cell] == cell).collect_vec();
        let mut stays_in = vec![Lit::FALSE; before.len()];
        for &cell in &leaders {
            stays_in[cell] = cnf.fresh_for(Meaning::Class { cell, step });
        }

        let [mut entries, mut exits] =
            [&firsts, &lasts].map(|lits| lits.iter().map(|&lit| vec![lit]).collect_vec());
        for (&[jump, next], &link) in self.links.iter().zip(&follows) {
            exits[jump].push(link);
            entries[next].push(link);
        }
        for (jump, line) in lines.iter().enumerate() {
            counter::exactly_one_if(cnf, plays[jump], &entries[jump])?;
            counter::exactly_one_if(cnf, plays[jump], &exits[jump])?;
            let class = self.classes[line.from];
            cnf.add([!plays[jump], stays_in[class]]);
            // Only on a board of listed lines can a move land where it has taken a peg.
            let is_prey = self.prey[class].binary_search(&line.to).is_ok();
            let cleared = if is_prey { takes[line.to] } else { Lit::FALSE };
            cnf.add([!plays[jump], !before[line.to], starts[line.to], cleared]);
        }
        for (cell, &was_full) in before.iter().enumerate() {
            let of = |lits: &[Lit], jumps: &[usize]| jumps.iter().map(|&it| lits[it]).collect_vec();
            let (start, end, taken, peg) = (starts[cell], ends[cell], takes[cell], pegs[cell]);
            counter::exactly_one_if(cnf, start, &firsts[instance.leaving(cell)])?;
            counter::exactly_one_if(cnf, end, &of(&lasts, &self.landing[cell]))?;
            counter::exactly_one_if(cnf, taken, &of(&plays, &self.passing[cell]))?;
            cnf.add([!start, was_full]);
            cnf.add([!taken, was_full]);
            cnf.add([!start, !taken]);
            cnf.add([!end, peg]);
            cnf.add([!was_full, start, taken, peg]);
            cnf.add([!peg, end, was_full]);
            cnf.add([!peg, end, !start]);
            cnf.add([!peg, end, !taken]);
        }
        counter::exactly_one_if(cnf, busy, &starts)?;
        counter::exactly_one_if(cnf, busy, &ends)?;
        counter::at_most_one(cnf, &leaders.iter().map(|&cell| stays_in[cell]).collect_vec())?;
        Ok(Step { number: step, busy, starts, takes, plays, follows, pegs })
    }

    /// Puts the cells that a move takes in order. Few models break these clauses, so they come last.
    fn order(&self, step: &Step, Formula { cnf, firings, .. }: &mut Formula) -> Result<()> {
        let lines = &self.instance.lines;
        // For each class and each cell of its prey: which cells of that prey are taken earlier.
        let mut earlier: Vec<Vec<Vec<Lit>>> = Vec::new();
        for (class, prey) in self.prey.iter().enumerate() {
            cnf.reserve(prey.len() as u64 * prey.len() as u64)?;
            let mut before = |cell: usize, later: usize| match cell == later {
                true => Lit::FALSE,
                false => cnf.fresh_for(Meaning::Before { class, cell, later, step: step.number }),
            };
            let rows = prey.iter().map(|&later| prey.iter().map(|&it| before(it, later)).collect());
            earlier.push(rows.collect());
            cnf.checkpoint()?;
        }
        // The place of the jump's over cell in its class's prey, and the cells taken before that.
        let history = |line: Line| {
            let class = self.classes[line.from];
            let place = self.prey[class].partition_point(|&cell| cell < line.over);
            (place, &earlier[class][place])
        };
        for (&[jump, next], &link) in self.links.iter().zip(&step.follows) {
            let ((own, ours), (_, theirs)) = (history(lines[jump]), history(lines[next]));
            for (place, (&ours, &theirs)) in ours.iter().zip(theirs).enumerate() {
                cnf.add([!link, if place == own { Lit::FALSE } else { !ours }, theirs]);
            }
            cnf.checkpoint()?;
        }
        for (&line, &played) in lines.iter().zip(&step.plays) {
            let (_, clock) = history(line);
            if let Ok(place) = self.prey[self.classes[line.from]].binary_search(&line.to) {
                cnf.add([!played, !step.takes[line.to], clock[place]]);
            }
            firings.push(Firing { line, played, step: step.number, clock: clock.clone() });
            cnf.checkpoint()?;
        }
        Ok(())
    }
}
