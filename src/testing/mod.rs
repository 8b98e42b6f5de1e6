//! For tests: problems from short diagrams, seeded random problems, and a brute force to trust.

pub mod special;

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use itertools::Itertools;

use crate::game::{Cell, Goal, Instance, Jump, Lattice, Problem, Question};
use crate::limits::Limits;

pub fn at(x: i32, y: i32) -> Cell {
    Cell::new(&[x, y]).unwrap()
}

/// A jump along the first row.
pub fn hop(from: i32, to: i32) -> Jump {
    Jump::new(at(from, 0), at(to, 0))
}

fn cells_marked(diagram: &str, marks: &str) -> Vec<Cell> {
    let cells = diagram
        .split('/')
        .zip(0..)
        .flat_map(|(row, y)| row.chars().zip(0..).map(move |(mark, x)| (mark, x, y)));
    cells.filter(|(mark, ..)| marks.contains(*mark)).map(|(_, x, y)| at(x, y)).collect()
}

/// A finite board of pegs `X` and holes `O`, with `/` between rows.
pub fn board(diagram: &str) -> Problem {
    Problem::new(Lattice::Square, Some(cells_marked(diagram, "XO")), cells_marked(diagram, "X"))
        .unwrap()
}

pub fn unbounded(diagram: &str) -> Problem {
    Problem::new(Lattice::Square, None, cells_marked(diagram, "X")).unwrap()
}

pub fn ending(problem: Problem, diagram: &str) -> Problem {
    problem.with_goal(Goal::Exactly(cells_marked(diagram, "X"))).unwrap()
}

pub fn covering(problem: Problem, diagram: &str) -> Problem {
    problem.with_goal(Goal::Cover(cells_marked(diagram, "X"))).unwrap()
}

pub fn leaving(problem: Problem, pegs: usize) -> Problem {
    problem.with_goal(Goal::AtMost(pegs)).unwrap()
}

/// The instance of a finite board.
pub fn instance(question: &Question) -> Instance {
    Instance::new(question, question.problem().holes().unwrap().to_vec(), &Limits::default())
        .unwrap()
}

/// A small problem of any lattice, dimension and goal. About a third are winnable.
pub fn random_problem(seed: u64, may_be_unbounded: bool) -> Problem {
    let mut dice = Rng::with_seed(seed);
    let shapes: [(Lattice, &[i32]); 6] = [
        (Lattice::Square, &[9]),
        (Lattice::Square, &[4, 3]),
        (Lattice::Square, &[4, 4]),
        (Lattice::Square, &[3, 2, 2]),
        (Lattice::Triangular, &[3, 3]),
        (Lattice::Triangular, &[4, 3]),
    ];
    let (lattice, sides) = shapes[dice.usize(..shapes.len())];
    let mut holes = sides
        .iter()
        .map(|&side| 0..side)
        .multi_cartesian_product()
        .map(|c| Cell::new(&c).unwrap())
        .collect_vec();
    dice.shuffle(&mut holes);
    holes.truncate(holes.len() - dice.usize(..3));
    let pegs = holes[..dice.usize(1..=7)].to_vec();
    let is_unbounded = may_be_unbounded && dice.usize(..3) == 0;
    let problem = Problem::new(lattice, (!is_unbounded).then(|| holes.clone()), pegs).unwrap();
    with_random_goal(problem, holes, &mut dice)
}

