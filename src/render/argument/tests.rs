//! What is said about each rule. The certificates are written out here, so no finder has a say.

use anstream::adapter::strip_str;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::certificate::{Certificate, End};
use crate::limits::Limits;
use crate::message::Language::French;
use crate::render::{Still, terminal};

#[path = "../../../tests/french/proofreading.rs"]
mod proofreading;

/// A finite board of one row, like `XXO`.
fn row(word: &str, goal: Value) -> Value {
    let holes = (0..word.len()).map(|x| [x, 0]).collect_vec();
    let pegs = word.match_indices('X').map(|(x, _)| [x, 0]).collect_vec();
    json!({"holes": holes, "pegs": pegs, "goal": goal})
}

fn on(x: i32) -> Value {
    json!({"exactly": [[x, 0]]})
}

fn jump(from: i32, to: i32) -> Value {
    json!({"from": [from, 0], "to": [to, 0]})
}

fn checked(bytes: &[u8]) -> Certificate {
    let certificate = Certificate::from_stream(bytes, &Limits::default()).unwrap();
    certificate.verify(&Limits::default(), None).unwrap();
    certificate
}

fn lost(problem: Value, loss: Value) -> Certificate {
    let line =
        json!({"format": 1, "problem": problem, "verdict": "unwinnable", "proof": {"loss": loss}});
    checked(format!("{line}\n").as_bytes())
}

/// The terminal's text, with each run of blanks as one space.
fn told(certificate: &Certificate) -> String {
    strip_str(&terminal::reason(certificate).unwrap()).to_string().split_whitespace().join(" ")
}

/// The words of a page or a still.
fn words(markup: &str) -> String {
    let texts = markup.split('<').filter_map(|piece| Some(piece.split_once('>')?.1));
    texts.flat_map(str::split_whitespace).join(" ")
}

#[track_caller]
fn assert_is_told_in_french(certificate: &Certificate) {
    let drawn = [certificate.html_in(French), certificate.svg_in(Some(Still::Proof), French)];
    let texts = drawn.into_iter().flat_map(|markup| proofreading::texts(&markup.unwrap()));
    texts.for_each(|text| proofreading::assert_french(&text));
}

#[track_caller]
fn assert_says(certificate: &Certificate, sentences: &[&str]) {
    assert_is_told_in_french(certificate);
    let drawn = [certificate.html(), certificate.svg(Some(Still::Proof))];
    for text in drawn.map(|it| words(&it.unwrap())).into_iter().chain([told(certificate)]) {
        for sentence in sentences {
            assert!(text.contains(sentence), "no `{sentence}` in\n{text}");
        }
    }
}

#[test]
fn every_released_certificate_is_drawn() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1");
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.extension().is_some_and(|it| it == "cert")).collect_vec();
    assert!(paths.len() > 20);
    for path in paths {
        let certificate = checked(&std::fs::read(&path).unwrap());
        assert!(certificate.html().unwrap().contains("<svg"), "{path:?}");
        assert!(certificate.svg(None).unwrap().contains("<circle"), "{path:?}");
        let is_of_an_army = matches!(certificate.claim(), Some(crate::Claim::LeastArmy { .. }));
        let has_argument = certificate.proof.loss.is_some() || is_of_an_army;
        assert_eq!(told(&certificate).is_empty(), !has_argument, "{path:?}");
    }
}

#[test]
fn the_colouring_fact_names_and_rings_the_finishes() {
    let loss = json!({"facts": ["colouring"], "end": {"pagoda": [0, 1, 1, 1, 0]}});
    let certificate = lost(row("XOOOX", json!({"at_most": 1})), loss);
    assert_says(&certificate, &["must be C by (x + y) mod 3", "that leaves c1."]);
    assert!(told(&certificate).contains("1 A b (c) a B"));
}

#[test]
fn the_colouring_defines_only_what_it_uses_and_concludes() {
    let certificate = lost(row("OXXXO", json!({"at_most": 1})), json!({"end": "colouring"}));
    let steps = ["remainder on division by 3", "two colours lose a peg", "no game leaves a single"];
    assert_says(&certificate, &steps);
    assert!(!told(&certificate).contains("odd one out"));
}

#[test]
fn each_fact_has_its_weights_and_its_consequence() {
    let weights = [1, 1, 0];
    let arrivals = json!({"cell": [2, 0], "at_most": 0, "weights": weights});
    let facts = json!([{"budget": weights}, {"arrivals": arrivals}, {"pagoda": weights}]);
    let certificate =
        lost(row("XXO", on(0)), json!({"facts": facts, "end": {"pagoda": [0, -1, 1]}}));
    assert_says(
        &certificate,
        &[
            "The start weighs 2, and the goal weighs 1, so the slack is 1.",
            "A jump onto c1 costs at least 2, so the slack pays for at most 0 landings there.",
            "each jump that costs more: a1-c1. It leaves 1 jump.",
            "a pagoda for the jumps that remain. The start weighs -1, and the goal weighs 0",
        ],
    );
    let text = told(&certificate);
    assert!(text.starts_with("A pagoda gives") && text.matches("A pagoda gives").count() == 1);
    assert_eq!(text.matches("1 {1} [1] 0").count(), 3);
}

#[test]
fn only_a_long_proof_is_cut_short_and_its_page_is_whole() {
    let of = |pagodas: usize| {
        let facts = vec![json!({"pagoda": [1, 1, 0]}); pagodas - 1];
        lost(row("XXO", on(0)), json!({"facts": facts, "end": {"pagoda": [0, -1, 1]}}))
    };
    let shown = |text: &str| text.matches("These weights are").count();
    assert_eq!(shown(&told(&of(12))), 12);
    let long = told(&of(24));
    assert!(
        shown(&long) == 4 && long.contains("Left out: 20 more steps") && long.contains("--html")
    );
    assert_eq!(shown(&of(24).html().unwrap()), 24);
    assert_is_told_in_french(&of(24));
    let huge = of(5_000).html().unwrap();
    assert!(huge.contains("Left out: ") && huge.len() < 4 << 20);
}

