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
fn a_win_has_its_own_fewest_moves_whatever_its_reverse_needs() {
    for board in [named("rectangle:4x3"), named("triangle:5"), graph(6, |a, b| b <= a + 2)] {
        let rows = table_of(&board.clone().for_shortest());
        let is_won_within = |row: &Row, moves| {
            is_winnable(&board.problem(row.pair).unwrap().with_max_moves(Some(moves)))
        };
        for row in &rows {
            let moves = row.moves.unwrap_or(board.full().pegs().len());
            assert_eq!(is_won_within(row, moves), row.verdict == Verdict::Winnable);
            assert!(!is_won_within(row, moves - 1), "{row:?}");
        }
        let least = rows.iter().filter_map(|row| row.moves).min().unwrap();
        let bounded = Board::of(&board.full().clone().with_max_moves(Some(least))).unwrap();
        for (row, bounded) in rows.iter().zip_eq(table_of(&bounded)) {
            assert_eq!(row.moves == Some(least), bounded.verdict == Verdict::Winnable);
        }
    }
}

#[test]
fn a_graph_has_a_row_for_each_class_however_many_symmetries_it_has() {
    let rows = table_of(&graph(9, |_, _| true));
    let classes = rows.iter().map(|row| (row.pair.finish, row.alike.len())).collect_vec();
    assert_eq!(classes, [(vertex(0), 0), (vertex(1), 7)]);
}

#[test]
fn an_endless_row_holds_up_no_other() {
    let pair = |hole| Pair { vacate: vertex(hole), finish: vertex(hole) };
    let settle = |row: &mut Row, _: &Row, allowance: Option<Duration>, _: &Job| match allowance {
        _ if row.pair != pair(0) => {
            row.verdict = Verdict::Unwinnable;
            Ok(())
        }
        Some(_) => Err(Stop::Time.into()),
        // Ends the run once this is the only row left, which gets all the remaining time.
        None => Err(Error::gave_up(crate::message::Message::verbatim("it is endless"))),
    };
    let couples = (0..4).map(|hole| vec![Row::new(pair(hole), Vec::new())]).collect();
    let decided = Mutex::new(0);
    let report = |progress: &Progress| *lock(&decided) = progress.decided;
    let (rows, _) =
        passes::run(couples, TIME_FOR_A_VERDICT, &settle, &report, &Job::new(None, None, Some(1)))
            .unwrap();
    assert_eq!(rows.iter().map(Row::is_settled).collect_vec(), [false, true, true, true]);
    assert_eq!(*lock(&decided), 3);
}
