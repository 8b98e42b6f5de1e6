//! Why there is no formula.

use crate::message::catalogue;

catalogue! {
    /// The encoding does not apply, or its formula is out of bounds.
    pub enum Unencodable {
        FormulaTooLarge => "the formula is too large", "la formule est trop grande";
        MovesUncounted { encoding: String } =>
            "the {encoding} encoding cannot count moves; use move or sequential",
            "le codage {encoding} ne sait pas compter les coups ; utilisez move ou sequential";
        NotPlain { encoding: String } =>
            "the {encoding} encoding cannot express this final sweep or these marked pegs; use sequential",
            "le codage {encoding} ne sait pas exprimer cette rafle finale ou ces pions marqués ; \
             utilisez sequential";
        Tangled => "on this board a peg may land where it has taken one in the same move, which the \
            move encoding cannot express; use the sequential encoding",
            "sur ce plateau, un pion peut se poser là où il en a pris un dans le même coup, ce que \
             le codage move ne sait pas exprimer ; utilisez le codage sequential";
        EventNeedsFixedStart => "the event encoding needs a fixed start",
            "le codage par événements demande un départ fixé";
    }
}
