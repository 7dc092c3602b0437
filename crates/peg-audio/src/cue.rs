//! What the game asks of the mixer: small `Copy` values that can cross to the audio thread.

use crate::{Dullness, Gain, Pan, Step};

/// A request to the [`Mixer`](crate::Mixer).
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// Starts an effect. The cue is dropped if the same effect is still playing, or if it
    /// is one click too many in a clatter.
    Sound(Sound),
    /// Cross-fades to a piece, or to silence. Asking for the current piece changes nothing.
    Music(Option<Music>),
    /// Ramps to new volumes. Both start at [`Gain::FULL`].
    Volume {
        /// The volume of the music.
        music: Gain,
        /// The volume of the effects.
        effects: Gain,
    },
}

/// A looping piece of music.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Music {
    /// For the menus and the designer.
    Menu,
    /// For Pegs.
    Play,
    /// For Marbles, indoors.
    Waltz,
    /// For Marbles, by the sea.
    Calypso,
    /// For Marbles, at night.
    Nocturne,
    /// For Unicorns, in the morning.
    Jig,
    /// For Unicorns, in the storm.
    Tango,
    /// For Unicorns, at sunset.
    Ballad,
    /// For Unicorns, among the stars.
    Orbit,
    /// For Bananas, in town.
    Rag,
    /// For Bananas, in the country.
    Hoedown,
    /// For Bananas, in hell.
    Inferno,
    /// For Chomp.
    Prowl,
    /// For Chomp, while a cherry lasts.
    Feast,
}

impl Music {
    /// Every piece, in the order of declaration.
    pub const ALL: [Self; 14] = [
        Self::Menu,
        Self::Play,
        Self::Waltz,
        Self::Calypso,
        Self::Nocturne,
        Self::Jig,
        Self::Tango,
        Self::Ballad,
        Self::Orbit,
        Self::Rag,
        Self::Hoedown,
        Self::Inferno,
        Self::Prowl,
        Self::Feast,
    ];
}

/// A sound effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// A button is pressed.
    Click,
    /// A screen is left or a choice is cancelled.
    Back,
    /// The cannon fires.
    Cannon,
    /// A ball lights a peg.
    Peg,
    /// A ball bounces off a block.
    Block,
    /// The bucket gives a ball back.
    FreeBall,
    /// The game is won. The music ducks under it.
    Win,
    /// The game is lost. The music ducks under it.
    Loss,
    /// A peg or a bomb explodes.
    Explosion,
    /// The spooky ball reappears.
    Ghost,
    /// The ball changes size.
    ShapeShift,
    /// The ball doubles its speed.
    Flash,
    /// Helper balls drop from the top.
    RainFire,
    /// A tally ticks on. It is short enough to be asked for on every frame.
    Count,
    /// A star is earned. Steps 0, 2 and 4 suit three in a row.
    Star,
    /// A lit peg pops, or a marble is lifted out.
    Pop,
    /// A ball clangs on the bucket, or on a post between the prize pockets.
    Rim,
    /// A style shot earns its bonus.
    Style,
    /// The multiplier rises, or a combo grows.
    Multiplier,
    /// The turn passes to the other player.
    Turn,
    /// A ball closes on the last orange peg. The music ducks, and a groan or a fanfare ends it.
    DrumRoll,
    /// The ball has just missed.
    Groan,
    /// The last orange peg is hit. The music ducks under it, and the win ends it.
    Fanfare,
    /// A rocket bursts.
    Firework,
    /// The ball lands in a prize pocket.
    Pocket,
    /// A marble leaves the rail, and the next takes its place.
    Release,
    /// There is no room to let a marble go, or to place an arrow.
    Refusal,
    /// A marble on the rail changes colour.
    Recolor,
    /// Two marbles meet.
    Clink,
    /// A marble hits a wall, a ramp or a bowl.
    Clack,
    /// A marble hits a pin.
    Ping,
    /// A marble hits a spring.
    Boing,
    /// A cluster of marbles pops.
    Cluster,
    /// That cluster has four or more.
    Multi,
    /// A rank is reached.
    Promotion,
    /// A rank slips away.
    Demotion,
    /// A pile is blocking the rail.
    Warning,
    /// An arrow is placed.
    Stamp,
    /// An arrow is turned.
    Swivel,
    /// An arrow is removed.
    Erase,
    /// The herd changes its speed.
    Gait,
    /// A unicorn sets out, or an arrow turns it.
    Hoof,
    /// A unicorn takes a coin.
    Coin,
    /// The goal opens.
    Unlock,
    /// Fire dries the clouds.
    Blaze,
    /// The herd takes a rainbow.
    Rainbow,
    /// An item's effect is about to end.
    Fading,
    /// It has ended.
    WearOff,
    /// A cloud catches a unicorn.
    Faint,
    /// A unicorn bursts a cloud.
    Puff,
    /// A unicorn gets home.
    Home,
    /// Enough unicorns are home.
    Quota,
    /// One of the last seconds goes by.
    Hurry,
    /// A banana is thrown.
    Toss,
    /// It lands.
    Splat,
    /// It hits a preacher.
    Wail,
    /// It hits a robber.
    Oof,
    /// It hits a crow.
    Caw,
    /// It hits an imp.
    Squeal,
    /// It hits a demon.
    Bellow,
    /// A villain comes out.
    Peek,
    /// A villain gets away.
    Snicker,
    /// A token comes out.
    Glint,
    /// A token is hit.
    Token,
    /// A run of hits ends.
    Slump,
    /// A demon winds up.
    WindUp,
    /// It throws a fireball.
    Lob,
    /// The fireball is on its way.
    Flare,
    /// It is knocked down.
    Douse,
    /// It burns the rider.
    Scorch,
    /// A lap earns its goal.
    Bell,
    /// The cart enters another zone.
    Whistle,
    /// Its wheels cross a joint in the rails.
    Joint,
    /// They roll along a rail.
    Rumble,
    /// A footstep of an enemy that chases.
    Stomp,
    /// A footstep of one that cuts off.
    Skitter,
    /// A footstep of one that flanks.
    Waddle,
    /// A footstep of one that lurks.
    Slither,
    /// An enemy is close.
    Heartbeat,
    /// A white ball is eaten.
    Bite,
    /// A cherry is eaten.
    Cherry,
    /// Poison is eaten.
    Retch,
    /// It wears off.
    Relief,
    /// A district is emptied.
    CleanPlate,
    /// It has its food again.
    Refill,
    /// An enemy appears.
    Gong,
    /// The enemies begin to get faster.
    Quicken,
    /// They leave off hunting.
    Yawn,
    /// They take it up again.
    Sting,
    /// An enemy is eaten.
    Gobble,
    /// An enemy catches the player.
    Pounce,
}

