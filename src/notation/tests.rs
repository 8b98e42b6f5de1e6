//! Cells, moves, blocks and encodings. `tests/diagrams/` reads whole positions through the binary.

use proptest::prelude::*;

use super::*;
use crate::game::{Jump, Lattice};
use crate::testing::{at, vertex};

#[test]
fn a_cell_has_three_spellings() {
    for text in ["d4", "D4", "3,3", " (3, 3) ", "[3,3]"] {
        assert_eq!(parse_cell(text, 2), Ok(at(3, 3)), "{text}");
    }
    assert_eq!(parse_cell("c1", 1), Ok(vertex(2)));
    for text in ["", "d", "d0", "d-1", "é4", "3", "3,3,3", "1,", "99999999999,0"] {
        assert!(parse_cell(text, 2).is_err(), "{text}");
    }
}

#[test]
fn a_dash_joins_cells_and_also_signs_numbers() {
    let expected = vec![Jump::new(at(-1, -2), at(-3, -2))];
    assert_eq!(parse_moves("-1,-2--3,-2", 2), Ok(expected.clone()));
    assert_eq!(parse_moves("(-1, -2)-(-3, -2)", 2), Ok(expected));
    let jumps = parse_moves("d2-d4-f4, d5-d3,c1-c3", 2).unwrap();
    assert_eq!(moves(&jumps), ["d2-d4-f4", "d5-d3", "c1-c3"]);
    assert!(parse_moves("d2", 2).is_err() && parse_moves("d2-", 2).is_err());
}

#[test]
fn a_block_is_in_reading_order_and_within_the_limit() {
    assert_eq!(block("2x2"), Ok([[0, 0], [1, 0], [0, 1], [1, 1]].map(|[x, y]| at(x, y)).to_vec()));
    let huge = "99999999999x99999999999x99999999999";
    for size in ["", "0x3", "3x", "-2", "2x2x2x2x2x2x2", "100000x100000", huge] {
        assert!(block(size).is_err(), "{size}");
    }
    assert!(named_board("triangle:18446744073709551615").is_err());
}

#[test]
fn named_boards_have_their_holes() {
    let sizes =
        [("english", 33), ("French", 37), ("european", 37), ("diamond41", 41), ("wiegleb", 45)];
    for (name, holes) in sizes.into_iter().chain([("triangle:5", 15), ("rectangle:6x4", 24)]) {
        assert_eq!(named_board(name).unwrap().1.len(), holes, "{name}");
    }
    assert_eq!(named_board("triangle:5").unwrap().0, Lattice::Triangular);
}

#[test]
fn every_declared_encoding_gives_the_same_text() {
    let text = "X·\r\nXX\r";
    let wide = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let files = [
        text.into(),
        format!("\u{feff}{text}").into_bytes(),
        [vec![0xff, 0xfe], wide(u16::to_le_bytes)].concat(),
        [vec![0xfe, 0xff], wide(u16::to_be_bytes)].concat(),
    ];
    for bytes in files {
        assert_eq!(decode_text(&bytes).unwrap(), "X·\nXX\n", "{bytes:?}");
    }
    assert!(
        decode_text(b"XX\nX\xb7")
            .unwrap_err()
            .to_string()
            .starts_with("line 2: this is not text in UTF-8")
    );
    assert!(decode_text(b"PK\x03\x04\0\0").is_err());
}

/// Pieces of every notation, so that random text gets past the first checks.
fn scraps() -> impl Strategy<Value = String> {
    let scraps = "X/O/o/./#/·/●/1/0/-/+/2/-7/2147483647/a/b/ / /\n/\n/\t/,/|/é/```/a b c\n/0 1 2\n/\
                  layer 1\n/Title\n/2x1:/P/H/(define/(/)/=/peg/[/]/{/'/◎/-1/Goal: /\
                  Finite triangular board, 1. Goal: one peg anywhere.\n";
    let scrap = prop::sample::select(scraps.split('/').collect::<Vec<_>>());
    prop::collection::vec(scrap, 0..24).prop_map(|scraps| scraps.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3_000,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_a_position_or_bad_input(
        text in scraps(),
        lattice in prop::option::of(Just(Lattice::Triangular)),
        dimensions in prop::option::of(1..5usize),
    ) {
        let read = read_position(text.as_bytes(), &Choices { lattice, dimensions, ..Choices::default() });
        prop_assert!(matches!(read, Ok(_) | Err(Error::Input(_))));
    }

    #[test]
    fn any_text_is_a_game_or_bad_input(text in "([-−(), .:>→xDa-d0-9]|over|2147483647|1000000999){0,16}") {
        let read = read_game(&text, &"XXO\nXXX\n X".parse().unwrap());
        prop_assert!(matches!(read, Ok(_) | Err(Error::Input(_))));
    }

    #[test]
    fn written_moves_read_back(path in prop::collection::vec([-3..30, -3..30, 0..2], 1..6)) {
        let starts = path.iter().map(|&[x, y, _]| at(x, y));
        let ends = path.iter().skip(1).map(|&[x, y, gap]| at(x + gap, y));
        let jumps: Vec<Jump> = starts.zip(ends).map(|(from, to)| Jump::new(from, to)).collect();
        // A step to a neighbour names the cell that is jumped over.
        let leaps = |jump: &Jump| jump.to.minus(jump.from).coordinates().iter().any(|gap| gap.abs() > 1);
        prop_assume!(jumps.iter().all(leaps));
        prop_assert_eq!(parse_moves(&moves(&jumps).join(" "), 2), Ok(jumps));
    }
}
