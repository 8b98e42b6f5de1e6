//! That the automaton accepts exactly the winnable lines, and what follows about losing ones.

use super::finding::Theorem;
use super::words::{Words, lines, matching, never_winnable, none_of};
use crate::certificate::rules::automaton::validate;

pub fn foundation(winnable: &Words) -> Theorem {
    let mut trial = none_of(
        "it passes the checker's closure test, so it accepts every winnable line; and from every \
         accepted line but a single peg, some jump leads to an accepted line",
        [without_a_way_on(winnable)],
    );
    trial.counterexamples.extend(validate(&winnable.0).err().map(|fault| fault.to_string()));
    Theorem::new(
        "The automaton",
        "pegsat's automaton accepts exactly the lines that reduce to one peg.",
        trial,
    )
}

/// A vacancy at each end leaves room for any jump.
fn without_a_way_on(winnable: &Words) -> Words {
    winnable.and(&matching("O.*O")).except(&lines("X")).except(&winnable.before_a_jump())
}

pub fn findings(winnable: &Words) -> Vec<Theorem> {
    let never = |pattern| never_winnable(winnable, pattern);
    let over_first_peg = |words: &Words| words.before_flipping("O*", b"OXX");
    let wins_over_an_end =
        over_first_peg(winnable).or(&over_first_peg(&winnable.mirrored()).mirrored());
    let early = wins_over_an_end.except(&lines("XX"));
    let spread_pairs = winnable.and(&lines("XO+X"));
    vec![
        reach(),
        Theorem::new(
            "Proposition 2",
            "A winnable line has no three vacancies in a row.",
            never(".*XOOO+X.*"),
        ),
        Theorem::new(
            "Proposition 3",
            "A line loses if two or more vacancies part an end peg from the others.",
            never("XOO+X.*|.*XOO+X"),
        ),
        Theorem::new(
            "Theorem 4",
            "Throughout a winning game, the end pegs remain the end pegs.",
            none_of("an end peg stops being one only when it is jumped", [wins_over_an_end]),
        )
        .or_else(
            "They do until the last jump.",
            none_of(
                "only in XX does a jump over an end peg lead to a winnable line",
                [early.clone()],
            ),
        ),
        Theorem::new(
            "Corollary 1 of Theorem 4",
            "In the last jump of a winning game, one end peg jumps over the other.",
            none_of(
                "no winning jump takes an end peg earlier, and the last two pegs are side by side",
                [early, spread_pairs.clone()],
            ),
        ),
        Theorem::new(
            "Corollary 2 of Theorem 4",
            "The end pegs of a winnable line of two or more pegs are an odd distance apart.",
            never("X(..)*.X"),
        ),
        Theorem::new(
            "Proposition 5",
            "Three or more pegs with no vacancy between them lose.",
            never("XXX+"),
        ),
        Theorem::new(
            "Lemma",
            "A winnable line of two or more pegs has a jump to a winnable line, and a line with \
             such a jump is winnable. Every winning game from it passes through XX.",
            none_of(
                "both inclusions, and XX is the only winnable line of two pegs",
                [
                    without_a_way_on(winnable),
                    winnable.before_a_jump().except(winnable),
                    spread_pairs,
                ],
            ),
        ),
    ]
}

/// The word's last cell stands for the second cell past the line, which no peg can leap over.
fn reach() -> Theorem {
    let fills_last_cell = matching(".*X|.*XX(OX)*O");
    let offenders = [
        matching(".*X").except(&fills_last_cell),
        fills_last_cell.before_a_jump().except(&fills_last_cell),
        fills_last_cell.and(&matching(".*OO")),
    ];
    Theorem::new(
        "Theorem 1",
        "No peg of a line ever gets two or more cells beyond either of its ends.",
        none_of(
            "the set .*X|.*XX(OX)*O holds every word with a peg on its last cell, is closed under \
             undoing a jump, and holds no word that ends in OO; the left end is the mirror image",
            offenders,
        ),
    )
}
