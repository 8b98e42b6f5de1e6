//! What a person presses to go through a game, and the words that `player.js` writes.

use itertools::izip;
use maud::{Markup, html};
use serde_json::json;

use crate::game::Jump;
use crate::message::{Language, tr};
use crate::notation::{self, Names};
use crate::render::purges::Purges;

const SPEEDS: [(&str, &str); 5] = [("0.25", "¼"), ("0.5", "½"), ("1", "1"), ("2", "2"), ("4", "4")];

/// As JSON.
pub fn words(language: Language) -> String {
    json!({
        "play": tr!(language, "Play", "Lecture"),
        "pause": tr!(language, "Pause", "Pause"),
        "start": tr!(language, "Start", "Départ"),
        "jump": tr!(language, "Jump", "Saut"),
        "colon": tr!(language, ": ", " : "),
        "peg": tr!(language, "peg", "pion"),
        "pegs": tr!(language, "pegs", "pions"),
    })
    .to_string()
}

/// Hidden until the script runs.
pub fn buttons(steps: usize, language: Language) -> Markup {
    html! {
        div.controls hidden {
            button.back aria-label=(tr!(language, "Step back", "Reculer")) { "‹" }
            button.play {}
            button.next aria-label=(tr!(language, "Step forward", "Avancer")) { "›" }
            select autocomplete="off" aria-label=(tr!(language, "Speed", "Vitesse")) {
                @for (factor, label) in SPEEDS {
                    option value=(factor) selected[factor == "1"] { (label) "×" }
                }
            }
            input type="range" min="0" max=(steps) value="0" autocomplete="off"
                aria-label=(tr!(language, "Step", "Étape"));
            output {}
            p.keys {
                kbd { "←" } " " kbd { "→" } " " (tr!(language, "step", "pas à pas")) " · "
                kbd { (tr!(language, "Space", "Espace")) } " "
                (tr!(language, "play", "lecture")) " · "
                kbd { (tr!(language, "Home", "Début")) } " "
                kbd { (tr!(language, "End", "Fin")) }
            }
        }
    }
}

/// Each purge, and each move after them, is a button that goes to the position after it.
pub fn move_list(names: Names, jumps: &[Jump], purges: Option<&Purges<'_>>) -> Markup {
    let (purges, rest) = purges.map_or((&[][..], jumps), |found| (&found.each, found.rest));
    let turns: Vec<_> = purges.iter().copied().chain(notation::runs(rest)).collect();
    let ends = turns.iter().scan(0, |played, turn| {
        *played += turn.len();
        Some(*played)
    });
    html! {
        ol.moves {
            @for (number, turn, played) in izip!(1.., &turns, ends) {
                li {
                    button data-step=(played) {
                        span.number { @if number <= purges.len() { "Purge " } (number) } " "
                        (names.moves(turn).join(" "))
                    }
                }
            }
        }
    }
}

/// In place of the list, for a game that is drawn in tiles.
pub fn no_move_list(language: Language) -> Markup {
    let note = tr!(
        language,
        "The board is too large for a list of moves. The certificate holds them all.",
        "Le plateau est trop grand pour une liste des coups. Le certificat les contient tous."
    );
    html! { p.aside { (note) } }
}
