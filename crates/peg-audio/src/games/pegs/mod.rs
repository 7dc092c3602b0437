//! What Pegs sounds like.

pub(crate) mod effects;
pub(crate) mod music;

use peg_core::Point;
use peg_core::pegs::{Event, Level, Pegs, Surface};

use crate::{Audible, Effect, Gain, Music, Pan, Sound, Step};

/// The pan at either wall. Sound in one ear alone is unpleasant on headphones.
const WIDEST_PAN: f64 = 0.7;
/// A ball that hits a block this fast, in units a second, knocks at full loudness. It is about the
/// speed of a shot that has fallen half a screen.
const HARD_KNOCK_SPEED: f64 = 700.0;

impl Audible for Pegs {
    const MUSIC: Music = Music::Play;

    fn sound(event: &Event) -> Option<Sound> {
        Some(match *event {
            Event::Fired { aim, .. } => sound_at(Effect::Cannon, aim.muzzle()),
            // The pegs in a blast all go at once, and the explosion speaks for them.
            Event::PegHit { blasted: false, at, count, .. } => {
                sound_at(Effect::Peg, at).with_step(Step(count.saturating_sub(1)))
            }
            Event::Bounced { surface: Surface::Block(_), at, speed, .. } => {
                sound_at(Effect::Block, at).with_loudness(knock(speed))
            }
            Event::Exploded { at, .. } => sound_at(Effect::Explosion, at),
            Event::Reappeared { at, .. } => sound_at(Effect::Ghost, at),
            Event::ShapeShifted { at, .. } => sound_at(Effect::ShapeShift, at),
            Event::Flashed { at, .. } => sound_at(Effect::Flash, at),
            Event::FreeBall { at, .. } => sound_at(Effect::FreeBall, at),
            // The helpers fall across the whole board, wherever the pink peg was.
            Event::RainFire { .. } => Sound::new(Effect::RainFire),
            Event::Won => Sound::new(Effect::Win),
            Event::Lost => Sound::new(Effect::Loss),
            _ => return None,
        })
    }
}

fn sound_at(effect: Effect, at: Point) -> Sound {
    let across = 2.0 * at.x / Level::WIDTH - 1.0;
    Sound::new(effect).with_pan(Pan((WIDEST_PAN * across) as f32))
}

/// The square root keeps a gentle tap audible over the music.
fn knock(speed: f64) -> Gain {
    Gain((speed / HARD_KNOCK_SPEED).min(1.0).sqrt() as f32)
}
