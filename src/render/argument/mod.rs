//! A proof of loss in words and pictures, for the terminal, the page and the stills alike.
//!
//! A `Narrator` walks the proof in the checker's order until its room runs out. Each rule has a file.

mod army;
mod cases;
mod colours;
mod counts;
mod facts;
mod islands;
mod line;
mod moves;
mod outline;
mod parity;
mod picture;
mod search;
mod terms;
#[cfg(test)]
mod tests;
mod trees;
mod weights;

use std::collections::BTreeSet;
use std::mem;

use bytesize::ByteSize;

use super::phrases::Conjunction::{And, Or};
use super::phrases::Phrases;
use crate::certificate::{Certificate, Claim, End, Fact, Loss, Refutation, Statement};
use crate::encode::Complete;
use crate::error::Result;
use crate::game::{Cell, Goal, Question};
use crate::message::{Language, Noun, tr};
use crate::notation::Names;
pub use outline::{Passage, Section, Step};
pub use picture::Picture;
pub use terms::Term;

/// How much of a proof an output takes.
#[derive(Clone, Copy)]
struct Room {
    /// Pagodas, and other reasons that close a case.
    reasons: usize,
    /// In all pictures together.
    cells: usize,
    /// Whether the reader can fold away what only a computer would go through.
    can_fold: bool,
}

const SHORT_PROOF: Room = Room { reasons: 12, cells: 6_000, can_fold: false };
const START_OF_A_LONG_PROOF: Room = Room { reasons: 3, ..SHORT_PROOF };
/// A few megabytes.
const PAGE: Room = Room { reasons: usize::MAX, cells: 30_000, can_fold: true };

pub struct Argument {
    /// Of every term that the proof uses, each after those that it builds on.
    pub definitions: Vec<String>,
    pub proof: Section,
    pub is_whole: bool,
    pub names: Names,
    pub language: Language,
}

impl Argument {
    /// A short proof whole, or the start of a long one; `None` if the certificate proves no loss.
    pub fn brief(certificate: &Certificate, language: Language) -> Result<Option<Self>> {
        match Self::within(SHORT_PROOF, certificate, language)? {
            Some(long) if !long.is_whole => {
                Self::within(START_OF_A_LONG_PROOF, certificate, language)
            }
            short => Ok(short),
        }
    }

    /// As much as a page holds.
    pub fn full(certificate: &Certificate, language: Language) -> Result<Option<Self>> {
        Self::within(PAGE, certificate, language)
    }

    fn within(room: Room, certificate: &Certificate, language: Language) -> Result<Option<Self>> {
        let question = certificate.statement.refuted_question(&certificate.problem)?;
        let (names, (section, terms, refuted)) =
            (Names::of(certificate.problem()), Default::default());
        let mut narrator =
            Narrator { names, language, room, section, terms, refuted, is_whole: true };
        if let Some((question, loss)) = question.zip(certificate.proof.loss.as_ref()) {
            narrator.tell_scope(&question);
            narrator.tell(&question, loss)?;
        } else if let Statement::Claim(Claim::LeastArmy { row, .. }) = certificate.statement {
            let question = Question::new(certificate.problem.clone());
            match &certificate.proof.smaller_armies {
                Some(smaller) => narrator.no_smaller_army(&question, row, smaller)?,
                None => narrator.no_army(&question, row)?,
            }
        } else {
            return Ok(None);
        }
        let definitions = narrator.terms.iter().map(|term| term.definition(language)).collect();
        let Narrator { section: proof, is_whole, .. } = narrator;
        Ok(Some(Self { definitions, proof, is_whole, names, language }))
    }
}

struct Narrator {
    names: Names,
    language: Language,
    room: Room,
    /// The one that is being told.
    section: Section,
    terms: BTreeSet<Term>,
    refuted: cases::Refuted,
    is_whole: bool,
}

impl Narrator {
    /// Which games the proof is about, where that is not all games from the start.
    fn tell_scope(&mut self, question: &Question) {
        if let Some(free) = question.free_start() {
            self.say(tr!(
                self.language,
                "The start is a choice of {pegs} of the pegs drawn.",
                "Au départ, on choisit {pegs} des pions dessinés.",
                pegs = free.pegs
            ));
        }
        if let Some(jumps @ [_, ..]) = question.openings() {
            let jumps = self.phrases().jumps(jumps, Or);
            self.say(tr!(
                self.language,
                "Suppose that a solution begins with {jumps}.",
                "Supposons qu'une solution commence par {jumps}."
            ));
        }
    }

