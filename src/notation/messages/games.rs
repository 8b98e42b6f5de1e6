//! What is said of written games.

use crate::message::{Message, Numbered, Quote, catalogue};

catalogue! {
    /// The moves cannot be read, or cannot be played.
    pub enum BadGame {
        NoMove { word: Quote } => "{word} is not a move, like d2-d4",
            "{word} n'est pas un coup, comme d2-d4";
        NoListedMove { word: Quote } => "{word} is not a move, like 0x1-2 from 0 over 1 to 2",
            "{word} n'est pas un coup, comme 0x1-2 pour aller de 0 à 2 par-dessus 1";
        NoAction { action: Quote } => "{action} is no jump between locations like pos-2-3",
            "{action} n'est pas un saut entre des cases comme pos-2-3";
        NamesNoCell { word: Quote } => "{word} names no cell of this board",
            "{word} ne désigne aucune case de ce plateau";
        Illegal { number: Numbered, jump: String, cause: Message } =>
            "jump {number} ({jump}) is illegal: {cause}",
            "le saut {number} ({jump}) est interdit : {cause}";
        OffTheBoard { number: Numbered } => "jump {number} is illegal: it goes off the board",
            "le saut {number} est interdit : il sort du plateau";
        NoLineOver { number: Numbered, from: String, over: String } =>
            "jump {number} is illegal: no line leads from {from} over {over}",
            "le saut {number} est interdit : aucune ligne ne part de {from} par-dessus {over}";
        NoLineTo { number: Numbered, from: String, to: String } =>
            "jump {number} is illegal: no line leads from {from} to {to}",
            "le saut {number} est interdit : aucune ligne ne mène de {from} à {to}";
        Ambiguous { number: Numbered, one: String, other: String } =>
            "jump {number} is ambiguous; write {one} or {other}",
            "le saut {number} est ambigu ; écrivez {one} ou {other}";
        BestFit { cause: Message, notation: Message } =>
            "{cause}; the numbers fit best as {notation}",
            "{cause} ; la meilleure lecture des nombres est : {notation}";
        SeveralGames => "the numbers give a legal game in several notations; choose a reading",
            "les nombres donnent une partie permise dans plusieurs notations ; choisissez une \
             lecture";
    }
}

catalogue! {
    /// How the cells of a game were understood.
    pub enum Notation {
        Own => "the board's own cells", "les cases du plateau";
        Holes { first: i32 } => "holes numbered in reading order from {first}",
            "des trous numérotés dans l'ordre de lecture à partir de {first}";
        Pairs { order: Message, origin: Message } => "pairs of {order}, counted from {origin}",
            "des couples, {order}, comptés à partir {origin}";
        Digits { order: Message, origin: Message } => "two digits, {order}, counted from {origin}",
            "deux chiffres, {order}, comptés à partir {origin}";
        Plan => "a planner's locations, by row and column",
            "les cases d'un plan, par rangée et colonne";
        InvasionPlan => "a planner's locations, by column and height",
            "les cases d'un plan, par colonne et hauteur";
        RowFirst => "row and column", "rangée et colonne";
        ColumnFirst => "column and row", "colonne et rangée";
        TopLeft { first: i32 } => "{first} at the top left", "de {first} en haut à gauche";
        BottomLeft { first: i32 } => "{first} at the bottom left", "de {first} en bas à gauche";
        CentreUpwards => "the centre, rows upwards", "du centre, rangées vers le haut";
        CentreDownwards => "the centre, rows downwards", "du centre, rangées vers le bas";
    }
}
