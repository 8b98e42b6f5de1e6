//! What is said of problem JSON, and of a problem that is built in code.

use super::Entry;

/// How serde_json says where.
pub const POSITION: &[Entry] = &[("{+} at line {#} column {#}", "{} (ligne {}, colonne {})")];

/// serde's own complaints.
pub const SYNTAX: &[Entry] = &[
    ("EOF while parsing {+}", "le texte JSON s'arrête au milieu d'{}"),
    ("invalid type: {+}, expected {+}", "{} n'a pas le bon type : il faut {}"),
    ("invalid value: {+}, expected {+}", "{} ne convient pas : il faut {}"),
    ("integer `{}`", "l'entier `{}`"),
    ("floating point `{}`", "le nombre `{}`"),
    ("string {}", "le texte {}"),
    ("a cell: a list of 1 to 6 integers", "une case, c'est-à-dire une liste de 1 à 6 entiers"),
    ("i64", "un entier"),
    ("usize", "un entier positif ou nul"),
    ("a sequence", "une liste"),
    ("a list", "une liste"),
    ("an object", "un objet"),
    ("a string", "une chaîne de caractères"),
    ("a value", "une valeur"),
    ("expected value", "il manque une valeur"),
    ("expected ident", "ce mot n'existe pas en JSON"),
    ("expected `{}` or `{}`", "il manque `{}` ou `{}`"),
    ("expected `{}`", "il manque `{}`"),
    ("key must be a string", "une clé s'écrit entre guillemets"),
    ("trailing comma", "il y a une virgule en trop"),
    ("trailing characters", "il y a des caractères en trop"),
    ("invalid number", "ce nombre est mal écrit"),
    ("missing field `{}`", "il manque la clé `{}`"),
    ("duplicate field `{}`", "la clé `{}` figure deux fois"),
    (
        "unknown field `{}`, expected one of {}",
        "la clé `{}` est inconnue ; les clés possibles sont {}",
    ),
    ("unknown variant `{}`, expected one of {}", "`{}` est inconnu ; les choix possibles sont {}"),
];

/// The JSON is well formed, but it is no problem.
pub const VALIDATION: &[Entry] = &[
    ("there must be at least one peg", "il faut au moins un pion"),
    ("it must allow at least one peg", "l'objectif doit permettre au moins un pion"),
    (
        "{} has {#} coordinates, but the first peg has {#}",
        "{} n'a pas autant de coordonnées que le premier pion : {} au lieu de {}",
    ),
    ("{} has a coordinate beyond ±10^9", "{} a une coordonnée au-delà de ±10^9"),
    ("vertex {#} is off the board", "le sommet {} est hors du plateau"),
    ("{} is off the board", "{} est hors du plateau"),
    ("{} is listed twice", "{} figure deux fois"),
    ("{} is not one of the holes", "{} ne fait pas partie des trous"),
    (
        "{} is joined to itself, and a loop is no edge",
        "{} est relié à lui-même, or une boucle n'est pas une arête",
    ),
    ("{} stands twice in this line", "{} figure deux fois dans cette ligne"),
    ("it has {#} holes, not {#}", "le nombre de trous est {} au lieu de {}"),
    ("a cell has 1 to 6 coordinates, not {#}", "une case a de 1 à 6 coordonnées, et non {}"),
    (
        "{} cells have 2 coordinates, not {#}",
        "sur la grille `{}`, une case a 2 coordonnées, et non {}",
    ),
    ("over the limit of {#} cells", "la limite de {} cases est dépassée"),
    (
        "a board has `lines` or `edges`, not both",
        "un plateau a la clé `lines` ou la clé `edges`, mais pas les deux",
    ),
    (
        "a board with `lines` or `edges` has no lattice",
        "un plateau défini par `lines` ou `edges` n'a pas de grille",
    ),
    (
        "a board with `lines` or `edges` must list its holes",
        "un plateau défini par `lines` ou `edges` doit donner la liste de ses trous",
    ),
    (
        "a goal has one key: `at_most`, `exactly` or `cover`",
        "un objectif a une seule clé : `at_most`, `exactly` ou `cover`",
    ),
    (
        "expected one JSON object, not several or anything after it: {+}",
        "il faut un seul objet JSON, sans rien après lui : {}",
    ),
];
