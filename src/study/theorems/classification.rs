//! Chain ends, the propositions that rest on them, and the list of all winnable lines.

use super::finding::Theorem;
use super::words::{Words, lines, matching, never_winnable, none_of};

/// A left chain end, less the vacancy that it fills.
const CHAIN_END: &str = "X(XO)*X";
/// The article's drawing, in which `XO` appears at least once.
const CHAIN_END_AS_DRAWN: &str = "X(XO)+X";
/// The article's final list.
const CORES_AS_LISTED: &str = "XX|XO(XX)+|XXXXOX(XX)*";

pub fn findings(winnable: &Words) -> Vec<Theorem> {
    let never = |pattern| never_winnable(winnable, pattern);
    let bare = lines("X.*").except(&lines(&format!("{CHAIN_END}O.*")).with_mirror_images());
    let never_bare = |pattern: &str| {
        let method = format!("no winnable line without chain ends matches {pattern}");
        none_of(&method, [winnable.and(&bare).and(&lines(pattern))])
    };
    let (double_gap, two_vacancies) = (".*XOO+X.*", "X.*O.*O.*X");
    let beside_double_gap = |chain_end: &str| {
        let explained = lines(&format!("{chain_end}OOX.*")).with_mirror_images();
        let method =
            format!("a winnable line with XOOX in it matches {chain_end}OOX.* or its mirror image");
        none_of(&method, [winnable.and(&lines(".*XOOX.*")).except(&explained)])
    };
    vec![
        chain_ends(winnable),
        Theorem::new(
            "Proposition 6",
            "In a winnable line with two vacancies in a row, what lies on one side of them is a chain \
             end, drawn as XXO...XOX.",
            beside_double_gap(CHAIN_END_AS_DRAWN),
        )
        .or_else("It is, once XX counts as a chain end.", beside_double_gap(CHAIN_END)),
        Theorem::new(
            "Proposition 7",
            "A line with two double gaps loses.",
            never(".*XOO+(X.*)?XOO+X.*"),
        ),
        Theorem::new(
            "Endings",
            "A line that begins and ends with XOX loses.",
            never("XOX|XOXOX|XOX.*XOX"),
        ),
        Theorem::new(
            "Proposition 8",
            "In any line without chain ends, every gap is a single vacancy.",
            none_of("such lines with a wider gap", [bare.and(&lines(double_gap))]),
        )
        .or_else("That holds in a winnable line without chain ends.", never_bare(double_gap)),
        Theorem::new("Proposition 9", "A winnable line has at most one vacancy.", never(two_vacancies))
            .or_else(
                "A winnable line without chain ends has at most one vacancy.",
                never_bare(two_vacancies),
            ),
        classification(winnable),
    ]
}

fn chain_ends(winnable: &Words) -> Theorem {
    let arrived = matching("O*X");
    let arriving = arrived.or(&matching(&format!("O*{CHAIN_END}O")));
    let offenders = [
        arriving.differing_from(&arrived.or(&arriving.before_a_jump())),
        winnable.before_flipping("O*", b"XXO").differing_from(&winnable.and(&matching("O*XXO.*"))),
        winnable.differing_from(&winnable.mirrored()),
    ];
    Theorem::new(
        "Chain ends",
        "The lines that reduce to one peg just past their right end are the chain ends X(XO)*X. \
         Putting one in the place of an end peg never changes the outcome.",
        none_of(
            "that set is the fixed point of undoing a jump; a line that begins with XXO wins \
             exactly when it wins after that jump; and mirror images have the same outcome",
            offenders,
        ),
    )
}

fn classification(winnable: &Words) -> Theorem {
    let listed = matching(CORES_AS_LISTED);
    let with_single_peg = listed.or(&matching("X"));
    let both_ways = |kernels: &Words| {
        let classified = with_chain_ends(kernels);
        [winnable.except(&classified), classified.except(winnable)]
    };
    let method = "every winnable line is on the list, and every line on the list is winnable";
    Theorem::new(
        "Classification",
        "The winnable lines are the kernels XX, XO(XX)+ and XXXXOX(XX)*, in which a chain end may \
         take the place of either end peg, or of both.",
        none_of(method, [&listed, &with_single_peg].into_iter().flat_map(both_ways)),
    )
    .or_else(
        "They are, once the kernels include the single peg and the mirror images.",
        none_of(method, both_ways(&with_single_peg.with_mirror_images())),
    )
}

fn with_chain_ends(kernels: &Words) -> Words {
    let (chain_end, vacancies) = (matching(&format!("{CHAIN_END}O")), matching("O*"));
    let at_left_then_turned =
        |words: &Words| words.or(&chain_end.then(&words.after_first_peg())).mirrored();
    vacancies.then(&at_left_then_turned(&at_left_then_turned(kernels))).then(&vacancies)
}
