//! Errors, limits and judgements.

use std::fs;
use std::path::Path;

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
        ("angalis", "il n’existe pas de plateau « angalis » ; les noms connus sont anglais"),
        ("OOO", "choisissez une lecture"),
        ("triangle:0", "la longueur d’un côté"),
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
    for (file, cause) in [(forged, "son raisonnement"), ("bonjour", "sa première ligne")] {
        let error = pegsat::check(format!("{file}\n").as_bytes(), &Options::default()).unwrap_err();
        let said = french(&error);
        assert!(said.starts_with(&format!("certificat refusé\u{a0}: {cause}")), "{said}");
        assert_french(&said);
    }
}

#[test]
fn a_page_is_told_what_fails_with_the_names_of_the_board() {
    let forged = r#"{"format":1,"problem":{"pegs":[[0,0],[1,0]]},"verdict":"winnable","proof":{"solutions":[[{"from":[1,0],"to":[3,0]}]]}}"#;
    let error = pegsat::check(format!("{forged}\n").as_bytes(), &Options::default()).unwrap_err();
    let flaw = "jump 1 ((1,0)-(3,0)) is illegal: there is no peg on (2,0) to jump";
    assert_eq!(error.to_string(), format!("certificate rejected: {flaw}"));
    let said = error.worded(English, FrontEnd::Page);
    assert!(said.contains("its game breaks a rule") && said.contains(flaw), "{said}");
}

#[test]
fn french_names_of_boards_and_sizes_are_read() {
    let pegs = |text: &str| {
        let setup = Setup::new(Source::Text(text.into()));
        pegsat::read(&setup, &Options::default()).unwrap().pegs().len()
    };
    let texts = ["Anglais", "français", "losange", "hexagone:2", "3x3", "2 × 5"];
    assert_eq!(texts.map(pegs), [33, 37, 41, 7, 9, 10]);
}

/// The English and the French of each cause in the catalogues under `folder`, without their fields.
fn sentences(folder: &Path) -> Vec<[String; 2]> {
    let in_file = |path: &Path| -> Vec<[String; 2]> {
        let source = fs::read_to_string(path).unwrap_or_default();
        let lists = source.split("\ncatalogue! {").skip(1).filter_map(|it| it.split("\n}").next());
        let causes = lists.flat_map(|list| list.split("=>").skip(1));
        let bare = |text: &str| text.split(['{', '}']).step_by(2).collect::<Vec<_>>().join("…");
        causes.map(|it| [1, 3].map(|at| bare(it.split('"').nth(at).unwrap()))).collect()
    };
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sentences(&path) } else { in_file(&path) }).collect()
}

#[test]
fn no_message_holds_a_flag_a_backtick_or_english_in_its_french() {
    let all = sentences(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert!(all.len() > 400, "{}", all.len());
    // Keys of JSON and the name of an encoding are typed alike in every language.
    let is_typed = |word: &&str| {
        word.contains('_') || ["pegs", "goal", "edges", "holes", "move"].contains(word)
    };
    for [english, french] in all {
        assert!(
            [&english, &french].iter().all(|it| !it.contains("--") && !it.contains('`')),
            "{english}"
        );
        let words = french.split([' ', ',']).filter(|word| !is_typed(word));
        assert_french(&words.collect::<Vec<_>>().join("\n").replace('\'', "’"));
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
