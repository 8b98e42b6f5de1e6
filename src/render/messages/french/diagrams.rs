//! What the reader of diagrams says.

use super::Entry;

/// The diagram is not read.
pub const REFUSALS: &[Entry] = &[
    ("there is no position in it", "ce texte ne contient aucune position"),
    ("the diagram has no cells", "le schéma n'a aucune case"),
    ("the diagram has no peg, `{}`", "le schéma n'a aucun pion `{}`"),
    (
        "expected problem JSON, a game id, PDDL or a diagram; for a diagram in other symbols than \
         the usual, pass --symbols",
        "ce texte n'est ni un schéma comme XXOX, ni un problème en JSON ou en PDDL, ni un \
         identifiant de partie ; pour un schéma écrit avec des symboles inhabituels, utilisez \
         --symbols",
    ),
    (
        "{} is no usual symbol for a peg, a hole or an off-board cell; if it is meant, name the \
         three in that order with --symbols",
        "{} n'est pas un symbole habituel ; notez X un pion et O un trou, ou donnez le pion, le \
         trou et la case hors plateau, dans cet ordre, avec --symbols",
    ),
    ("{} is not among --symbols {}", "{} ne figure pas dans --symbols {}"),
    ("`{}` is not one symbol", "`{}` n'est pas un symbole unique"),
    (
        "a tab has no fixed width; use spaces",
        "une tabulation n'a pas de largeur fixe ; utilisez des espaces",
    ),
    (
        "no convention draws a position with {}; name the peg, the hole and the off-board cell, in \
         that order, with --symbols",
        "aucune convention ne dessine une position avec {} ; notez X un pion et O un trou, ou \
         donnez le pion, le trou et la case hors plateau, dans cet ordre, avec --symbols",
    ),
    (
        "it is not clear what {} stand for; choose a reading:",
        "le sens de {} n'est pas clair ; choisissez une lecture :",
    ),
    ("  --symbols {}: {+} ●, {+} ○{}", "  --symbols {} : {} ●, {} ○{}"),
    (
        "this gives `{}` another meaning than usual; name the peg, the hole and the off-board cell \
         with --symbols",
        "cette légende donne à `{}` un sens inhabituel ; donnez le pion, le trou et la case hors \
         plateau avec --symbols",
    ),
    (
        "`{}` stands in the middle of the diagram, or before a second board; give one board, with \
         no words between its rows",
        "`{}` se trouve au milieu du schéma, ou avant un second plateau ; donnez un seul plateau, \
         sans texte entre ses rangées",
    ),
    (
        "a second board seems to begin here; give one board at a time, remove the blank line or \
         fill it with holes, or pass --dimensions 3 if these are layers",
        "un second plateau semble commencer ici ; donnez un seul plateau à la fois, supprimez la \
         ligne vide ou remplissez-la de trous, ou utilisez --dimensions 3 s'il s'agit de couches",
    ),
    (
        "is this a row of holes? put a blank line above it if so, and otherwise remove it",
        "est-ce une rangée de trous ? Si oui, ajoutez une ligne vide au-dessus ; sinon, \
         supprimez-la",
    ),
    (
        "this row seems to have lost its indent; put it back, or indent every line if the board is \
         meant like this",
        "cette rangée semble avoir perdu ses espaces de début ; remettez-les, ou décalez toutes \
         les lignes si le plateau est bien ainsi",
    ),
    (
        "the rows seem to have lost their indents, since centred they form a symmetric board; put \
         the margins back, or pass --board drawn to keep it as it is",
        "les rangées semblent avoir perdu leurs espaces de début, car une fois centrées elles \
         forment un plateau symétrique ; remettez les marges, ou utilisez --board drawn pour le \
         garder tel quel",
    ),
    (
        "the rows are staggered: pass --lattice triangular if that is the lattice, or --lattice \
         square if every blank is a cell",
        "les rangées sont en quinconce : utilisez --lattice triangular si la grille est \
         triangulaire, ou --lattice square si chaque espace est une case",
    ),
    (
        "the cells are spaced out, but these do not line up with the first",
        "les cases sont espacées, mais celles-ci ne sont pas alignées avec les premières",
    ),
    (
        "the cells do not line up with the column labels",
        "les cases ne sont pas alignées avec les noms des colonnes",
    ),
    (
        "these column labels differ from the first ones",
        "ces noms de colonnes diffèrent des premiers",
    ),
    (
        "the triangle leans against the lattice, whose diagonal runs down to the right; mirror it, \
         or centre its rows",
        "le triangle penche à l'inverse de la grille, dont la diagonale descend vers la droite ; \
         retournez-le, ou centrez ses rangées",
    ),
    (
        "on the triangular lattice, rows count from the top",
        "sur la grille triangulaire, les rangées se comptent à partir du haut",
    ),
    ("a diagram in one dimension has one row", "en dimension 1, un schéma n'a qu'une rangée"),
    (
        "this gives the size as {}, but the grid is {}",
        "la taille annoncée est {}, mais la grille mesure {}",
    ),
    ("a bracket is never closed", "un crochet ou une parenthèse n'est jamais refermé"),
    (
        "the list is flat; give each row a list of its own",
        "la liste n'a qu'un niveau ; donnez à chaque rangée sa propre liste",
    ),
    (
        "these pairs may be cells or rows; write cells as {\"pegs\": [...]}, and rows without \
         brackets",
        "ces couples peuvent être des cases ou des rangées ; écrivez les cases sous la forme \
         {\"pegs\": [...]}, et les rangées sans crochets",
    ),
    (
        "`{}` differs from the goal that a ring or another line gives; keep one of them",
        "`{}` diffère de l'objectif donné par une case entourée ou par une autre ligne ; n'en \
         gardez qu'un",
    ),
    (
        "cannot read the goal `{}`: remove it and give it with --finish, --cover, --at-most or \
         --goal",
        "l'objectif `{}` est illisible : supprimez-le, et donnez-le avec --finish, --cover, \
         --at-most ou --goal",
    ),
    (
        "a diagram is limited to {#} MiB and {#} symbols or lines",
        "un schéma est limité à {} Mio et à {} symboles ou lignes",
    ),
];

