//! Errors, limits and judgements.

use pegsat::Language::{English, French};
use pegsat::{Error, FrontEnd, Options, Problem, Setup, Source, Stop};

use super::proofreading::assert_french;

fn french(error: &Error) -> String {
    assert_eq!(error.message(English), error.to_string());
    error.worded(French, FrontEnd::Page)
}

fn refusal(text: &str) -> Error {
    pegsat::read(&Setup::new(Source::Text(text.into())), &Options::default()).expect_err(text)
}

#[track_caller]
fn assert_pasted(cases: &[(&str, &str)]) {
    for &(text, expected) in cases {
        let (error, spaced) =
            (refusal(text), |said: &str| said.replace(['\u{a0}', '\u{202f}'], " "));
        let said = french(&error);
        assert!(spaced(&said).contains(expected), "{text}\n{said}");
        let english = error.worded(English, FrontEnd::Page);
        assert!(!english.contains("--") && !english.contains('`'), "{english}");
        // The place of a fault in JSON is a key.
        let keys = ["pegs", "goal", "lines", "edges", "holes", "max_jumps", "max_moves"];
        assert_french(&keys.iter().fold(said, |said, key| said.replace(key, "")));
    }
}

#[test]
fn a_bad_diagram_is_refused_in_french() {
    assert_pasted(&[
        ("", "aucune position"),
        ("Bonjour tout le monde\nça va", "ce texte n’est ni un schéma"),
        (
            "XXO\nX?X",
            "« ? » ne désigne ni un pion, ni une case vide, ni une case hors plateau (ligne 2, colonne 2)",
        ),
        ("XXO\nun deux trois\nXXO", "au milieu du schéma"),
        ("XXO\nXXO\n\nXXO\nXXO", "un second plateau"),
        ("5 5\nXXO\nXXO", "la taille annoncée est 5x5, mais la grille mesure 3x2"),
        ("[[1,1,0],\n[1,1,0]", "jamais refermé"),
        ("[[0,0],[1,0],\n[3,0]]", "ces couples"),
        ("X = hole\nXXO", "un sens inhabituel"),
        ("X*O+\nXXO.", "aucune convention"),
        ("Finir au centre\nXXO", "semble énoncer un objectif"),
        ("anglais", "il n’existe pas de plateau « anglais »"),
        ("triangle:0", "un côté positif"),
        ("3x3:PPH", "ne correspond pas à 3x3"),
    ]);
}

#[test]
fn a_doubt_and_its_readings_are_given_in_french() {
    assert_pasted(&[
        ("X X O\n X X\nX O X", "en quinconce"),
        ("XXX\nXXX\nXXXXXXX\nXXXOXXX\nXXXXXXX\nXXX\nXXX", "remettez les marges"),
        ("X\nXX\nXOX", "des sauts en diagonale"),
        (".XXX.\nXXXXX\n.XXX.", "choisissez une lecture"),
    ]);
    let Error::Input(short) = refusal("XXXX\nXO\nXXX") else { panic!("it is bad input") };
    let meanings = short.remedies().iter().map(|it| it.meaning.worded(French, FrontEnd::Page));
    assert!(meanings.eq(["Plateau fini, 9 trous, 8 pions.", "Plateau illimité, 8 pions."]));
}

#[test]
fn bad_json_is_refused_in_french() {
    assert_pasted(&[
        (r#"{"pegs": [[0,0]"#, "s’arrête trop tôt (ligne 1, colonne 15)"),
        (r#"{pegs: []}"#, "entre guillemets"),
        (r#"{"pegs": [[0,0] [1,0]]}"#, "pas du JSON valide (ligne 1, colonne 17)"),
        (r#"{"name": "a"}"#, "il manque la clé"),
        (r#"{"pegs": [[0]], "pegs": []}"#, "figure deux fois"),
        (r#"{"pions": []}"#, "« pions » est inconnu"),
        (r#"{"pegs": [[0,0]], "lattice": "ronde"}"#, "« ronde » est inconnu"),
        (r#"{"pegs": 3}"#, "il faut une liste"),
        (r#"{"pegs": [3]}"#, "il faut une case"),
        (r#"{"pegs": [[0.5]]}"#, "il faut un entier"),
        (r#"{"pegs": [[0]], "max_jumps": -1}"#, "ni négatif"),
        (r#"{"pegs": [[0]], "name": 1}"#, "une chaîne"),
        (r#"{"pegs": []}"#, "il faut au moins un pion"),
        (r#"{"pegs": [[0,0],[0,0]]}"#, "figure deux fois"),
        (r#"{"pegs": [[0,0],[1]]}"#, "1 au lieu de 2"),
        (r#"{"pegs": [[0,0]], "holes": [[1,0]]}"#, "hors du plateau"),
        (r#"{"pegs": [[0,0]], "goal": {"at_most": 0}}"#, "permettre au moins un pion"),
        (r#"{"pegs": [[0]], "holes": [[0]], "edges": [[[0],[0]]]}"#, "une boucle"),
        (r#"{"pegs": [[0]], "lines": []}"#, "doit donner ses trous"),
        (r#"{"pegs": [[0,0]]} 1"#, "un seul objet JSON"),
    ]);
}

#[test]
fn quoted_input_is_not_typeset() {
    let said = french(&refusal(r#"{"l'an ?": 1}"#));
    assert!(said.contains("l'an ?"), "{said}");
}

#[test]
fn a_rejection_is_given_in_french() {
    let forged = r#"{"format":1,"problem":{"pegs":[[0,0],[1,0]]},"verdict":"unwinnable","proof":{"loss":{"end":"colouring"}}}"#;
    for (file, cause) in [(forged, "les coloriages"), ("bonjour", "sa première ligne")] {
        let error = pegsat::check(format!("{file}\n").as_bytes(), &Options::default()).unwrap_err();
        let said = french(&error);
        assert!(said.starts_with(&format!("certificat refusé\u{a0}: {cause}")), "{said}");
        assert_french(&said);
    }
}

#[test]
fn every_limit_is_named_in_french() {
    for stop in [Stop::Time, Stop::Memory, Stop::Cancelled] {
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
