//! Merging trees: the marked pegs, and what can never become of them.

use itertools::Itertools;

use super::facts::may_drop_jumps;
use super::{Narrator, Picture, Term};
use crate::certificate::{Loss, Trees};
use crate::game::{Cell, Goal, Instance, Problem, Question};
use crate::invariant::stranding::pull;
use crate::invariant::window::ONE;
use crate::message::{Language, Noun, tr};
use crate::render::phrases::Conjunction::And;

const MERGING_TREE: Noun = Noun("merging tree", "arbre de fusion", "arbres de fusion");

impl Narrator {
    pub(super) fn trees(&mut self, question: &Question, loss: &Loss, trees: &Trees) {
        self.uses(Term::Stranded);
        self.uses(Term::MergingTree);
        let marked = trees.marked.iter().copied().sorted_unstable().collect_vec();
        self.say(self.fate(question, loss, &marked));
        self.say(match trees.count {
            0 => self.empty_list(question.problem(), &marked),
            _ => list(trees, self.language),
        });
        let mut picture = Picture::within_window(question, loss, self.language);
        if !marked.is_empty() {
            picture = picture
                .ringing(&marked, tr!(self.language, "the marked pegs", "les pions marqués"));
        }
        self.close(vec![picture]);
    }

    /// The jumps that the trees have left to `instance`.
    pub(super) fn trees_fact(
        &mut self,
        question: &Question,
        loss: &Loss,
        trees: &Trees,
        instance: &Instance,
    ) {
        self.uses(Term::Stranded);
        self.uses(Term::MergingTree);
        let language = self.language;
        let jumps = instance.lines.iter().map(|&line| instance.jump(line)).collect_vec();
        self.say(tr!(
            language,
            "A game that leaves one peg merges all pegs into one tree. The certificate lists \
             {count}, which cover every way to merge pegs that leaves none stranded, even where a \
             landing cell is not vacant. The trees that could be a whole game use {usable}. \
             That rules out every other jump.",
            "Une partie qui ne laisse qu'un pion les fusionne tous en un seul arbre. Le certificat \
             recense {count}, qui couvrent toutes les façons de fusionner des pions sans en isoler \
             aucun, même si une case d'arrivée est occupée. Les arbres qui pourraient former une \
             partie entière utilisent ces sauts : {usable}. Cela exclut tout autre saut.",
            count = language.counted(trees.count, MERGING_TREE),
            usable = self.phrases().jumps(&jumps, And)
        ));
        self.close(vec![Picture::within_window(question, loss, language).pointing(jumps)]);
    }

    /// What the trees show, in one sentence.
    fn fate(&self, question: &Question, loss: &Loss, marked: &[Cell]) -> String {
        let (problem, language) = (question.problem(), self.language);
        let on = self.phrases().cells(marked, And);
        let goal =
            self.phrases().cells(question.goal_position().unwrap_or(problem.goal().cells()), And);
        let can = match marked.len() {
            1 => {
                tr!(language, "This marked peg, on {on}, can", "Le pion marqué, sur {on}, ne peut")
            }
            2 => tr!(
                language,
                "These two marked pegs, on {on}, can",
                "Les deux pions marqués, sur {on}, ne peuvent"
            ),
            many => tr!(
                language,
                "These {many} marked pegs, on {on}, can",
                "Les {many} pions marqués, sur {on}, ne peuvent"
            ),
        };
        let never_end = match marked.len() {
            1 => tr!(language, "{can} never end", "{can} jamais se retrouver"),
            2 => tr!(language, "{can} never both end", "{can} jamais se retrouver tous deux"),
            _ => tr!(language, "{can} never all end", "{can} jamais se retrouver tous"),
        };
        let is_anywhere = question.has_any_finish() && loss.facts.is_empty();
        let claim = match (problem.goal(), question.goal_position()) {
            _ if marked.is_empty() => {
                tr!(language, "No game can fill {goal}", "Aucune partie ne permet d'occuper {goal}")
            }
            (_, Some([_])) => tr!(
                language,
                "{never_end} in a peg on {goal}",
                "{never_end} dans un pion placé sur {goal}"
            ),
            (Goal::AtMost(1), _) if is_anywhere && marked.len() == 2 => tr!(
                language,
                "{can} never end in the same peg",
                "{can} jamais se retrouver dans un même pion"
            ),
            (Goal::AtMost(1), _) if is_anywhere => {
                tr!(language, "{never_end} in the same peg", "{never_end} dans un même pion")
            }
            (Goal::AtMost(1), _) => tr!(
                language,
                "{never_end} in a peg on a cell that is open to the last peg",
                "{never_end} dans un pion placé sur une case permise au dernier pion"
            ),
            (Goal::AtMost(_), _) => tr!(
                language,
                "{can} never end in as few as {pegs}",
                "{can} jamais se retrouver dans {pegs} seulement",
                pegs = language.counted(*question.final_pegs().end(), Noun::PEG)
            ),
            (Goal::Exactly(_), _) => tr!(
                language,
                "{never_end} in pegs that fill {goal}",
                "{never_end} dans des pions qui occupent {goal}"
            ),
            (Goal::Cover(_) | Goal::Stuck(_), _) => tr!(
                language,
                "{can} end nowhere in a game that fills {goal}",
                "{can} finir nulle part dans une partie qui occupe {goal}"
            ),
        };
        let means = may_drop_jumps(&loss.facts)
            .then(|| tr!(language, " by the jumps that remain", " avec les sauts restants"));
        let limit = problem.max_jumps().map(|most| language.counted(most, Noun::JUMP));
        let limit = limit.map(|most| tr!(language, " within {most}", " en {most} au plus"));
        format!("{claim}{}{}.", means.unwrap_or_default(), limit.unwrap_or_default())
    }