impl Effect {
    /// Every effect, in the order of declaration.
    pub const ALL: [Self; 91] = [
        Self::Click,
        Self::Back,
        Self::Cannon,
        Self::Peg,
        Self::Block,
        Self::FreeBall,
        Self::Win,
        Self::Loss,
        Self::Explosion,
        Self::Ghost,
        Self::ShapeShift,
        Self::Flash,
        Self::RainFire,
        Self::Count,
        Self::Star,
        Self::Pop,
        Self::Rim,
        Self::Style,
        Self::Multiplier,
        Self::Turn,
        Self::DrumRoll,
        Self::Groan,
        Self::Fanfare,
        Self::Firework,
        Self::Pocket,
        Self::Release,
        Self::Refusal,
        Self::Recolor,
        Self::Clink,
        Self::Clack,
        Self::Ping,
        Self::Boing,
        Self::Cluster,
        Self::Multi,
        Self::Promotion,
        Self::Demotion,
        Self::Warning,
        Self::Stamp,
        Self::Swivel,
        Self::Erase,
        Self::Gait,
        Self::Hoof,
        Self::Coin,
        Self::Unlock,
        Self::Blaze,
        Self::Rainbow,
        Self::Fading,
        Self::WearOff,
        Self::Faint,
        Self::Puff,
        Self::Home,
        Self::Quota,
        Self::Hurry,
        Self::Toss,
        Self::Splat,
        Self::Wail,
        Self::Oof,
        Self::Caw,
        Self::Squeal,
        Self::Bellow,
        Self::Peek,
        Self::Snicker,
        Self::Glint,
        Self::Token,
        Self::Slump,
        Self::WindUp,
        Self::Lob,
        Self::Flare,
        Self::Douse,
        Self::Scorch,
        Self::Bell,
        Self::Whistle,
        Self::Joint,
        Self::Rumble,
        Self::Stomp,
        Self::Skitter,
        Self::Waddle,
        Self::Slither,
        Self::Heartbeat,
        Self::Bite,
        Self::Cherry,
        Self::Retch,
        Self::Relief,
        Self::CleanPlate,
        Self::Refill,
        Self::Gong,
        Self::Quicken,
        Self::Yawn,
        Self::Sting,
        Self::Gobble,
        Self::Pounce,
    ];
}

/// An effect, and how to play it this time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    /// What to play.
    pub effect: Effect,
    /// Where it comes from.
    pub pan: Pan,
    /// How far up the scale it is played.
    pub step: Step,
    /// How loud it is, relative to its place in the mix. A softer click is duller too.
    pub loudness: Gain,
    /// How much of its treble is lost on the way.
    pub dullness: Dullness,
}

impl Sound {
    /// The effect as written: in the centre, at its own pitch and at full loudness.
    pub const fn new(effect: Effect) -> Self {
        Self {
            effect,
            pan: Pan::CENTRE,
            step: Step(0),
            loudness: Gain::FULL,
            dullness: Dullness::CLEAR,
        }
    }

    /// The same sound from another direction.
    #[must_use]
    pub const fn with_pan(self, pan: Pan) -> Self {
        Self { pan, ..self }
    }

    /// The same sound further up the scale.
    #[must_use]
    pub const fn with_step(self, step: Step) -> Self {
        Self { step, ..self }
    }

    /// The same sound at another loudness.
    #[must_use]
    pub const fn with_loudness(self, loudness: Gain) -> Self {
        Self { loudness, ..self }
    }

    /// The same sound with less treble.
    #[must_use]
    pub const fn with_dullness(self, dullness: Dullness) -> Self {
        Self { dullness, ..self }
    }

    /// The same sound at this share of its loudness.
    pub(crate) const fn softer(self, share: Gain) -> Self {
        self.with_loudness(Gain(self.loudness.0 * share.0))
    }
}

impl From<Effect> for Cue {
    fn from(effect: Effect) -> Self {
        Self::Sound(Sound::new(effect))
    }
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self::Sound(sound)
    }
}
