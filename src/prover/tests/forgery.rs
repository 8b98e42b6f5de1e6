//! True certificates of every kind, changed structurally. Whatever `check` accepts must be true.

use std::collections::BTreeSet;
use std::sync::Arc;

use fastrand::Rng;
use serde_json::Value;

use super::parts::has_solution;
use super::*;
use crate::certificate::{Branch, Certificate, Claim, End, Fact, Loss, Statement};
use crate::finder::search::{self, Pruning};
use crate::finder::{Draft, Outcome, automaton, ends, pagoda, trees};
use crate::game::{Condition, Mark};
use crate::notation::rearranged;
use crate::study::analyze::Measure;
use crate::study::army::least_army;
use crate::study::design::{DesignOptions, Ending, Symmetry, design};
use crate::study::{analyze, split};
use crate::testing::special;

fn true_certificates(problem: &Arc<Problem>) -> Vec<Certificate> {
    let (job, auto) = (Job::new(None, None, Some(1)), Settings::default());
    let encodings =
        [(Encoding::Parallel, false), (Encoding::Sequential, false), (Encoding::Event, true)];
    let engines =
        encodings.map(|(encoding, invariants)| by_sat(encoding, Solver::default(), invariants));
    let mut found = engines
        .iter()
        .chain([&auto])
        .filter_map(|settings| answer(problem, settings).certificate().cloned())
        .collect_vec();
    let draft = Draft::new(&Question::new(problem.clone()), &job)
        .unwrap()
        .coloured(&Job::default())
        .unwrap();
    let searched = |draft: Draft, job: &Job| search::exhaust(&draft, Pruning::Nothing, job);
    for outcome in [
        pagoda::decide(&draft, &job),
        trees::decide(&draft, 0, &job),
        ends::decide(&draft, 0, &job),
        ends::narrow(&draft, 0, &job, &search::decide),
        automaton::decide(&draft.question, &job),
        search::exhaust(&draft, Pruning::Strays, &job),
        draft.by_finish(draft.single_finishes(), &job, searched),
    ] {
        if let Some(Outcome::Loss(loss)) = outcome.unwrap() {
            found.push(Certificate::loss(problem.clone(), loss));
        }
    }
    found.extend(islands::by_islands(problem));
    found.extend(analyze::finishes(problem, &auto, &job).unwrap().certificate);
    found.extend(analyze::hints(problem, &auto, &job).unwrap().certificate);
    found.extend(analyze::fewest(problem, &auto, &job).unwrap().certificate);
    let (pegs, symmetry) = (problem.pegs().len().min(4), Symmetry::None);
    let wanted = DesignOptions { symmetry, ..DesignOptions::new(pegs) };
    let designs = design(problem, &wanted, &auto, &job).unwrap();
    found.extend(designs.puzzles.into_iter().map(|puzzle| puzzle.certificate));
    if let Ending::NoDesign(certificate) = designs.ending {
        found.push(*certificate);
    }
    for part in split::split(&split::Part::whole(Problem::clone(problem)), 3, &job).unwrap() {
        found.extend(part.prove(&auto, true, &job).unwrap().certificate().cloned());
    }
    let loss = by_postponing(&Question::new(problem.clone()), 3, &job);
    assert_eq!(loss.is_none(), is_winnable(problem));
    found.extend(loss.map(|loss| Certificate::loss(problem.clone(), loss)));
    found
}

/// Those of each method for a bound on moves, and that of the shortest game.
fn true_certificates_of_moves(problem: &Arc<Problem>) -> Vec<Certificate> {
    let rosters: [&[&str]; 4] = [&["regions"], &["moves"], &["sat"], &["relaxed", "search"]];
    let named =
        rosters.map(|names| Settings { named: Roster::of(names).ok(), ..Settings::default() });
    let shortest = analyze::shortest(problem, &Settings::default(), &Job::default()).unwrap();
    let verdicts = named.iter().filter_map(|it| answer(problem, it).certificate().cloned());
    verdicts.chain([shortest.certificate]).chain(by_fate(problem)).collect()
}

