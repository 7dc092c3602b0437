//! What Pegs sounds like.

pub(crate) mod effects;
pub(crate) mod finale;
pub(crate) mod music;

use peg_core::Point;
use peg_core::pegs::{Event, Level, Pegs, Pockets, Seat, Surface};

use crate::{Audible, Effect, Gain, Music, Pan, Sound, Step};

/// A ball that hits a block this fast, in units a second, knocks at full loudness. It is about the
/// speed of a shot that has fallen half a screen.
const HARD_KNOCK_SPEED: f64 = 700.0;

impl Audible for Pegs {
    fn music(&self) -> Music {
        Music::Play
    }

    fn sounds(&self, event: &Event) -> impl Iterator<Item = Sound> {
        sound(event).into_iter()
    }
}

fn sound(event: &Event) -> Option<Sound> {
    Some(match *event {
        Event::Fired { aim, .. } => sound_at(Effect::Cannon, aim.muzzle()),
        // The pegs in a blast all go at once, and the explosion speaks for them.
        Event::PegHit { blasted: false, at, count, .. } => {
            sound_at(Effect::Peg, at).with_step(Step(count.saturating_sub(1)))
        }
        Event::Bounced { surface: Surface::Block(_), at, speed, .. } => {
            sound_at(Effect::Block, at).with_loudness(Gain::of_knock(speed, HARD_KNOCK_SPEED))
        }
        Event::Bounced {
            surface: Surface::Rim | Surface::Lid | Surface::Post, at, speed, ..
        } => sound_at(Effect::Rim, at).with_loudness(Gain::of_knock(speed, HARD_KNOCK_SPEED)),
        Event::Exploded { at, .. } => sound_at(Effect::Explosion, at),
        Event::Reappeared { at, .. } => sound_at(Effect::Ghost, at),
        Event::ShapeShifted { at, .. } => sound_at(Effect::ShapeShift, at),
        Event::Flashed { at, .. } => sound_at(Effect::Flash, at),
        Event::FreeBall { at, .. } => sound_at(Effect::FreeBall, at),
        // The helpers fall across the whole board, wherever the pink peg was.
        Event::RainFire { .. } => Sound::new(Effect::RainFire),
        Event::Style { style, at, .. } => {
            sound_at(Effect::Style, at).with_step(Step::open(style as u32))
        }
        Event::LastOrange { .. } => Sound::new(Effect::Fanfare),
        Event::Pocketed { pocket, at, .. } => {
            // The prizes rise toward the middle.
            let from_the_wall = pocket.min(Pockets::PRIZES.len() - 1 - pocket);
            sound_at(Effect::Pocket, at)
                .with_step([Step(0), Step::FIFTH, Step::OCTAVE][from_the_wall])
        }
        Event::TurnPassed { to: Seat::First, .. } => Sound::new(Effect::Turn),
        Event::TurnPassed { .. } => Sound::new(Effect::Turn).with_step(Step::FIFTH),
        Event::Won => Sound::new(Effect::Win),
        Event::Lost { .. } => Sound::new(Effect::Loss),
        _ => return None,
    })
}

fn sound_at(effect: Effect, at: Point) -> Sound {
    Sound::new(effect).with_pan(Pan::across((at.x / Level::WIDTH) as f32))
}