/// A small problem without colourings: on the diagonal lattice, a graph, a torus or random lines.
pub fn uncoloured_problem(seed: u64) -> Problem {
    let mut dice = Rng::with_seed(seed);
    let (width, height) = [(3, 3), (4, 2), (4, 3), (5, 1)][dice.usize(..4)];
    let grid = (0..width).cartesian_product(0..height).map(|(x, y)| at(x, y)).collect_vec();
    let vertices = (0..dice.i32(4..=9)).map(vertex).collect_vec();
    let kind = dice.usize(..6);
    let holes = if kind < 3 { grid } else { vertices };
    let count = dice.usize(2..holes.len().min(if kind == 0 { 6 } else { 8 }));
    let pegs = dice.choose_multiple(holes.clone(), count);
    let problem = match kind {
        0 => Problem::new(Lattice::Diagonal, None, pegs),
        1 => Problem::new(Lattice::Diagonal, Some(holes.clone()), pegs),
        2 => Problem::on_lines(holes.clone(), &torus(width, height), pegs),
        3 => {
            let mut lines = holes.iter().copied().permutations(3).collect_vec();
            dice.shuffle(&mut lines);
            let lines = lines.iter().take(dice.usize(..12)).map(|it| [it[0], it[1], it[2]]);
            Problem::on_lines(holes.clone(), &lines.collect_vec(), pegs)
        }
        _ => {
            let pairs = holes.iter().copied().array_combinations();
            let edges = dice.choose_multiple(pairs, holes.len() - 1 + seed as usize % 3);
            Problem::on_graph(holes.clone(), &edges, pegs)
        }
    };
    with_random_goal(problem.unwrap(), holes, &mut dice)
}

/// A small problem on any kind of board.
pub fn any_problem(seed: u64) -> Problem {
    if seed.is_multiple_of(2) { random_problem(seed, true) } else { uncoloured_problem(seed) }
}

pub fn vertex(number: i32) -> Cell {
    Cell::new(&[number]).unwrap()
}

/// The graph of these edges, with a peg on every vertex but the `vacant` ones.
pub fn graph(edges: impl IntoIterator<Item = (i32, i32)>, vacant: &[i32]) -> Problem {
    let edges = edges.into_iter().map(|(a, b)| [vertex(a), vertex(b)]).collect_vec();
    let holes = edges.iter().flatten().copied().unique().collect_vec();
    let pegs = holes.iter().copied().filter(|hole| !vacant.contains(&hole.along(0))).collect();
    Problem::on_graph(holes, &edges, pegs).unwrap()
}

/// The lines of a rectangle whose opposite sides are joined.
pub fn torus(width: i32, height: i32) -> Vec<[Cell; 3]> {
    let starts = (0..width).cartesian_product(0..height).cartesian_product([(1, 0), (0, 1)]);
    let line = |((x, y), (dx, dy)): ((i32, i32), (i32, i32))| {
        [0, 1, 2].map(|step| at((x + step * dx) % width, (y + step * dy) % height))
    };
    starts.map(line).filter(|line| line.iter().all_unique()).collect()
}

/// 7 to 11 pegs, with room to move, on the unbounded plane of either lattice.
pub fn scattered_problem(seed: u64) -> Problem {
    let mut dice = Rng::with_seed(seed);
    let lattice = [Lattice::Square, Lattice::Square, Lattice::Triangular][dice.usize(..3)];
    let cells = (0..6).cartesian_product(0..5).map(|(x, y)| at(x, y)).collect_vec();
    let count = dice.usize(7..=if lattice == Lattice::Square { 11 } else { 9 });
    let pegs = dice.choose_multiple(cells.clone(), count);
    with_random_goal(Problem::new(lattice, None, pegs).unwrap(), cells, &mut dice)
}

/// The pegs of two small problems, so far apart that they may or may not meet.
pub fn parted_problem(seed: u64) -> Problem {
    let (mut dice, one) = (Rng::with_seed(seed), random_problem(seed, false));
    let mut others = (seed + 1..).map(|seed| random_problem(seed, false));
    let other = others.find(|other| other.dimensions() == one.dimensions()).unwrap();
    let left = one.holes().unwrap().iter().map(|hole| hole.along(0)).max().unwrap();
    let shift = Cell::unit(one.dimensions(), 0).times(left + dice.i32(1..6));
    let both = |ours: &[Cell], theirs: &[Cell], most: usize| {
        let theirs = theirs.iter().take(most).map(|cell| cell.plus(shift));
        ours.iter().copied().take(most).chain(theirs).collect_vec()
    };
    let holes = both(one.holes().unwrap(), other.holes().unwrap(), usize::MAX);
    let pegs = both(one.pegs(), other.pegs(), 5);
    let problem = Problem::new(one.lattice(), dice.bool().then(|| holes.clone()), pegs).unwrap();
    with_random_goal(problem, holes, &mut dice)
}

