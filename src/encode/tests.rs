use itertools::Itertools;
use varisat::ExtendFormula;

use super::*;
use crate::game::{Budget, Condition, FreeStart, Isometry, Position, Problem, Question};
use crate::testing::*;

const ALL: [Complete; 4] =
    [Complete::Sequential, Complete::Parallel, Complete::Event, Complete::Move];

fn model_of(cnf: &Cnf) -> Option<Model> {
    let mut solver = varisat::Solver::new();
    for clause in cnf.clauses() {
        solver.add_clause(
            &clause.iter().map(|&lit| varisat::Lit::from_dimacs(lit as isize)).collect_vec(),
        );
    }
    solver.solve().unwrap().then(|| {
        let mut values = vec![false; cnf.variables()];
        solver.model().unwrap().iter().for_each(|lit| values[lit.index()] = lit.is_positive());
        Model(values)
    })
}

fn is_satisfiable(encoding: Complete, instance: &Instance) -> bool {
    model_of(&encoding.encode(instance, &Limits::default()).unwrap().cnf).is_some()
}

fn sweep_of(instance: &Instance, rounds: usize) -> Formula {
    sweep::encode(instance, vec![sweep::slots(instance); rounds].concat(), &Limits::default())
        .unwrap()
}

#[test]
fn every_encoding_agrees_with_brute_force_and_decodes_to_a_win() {
    for problem in
        (0..60).map(|seed| random_problem(seed, false)).filter(|problem| problem.pegs().len() < 6)
    {
        let (instance, is_winnable) =
            (instance(&Question::new(problem.clone())), is_winnable(&problem));
        let exact = ALL.iter().filter(|encoding| encoding.is_exact_for(&instance));
        let complete =
            exact.map(|encoding| encoding.encode(&instance, &Limits::default()).unwrap());
        for formula in complete.chain([sweep_of(&instance, instance.most_jumps())]) {
            let model = model_of(&formula.cnf);
            assert_eq!(model.is_some(), is_winnable, "{problem:?}");
            if let Some(model) = model {
                let jumps = formula
                    .decode(&model)
                    .into_iter()
                    .map(|line| instance.jump(line))
                    .collect_vec();
                assert!(Position::after(&problem, &jumps).unwrap().meets_goal(), "{problem:?}");
            }
        }
    }
}

#[test]
fn a_move_has_no_loop_beside_it_and_lands_on_no_peg_that_it_takes_later() {
    let in_one_move = |problem: Problem| {
        let instance = instance(&Question::new(problem.with_max_moves(Some(1))));
        let is_refused = Complete::Move.encode(&instance, &Limits::default()).is_err();
        assert_eq!(is_refused, instance.geometry.is_none());
        is_satisfiable(Complete::best_for(&instance), &instance)
    };
    // The four pegs on the right lie around a loop, which only the longer row joins.
    assert!(!in_one_move(board("XXOOOXO/OOOOXOX/OOOOOXO")));
    assert!(in_one_move(board("XXOXOXO/OOOOXOX/OOOOOXO")));
    let along = |lines: [[i32; 3]; 3]| {
        let [holes, pegs] = [0..6, 0..4].map(|cells| cells.map(vertex).collect());
        Problem::on_lines(holes, &lines.map(|line| line.map(vertex)), pegs).unwrap()
    };
    assert!(in_one_move(along([[0, 1, 4], [4, 2, 1], [1, 3, 5]])));
    assert!(!in_one_move(along([[0, 1, 2], [2, 3, 4], [4, 2, 5]])));
}

#[test]
fn a_move_with_loops_is_decoded_in_an_order_that_can_be_played() {
    let problem = board("OOOOO/OOXOO/XXOXO/OOXOX/OOOXO").with_max_moves(Some(1));
    let instance = instance(&Question::new(problem.clone()));
    let formula = Complete::Move.encode(&instance, &Limits::default()).unwrap();
    let lines = formula.decode(&model_of(&formula.cnf).unwrap());
    let jumps = lines.into_iter().map(|line| instance.jump(line)).collect_vec();
    assert!(Question::new(problem).is_solved_by(&jumps));
}

#[test]
fn a_fate_keeps_just_the_games_that_have_it() {
    let whole = Question::new(ending(board("XXOX"), "OX"));
    let has_game = |given| is_satisfiable(Complete::Move, &instance(&whole.given(&given).unwrap()));
    let cells = [0, 1, 3].map(|x| at(x, 0));
    assert_eq!(cells.map(Condition::Taken).map(has_game), [false, true, false]);
    assert_eq!(cells.map(Condition::Spared).map(has_game), [true, false, true]);
}

#[test]
fn counters_allow_exactly_the_sums_in_range() {
    for (mask, bound) in (0..16_usize).cartesian_product(0..8) {
        let holds = |bit: usize| mask >> bit & 1 == 1;
        let fixed = |add: &dyn Fn(&mut Cnf, &[Lit])| {
            let mut cnf = Cnf::new(&Limits::default());
            let lits = (0..4).map(|_| cnf.fresh()).collect_vec();
            lits.iter()
                .enumerate()
                .for_each(|(bit, &lit)| cnf.add([if holds(bit) { lit } else { !lit }]));
            add(&mut cnf, &lits);
            model_of(&cnf).is_some()
        };
        let weights = [2, 0, 3, 1];
        let weighted = fixed(&|cnf, lits| {
            counter::at_most(cnf, &lits.iter().copied().zip(weights).collect_vec(), bound as u64)
                .unwrap()
        });
        assert_eq!(
            weighted,
            (0..4).filter(|&bit| holds(bit)).map(|bit| weights[bit]).sum::<u64>() <= bound as u64
        );
        let counted = fixed(&|cnf, lits| counter::between(cnf, lits, bound / 2, bound).unwrap());
        assert_eq!(counted, (bound / 2..=bound).contains(&(mask.count_ones() as usize)));
    }
}

