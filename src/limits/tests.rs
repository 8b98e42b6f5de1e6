use std::sync::atomic::AtomicUsize;

use super::*;
use crate::error::Error;

fn endless(limits: &Limits) -> Result<Option<u32>> {
    loop {
        limits.spend(100)?;
    }
}

#[test]
fn the_first_result_stops_the_other_racers() {
    for threads in [1, 2, 8] {
        let racers = vec![Racer::new(9, endless), Racer::new(1, |_| Ok(Some(7)))];
        assert_eq!(Limits::new(None, None, Some(threads)).race(racers), Ok(Some(7)));
    }
}

#[test]
fn a_racer_that_gives_up_only_drops_out() {
    let quitter = || Racer::new(1, |_| Err(Error::gave_up("too large")));
    let limits = Limits::new(None, None, Some(1));
    assert_eq!(limits.race(vec![quitter(), Racer::new(1, |_| Ok(Some(7)))]), Ok(Some(7)));
    assert_eq!(limits.race(vec![quitter()]), Err(Error::gave_up("too large")));
}

#[test]
fn a_panic_or_an_unwritable_file_ends_even_a_nested_race_at_once() {
    for threads in [1, 2] {
        let race = |failing: fn(&Limits) -> Result<Option<u32>>| {
            let inner =
                |limits: &Limits| limits.race(vec![Racer::new(1, endless), Racer::new(1, failing)]);
            Limits::new(None, None, Some(threads))
                .race(vec![Racer::new(1, endless), Racer::new(1, inner)])
        };
        assert_eq!(
            race(|_| Err(Error::Io("disk full".into()))),
            Err(Error::Io("disk full".into()))
        );
        let crashed = race(|_| panic!("a solver broke"));
        assert!(
            matches!(crashed, Err(Error::Disagreement(text)) if text.ends_with("a solver broke"))
        );
    }
}

#[test]
fn a_racer_that_stands_back_is_stopped_by_a_result_and_otherwise_gets_a_core_again() {
    let late = |pause| Racer::new(1, move |limits| limits.stand_back(pause).map(|()| Some(1)));
    let limits = Limits::new(None, None, Some(2));
    let quick = Racer::new(1, |_| Ok(Some(2)));
    assert_eq!(limits.race(vec![late(Duration::MAX), quick]), Ok(Some(2)));
    let racers =
        vec![late(Duration::from_millis(5)), Racer::new(9, endless), Racer::new(9, endless)];
    assert_eq!(limits.race(racers), Ok(Some(1)));
}

#[test]
fn a_deadline_ends_a_race() {
    let limits = Limits::new(Some(Duration::from_millis(20)), None, Some(2));
    let racers = (0..3).map(|_| Racer::new(1, endless)).collect();
    assert_eq!(limits.race(racers), Err(Stop::Time.into()));
}

#[test]
fn one_thread_takes_turns_by_share_and_the_same_way_each_time() {
    let turns = || {
        let log = Mutex::new(String::new());
        let racer = |share, name| {
            let log = &log;
            Racer::new(share, move |limits| {
                while lock(log).len() < 40 {
                    lock(log).push(name);
                    limits.spend(1000)?;
                }
                Ok(Some(()))
            })
        };
        Limits::new(None, None, Some(1)).race(vec![racer(3, 'a'), racer(1, 'b')]).unwrap();
        log.into_inner().unwrap()
    };
    let first = turns();
    assert!((27..=32).contains(&first.matches('a').count()), "{first}");
    assert!((0..20).all(|_| turns() == first));
}

#[test]
fn nested_work_never_runs_on_more_threads_than_allowed() {
    let (running, most) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let busy = |index: usize, limits: &Limits| {
        most.fetch_max(running.fetch_add(1, Relaxed) + 1, Relaxed);
        std::thread::sleep(Duration::from_micros(300));
        running.fetch_sub(1, Relaxed);
        limits.spend(300).map(|()| index)
    };
    let racer = || {
        Racer::<()>::new(1, |limits| {
            assert_eq!(limits.map_parallel(30, busy)?, Vec::from_iter(0..30));
            Ok(None)
        })
    };
    assert_eq!(Limits::new(None, None, Some(2)).race(vec![racer(), racer(), racer()]), Ok(None));
    assert!(most.load(Relaxed) <= 2);
}

#[test]
fn a_request_past_the_memory_limit_is_refused() {
    let limits = Limits::new(None, Some(1 << 40), None);
    assert_eq!(limits.reserve(1 << 20), Ok(()));
    assert_eq!(limits.reserve(1 << 41), Err(Stop::Memory.into()));
}

#[test]
fn an_activity_is_listed_while_it_lasts() {
    let limits = Limits::default();
    let activity = limits.announce("search");
    assert_eq!(limits.activities(), ["search"]);
    drop(activity);
    assert!(limits.activities().is_empty());
}
