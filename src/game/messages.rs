//! What is wrong with a problem, a jump or a condition.

use itertools::Itertools;

use super::{Cell, Jump};
use crate::message::{Message, Names, Numbered, Voice, Words, catalogue, tr};

impl Words for Jump {
    fn words(&self, voice: Voice) -> String {
        let [from, over, to] = self.cells().map(|cell| cell.words(voice));
        if self.is_listed() { format!("{from}x{over}-{to}") } else { format!("{from}-{to}") }
    }
}

impl Words for Cell {
    fn words(&self, voice: Voice) -> String {
        match voice.names {
            Names::Letters => self.to_string(),
            Names::Coordinates => format!("({})", self.coordinates().iter().format(",")),
            Names::Numbers => self.coordinates().iter().join(","),
        }
    }
}

/// A list of problem JSON, or one of its items: `pegs[3]`.
#[derive(Clone, Copy, Debug)]
pub struct Key {
    pub list: &'static str,
    pub index: Option<usize>,
}

impl Words for Key {
    fn words(&self, _: Voice) -> String {
        self.index.iter().fold(self.list.to_owned(), |list, index| format!("{list}[{index}]"))
    }
}

/// A cell where problem JSON has it: `pegs[3]: [0,1]`.
#[derive(Clone, Copy, Debug)]
pub struct Item(pub Key, pub Cell);

impl Words for Item {
    fn words(&self, voice: Voice) -> String {
        let (key, cell) = (self.0.words(voice), self.1);
        tr!(voice.language, "{key}: {cell:?}", "{key} : {cell:?}")
    }
}

