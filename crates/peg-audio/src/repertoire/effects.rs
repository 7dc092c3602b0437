//! The sound effects, and how the mixer is to treat each.

use std::time::Duration;

use super::repertoire;
use crate::games::{bananas, chomp, marbles, pegs, shared, unicorns};
use crate::interface;
use crate::score::Timeline;

repertoire! {
    /// A sound effect.
    Effect {
        /// A button is pressed.
        Click = interface::effects::CLICK,
        /// A screen is left or a choice is cancelled.
        Back = interface::effects::BACK,
        /// The cannon fires.
        Cannon = pegs::effects::CANNON,
        /// A ball lights a peg.
        Peg = pegs::effects::PEG,
        /// A ball bounces off a block.
        Block = pegs::effects::BLOCK,
        /// The bucket gives a ball back.
        FreeBall = pegs::effects::FREE_BALL,
        /// The game is won. The music ducks under it.
        Win = interface::effects::WIN,
        /// The game is lost. The music ducks under it.
        Loss = interface::effects::LOSS,
        /// A peg or a bomb explodes.
        Explosion = shared::EXPLOSION,
        /// The spooky ball reappears.
        Ghost = pegs::effects::GHOST,
        /// The ball changes size.
        ShapeShift = pegs::effects::SHAPE_SHIFT,
        /// The ball doubles its speed.
        Flash = pegs::effects::FLASH,
        /// Helper balls drop from the top.
        RainFire = pegs::effects::RAIN_FIRE,
        /// A tally ticks on. It is short enough to be asked for on every frame.
        Count = interface::effects::COUNT,
        /// A star is earned. Steps 0, 2 and 4 suit three in a row.
        Star = interface::effects::STAR,
        /// A lit peg pops, or a marble is lifted out.
        Pop = shared::POP,
        /// A ball clangs on the bucket, or on a post between the prize pockets.
        Rim = pegs::effects::RIM,
        /// A style shot earns its bonus.
        Style = shared::STYLE,
        /// The multiplier rises, or a combo grows.
        Multiplier = shared::MULTIPLIER,
        /// The turn passes to the other player.
        Turn = pegs::effects::TURN,
        /// A ball closes on the last orange peg. The music ducks, and a groan or a fanfare ends it.
        DrumRoll = pegs::finale::DRUM_ROLL,
        /// The ball has just missed.
        Groan = pegs::finale::GROAN,
        /// The last orange peg is hit. The music ducks under it, and the win ends it.
        Fanfare = pegs::finale::FANFARE,
        /// A rocket bursts.
        Firework = pegs::finale::FIREWORK,
        /// The ball lands in a prize pocket.
        Pocket = pegs::finale::POCKET,
        /// A marble leaves the rail, and the next takes its place.
        Release = marbles::effects::RELEASE,
        /// There is no room to let a marble go, or to place an arrow.
        Refusal = shared::REFUSAL,
        /// A marble on the rail changes colour.
        Recolor = marbles::effects::RECOLOR,
        /// Two marbles meet.
        Clink = marbles::effects::CLINK,
        /// A marble hits a wall, a ramp or a bowl.
        Clack = marbles::effects::CLACK,
        /// A marble hits a pin.
        Ping = marbles::effects::PING,
        /// A marble hits a spring.
        Boing = marbles::effects::BOING,
        /// A cluster of marbles pops.
        Cluster = marbles::effects::CLUSTER,
        /// That cluster has four or more.
        Multi = marbles::effects::MULTI,
        /// A rank is reached.
        Promotion = marbles::effects::PROMOTION,
        /// A rank slips away.
        Demotion = marbles::effects::DEMOTION,
        /// A pile is blocking the rail.
        Warning = marbles::effects::WARNING,
        /// An arrow is placed.
        Stamp = unicorns::effects::STAMP,
        /// An arrow is turned.
        Swivel = unicorns::effects::SWIVEL,
        /// An arrow is removed.
        Erase = unicorns::effects::ERASE,
        /// The herd changes its speed.
        Gait = unicorns::effects::GAIT,
        /// A unicorn sets out, or an arrow turns it.
        Hoof = unicorns::effects::HOOF,
        /// A unicorn takes a coin.
        Coin = unicorns::effects::COIN,
        /// The goal opens.
        Unlock = unicorns::effects::UNLOCK,
        /// Fire dries the clouds.
        Blaze = unicorns::effects::BLAZE,
        /// The herd takes a rainbow.
        Rainbow = unicorns::effects::RAINBOW,
        /// An item's effect is about to end.
        Fading = shared::FADING,
        /// It has ended.
        WearOff = shared::WEAR_OFF,
        /// A cloud catches a unicorn.
        Faint = unicorns::effects::FAINT,
        /// A unicorn bursts a cloud.
        Puff = unicorns::effects::PUFF,
        /// A unicorn gets home.
        Home = unicorns::effects::HOME,
        /// Enough unicorns are home.
        Quota = unicorns::effects::QUOTA,
        /// One of the last seconds goes by.
        Hurry = unicorns::effects::HURRY,
        /// A banana is thrown.
        Toss = bananas::effects::TOSS,
        /// It lands.
        Splat = bananas::effects::SPLAT,
        /// It hits a preacher.
        Wail = bananas::effects::WAIL,
        /// It hits a robber.
        Oof = bananas::effects::OOF,
        /// It hits a crow.
        Caw = bananas::effects::CAW,
        /// It hits an imp.
        Squeal = bananas::effects::SQUEAL,
        /// It hits a demon.
        Bellow = bananas::effects::BELLOW,
        /// A villain comes out.
        Peek = bananas::effects::PEEK,
        /// A villain gets away.
        Snicker = bananas::effects::SNICKER,
        /// A token comes out.
        Glint = bananas::effects::GLINT,
        /// A token is hit.
        Token = bananas::effects::TOKEN,
        /// A run of hits ends.
        Slump = bananas::effects::SLUMP,
        /// A demon winds up.
        WindUp = bananas::effects::WIND_UP,
        /// It throws a fireball.
        Lob = bananas::effects::LOB,
        /// The fireball is on its way.
        Flare = bananas::effects::FLARE,
        /// It is knocked down.
        Douse = bananas::effects::DOUSE,
        /// It burns the rider.
        Scorch = bananas::effects::SCORCH,
        /// A lap earns its goal.
        Bell = bananas::effects::BELL,
        /// The cart enters another zone.
        Whistle = bananas::effects::WHISTLE,
        /// Its wheels cross a joint in the rails.
        Joint = bananas::effects::JOINT,
        /// They roll along a rail.
        Rumble = bananas::effects::RUMBLE,
        /// A footstep of an enemy that chases.
        Stomp = chomp::effects::STOMP,
        /// A footstep of one that cuts off.
        Skitter = chomp::effects::SKITTER,
        /// A footstep of one that flanks.
        Waddle = chomp::effects::WADDLE,
        /// A footstep of one that lurks.
        Slither = chomp::effects::SLITHER,
        /// An enemy is close.
        Heartbeat = chomp::effects::HEARTBEAT,
        /// A white ball is eaten.
        Bite = chomp::effects::BITE,
        /// A cherry is eaten.
        Cherry = chomp::effects::CHERRY,
        /// Poison is eaten.
        Retch = chomp::effects::RETCH,
        /// It wears off.
        Relief = chomp::effects::RELIEF,
        /// A district is emptied.
        CleanPlate = chomp::effects::CLEAN_PLATE,
        /// It has its food again.
        Refill = chomp::effects::REFILL,
        /// An enemy appears.
        Gong = chomp::effects::GONG,
        /// The enemies begin to get faster.
        Quicken = chomp::effects::QUICKEN,
        /// They leave off hunting.
        Yawn = chomp::effects::YAWN,
        /// They take it up again.
        Sting = chomp::effects::STING,
        /// An enemy is eaten.
        Gobble = chomp::effects::GOBBLE,
        /// An enemy catches the player.
        Pounce = chomp::effects::POUNCE,
    }
}

