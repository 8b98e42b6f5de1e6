//! Why there is no formula.

use crate::message::catalogue;

catalogue! {
    /// The encoding does not apply, or its formula is out of bounds.
    pub enum Unencodable {
        FormulaTooLarge => "the formula is too large", "la formule est trop grande";
        EventNeedsFixedStart => "the event encoding needs a fixed start",
            "le codage par événements demande un départ fixé";
    }
}
