//! What the words around a diagram add to it. None that speak of the rules are passed over.

use itertools::Itertools;

use super::sheet::Line;
use super::symbols::{Role, Symbols};
use crate::error::Result;
use crate::game::{Cell, Goal, Lattice, Problem};
use crate::message::{Message, Quote, Setting};
use crate::notation::caption;
use crate::notation::cells::named;
use crate::notation::choices::{Choice, Choices};
use crate::notation::messages::{Advice, Doubt, Undrawn, advised, on_line};
use crate::notation::readings::{Attempt, ask};

/// Each of these speaks of a goal by itself.
const GOALS: &str =
    "goal finish finishe finishing target objective aim objectif finir terminer arrivée";
/// One of these does so together with one of the next, or with the name of a cell.
const ENDINGS: &str = "last final end ending leave leaving left remain remaining reach get should only win \
                       winning reduce within must most dernier dernière reste rester laisser doit";
const THINGS: &str =
    "peg marble piece stone hole centre center middle corner jump position pion bille case saut";

/// In lower case, and in the singular.
fn words(line: &Line) -> Vec<String> {
    let words = line.text.split(|c: char| !c.is_alphanumeric());
    words.map(|word| word.to_lowercase().trim_end_matches('s').to_owned()).collect()
}

fn mentions(words: &[String], list: &str) -> bool {
    list.split(' ').any(|listed| words.iter().any(|word| word == listed))
}

/// The problem with the goal that its rings or a `Goal:` line give.
pub fn with_goal(
    mut problem: Problem,
    rings: Vec<Cell>,
    prose: &[Line],
    is_overridden: bool,
) -> Result<Problem> {
    let mut is_set = !rings.is_empty();
    if is_set {
        problem = problem.with_goal(Goal::Exactly(rings))?;
    }
    for line in prose.iter().filter(|line| !line.text.starts_with("Name: ")) {
        let (words, quote) = (words(line), Quote::of(line.text.trim()));
        let cell = words.iter().find(|word| named(word).is_some());
        if let Some(rules) = caption::Rules::read(&line.text, problem.dimensions()) {
            let earlier = std::mem::replace(&mut is_set, true).then(|| problem.goal().clone());
            problem = rules.impose_on(problem).map_err(|fault| on_line(line.number, fault))?;
            if earlier.is_some_and(|earlier| earlier != *problem.goal()) && !is_overridden {
                return Err(on_line(line.number, Undrawn::TwoGoals { words: quote }));
            }
        } else if !is_overridden
            && (mentions(&words, GOALS)
                || mentions(&words, ENDINGS) && (cell.is_some() || mentions(&words, THINGS)))
        {
            let finish = cell.map_or(Setting::named("finish"), |cell| Setting::new("finish", cell));
            let fault = advised(
                on_line(line.number, Undrawn::GoalInProse { words: quote }),
                Advice::Finish,
                finish,
            );
            return Err(advised(fault, Advice::Anywhere, Setting::new("at_most", 1)));
        }
    }
    Ok(problem)
}

pub fn mind_diagonals(prose: &[Line], choices: &Choices) -> Attempt<()> {
    let speaks = |line: &&Line| {
        let words = words(line);
        mentions(&words, "diagonally")
            || mentions(&words, "diagonal diagonale") && mentions(&words, "jump move allowed saut")
    };
    match prose.iter().find(speaks).filter(|_| choices.lattice.is_none()) {
        None => Ok(()),
        Some(line) => {
            let doubt = Message::from(Doubt::Diagonals).at(Some(line.number), None);
            ask(doubt, [Lattice::Diagonal, Lattice::Square].map(Choice::Lattice))
        }
    }
}

/// The readings that no legend, like `O = peg, X = hole`, contradicts. There is at least one.
pub fn agreeing_with_legend(mut readings: Vec<Symbols>, prose: &[Line]) -> Result<Vec<Symbols>> {
    for line in prose.iter().filter(|line| !line.text.starts_with("Name: ")) {
        for (symbol, stated) in legend(&line.text) {
            readings.retain(|reading| reading.role(symbol).is_none_or(|role| role == stated));
            if readings.is_empty() {
                return Err(Undrawn::OddLegend { symbol: Quote::of(symbol) }.on_line(line.number));
            }
        }
    }
    Ok(readings)
}

pub fn legend(line: &str) -> Vec<(char, Role)> {
    let spaced = line.replace(['=', ':'], " = ").replace([',', ';'], " , ");
    let words = spaced.split_whitespace().map(|word| word.trim_matches(['"', '\'', '`', '(', ')']));
    let words = words.filter(|word| !matches!(*word, "a" | "an" | "the")).collect_vec();
    let entry =
        |symbol: &str, meaning: &str| Some((symbol.chars().exactly_one().ok()?, role(meaning)?));
    let (mut entries, mut rest) = (Vec::new(), &words[..]);
    while let [left, link, right, ..] = rest {
        let is_link = matches!(*link, "=" | "is" | "are" | "for" | "means" | "marks" | "denotes");
        let found = entry(left, right).or_else(|| entry(right, left)).filter(|_| is_link);
        entries.extend(found);
        rest = &rest[if found.is_some() { 3 } else { 1 }..];
    }
    entries
}

fn role(word: &str) -> Option<Role> {
    match word.to_lowercase().trim_end_matches(['.', 's']) {
        "peg" | "marble" | "occupied" | "filled" | "full" | "pion" | "bille" => Some(Role::Peg),
        "hole" | "empty" | "free" | "vacant" | "trou" | "vide" => Some(Role::Hole),
        "wall" | "off" | "off-board" | "outside" | "invalid" => Some(Role::Off),
        _ => None,
    }
}
