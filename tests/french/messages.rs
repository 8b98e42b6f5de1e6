//! Errors, warnings, limits and judgements. A reader's message that is reworded fails here.

use std::sync::{Arc, Mutex};

use pegsat::Language::{English, French};
use pegsat::{Error, Event, Monitor, Options, Problem, Setup, Source, Stop};

use super::proofreading::assert_french;

/// The French of the error, or of each warning.
fn remarks(setup: &Setup) -> Vec<String> {
    let (mut options, warnings) = (Options::default(), Arc::new(Mutex::new(Vec::new())));
    let heard = warnings.clone();
    options.monitor = Monitor::listening(move |event| {
        if let Event::Warning(text) = event {
            assert_eq!(English.warning(text), **text);
            heard.lock().unwrap().push(French.warning(text));
        }
    });
    match pegsat::read(setup, &options) {
        Ok(_) => warnings.lock().unwrap().clone(),
        Err(error) => vec![french(&error)],
    }
}

fn french(error: &Error) -> String {
    assert_eq!(error.message(English), error.to_string());
    error.message(French)
}

#[track_caller]
fn assert_pasted(cases: &[(&str, &str)]) {
    for &(text, expected) in cases {
        let said = remarks(&Setup::new(Source::Text(text.into()))).join("\n");
        assert!(said.contains(expected) && !said.contains("en anglais"), "{text}\n{said}");
        // The place of a fault in JSON is a key.
        assert_french(
            &["pegs", "goal", "lines", "edges", "holes"]
                .iter()
                .fold(said, |said, key| said.replace(key, "")),
        );
    }
}

#[test]
fn a_bad_diagram_is_refused_in_french() {
    assert_pasted(&[
        ("", "aucune position"),
        ("Bonjour tout le monde\nça va", "ligne 1\u{a0}: ce texte n’est ni un schéma"),
        ("XXO\nX?X", "ligne 2, colonne 2\u{a0}: `?` n’est pas un symbole habituel"),
        ("XXO\nun deux trois\nXXO", "au milieu du schéma"),
        ("XXO\nXXO\n\nXXO\nXXO", "un second plateau"),
        ("X X O\n X X\nX O X", "en quinconce"),
        ("5 5\nXXO\nXXO", "la taille annoncée est 5x5, mais la grille mesure 3x2"),
        ("[[1,1,0],\n[1,1,0]", "jamais refermé"),
        ("[[0,0],[1,0],\n[3,0]]", "ces couples"),
        ("X = hole\nXXO", "un sens inhabituel"),
        ("X*O+\nXXO.", "aucune convention"),
        ("#.O\nO.#\n.#O", "choisissez une lecture"),
        ("XXX\nXXX\nXXXXXXX\nXXXOXXX\nXXXXXXX\nXXX\nXXX", "remettez les marges"),
        ("ooo\noXo\nooo", "il n’y a que 1 pion pour 8 trous vides"),
        ("anglais", "il n’existe pas de plateau `anglais`"),
        ("triangle:0", "un côté positif"),
        ("3x3:PPH", "ne correspond pas à 3x3"),
    ]);
}

#[test]
fn a_doubt_about_a_diagram_is_given_in_french() {
    assert_pasted(&[
        ("X\nXX\nXOX", "sans sauts en diagonale"),
        ("XXXX\nXO\nXXX", "un plateau fini de 9 trous"),
        ("Goal: gagner\nXXO", "`gagner` est ignoré"),
        ("OXO", "atteint dès le départ"),
        (".XXX.\nXXXXX\n.XXX.", "ou une case hors plateau"),
    ]);
}

#[test]
fn bad_json_is_refused_in_french() {
    assert_pasted(&[
        (r#"{"pegs": [[0,0]"#, "au milieu d’une liste (ligne 1, colonne 15)"),
        (r#"{pegs: []}"#, "entre guillemets"),
        (r#"{"pegs": [[0,0] [1,0]]}"#, "il manque `,` ou `]`"),
        (r#"{"name": "a"}"#, "il manque la clé"),
        (r#"{"pions": []}"#, "la clé `pions` est inconnue"),
        (r#"{"pegs": [[0,0]], "lattice": "ronde"}"#, "`ronde` est inconnu"),
        (r#"{"pegs": 3}"#, "le bon type"),
        (r#"{"pegs": []}"#, "il faut au moins un pion"),
        (r#"{"pegs": [[0,0],[0,0]]}"#, "figure deux fois"),
        (r#"{"pegs": [[0,0],[1]]}"#, "1 au lieu de 2"),
        (r#"{"pegs": [[0,0]], "holes": [[1,0]]}"#, "hors du plateau"),
        (r#"{"pegs": [[0,0]], "goal": {"at_most": 0}}"#, "permettre au moins un pion"),
        (r#"{"pegs": [[0]], "holes": [[0]], "edges": [[[0],[0]]]}"#, "une boucle"),
        (r#"{"pegs": [[0]], "lines": []}"#, "la liste de ses trous"),
        (r#"{"pegs": [[0,0]]} 1"#, "un seul objet JSON"),
    ]);
}

#[test]
fn quoted_input_is_not_typeset() {
    let said = remarks(&Setup::new(Source::Text(r#"{"l'an ?": 1}"#.into())));
    assert!(said[0].contains("`l'an ?`"), "{said:?}");
}

#[test]
fn a_forged_certificate_gets_a_french_lead_and_the_checkers_own_cause() {
    let forged = r#"{"format":1,"problem":{"pegs":[[0,0],[1,0]]},"verdict":"unwinnable","proof":{"loss":{"end":"colouring"}}}"#;
    for file in [forged, "bonjour"] {
        let error = pegsat::check(format!("{file}\n").as_bytes(), &Options::default()).unwrap_err();
        let (Error::Rejected(cause), said) = (&error, french(&error)) else { panic!("{error}") };
        let lead = said.strip_suffix(&format!(" (en anglais\u{a0}: {cause})")).unwrap();
        assert!(lead.starts_with("ce certificat est refusé"));
        assert_french(lead);
    }
}

#[test]
fn every_limit_is_named_in_french() {
    let gave_up = Stop::GaveUp("the chosen methods cannot decide this problem".into());
    for stop in [Stop::Time, Stop::Memory, Stop::Cancelled, gave_up] {
        assert_french(&stop.message(French));
        assert_eq!(french(&stop.clone().into()), stop.message(French));
    }
}

#[test]
fn every_judgement_of_a_game_is_given_in_french() {
    let cancelled = Options::default();
    cancelled.monitor.cancel();
    let review = |row: &str, moves, options| {
        pegsat::review(&row.parse::<Problem>().unwrap(), moves, options)
    };
    let options = Options::default();
    for (row, moves, options, expected) in [
        ("XX", "a1-c1", &options, "atteint après 1 saut."),
        ("XXOX", "a1-c1", &options, "peut encore être gagnée"),
        ("XXX", "b1-d1", &options, "perdante dès le départ"),
        ("OXXOX", "c1-a1", &options, "Le saut 1, (2,0)-(0,0), a laissé échapper la victoire."),
        ("XXOX", "a1-c1", &cancelled, "le calcul a été interrompu"),
    ] {
        let review = review(row, moves, options).unwrap();
        assert!(review.headline(French).contains(expected), "{}", review.headline(French));
        assert_french(&review.headline(French));
        assert!(review.to_string().contains(&review.headline(English)));
    }
    for moves in ["c1-e1", "a1-b1", "a1-c1 c1-a1", "bonjour"] {
        assert_french(&french(&review("XXOX", moves, &options).unwrap_err()));
    }
}