/// A small symmetric board that is nearly full, and one peg of the right colours as the goal.
pub fn crowded_problem(seed: u64) -> Problem {
    let mut dice = Rng::with_seed(seed);
    let (lattice, shape) = [
        (Lattice::Square, "XXXX/XXXX/XXXX"),
        (Lattice::Square, " XX/XXXX/XXXX/ XX"),
        (Lattice::Square, " XXX/XXXXX/XXXXX"),
        (Lattice::Triangular, "X/XX/XXX/XXXX"),
        (Lattice::Triangular, "XX/XXX/XXXX/ XXX"),
    ][dice.usize(..5)];
    let holes = cells_marked(shape, "X");
    let count = holes.len() - dice.usize(1..=3);
    let pegs = dice.choose_multiple(holes.clone(), count);
    let problem = Problem::new(lattice, Some(holes.clone()), pegs).unwrap();
    let class = crate::invariant::colouring::Class::of_start(&problem);
    let finishes = holes.into_iter().filter(|&cell| class.contains(&[cell])).collect_vec();
    match dice.choice(finishes).filter(|_| dice.usize(..3) > 0) {
        Some(finish) => problem.with_goal(Goal::Exactly(vec![finish])).unwrap(),
        None => problem,
    }
}

/// The names of the rules in a proof.
pub fn rules_in(loss: &crate::certificate::Loss) -> Vec<String> {
    let name = format!("{:?}", loss.end).split('(').next().unwrap().to_owned();
    loss.children().into_iter().flat_map(rules_in).chain([name]).collect()
}

fn with_random_goal(problem: Problem, holes: Vec<Cell>, dice: &mut Rng) -> Problem {
    let reachable = dice.choice(reachable(&problem)).unwrap().into_iter().collect_vec();
    let some_cells =
        if dice.bool() { reachable } else { dice.choose_multiple(holes, reachable.len().min(2)) };
    let goal = match dice.usize(..5) {
        0 | 1 => Goal::AtMost(1),
        2 => Goal::AtMost(dice.usize(2..4.max(problem.pegs().len().saturating_sub(3)))),
        3 => Goal::Exactly(some_cells),
        _ => Goal::Cover(some_cells.into_iter().take(2).collect()),
    };
    let max_jumps = (dice.usize(..4) == 0).then(|| dice.usize(..5));
    problem.with_goal(goal).unwrap().with_max_jumps(max_jumps)
}

/// A position that is winnable because it was built backwards from one peg.
pub fn unjumped(lattice: Lattice, pegs: usize, seed: u64) -> Problem {
    let (mut dice, mut position) = (Rng::with_seed(seed), Pegs::from([at(0, 0)]));
    while position.len() < pegs {
        let (&peg, step) = (
            dice.choice(&position).unwrap(),
            dice.choice(lattice.geometry().unwrap().directions(2)).unwrap(),
        );
        let earlier = Pegs::from([peg.plus(step), peg.plus(step.times(2))]);
        if position.is_disjoint(&earlier) {
            position.remove(&peg);
            position.extend(earlier);
        }
    }
    Problem::new(lattice, None, position.into_iter().collect()).unwrap()
}

pub type Pegs = BTreeSet<Cell>;

