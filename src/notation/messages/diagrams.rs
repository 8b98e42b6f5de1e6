//! What is said of diagrams.

use crate::error::Error;
use crate::message::{Message, Quote, Remedy, Setting, catalogue};

catalogue! {
    /// The text has several readings, which follow the message.
    pub enum Doubt {
        Symbols => "it is not clear what the characters stand for; choose a reading",
            "le sens des caractères est incertain ; choisissez une lecture";
        Staggered => "the rows are staggered, as on the triangular lattice; choose a reading",
            "les rangées sont en quinconce, comme sur la grille triangulaire ; choisissez une \
             lecture";
        Triangle => "this triangle may have diagonal jumps or not; choose a reading",
            "ce triangle peut avoir des sauts en diagonale ou non ; choisissez une lecture";
        Diagonals => "this line speaks of diagonal jumps; choose a reading",
            "cette ligne parle de sauts en diagonale ; choisissez une lecture";
        FullBoard => "this may be a whole board, or pegs on the unbounded one; choose a reading",
            "ce peut être un plateau entier, ou des pions sur le plateau illimité ; \
             choisissez une lecture";
        ShortRows => "some rows are short; restore any lost cells or indents, or choose a reading",
            "certaines rangées sont courtes ; remettez les cases ou les marges perdues, ou \
             choisissez une lecture";
        LostIndents =>
            "the rows seem to have lost their indents, since centred they form a symmetric \
             board; put the margins back, or choose a reading",
            "les rangées semblent avoir perdu leur retrait, car centrées elles forment un \
             plateau symétrique ; remettez les marges, ou choisissez une lecture";
        SeveralBoards => "this looks like several boards; give one at a time, or choose a reading",
            "on dirait plusieurs plateaux ; donnez-en un à la fois, ou choisissez une lecture";
        SizeOrRow => "the first line may be the size or a row; choose a reading",
            "la première ligne peut être la taille ou une rangée ; choisissez une lecture";
        GraphOrDiagram => "this may be an edge list or a diagram; choose a reading",
            "ce peut être une liste d'arêtes ou un schéma ; choisissez une lecture";
        Header =>
            "the first line may be a header, the size or a part of the graph; choose a reading",
            "la première ligne peut être un en-tête, la taille ou une partie du graphe ; \
             choisissez une lecture";
    }
}

catalogue! {
    /// What an option would do about it.
    pub enum Advice {
        NameSymbols =>
            "name the characters for a peg, a vacancy and an off-board cell, in that order",
            "nommer dans l'ordre les caractères du pion, de la case vide et de la case hors \
             plateau";
        SecondIsGoal => "if one of them is the goal, give it in a file of its own",
            "si l'un des deux est l'objectif, le donner dans un fichier à part";
        Layers => "these are the layers of one board", "ce sont les couches d'un même plateau";
        Finish => "end with one peg, on that cell", "finir avec un seul pion, sur cette case";
        Anywhere => "end with one peg, anywhere", "finir avec un seul pion, n'importe où";
        Weights => "the third numbers are weights, which play no part",
            "les troisièmes nombres sont des poids, qui ne comptent pas";
        Vacate => "take the peg off this cell", "retirer le pion de cette case";
    }
}

