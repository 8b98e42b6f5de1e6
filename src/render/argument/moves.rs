//! The rules that count moves: regions, the search by moves, and doing without their bound.

use super::{Narrator, Picture, Term};
use crate::certificate::rules::instance_of;
use crate::certificate::{Loss, MoveSearch};
use crate::error::Result;
use crate::finder::moves::named;
use crate::game::{Instance, Question};
use crate::limits::Limits;
use crate::message::{Noun, tr};
use crate::render::figure::Figure;

const REGION: Noun = Noun("region", "région", "régions");

impl Narrator {
    pub(super) fn regions(&mut self, question: &Question, instance: &Instance) {
        let (language, regions) = (self.language, named(&instance.packing, instance));
        self.uses(Term::Region);
        self.say(tr!(
            language,
            "The start has {regions}, all full, of which no two share a cell. None can stay full \
             to the end: it has a cell that the goal wants empty, or with the peg that jumps last \
             it would leave too many pegs. So a move must begin in each of them.",
            "Le départ compte {regions}, sans trou et sans case commune. Aucune ne peut rester \
             pleine jusqu'à la fin : l'objectif veut que l'une de ses cases soit vide, ou bien, \
             avec le pion qui saute en dernier, elle laisserait trop de pions. Un coup doit donc \
             commencer dans chacune.",
            regions = language.counted(regions.len(), REGION)
        ));
        if instance.regions.len() > regions.len() {
            self.say(tr!(
                language,
                "The certificate lists further regions. The same holds for each, whenever it is full.",
                "Le certificat énumère d'autres régions. Il en va de même pour chacune, dès \
                 qu'elle est pleine."
            ));
        }
        let title = tr!(
            language,
            "pegs with the same number form a region",
            "les pions de même numéro forment une région"
        );
        let figure = Figure::parts(regions.iter().map(Vec::as_slice));
        self.close(vec![Picture::of(question, language).with(figure).titled(title)]);
    }

    pub(super) fn too_many_regions(&mut self, question: &Question, loss: &Loss) -> Result<()> {
        let needed = instance_of(question, loss, &Limits::default())?.packing.len();
        self.say(tr!(
            self.language,
            "That takes at least {needed}, and the limit is {limit}.",
            "Il faut donc au moins {needed}, or la limite est de {limit}.",
            needed = self.language.counted(needed, Noun::MOVE),
            limit = question.problem().max_moves().unwrap_or(0)
        ));
        self.close(Vec::new());
        Ok(())
    }

    pub(super) fn move_search(&mut self, question: &Question, loss: &Loss, search: &MoveSearch) {
        let language = self.language;
        self.uses(Term::Move);
        self.say(tr!(
            language,
            "The checker tries every game of at most {moves}, and none meets the goal.",
            "Le vérificateur essaie toutes les parties d'au plus {moves}, et aucune n'atteint \
             l'objectif.",
            moves = language.counted(question.problem().max_moves().unwrap_or(0), Noun::MOVE)
        ));
        if !search.regions.is_empty() {
            self.uses(Term::Region);
            self.say(tr!(
                language,
                "It gives a game up once more regions are full, side by side, than moves are left.",
                "Il abandonne une partie dès qu'il y a plus de régions pleines, sans case commune, \
                 qu'il ne reste de coups."
            ));
        }
        if !search.guards.is_empty() {
            self.uses(Term::MovePagoda);
            self.say(tr!(
                language,
                "It also gives up where a pagoda for moves asks for more than are left. The \
                 certificate has {count} of them.",
                "Il abandonne aussi quand une pagode des coups en demande plus qu'il n'en reste. Le \
                 certificat en contient {count}.",
                count = search.guards.len()
            ));
        }
        self.close(vec![Picture::within_window(question, loss, language)]);
    }

    pub(super) fn relaxed(&mut self, question: &Question, loss: &Loss) -> Result<()> {
        self.say(match question.problem().is_plain() {
            true => tr!(
                self.language,
                "There is no solution even with any number of moves.",
                "Il n'y a pas de solution, même sans limite de coups."
            ),
            false => tr!(
                self.language,
                "There is no solution even if any last move will do, and no peg is marked.",
                "Il n'y a pas de solution, même si le dernier coup est libre et qu'aucun pion \
                 n'est marqué."
            ),
        });
        self.tell(&question.relaxed(), loss)
    }
}
