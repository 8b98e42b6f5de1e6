//! Why a certificate is rejected.

use super::Certificate;
use crate::error::Error;
use crate::game::{Cell, Jump};
use crate::limits::Limits;
use crate::message::{Cause, FrontEnd, Message, Names, Numbered, Quote, Voice, Words, catalogue};

catalogue! {
    /// What fails, for a reader who knows no rule of proof.
    enum Failing {
        Game { flaw: Message } => "its game breaks a rule, or does not end as it should ({flaw})",
            "sa partie enfreint une règle, ou ne finit pas comme il faut ({flaw})";
        Argument { flaw: Message } => "its argument does not rule out every game ({flaw})",
            "son raisonnement n'exclut pas toutes les parties ({flaw})";
    }
}

/// A flaw, which a page introduces in plain words.
struct Rejection(Message, Failing);

impl Cause for Rejection {
    fn code(&self) -> &'static str {
        self.0.code()
    }
}

impl Words for Rejection {
    fn words(&self, voice: Voice) -> String {
        if voice.front_end == FrontEnd::Page { self.1.words(voice) } else { self.0.words(voice) }
    }
}

impl Certificate {
    /// The error of [`Certificate::verify`], with cells named as the board shows them.
    pub(crate) fn explain(&self, error: Error, limits: &Limits) -> Error {
        let Error::Rejected(flaw) = error else { return error };
        let failing = match self.verify_games(limits) {
            Err(Error::Rejected(_)) => Failing::Game { flaw: flaw.clone() },
            _ => Failing::Argument { flaw: flaw.clone() },
        };
        let names = Names::of(&self.problem);
        Error::Rejected(Message::from(Rejection(flaw, failing)).naming_cells(names))
    }
}

catalogue! {
    /// The file is not in the format.
    pub enum FileFlaw {
        FirstLine { cause: Message } => "its first line: {cause}", "sa première ligne : {cause}";
        UnknownFormat { format: u64, known: u64 } =>
            "unknown format {format}; this release reads format {known}",
            "le format {format} est inconnu ; cette version lit le format {known}";
        TooDeep { most: usize } => "proofs are nested over {most} deep",
            "les preuves sont imbriquées sur plus de {most} niveaux";
        LineGoesOn => "its first line goes on after the JSON object",
            "sa première ligne continue après l'objet JSON";
        LineTooLong => "the certificate's first line is over the limit of 1 GiB",
            "la première ligne du certificat dépasse la limite de 1 Gio";
        NoStatement => "it must have either a verdict or a claim",
            "il doit énoncer soit un verdict, soit une affirmation";
        NoVerdict { verdict: Quote } => "{verdict} is not a verdict to prove",
            "{verdict} n'est pas un verdict à prouver";
        WrongLength { announced: u64, found: u64, cause: Message } =>
            "it announces {announced} bytes of proof data but has {found}: {cause}",
            "il annonce {announced} octets de preuve et en contient {found} : {cause}";
        CutShort => "it was cut short, or its line ends were converted",
            "il a été tronqué, ou ses fins de ligne ont été converties";
        Converted =>
            "its line ends were converted, which damages the binary proof data; copy it again \
             in binary mode",
            "ses fins de ligne ont été converties, ce qui abîme les données binaires ; \
             recopiez-le en mode binaire";
        Extended => "something was added to it", "quelque chose y a été ajouté";
        Damaged => "the proof data is damaged or ends early",
            "les données de la preuve sont abîmées ou incomplètes";
        WideNumber => "a number of the proof data has over 32 bits",
            "un nombre des données de la preuve dépasse 32 bits";
    }
}

