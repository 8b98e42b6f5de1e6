//! One node of a proof of loss, in words and figures.

use bytesize::ByteSize;
use itertools::Itertools;

use super::figure::{COLOUR_NAMES, Figure, formula, real};
use super::phrases::{pagoda_facts, positions, some_of};
use crate::certificate::rules::{case_of, last_jump};
use crate::certificate::{Branch, End, Loss, Search, Trees};
use crate::encode::Complete;
use crate::error::Result;
use crate::finder::line;
use crate::game::{Cell, Condition, Goal, Jump, Question};
use crate::invariant::colouring::Colouring;
use crate::invariant::window::Army;
use crate::limits::Limits;
use crate::notation::{counted, grouped};

const MOST_COLOURINGS_DRAWN: usize = 4;

pub struct Argument {
    pub paragraphs: Vec<String>,
    /// The first is the one that the argument ends on; a window comes last.
    pub figures: Vec<Figure>,
    /// The cells of the goal, and the finishes and the jumps that the node's cases go by.
    pub rings: Vec<Cell>,
    pub arrows: Vec<Jump>,
}

impl Argument {
    /// Explains the node itself, and none of its branches.
    pub fn new(question: &Question, loss: &Loss) -> Result<Self> {
        let mut figures = Vec::new();
        let conclusion = match &loss.end {
            End::Counting => counting(question),
            End::Colouring => colouring(question, &mut figures),
            &End::OutOfReach(target) => out_of_reach(question, target, &mut figures),
            End::NoFinish => "That leaves no position that meets the goal.".to_owned(),
            End::Pagoda(weights) => pagoda(question, loss, weights, &mut figures)?,
            End::Refutation(refutation) => {
                let encoding = match refutation.encoding {
                    Complete::Sequential => "sequential",
                    Complete::Parallel => "parallel",
                    Complete::Event => "event",
                };
                format!(
                    "Any solution would satisfy a Boolean formula (the {encoding} encoding). \
                     A SAT solver's LRAT proof, {} when compressed, shows that nothing does.",
                    ByteSize(refutation.lrat.bytes).display().si()
                )
            }
            End::Search(search) => exhaustion(search),
            End::Automaton(automaton) => line::explain(question.problem()).unwrap_or_else(|| {
                format!(
                    "The pegs lie in one line, and stay in it. An automaton of {} accepts every \
                     line that can be reduced to one peg, and it rejects this one.",
                    counted(automaton.next.len(), "state")
                )
            }),
            End::LastJump(rule) => format!(
                "The pegs lie in one line, and stay in it. An automaton accepts every such line \
                 together with each place where its last jump can be. Here it lets the last peg \
                 stand on no cell but {}.",
                some_of(&last_jump::finishes(question, rule, &Limits::default())?, "and")
            ),
            End::Closings(_) | End::Known(_) | End::Counts(_) => {
                format!("It is refuted by {}.", super::phrases::gist(loss))
            }
            End::Trees(trees) => merging(question, trees),
            End::Islands(islands) => {
                let cells = islands.iter().flat_map(|island| &island.window).copied();
                figures.push(Figure::Window(cells.sorted_unstable().collect()));
                format!(
                    "The pegs form {}, which can never meet, and which together cannot reach the goal.",
                    counted(islands.len(), "island")
                )
            }
            End::Cases(branches) => division(branches),
        };
        if !matches!(loss.end, End::Pagoda(_)) {
            figures.extend(loss.window.clone().map(Figure::Window));
        }
        let premises = Some(premises(loss)).filter(|premises| !premises.is_empty());
        let paragraphs = premises.into_iter().chain([conclusion]).collect();
        let (mut rings, mut arrows) = (question.problem().goal().cells().to_vec(), Vec::new());
        for branch in branches(loss) {
            match &branch.given {
                Condition::Finish(cells) => rings.extend(cells),
                Condition::Opening(jumps) => arrows.extend(jumps),
                Condition::Postponed(_) => {}
            }
        }
        if let End::Trees(trees) = &loss.end {
            rings.extend(&trees.marked);
        }
        rings.retain(|&cell| question.problem().has_hole(cell));
        Ok(Self { paragraphs, figures, rings, arrows })
    }
}

