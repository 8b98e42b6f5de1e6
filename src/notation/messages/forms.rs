//! What is said of files, options, cells, named boards, game ids, graphs and PDDL.

use crate::game::Cell;
use crate::message::{Quote, Setting, catalogue};

catalogue! {
    /// A file, a name or a game id is wrong in itself.
    pub enum Unreadable {
        TooLarge { mebibytes: u64 } => "it is over the limit of {mebibytes} MiB",
            "la limite de {mebibytes} Mio est dépassée";
        TooManyCells { most: usize } => "it is over the limit of {most} cells",
            "la limite de {most} cases est dépassée";
        NotUnicode => "this is not text in UTF-8; save the file in that encoding",
            "ce n'est pas un texte en UTF-8 ; enregistrez le fichier dans ce codage";
        NullProblem => "the problem is null: the command that wrote this found none",
            "le problème est absent : la commande qui a écrit ceci n'en a pas trouvé";
        GoalKeys => "a goal has one key: at_most, exactly, cover or stuck",
            "un objectif a une seule clé : at_most, exactly, cover ou stuck";
        NoCell { text: Quote } => "{text} is not a cell, like d4 or 3,3, within ±10^9",
            "{text} n'est pas une case, comme d4 ou 3,3, entre −10^9 et 10^9";
        OtherCell { text: Quote, dimensions: usize, example: String } =>
            "{text} is not a cell of a {dimensions}D board, like {example}",
            "{text} n'est pas une case d'un plateau en dimension {dimensions}, comme {example}";
        NoSuchBoard { name: Quote } =>
            "there is no board {name}; the names are english, french, european, diamond41, \
             wiegleb, triangle:N, hexagon:N, rectangle:WxH",
            "il n'existe pas de plateau {name} ; les noms connus sont anglais, français, \
             européen, losange, wiegleb, triangle:N, hexagone:N, rectangle:LxH";
        RectangleSides => "a rectangle needs two sides, as in rectangle:6x4",
            "un rectangle a besoin de deux côtés, comme dans rectangle:6x4";
        OneSide { name: &'static str } => "it needs the length of a side, like {name}:5",
            "il faut donner la longueur d'un côté, comme {name}:5";
        BlockSides { size: Quote } => "{size} is not 1 to 6 positive sides, as in 5x5",
            "{size} n'est pas une liste de 1 à 6 côtés positifs, comme 5x5";
        SeveralIds => "there are several game ids; give one at a time",
            "il y a plusieurs identifiants de partie ; donnez-en un à la fois";
        RandomSeed => "this is a random seed of Pegs; copy the game id, from Game > Specific",
            "ceci est une graine aléatoire, sans position ; copiez plutôt l'identifiant de la partie";
        IdLength { given: usize, width: usize, height: usize } =>
            "the game id has {given} cells, not {width}x{height}",
            "le nombre de cases de l'identifiant, {given}, ne correspond pas à {width}x{height}";
        IdLetter { letter: Quote, cell: Cell } =>
            "the game id has {letter} for {cell}, not P, H or O",
            "l'identifiant donne {letter} pour {cell}, au lieu de P, H ou O";
        NoBatch => "give a file with a problem on each line",
            "donnez un fichier avec un problème par ligne";
    }
}

catalogue! {
    /// An option does not fit the position.
    pub enum Misfit {
        UnknownValue { option: String, value: Quote, known: String } =>
            "{option}: expected one of {known}, not {value}",
            "{option} : il faut l'une des valeurs {known}, et non {value}";
        BadSymbols =>
            "expected 2 or 3 characters: a peg, a vacancy and an off-board cell, as in XO#",
            "il faut 2 ou 3 caractères : un pion, une case vide et une case hors plateau, \
             comme XO#";
        OnlyForDiagram { option: Setting } => "{option} applies only to a diagram",
            "{option} ne s'applique qu'à un schéma";
        NotForGraph { option: Setting } =>
            "{option} does not apply to a graph or a board of lines, which has no lattice",
            "{option} ne s'applique ni à un graphe ni à un plateau défini par ses lignes";
        OtherLattice { option: Setting } => "{option} contradicts the position's own lattice",
            "{option} contredit la grille de la position";
        OtherDimensions { option: Setting, dimensions: usize } =>
            "{option} contradicts the position, which has {dimensions}",
            "{option} contredit la position, qui en a {dimensions}";
        NeedsHoles { option: Setting } => "{option} needs a position with holes",
            "{option} demande une position avec des trous";
        GoalOnOtherBoard => "the goal is drawn on another board than the start",
            "l'objectif est dessiné sur un autre plateau que le départ";
        OneStandardInput { option: Setting } =>
            "only one of the position and {option} can come from standard input",
            "la position et {option} ne peuvent pas venir tous deux de l'entrée standard";
        FullBoard => "the board is full, so no peg can jump",
            "le plateau est plein, donc aucun pion ne peut sauter";
        NoMark { text: Quote } => "{text} is not two cells with a colon between them, like a4:g4",
            "{text} n'est pas fait de deux cases séparées par un deux-points, comme a4:g4";
        NoPegToMark { cell: Cell } => "there is no peg on {cell} to mark",
            "il n'y a pas de pion à marquer sur {cell}";
        NoPegToVacate { cell: Cell } => "there is no peg on {cell}",
            "il n'y a pas de pion sur {cell}";
        NamedTwice { cell: Cell } => "{cell} is named twice", "{cell} figure deux fois";
        CellOffBoard { cell: Cell } => "{cell} is off the board", "{cell} est hors du plateau";
        NoSuchVertex { name: Quote } => "{name} is not the number of a vertex",
            "{name} n'est pas le numéro d'un sommet";
        NoSuchHole { name: Quote, holes: usize } =>
            "there is no hole {name}; they are numbered from 1 to {holes}",
            "il n'y a pas de trou {name} ; ils sont numérotés de 1 à {holes}";
    }
}

catalogue! {
    /// An edge list or graph6 is wrong.
    pub enum BadGraph {
        NoEdge { entry: Quote } =>
            "{entry} is not an edge, like 0 1 or 0-1; put each edge on a line of its own",
            "{entry} n'est pas une arête, comme 0 1 ou 0-1 ; écrivez une arête par ligne";
        ThirdNumber => "the third number may be a weight, or one more vertex",
            "le troisième nombre peut être un poids, ou un sommet de plus";
        UnnamedColumns =>
            "this header does not say which columns hold the vertices; name them source and \
             target",
            "cet en-tête ne dit pas quelles colonnes donnent les sommets ; nommez-les source \
             et target";
        Loop { vertex: Quote } => "{vertex} is joined to itself, and a loop is no edge",
            "{vertex} est relié à lui-même, or une boucle n'est pas une arête";
        NoVertex { word: Quote } => "{word} is not a vertex, which is a number from 0 or a name",
            "{word} n'est pas un sommet, c'est-à-dire un numéro à partir de 0 ou un nom";
        FarVertex { word: Quote } => "{word} is beyond the largest vertex, 10^9",
            "{word} dépasse le plus grand sommet, 10^9";
        MixedVertices { word: Quote } =>
            "{word} does not fit in: the vertices are all numbers, or all names",
            "{word} ne convient pas : les sommets sont tous des numéros, ou tous des noms";
        Key { key: String } => "the vertices are numbered as they appear: {key}",
            "les sommets sont numérotés dans l'ordre où ils apparaissent : {key}";
        NoGraph => "the graph has no vertex", "le graphe n'a aucun sommet";
        TooLarge { most: usize } => "the graph is over the limit of {most} vertices or edges",
            "le graphe dépasse la limite de {most} sommets ou arêtes";
        SeveralGraphs { count: usize } =>
            "there are {count} graphs, one on each line; give one at a time, or all as a batch",
            "il y a {count} graphes, un par ligne ; donnez-en un à la fois, ou tous en un lot";
        Sparse6 => "this is sparse6 or digraph6; nauty's copyg turns sparse6 into graph6",
            "ceci est du sparse6 ou du digraph6 ; le programme copyg de nauty convertit le \
             sparse6 en graph6";
        StrayCode { column: usize, stray: Quote } =>
            "character {column}, {stray}, is not part of graph6",
            "le caractère {column}, {stray}, n'existe pas en graph6";
        CodeEnds => "it ends within its number of vertices",
            "le code s'arrête au milieu du nombre de sommets";
        CodeLength { vertices: u128, needed: u128, given: usize } =>
            "a graph of {vertices} vertices takes {needed} characters, not {given}",
            "un graphe de {vertices} sommets demande {needed} caractères, et non {given}";
        CodePadding => "the last character has an edge beyond the last vertex",
            "le dernier caractère donne une arête au-delà du dernier sommet";
    }
}

catalogue! {
    /// The PDDL is malformed, or of another game.
    pub enum BadPddl {
        AfterTheEnd => "there is more after the problem's end",
            "le texte continue après la fin du problème";
        TooDeep => "lists nest too deeply", "les listes sont trop imbriquées";
        Unopened => "this parenthesis closes nothing", "cette parenthèse ne ferme rien";
        Unclosed => "this parenthesis is never closed", "cette parenthèse n'est jamais refermée";
        Section { name: Quote } => "a pegsol problem has one section {name}",
            "un problème pegsol a une seule section {name}";
        Foreign { word: Quote } =>
            "{word} is not part of peg solitaire, in which a cell is occupied or free",
            "{word} n'existe pas au solitaire, où une case est occupée ou libre";
        Misnamed { name: Quote } => "{name} is not named like pos-2-3",
            "{name} n'a pas un nom de la forme pos-2-3";
        SameCell { name: Quote, earlier: Quote } => "{name} is the same cell as {earlier}",
            "{name} est la même case que {earlier}";
        NoObject { name: Quote } => "{name} is not among the objects",
            "{name} ne fait pas partie des objets";
        Unstated { name: Quote } => "{name} is neither occupied nor free at the start",
            "au départ, {name} n'est ni occupée ni libre";
        Contradicted { name: Quote } => "{name} is both occupied and free",
            "{name} est à la fois occupée et libre";
        PartialGoal => "the goal must say of every cell whether it is free, or of none",
            "l'objectif doit dire de chaque case si elle est libre, ou ne le dire d'aucune";
        LocationTwice { fact: String } => "{fact} has a location twice",
            "{fact} contient deux fois la même case";
        OneWay { fact: String, reverse: String } =>
            "a peg jumps both ways along a line, but for {fact} the jump {reverse} is missing",
            "un pion saute dans les deux sens d'une ligne, mais pour {fact} il manque le saut \
             {reverse}";
    }
}
