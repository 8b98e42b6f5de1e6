//! What is said of games, of the other forms of a position, and of work that is given up.

use super::Entry;

/// Where the cause lies.
pub const PLACES: &[Entry] = &[
    ("line {#}, column {#}: {+}", "ligne {}, colonne {} : {}"),
    ("line {#}: {+}", "ligne {} : {}"),
    ("lines 1 to {#}: {+}", "lignes 1 à {} : {}"),
    ("standard input: {+}", "entrée standard : {}"),
    (
        "read as an edge list, {+}\nread as a diagram, {+}",
        "en lisant une liste d'arêtes, {}\nen lisant un schéma, {}",
    ),
    (
        "read as graph6, {+}\nread as a diagram, {+}",
        "en lisant du graph6, {}\nen lisant un schéma, {}",
    ),
];

/// Moves that cannot be read or played.
pub const GAMES: &[Entry] = &[
    ("jump {#} is illegal: it goes off the board", "le saut {} est interdit : il sort du plateau"),
    ("jump {#} ({}) is illegal: {+}", "le saut {} ({}) est interdit : {}"),
    ("it is not two steps in a straight line", "il ne fait pas deux pas en ligne droite"),
    ("it follows no line of the board", "il ne suit aucune ligne du plateau"),
    ("there is no peg on {} to jump", "il n'y a pas de pion à prendre sur {}"),
    ("there is no peg on vertex {#}", "il n'y a pas de pion sur le sommet {}"),
    ("there is no peg on {}", "il n'y a pas de pion sur {}"),
    ("there is a peg on {} already", "il y a déjà un pion sur {}"),
    ("only {#} jumps are allowed", "le nombre de sauts est limité à {}"),
    ("`{}` is not a move, like d2-d4", "`{}` n'est pas un coup, comme d2-d4"),
    (
        "`{}` is not a move, like 0x1-2 from 0 over 1 to 2",
        "`{}` n'est pas un coup, comme 0x1-2 pour aller de 0 à 2 par-dessus 1",
    ),
    ("`{}` names no cell of this board", "`{}` ne désigne aucune case de ce plateau"),
];

/// Cells, named boards, game ids and graphs.
pub const FORMS: &[Entry] = &[
    ("this is not text in UTF-8 or UTF-16", "ce n'est pas un texte en UTF-8 ou en UTF-16"),
    (
        "`{}` is not a cell, like d4 or 3,3, within ±10^9",
        "`{}` n'est pas une case, comme d4 ou 3,3, entre −10^9 et 10^9",
    ),
    (
        "`{}` is not a cell of a {#}D board, like {}",
        "`{}` n'est pas une case d'un plateau en dimension {}, comme {}",
    ),
    (
        "there is no board `{}`; there are {} (or european), {} and {}",
        "il n'existe pas de plateau `{}` ; les noms connus sont {} (ou european), {} et {}",
    ),
    (
        "--board {} starts full; empty a cell, as in --vacate {}",
        "le plateau {} est plein au départ ; videz une case, par exemple avec --vacate {}",
    ),
    (
        "the board is full, so no peg can jump; try --vacate {}",
        "le plateau est plein, donc aucun pion ne peut sauter ; essayez --vacate {}",
    ),
    (
        "a rectangle needs two sides, as in rectangle:6x4",
        "un rectangle a besoin de deux côtés, comme dans rectangle:6x4",
    ),
    (
        "a triangle needs a positive side, as in triangle:5",
        "un triangle a besoin d'un côté positif, comme dans triangle:5",
    ),
    (
        "`{}` is not 1 to 6 positive sides, as in 5x5",
        "`{}` n'est pas une liste de 1 à 6 côtés positifs, comme 5x5",
    ),
    ("size {} is over the limit of {#} cells", "la taille {} dépasse la limite de {} cases"),
    (
        "there are several game ids; give one at a time",
        "il y a plusieurs identifiants de partie ; donnez-en un à la fois",
    ),
    (
        "this is a random seed of Pegs; copy the game id, from Game > Specific",
        "ceci est une graine aléatoire de Pegs ; copiez l'identifiant de la partie, dans Game > \
         Specific",
    ),
    (
        "the game id has {#} cells, not {}",
        "le nombre de cases de l'identifiant, {}, ne correspond pas à {}",
    ),
    (
        "the game id has `{}` for {}, not P, H or O",
        "l'identifiant donne `{}` pour {}, au lieu de P, H ou O",
    ),
    ("`{}` is not an edge, like `0 1` or `0-1`", "`{}` n'est pas une arête, comme `0 1` ou `0-1`"),
    (
        "`{}` is not an edge, like `0 1` or `0-1`; put each edge on a line of its own",
        "`{}` n'est pas une arête, comme `0 1` ou `0-1` ; écrivez une arête par ligne",
    ),
    (
        "`{}` is not a vertex, which is a number from 0 or a name",
        "`{}` n'est pas un sommet, c'est-à-dire un numéro à partir de 0 ou un nom",
    ),
    (
        "`{}` does not fit in: the vertices are all numbers, or all names",
        "`{}` ne convient pas : les sommets sont tous des numéros, ou tous des noms",
    ),
    (
        "the picture of a graph or a board of lines cannot be read back; save the position with \
         `pegsat show --json`",
        "le dessin d'un graphe ou d'un plateau défini par ses lignes ne peut pas être relu ; \
         enregistrez la position avec `pegsat show --json`",
    ),
    ("this certificate has no game to draw", "ce certificat ne contient aucune partie à dessiner"),
    (
        "this certificate has no proof of loss to draw",
        "ce certificat ne contient aucune preuve d'impossibilité à dessiner",
    ),
];

/// Why no method could go on.
pub const LIMITS: &[Entry] = &[
    (
        "the chosen methods cannot decide this problem",
        "les méthodes choisies ne permettent pas de trancher",
    ),
    ("the board has too many cells for a search", "le plateau a trop de cases pour une recherche"),
    ("the window has over {#} cells", "la fenêtre compte plus de {} cases"),
    ("the formula is too large", "la formule est trop grande"),
    ("the solver gave no answer", "le solveur n'a pas donné de réponse"),
];
