use super::*;

#[test]
fn the_least_armies_have_their_published_sizes() {
    for (lattice, sizes) in [
        (Lattice::Square, &[2, 4, 8, 20][..]),
        (Lattice::Triangular, &[2, 3, 5, 9, 17]),
        (Lattice::Diagonal, &[2, 3, 5, 8, 13, 23]),
    ] {
        for (&size, row) in sizes.iter().zip(1..) {
            let army = least(lattice, row, &Job::default()).unwrap();
            assert_eq!((army.pegs.len(), army.jumps.len()), (size, size - 1), "{lattice:?} {row}");
        }
    }
}