fn division(branches: &[Branch]) -> String {
    let last = match branches {
        [] => return "No jump is open to a solution, so there is none.".to_owned(),
        [_] => {
            return "A solution would fall into the one case below, which is refuted.".to_owned();
        }
        [.., last] => last,
    };
    for branch in branches.iter().rev() {
        if let Condition::Postponed(jump) = &branch.given {
            return format!(
                "A solution can be rearranged to begin with {jump}, or else it postpones that jump \
                 until another has changed one of its cells. Each case is refuted."
            );
        }
    }
    let by = match last.given {
        Condition::Finish(_) => "where its last peg stands",
        _ => "its next jump",
    };
    let cases = counted(branches.len(), "case");
    format!("A solution would fall into one of {cases}, by {by}. Each is refuted.")
}

/// The cases into which the node splits, if it does.
pub fn branches(loss: &Loss) -> &[Branch] {
    if let End::Cases(branches) = &loss.end { branches } else { &[] }
}

fn premises(loss: &Loss) -> String {
    let window = loss.window.as_ref().map(|cells| {
        let cells = counted(cells.len(), "cell");
        format!("By the golden-ratio bound, no peg can ever leave a window of {cells}.")
    });
    let colours = loss.facts.len() > pagoda_facts(loss);
    let colours = colours.then(|| "The colourings limit where the last peg can stand.".to_owned());
    let pagodas = match pagoda_facts(loss) {
        0 => None,
        1 => Some(
            "A pagoda function limits the jumps and the finishes that a solution can afford."
                .to_owned(),
        ),
        many => Some(format!(
            "{many} pagoda functions limit the jumps and the finishes that a solution can afford."
        )),
    };
    [window, colours, pagodas].into_iter().flatten().join(" ")
}

fn counting(question: &Question) -> String {
    let (problem, start) = (question.problem(), question.starting_pegs());
    let pegs = counted(start, "peg");
    let (least, most) = match problem.goal() {
        Goal::AtMost(most) => (1, *most),
        Goal::Exactly(cells) => (cells.len(), cells.len()),
        Goal::Cover(cells) => (cells.len(), start),
    };
    match problem.max_jumps() {
        _ if least > start => {
            format!("No jump adds a peg. The goal needs {least}, and the start has only {pegs}.")
        }
        Some(jumps) if start.saturating_sub(most) > jumps => format!(
            "Each jump removes one peg. From {pegs} the goal takes {}, and the limit is {jumps}.",
            counted(start - most, "jump")
        ),
        _ => format!("A jump is called for, and the goal or the limit allows none from {pegs}."),
    }
}

fn colouring(question: &Question, figures: &mut Vec<Figure>) -> String {
    let problem = question.problem();
    let odd = |colouring: Colouring| colouring.odd_one_out(problem.pegs());
    let tally = |colouring: Colouring, pegs: &[Cell]| {
        let [a, b, c] = colouring.counts(pegs).map(grouped);
        format!("{a} on A, {b} on B and {c} on C")
    };
    let opening = |colouring: Colouring| {
        format!(
            "Colour the cells A, B and C by {}. The pegs stand {}. \
             Every jump flips the parity of all three counts",
            formula(colouring),
            tally(colouring, problem.pegs())
        )
    };
    let all = Colouring::all(problem);
    let goal = problem.goal().cells();
    let decides = |&colouring: &Colouring| match goal {
        [] => odd(colouring).is_none(),
        _ => odd(colouring) != colouring.odd_one_out(goal),
    };
    if let Some(colouring) = all.iter().copied().find(decides) {
        figures.push(Figure::Colours(colouring));
        let kept = match odd(colouring) {
            None => "they stay all even or all odd".to_owned(),
            Some(colour) => format!("{} stays the odd one out", COLOUR_NAMES[colour]),
        };
        let end = match goal {
            [] => "A single peg would make them 1, 0 and 0".to_owned(),
            _ => format!("The goal has {}", tally(colouring, goal)),
        };
        return format!("{}, so {kept}. {end}.", opening(colouring));
    }
    figures.extend(all.iter().copied().take(MOST_COLOURINGS_DRAWN).map(Figure::Colours));
    let demands = all.iter().filter_map(|&colouring| {
        Some(format!("{} by {}", COLOUR_NAMES[odd(colouring)?], formula(colouring)))
    });
    format!(
        "{}, so a last peg stands on the colour that is the odd one out. It would have to be {}, \
         and no cell where it may stand is.",
        opening(all[0]),
        some_of(&demands.collect_vec(), "and")
    )
}

