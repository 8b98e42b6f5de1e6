use super::*;

/// Each layer is a list of positions, drawn with a character for each cell.
fn side(layers: &[&[&str]], guards: &[&[i32]]) -> Side {
    let mut numbers = Vec::new();
    for layer in layers {
        let mut previous = "";
        for position in *layer {
            let is_peg = |text: &str, cell: usize| text.as_bytes().get(cell) == Some(&b'X');
            let changes: Vec<_> =
                (0..300).filter(|&cell| is_peg(position, cell) != is_peg(previous, cell)).collect();
            numbers.extend([changes.len()].into_iter().chain(changes));
            previous = position;
        }
    }
    let guards = guards.iter().map(|weights| weights.to_vec()).collect();
    Side {
        guards,
        layers: layers.iter().map(|layer| layer.len()).collect(),
        positions: attachment(&numbers),
    }
}

fn meeting(forward: Side, backward: Side) -> End {
    End::Search(Box::new(Search { symmetries: Vec::new(), stranding: false, forward, backward }))
}

fn forward(layers: &[&[&str]]) -> End {
    meeting(side(layers, &[]), side(&[], &[]))
}

fn symmetric(symmetries: &[&[usize]], layers: &[&[&str]]) -> End {
    let symmetries = symmetries.iter().map(|map| map.to_vec()).collect();
    End::Search(Box::new(Search {
        symmetries,
        stranding: false,
        forward: side(layers, &[]),
        backward: side(&[], &[]),
    }))
}

#[test]
fn every_successor_must_be_listed_at_every_width() {
    for padding in [0, 70, 150, 250] {
        let padded = |text: &str| "O".repeat(padding) + text;
        let (left, right, problem) = (padded("XOOXO"), padded("OXOOX"), || board(&padded("OXXXO")));
        assert_eq!(check(problem(), forward(&[&[&left, &right], &[]])), Ok(()));
        assert_rejected(check(problem(), forward(&[&[&left], &[]])), "leaves out a position");
        assert_rejected(check(problem(), forward(&[&[&right], &[]])), "leaves out a position");
    }
}

#[test]
fn the_listed_positions_are_expanded_in_turn() {
    assert_rejected(check(board("XXOX"), forward(&[&["OOXX"], &[]])), "leaves out a position");
}

#[test]
fn no_layer_may_hold_a_goal_position() {
    assert_rejected(check(board("XXO"), forward(&[&["OOX"]])), "lists a goal position");
    assert_rejected(check(board("XOO"), forward(&[])), "lists a goal position");
    assert_rejected(
        check(covering(board("XXOOX"), "OOX"), forward(&[&["OOXOX"], &[]])),
        "lists a goal position",
    );
    assert_eq!(check(ending(board("XXOOX"), "OOXX"), forward(&[&["OOXOX"]])), Ok(()));
    assert_eq!(check(covering(board("XXOOX"), "OOOX"), forward(&[&["OOXOX"], &[]])), Ok(()));
    let elsewhere = Question::finishing_elsewhere(&board("XXO"), &[at(2, 0)]).unwrap();
    assert_eq!(check_question(&elsewhere, forward(&[&["OOX"]])), Ok(()));
}

#[test]
fn a_search_cannot_stop_short() {
    assert_rejected(check(board("XXOX"), forward(&[&["OOXX"]])), "do not meet");
    assert_rejected(
        check(leaving(board("XXOXOOOX"), 2), forward(&[&["OOXXOOOX"]])),
        "stops before",
    );
    assert_rejected(check(board("XOX"), forward(&[&[], &[]])), "more layers");
}

#[test]
fn the_two_sides_must_meet_and_share_nothing() {
    let both = |problem, back: &[&[&str]]| {
        check(problem, meeting(side(&[&["OOXX"]], &[]), side(back, &[])))
    };
    assert_eq!(both(ending(board("XXOX"), "X"), &[&["OXXO"]]), Ok(()));
    assert_rejected(both(ending(board("XXOX"), "OX"), &[&["OOXX"]]), "share a position");
    assert_rejected(both(ending(board("XXOX"), "OX"), &[&[]]), "leaves out a position");
    assert_rejected(both(board("XXOX"), &[&["OXXO", "XXOO"]]), "leaves out a position");
}

#[test]
fn a_backward_side_counts_as_dry_only_within_the_game() {
    let back =
        |problem, layers: &[&[&str]]| check(problem, meeting(side(&[], &[]), side(layers, &[])));
    assert_eq!(back(ending(board("XXX"), "OX"), &[&[]]), Ok(()));
    assert_rejected(back(ending(board("XXO"), "OOX"), &[&["XXO"], &[]]), "do not meet");
}