    fn tell(&mut self, question: &Question, loss: &Loss) -> Result<()> {
        let language = self.language;
        if question.openings().is_some_and(<[_]>::is_empty) {
            self.say(tr!(
                language,
                "No other first jump is legal, so there is nothing to rule out.",
                "Aucun autre premier saut n'est permis : il n'y a donc rien à exclure."
            ));
            self.close(vec![Picture::of(question, language)]);
            return Ok(());
        }
        if let Some(window) = &loss.window {
            self.uses(Term::Window);
            let cells = language.counted(window.len(), Noun::CELL);
            self.say(tr!(
                language,
                "Here the window has {cells}.",
                "Ici, la fenêtre compte {cells}."
            ));
        }
        self.facts(question, loss)?;
        let board = || vec![Picture::within_window(question, loss, language)];
        match &loss.end {
            End::Counting => {
                self.say(counting(question, language));
                self.close(board());
            }
            End::NoFinish => {
                self.say(tr!(
                    language,
                    "That leaves no position that meets the goal.",
                    "Il ne reste alors aucune position qui atteigne l'objectif."
                ));
                // The picture of the last parity set shows that already.
                let is_shown = matches!(loss.facts.last(), Some(Fact::Parity(_)));
                self.close(if is_shown { Vec::new() } else { board() });
            }
            End::Refutation(refutation) => {
                self.uses(Term::Refutation);
                self.say(refuting(refutation, language));
                self.close(board());
            }
            End::Colouring => self.colouring(question),
            &End::OutOfReach(target) => self.out_of_reach(question, target),
            End::Pagoda(weights) => self.pagoda(question, loss, weights)?,
            End::Search(search) => self.search(question, loss, search)?,
            End::Automaton(automaton) => self.automaton(question, automaton),
            End::LastJump(rule) => self.last_jump(question, rule)?,
            End::Cases(branches) => self.cases(question, loss, branches)?,
            End::Closings(branches) => self.closings(question, branches)?,
            End::Sweeps(branches) => self.sweeps(question, branches)?,
            End::Games => {
                self.say(tr!(
                    language,
                    "The checker plays every game that the rules allow, and none is a solution.",
                    "Le vérificateur joue toutes les parties permises, et aucune n'est une solution."
                ));
                self.close(board());
            }
            End::Known(map) => self.known(question, map),
            End::Counts(tree) => self.counts(question, loss, tree)?,
            End::Trees(trees) => self.trees(question, loss, trees),
            End::Islands(islands) => self.islands(question, islands)?,
            End::Regions => self.too_many_regions(question, loss)?,
            End::MoveSearch(search) => self.move_search(question, loss, search),
            End::Relaxed(loss) => self.relaxed(question, loss)?,
        }
        Ok(())
    }

    fn phrases(&self) -> Phrases {
        Phrases { names: self.names, language: self.language }
    }

    /// The sentence that gives the cells which a fact leaves to the last peg.
    fn finishes_left(&self, cells: &[Cell]) -> String {
        let left = self.phrases().cells(cells, And);
        match cells {
            [] => tr!(
                self.language,
                "Of the cells open to it, that leaves {left}.",
                "Parmi les cases qui lui sont permises, il ne reste {left}."
            ),
            _ => tr!(
                self.language,
                "Of the cells open to it, that leaves {left}.",
                "Parmi les cases qui lui sont permises, il ne reste que {left}."
            ),
        }
    }

    fn uses(&mut self, term: Term) {
        self.terms.insert(term);
        term.builds_on().into_iter().for_each(|earlier| self.uses(earlier));
    }

    fn has_room(&self) -> bool {
        self.room.reasons > 0 && self.room.cells > 0
    }

    fn say(&mut self, paragraph: impl Into<String>) {
        self.section.open_step().paragraphs.push(paragraph.into());
    }

    /// Tells a part for each item while there is room, and notes the rest as left out.
    fn parts<T>(
        &mut self,
        noun: Noun,
        items: &[T],
        about: impl Fn(&T) -> String,
        tell: impl Fn(&mut Self, &T) -> Result<()>,
    ) -> Result<()> {
        for item in items {
            if !self.has_room() {
                break;
            }
            self.part(noun, &about(item), |this| tell(this, item))?;
        }
        self.leave_out(items.len(), noun);
        Ok(())
    }

