use std::sync::mpsc;
use std::time::Duration;

use super::punctual::{MANY_CELLS, punctually};
use crate::error::Stop;
use crate::game::{Lattice, Problem};
use crate::job::Job;
use crate::testing::at;

#[test]
fn work_on_a_large_problem_that_never_polls_is_abandoned() {
    let row = (0..).take(MANY_CELLS).map(|x| at(x, 0)).collect();
    let problem = Problem::new(Lattice::Square, None, row).unwrap();
    let (job, (_open, never)) = (Job::new(Some(Duration::ZERO), None, None), mpsc::channel::<()>());
    assert_eq!(punctually(&problem, &job, move |_, _| Ok(never.recv())), Err(Stop::Time.into()));
}