/// Those of each method for a stuck goal, a final sweep or marked pegs, and those of the optima.
fn true_certificates_of_special(problem: &Arc<Problem>) -> Vec<Certificate> {
    let rosters: [&[&str]; 4] =
        [&["games"], &["sat"], &["relaxed", "search"], &["backwards", "search"]];
    let named =
        rosters.map(|names| Settings { named: Roster::of(names).ok(), ..Settings::default() });
    let verdicts = named.iter().filter_map(|it| answer(problem, it).certificate().cloned());
    let optimum =
        |measure| analyze::optimum(measure, problem, &Settings::default(), &Job::default());
    let optima = [Measure::Most, Measure::Sweep].map(optimum);
    verdicts.chain(optima.into_iter().flatten().flat_map(|it| it.certificate)).collect()
}

/// The two parts in which the middle peg is taken and spared and, if both are lost, the whole.
fn by_fate(problem: &Arc<Problem>) -> Vec<Certificate> {
    let (whole, job) = (Question::new(problem.clone()), Job::default());
    let settings = by_sat(Encoding::Auto, Solver::default(), false);
    let peg = problem.pegs()[problem.pegs().len() / 2];
    let (mut found, mut branches) = (Vec::new(), Vec::new());
    for given in [Condition::Taken(peg), Condition::Spared(peg)] {
        let outcome = decide(&whole.given(&given).unwrap(), &settings, &job).unwrap().outcome;
        let part = certificate_of(problem.clone(), std::slice::from_ref(&given), outcome, None);
        branches.extend(part.proof.loss.clone().map(|loss| Branch { given, loss }));
        found.push(part);
    }
    let is_lost = branches.len() == 2;
    found.extend(is_lost.then(|| Certificate::loss(problem.clone(), End::Cases(branches).into())));
    found
}

/// A tree of searches, in which a first jump is played or postponed `depth` times.
fn by_postponing(question: &Question, depth: usize, job: &Job) -> Option<Loss> {
    let Some(&jump) = question.first_jumps().last().filter(|_| depth > 0) else {
        let draft = Draft::new(question, job).unwrap();
        return match search::exhaust(&draft, Pruning::Guards, job).unwrap().unwrap() {
            Outcome::Loss(loss) => Some(loss),
            Outcome::Win(_) => None,
        };
    };
    let branch = |given: Condition| {
        let loss = by_postponing(&question.given(&given).unwrap(), depth - 1, job)?;
        Some(Branch { given, loss })
    };
    let branches =
        vec![branch(Condition::Opening(vec![jump]))?, branch(Condition::Postponed(jump))?];
    Some(End::Cases(branches).into())
}

/// Whether trees take in every peg, and yet no game does.
fn is_blocked(problem: &Problem) -> bool {
    let job = Job::new(None, None, Some(1));
    let draft = Draft::new(&Question::new(problem.clone()), &job).unwrap();
    matches!(trees::decide(&draft, 0, &job), Ok(Some(Outcome::Loss(loss))) if !loss.facts.is_empty())
}

fn is_true(certificate: &Certificate) -> bool {
    let problem = certificate.problem();
    let wins_from =
        |pegs| reachable_from(problem, pegs).iter().any(|pegs| meets_goal(problem, pegs));
    match &certificate.statement {
        Statement::Verdict(verdict) => *verdict == truth(problem),
        Statement::Claim(Claim::Fewest(pegs)) => {
            reachable(problem).iter().map(Pegs::len).min() == Some(*pegs)
        }
        Statement::Claim(Claim::Most(pegs)) => special::most(problem) == Some(*pegs),
        Statement::Claim(Claim::Sweep(jumps)) => special::longest_sweep(problem) == Some(*jumps),
        Statement::Claim(Claim::Shortest(moves)) => census(problem).1 == Some(*moves),
        Statement::Claim(Claim::ShortestBetween { at_least, at_most }) => {
            let fewest = census(problem).1.unwrap_or(usize::MAX);
            (*at_least..=at_most.unwrap_or(usize::MAX)).contains(&fewest)
        }
        Statement::Claim(Claim::Finishes(cells)) => {
            let singles = reachable(problem).into_iter().filter(|pegs| pegs.len() == 1);
            singles.flatten().collect::<Pegs>() == cells.iter().copied().collect()
        }
        Statement::Claim(Claim::WinningJumps(jumps)) => {
            let winning = successors(problem, &start(problem))
                .into_iter()
                .filter(|(_, next)| wins_from(next.clone()));
            winning.map(|(jump, _)| jump).collect::<BTreeSet<_>>()
                == jumps.iter().copied().collect()
        }
        Statement::Claim(Claim::Part { solved: true, .. }) => is_winnable(problem),
        Statement::Claim(Claim::Part { given, .. }) => !has_solution(problem, given),
        Statement::Claim(Claim::LeastArmy { row, pegs }) => {
            let sizes: &[usize] = match problem.lattice() {
                Lattice::Square => &[2, 4, 8, 20],
                Lattice::Triangular => &[2, 3, 5, 9, 17, 36, 145],
                Lattice::Diagonal | Lattice::Listed => &[2, 3, 5, 8, 13, 23, 46, 123],
            };
            let published = (*row as usize).checked_sub(1).map(|index| sizes.get(index).copied());
            published == Some(*pegs) && (pegs.is_none() || is_winnable(problem))
        }
        Statement::Claim(Claim::NoDesign(free)) => {
            problem.pegs().iter().copied().combinations(free.pegs).all(|pegs| {
                !rearranged(problem, problem.holes().map(<[_]>::to_vec), pegs)
                    .is_ok_and(|chosen| is_winnable(&chosen))
            })
        }
    }
}

