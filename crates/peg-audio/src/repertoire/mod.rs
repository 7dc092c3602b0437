//! Every effect and every piece, each with its score.

mod effects;
mod music;

pub use effects::Effect;
pub use music::Music;

/// Defines an enum from its variants and the score that each one plays.
macro_rules! repertoire {
    ($(#[$doc:meta])* $kind:ident { $($(#[$line:meta])* $name:ident = $score:path,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $kind {
            $($(#[$line])* $name,)+
        }

        impl $kind {
            /// Every one, in the order of declaration.
            pub const ALL: [Self; [$($kind::$name),+].len()] = [$(Self::$name),+];

            pub(crate) fn score(self) -> &'static crate::score::Score {
                match self {
                    $(Self::$name => &$score,)+
                }
            }
        }
    };
}
use repertoire;
