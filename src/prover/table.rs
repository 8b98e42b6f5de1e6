//! Every method of deciding a question. A test holds `docs/methods.md` to this table.
//!
//! The shares were set on the problems of `benchmarks/`; `solve --stats` shows their effect.

use super::Engine::{Auto, Sat, Search};
use super::row::Row;
use super::row::Shape::{FewInOpen, FewOnBoard, ManyInOpen, ManyOnBoard};
use super::row::Turn::{BeforeRace, BeforeRaceUnlessLarge, Race, RaceByPegs};
use super::{Decision, Inquiry, Method, Settings, backwards, brief, islands, openings, relaxed};
use crate::certificate::{End, Loss};
use crate::encode::Complete;
use crate::error::Result;
use crate::finder::Outcome::{self, Win};
use crate::finder::blocks::{self, Block, PurgeFinder};
use crate::finder::sat::{complete, cubes, sweeps};
use crate::finder::search::{self, Pruning, beam};
use crate::finder::{Draft, automaton, ends, front, games, moves, pagoda, simplest, trees, window};
use crate::game::Demand::{
    self, AtMost, Cover, Exactly, Fate, FinalSweep, Finish, Marked, MaxJumps, MaxMoves, Opening,
    Postponed, Stuck,
};
use crate::invariant::colouring;
use crate::job::{Job, Pursuit};
use crate::solver::outside::dimacs::Encoding;

/// A wider beam seldom wins where this one has not, and its share is better spent on the others.
const WIDEST_BEAM: usize = 1 << 17;

/// For the methods that only ask the rules themselves, or that only refute a looser question.
const ANY_RULES: &[Demand] = &[
    AtMost, Exactly, Cover, Stuck, MaxJumps, MaxMoves, FinalSweep, Marked, Finish, Opening,
    Postponed, Fate,
];