#[test]
fn a_guard_excuses_only_what_it_rules_out() {
    let guarded = |goal, weights: &[i32], layer: &[&str]| {
        check(ending(board("OXXO"), goal), meeting(side(&[layer], &[weights]), side(&[], &[])))
    };
    assert_eq!(guarded("OX", &[1, 2, 1, 1], &[]), Ok(()));
    assert_rejected(guarded("OOOX", &[0, 1, 1, 2], &[]), "leaves out a position");
    assert_rejected(guarded("OOOX", &[1, 2, 3, 2], &[]), "leaves out a position");
    assert_rejected(guarded("OOOX", &[0, 0, 0, 1], &[]), "raises");
    assert_rejected(guarded("OX", &[4096; 4], &[]), "too large");
}

#[test]
fn a_backward_guard_excuses_only_what_outweighs_the_start() {
    let guarded = |start, weights: &[i32]| {
        check(ending(board(start), "OOX"), meeting(side(&[], &[]), side(&[&[]], &[weights])))
    };
    assert_eq!(guarded("XOX", &[1, 2, 1]), Ok(()));
    assert_rejected(guarded("XXO", &[1, 2, 1]), "leaves out a position");
}

fn stranding(layers: &[&[&str]]) -> End {
    let (forward, backward) = (side(layers, &[]), side(&[], &[]));
    End::Search(Box::new(Search { symmetries: vec![], stranding: true, forward, backward }))
}

#[test]
fn a_stranded_peg_excuses_a_position_only_where_the_search_says_so() {
    assert_eq!(check(board("XXOOX"), stranding(&[&[]])), Ok(()));
    assert_rejected(check(board("XXOOX"), forward(&[&[]])), "leaves out a position");
}

#[test]
fn a_peg_that_another_can_come_next_to_is_not_stranded() {
    assert_rejected(check(board("XXOXO"), stranding(&[&[]])), "leaves out a position");
    assert_rejected(check(board("XXOXOXO"), stranding(&[&[]])), "leaves out a position");
}

#[test]
fn the_last_peg_is_not_stranded() {
    assert_rejected(check(board("XXO"), stranding(&[&[]])), "leaves out a position");
}

#[test]
fn stranding_needs_a_goal_of_one_peg_and_a_small_case() {
    assert_rejected(check(leaving(board("XXOOX"), 2), stranding(&[&[]])), "prove nothing");
    assert_rejected(check(ending(board("XXOOX"), "OOXOX"), stranding(&[&[]])), "prove nothing");
    let of_length = |cells| check(board(&format!("{:O<cells$}", "XXOOX")), stranding(&[&[]]));
    assert_eq!(of_length(256), Ok(()));
    assert_rejected(of_length(257), "prove nothing");
}

#[test]
fn a_symmetry_must_be_a_symmetry_of_start_goal_and_jumps() {
    let mirrored =
        |problem, layers: &[&[&str]]| check(problem, symmetric(&[&[4, 3, 2, 1, 0]], layers));
    assert_eq!(mirrored(board("OXXXO"), &[&["XOOXO"], &[]]), Ok(()));
    assert_eq!(mirrored(board("OXXXO"), &[&["OXOOX"], &[]]), Ok(()));
    assert_rejected(mirrored(board("OXXXO"), &[&[], &[]]), "leaves out a position");
    assert_rejected(mirrored(board("OXXOO"), &[&[]]), "does not map the instance");
    assert_rejected(
        mirrored(ending(board("OXXXO"), "XOOXO"), &[&["OXOOX"]]),
        "does not map the instance",
    );
    assert_rejected(
        check(board("OXXXO"), symmetric(&[&[4, 1, 2, 3, 0]], &[])),
        "does not map the instance",
    );
    let one_sided = Question::finishing_elsewhere(&board("OXXO"), &[at(0, 0)]).unwrap();
    assert_rejected(
        check_question(&one_sided, symmetric(&[&[3, 2, 1, 0]], &[&["XOOO"]])),
        "does not map the instance",
    );
}

#[test]
fn symmetries_must_be_permutations_that_form_a_group() {
    let apart = || board("X X X");
    assert_eq!(check(apart(), symmetric(&[&[1, 2, 0], &[2, 0, 1]], &[&[]])), Ok(()));
    assert_rejected(check(apart(), symmetric(&[&[1, 2, 0]], &[&[]])), "do not form a group");
    assert_rejected(check(apart(), symmetric(&[&[0, 0, 0]], &[&[]])), "not a permutation");
    assert_rejected(check(apart(), symmetric(&[&[0_usize, 1, 2] as &[_]; 48], &[&[]])), "over 48");
}

