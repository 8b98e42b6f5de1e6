//! Each command as a call of the public library, with progress, warnings and cancellation.

use std::error::Error as _;
use std::ops::ControlFlow;
use std::sync::mpsc;
use std::time::Duration;

use pegsat::compare::{CompareOptions, Comparison};
use pegsat::{
    Claim, DesignOptions, EncodeOptions, Error, Event, Formula, Judgement, Lattice, Monitor,
    Options, Part, Problem, Report, Setup, Source, Stop, Verdict, analyze, enumerate,
};
use serde_json::Value;

fn on_board(name: &str, vacate: &str, finish: &[&str]) -> Problem {
    let mut setup = Setup::new(Source::Board(name.into()));
    setup.vacate = vec![vacate.into()];
    setup.finish = finish.iter().map(|&cell| cell.into()).collect();
    pegsat::read(&setup, &Options::default()).unwrap()
}

#[track_caller]
fn assert_is_the_json_of(result: &impl Report, arguments: &str) {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_pegsat"));
    let printed = command.args(arguments.split(' ')).args(["--json", "--threads", "1"]).output();
    let printed: Value = serde_json::from_slice(&printed.unwrap().stdout).unwrap();
    assert_eq!(serde_json::to_value(result).unwrap(), printed);
    assert!(result.stopped_by().is_none() && !result.to_string().contains('\x1b'));
}

#[test]
fn each_result_serialises_to_the_json_of_its_command() {
    let (problem, mut options) = (on_board("triangle:4", "a2", &[]), Options::default());
    options.threads = Some(1);
    let on = |command: &str| format!("{command} --board triangle:4 --vacate a2");
    let (problem, options) = (&problem, &options);
    assert_is_the_json_of(&pegsat::solve(problem, options).unwrap(), &on("solve"));
    assert_is_the_json_of(&analyze::finishes(problem, options).unwrap(), &on("analyze finishes"));
    assert_is_the_json_of(&analyze::hints(problem, options).unwrap(), &on("analyze hints"));
    assert_is_the_json_of(&analyze::fewest(problem, options).unwrap(), &on("analyze fewest"));
    assert_is_the_json_of(&analyze::count(problem, options).unwrap(), &on("analyze count"));
    assert_is_the_json_of(&analyze::shortest(problem, options).unwrap(), &on("analyze shortest"));
    let rating = analyze::difficulty(problem, None, options).unwrap();
    assert_is_the_json_of(&rating, &on("analyze difficulty"));
    let review = pegsat::review(problem, "a4-a2", options).unwrap();
    assert!(matches!(review.judgement, Judgement::StillWinnable { .. }));
    assert_is_the_json_of(&review, &on("review --moves a4-a2"));
    assert_is_the_json_of(
        &pegsat::table(problem, None, options).unwrap(),
        "table --board triangle:4",
    );
    assert_is_the_json_of(&pegsat::army(Lattice::Square, 3, options).unwrap(), "army --row 3");
    let counts = enumerate::count(Lattice::Square, 2, 5, options).unwrap();
    assert_is_the_json_of(&counts, "enumerate --pegs 5 --count");
}

#[test]
fn a_claim_can_be_read_and_drawn() {
    let options = Options::default();
    let fewest = analyze::fewest(&"XXX\nXXX\nXXX".parse().unwrap(), &options).unwrap();
    let mut file = Vec::new();
    fewest.certificate().unwrap().write(&mut file).unwrap();
    let checked = pegsat::check(file.as_slice(), &options).unwrap();
    assert_eq!((checked.claim(), checked.games()[0].len()), (Some(&Claim::Fewest(2)), 7));
    assert_eq!(checked.in_words(), "the fewest pegs that can remain is 2");
    assert!(
        checked.html().unwrap().contains("<svg") && checked.svg(None).unwrap().contains("<svg")
    );
}