/// Those that run before the race do so in this order.
pub static TABLE: &[Row] = &[
    Row {
        name: "start",
        idea: "Sees that the start meets the goal",
        pursuit: Pursuit::Looking,
        engines: &[Auto, Search],
        is_invariant: false,
        sound_for: ANY_RULES,
        suits: |_| true,
        turn: BeforeRace,
        run: |it, _| by(Method::Search, it.question.is_won_at_start().then(|| Win(Vec::new()))),
    },
    Row {
        name: "counting",
        idea: "Counts the pegs, of which each jump removes one",
        pursuit: Pursuit::Looking,
        engines: &[Auto, Sat, Search],
        is_invariant: true,
        sound_for: ANY_RULES,
        suits: |_| true,
        turn: BeforeRace,
        run: |it, _| lost(it.question.final_pegs().is_empty().then_some(End::Counting)),
    },
    Row {
        name: "colouring",
        idea: "Compares the mod-3 colourings of start and goal",
        pursuit: Pursuit::Looking,
        engines: &[Auto, Sat, Search],
        is_invariant: true,
        sound_for: ANY_RULES,
        suits: |_| true,
        turn: BeforeRace,
        run: |it, _| lost(colouring::refutes(it.question).then_some(End::Colouring)),
    },
    Row {
        name: "reach",
        idea: "Shows by the golden-ratio bound that no peg gets to a cell of the goal",
        pursuit: Pursuit::Weights,
        engines: &[Auto, Sat, Search],
        is_invariant: true,
        sound_for: ANY_RULES,
        suits: |_| true,
        turn: BeforeRace,
        run: |it, job| lost(window::out_of_reach(it.question, job)?.map(End::OutOfReach)),
    },
    Row {
        name: "automaton",
        idea: "Decides pegs in one row, in linear time",
        pursuit: Pursuit::Looking,
        engines: &[Auto],
        is_invariant: true,
        sound_for: &[AtMost, Exactly, Cover, MaxJumps, Finish, Opening, Postponed],
        suits: |_| true,
        turn: BeforeRace,
        run: |it, job| match automaton::decide(it.question, job)? {
            // The automaton knows no list of first jumps, but it decides the row after each.
            None if automaton::applies(it.question.problem()) && it.settings.named.is_none() => {
                openings::one_by_one(it, job)
            }
            outcome => by(Method::Automaton, outcome),
        },
    },
    Row {
        name: "purges",
        idea: "Clears a full box by short games that it repeats",
        pursuit: Pursuit::Games,
        engines: &[Auto],
        is_invariant: false,
        sound_for: &[AtMost, MaxJumps, Postponed],
        suits: |_| true,
        turn: BeforeRace,
        run: |it, job| {
            let Some(block) = Block::filled_by(it.question.problem()) else { return Ok(None) };
            let finder = PurgeFinder { solver: it.settings.solver, seed: it.settings.seed };
            by(Method::Blocks, blocks::solve_box(it.question, block, finder, job)?.map(Win))
        },
    },
    Row {
        name: "islands",
        idea: "Gives each group of pegs that cannot meet the others to the other methods",
        pursuit: Pursuit::Looking,
        engines: &[Auto, Sat, Search],
        is_invariant: true,
        sound_for: &[AtMost, Exactly, Cover, MaxJumps, Finish, Opening, Postponed],
        suits: |_| true,
        turn: BeforeRaceUnlessLarge,
        run: islands::decide,
    },
    Row {
        name: "window",
        idea: "Finds no finish in reach that the colourings or parity allow",
        pursuit: Pursuit::Looking,
        engines: &[Auto, Sat, Search],
        is_invariant: true,
        sound_for: ANY_RULES,
        suits: |_| true,
        turn: BeforeRaceUnlessLarge,
        run: |it, job| {
            let draft = it.draft(job)?;
            lost(draft.instance.goal.is_empty().then(|| draft.close(End::NoFinish)))
        },
    },
    Row {
        name: "regions",
        idea: "Finds more full regions, each of which needs a move, than there are moves",
        pursuit: Pursuit::Looking,
        engines: &[Auto, Sat, Search],
        is_invariant: true,
        sound_for: ANY_RULES,
        suits: bounds_moves,
        turn: BeforeRaceUnlessLarge,
        run: |it, job| {
            let Some(most) = it.question.problem().max_moves() else { return Ok(None) };
            let (regions, loss) = moves::count_regions(it.plain(job)?, job)?;
            lost((regions > most).then_some(loss))
        },
    },
    Row {
        name: "simplest",
        idea: "Looks for the shortest proof by pagodas and cases, if that is asked for",
        pursuit: Pursuit::Weights,
        engines: &[Auto, Sat, Search],
        is_invariant: true,
        sound_for: &[AtMost, Exactly, Cover, MaxJumps, Finish, Opening, Postponed],
        suits: |it| it.settings.simplest && it.question.starting_pegs() <= simplest::MOST_PEGS,
        turn: BeforeRace,
        run: |it, job| {
            // The proof is long in the seeking, which is wasted on an easy win.
            if it.settings.engine != Sat
                && let win @ Some(Win(_)) = brief::search(it, job)?
            {
                return by(Method::Search, win);
            }
            lost(simplest::find(it.draft(job)?, it.plain(job)?, it.settings.seed, job)?)
        },
    },
    Row {
        name: "brief",
        idea: "Tries one pagoda on a small board, and searches for a few milliseconds",
        pursuit: Pursuit::Games,
        engines: &[Auto, Search],
        is_invariant: false,
        sound_for: &[AtMost, Exactly, Cover, Stuck, MaxJumps, Finish, Opening, Postponed],
        suits: |_| true,
        turn: BeforeRaceUnlessLarge,
        run: |it, job| by(Method::Search, brief::search(it, job)?),
    },
    Row {
        name: "pagoda",
        idea: "Iterates pagodas for each finishing cell",
        pursuit: Pursuit::Weights,
        engines: &[],
        is_invariant: true,
        sound_for: &[
            AtMost, Exactly, Cover, Stuck, MaxJumps, MaxMoves, FinalSweep, Marked, Finish, Opening,
            Postponed,
        ],
        suits: |_| true,
        turn: BeforeRace,
        run: |it, job| by(Method::Pagoda, pagoda::decide(it.draft(job)?, job)?),
    },
    Row {
        name: "front",
        idea: "Hunts with a narrow beam that plays only near one peg",
        pursuit: Pursuit::Games,
        engines: &[Auto, Search],
        is_invariant: false,
        sound_for: &[AtMost, Exactly, MaxJumps, Finish, Opening, Postponed],
        suits: |_| true,
        // The more pegs there are, the less chance any other method has.
        turn: RaceByPegs(|pegs| pegs.min(500).pow(2) / 150),
        run: |it, job| {
            let routes = front::routes_for(it.question.starting_pegs());
            let game = front::hunt(it.question, routes, it.settings.seed, it.record, job)?;
            by(Method::Search, game.map(Win))
        },
    },
    Row {
        name: "trees",
        idea: "Lists the ways to merge scattered pegs, without ordering them",
        pursuit: Pursuit::Trees,
        engines: &[Auto, Search],
        is_invariant: true,
        sound_for: &[AtMost, Exactly, Cover, MaxJumps, Finish, Opening, Postponed],
        suits: |_| true,
        turn: Race(&[(FewInOpen, 150), (ManyInOpen, 60)]),
        run: |it, job| by(Method::Trees, trees::decide(it.plain(job)?, it.settings.seed, job)?),
    },
    Row {
        name: "ends",
        idea: "Plays jumps at both ends, refutes cases by pagodas, and tries the rest as games",
        pursuit: Pursuit::Weights,
        engines: &[Auto, Search],
        is_invariant: true,
        sound_for: &[AtMost, Exactly, MaxJumps, Finish],
        suits: |_| true,
        turn: Race(&[(FewOnBoard, 2), (ManyOnBoard, 20), (FewInOpen, 4), (ManyInOpen, 10)]),
        run: |it, job| by(Method::Search, ends::decide(it.draft(job)?, it.settings.seed, job)?),
    },
    Row {
        name: "cases",
        idea: "Refutes cases at both ends by pagodas, and tries no game",
        pursuit: Pursuit::Weights,
        engines: &[Sat],
        is_invariant: true,
        sound_for: &[AtMost, Exactly, MaxJumps, Finish],
        suits: |it| it.settings.encoding.is_none(),
        turn: Race(&[(FewOnBoard, 3), (ManyOnBoard, 1), (FewInOpen, 3), (ManyInOpen, 1)]),
        run: |it, job| by(Method::Pagoda, ends::refute(it.draft(job)?, it.settings.seed, job)?),
    },
    Row {
        name: "search",
        idea: "Searches exhaustively from both ends, on bitboards",
        pursuit: Pursuit::Games,
        engines: &[Auto, Search],
        is_invariant: false,
        sound_for: &[AtMost, Exactly, Cover, Stuck, MaxJumps, Finish, Opening, Postponed],
        suits: |_| true,
        turn: Race(&[(FewOnBoard, 60), (ManyOnBoard, 12), (FewInOpen, 6), (ManyInOpen, 1)]),
        run: exhaustive_search,
    },
    Row {
        name: "beam",
        idea: "Hunts with ever wider beams that prefer pegs near a focus and in company",
        pursuit: Pursuit::Games,
        engines: &[Auto, Search],
        is_invariant: false,
        sound_for: &[AtMost, Exactly, Cover, Stuck, MaxJumps, Finish, Opening, Postponed],
        suits: |_| true,
        turn: Race(&[(FewOnBoard, 3), (ManyOnBoard, 16), (FewInOpen, 2), (ManyInOpen, 4)]),
        run: |it, job| {
            let seed = it.settings.seed.wrapping_add(1);
            by(Method::Search, beam::hunt(it.draft(job)?, WIDEST_BEAM, seed, it.record, job)?)
        },
    },
    Row {
        name: "moves",
        idea: "Searches move by move, and drops what regions and pagodas show to need too many",
        pursuit: Pursuit::Games,
        engines: &[Auto, Search],
        is_invariant: false,
        sound_for: &[AtMost, Exactly, Cover, MaxJumps, MaxMoves, Finish, Fate],
        // It would search the whole problem for each part of it.
        suits: |it| {
            bounds_moves(it) && (it.question.fates().is_empty() || it.settings.engine == Search)
        },
        turn: Race(&[(FewOnBoard, 60), (ManyOnBoard, 12), (FewInOpen, 6), (ManyInOpen, 1)]),
        run: |it, job| {
            by(Method::Search, moves::decide(it.draft(job)?, it.settings.invariants, job)?)
        },
    },
    Row {
        name: "hunt",
        idea: "Hunts for a game of few moves, with beams that learn which positions are good",
        pursuit: Pursuit::Games,
        engines: &[Auto, Search],
        is_invariant: false,
        sound_for: &[AtMost, Exactly, Cover, MaxJumps, MaxMoves, Finish],
        suits: bounds_moves,
        turn: Race(&[(ManyOnBoard, 4), (ManyInOpen, 20)]),
        run: |it, job| {
            by(Method::Search, moves::first_game(it.draft(job)?, it.settings.seed, job)?)
        },
    },
    Row {
        name: "cubes",
        idea: "Gives a SAT solver the move encoding where few moves can be wasted, in parts if it is hard",
        pursuit: Pursuit::Solver,
        engines: &[Auto, Sat],
        is_invariant: false,
        sound_for: &[AtMost, Exactly, Cover, Stuck, MaxJumps, MaxMoves, Finish, Fate],
        suits: |it| bounds_moves(it) && matches!(it.settings.encoding, None | Some(Encoding::Move)),
        turn: Race(&[(FewOnBoard, 10), (ManyOnBoard, 100), (FewInOpen, 2), (ManyInOpen, 200)]),
        run: |it, job| {
            let draft = it.draft(job)?;
            let is_named =
                it.settings.named.is_some() && Complete::Move.is_exact_for(&draft.instance);
            if !is_named && !moves::suits_a_solver(draft, job)? {
                return Ok(None);
            }
            by(Method::Sat, cubes::conquer(draft, it.settings.solver, job)?)
        },
    },
    Row {
        name: "sweeps",
        idea: "Hunts with a SAT solver on short sweeps, in varied orders",
        pursuit: Pursuit::Solver,
        engines: &[Auto, Sat],
        is_invariant: false,
        sound_for: &[AtMost, Exactly, Cover, Stuck, MaxJumps, Marked, Finish, Postponed],
        suits: |it| matches!(it.settings.encoding, None | Some(Encoding::Sweep)),
        turn: Race(&[(FewOnBoard, 1), (ManyOnBoard, 10), (FewInOpen, 1), (ManyInOpen, 5)]),
        run: |it, job| {
            let Settings { solver, seed, invariants, .. } = *it.settings;
            let game = sweeps::hunt(it.draft(job)?, solver, seed, invariants, job)?;
            by(Method::Sat, game.map(|game| Win(game.jumps)))
        },
    },
    Row {
        name: "sat",
        idea: "Gives a SAT solver a complete encoding",
        pursuit: Pursuit::Solver,
        engines: &[Auto, Sat],
        is_invariant: false,
        sound_for: &[
            AtMost, Exactly, Cover, Stuck, MaxJumps, MaxMoves, FinalSweep, Marked, Finish,
            Postponed, Fate,
        ],
        suits: |_| true,
        turn: Race(&[(FewOnBoard, 2), (ManyOnBoard, 1), (FewInOpen, 1), (ManyInOpen, 1)]),
        run: complete_encoding,
    },
    Row {
        name: "backwards",
        idea: "Lists the final sweeps that fit the board, and gives the other methods the way to each",
        pursuit: Pursuit::Games,
        engines: &[Auto, Search],
        is_invariant: false,
        sound_for: &[
            AtMost, Exactly, MaxJumps, MaxMoves, FinalSweep, Marked, Finish, Postponed, Fate,
        ],
        suits: |it| it.question.problem().final_sweep() > 0 && it.settings.encoding.is_none(),
        turn: Race(&[(FewOnBoard, 200), (ManyOnBoard, 200), (FewInOpen, 6), (ManyInOpen, 6)]),
        run: backwards::decide,
    },
    Row {
        name: "games",
        idea: "Plays every game by the rules alone, where no faster search knows them",
        pursuit: Pursuit::Games,
        engines: &[Auto, Search],
        is_invariant: false,
        sound_for: ANY_RULES,
        suits: |it| games::is_the_only_search(it.question.problem()),
        turn: Race(&[(FewOnBoard, 4), (ManyOnBoard, 1), (FewInOpen, 12), (ManyInOpen, 1)]),
        run: |it, job| by(Method::Search, Some(games::decide(it.question, job)?)),
    },
    Row {
        name: "openings",
        idea: "Gives the other methods each first jump that a hint or a part allows",
        pursuit: Pursuit::Games,
        engines: &[Auto, Sat, Search],
        is_invariant: false,
        sound_for: ANY_RULES,
        suits: |it| it.question.openings().is_some(),
        turn: Race(&[(FewOnBoard, 5), (ManyOnBoard, 40), (FewInOpen, 60), (ManyInOpen, 60)]),
        run: openings::one_by_one,
    },
    Row {
        name: "relaxed",
        idea: "Gives the other methods the same problem with no final sweep and no marks, or with any number of moves",
        pursuit: Pursuit::Games,
        engines: &[Auto, Sat, Search],
        is_invariant: true,
        sound_for: &[
            AtMost, Exactly, Cover, Stuck, MaxJumps, MaxMoves, FinalSweep, Marked, Finish, Opening,
            Postponed,
        ],
        suits: |it| !it.question.problem().is_positional() && it.settings.encoding.is_none(),
        turn: Race(&[(FewOnBoard, 20), (ManyOnBoard, 1), (FewInOpen, 6), (ManyInOpen, 1)]),
        run: relaxed::decide,
    },
];

