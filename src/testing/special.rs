//! Brute force for stuck goals, final sweeps and marked pegs, and small problems that have them.

use super::*;
use crate::game::Mark;

/// Every game, of any length, with the pegs that it leaves. Only the bound on jumps is kept.
fn games(problem: &Problem) -> Vec<(Vec<Jump>, Pegs)> {
    let (mut all, mut pending) = (Vec::new(), vec![(Vec::new(), start(problem))]);
    while let Some((game, pegs)) = pending.pop() {
        let next = successors(problem, &pegs).into_iter();
        pending.extend(next.map(|(jump, pegs)| ([&game[..], &[jump]].concat(), pegs)));
        all.push((game, pegs));
    }
    all
}

/// The jumps of each move. The first entry is the move that was in progress at the start.
fn move_lengths(problem: &Problem, game: &[Jump]) -> Vec<usize> {
    let (mut lengths, mut mover) = (vec![problem.swept()], problem.moving());
    for jump in game {
        lengths.extend((mover.replace(jump.to) != Some(jump.from)).then_some(0));
        *lengths.last_mut().unwrap() += 1;
    }
    lengths
}

/// Where the peg on `cell` ends, unless it is taken.
fn end_of(cell: Cell, game: &[Jump]) -> Option<Cell> {
    game.iter().try_fold(cell, |cell, jump| {
        (jump.over() != cell).then_some(if jump.from == cell { jump.to } else { cell })
    })
}

pub fn solutions(problem: &Problem) -> Vec<Vec<Jump>> {
    let solves = |(game, pegs): &(Vec<Jump>, Pegs)| {
        let lengths = move_lengths(problem, game);
        meets_goal(problem, pegs)
            && problem.max_moves().is_none_or(|most| lengths.len() - 1 <= most)
            && lengths.last() >= Some(&problem.final_sweep())
            && problem.marked().iter().all(|mark| end_of(mark.from, game) == Some(mark.to))
    };
    games(problem).into_iter().filter(solves).map(|(game, _)| game).collect()
}

pub fn most(problem: &Problem) -> Option<usize> {
    let stuck = problem.plain().with_goal(Goal::Stuck(0)).unwrap();
    solutions(&stuck).iter().map(|game| problem.pegs().len() - game.len()).max()
}

pub fn longest_sweep(problem: &Problem) -> Option<usize> {
    let games = solutions(&problem.clone().with_final_sweep(0).ok()?);
    games.iter().filter_map(|game| move_lengths(problem, game).pop()).max()
}

/// For each seed, a problem of each kind that is built around one game, and a slightly harder one.
pub fn problems(seeds: std::ops::Range<u64>) -> impl Iterator<Item = Problem> {
    let small = seeds.map(|seed| (seed, any_problem(seed))).filter(|(_, it)| it.pegs().len() <= 7);
    small.flat_map(|(seed, problem)| {
        let mut dice = Rng::with_seed(seed);
        let long = games(&problem).into_iter().max_set_by_key(|(game, _)| game.len().min(4));
        let (game, pegs) = dice.choice(long).unwrap();
        let lengths = move_lengths(&problem, &game);
        let bound = (seed % 3 == 0).then(|| (lengths.len() - 1).saturating_sub(dice.usize(..2)));
        let problem = problem.with_max_moves(bound);
        let ends = pegs.into_iter().collect_vec();
        let goal = if ends.len() == 1 && dice.bool() {
            Goal::AtMost(1)
        } else {
            Goal::Exactly(ends.clone())
        };
        let exact = problem.clone().with_goal(goal).unwrap();
        let marks = problem.pegs().iter().filter_map(|&it| Some(Mark::new(it, end_of(it, &game)?)));
        let marks = marks.take(2).collect_vec();
        let stray = Mark::new(*dice.choice(problem.pegs()).unwrap(), ends[0]);
        let (left, swept) = (most(&problem).unwrap_or(0), lengths[lengths.len() - 1].max(1));
        let sweeping = exact.clone().with_final_sweep(swept + 1).unwrap();
        let in_mid_sweep = game.first().and_then(|&jump| sweeping.after(&[jump]).ok());
        let all = [
            problem.clone().with_goal(Goal::Stuck(left)),
            problem.with_goal(Goal::Stuck(left + 1)),
            exact.clone().with_final_sweep(swept),
            exact.clone().with_marked(marks.clone()),
            exact.clone().with_marked(vec![stray]),
            exact.with_marked(marks).and_then(|it| it.with_final_sweep(2)),
        ];
        all.map(Result::unwrap).into_iter().chain(in_mid_sweep).chain([sweeping]).collect_vec()
    })
}
