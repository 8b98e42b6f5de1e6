use super::*;
use crate::certificate::rules::army::{is_out_of_reach, shells};
use crate::game::{Cell, Geometry, Goal};

/// Nine soldiers for row 4 of the triangular lattice, with cases on counts.
fn least() -> Certificate {
    let file = include_bytes!("../../../tests/fixtures/format-1/least-army.cert");
    Certificate::from_stream(&file[..], &Limits::default()).unwrap()
}

/// The same proof, for other soldiers and another claim.
fn moved(from: &Certificate, pegs: &[Cell], row: u32, size: Option<usize>) -> Certificate {
    let goal = Goal::Cover(vec![at(0, -i32::try_from(row).unwrap())]);
    let problem = from.problem.with_pegs(pegs.to_vec()).unwrap().with_goal(goal).unwrap();
    let statement = Statement::Claim(Claim::LeastArmy { row, pegs: size });
    Certificate { problem: Arc::new(problem), statement, proof: from.proof.clone() }
}

#[test]
fn the_shells_are_those_of_the_half_plane() {
    for geometry in [Geometry::Square, Geometry::Triangular, Geometry::Diagonal] {
        for (row, further) in (1..10).flat_map(|row| (0..10).map(move |j| (row, j))) {
            let cells = (-30..30).flat_map(|x| (0..30).map(move |y| at(x, y)));
            let distance = u64::try_from(row + further).unwrap();
            let count = cells.filter(|&it| geometry.distance(it, at(0, -row)) == distance).count();
            let [a, b] = shells(geometry, row.unsigned_abs());
            assert_eq!(i64::try_from(count), Ok(a + b * i64::from(further)));
        }
    }
}

#[test]
fn each_lattice_has_a_first_row_that_is_out_of_reach() {
    for (geometry, first) in
        [(Geometry::Square, 5), (Geometry::Triangular, 8), (Geometry::Diagonal, 9)]
    {
        for row in (0..80).chain([u32::MAX]) {
            assert_eq!(is_out_of_reach(geometry, row), row >= first, "{geometry:?} {row}");
        }
    }
    let none = Certificate { proof: Proof::default(), ..least() };
    assert_eq!(verify(&moved(&none, &[at(0, 0)], 8, None)), Ok(()));
    assert_rejected(verify(&moved(&none, &[at(0, 0)], 7, None)), "weighs more than 1");
}

#[test]
fn an_army_with_an_idle_soldier_is_not_least() {
    let least = least();
    let more = [least.problem.pegs(), &[at(50, 50)]].concat();
    assert_eq!(verify(&least), Ok(()));
    assert_rejected(verify(&moved(&least, &more, 4, Some(10))), "fit a slack");
    assert_rejected(verify(&moved(&least, &more, 4, Some(9))), "soldiers, not");
    assert_rejected(verify(&moved(&least, &more, 4, None)), "needs 0 solutions");
}

#[test]
fn no_bent_bound_makes_a_larger_army_least() {
    let (least, mut dice) = (least(), fastrand::Rng::with_seed(1));
    let larger = moved(&least, &[least.problem.pegs(), &[at(50, 50)]].concat(), 4, Some(10));
    for _ in 0..300 {
        let mut forged = larger.clone();
        let SmallerArmies { radius, counts } = forged.proof.smaller_armies.as_mut().unwrap();
        *radius -= u16::from(dice.usize(..20) == 0);
        for node in counts {
            match node {
                Count::Split { at_most, .. } => *at_most += dice.u32(..2),
                Count::Pagoda(weights) => *dice.choice(weights).unwrap() += dice.i32(-3..=3),
            }
        }
        assert!(verify(&forged).is_err());
    }
}

#[test]
fn the_problem_must_be_that_of_an_army_and_the_bound_must_belong_to_one() {
    let least = least();
    let pegs = least.problem.pegs();
    assert_rejected(
        verify(&moved(&least, &[pegs, &[at(9, -1)]].concat(), 4, Some(10))),
        "starts at y < 0",
    );
    let mut wrong = least.clone();
    wrong.statement = Statement::Claim(Claim::LeastArmy { row: 2, pegs: Some(9) });
    assert_rejected(verify(&wrong), "not to reach row 2");
    wrong.statement = Statement::Verdict(Verdict::Winnable);
    assert_rejected(verify(&wrong), "says nothing of smaller armies");
    wrong = least.clone();
    wrong.problem = Arc::new(Problem::clone(&least.problem).with_max_jumps(Some(8)));
    assert_rejected(verify(&wrong), "any number of jumps");
    wrong = least.clone();
    wrong.proof.smaller_armies = None;
    assert_rejected(verify(&wrong), "needs a bound");
}

#[test]
fn pegs_on_the_rim_count_however_many_there_are() {
    // Within no steps of the target there is no post, but two pegs from the rim reach it.
    let mut forged = least();
    let mut weights = vec![1; 19];
    weights[9] = 2;
    forged.proof.smaller_armies =
        Some(SmallerArmies { radius: 0, counts: vec![Count::Pagoda(weights)] });
    assert_rejected(verify(&forged), "slack of 6");
}