/// The diagram may have been misread.
pub const DOUBTS: &[Entry] = &[
    (
        "`{}` as the peg gives only {+} among {#} empty holes; pass {} if `{}` is the peg, and \
         otherwise {}",
        "si `{}` est le pion, il n'y a que {} pour {} trous vides ; utilisez {} si le pion est \
         `{}`, et sinon {}",
    ),
    (
        "`{}` may be an empty hole, as usual, or off the board; pass {} for the one, or {} for the \
         other",
        "`{}` peut être un trou vide, comme d'habitude, ou une case hors plateau ; utilisez {} \
         dans le premier cas, et {} dans le second",
    ),
    (
        "this triangle is read without diagonal jumps; pass --lattice triangular if it has them, \
         or --lattice square",
        "ce triangle est lu sans sauts en diagonale ; utilisez --lattice triangular s'il en a, et \
         sinon --lattice square",
    ),
    (
        "some rows are short, so this is read as a finite board of {+}; restore any lost cells or \
         indents, or pass --board drawn or --board unbounded",
        "certaines rangées sont plus courtes : ce schéma est donc lu comme un plateau fini de {} ; \
         remettez les cases ou les espaces perdus, ou utilisez --board drawn ou --board unbounded",
    ),
    (
        "this looks like several boards, and is read as one of {+}; give one board at a time, or \
         pass --board drawn",
        "ce schéma ressemble à plusieurs plateaux, mais il est lu comme un seul, de {} ; donnez un \
         plateau à la fois, ou utilisez --board drawn",
    ),
    (
        "the rows seem to have lost their indents, since centred they form a symmetric board; put \
         the margins back unless it is meant like this",
        "les rangées semblent avoir perdu leurs espaces de début, car une fois centrées elles \
         forment un plateau symétrique ; remettez les marges, sauf si c'est voulu",
    ),
    (
        "`{}` is passed over; if it is the goal, give it with --finish, --cover, --at-most or \
         --goal",
        "`{}` est ignoré ; si c'est l'objectif, donnez-le avec --finish, --cover, --at-most ou \
         --goal",
    ),
    (
        "the start already meets the goal; if the diagram is misread, name its peg and its hole \
         with --symbols",
        "l'objectif est atteint dès le départ ; si le schéma est mal lu, donnez son pion et son \
         trou avec --symbols",
    ),
    ("1 peg", "1 pion"),
    ("{#} pegs", "{} pions"),
    ("1 hole", "1 trou"),
    ("{#} holes", "{} trous"),
    ("0 empty holes", "0 trou vide"),
    ("1 empty hole", "1 trou vide"),
    ("{#} empty holes", "{} trous vides"),
];