    fn empty_list(&self, problem: &Problem, marked: &[Cell]) -> String {
        let is_stranded = |&peg: &Cell| {
            problem
                .pegs()
                .iter()
                .filter_map(|&other| Some(pull(problem.geometry()?, peg, other)))
                .sum::<u128>()
                < ONE
        };
        let stranded = marked.iter().copied().filter(is_stranded).collect_vec();
        let (language, on) = (self.language, self.phrases().cells(&stranded, And));
        let who = match stranded.len() {
            0 => tr!(
                language,
                "a peg that would have to move is stranded",
                "un pion qui devrait bouger est isolé"
            ),
            1 => tr!(language, "the peg on {on} is stranded", "le pion sur {on} est isolé"),
            _ => tr!(language, "the pegs on {on} are stranded", "les pions sur {on} sont isolés"),
        };
        tr!(
            language,
            "No merging tree needs listing, because {who} from the start.",
            "Il n'y a aucun arbre de fusion à recenser, car {who} dès le départ."
        )
    }
}

fn list(trees: &Trees, language: Language) -> String {
    let aim = match trees.marked.len() {
        0 => tr!(language, "fills the goal", "ne réalise l'objectif"),
        _ => tr!(
            language,
            "takes in every marked peg and fits the goal",
            "ne contient tous les pions marqués en respectant l'objectif"
        ),
    };
    let priced = (!trees.prices.is_empty()).then(|| {
        tr!(
            language,
            " The list does not tell apart {pegs} further off: each has a price, and the trees may \
             spend what they are worth together. That only allows more trees.",
            " La liste ne suit pas en détail {pegs} plus à l'écart : chacun a un prix, et les \
             arbres peuvent dépenser leur valeur totale. Cela ne fait qu'autoriser davantage \
             d'arbres.",
            pegs = language.counted(trees.prices.len(), Noun::PEG)
        )
    });
    tr!(
        language,
        "The certificate lists {count}: the single pegs, and whatever a jump makes of two listed \
         trees that share no peg. It omits a tree only if a listed one does the same with fewer unmarked pegs, or if \
         it leaves a peg stranded where the goal allows none. No choice among them {aim}.{priced} The pegs \
         at the end of a solution would be such a choice, so there is no solution.",
        "Le certificat recense {count} : les pions seuls, et tout ce qu'un saut peut former avec \
         deux arbres de la liste sans pion commun. Il n'omet un arbre que si un autre fait la même chose avec moins \
         de pions non marqués, ou si cet arbre laisse un pion isolé là où l'objectif l'interdit. \
         Aucun choix parmi ces arbres {aim}.{priced} Or les pions qui restent à la fin d'une \
         solution formeraient un tel choix : il n'y a donc pas de solution.",
        count = language.counted(trees.count, MERGING_TREE),
        priced = priced.unwrap_or_default()
    )
}