/// The rules of the game, written afresh.
pub fn successors(problem: &Problem, pegs: &Pegs) -> Vec<(Jump, Pegs)> {
    if problem.max_jumps() == Some(problem.pegs().len() - pegs.len()) {
        return Vec::new();
    }
    if let Some(listing) = problem.listing() {
        let ways = listing.lines().flat_map(|[a, b, c]| [[a, b, c], [c, b, a]]);
        let ways = ways.filter(|way| way.map(|cell| pegs.contains(&cell)) == [true, true, false]);
        return ways.map(|way| (Jump::along(way[0], way[1], way[2]), pegs ^ &way.into())).collect();
    }
    let is_step = |step: &Vec<i32>| {
        step.iter().filter(|&&d| d != 0).count() == 1
            || problem.lattice() == Lattice::Triangular && step[0] * step[1] == 1
            || problem.lattice() == Lattice::Diagonal && step[0] * step[1] != 0
    };
    let steps = (0..problem.dimensions())
        .map(|_| -1..=1)
        .multi_cartesian_product()
        .filter(is_step)
        .collect_vec();
    let mut found = Vec::new();
    for (&from, step) in pegs.iter().cartesian_product(&steps) {
        let moved = |times: i32| {
            Cell::new(
                &from.coordinates().iter().zip(step).map(|(c, d)| c + times * d).collect_vec(),
            )
            .unwrap()
        };
        let (over, to) = (moved(1), moved(2));
        if pegs.contains(&over)
            && !pegs.contains(&to)
            && problem.holes().is_none_or(|holes| holes.contains(&to))
        {
            found.push((Jump::new(from, to), pegs ^ &Pegs::from([from, over, to])));
        }
    }
    found
}

pub fn start(problem: &Problem) -> Pegs {
    problem.pegs().iter().copied().collect()
}

pub fn reachable(problem: &Problem) -> BTreeSet<Pegs> {
    reachable_from(problem, start(problem))
}

pub fn reachable_from(problem: &Problem, pegs: Pegs) -> BTreeSet<Pegs> {
    let (mut seen, mut pending) = (BTreeSet::new(), vec![pegs]);
    while let Some(pegs) = pending.pop() {
        if seen.insert(pegs.clone()) {
            pending.extend(successors(problem, &pegs).into_iter().map(|(_, next)| next));
        }
    }
    seen
}

pub fn meets_goal(problem: &Problem, pegs: &Pegs) -> bool {
    match problem.goal() {
        Goal::AtMost(most) => pegs.len() <= *most,
        Goal::Exactly(cells) => pegs.iter().eq(cells),
        Goal::Cover(cells) => cells.iter().all(|cell| pegs.contains(cell)),
        Goal::Stuck(least) => {
            pegs.len() >= *least
                && successors(&problem.clone().with_max_jumps(None), pegs).is_empty()
        }
    }
}

pub fn is_winnable(problem: &Problem) -> bool {
    match problem.max_moves() {
        _ if !problem.is_plain() => !special::solutions(problem).is_empty(),
        None => reachable(problem).iter().any(|pegs| meets_goal(problem, pegs)),
        Some(most) => census(problem).1.is_some_and(|fewest| fewest <= most),
    }
}

/// Small problems that allow just enough moves, or one too few. Some begin in the middle of a move.
pub fn bounded_problems(seeds: std::ops::Range<u64>) -> impl Iterator<Item = Problem> {
    seeds.flat_map(|seed| {
        let problem = if seed % 5 == 4 { crowded_problem(seed) } else { any_problem(seed) };
        let moving = Rng::with_seed(seed).choice(problem.pegs()).filter(|_| seed % 3 == 0).copied();
        let problem = problem.with_max_moves(Some(0)).with_moving(moving).unwrap();
        let fewest = census(&problem).1.unwrap_or(3);
        (fewest.saturating_sub(1)..=fewest)
            .map(move |most| problem.clone().with_max_moves(Some(most)))
    })
}

/// The number of solutions, and the fewest moves of any, whatever the bound on moves.
pub fn census(problem: &Problem) -> (u64, Option<usize>) {
    let (mut count, mut fewest) = (0, None::<usize>);
    let mut layer = BTreeMap::from([((start(problem), problem.moving()), (1, 0))]);
    while !layer.is_empty() {
        for ((pegs, last), (games, moves)) in std::mem::take(&mut layer) {
            if meets_goal(problem, &pegs) {
                (count, fewest) = (count + games, Some(moves.min(fewest.unwrap_or(moves))));
                continue;
            }
            for (jump, next) in successors(problem, &pegs) {
                let entry = layer.entry((next, Some(jump.to))).or_insert((0, usize::MAX));
                *entry =
                    (entry.0 + games, entry.1.min(moves + usize::from(last != Some(jump.from))));
            }
        }
    }
    (count, fewest)
}
