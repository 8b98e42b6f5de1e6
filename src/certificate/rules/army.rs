//! Conway's soldiers: pegs on the cells with y >= 0, which are to get one peg to `[0, -row]`.

use itertools::Itertools;

use super::counts;
use crate::certificate::SmallerArmies;
use crate::certificate::messages::Flaw;
use crate::error::{Error, Result, require};
use crate::game::{Cell, Geometry, Goal, Instance, Lattice, Problem, Question};
use crate::limits::Limits;

const MAX_RADIUS: u16 = 100;
/// What no army can do in this row, none can do further on.
const FAR_ROW: u32 = 50;

pub fn target(row: u32) -> Result<Cell> {
    Cell::from_wide(&[0, -i64::from(row)])
}

/// Succeeds only if no army smaller than `problem`'s reaches the row or, without `pegs`, none at all.
pub fn check(
    problem: &Problem,
    row: u32,
    pegs: Option<usize>,
    smaller: Option<&SmallerArmies>,
    limits: &Limits,
) -> Result<()> {
    let is_open =
        problem.holes().is_none() && problem.max_jumps().or(problem.max_moves()).is_none();
    require!(is_open, Flaw::ArmyConfined);
    let is_aimed = target(row).is_ok_and(|target| *problem.goal() == Goal::Cover(vec![target]));
    require!(row > 0 && is_aimed, Flaw::ArmyMisaimed { row });
    require!(problem.pegs().iter().all(|peg| peg.along(1) >= 0), Flaw::SoldierAhead);
    match (pegs, smaller) {
        (Some(pegs), Some(SmallerArmies { radius, counts })) => {
            let soldiers = problem.pegs().len();
            require!(pegs == soldiers, Flaw::ArmySize { soldiers, pegs });
            let ball = Ball::new(problem.lattice(), row, *radius, limits)?;
            counts::check(&ball.instance, counts, |weights| ball.slack(weights, pegs - 1), limits)
        }
        (None, None) => {
            let holds = is_out_of_reach(problem.required_geometry()?, row);
            require!(holds, Flaw::RowWithinReach { row });
            Ok(())
        }
        _ => Err(Error::rejected(Flaw::ArmyBoundMisplaced)),
    }
}

/// `[a, b]` such that the half-plane has a + b j cells at the distance `row` + j from the target.
pub fn shells(geometry: Geometry, row: u32) -> [i64; 2] {
    match geometry {
        Geometry::Square => [1, 2],
        Geometry::Triangular => [i64::from(row) + 1, 3],
        Geometry::Diagonal => [2 * i64::from(row) + 1, 4],
    }
}

/// Whether the whole half-plane weighs at most 1, so that any finite army weighs less.
///
/// With the golden ratio g, it weighs (a + b g) / g^(row - 2). The power is computed as p + q g.
pub fn is_out_of_reach(geometry: Geometry, row: u32) -> bool {
    let row = row.min(FAR_ROW);
    let [a, b] = shells(geometry, row);
    let [p, q] = (0..row).fold([2, -1], |[p, q], _| [q, p + q]);
    // The golden ratio exceeds 3/2.
    q >= b && 2 * (p - a) + 3 * (q - b) >= 0
}

/// The cells near the target, and the jumps that land on them. Those may start on the rim beyond.
pub struct Ball {
    pub instance: Instance,
    pub target: usize,
    /// The cells within the radius on which a soldier may start.
    pub posts: Vec<usize>,
    pub rim: Vec<usize>,
}

impl Ball {
    pub fn new(lattice: Lattice, row: u32, radius: u16, limits: &Limits) -> Result<Self> {
        require!(radius <= MAX_RADIUS, Flaw::RadiusTooLarge { most: MAX_RADIUS });
        let (centre, reach) = (target(row)?, i32::from(radius) + 2);
        let problem = Problem::new(lattice, None, vec![centre])?;
        let geometry = problem.required_geometry()?;
        let is_within =
            |cell: Cell, more| geometry.distance(cell, centre) <= u64::from(radius) + more;
        let square = (-reach..=reach).cartesian_product(-reach..=reach);
        let cells = square.map(|(y, x)| centre.plus(Cell::from_fn(2, |axis| [x, y][axis])));
        let cells = cells.filter(|&cell| is_within(cell, 2)).collect_vec();
        let mut instance = Instance::new(&Question::new(problem), cells.clone(), limits)?;
        instance.lines.retain(|line| is_within(cells[line.to], 0));
        let (mut posts, rim): (Vec<_>, _) =
            (0..cells.len()).partition(|&it| is_within(cells[it], 0));
        posts.retain(|&cell| cells[cell].along(1) >= 0);
        Ok(Self { target: cells.partition_point(|&cell| cell < centre), instance, posts, rim })
    }

    /// The most that up to `soldiers` pegs can outweigh the target: one to a post, or many on the rim.
    pub fn slack(&self, weights: &[i32], soldiers: usize) -> i64 {
        let weight = |&cell: &usize| i64::from(weights[cell]);
        let on_rim = self.rim.iter().map(weight).fold(0, i64::max);
        let gains = self.posts.iter().map(|post| (weight(post) - on_rim).max(0));
        let gain: i64 = gains.k_largest(soldiers.min(self.posts.len())).sum();
        gain + std::iter::repeat_n(on_rim, soldiers).sum::<i64>() - weight(&self.target)
    }
}
