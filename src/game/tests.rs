use itertools::Itertools;

use super::*;
use crate::testing::*;

fn refusal(json: &str) -> String {
    serde_json::from_str::<Problem>(json).unwrap_err().to_string()
}

#[test]
fn bad_problems_are_refused_with_place_and_cause() {
    for (json, expected) in [
        (r#"{"pegs":[]}"#, "at least one peg"),
        (r#"{"pegs":[[]]}"#, "1 to 6 coordinates"),
        (r#"{"pegs":[7]}"#, "a list of 1 to 6 integers"),
        (r#"{"pegs":[[1,1,1,1,1,1,1]]}"#, "1 to 6 coordinates, not 7"),
        (r#"{"pegs":[[0,0],[1,0],[0,0]]}"#, "pegs: [0,0] is listed twice"),
        (r#"{"pegs":[[0,0],[1]]}"#, "pegs[1]: [1] has 1 coordinates"),
        (r#"{"pegs":[[1000000001]]}"#, "beyond ±10^9"),
        (r#"{"pegs":[[-2000000000]]}"#, "beyond ±10^9"),
        (r#"{"pegs":[[9223372036854775807]]}"#, "beyond ±10^9"),
        (r#"{"holes":[[0,0]],"pegs":[[1,0]]}"#, "pegs[0]: [1,0] is off the board"),
        (r#"{"holes":[[0]],"pegs":[[0]],"goal":{"cover":[[5]]}}"#, "goal.cover[0]: [5] is off"),
        (r#"{"pegs":[[0]],"goal":{"exactly":[[1],[1]]}}"#, "goal.exactly: [1] is listed twice"),
        (r#"{"pegs":[[0]],"goal":{"at_most":0}}"#, "at least one peg"),
        (r#"{"pegs":[[0]],"goal":{"exactly":[]}}"#, "at least one peg"),
        (r#"{"pegs":[[0]],"gaol":{"at_most":2}}"#, "unknown field `gaol`"),
        (r#"{"pegs":[[0]],"lattice":"triangular"}"#, "2 coordinates, not 1"),
        (r#"{"pegs":[[0,0,0]],"lattice":"diagonal"}"#, "2 coordinates, not 3"),
        (r#"{"pegs":[[0]],"lattice":"listed"}"#, "unknown variant `listed`"),
        (r#"{"pegs":[[0]],"edges":[]}"#, "holes: a board with"),
    ] {
        assert!(refusal(json).contains(expected), "{json}: {}", refusal(json));
    }
}

#[test]
fn bad_lines_and_edges_are_refused_with_place_and_cause() {
    for (keys, expected) in [
        (r#""lines":[[[0],[1],[2]],[[0],[1],[0]]]"#, "lines[1]: [0] stands twice"),
        (r#""lines":[[[0],[1],[3]]]"#, "lines[0]: [3] is not one of the holes"),
        (r#""lines":[[[0],[1]]]"#, "lines[0]: it has 2 holes, not 3"),
        (r#""edges":[[[0],[1]],[[2],[2]]]"#, "edges[1]: [2] is joined to itself"),
        (r#""edges":[[[0],[1,0]]]"#, "edges[0]: [1,0] is not one of the holes"),
        (r#""edges":[],"lines":[]"#, "not both"),
        (r#""lines":[],"lattice":"square""#, "lattice: a board with lines"),
    ] {
        let refusal = refusal(&format!(r#"{{"holes":[[0],[1],[2]],"pegs":[[0]],{keys}}}"#));
        assert!(refusal.contains(expected), "{keys}: {refusal}");
    }
    let holes = (0..1_500).map(vertex).collect_vec();
    let star = holes[1..].iter().map(|&leaf| [holes[0], leaf]).collect_vec();
    let refusal = Problem::on_graph(holes.clone(), &star, holes).unwrap_err().to_string();
    assert!(refusal.contains("1,122,751 lines, over the limit"), "{refusal}");
}

#[test]
fn a_listed_board_is_written_as_it_was_given_and_compared_by_its_jumps() {
    let read = |keys: &str| -> Problem {
        serde_json::from_str(&format!(r#"{{"holes":[[0],[1],[2]],{keys},"pegs":[[0]]}}"#)).unwrap()
    };
    let graph = read(r#""edges":[[[1],[0]],[[1],[2]],[[0],[1]]]"#);
    assert_eq!(
        serde_json::to_string(&graph).unwrap(),
        r#"{"holes":[[0],[1],[2]],"edges":[[[0],[1]],[[1],[2]]],"pegs":[[0]],"goal":{"at_most":1}}"#
    );
    assert_eq!(graph, read(r#""lines":[[[2],[1],[0]]]"#));
    assert_ne!(graph, read(r#""lines":[[[2],[0],[1]]]"#));
    assert_ne!(graph, read(r#""lattice":"square""#));
}

#[test]
fn a_list_of_cells_has_a_limit() {
    let fault =
        |count| Problem::new(Lattice::Square, None, vec![at(0, 0); count]).unwrap_err().to_string();
    assert!(fault(MAX_CELLS).contains("twice") && fault(MAX_CELLS + 2).contains("over the limit"));
    assert!(board("XO").has_peg(at(0, 0)) && !board("XO").has_peg(at(1, 0)));
}

#[test]
fn name_and_meta_are_carried_on_one_line_and_never_compared() {
    let json =
        "{\"name\":\"n\",\"pegs\":[[1000000000],[0]],\"max_jumps\":1,\"meta\":{\"a\":\n1.50}}";
    let problem: Problem = serde_json::from_str(json).unwrap();
    assert_eq!(
        serde_json::to_string(&problem).unwrap(),
        r#"{"name":"n","lattice":"square","pegs":[[0],[1000000000]],"goal":{"at_most":1},"max_jumps":1,"meta":{"a": 1.50}}"#
    );
    assert_eq!(problem.clone().with_name("m").name(), Some("m"));
    assert_eq!(problem.clone().with_name("m"), problem);
}

#[test]
fn problems_differ_by_any_part_of_the_question() {
    let base = board("XXO");
    let triangular =
        Problem::new(Lattice::Triangular, base.holes().map(<[_]>::to_vec), base.pegs().to_vec());
    let others = [
        board("XOX"),
        board("XXOO"),
        leaving(base.clone(), 2),
        base.clone().with_max_jumps(Some(1)),
        triangular.unwrap(),
    ];
    assert!(others.iter().all(|other| *other != base));
}

#[test]
fn cells_have_their_usual_names_and_reading_order() {
    assert_eq!(
        [at(3, 3), at(-1, 0), at(0, -1), at(26, 0)].map(|cell| cell.to_string()),
        ["d4", "(-1,0)", "(0,-1)", "(26,0)"]
    );
    assert_eq!(hop(0, 2).to_string(), "a1-c1");
    assert!(at(5, 0) < at(0, 1));
}

#[test]
fn only_two_equal_steps_are_a_jump() {
    let admitted = |geometry: Geometry| {
        let targets = (-4..=4).cartesian_product(-4..=4);
        targets
            .filter(|&(x, y)| geometry.admits(Jump::new(at(1, 1), at(1 + x, 1 + y))))
            .collect_vec()
    };
    assert_eq!(admitted(Geometry::Square), [(-2, 0), (0, -2), (0, 2), (2, 0)]);
    assert_eq!(
        admitted(Geometry::Triangular),
        [(-2, -2), (-2, 0), (0, -2), (0, 2), (2, 0), (2, 2)]
    );
    assert_eq!(admitted(Geometry::Diagonal).len(), 8);
    assert!(!Geometry::Square.admits(Jump::along(at(0, 0), at(1, 0), at(2, 0))));
    assert!(!Geometry::Square.admits(Jump::new(at(0, 0), Cell::new(&[2, 0, 7]).unwrap())));
}

#[test]
fn distance_counts_lattice_steps() {
    let distances = |geometry: Geometry| {
        [at(4, 3), at(4, -1), at(0, 6)].map(|cell| geometry.distance(at(1, 1), cell))
    };
    assert_eq!(distances(Geometry::Square), [5, 5, 6]);
    assert_eq!(distances(Geometry::Triangular), [3, 5, 6]);
    assert_eq!(distances(Geometry::Diagonal), [3, 3, 5]);
}

#[test]
fn isometries_are_the_maps_that_keep_the_directions() {
    for (geometry, dimensions, order) in [
        (Geometry::Square, 1, 2),
        (Geometry::Square, 3, 48),
        (Geometry::Triangular, 2, 12),
        (Geometry::Diagonal, 2, 8),
    ] {
        let (maps, directions) = (geometry.isometries(dimensions), geometry.directions(dimensions));
        assert_eq!(maps.iter().map(|map| &map.axes).unique().count(), order);
        assert!(directions.iter().all(|&step| maps[0].apply(step) == Some(step)));
        assert!(
            maps.iter()
                .cartesian_product(&directions)
                .all(|(map, &step)| directions.contains(&map.apply(step).unwrap()))
        );
    }
    let turn = Isometry { axes: vec![at(0, 1), at(-1, 0)], shift: at(5, 7) };
    assert_eq!(turn.apply(at(2, 3)), Some(at(2, 9)));
}

#[test]
fn each_illegal_jump_is_named() {
    let fault = |problem: Problem, jumps: &[Jump]| {
        Position::after(&problem, jumps).err().unwrap().to_string()
    };
    assert_eq!(
        fault(board("OXO"), &[hop(0, 2)]),
        "jump 1 (a1-c1) is illegal: there is no peg on a1"
    );
    assert!(fault(board("XOO"), &[hop(0, 2)]).contains("no peg on b1 to jump"));
    assert!(fault(board("XXX"), &[hop(0, 2)]).contains("peg on c1 already"));
    assert!(fault(board("XX"), &[hop(0, 2)]).contains("c1 is off the board"));
    assert!(fault(board("XXOO"), &[hop(0, 3)]).contains("not two steps"));
    assert!(
        fault(board("XXOXO").with_max_jumps(Some(1)), &[hop(0, 2), hop(2, 4)])
            .contains("only 1 jumps")
    );
}

#[test]
fn positions_follow_the_rules() {
    for problem in (0..200).map(|seed| random_problem(seed, true)) {
        let position = Position::start(&problem);
        let expected = successors(&problem, &start(&problem)).into_iter().sorted().collect_vec();
        assert_eq!(position.legal_jumps(), expected.iter().map(|(jump, _)| *jump).collect_vec());
        assert_eq!(position.meets_goal(), meets_goal(&problem, &start(&problem)));
        for (jump, pegs) in expected {
            let after = Position::after(&problem, &[jump]).unwrap();
            let rest = after.remaining_problem();
            assert_eq!((start(&rest), after.peg_count()), (pegs.clone(), pegs.len()));
            assert_eq!(rest.max_jumps(), problem.max_jumps().map(|most| most - 1));
        }
    }
}

#[test]
fn the_final_number_of_pegs_follows_goal_bound_and_opening() {
    let pegs = |problem: Problem| Question::new(problem).final_pegs();
    let five = || board("XXOXXOX");
    assert_eq!(pegs(leaving(five(), 3)), 3..=3);
    assert_eq!(pegs(leaving(five(), 9)), 5..=5);
    assert_eq!(pegs(covering(five(), "XX")), 2..=5);
    assert_eq!(pegs(covering(five(), "X").with_max_jumps(Some(2))), 3..=5);
    assert!(pegs(five().with_max_jumps(Some(3))).is_empty());
    assert!(pegs(ending(five(), "XXXXXX")).is_empty());
    let opened = Question::new(leaving(five(), 9))
        .given(&Condition::Opening(vec![hop(0, 2), hop(4, 2)]))
        .unwrap();
    assert_eq!((opened.final_pegs(), opened.is_won_at_start()), (4..=4, false));
}

#[test]
fn conditions_narrow_a_question() {
    let whole = Question::new(board("OXXO"));
    let left = whole.given(&Condition::Finish(vec![at(0, 0), at(1, 0)])).unwrap();
    let played = whole.given_all(&[Condition::Opening(vec![hop(1, 3)])]).unwrap();
    let elsewhere = Question::finishing_elsewhere(whole.problem(), &[at(3, 0)]).unwrap();
    let either = whole.given(&Condition::Opening(whole.first_jumps())).unwrap();
    assert_eq!(
        [&whole, &left, &elsewhere].map(|question| instance(question).goal.optional),
        [vec![0, 1, 2, 3], vec![0, 1], vec![0, 1, 2]]
    );
    assert_eq!(
        [&whole, &left, &elsewhere, &either].map(Question::has_any_finish),
        [true, false, false, true]
    );
    assert_eq!((played.problem(), played.is_won_at_start()), (&board("OOOX"), true));
    assert_eq!(either.openings(), Some([hop(1, 3), hop(2, 0)].as_slice()));
    assert!(!elsewhere.given(&Condition::Opening(vec![hop(1, 3)])).unwrap().is_won_at_start());
    assert!(whole.given(&Condition::Opening(vec![hop(0, 2), hop(1, 3)])).is_err());
}

#[test]
fn the_lightest_member_takes_what_it_must_and_what_helps() {
    let weights = [5, -3, 2, -1, 4];
    let family = |pegs| Family { required: vec![0], optional: vec![1, 2, 3, 4], pegs };
    let lightest = |pegs| family(pegs).lightest(|cell| weights[cell]);
    assert_eq!(
        [1..=1, 1..=2, 1..=5, 4..=5, 6..=9, 0..=0].map(lightest),
        [Some(5), Some(2), Some(1), Some(3), None, None]
    );
    assert_eq!(family(1..=3).heaviest(|cell| weights[cell]), Some(11));
    assert_eq!(
        [1..=1, 1..=2, 0..=0].map(|pegs| family(pegs).members()),
        [Some(vec![vec![0]]), None, Some(vec![])]
    );
    let anywhere = |pegs| Family { required: vec![], optional: vec![1, 2], pegs }.members();
    assert_eq!([1..=1, 2..=2].map(anywhere), [Some(vec![vec![1], vec![2]]), None]);
}

#[test]
fn a_question_names_all_that_it_demands() {
    let bounded = Question::new(board("XXOX").with_max_jumps(Some(2)));
    assert_eq!(bounded.demands(), [Demand::MaxJumps, Demand::AtMost]);
    let conditions = [
        Condition::Finish(vec![at(1, 0)]),
        Condition::Postponed(hop(0, 2)),
        Condition::Opening(vec![]),
    ];
    let narrowed = Question::new(board("XXOX")).given_all(&conditions).unwrap();
    assert_eq!(
        narrowed.demands(),
        [Demand::Finish, Demand::Opening, Demand::Postponed, Demand::AtMost]
    );
    let free = FreeStart { pegs: 2, symmetry: Vec::new() };
    let designed = Question::with_free_start(covering(board("XXX"), "X"), free);
    assert_eq!(designed.demands(), [Demand::FreeStart, Demand::Cover]);
}
