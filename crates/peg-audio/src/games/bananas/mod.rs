//! What Bananas sounds like. Its three pieces share a tempo and a tune, so they are one ride.

pub(crate) mod country;
pub(crate) mod effects;
pub(crate) mod hell;
pub(crate) mod town;

use peg_core::bananas::{Bananas, Event, Fireball, Kind, Target, Zone};
use peg_core::space::{Metres, Moving};
use peg_core::{Game, Outcome, Tick};

use super::ears::Ears;

use crate::units::Millis;
use crate::{Audible, Effect, Gain, Music, Pan, Sound, Step};

/// A bar of all three pieces: 150 beats a minute.
const BAR: Millis = Millis(1_600);

/// A hit at 50 m has two thirds of its loudness, and the longest throw can still be heard.
const EARSHOT: Metres = Metres(260.0);
/// A yelp rises an octave with a run of hits. Any higher, and a demon would pass for an imp.
const HIGHEST_YELP: Step = Step::OCTAVE;
/// A run of hits that is shorter than this is not worth a sigh.
const RUN_WORTH_A_SIGH: u32 = 3;
/// What comes all the time and decides nothing keeps under the music.
const ASIDE: Gain = Gain(0.4);
/// The throwing arm is the right.
const ARM: Pan = Pan(0.2);

/// From one joint in the rails to the next.
const RAIL: Metres = Metres(5.0);
/// From the front wheels to the back ones.
const WHEELBASE: Metres = Metres(1.3);
/// The speed at which the cart is at its loudest, in metres a second.
const FLAT_OUT: f64 = 30.0;
/// The clatter is a note higher for each time that the cart goes this much faster.
const SPEED_OF_A_STEP: f64 = 6.0;
/// How often a fireball flares. Three in the air take turns, as they share an effect.
const FLARES: Tick = Tick(18);

impl Audible for Bananas {
    fn music(&self) -> Music {
        match self.zone() {
            Zone::Country => Music::Hoedown,
            Zone::Hell => Music::Inferno,
            _ => Music::Rag,
        }
    }

    fn sounds(&self, event: &Event) -> impl Iterator<Item = Sound> {
        let splat = match event {
            Event::Hit { target, .. } => Some(target.middle),
            Event::KnockedDown { fireball, .. } => Some(fireball.middle),
            _ => None,
        };
        let splat = splat.map(|at| ears(self).hear(Effect::Splat, at.place()));
        splat.into_iter().chain(sound(ears(self), event))
    }

    fn ambience(&self) -> impl Iterator<Item = Sound> {
        let is_riding = self.outcome() == Outcome::Playing;
        clatter(self).chain(flare(self)).filter(move |_| is_riding)
    }
}

fn ears(game: &Bananas) -> Ears {
    Ears { at: game.eye(), look: game.gaze(), range: EARSHOT }
}

fn sound(ears: Ears, event: &Event) -> Option<Sound> {
    let from = |effect, thing: Moving| ears.hear(effect, thing.place());
    Some(match *event {
        Event::Thrown { banana, .. } => {
            Sound::new(Effect::Toss).with_pan(ARM).with_step(Step(banana.number % 3)).softer(ASIDE)
        }
        Event::Appeared { target, .. } if yelp(target).is_some() => {
            from(Effect::Peek, target.middle).softer(ASIDE)
        }
        Event::Appeared { target, .. } => from(Effect::Glint, target.middle),
        Event::Escaped { target, .. } if yelp(target).is_some() => {
            from(Effect::Snicker, target.middle).softer(ASIDE)
        }
        Event::Hit { target, run, .. } => match yelp(target) {
            Some(yelp) => {
                from(yelp, target.middle).with_step(Step(run.saturating_sub(1)).min(HIGHEST_YELP))
            }
            None if target.kind == Kind::Triple => {
                from(Effect::Token, target.middle).with_step(Step::FIFTH)
            }
            None => from(Effect::Token, target.middle),
        },
        Event::RunBonus { run, .. } => Sound::new(Effect::Multiplier)
            .with_step(Step::open((run / Bananas::RUN_LENGTH).saturating_sub(1))),
        Event::Splatted { banana, .. } => from(Effect::Splat, banana.middle).softer(ASIDE),
        Event::Missed { run, .. } if run >= RUN_WORTH_A_SIGH => Sound::new(Effect::Slump),
        Event::TokenEnded { .. } => Sound::new(Effect::WearOff),
        Event::WindingUp { demon, .. } => from(Effect::WindUp, demon.middle),
        Event::Lobbed { fireball, .. } => from(Effect::Lob, fireball.middle),
        Event::KnockedDown { fireball, .. } => from(Effect::Douse, fireball.middle),
        Event::Burnt { .. } => Sound::new(Effect::Scorch),
        Event::Entered { .. } => Sound::new(Effect::Whistle),
        Event::GoalMet => Sound::new(Effect::Bell),
        Event::LapWon { .. } => Sound::new(Effect::Win),
        Event::Lost { .. } => Sound::new(Effect::Loss),
        _ => return None,
    })
}

/// What a villain says when it is hit. A token says nothing.
fn yelp(target: Target) -> Option<Effect> {
    Some(match target.kind {
        Kind::Preacher => Effect::Wail,
        Kind::Robber => Effect::Oof,
        Kind::Crow => Effect::Caw,
        Kind::Imp => Effect::Squeal,
        Kind::Demon => Effect::Bellow,
        _ => return None,
    })
}

/// Each pair of wheels knocks on each joint, so the rhythm is the cart's speed.
fn clatter(game: &Bananas) -> impl Iterator<Item = Sound> {
    let cart = game.cart();
    let meets_a_joint = |behind: Metres| {
        let rail = |share| ((cart.between_ticks(share).along().0 - behind.0) / RAIL.0).floor();
        rail(0.0) != rail(1.0)
    };
    let (front, back) = (meets_a_joint(Metres(0.0)), meets_a_joint(WHEELBASE));
    let step = (cart.speed() / SPEED_OF_A_STEP) as u32;
    let loudness = Gain::of_knock(cart.speed(), FLAT_OUT);
    [(front, Effect::Rumble, 0), (front, Effect::Joint, 2), (back, Effect::Joint, 0)]
        .into_iter()
        .filter(|&(is_due, ..)| is_due)
        .map(move |(_, effect, above)| {
            Sound::new(effect).with_step(Step(step + above)).with_loudness(loudness).softer(ASIDE)
        })
}

/// A fireball is louder and higher all the way in, wherever it was thrown from.
fn flare(game: &Bananas) -> Option<Sound> {
    let (turn, since) = (game.tick().0 / FLARES.0, game.tick().0 % FLARES.0);
    let whose = (turn as usize).checked_rem(game.fireballs().len()).filter(|_| since == 0)?;
    let fireball = game.fireballs()[whose];
    let flown = fireball.age.0 as f32 / Fireball::FLIGHT.0 as f32;
    let sound = ears(game).hear(Effect::Flare, fireball.middle.place());
    let loudness = Gain(ASIDE.0 + (1.0 - ASIDE.0) * flown);
    Some(sound.with_loudness(loudness).with_step(Step(fireball.age.0 / (2 * FLARES.0))))
}
