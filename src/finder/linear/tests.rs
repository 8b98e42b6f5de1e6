//! Each answer is held to its own proof: equal costs by values and by prices, or the factors.

use super::*;

const ROWS: usize = 6;

#[test]
fn programs_with_changing_bounds_are_solved_or_refuted() {
    let (limits, mut dice, mut endings) = (Limits::default(), Rng::with_seed(1), [0; 2]);
    for _ in 0..100 {
        let mut matrix = Matrix::new(ROWS);
        for column in ROWS..ROWS + 12 {
            let terms = (0..3).map(|_| (dice.usize(..ROWS), dice.i8(-2..=2).into())).collect();
            let (earlier, piece) = (dice.choice(ROWS..column), matrix.piece(terms));
            matrix.extend(earlier.filter(|_| dice.bool()), piece, dice.i8(-2..=3).into());
        }
        let mut simplex = Simplex::new(matrix, &limits).unwrap();
        for _ in 0..10 {
            for variable in 0..ROWS + 12 {
                let lower = f64::from(dice.i8(-2..=0));
                simplex.bound(variable, [lower, lower + f64::from(dice.u8(..4))]);
            }
            let (solved, mut products) = (simplex.solve(&limits).unwrap(), Vec::new());
            let least = |factors: &[f64]| -> f64 {
                izip!(factors, &simplex.bounds).map(|(it, [a, b])| (it * a).min(it * b)).sum()
            };
            endings[usize::from(matches!(solved, Solved::Optimal))] += 1;
            match solved {
                Solved::Infeasible(factors) => {
                    let weights = factors[..ROWS].iter().map(|factor| -factor).collect_vec();
                    simplex.matrix.price(&weights, &mut products);
                    assert!(izip!(&products, &factors).all(|(a, b)| (a - b).abs() < 1e-6));
                    assert!(least(&factors) > 1e-7);
                }
                Solved::Optimal => {
                    simplex.matrix.price(&simplex.prices(), &mut products);
                    let reduced = izip!(&simplex.matrix.costs, products).map(|(a, b)| a - b);
                    assert!((least(&reduced.collect_vec()) - simplex.cost()).abs() < 1e-5);
                    let mut values = izip!(&simplex.values, &simplex.bounds);
                    assert!(values.all(|(value, [a, b])| (a - 1e-5..b + 1e-5).contains(value)));
                }
                Solved::Stalled => panic!("it stalled"),
            }
        }
    }
    assert!(endings.iter().all(|&count| count > 100), "{endings:?}");
}
