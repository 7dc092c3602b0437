//! The games, and the one list that names them.

pub mod bananas;
pub mod chomp;
pub mod marbles;
pub mod pegs;
pub mod unicorns;

/// Defines [`GameId`] and [`with_game!`] from the list below. `$d` is a dollar sign, which a macro
/// cannot otherwise write into the macro that it defines.
macro_rules! games {
    ($d:tt $($module:ident::$game:ident),+ $(,)?) => {
        /// Names a game at run time.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum GameId {
            $(#[doc = concat!("See [`", stringify!($module), "`].")] $game),+
        }

        impl GameId {
            /// Every game, in menu order.
            pub const ALL: &[Self] = &[$(Self::$game),+];

            /// The game's id in files and on command lines.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$game => stringify!($module)),+
                }
            }
        }

        /// Evaluates an expression with a type name standing for the game that a [`GameId`] names.
        /// This is how code that is generic over [`Game`](crate::Game) meets a file. A later release may add
        /// a game, so the expression must hold for any, and not only for those there are now.
        ///
        /// ```
        /// use peg_core::{Game, GameId, with_game};
        ///
        /// let id = GameId::from_name("pegs").unwrap();
        /// assert_eq!(with_game!(id, G => G::ID), id);
        /// ```
        #[macro_export]
        macro_rules! with_game {
            ($d id:expr, $d alias:ident => $d body:expr) => {
                match $d id {
                    $($d crate::GameId::$game => {
                        type $d alias = $d crate::$module::$game;
                        $d body
                    })+
                    #[allow(unreachable_patterns)]
                    _ => unreachable!("one list defines both the ids and these arms"),
                }
            };
        }
    };
}

games! { $
    pegs::Pegs,
    marbles::Marbles,
    unicorns::Unicorns,
    bananas::Bananas,
    chomp::Chomp,
}

impl GameId {
    /// The game with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|game| game.name() == name)
    }
}

impl std::fmt::Display for GameId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}