/// Drops an instance, a window's cell or a layer; bends a weight, a bound or a coordinate; swaps the images
/// of a symmetry or the branches of a split.
fn bend(value: &mut Value, dice: &mut Rng) {
    match value {
        Value::Number(number) => {
            *value = (number.as_i64().unwrap_or(0) + [-1, 1][dice.usize(..2)]).into()
        }
        Value::Array(items) if !items.is_empty() => {
            let (one, other) = (dice.usize(..items.len()), dice.usize(..items.len()));
            match dice.usize(..8) {
                0 | 1 => drop(items.remove(one)),
                2 => items.swap(one, other),
                _ => bend(&mut items[one], dice),
            }
        }
        Value::Object(fields) => {
            dice.choice(fields.values_mut()).into_iter().for_each(|field| bend(field, dice))
        }
        Value::Bool(flag) => *flag = !*flag,
        _ => {}
    }
}

/// A problem close to the original: a peg moved, another goal, or a longer horizon.
fn neighbour(problem: &Problem, dice: &mut Rng) -> Option<Problem> {
    let some_end = dice.choice(reachable(problem))?.into_iter().collect_vec();
    match dice.usize(..5) {
        0..=2 if let &Goal::Stuck(least @ 1..) = problem.goal() => {
            problem.clone().with_goal(Goal::Stuck(least - 1)).ok()
        }
        0 | 1 if problem.final_sweep() > 0 => {
            problem.clone().with_final_sweep(problem.final_sweep() - 1).ok()
        }
        0 | 1 if let [first, others @ ..] = problem.marked() => {
            let moved = dice.bool().then_some(Mark::new(*dice.choice(problem.pegs())?, first.to));
            problem.clone().with_marked(others.iter().copied().chain(moved).collect()).ok()
        }
        0 | 1 if let Some(most) = problem.max_moves() => {
            let moving = dice.choice(problem.pegs()).copied().filter(|_| dice.bool());
            problem.clone().with_max_moves(Some(most + dice.usize(..2))).with_moving(moving).ok()
        }
        0 => Some(problem.clone().with_max_jumps(None)),
        1 => problem.clone().with_goal(Goal::AtMost(some_end.len())).ok(),
        2 => problem.clone().with_goal(Goal::Exactly(some_end)).ok(),
        3 if dice.bool() => with_more_jumps(problem, dice),
        // Without their board, more pegs than this are too many for brute force.
        3 if problem.pegs().len() <= 10 => rearranged(problem, None, problem.pegs().to_vec()).ok(),
        _ => {
            let mut pegs = problem.pegs().to_vec();
            let moved = dice.usize(..pegs.len());
            let step = dice.choice(problem.jumps_from([pegs[moved]]).collect_vec())?;
            pegs[moved] = pegs[moved].plus(step.over().minus(step.from).times(dice.i32(1..=3)));
            rearranged(problem, problem.holes().map(<[_]>::to_vec), pegs).ok()
        }
    }
}