#[test]
fn a_case_on_the_last_jump_shows_its_goal() {
    let closing = json!({"jump": jump(0, 2), "loss": {"end": "colouring"}});
    let certificate = lost(row("XXOX", on(2)), json!({"end": {"closings": [closing]}}));
    assert_says(&certificate, &["Only one jump can end in the goal position: a1-c1."]);
    assert!(told(&certificate).contains("The new goal a b c d 1 ● ● ○ ○"));
}

#[test]
fn a_repeated_case_names_the_earlier_one() {
    let after = |to, end| json!({"given": {"opening": [jump(2, to)]}, "loss": {"end": end}});
    let known = |x, shift| json!({"known": {"axes": [[x, 0], [0, 1]], "shift": [shift, 0]}});
    let cases = [after(0, json!({"cases": []})), after(4, known(-1, 4)), after(4, known(1, 0))];
    assert_says(
        &lost(row("OXXXO", on(2)), json!({"end": {"cases": cases}})),
        &["a mirror image of those of case 1,", "the same as those of case 2,"],
    );
}

#[test]
fn a_case_on_a_count_has_its_bounds_and_its_sum() {
    let split = json!({"split": {"jump": jump(0, 2), "at_most": 0}});
    let tree = json!([split, {"pagoda": [0, -1, 1]}, {"pagoda": [1, 1, 0]}]);
    assert_says(
        &lost(row("XXO", on(0)), json!({"end": {"counts": tree}})),
        &[
            "Case 1: a1-c1 never",
            "so the slack is -1.",
            "Case 2: a1-c1 at least once",
            "a1-c1 costs 2 and is played at least once",
            "at least 2 × 1 = 2, which is more than the slack",
        ],
    );
}

/// Pegs too far apart to move, of which the first few are marked.
fn stranded(pegs: usize, marked: usize, goal: Value) -> Certificate {
    let cells = (0..pegs).map(|peg| [6 * peg, 0]).collect_vec();
    let (marked, helpers) = cells.split_at(marked);
    let trees = json!({"marked": marked, "helpers": helpers, "count": 0, "list": {"bytes": 0}});
    lost(row(&vec!["X"; pegs].join("OOOOO"), goal), json!({"end": {"trees": trees}}))
}

#[test]
fn merging_trees_say_what_the_marked_pegs_cannot_do() {
    let at_most = |pegs: usize| json!({"at_most": pegs});
    for (pegs, marked, goal, sentence) in [
        (2, 2, at_most(1), "These two marked pegs, on a1 and g1, can never end in the same peg."),
        (3, 3, at_most(1), "These 3 marked pegs, on a1, g1 and m1, can never all end in the same"),
        (3, 3, at_most(2), "can never end in as few as 2 pegs."),
        (2, 1, on(3), "This marked peg, on a1, can never end in a peg on d1."),
        (2, 1, on(3), "the peg on a1 is stranded from the start."),
        (2, 0, on(3), "No game can fill d1."),
    ] {
        assert_says(&stranded(pegs, marked, goal), &[sentence, "A merging tree is"]);
    }
    assert!(told(&stranded(2, 1, on(3))).contains("1 (●) ○ ○ ○ ○ ○ ●"));
}

#[test]
fn a_list_of_trees_gives_its_size_and_the_priced_pegs() {
    let mut certificate = stranded(3, 2, json!({"at_most": 1}));
    let Some(End::Trees(trees)) = certificate.proof.loss.as_mut().map(|loss| &mut loss.end) else {
        unreachable!()
    };
    (trees.count, trees.helpers, trees.prices) = (1234, vec![], vec![1]);
    assert_says(&certificate, &["lists 1,234 merging trees", "does not tell apart 1 peg"]);
    assert_says(&certificate, &["that share no peg", "so there is no solution."]);
}

#[test]
fn far_islands_are_told_apart_and_bring_their_own_proofs() {
    let (far, pair) = ([1_000_000_000, 0], [[0, 0], [2, 0]]);
    let islands = json!([
        {"window": [far], "keeps": 1},
        {"window": pair, "keeps": 2, "loss": {"end": {"cases": []}}},
    ]);
    let problem = json!({"pegs": [pair[0], pair[1], far], "goal": {"at_most": 2}});
    assert_says(
        &lost(problem, json!({"end": {"islands": islands}})),
        &[
            "They keep at least 2 + 1 = 3 pegs, and the goal allows 2.",
            "Island 1: 2 pegs, the first on (0,0),",
            "It keeps at least 2 pegs.",
            "No jump is open",
            "Island 2: 1 peg, the first on (1000000000,0),",
        ],
    );
}

#[test]
fn hundreds_of_islands_fit_a_page() {
    let pegs = (0..400).map(|island| [1000 * island, 0]).collect_vec();
    let islands = pegs.iter().map(|peg| json!({"window": [peg], "keeps": 1})).collect_vec();
    let certificate = lost(json!({"pegs": pegs}), json!({"end": {"islands": islands}}));
    assert!(told(&certificate).contains("Left out: islands 4 to 400."));
    assert!(certificate.html().unwrap().contains("Island 400: "));
    let still = certificate.svg_in(None, French).unwrap();
    assert!(still.contains("Îlot 3\u{a0}: 1 pion,") && still.contains("îlots 4 à 400."));
}