    /// Has `tell` fill a further part of the section.
    fn part(
        &mut self,
        noun: Noun,
        about: &str,
        tell: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let part = self.section.next_part(noun, about, self.language);
        let outer = mem::replace(&mut self.section, part);
        tell(self)?;
        let part = mem::replace(&mut self.section, outer);
        self.section.parts.push(part);
        Ok(())
    }

    /// Ends a step with its pictures.
    fn show(&mut self, pictures: Vec<Picture>) {
        self.room.cells = self.room.cells.saturating_sub(pictures.iter().map(Picture::size).sum());
        self.section.open_step().pictures = pictures;
    }

    /// Ends a step that counts as one of the proof's reasons.
    fn close(&mut self, pictures: Vec<Picture>) {
        self.room.reasons = self.room.reasons.saturating_sub(1);
        self.show(pictures);
    }

    /// Notes which of the section's `total` parts found no room, if any.
    fn leave_out(&mut self, total: usize, noun: Noun) {
        let [first, last] =
            [self.section.parts.len() + 1, total].map(|it| self.section.number_of_part(it));
        let (one, Noun(.., several)) = (self.language.singular(noun), noun);
        self.section.omission = match total - self.section.parts.len() {
            0 => return,
            1 => {
                Some(tr!(self.language, "Left out: {one} {last}.", "Passage omis : {one} {last}."))
            }
            _ => Some(tr!(
                self.language,
                "Left out: {one}s {first} to {last}.",
                "Passage omis : {several} {first} à {last}."
            )),
        };
        self.is_whole = false;
    }
}

fn counting(question: &Question, language: Language) -> String {
    let (problem, start) = (question.problem(), question.starting_pegs());
    let pegs = language.counted(start, Noun::PEG);
    let (least, most) = match problem.goal() {
        Goal::AtMost(most) => (1, *most),
        Goal::Exactly(cells) => (cells.len(), cells.len()),
        Goal::Cover(cells) => (cells.len(), start),
        Goal::Stuck(least) => (*least, start),
    };
    match problem.max_jumps() {
        _ if least > start => tr!(
            language,
            "No jump adds a peg. The goal needs {least}, and the start has only {pegs}.",
            "Aucun saut n'ajoute de pion. L'objectif en demande {least}, et il n'y a que {pegs} au \
             départ."
        ),
        Some(limit) if start.saturating_sub(most) > limit => tr!(
            language,
            "Each jump removes one peg. From {pegs} the goal takes {jumps}, and the limit is \
             {limit}.",
            "Chaque saut retire un pion. Avec {pegs} au départ, l'objectif demande {jumps}, or la \
             limite est de {limit}.",
            jumps = language.counted(start - most, Noun::JUMP)
        ),
        _ if problem.final_sweep() > problem.swept() => tr!(
            language,
            "Each jump removes one peg. The final sweep takes {jumps} more, and from {pegs} the \
             goal or the limit allows fewer.",
            "Chaque saut retire un pion. La rafle finale demande encore {jumps}, mais avec {pegs} \
             au départ, l'objectif ou la limite en permet moins.",
            jumps = language.counted(problem.final_sweep() - problem.swept(), Noun::JUMP)
        ),
        _ => tr!(
            language,
            "A jump is called for, and the goal or the limit allows none from {pegs}.",
            "Il faudrait jouer un saut, mais avec {pegs} au départ, l'objectif ou la limite n'en \
             permet aucun."
        ),
    }
}

fn refuting(refutation: &Refutation, language: Language) -> String {
    let encoding = match refutation.encoding {
        Complete::Sequential => tr!(language, "sequential", "séquentiel"),
        Complete::Parallel => tr!(language, "parallel", "parallèle"),
        Complete::Move => tr!(language, "move", "par coups"),
        Complete::Event => tr!(language, "event", "par événements"),
    };
    let size = ByteSize(refutation.lrat.bytes).display().si().to_string();
    let size = match language {
        Language::English => size,
        Language::French => size.replace('.', ",").replace(" B", " octets").replace('B', "o"),
    };
    tr!(
        language,
        "The certificate holds a SAT refutation of the {encoding} encoding, {size} when compressed.",
        "Le certificat contient une réfutation SAT du codage {encoding}, qui occupe {size} une \
         fois compressée."
    )
}