fn bounds_moves(inquiry: &Inquiry<'_>) -> bool {
    inquiry.question.problem().max_moves().is_some()
}

fn exhaustive_search(inquiry: &Inquiry<'_>, job: &Job) -> Result<Option<Decision>> {
    let draft = inquiry.draft(job)?;
    let outcome = match inquiry.settings.invariants {
        _ if !search::fits(&draft.instance) => None,
        true => search::decide_after_cases(draft, inquiry.settings.seed, job)?,
        false => search::exhaust(draft, Pruning::Nothing, job)?,
    };
    by(Method::Search, outcome)
}

fn complete_encoding(inquiry: &Inquiry<'_>, job: &Job) -> Result<Option<Decision>> {
    let Settings { solver, seed, invariants, encoding, .. } = *inquiry.settings;
    let encoding = encoding.unwrap_or_default().fitted_to(&inquiry.draft(job)?.instance)?;
    let Some(encoding) = encoding.complete() else { return Ok(None) };
    let solve = |draft: &Draft, job: &Job| complete::decide(draft, encoding, solver, job);
    // A case at the end of a game forgets sweeps and marks, and is as hard in moves as all of them.
    let outcome = match invariants && inquiry.question.problem().is_positional() {
        true => ends::narrow(inquiry.draft(job)?, seed, job, &solve)?,
        false => Some(complete::decide_plainly(inquiry.draft(job)?, encoding, solver, job)?),
    };
    by(Method::Sat, outcome)
}

fn by(finder: Method, outcome: Option<Outcome>) -> Result<Option<Decision>> {
    Ok(outcome.map(|outcome| Decision::by(finder, outcome)))
}

fn lost(loss: Option<impl Into<Loss>>) -> Result<Option<Decision>> {
    Ok(loss.map(Decision::loss))
}
