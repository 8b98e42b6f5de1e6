//! Why there is no formula.

use crate::message::catalogue;

catalogue! {
    /// The encoding does not apply, or its formula is out of bounds.
    pub enum Unencodable {
        FormulaTooLarge => "the formula is too large", "la formule est trop grande";
        MovesUncounted { encoding: String } =>
            "the {encoding} encoding cannot count moves; use the move encoding",
            "le codage {encoding} ne sait pas compter les coups ; utilisez le codage move";
        EventNeedsFixedStart => "the event encoding needs a fixed start",
            "le codage par événements demande un départ fixé";
    }
}
