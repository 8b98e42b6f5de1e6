use super::*;
use crate::notation::{moves, named_board};

fn vacated(board: &str, cell: [i32; 2]) -> Problem {
    let (lattice, holes) = named_board(board).unwrap();
    let pegs = holes.iter().copied().filter(|hole| hole.coordinates() != cell).collect();
    Problem::new(lattice, Some(holes), pegs).unwrap()
}

fn read(text: &str, problem: &Problem) -> Result<(String, String), String> {
    let record = read_game(text, problem).map_err(|error| error.to_string())?.remove(0);
    Ok((moves(&record.jumps).join(" "), record.notation.to_string()))
}

#[test]
fn every_notation_gives_the_same_game() {
    let english = vacated("english", [3, 3]);
    for (text, notation) in [
        ("d2-d4 f3-d3 e1-e3 e4-e2", "own"),
        ("d2-d4 >> f3-d3>>e1-e3 >> e4-e2", "own"),
        (
            "(jump-new-move pos-1-3 pos-2-3 pos-3-3)\n(end-move pos-3-3)\n1: (JUMP-NEW-MOVE POS-2-5 POS-2-4 POS-2-3) [1]\n\
          (jump-new-move pos-0-4 pos-1-4 pos-2-4) (jump-new-move pos-3-4 pos-2-4 pos-1-4)\n; cost = 4 (general cost)",
            "planner",
        ),
        ("D2D4 F3D3, E1E3; E4E2.", "own"),
        ("d2xd4,f3xd3,e1xe3,e4xe2", "own"),
        ("d2 d4 f3 d3 e1 e3 e4 e2", "own"),
        ("d2-d3-d4 f3-e3-d3 e1-e2-e3 e4-e3-e2", "own"),
        ("d2 over d3, f3 to d3 over e3, e1 down to e3, then e4 up", "own"),
        ("1. d2-d4 2. f3-d3 3.e1-e3\n4) e4 -> e2", "own"),
        ("Move 1: d2 to d4\nMove 2: f3 to d3\n- e1 – e3\n- e4 => e2", "own"),
        ("['d2-d4', 'f3-d3', 'e1-e3', 'e4-e2']", "own"),
        ("d2↓ f3← e1↓ e4↑", "own"),
        ("d2D f3 west e1-S e4U", "own"),
        ("3,1-3,3 5,2-3,2 [4,0]-[4,2] (4, 3) --> (4, 1)", "own"),
        (r#"[{"from":[3,1],"to":[3,3]},{"from":[5,2],"to":[3,2]}] e1-e3 e4-e2"#, "own"),
        ("5-17, 12-10, 3-11, 18-6", "reading order from 1"),
        ("1. 5x17 2. 12x10 3. 3x11 4. 18x6.", "reading order from 1"),
        ("[(5, 17), (12, 10), (3, 11), (18, 6)]", "reading order from 1"),
        ("5 10 17 / 12 11 10 / 3 6 11 / 18 11 6", "reading order from 1"),
        ("5D 12L 3D 18U", "reading order from 1"),
        ("4 over 9 to 16; 11->9; 2->10; 17->5", "reading order from 0"),
        ("42 → 44. 63 → 43. 51 → 53. 54 → 52.", "two digits, column and row, counted from 1"),
        ("13D 25L 04D 34U", "two digits, row and column, counted from 0"),
        ("(2,4)D (3,6)L (1,5)D (4,5)U", "pairs of row and column, counted from 1"),
        ("(0,2)D (2,1)L (1,3)D (1,0)U", "the centre, rows upwards"),
    ] {
        let (game, read_as) =
            read(text, &english).unwrap_or_else(|fault| panic!("{text}: {fault}"));
        assert_eq!(game, "d2-d4 f3-d3 e1-e3 e4-e2", "{text}");
        assert!(read_as.contains(notation), "{text}: {read_as}");
    }
}

#[test]
fn a_move_may_have_several_jumps() {
    let triangle = vacated("triangle:5", [0, 0]);
    for text in ["4-1 6-4 15-6 3-10 13-6", "a3 NE c3 W e5 NW b2 SE c5 NE"] {
        assert_eq!(read(text, &triangle).unwrap().0, "a3-a1 c3-a3 e5-c3 b2-d4 c5-c3");
    }
    let line: Problem = "XXOXO".parse().unwrap();
    for text in ["a1c1e1", "a1 RR", "a1-b1-c1-d1-e1", "a1 over b1 to c1 over d1", "a1→→"] {
        assert_eq!(read(text, &line).unwrap().0, "a1-c1-e1", "{text}");
    }
}

#[test]
fn cells_in_any_number_of_dimensions_read_back() {
    for (problem, game) in [
        (r#"{"pegs":[[0],[1],[-2]]}"#, "(1)-(-1)-(-3)"),
        (r#"{"pegs":[[2,0],[2,1]]}"#, "c2-(2,-1)"),
        (r#"{"pegs":[[1,2,3],[1,2,4]]}"#, "(1,2,3)-(1,2,5)"),
    ] {
        let problem: Problem = problem.parse().unwrap();
        let jumps = read_game(game, &problem).unwrap().remove(0).jumps;
        assert_eq!(jumps.len(), problem.pegs().len() - 1);
        assert_eq!(read_game(&moves(&jumps).join(" "), &problem).unwrap()[0].jumps, jumps);
    }
}

#[test]
fn a_slip_is_named_under_the_reading_that_gets_furthest() {
    for (text, cause) in [
        ("5-17 12-10 3-10", "jump 3 (e1-d3) is illegal"),
        ("4-16 11-9 0-16", "in reading order from 0"),
        ("d2-d3", "not two steps"),
        ("d2-(3,-1)", "jump 1 is illegal: it goes off the board"),
        ("d2-d4 f3", "`f3` is not a move"),
        ("d2-d4 sideways", "`sideways` is not a move"),
        ("(jump-new-move pos-1-3 pos-2-2 pos-3-3)", "jump 1 (d2xc3-d4) is illegal"),
        ("(jump-new-move a b c)", "no jump between locations"),
        ("500-17", "`500-17` names no cell"),
    ] {
        let fault = read(text, &vacated("english", [3, 3])).unwrap_err();
        assert!(fault.contains(cause), "{text}: {fault}");
    }
}
