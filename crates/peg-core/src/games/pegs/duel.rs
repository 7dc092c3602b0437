//! Two players taking turns on one board.

use std::cmp::Ordering;

use crate::Score;
use crate::hash::Digest;

/// One of the two players of a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// The one who shoots first.
    First,
    /// The other.
    Second,
}

impl Seat {
    /// Both, in order.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// 1 or 2.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The opponent.
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// Whose turn it is, and what each player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duel {
    turn: Seat,
    balls: [u32; 2],
    totals: [Score; 2],
}

impl Duel {
    /// The balls that each player starts with, whatever the level's tuning.
    pub const BALLS: u32 = 5;

    pub(super) const START: Self =
        Self { turn: Seat::First, balls: [Self::BALLS; 2], totals: [Score(0); 2] };

    /// Who has a shot in play, or is next to shoot.
    pub fn turn(&self) -> Seat {
        self.turn
    }

    /// How many balls a player has still to fire.
    pub fn balls_left(&self, seat: Seat) -> u32 {
        self.balls[seat as usize]
    }

    /// The score and bonus of a player's finished shots.
    pub fn total(&self, seat: Seat) -> Score {
        self.totals[seat as usize]
    }

    /// Who has the higher total, and so wins if the game is over. In a draw nobody does.
    pub fn winner(&self) -> Option<Seat> {
        match self.totals[0].cmp(&self.totals[1]) {
            Ordering::Greater => Some(Seat::First),
            Ordering::Equal => None,
            Ordering::Less => Some(Seat::Second),
        }
    }

    /// Gives the player whose turn it is all that the opponent does not have of these.
    pub(super) fn settle(&mut self, balls_in_all: u32, total_in_all: Score) {
        let (player, opponent) = (self.turn as usize, self.turn.other() as usize);
        self.balls[player] = balls_in_all - self.balls[opponent];
        self.totals[player] = Score(total_in_all.0 - self.totals[opponent].0);
    }

    pub(super) fn pass_turn(&mut self) -> Seat {
        self.turn = self.turn.other();
        self.turn
    }

    pub(super) fn hash(&self, digest: &mut Digest) {
        digest.word(self.turn.number()).word(self.balls[0]).word(self.totals[0].0.cast_unsigned());
    }
}
