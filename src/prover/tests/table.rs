//! Each row of the table by itself, and the docs' copy of the table.

use super::*;
use crate::certificate::rules::Checker;
use crate::finder::Outcome;
use crate::game::{Condition, FreeStart};
use crate::prover::row::{Row, Shape, Turn};
use crate::prover::table::TABLE;

fn naming(names: &[&str]) -> Settings {
    Settings { named: Some(Roster::of(names).unwrap()), ..Settings::default() }
}

/// The problem, and the problem under each kind of condition that it allows.
fn questions(problem: Problem) -> Vec<Question> {
    let whole = Question::new(problem);
    let jumps = whole.first_jumps();
    let conditions = [
        Some(Condition::Finish(whole.problem().pegs().to_vec())),
        jumps.get(..2).map(|two| Condition::Opening(two.to_vec())),
        whole.problem().max_moves().map(|_| Condition::Taken(whole.problem().pegs()[0])),
        jumps
            .first()
            .copied()
            .map(Condition::Postponed)
            .filter(|_| whole.problem().is_positional()),
    ];
    let narrowed = conditions.iter().flatten().filter_map(|given| whole.given(given).ok());
    narrowed.chain([whole.clone()]).collect()
}

#[test]
fn each_method_decides_something_by_itself_and_is_never_wrong() {
    let job = Job::new(None, None, Some(1));
    let blocks = ["XX/XX", "XXX"].map(unbounded);
    let problems = (0..120).map(any_problem).chain((0..20).map(parted_problem)).chain(blocks);
    let problems =
        problems.chain(bounded_problems(0..40)).chain([board("XXOXX").with_max_moves(Some(1))]);
    let questions =
        problems.chain(crate::testing::special::problems(0..12)).flat_map(questions).collect_vec();
    for &Row { name, .. } in TABLE {
        let settings = match name {
            "backwards" | "islands" | "openings" | "relaxed" => {
                naming(&[name, "counting", "search"])
            }
            _ => naming(&[name]),
        };
        let is_quick = |question: &&Question| {
            // A hunt on a loss ends late.
            !["front", "sweeps"].contains(&name) || question.starting_pegs() < 5
        };
        let mut decided = 0;
        for question in questions.iter().filter(is_quick) {
            match decide(question, &settings, &job).map(|decision| decision.outcome) {
                Ok(Outcome::Win(jumps)) => {
                    assert!(question.is_solved_by(&jumps), "{name} {question:?}")
                }
                Ok(Outcome::Loss(loss)) => {
                    let checked = Checker::new(&job, None).check(question, &loss);
                    assert_eq!(checked, Ok(()), "{name} {question:?}");
                }
                Err(Error::Stopped(Stop::GaveUp(_))) => continue,
                Err(error) => panic!("{name} {question:?}: {error}"),
            }
            decided += 1;
        }
        assert!(decided > 0, "{name}");
    }
}

#[test]
fn no_method_sees_a_demand_that_its_row_does_not_name() {
    let job = Job::default();
    let free = Question::with_free_start(board("XXX"), FreeStart { pegs: 2, symmetry: Vec::new() });
    let refusal = decide(&free, &Settings::default(), &job).err();
    assert!(
        matches!(refusal, Some(Error::Stopped(Stop::GaveUp(_)))) && job.statistics().is_empty()
    );
}

#[test]
fn named_methods_must_exist_and_fit_the_other_options() {
    let refusal = |name: &str, engine, invariants| {
        let options =
            Options { methods: vec![name.into()], engine, invariants, ..Options::default() };
        options.settings().err().map(|error| error.to_string())
    };
    assert_eq!(refusal("cases", Engine::Auto, true), None);
    assert!(
        refusal("guess", Engine::Auto, true).unwrap().contains("`guess` is none of the methods")
    );
    assert_eq!(
        refusal("beam", Engine::Sat, true).unwrap(),
        "--method beam cannot go with --engine sat"
    );
    assert!(refusal("trees", Engine::Auto, false).unwrap().ends_with("with --no-invariants"));
}

#[test]
fn the_docs_list_the_table() {
    let share = |shares: &[(Shape, u64)], shape| {
        shares.iter().find(|it| it.0 == shape).map_or("-".into(), |it| it.1.to_string())
    };
    let line = |row: &Row| {
        let engines = row.engines.iter().map(|engine| engine.name()).join(", ");
        let invariant = if row.is_invariant { "yes" } else { "no" };
        let turn = match row.turn {
            Turn::BeforeRace => "before".into(),
            Turn::BeforeRaceUnlessLarge => "before, unless large".into(),
            Turn::RaceByPegs(share) => {
                format!("- / - / - / {} to {}", share(25), share(usize::MAX))
            }
            Turn::Race(shares) => {
                let shapes =
                    [Shape::FewOnBoard, Shape::ManyOnBoard, Shape::FewInOpen, Shape::ManyInOpen];
                shapes.map(|shape| share(shares, shape)).join(" / ")
            }
        };
        format!("| `{}` | {} | {engines} | {invariant} | {turn} |\n", row.name, row.idea)
    };
    let list = format!("|---|\n{}\n", TABLE.iter().map(line).join(""));
    assert!(include_str!("../../../docs/methods.md").contains(&list), "{list}");
    assert!(TABLE.iter().map(|row| row.name).all_unique());
}