impl Effect {
    /// How long the effect plays, and so cannot start again; its reverberation does not count.
    /// This reads the score, so it allocates.
    pub fn length(self) -> Duration {
        Timeline::new(self.score()).end().into()
    }

    /// Whether it is a tune of its own, which the music must make way for.
    pub(crate) fn is_jingle(self) -> bool {
        matches!(self, Self::Win | Self::Loss | Self::DrumRoll | Self::Fanfare)
    }

    /// Whether it is one of the clicks that a pile makes, which the mixer thins out.
    pub(crate) fn is_clatter(self) -> bool {
        matches!(self, Self::Clink | Self::Clack | Self::Ping)
    }

    /// The effects that it takes over from. They start no more notes, and those sounding ring out.
    pub(crate) fn ends(self) -> &'static [Self] {
        match self {
            Self::Groan | Self::Fanfare => &[Self::DrumRoll],
            Self::Win | Self::Loss => &[Self::DrumRoll, Self::Fanfare],
            _ => &[],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::units::Pitch;

    #[test]
    fn effects_keep_to_c_major() {
        let black_keys = [1, 3, 6, 8, 10];
        for effect in Effect::ALL {
            for note in Timeline::new(effect.score()).notes {
                let in_key = !black_keys.contains(&(note.pitch.0 % Pitch::OCTAVE));
                assert!(in_key, "{effect:?} plays {:?}", note.pitch);
            }
        }
    }
}