/// The problem with diagonal jumps too, or with its lines listed and one more among them.
fn with_more_jumps(problem: &Problem, dice: &mut Rng) -> Option<Problem> {
    let (holes, pegs) = (problem.holes()?.to_vec(), problem.pegs().to_vec());
    let wider = if problem.lattice() == Lattice::Square && dice.bool() {
        Problem::new(Lattice::Diagonal, Some(holes), pegs)
    } else {
        let jumps = problem.jumps_from(holes.clone()).map(|jump| jump.cells());
        let mut lines = jumps.filter(|line| line.iter().all(|it| holes.contains(it))).collect_vec();
        lines.push(dice.choose_multiple(holes.clone(), 3).try_into().ok()?);
        Problem::on_lines(holes, &lines, pegs)
    };
    wider.ok()?.with_rules_of(problem).ok()
}

fn forged(certificate: &Certificate, dice: &mut Rng) -> Vec<u8> {
    let mut certificate = certificate.clone();
    if dice.usize(..4) > 0 {
        certificate.problem =
            neighbour(&certificate.problem, dice).map_or(certificate.problem.clone(), Arc::new);
    }
    if let Some(End::Search(search)) = certificate.proof.loss.as_mut().map(|loss| &mut loss.end) {
        let cells = certificate.problem.holes().map_or(0, <[_]>::len);
        search.symmetries.extend((dice.usize(..6) == 0).then(|| (0..cells).rev().collect()));
    }
    let mut bytes = Vec::new();
    certificate.write(&mut bytes).unwrap();
    let mut data = bytes.split_off(bytes.iter().position(|&byte| byte == b'\n').unwrap());
    let mut line: Value = serde_json::from_slice(&bytes).unwrap();
    for _ in 0..dice.usize(..3) {
        let key = if line.get("claim").is_some() && dice.bool() { "claim" } else { "proof" };
        bend(&mut line[key], dice);
    }
    if data.len() > 1 && dice.usize(..6) == 0 {
        let cut = dice.usize(1..data.len());
        data[cut..].fill(0);
    }
    [line.to_string().into_bytes(), data].concat()
}

#[test]
fn the_checker_never_accepts_a_false_claim() {
    let (mut dice, job) = (Rng::with_seed(8), Job::new(None, None, Some(1)));
    let (mut false_claims, mut parities, mut kinds) = (0, 0, BTreeSet::new());
    let mut blocked = 0;
    let lines = ["XXOX", "XOXXXX", "XXOOXX"].map(unbounded);
    let full_boards = (0..24).map(crowded_problem);
    let problems =
        (0..150).map(|seed| random_problem(seed, true)).chain((0..90).map(uncoloured_problem));
    let problems = problems.chain((0..30).map(parted_problem)).chain(lines).chain(full_boards);
    let candidates = (150..20_000).map(|seed| random_problem(seed, true));
    let problems = problems.chain(candidates.filter(is_blocked).take(15));
    let armies = [(Lattice::Square, 3), (Lattice::Triangular, 3), (Lattice::Diagonal, 3)]
        .map(|(lattice, row)| vec![least_army(lattice, row, &job).unwrap().certificate]);
    let bounded = bounded_problems(0..100).map(|it| true_certificates_of_moves(&Arc::new(it)));
    let bounded = bounded
        .chain(special::problems(0..30).map(|it| true_certificates_of_special(&Arc::new(it))));
    for certificates in
        problems.map(|it| true_certificates(&Arc::new(it))).chain(armies).chain(bounded)
    {
        for certificate in certificates {
            assert!(
                certificate.verify(&job, None).is_ok() && is_true(&certificate),
                "{certificate:?}"
            );
            kinds.extend(certificate.proof.loss.iter().flat_map(rules_in));
            let facts = certificate.proof.loss.iter().flat_map(|loss| &loss.facts);
            blocked += facts.clone().filter(|fact| matches!(fact, Fact::Trees(_))).count();
            parities += facts.filter(|fact| matches!(fact, Fact::Parity(_))).count();
            for _ in 0..12 {
                let bytes = forged(&certificate, &mut dice);
                let Ok(forgery) = Certificate::from_stream(bytes.as_slice(), &job) else {
                    continue;
                };
                if !is_true(&forgery) {
                    false_claims += 1;
                    assert!(
                        forgery.verify(&job, None).is_err(),
                        "{}",
                        String::from_utf8_lossy(&bytes)
                    );
                }
            }
        }
    }
    assert!(false_claims > 2_000, "only {false_claims} forgeries were false");
    assert!(parities > 50, "only {parities} facts of parity were forged");
    assert!(blocked > 10, "only {blocked} facts of trees were forged");
    assert_eq!(kinds.len(), 20, "not every rule was forged: {kinds:?}");
}