catalogue! {
    /// It is no problem. A key of problem JSON is the same in every language.
    pub enum Invalid {
        Coordinates { count: usize } => "a cell has 1 to 6 coordinates, not {count}",
            "une case a de 1 à 6 coordonnées, et non {count}";
        FarCoordinate { value: i64 } => "coordinate {value} is beyond ±10^9",
            "la coordonnée {value} est au-delà de ±10^9";
        NoPegs => "pegs: there must be at least one peg", "pegs : il faut au moins un pion";
        EmptyGoal => "goal: it must allow at least one peg",
            "goal : l'objectif doit permettre au moins un pion";
        MovingUnbounded => "moving: it means nothing without max_moves or final_sweep",
            "moving : cette clé n'a pas de sens sans max_moves ni final_sweep";
        SweptInVain => "swept: it means nothing without final_sweep and moving",
            "swept : cette clé n'a pas de sens sans final_sweep et moving";
        OpenEnded { key: &'static str } =>
            "{key}: it needs a goal of one peg anywhere, or of an exact position",
            "{key} : il faut pour objectif un seul pion, ou une position précise";
        NoPegThere { item: Item } => "{item} has no peg", "{item} n'a pas de pion";
        Unlisted => "lattice: a listed board needs its lines or edges",
            "lattice : un plateau sans grille demande ses lignes ou ses arêtes";
        PlaneLattice { lattice: &'static str, dimensions: usize } =>
            "lattice: {lattice} cells have 2 coordinates, not {dimensions}",
            "lattice : sur la grille {lattice}, une case a 2 coordonnées, et non {dimensions}";
        TooManyCells { key: Key, most: usize } => "{key}: over the limit of {most} cells",
            "{key} : la limite de {most} cases est dépassée";
        MixedDimensions { item: Item, found: usize, wanted: usize } =>
            "{item} has {found} coordinates, but the first peg has {wanted}",
            "{item} n'a pas autant de coordonnées que le premier pion : {found} au lieu de \
             {wanted}";
        FarCell { item: Item } => "{item} has a coordinate beyond ±10^9",
            "{item} a une coordonnée au-delà de ±10^9";
        OffBoard { item: Item } => "{item} is off the board", "{item} est hors du plateau";
        ListedTwice { item: Item } => "{item} is listed twice", "{item} figure deux fois";
        LinesAndEdges => "edges: a board has lines or edges, not both",
            "edges : un plateau a des lignes ou des arêtes, mais pas les deux";
        ListedLattice => "lattice: a board with lines or edges has no lattice",
            "lattice : un plateau défini par ses lignes ou ses arêtes n'a pas de grille";
        HolesMissing => "holes: a board with lines or edges must list its holes",
            "holes : un plateau défini par ses lignes ou ses arêtes doit donner ses trous";
        TupleSize { key: Key, count: usize, wanted: usize } =>
            "{key}: it has {count} holes, not {wanted}",
            "{key} : le nombre de trous est {count} au lieu de {wanted}";
        TooManyLines { list: &'static str, most: usize } => "{list}: over the limit of {most}",
            "{list} : la limite de {most} est dépassée";
        TooManyPaths { lines: u64, most: usize } =>
            "edges: they form {lines} lines, over the limit of {most}",
            "edges : les arêtes forment {lines} lignes, et la limite est de {most}";
        NoHole { item: Item } => "{item} is not one of the holes",
            "{item} ne fait pas partie des trous";
        Loop { item: Item } => "{item} is joined to itself, and a loop is no edge",
            "{item} est relié à lui-même, or une boucle n'est pas une arête";
        TwiceInLine { item: Item } => "{item} stands twice in this line",
            "{item} figure deux fois dans cette ligne";
    }
}

catalogue! {
    /// The rules forbid a jump.
    pub enum Illegal {
        InGame { number: Numbered, jump: Jump, cause: Message } =>
            "jump {number} ({jump}) is illegal: {cause}",
            "le saut {number} ({jump}) est interdit : {cause}";
        NoJumper { from: Cell } => "there is no peg on {from}", "il n'y a pas de pion sur {from}";
        NoLine => "it follows no line of the board", "il ne suit aucune ligne du plateau";
        OverMissing => "it does not say which hole it passes over",
            "il ne dit pas par-dessus quel trou il passe";
        OverOnLattice => "a jump on a lattice does not name the hole that it passes over",
            "sur une grille, un saut ne nomme pas le trou qu'il franchit";
        Crooked => "it is not two steps in a straight line",
            "il ne fait pas deux pas en ligne droite";
        Blocked { to: Cell } => "there is a peg on {to} already", "il y a déjà un pion sur {to}";
        NothingToJump { over: Cell } => "there is no peg on {over} to jump",
            "il n'y a pas de pion à prendre sur {over}";
        LeavesBoard { to: Cell } => "{to} is off the board", "{to} est hors du plateau";
        MarkedPeg { over: Cell } => "the peg on {over} is marked, and must not be taken",
            "le pion de {over} est marqué, et ne doit pas être pris";
        TooMany { most: usize } => "only {most} jumps are allowed",
            "le nombre de sauts est limité à {most}";
        TooManyMoves { most: usize } => "it begins a new move, and only {most} are allowed",
            "il commence un nouveau coup, or le nombre de coups est limité à {most}";
    }
}

catalogue! {
    /// A step of a proof does not fit its question, or this machine.
    pub enum Misfit {
        NoLattice => "this rule needs a lattice, and the board lists its lines",
            "cette règle demande une grille, or le plateau est défini par ses lignes";
        FreeStartNarrowed => "a free start cannot be split into cases",
            "un départ libre ne peut pas être divisé en cas";
        GoalNotOnePeg => "the goal is not one peg anywhere",
            "l'objectif n'est pas un seul pion, n'importe où";
        NoFirstJump { jump: Jump } => "{jump} is not a legal first jump",
            "{jump} n'est pas un premier saut permis";
        NoFatedPeg { cell: Cell } => "a case is about the peg on {cell}, which holds none",
            "un cas porte sur le pion de {cell}, qui n'en a pas";
        TooManyPostponed => "too many jumps are postponed", "trop de sauts sont reportés";
        NoSingleGoal => "a last jump needs one goal position and no opening",
            "un dernier saut demande une seule position d'arrivée, et aucun premier saut imposé";
        NoLastJump { jump: Jump } => "{jump} is not a possible last jump",
            "{jump} n'est pas un dernier saut possible";
        NoFinalSweep => "there is no final sweep", "il n'y a pas de rafle finale";
        BeyondWord { number: u64 } =>
            "{number} is too large a count for this machine; use a 64-bit build of pegsat",
            "{number} est un nombre trop grand pour cette machine ; utilisez une version 64 \
             bits de pegsat";
    }
}
