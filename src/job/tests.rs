use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::*;
use crate::error::{Error, Result, Stop};
use crate::message::{FrontEnd, Language, Message};
use crate::platform::lock;

fn too_large() -> Error {
    Error::gave_up(Message::verbatim("too large"))
}

fn endless(job: &Job) -> Result<Option<u32>> {
    loop {
        job.spend(100)?;
    }
}

#[test]
fn the_first_result_stops_the_other_racers() {
    for threads in [1, 2, 8] {
        let racers = vec![Racer::new(9, endless), Racer::new(1, |_| Ok(Some(7)))];
        assert_eq!(Job::new(None, None, Some(threads)).race(racers), Ok(Some(7)));
    }
}

#[test]
fn a_racer_that_gives_up_only_drops_out() {
    let quitter = || Racer::new(1, |_| Err(too_large()));
    let job = Job::new(None, None, Some(1));
    assert_eq!(job.race(vec![quitter(), Racer::new(1, |_| Ok(Some(7)))]), Ok(Some(7)));
    assert_eq!(job.race(vec![quitter()]), Err(too_large()));
}

#[test]
fn a_panic_or_an_unwritable_file_ends_even_a_nested_race_at_once() {
    for threads in [1, 2] {
        let race = |failing: fn(&Job) -> Result<Option<u32>>| {
            let inner = |job: &Job| job.race(vec![Racer::new(1, endless), Racer::new(1, failing)]);
            Job::new(None, None, Some(threads))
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
fn long_shots_wait_until_the_head_start_is_over_or_the_favourite_is_out() {
    let race = |favourite: fn(&Job) -> Result<Option<u32>>, head_start| {
        let long_shot = Racer::new(1, |_| Ok(Some(1)));
        let racers = vec![Racer::new(100, favourite), Racer::new(50, endless), long_shot];
        Job::new(None, None, Some(2)).side_by_side(racers, head_start)
    };
    let slow = |_: &Job| {
        std::thread::sleep(Duration::from_millis(20));
        Ok(Some(2))
    };
    assert_eq!(race(slow, Duration::MAX), Ok(Some(2)));
    assert_eq!(race(|_| Ok(None), Duration::MAX), Ok(Some(1)));
    assert_eq!(race(endless, Duration::from_millis(5)), Ok(Some(1)));
}

#[test]
fn what_several_racers_need_is_worked_out_once() {
    for job in
        [Job::new(None, None, Some(1)), Job::new(None, None, Some(3)), Job::without_threads()]
    {
        let (shared, workers, served) = (Once::default(), AtomicUsize::new(0), AtomicUsize::new(0));
        let ask = |job: &Job| {
            let work = || {
                workers.fetch_add(1, Relaxed);
                std::thread::sleep(Duration::from_millis(5));
                (0..20).try_for_each(|_| job.spend(1_000)).map(|()| 7)
            };
            served.fetch_add(*shared.get(job, work)?, Relaxed);
            Ok(None::<()>)
        };
        assert_eq!(job.race((0..4).map(|_| Racer::new(1, ask)).collect()), Ok(None));
        assert_eq!((workers.into_inner(), served.into_inner()), (1, 28));
    }
}

#[test]
fn interrupted_work_is_taken_over_and_a_failure_is_kept() {
    let (shared, job) = (Once::<u32>::default(), Job::default());
    assert_eq!(shared.get(&job, || Err(Stop::Cancelled.into())), Err(Stop::Cancelled.into()));
    assert_eq!(shared.get(&job, || Err(too_large())), Err(too_large()));
    assert_eq!(shared.get(&job, || Ok(7)), Err(too_large()));
}

#[test]
fn an_inner_race_ends_although_one_of_its_racers_waits_for_endless_work() {
    for threads in [1, 2] {
        let shared = Once::default();
        let wait = |job: &Job| shared.get(job, || endless(job)).copied();
        let win = |job: &Job| (0..20).try_for_each(|_| job.spend(1_000)).map(|()| Some(7));
        let inner = |job: &Job| job.race(vec![Racer::new(1, wait), Racer::new(1, win)]);
        let racers = vec![Racer::new(1, wait), Racer::new(1, inner)];
        assert_eq!(Job::new(None, None, Some(threads)).race(racers), Ok(Some(7)));
    }
}

#[test]
fn a_deadline_ends_a_race() {
    let job = Job::new(Some(Duration::from_millis(20)), None, Some(2));
    let racers = (0..3).map(|_| Racer::new(1, endless)).collect();
    assert_eq!(job.race(racers), Err(Stop::Time.into()));
}

#[test]
fn one_thread_takes_turns_by_share_and_the_same_way_each_time() {
    let turns = || {
        let log = Mutex::new(String::new());
        let racer = |share, name| {
            let log = &log;
            Racer::new(share, move |job| {
                while lock(log).len() < 40 {
                    lock(log).push(name);
                    job.spend(1000)?;
                }
                Ok(Some(()))
            })
        };
        Job::new(None, None, Some(1)).race(vec![racer(3, 'a'), racer(1, 'b')]).unwrap();
        log.into_inner().unwrap()
    };
    let first = turns();
    assert!((27..=32).contains(&first.matches('a').count()), "{first}");
    assert!((0..20).all(|_| turns() == first));
}

#[test]
fn nested_work_never_runs_on_more_threads_than_allowed() {
    let (running, most) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let busy = |index: usize, job: &Job| {
        most.fetch_max(running.fetch_add(1, Relaxed) + 1, Relaxed);
        std::thread::sleep(Duration::from_micros(300));
        running.fetch_sub(1, Relaxed);
        job.spend(300).map(|()| index)
    };
    let racer = || {
        Racer::<()>::new(1, |job| {
            assert_eq!(job.map_parallel(30, busy)?, Vec::from_iter(0..30));
            Ok(None)
        })
    };
    assert_eq!(Job::new(None, None, Some(2)).race(vec![racer(), racer(), racer()]), Ok(None));
    assert!(most.load(Relaxed) <= 2);
}

#[test]
fn a_request_past_the_memory_limit_is_refused() {
    let job = Job::new(None, Some(1 << 40), None);
    assert_eq!(job.reserve(1 << 20), Ok(()));
    assert_eq!(job.reserve(1 << 41), Err(Stop::Memory.into()));
}

#[test]
fn an_activity_is_listed_while_it_lasts() {
    let monitor = Monitor::default();
    let job = Job::watched(&Limits::default(), &monitor);
    let (activity, _unlisted) =
        (job.announce(Pursuit::Games), job.quiet().announce(Pursuit::Trees));
    assert_eq!(monitor.activities(), ["Trying games"]);
    drop(activity);
    assert!(monitor.activities().is_empty());
}

#[test]
fn without_threads_a_slow_racer_wins_past_endless_rivals_even_from_an_inner_race() {
    let caller = std::thread::current().id();
    let slow = |job: &Job| {
        assert_eq!(std::thread::current().id(), caller);
        (0..1_000).try_for_each(|_| job.spend(1_000)).map(|()| Some(7))
    };
    let inner = |job: &Job| job.race(vec![Racer::new(2, endless), Racer::new(1, slow)]);
    let quitter = || Racer::new(1, |_| Err(too_large()));
    let racers = vec![Racer::new(3, endless), quitter(), Racer::new(1, inner)];
    assert_eq!(Job::without_threads().race(racers), Ok(Some(7)));
    assert_eq!(Job::without_threads().race(vec![quitter()]), Err(too_large()));
    let brief = Job::without_threads().within(Some(Duration::from_millis(10)));
    let racers = vec![Racer::new(1, endless), Racer::new(1, endless)];
    assert_eq!(brief.race(racers), Err(Stop::Time.into()));
}

#[test]
fn a_monitor_hears_of_each_method_and_can_cancel_a_race() {
    let (sender, lines) = std::sync::mpsc::channel();
    let monitor = Monitor::listening(move |(Event::Progress(line) | Event::Warning(line))| {
        sender.send(line.clone()).unwrap()
    });
    let job = Job::watched(&Limits::default(), &monitor);
    let cancelling = |job: &Job| {
        job.map_parallel(2, |_, job| job.check().map(|()| job.count("steps", 3)))?;
        monitor.cancel();
        endless(job)
    };
    let racers = vec![
        Racer::new(1, endless),
        Racer::new(1, |job| job.attempt("trial", Pursuit::Games, cancelling)),
    ];
    assert_eq!(job.race(racers), Err(Stop::Cancelled.into()));
    let [entry] = &job.statistics()[..] else { panic!("one method was attempted") };
    assert_eq!((entry.method, entry.ending), ("trial", Ending::Cancelled));
    assert_eq!(entry.counts, [("runs", 1), ("steps", 6)].into());
    let lines: Vec<Message> = lines.try_iter().collect();
    assert!(&*lines[0] == "trial: starts" && lines[1].starts_with("trial: cancelled after"));
    let in_french = |front_end| lines[0].worded(Language::French, front_end);
    assert_eq!(in_french(FrontEnd::Terminal), "trial\u{a0}: démarre");
    assert_eq!(in_french(FrontEnd::Page), "Essai de parties");
}