catalogue! {
    /// The proof does not show the statement. The causes are grouped by rule.
    pub enum Flaw {
        GameCount { needed: usize, given: usize } =>
            "its statement needs {needed} solutions, and it has {given}",
            "son énoncé demande {needed} solutions, et il en contient {given}";
        GoalNotReached => "the jumps do not reach the goal",
            "les sauts n'atteignent pas l'objectif";
        WrongOpening { first: Jump } => "the game given for {first} is no win that begins with it",
            "la partie donnée pour {first} n'est pas une victoire qui commence ainsi";
        WrongFinish { cell: Cell } => "a game does not end on {cell}",
            "une partie ne se termine pas sur {cell}";
        WrongRemainder { pegs: usize } => "the game does not leave {pegs}",
            "le nombre de pions que laisse la partie n'est pas {pegs}";
        LossMissing => "its statement needs a proof of loss",
            "son énoncé demande une preuve d'impossibilité";
        LossInVain => "its statement has no loss to prove",
            "son énoncé n'a aucune impossibilité à prouver";
        DesignSize { pegs: usize, cells: usize } =>
            "it speaks of choosing {pegs} pegs among {cells}",
            "il parle de choisir {pegs} pions parmi {cells}";
        MapNotRigid => "a map of its symmetry is no rotation or reflection of the board",
            "une de ses symétries n'est ni une rotation ni une réflexion du plateau";
        MapMovesRegion => "a map of its symmetry moves the region",
            "une de ses symétries déplace la région";

        FactInVain => "a window or a fact stands before a rule that uses none",
            "une fenêtre ou un fait précède une règle qui ne s'en sert pas";
        NoWindow => "an unbounded board needs a window", "un plateau infini demande une fenêtre";
        CountingAllows => "the numbers of pegs allow a solution",
            "les nombres de pions permettent une solution";
        ColouringsSilent => "the colourings are silent",
            "les coloriages ne permettent pas de conclure";
        NotInGoal { cell: Cell } => "{cell} is not a cell of the goal",
            "{cell} n'est pas une case de l'objectif";
        WithinReach { cell: Cell } => "{cell} is not out of reach",
            "{cell} n'est pas hors de portée";
        GoalRemains => "a goal position remains", "il reste une position d'arrivée";
        SlackRemains { slack: i64 } =>
            "the pagoda leaves a slack of {slack}, which refutes nothing",
            "la pagode laisse une marge de {slack}, ce qui ne réfute rien";
        ColouringFactMisplaced =>
            "the colouring fact needs a fixed start and a goal of one peg anywhere",
            "le fait tiré du coloriage demande un départ fixé et un seul pion à l'arrivée, \
             n'importe où";
        NoColouring => "this board has no colouring", "ce plateau n'a pas de coloriage";
        OutsideInstance { cell: Cell } => "{cell} is outside the instance",
            "{cell} est hors de la zone de jeu";
        MoreLandings { at_most: usize, cell: Cell } =>
            "the pagoda allows over {at_most} landings on {cell}",
            "la pagode permet plus de {at_most} arrivées sur {cell}";

        FreeStartSplit => "a free start cannot be split into cases",
            "un départ libre ne peut pas être divisé en cas";
        FinishUncovered { finish: Cell } => "no case covers a finish on {finish}",
            "aucun cas ne couvre une arrivée sur {finish}";
        OpeningUncovered { jump: Jump } => "no case covers the first jump {jump}",
            "aucun cas ne couvre le premier saut {jump}";
        ClosingUncovered { jump: Jump } => "no case covers the last jump {jump}",
            "aucun cas ne couvre le dernier saut {jump}";
        OpeningForbidsReordering => "an opening forbids rearranging a game",
            "un premier saut imposé interdit de réordonner une partie";
        FateUncovered { cell: Cell } => "no case spares the peg on {cell}",
            "aucun cas n'épargne le pion de {cell}";
        FateForbidsReordering => "a case about a peg forbids rearranging a game",
            "un cas portant sur un pion interdit de réordonner une partie";
        MovesForbidReordering => "a bound on moves forbids rearranging a game",
            "une limite de coups interdit de réordonner une partie";
        MarksForbidReordering => "a final sweep or a marked peg forbids rearranging a game",
            "une rafle finale ou un pion marqué interdit de réordonner une partie";
        SweepUncovered => "no case covers a position before the final sweep",
            "aucun cas ne couvre une position qui précède la rafle finale";
        NoSuchSweep => "a case is no position before the final sweep",
            "un cas n'est pas une position qui précède la rafle finale";
        SweepMisplaced => "a final sweep needs a goal of one peg anywhere, or of an exact position",
            "une rafle finale demande pour objectif un seul pion, ou une position précise";
        GameWins => "some game wins", "une partie est gagnante";
        WonAtStart => "the start meets the goal with no jump",
            "le départ remplit l'objectif sans aucun saut";
        MapNoSymmetry => "a map is no symmetry of the board",
            "une transformation n'est pas une symétrie du plateau";
        CaseUnknown => "no earlier case has refuted this one",
            "aucun cas précédent n'a réfuté celui-ci";

        CountsAffordable { least: i128, slack: i64 } =>
            "jumps that cost {least} fit a slack of {slack}",
            "des sauts qui coûtent {least} tiennent dans une marge de {slack}";
        CountsGoOn => "the cases on counts go on after their end",
            "les cas sur les nombres de sauts continuent après leur fin";
        CountsTooDeep { most: usize } => "the cases on counts are over {most} deep",
            "les cas sur les nombres de sauts dépassent {most} niveaux";
        CountLeftOpen => "a case on a count is left open",
            "un cas sur un nombre de sauts reste ouvert";
        UnplayableJump { jump: Jump } => "{jump} is no jump of the instance",
            "{jump} n'est pas un saut de la zone de jeu";

        UnknownLratStep { kind: Numbered } => "unknown kind of LRAT step: {kind}",
            "type d'étape LRAT inconnu : {kind}";
        UnknownVariable { lemma: Numbered } =>
            "lemma {lemma} has a variable that the formula lacks",
            "le lemme {lemma} a une variable absente de la formule";
        LemmaTooLong { lemma: Numbered } => "lemma {lemma} is longer than any can need to be",
            "le lemme {lemma} est plus long qu'il ne peut le falloir";
        DeletesAbsent { clause: Numbered } => "LRAT deletes absent clause {clause}",
            "la preuve LRAT supprime la clause {clause}, qui est absente";
        CitesAbsent { lemma: Numbered, clause: Numbered } =>
            "lemma {lemma} cites absent clause {clause}",
            "le lemme {lemma} cite la clause {clause}, qui est absente";
        NotUnit { lemma: Numbered, clause: Numbered } =>
            "lemma {lemma}: clause {clause} is not unit",
            "lemme {lemma} : la clause {clause} n'est pas unitaire";
        NoConflict { lemma: Numbered } => "lemma {lemma}: its hints reach no conflict",
            "lemme {lemma} : ses indications ne mènent à aucun conflit";

        SearchNeedsFixedStart => "a search needs a fixed start",
            "une recherche demande un départ fixé";
        SearchTooWide { most: usize } => "a search has over {most} cells",
            "une recherche porte sur plus de {most} cases";
        StrandingMisplaced => "stranded pegs prove nothing in this instance",
            "les pions isolés ne prouvent rien ici";
        TooManyLayers => "a search has more layers than a game has jumps",
            "une recherche a plus de couches qu'une partie n'a de sauts";
        GoalUnlistable => "the search goes back from a goal that cannot be listed",
            "la recherche remonte depuis un objectif qu'on ne peut pas énumérer";
        SearchStopsEarly => "the search stops before its positions run out",
            "la recherche s'arrête avant d'avoir épuisé ses positions";
        SidesApart => "the two sides of the search do not meet",
            "les deux côtés de la recherche ne se rejoignent pas";
        SidesShare => "the two sides of the search share a position",
            "les deux côtés de la recherche ont une position commune";
        GuardTooHeavy => "a guard's weights are too large",
            "les poids d'une pagode de la recherche sont trop grands";
        TooManyChanges => "a position of the search changes too many cells",
            "une position de la recherche change trop de cases";
        PegOutside => "a position of the search has a peg outside the instance",
            "une position de la recherche a un pion hors de la zone de jeu";
        GoalListed => "the search lists a goal position",
            "la recherche contient une position d'arrivée";
        PositionLeftOut => "the search leaves out a position that no guard rules out",
            "la recherche omet une position qu'aucune pagode n'exclut";
        ThreadUnfinished => "a thread of the checker did not finish",
            "une tâche du vérificateur ne s'est pas terminée";
        TooManySymmetries { most: usize } => "a search has over {most} symmetries",
            "une recherche a plus de {most} symétries";
        NoPermutation => "a symmetry is not a permutation of the cells",
            "une symétrie n'est pas une permutation des cases";
        InstanceNotPreserved => "a symmetry does not map the instance to itself",
            "une symétrie ne conserve pas le problème";
        NoGroup => "the symmetries do not form a group", "les symétries ne forment pas un groupe";

        FewRegions { regions: usize } => "the problem allows a move for each of {regions} regions",
            "le problème permet un coup pour chacune des {regions} régions";
        MovesUnbounded => "a search by moves needs a bound on them",
            "une recherche par coups demande une limite de coups";
        TooManyRegions { most: usize } => "a search has over {most} regions",
            "une recherche a plus de {most} régions";
        UnitOutOfRange => "the unit of a search by moves must be from 1 to 32767",
            "l'unité d'une recherche par coups doit aller de 1 à 32767";
        GuardMisshapen => "a guard needs one weight for each cell and for each region",
            "une pagode de la recherche demande un poids par case et par région";
        GuardFalls => "a move lowers a guard by more than the unit",
            "un coup fait baisser une pagode de la recherche de plus d'une unité";
        GoalReached { moves: usize } => "the search reaches the goal in {moves} moves",
            "la recherche atteint l'objectif en {moves} coups";
        TreesNeedLattice => "merging trees need a lattice",
            "les arbres de fusion demandent une grille";
        TreesNeedFixedStart => "merging trees need a fixed start",
            "les arbres de fusion demandent un départ fixé";
        TreesNeedOnePeg => "merging trees drop jumps only if the goal is one peg",
            "les arbres de fusion n'excluent des sauts que si l'objectif est un seul pion";
        TooManyNamed { most: usize } => "merging trees name over {most} pegs",
            "les arbres de fusion nomment plus de {most} pions";
        WrongNamedPeg => "a named peg is absent or repeated", "un pion nommé est absent ou répété";
        PriceCount => "each peg without a name needs one price",
            "chaque pion sans nom demande un prix";
        PurseTooLarge => "the prices add up to 2^32", "la somme des prix atteint 2^32";
        TreeOutside => "a tree ends outside the instance",
            "un arbre se termine hors de la zone de jeu";
        LeafLeftOut { peg: Cell } => "the trees leave out the peg on {peg}",
            "les arbres omettent le pion de {peg}";
        MergerLeftOut => "the trees leave out one that a jump makes of two others",
            "il manque un arbre qu'un saut forme à partir de deux autres";
        ForestExists => "the trees can take in every marked peg",
            "les arbres peuvent absorber tous les pions marqués";

        IslandsNeedFixedStart => "islands need a fixed start", "les îles demandent un départ fixé";
        IslandEmpty => "an island has no peg", "une île n'a pas de pion";
        IslandsTouch { cell: Cell } => "two islands touch at {cell}",
            "deux îles se touchent en {cell}";
        PegOnNoIsland { peg: Cell } => "the peg on {peg} is on no island",
            "le pion de {peg} n'est sur aucune île";
        IslandProofInVain => "an island has a proof and nothing to refute",
            "une île a une preuve et rien à réfuter";
        IslandUnproved => "an island keeps more pegs than is proved",
            "une île garde plus de pions qu'il n'est prouvé";
        IslandCountsInVain => "an island counts pegs in vain",
            "une île compte ses pions inutilement";
        IslandsMayWin => "the islands together may still meet the goal",
            "ensemble, les îles peuvent encore remplir l'objectif";

        AutomatonNeedsFixedStart => "an automaton needs a fixed start",
            "un automate demande un départ fixé";
        AutomatonNeedsRow => "an automaton needs all pegs in one row",
            "un automate demande que tous les pions soient alignés";
        AutomatonMalformed => "the automaton is malformed", "l'automate est mal formé";
        RejectsOnePeg => "the automaton rejects a single peg", "l'automate refuse un pion seul";
        RejectsTwoPegs => "the automaton rejects two pegs", "l'automate refuse deux pions";
        MindsLeading => "the automaton minds leading vacancies",
            "l'automate tient compte des cases vides du début";
        MindsTrailing => "the automaton minds trailing vacancies",
            "l'automate tient compte des cases vides de la fin";
        NotClosed => "the automaton is not closed under undoing a jump",
            "l'automate n'est pas stable quand on annule un saut";
        NeverSettles => "the automaton never settles on a run of vacancies",
            "l'automate ne se stabilise jamais sur une suite de cases vides";
        FewEnoughPieces { pieces: usize } => "the automaton allows {pieces} pegs to remain",
            "l'automate permet que le nombre de pions restants soit {pieces}";
        LastJumpLeavesMore => "the last jump must leave one peg",
            "le dernier saut doit laisser un seul pion";
        LastJumpNeedsRow => "the last jump needs pegs close together in one row",
            "le dernier saut demande des pions alignés et rapprochés";
        LastJumpAllowed { cell: Cell } => "the automaton allows a last jump to {cell}",
            "l'automate permet un dernier saut vers {cell}";

        ArmyConfined => "an army plays on the unbounded plane, with any number of jumps and moves",
            "une armée joue sur le plan infini, sans limite de sauts ni de coups";
        ArmyMisaimed { row: u32 } => "its goal is not to reach row {row}",
            "son objectif n'est pas d'atteindre la rangée {row}";
        SoldierAhead => "a soldier starts at y < 0", "un soldat part de y < 0";
        ArmySize { soldiers: usize, pegs: usize } => "its army has {soldiers} soldiers, not {pegs}",
            "son armée compte {soldiers} soldats, et non {pegs}";
        RowWithinReach { row: u32 } => "seen from row {row}, the half-plane weighs more than 1",
            "vu de la rangée {row}, le demi-plan pèse plus de 1";
        ArmyBoundMisplaced => "a least army needs a bound on smaller ones, and no army none",
            "une armée minimale demande une borne sur les plus petites, et l'absence d'armée \
             n'en demande pas";
        SmallerArmiesInVain => "its statement says nothing of smaller armies",
            "son énoncé ne dit rien d'armées plus petites";
        RadiusTooLarge { most: u16 } => "the radius around an army's target is over {most}",
            "le rayon autour de la cible d'une armée dépasse {most}";
    }
}