#[test]
fn designs_formulas_parts_and_comparisons_need_no_file() {
    let (problem, options) = (on_board("triangle:5", "a1", &["a1"]), Options::default());
    let designs = pegsat::design(&problem, &DesignOptions::new(6), &options).unwrap();
    assert_eq!(designs.puzzles[0].jumps().len(), 5);

    let mut dimacs = Vec::new();
    pegsat::encode(&problem, &EncodeOptions::default(), &options)
        .unwrap()
        .write(&mut dimacs)
        .unwrap();
    let formula = Formula::read(dimacs.as_slice(), &options).unwrap();
    let unproved = pegsat::decode(&formula, &b"s UNSATISFIABLE"[..], None, &options).unwrap();
    assert_eq!((formula.problem(), unproved.verdict()), (&problem, Verdict::Unknown));

    let parts = pegsat::split(&Part::whole(problem.clone()), 3, &options).unwrap();
    let is_won = |part| pegsat::solve_part(part, &options).unwrap().jumps().is_some();
    assert!(parts.len() > 1 && parts.iter().any(is_won));

    let mut comparison = Comparison::new(&CompareOptions::default(), &options).unwrap();
    assert_eq!(comparison.add(problem).unwrap().disagreement(), None);
    let wins = comparison.summary().methods.iter().map(|totals| totals.winnable);
    assert_eq!(wins.collect::<Vec<_>>(), [0, 0, 1, 1]);
}

#[test]
fn a_monitor_sees_progress_and_cancels_from_another_thread() {
    let (hard, mut options) = (on_board("wiegleb", "e1", &["e1"]), Options::default());
    options.statistics = true;
    let monitor = options.monitor.clone();
    let solving = std::thread::spawn(move || pegsat::solve(&hard, &options).unwrap());
    while !monitor.activities().iter().any(|activity| activity.starts_with("ends: ")) {
        assert!(!solving.is_finished());
        std::thread::sleep(Duration::from_millis(1));
    }
    monitor.cancel();
    let answer = solving.join().unwrap();
    assert_eq!(answer.stopped_by(), Some(&Stop::Cancelled));
    let ends = answer.statistics().unwrap().iter().find(|it| it.method == "ends");
    assert_eq!(ends.unwrap().ending, pegsat::Ending::Cancelled);
}

#[test]
fn a_doubt_is_a_warning_and_a_missing_file_keeps_its_cause() {
    let ((sender, warnings), mut options) = (mpsc::channel(), Options::default());
    options.monitor = Monitor::listening(move |event| {
        if let Event::Warning(text) = event {
            sender.send(text.to_owned()).unwrap();
        }
    });
    pegsat::read(&Setup::new(Source::Edges("0-1 1-2".into())), &options).unwrap();
    assert!(warnings.try_recv().unwrap().contains("the board is full"));

    let error = pegsat::read(&Setup::new(Source::File("no/such".into())), &options).unwrap_err();
    let cause = error.source().unwrap().downcast_ref::<std::io::Error>().unwrap();
    assert_eq!(cause.kind(), std::io::ErrorKind::NotFound);
    assert!(matches!(&error, Error::File(file) if file.path().ends_with("no/such")));
}

#[test]
fn a_batch_keeps_its_order_and_stops_when_asked_without_cancelling_the_caller() {
    let (text, mut options) = ("XX\nXXX\n\n{}\n".repeat(2_000), Options::default());
    options.threads = Some(4);
    let problems = pegsat::read_each(&Setup::new(Source::Text(text)), &options).unwrap();
    let mut seen = Vec::new();
    pegsat::solve_each(problems, &options, |line| {
        seen.push((line.line, line.answer.map(|answer| answer.verdict()).ok()));
        if seen.len() < 1_500 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })
    .unwrap();
    let round = |at: usize| {
        [(at + 1, Some(Verdict::Winnable)), (at + 2, Some(Verdict::Unwinnable)), (at + 4, None)]
    };
    assert_eq!(seen, (0..2_000).step_by(4).flat_map(round).collect::<Vec<_>>());
    assert!(pegsat::solve(&"XX".parse().unwrap(), &options).unwrap().jumps().is_some());
}

#[test]
fn the_memory_of_a_job_leaves_out_that_of_its_host() {
    let (host, mut options) = (std::hint::black_box(vec![1_u8; 400 << 20]), Options::default());
    let problem = include_str!("fixtures/lost.json").parse().unwrap();
    options.job_memory = Some(300 << 20);
    assert!(analyze::count(&problem, &options).unwrap().stopped_by().is_none());
    (options.job_memory, options.memory) = (None, Some(300 << 20));
    assert_eq!(analyze::count(&problem, &options).unwrap().stopped_by(), Some(&Stop::Memory));
    drop(host);
}
