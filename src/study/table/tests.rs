//! Tables against brute force, on every kind of board.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::time::Duration;

use super::*;
use crate::game::{Lattice, Question};
use crate::invariant::colouring;
use crate::notation::named_board;
use crate::platform::lock;
use crate::testing::{self, board, is_winnable, vertex};

fn named(name: &str) -> Board {
    let (lattice, holes) = named_board(name).unwrap();
    Board::of(&Problem::new(lattice, Some(holes.clone()), holes).unwrap()).unwrap()
}

fn graph(vertices: i32, is_edge: fn(i32, i32) -> bool) -> Board {
    let pairs = (0..vertices).cartesian_product(0..vertices);
    Board::of(&testing::graph(pairs.filter(|&(a, b)| a < b && is_edge(a, b)), &[])).unwrap()
}

fn table_of(board: &Board) -> Vec<Row> {
    let table = table(board, &Settings::default(), None, &|_| (), &Job::default()).unwrap();
    assert!(table.complete);
    table.problems
}

#[test]
fn every_pair_has_the_verdict_of_its_row_and_is_lost_if_it_has_none() {
    let holes = board("XXX/XXX/XXX").pegs().to_vec();
    let diagonal = Problem::new(Lattice::Diagonal, Some(holes.clone()), holes).unwrap();
    let boards = [
        named("rectangle:4x3"),
        named("triangle:4"),
        Board::of(&diagonal).unwrap(),
        graph(8, |a, b| b == a + 1 || b == a + 7),
        graph(7, |a, b| (b - 1) / 2 == a || (a, b) == (3, 4)),
    ];
    let mut verdicts = BTreeSet::new();
    for board in boards {
        let (rows, holes) = (table_of(&board), board.full().pegs());
        let classes = Classes::new(board.full(), &Job::default()).unwrap();
        for (&vacate, &finish) in holes.iter().cartesian_product(holes) {
            let pair = Pair { vacate, finish };
            let row = rows.iter().find(|row| Some(row.pair) == classes.first_of(pair));
            let is_won = row.is_some_and(|row| row.verdict == Verdict::Winnable);
            assert_eq!(is_won, is_winnable(&board.problem(pair).unwrap()), "{pair:?}");
            if board.full().lattice() == Lattice::Square {
                let question = Question::new(board.problem(pair).unwrap());
                assert_eq!(row.is_none(), colouring::refutes(&question), "{pair:?}");
            }
            verdicts.insert((row.is_some(), is_won));
        }
    }
    assert_eq!(verdicts.len(), 3);
}

#[test]
fn a_graph_has_a_row_for_each_class_however_many_symmetries_it_has() {
    let rows = table_of(&graph(9, |_, _| true));
    let classes = rows.iter().map(|row| (row.pair.finish, row.alike.len())).collect_vec();
    assert_eq!(classes, [(vertex(0), 0), (vertex(1), 7)]);
}

/// Never finishes reading the certificate of one pair, and offers a wrong one for each other pair.
struct Awkward {
    endless: Pair,
    board: Board,
    discarded: Mutex<BTreeSet<Pair>>,
}

impl Archive for Awkward {
    fn fetch(&self, pair: Pair, job: &Job) -> Result<Option<(String, Certificate)>> {
        if pair == self.endless {
            // Ends the run once this is the only row left, which gets all the remaining time.
            while job.time_left().is_some() {
                job.check()?;
                std::thread::sleep(Duration::from_millis(5));
            }
            return Err(Error::gave_up(crate::message::Message::verbatim("it is endless")));
        }
        let wrong = Certificate::win(self.board.problem(pair)?.into(), Vec::new());
        Ok((!lock(&self.discarded).contains(&pair)).then(|| (String::new(), wrong)))
    }

    fn discard(&self, pair: Pair, _: &Error, _: &Job) -> Result<()> {
        lock(&self.discarded).insert(pair);
        Ok(())
    }

    fn store(&self, _: Pair, _: &Certificate) -> Result<String> {
        Ok(String::new())
    }
}

#[test]
fn an_endless_row_holds_up_no_other_and_the_archive_is_not_believed() {
    let expected = table_of(&named("triangle:4"));
    let (endless, discarded) = (expected[0].pair, Mutex::default());
    let archive = Awkward { endless, board: named("triangle:4"), discarded };
    let job = Job::new(None, None, Some(1));
    let decided = Mutex::new(0);
    let report = |progress: &Progress| *lock(&decided) = progress.decided;
    let table = table(&archive.board, &Settings::default(), Some(&archive), &report, &job).unwrap();
    let verdicts = |rows: &[Row]| rows[1..].iter().map(|row| row.verdict).collect_vec();
    assert!(!table.complete && table.problems[0].is_unknown());
    assert_eq!(verdicts(&table.problems), verdicts(&expected));
    assert_eq!([lock(&archive.discarded).len(), *lock(&decided)], [expected.len() - 1; 2]);
}
