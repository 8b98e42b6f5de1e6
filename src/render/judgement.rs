//! What became of the win in a reviewed game, in words.

use crate::game::{Jump, Problem};
use crate::message::{Language, Noun, tr};
use crate::notation::Names;
use crate::study::review::Judgement;

/// The terminal gives each a line of its own.
pub fn sentences(
    problem: &Problem,
    game: &[Jump],
    judgement: &Judgement,
    language: Language,
) -> Vec<String> {
    let names = Names::of(problem);
    let jumps = |count: usize| language.counted(count, Noun::JUMP);
    let mut sentences = Vec::new();
    let last = match judgement {
        Judgement::Won { after } => tr!(
            language,
            "The game is won: it meets the goal after {jumps}.",
            "La partie est gagnée : l'objectif est atteint après {jumps}.",
            jumps = jumps(*after)
        ),
        Judgement::LostFromTheStart => tr!(
            language,
            "No move is to blame: the position was lost from the start.",
            "Aucun coup n'est en cause : la position était perdante dès le départ."
        ),
        Judgement::StillWinnable { .. } => {
            tr!(language, "The game can still be won.", "La partie peut encore être gagnée.")
        }
        Judgement::ThrownAway { sound, instead } => tr!(
            language,
            "Jump {number}, {played}, threw the win away. {better} would have kept it.",
            "Le saut {number}, {played}, a laissé échapper la victoire. Avec {better}, elle \
             restait possible.",
            number = sound + 1,
            played = game.get(*sound).map(|&jump| names.jump(jump)).unwrap_or_default(),
            better = names.moves(instead).into_iter().next().unwrap_or_default()
        ),
        Judgement::Unknown { winnable_after, lost_after, stop } => {
            sentences.extend(winnable_after.map(jumps).map(|jumps| {
                tr!(
                    language,
                    "After {jumps} it was still winnable.",
                    "Après {jumps}, la position était encore gagnante."
                )
            }));
            sentences.extend(lost_after.map(jumps).map(|jumps| {
                tr!(
                    language,
                    "After {jumps} it was lost.",
                    "Après {jumps}, la partie était perdue."
                )
            }));
            let stop = stop.message(language);
            tr!(language, "The rest is unknown: {stop}.", "Le reste est inconnu : {stop}.")
        }
    };
    sentences.push(last);
    sentences
}
