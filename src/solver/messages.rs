//! What can be wrong with a solver, and with the files that one reads and writes.

use crate::message::{Message, Numbered, Quote, catalogue};

catalogue! {
    /// Which of a solver's files is meant.
    pub enum Document {
        Formula => "the formula", "la formule";
        Answer => "the answer", "la réponse";
        Proof => "the proof", "la preuve";
    }
}

catalogue! {
    pub enum Solving {
        NotBuilt { solver: String } => "this build has no {solver}: it lacks the cadical feature",
            "cette version a été compilée sans {solver} : il lui manque la fonctionnalité cadical";
        UnfinishedProof => "the solver's proof does not reach the empty clause",
            "la preuve du solveur n'aboutit pas à la clause vide";
        OnLine { document: Document, line: Numbered, cause: Message } =>
            "{document}, line {line}: {cause}", "{document}, ligne {line} : {cause}";
        InStep { step: Numbered, cause: Message } => "the proof, step {step}: {cause}",
            "la preuve, étape {step} : {cause}";
        LongLine => "the line is over the limit of 256 MiB", "la ligne dépasse la limite de 256 Mio";
        NotText => "this is not text", "ce n'est pas du texte";
        EndsEarly => "the file ends early", "le fichier s'arrête trop tôt";

        TooManySteps => "the formula has more steps than a game can need",
            "la formule a plus d'étapes qu'il n'en faut à une partie";
        NoComments => "the formula lacks the comments that pegsat writes when it encodes",
            "il manque à la formule les commentaires que pegsat écrit en la produisant";
        BadComments { cause: Message } => "the formula's comments: {cause}",
            "les commentaires de la formule : {cause}";
        OtherClauses => "the clauses are not those that the comments describe",
            "les clauses ne sont pas celles que décrivent les commentaires";

        NoStatus { mark: Quote } => "the answer has no {mark} line",
            "la réponse n'a pas de ligne {mark}";
        Contradiction { mark: Quote } => "it contradicts an earlier {mark} line",
            "elle contredit une ligne {mark} précédente";
        NoModel { mark: Quote } =>
            "the answer has no model; give the solver's {mark} lines or its result file",
            "la réponse n'a pas de modèle ; donnez les lignes {mark} du solveur ou son fichier de \
             résultat";
        NotALiteral { word: Quote } => "{word} is not a literal", "{word} n'est pas un littéral";
        NoVariable { literal: i32 } => "the formula has no variable {literal}",
            "la formule n'a pas de variable {literal}";
        Violated { clause: Numbered } => "the answer violates clause {clause}",
            "la réponse ne satisfait pas la clause {clause}";

        Drat { flag: &'static str } =>
            "this looks like DRAT, which lacks the hints that the checker needs; have the solver \
             write LRAT, as CaDiCaL 2 and later do with {flag}",
            "cela ressemble à du DRAT, sans les indications qu'il faut au vérificateur ; faites \
             écrire du LRAT au solveur, comme le fait CaDiCaL avec {flag} depuis sa version 2";
        Rat { flag: &'static str } => "only RUP steps are accepted, not RAT; give CaDiCaL 3 {flag}",
            "seules les étapes RUP sont acceptées, et non RAT ; donnez {flag} à CaDiCaL 3";
        NotBinaryLrat => "this is not binary LRAT", "ce n'est pas du LRAT binaire";
        NotIntegers => "expected the integers of an LRAT step",
            "il faut ici les entiers d'une étape LRAT";
        Unterminated => "a step must end in 0", "une étape doit finir par 0";
        NotALemma => "a lemma is an id, literals, 0, hints and 0",
            "un lemme se compose d'un numéro, de littéraux, de 0, d'indications et de 0";
        LiteralOutOfRange => "a literal is out of range", "un littéral est hors limites";
    }
}
