//! No global clock: each cell has its own short history, and a jump joins three histories.
//!
//! A cell's events alternate between losing its peg and receiving one. Each arrival picks the jump
//! that causes it, and one departure on each of that jump's other two cells. Unary timestamps rise
//! along each history and agree within a jump, which rules out cycles.

use super::messages::Unencodable;
use super::{Cnf, Firing, Formula, Lit, Meaning, boundary, counter};
use crate::error::{Error, Result};
use crate::game::Instance;

struct Event {
    is_arrival: bool,
    happens: Lit,
    /// `clock[t]` says that the event comes after step t.
    clock: Vec<Lit>,
    /// The ways in which the event can come about.
    causes: Vec<Lit>,
}

pub fn encode(instance: &Instance, steps: usize, formula: &mut Formula) -> Result<()> {
    if !instance.has_fixed_start() {
        return Err(Error::rejected(Unencodable::EventNeedsFixedStart));
    }
    let cnf = &mut formula.cnf;
    formula.start = boundary::start(instance, cnf)?;
    let mut histories = Vec::new();
    let mut last_position = Vec::new();
    for (cell, &starts_full) in formula.start.iter().enumerate() {
        let arrivals = instance.arrivals[cell].min(steps);
        let events = history(cell, starts_full == Lit::TRUE, arrivals, steps, cnf)?;
        last_position.push(final_peg(cell, starts_full, &events, cnf));
        histories.push(events);
    }
    for &line in &instance.lines {
        for arrival in 0..histories[line.to].len() {
            if histories[line.to][arrival].is_arrival {
                let played = cnf.fresh_for(Meaning::Cause { line, event: arrival });
                histories[line.to][arrival].causes.push(played);
                let clock = histories[line.to][arrival].clock.clone();
                for cell in [line.from, line.over] {
                    pick_departure(played, &clock, cell, &mut histories[cell], cnf)?;
                }
                formula.firings.push(Firing { line, played, step: 0, clock });
            }
        }
    }
    for event in histories.iter().flatten() {
        counter::exactly_one_if(cnf, event.happens, &event.causes)?;
    }
    boundary::require_goal(instance, &last_position, cnf)
}

fn history(
    cell: usize,
    starts_full: bool,
    arrivals: usize,
    steps: usize,
    cnf: &mut Cnf,
) -> Result<Vec<Event>> {
    let mut events: Vec<Event> = Vec::new();
    for event in 0..2 * arrivals + usize::from(starts_full) {
        cnf.reserve(steps as u64)?;
        let is_arrival = (event % 2 == 0) != starts_full;
        let happens = cnf.fresh_for(Meaning::Event { cell, event, is_arrival });
        let clock: Vec<Lit> =
            (1..steps).map(|time| cnf.fresh_for(Meaning::After { cell, event, time })).collect();
        clock.windows(2).for_each(|ticks| cnf.add([!ticks[1], ticks[0]]));
        if let Some(previous) = events.last() {
            cnf.add([!happens, previous.happens]);
            let earlier = [Lit::TRUE].iter().chain(&previous.clock);
            for (&earlier, &later) in earlier.zip(clock.iter().chain(&[Lit::FALSE])) {
                cnf.add([!happens, !earlier, later]);
            }
        }
        events.push(Event { is_arrival, happens, clock, causes: Vec::new() });
        cnf.checkpoint()?;
    }
    Ok(events)
}

/// Whether the cell holds a peg after the last of its events that happens.
fn final_peg(cell: usize, starts_full: Lit, events: &[Event], cnf: &mut Cnf) -> Lit {
    let peg = cnf.fresh_for(Meaning::LastPeg { cell });
    let (mut happened, mut full) = (Lit::TRUE, starts_full == Lit::TRUE);
    for next in events.iter().map(|event| event.happens).chain([Lit::FALSE]) {
        cnf.add([!happened, next, if full { peg } else { !peg }]);
        (happened, full) = (next, !full);
    }
    peg
}

/// If the jump is `played`, exactly one departure in `history` is its doing, at its time.
fn pick_departure(
    played: Lit,
    clock: &[Lit],
    cell: usize,
    history: &mut [Event],
    cnf: &mut Cnf,
) -> Result<()> {
    let mut links = Vec::new();
    for (event, departure) in history.iter_mut().enumerate().filter(|(_, it)| !it.is_arrival) {
        let link = cnf.fresh_for(Meaning::Link { cause: played, cell, event });
        for (&ours, &theirs) in clock.iter().zip(&departure.clock) {
            cnf.add([!link, !ours, theirs]);
            cnf.add([!link, ours, !theirs]);
        }
        departure.causes.push(link);
        links.push(link);
        cnf.checkpoint()?;
    }
    counter::exactly_one_if(cnf, played, &links)
}