#[test]
fn openings_restrict_the_first_forward_jump_alone() {
    let opened = |problem, jumps: [Jump; 2]| {
        Question::new(problem).given(&Condition::Opening(jumps.to_vec())).unwrap()
    };
    let question = opened(board("OXXOOXXO"), [hop(2, 0), hop(1, 3)]);
    let first: &[&str] = &["XOOOOXXO", "OOOXOXXO"];
    let second: &[&str] = &["XOOOXOOO", "XOOOOOOX", "OOOXXOOO", "OOOXOOOX"];
    let elsewhere = opened(ending(board("OXXOOXXO"), "X"), [hop(2, 0), hop(1, 3)]);
    assert_eq!(check_question(&elsewhere, forward(&[first, second, &["OOX", "OOOOOX"]])), Ok(()));
    assert_rejected(check_question(&question, forward(&[first, &[]])), "leaves out a position");
    assert_rejected(
        check_question(&question, symmetric(&[&[7, 6, 5, 4, 3, 2, 1, 0]], &[])),
        "does not map the instance",
    );
    let back = opened(ending(board("OXXOOXXO"), "OOX"), [hop(2, 0), hop(1, 3)]);
    assert_rejected(
        check_question(&back, meeting(side(&[first], &[]), side(&[&[]], &[]))),
        "leaves out a position",
    );
}

/// In the layers of these searches, the character after the cells is the jump's flag.
fn check_postponing(problem: Problem, jump: Jump, end: End) -> Result<()> {
    check_question(&Question::new(problem).given(&Condition::Postponed(jump)).unwrap(), end)
}

#[test]
fn a_flag_forbids_its_own_jump_alone_until_a_jump_clears_it() {
    let check = |layers: &[&[&str]]| check_postponing(board("OXXOOXX"), hop(1, 3), forward(layers));
    let (both, second): (&[&str], &[&str]) = (&["XOOOOXXO", "OXXOXOOX"], &["XOOOXOOO"]);
    assert_eq!(check(&[both, second, &[]]), Ok(()));
    let (cleared, kept) = (&["XOOOOXXO", "OXXOXOOO"][..], &["XOOOOXXX", "OXXOXOOX"][..]);
    let wrong: [&[&[&str]]; 4] = [&[&both[..1]], &[&both[1..]], &[cleared], &[kept]];
    for layers in wrong {
        assert_rejected(check(layers), "leaves out a position");
    }
    let with_cleared = &["XOOOOXXO", "OXXOXOOX", "OXXOXOOO"][..];
    assert_rejected(check(&[with_cleared, second, &[]]), "leaves out a position");
}

#[test]
fn a_flag_hides_no_goal_and_no_meeting() {
    let problem = || ending(board("XXOOOXX"), "XXOOX");
    let ahead = || side(&[&["XXOOXOOX"]], &[]);
    assert_rejected(
        check_postponing(problem(), hop(0, 2), meeting(ahead(), side(&[], &[]))),
        "lists a goal position",
    );
    let problem = ending(board("XXOOXOXX"), "XXOX");
    let (ahead, behind) = (side(&[&["XXOOXXOOX"]], &[]), side(&[&["XXOOXX"]], &[]));
    assert_rejected(
        check_postponing(problem, hop(0, 2), meeting(ahead, behind)),
        "share a position",
    );
}

#[test]
fn a_postponed_jump_breaks_symmetry() {
    let mirrored = symmetric(&[&[4, 3, 2, 1, 0]], &[&["XOOXO"], &[]]);
    assert_rejected(
        check_postponing(board("OXXXO"), hop(2, 4), mirrored),
        "does not map the instance",
    );
}

#[test]
fn positions_lie_within_the_case_and_the_start_is_fixed() {
    assert_rejected(check(board("XOX"), forward(&[&["OOOX"]])), "outside the instance");
    assert_rejected(check(board("XOX"), forward(&[&["XXXX"]])), "too many cells");
    assert_rejected(check_question(&any_of(board("XXO"), 2), forward(&[&[]])), "fixed start");
}

#[test]
fn a_side_that_the_proof_does_not_need_is_checked_too() {
    let with = |problem, backward| check(problem, meeting(side(&[&[]], &[]), backward));
    let stuck = || ending(board("XOX"), "X");
    assert_eq!(with(stuck(), side(&[&["OXX"]], &[])), Ok(()));
    assert_rejected(with(stuck(), side(&[&[]], &[])), "leaves out a position");
    assert_rejected(with(stuck(), side(&[], &[&[0, 0, 1]])), "raises");
    assert_rejected(with(stuck(), Side { layers: vec![1 << 40], ..side(&[], &[]) }), "ends early");
    assert_rejected(with(leaving(board("XOXOX"), 2), side(&[&[]], &[])), "cannot be listed");
}