#[test]
fn a_budget_and_an_arrival_bound_cut_off_only_dearer_games() {
    let plain = instance(&Question::new(ending(board("XXOXO"), "OOOOX")));
    for (encoding, slack) in ALL[..3].iter().copied().cartesian_product([3, 4]) {
        let instance =
            Instance { budgets: vec![Budget { weights: vec![2; 5], slack }], ..plain.clone() };
        assert_eq!(is_satisfiable(encoding, &instance), slack == 4);
    }
    assert!(is_satisfiable(
        Complete::Event,
        &Instance { arrivals: vec![0, 0, 1, 0, 1], ..plain.clone() }
    ));
    assert!(!is_satisfiable(Complete::Event, &Instance { arrivals: vec![9, 9, 0, 9, 9], ..plain }));
}

fn free_case(region: Problem, pegs: usize, mirror_sum: Option<i32>) -> Instance {
    let mirror =
        mirror_sum.map(|sum| Isometry { axes: vec![at(-1, 0), at(0, 1)], shift: at(sum, 0) });
    instance(&Question::with_free_start(
        region,
        FreeStart { pegs, symmetry: mirror.into_iter().collect() },
    ))
}

#[test]
fn a_free_start_keeps_its_size_and_its_symmetry() {
    let has_design = |pegs, mirror_sum| {
        is_satisfiable(Complete::Parallel, &free_case(board("XXXX"), pegs, mirror_sum))
    };
    assert_eq!(
        [1, 2, 3, 4, 5].map(|pegs| has_design(pegs, None)),
        [true, true, true, false, false]
    );
    assert_eq!([1, 2, 3].map(|pegs| has_design(pegs, Some(3))), [false, true, false]);
    assert!(!has_design(2, Some(30)));
    assert!(
        Complete::Event.encode(&free_case(board("XXXX"), 2, None), &Limits::default()).is_err()
    );
}

#[test]
fn the_sink_writes_only_plain_clauses() {
    let mut cnf = Cnf::new(&Limits::default());
    let (a, b) = (cnf.fresh(), cnf.fresh());
    for clause in [vec![b, !a, b, Lit::FALSE], vec![a, !a], vec![a, Lit::TRUE], vec![Lit::FALSE]] {
        cnf.add(clause);
    }
    assert_eq!(dimacs(&cnf), "p cnf 3 3\n-1 2 0\n3 0\n-3 0\n");
}

#[test]
fn encoding_stops_at_a_limit_and_refuses_an_absurd_counter() {
    let mut instance = instance(&Question::new(board(&"XXO".repeat(40))));
    let expired = Limits::new(Some(std::time::Duration::ZERO), None, None);
    assert!(ALL.iter().all(|encoding| encoding.encode(&instance, &expired).is_err()));
    instance.budgets.push(Budget { weights: vec![i32::MAX; 120], slack: 1 << 32 });
    assert!(Complete::Parallel.encode(&instance, &Limits::default()).is_err());
}

fn dimacs(cnf: &Cnf) -> String {
    let mut text = Vec::new();
    cnf.write_dimacs(&mut text).unwrap();
    String::from_utf8(text).unwrap()
}

/// Old certificates are checked against rebuilt formulas, so these values must never change.
/// The golden files in `encodings/` pin one small problem legibly; these pin every other path.
#[test]
fn the_clauses_of_released_encodings_never_change() {
    let fingerprint = |encoding: Complete, instance: &Instance| {
        let text = dimacs(&encoding.encode(instance, &Limits::default()).unwrap().cnf);
        text.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    };
    let mut cases =
        (0..40).map(|seed| instance(&Question::new(pinned_problem(seed)))).collect_vec();
    cases[7].budgets.push(Budget { weights: vec![2; 25], slack: 5 });
    cases.iter_mut().for_each(|instance| {
        instance.arrivals.iter_mut().enumerate().for_each(|(cell, most)| *most = cell % 3)
    });
    let of_all = |encoding| {
        cases
            .iter()
            .fold(0_u32, |sum, instance| sum.rotate_left(1) ^ fingerprint(encoding, instance))
    };
    let free = fingerprint(Complete::Parallel, &free_case(board("XXXX/OXXO"), 3, Some(3)));
    assert_eq!(
        (ALL.map(of_all), free),
        ([3687605242, 2049518204, 2649817406, 3584708251], 1263655689)
    );
}

fn pinned_problem(number: usize) -> Problem {
    let diagram = ["OOOOO/OOXOO/OXXXO/OOXOO/OOOOO", "XXOXO/OXOOO"][usize::from(number % 20 != 7)];
    let base = board(diagram);
    let lattice = [crate::game::Lattice::Square, crate::game::Lattice::Triangular][number % 2];
    let problem =
        Problem::new(lattice, base.holes().map(<[_]>::to_vec), base.pegs().to_vec()).unwrap();
    let problem = match number / 2 % 5 {
        0 => leaving(problem, 2),
        1 => ending(problem, "OOX"),
        2 => covering(problem, "OOX"),
        3 => problem,
        _ => leaving(problem, 4),
    };
    problem.with_max_jumps([None, Some(0), Some(2), Some(3)][number / 10])
}