fn out_of_reach(question: &Question, target: Cell, figures: &mut Vec<Figure>) -> String {
    // Rounded down, so that a sum just short of 1 does not print as 1.
    let total = (real(Army::of(question).potential(target)) * 1e6).floor() / 1e6;
    figures.push(Figure::Golden { target, total });
    format!(
        "Give {target} the weight 1, and divide by the golden ratio for each step away from it. \
         No jump raises the total weight of the pegs. It starts at {total:.6}, \
         and a peg on {target} would weigh 1 by itself."
    )
}

fn pagoda(
    question: &Question,
    loss: &Loss,
    weights: &[i32],
    figures: &mut Vec<Figure>,
) -> Result<String> {
    let case = case_of(question, loss, &Limits::default())?;
    let weight = |cell: usize| weights.get(cell).copied().map_or(0, i64::from);
    let Some((start, goal)) = case.start.heaviest(weight).zip(case.goal.lightest(weight)) else {
        return Ok("That leaves no position that meets the goal.".to_owned());
    };
    let jump = if loss.facts.is_empty() { "jump" } else { "remaining jump" };
    let begins = if case.has_fixed_start() { "starts at" } else { "starts at no more than" };
    let needs = if case.goal.optional.is_empty() { "needs" } else { "needs at least" };
    let (weights, totals) = (weights.to_vec(), [start, goal]);
    figures.push(Figure::Weights { cells: case.cells, weights, totals });
    Ok(format!(
        "A pagoda function weighs the cells so that no {jump} raises the total weight of the \
         pegs. The total {begins} {start}, and the goal {needs} {goal}."
    ))
}

fn exhaustion(search: &Search) -> String {
    let from = match (search.forward.layers.is_empty(), search.backward.layers.is_empty()) {
        (true, true) => return "No jump from the start leads towards the goal.".to_owned(),
        (false, true) => "from the start",
        (true, false) => "backwards from the goal",
        (false, false) => "from both the start and the goal",
    };
    let symmetry = if search.symmetries.is_empty() { "" } else { " up to symmetry" };
    let pruning = match search.forward.guards.len() + search.backward.guards.len() {
        0 => String::new(),
        guards => format!(", pruned by {}", counted(guards, "pagoda function")),
    };
    let strays = if search.stranding { ", less any with a stranded peg" } else { "" };
    let listed = counted(positions(search), "position");
    format!(
        "An exhaustive search {from} lists {listed}{symmetry}{strays}{pruning}. No game joins the start to the goal."
    )
}

fn merging(question: &Question, trees: &Trees) -> String {
    let (names, most) = (some_of(&trees.marked, "and"), *question.final_pegs().end());
    let fate = match question.problem().goal() {
        Goal::AtMost(1) if question.has_any_finish() => "can never end in the same peg".to_owned(),
        Goal::AtMost(2..) => format!("can never end in as few as {}", counted(most, "peg")),
        _ => "can never end in the pegs of the goal".to_owned(),
    };
    format!(
        "The pegs on {names} {fate}, as a list of {} shows.",
        counted(trees.count, "merging tree")
    )
}