catalogue! {
    /// The text draws no position.
    pub enum Undrawn {
        Empty => "there is no position in it", "il n'y a aucune position";
        NoForm => "expected problem JSON, a game id, PDDL, a graph or a diagram",
            "ce texte n'est ni un schéma, ni un problème en JSON, ni un graphe, ni un \
             identifiant de partie, ni du PDDL";
        TooLarge { mebibytes: usize, cells: usize } =>
            "a diagram is limited to {mebibytes} MiB and {cells} symbols or lines",
            "un schéma est limité à {mebibytes} Mio et à {cells} symboles ou lignes";
        Dimensions { count: usize } => "a board has 1 to 6 dimensions, not {count}",
            "un plateau a de 1 à 6 dimensions, et non {count}";
        OtherCaption => "the diagram's caption states another lattice or number of dimensions",
            "la légende du schéma indique une autre grille ou un autre nombre de dimensions";
        ListedPicture =>
            "the picture of a graph or a board of lines cannot be read back; save the \
             position as JSON",
            "le dessin d'un graphe ou d'un plateau défini par ses lignes ne peut pas être \
             relu ; enregistrez la position en JSON";
        WrongSize { stated: String, width: u32, height: u32 } =>
            "this gives the size as {stated}, but the grid is {width}x{height}",
            "la taille annoncée est {stated}, mais la grille mesure {width}x{height}";
        Interrupted { words: Quote } =>
            "{words} stands in the middle of the diagram, or before a second board; give one \
             board, with no words between its rows",
            "{words} se trouve au milieu du schéma, ou avant un second plateau ; donnez un \
             seul plateau, sans mots entre ses rangées";
        SecondBoard =>
            "a second board seems to begin here; give one board at a time, or else remove the \
             blank line or fill it with holes",
            "un second plateau semble commencer ici ; donnez-en un à la fois, ou bien \
             supprimez la ligne vide ou remplissez-la de trous";
        Arrow => "this arrow seems to lead to a second board; give one board at a time",
            "cette flèche semble mener à un second plateau ; donnez-en un à la fois";
        RuleOrRow =>
            "is this a row of holes? put a blank line above it if so, and otherwise remove it",
            "est-ce une rangée de trous ? si oui, laissez une ligne vide au-dessus, et sinon \
             supprimez-la";
        NeedsHeading { example: Quote } => "this layer needs a heading like {example}",
            "cette couche demande un titre comme {example}";
        UnevenLayers =>
            "this layer and the first differ in height, so it is not clear how they line up; \
             draw or label the missing rows",
            "cette couche n'a pas la hauteur de la première ; dessinez ou numérotez les \
             rangées qui manquent";
        SecondRow => "a diagram in one dimension has one row",
            "un schéma en dimension 1 n'a qu'une rangée";
        Unclosed => "a bracket is never closed", "un crochet n'est jamais refermé";
        FlatList => "the list is flat; give each row a list of its own",
            "la liste est plate ; donnez à chaque rangée sa propre liste";
        Pairs =>
            "these pairs may be cells or rows; write cells as the pegs of problem JSON, and \
             rows without brackets",
            "ces couples peuvent être des cases ou des rangées ; écrivez les cases dans un \
             problème en JSON, et les rangées sans crochets";
        Overfull { field: Quote } => "{field} is not one symbol",
            "{field} n'est pas un symbole unique";
        Tab => "a tab has no fixed width; use spaces",
            "une tabulation n'a pas de largeur fixe ; utilisez des espaces";
        Stray { symbol: Quote, code: String } =>
            "{symbol}{code} is not known as a peg, a vacancy or an off-board cell",
            "{symbol}{code} ne désigne ni un pion, ni une case vide, ni une case hors plateau";
        OneSymbolTooMany { symbol: Quote } =>
            "{symbol} does not go with the other characters in any convention",
            "{symbol} ne va avec les autres caractères dans aucune convention";
        OddLegend { symbol: Quote } => "this gives {symbol} another meaning than usual",
            "cette ligne donne à {symbol} un sens inhabituel";
        NoPeg => "the diagram has no peg", "le schéma n'a aucun pion";
        OtherLabels => "these column labels differ from the first ones",
            "ces noms de colonnes diffèrent des premiers";
        OffTheLabels => "the cells do not line up with the column labels",
            "les cases ne sont pas alignées sur les noms des colonnes";
        OutOfStep => "the cells are spaced out, but these do not line up with the first",
            "les cases sont espacées, mais celles-ci ne sont pas alignées sur les premières";
        LostIndent =>
            "this row seems to have lost its indent; put it back, or indent every line if the \
             board is meant like this",
            "cette rangée semble avoir perdu son retrait ; remettez-le, ou décalez toutes les \
             lignes si le plateau est bien ainsi";
        CountsUpwards => "on the triangular lattice, rows count from the top",
            "sur la grille triangulaire, les rangées se comptent depuis le haut";
        Leans =>
            "the triangle leans against the lattice, whose diagonal runs down to the right; \
             mirror it, or centre its rows",
            "le triangle penche à l'inverse de la grille, dont la diagonale descend vers la \
             droite ; retournez-le, ou centrez ses rangées";
        GoalInProse { words: Quote } =>
            "{words} seems to state a goal, which cannot be read; give the goal, or remove \
             the line",
            "{words} semble énoncer un objectif, qui ne peut pas être lu ; donnez l'objectif, \
             ou supprimez la ligne";
        TwoGoals { words: Quote } =>
            "{words} differs from the goal that a ring or another line gives; keep one of them",
            "{words} diffère de l'objectif que donne un anneau ou une autre ligne ; n'en \
             gardez qu'un";
    }
}

impl Undrawn {
    pub fn on_line(self, line: usize) -> Error {
        self.at(line, None)
    }

    /// The error, with the remedies that go with the cause.
    pub fn at(self, line: usize, column: Option<usize>) -> Error {
        let remedy = |meaning, setting| Remedy::new(meaning, vec![setting]);
        let goal = remedy(Advice::SecondIsGoal, Setting::named("goal"));
        let remedies = match &self {
            Self::NoForm
            | Self::Stray { .. }
            | Self::OneSymbolTooMany { .. }
            | Self::OddLegend { .. } => {
                vec![remedy(Advice::NameSymbols, Setting::named("symbols"))]
            }
            Self::Interrupted { .. } | Self::Arrow => vec![goal],
            Self::SecondBoard => vec![remedy(Advice::Layers, Setting::new("dimensions", 3)), goal],
            _ => Vec::new(),
        };
        Error::input(Message::from(self).at(Some(line), column).offering(remedies))
    }

    /// A character that may look like another comes with its code point.
    pub fn stray(symbol: char) -> Self {
        let is_clear = symbol.is_ascii_graphic();
        let code = if is_clear { String::new() } else { format!(" (U+{:04X})", u32::from(symbol)) };
        Self::Stray { symbol: Quote::of(symbol), code }
    }
}
