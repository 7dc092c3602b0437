//! What Unicorns sounds like.

pub(crate) mod day;
pub(crate) mod dusk;
pub(crate) mod effects;
pub(crate) mod space;
pub(crate) mod storm;

use peg_core::unicorns::{Backdrop, CreatureId, Event, Facing, Item, Map, Tile, Unicorns};
use peg_core::{Game, TICKS_PER_SECOND, Tick};

use crate::{Audible, Effect, Gain, Music, Pan, Sound, Step};

/// The note of the last coin. It is a keynote, and so far up the endless scale that the coins of
/// any map rise all the way to it.
const LAST_COIN: u32 =
    (Map::MAX_COLUMNS as u32 * Map::MAX_ROWS as u32).next_multiple_of(Step::OPEN_IN_AN_OCTAVE);

/// Hooves are heard all through a level, so they keep under the music.
const HOOFBEAT: Gain = Gain(0.4);

impl Audible for Unicorns {
    fn music(&self) -> Music {
        match self.level().backdrop {
            Backdrop::Storm => Music::Tango,
            Backdrop::Dusk => Music::Ballad,
            Backdrop::Space => Music::Orbit,
            _ => Music::Jig,
        }
    }

    fn sounds(&self, event: &Event) -> impl Iterator<Item = Sound> {
        sound(event, &self.level().map).into_iter()
    }
}

fn sound(event: &Event, map: &Map) -> Option<Sound> {
    let sound_at = |effect, tile: Tile| {
        let share = tile.center().x as f32 / f32::from(map.columns());
        Sound::new(effect).with_pan(Pan::across(share.min(1.0)))
    };
    Some(match *event {
        Event::Placed { arrow, .. } => {
            sound_at(Effect::Stamp, arrow.tile).with_step(note_of(arrow.facing))
        }
        Event::Turned { arrow, .. } => {
            sound_at(Effect::Swivel, arrow.tile).with_step(note_of(arrow.facing))
        }
        Event::Removed { arrow, .. } => sound_at(Effect::Erase, arrow.tile),
        Event::Refused { tile, .. } => sound_at(Effect::Refusal, tile),
        Event::SpeedChanged { speed, .. } => {
            Sound::new(Effect::Gait).with_step(Step::open(2 * speed as u32))
        }
        Event::Emerged { unicorn, .. } => {
            sound_at(Effect::Hoof, unicorn.tile).with_loudness(HOOFBEAT)
        }
        Event::Steered { creature, by_arrow: true, from, .. }
            if creature.facing != from && matches!(creature.id, CreatureId::Unicorn(_)) =>
        {
            let hoof = sound_at(Effect::Hoof, creature.tile).with_loudness(HOOFBEAT);
            hoof.with_step(note_of(creature.facing))
        }
        Event::Collected { unicorn, coins_left, .. } => sound_at(Effect::Coin, unicorn.tile)
            .with_step(Step::open(LAST_COIN.saturating_sub(coins_left))),
        Event::Opened { goal, .. } => sound_at(Effect::Unlock, goal),
        Event::Used { unicorn, item: Item::Fire, .. } => sound_at(Effect::Blaze, unicorn.tile),
        Event::Used { unicorn, .. } => sound_at(Effect::Rainbow, unicorn.tile),
        Event::Fading { left, .. } => {
            Sound::new(Effect::Fading).with_step(Step::open(whole_seconds(left)))
        }
        Event::WoreOff { .. } => Sound::new(Effect::WearOff),
        Event::Fainted { unicorn, .. } => sound_at(Effect::Faint, unicorn.tile),
        Event::Burst { cloud, .. } => sound_at(Effect::Puff, cloud.tile),
        Event::Arrived { unicorn, home, .. } => {
            sound_at(Effect::Home, unicorn.tile).with_step(Step::open(home.saturating_sub(1)))
        }
        Event::QuotaMet => Sound::new(Effect::Quota),
        Event::Hurry { left, .. } => {
            Sound::new(Effect::Hurry).with_step(Step(whole_seconds(Unicorns::HURRY.since(left))))
        }
        Event::Won => Sound::new(Effect::Win),
        Event::Lost { .. } => Sound::new(Effect::Loss),
        _ => return None,
    })
}

/// Each way has a note of its own, and the more it points up the higher that is.
fn note_of(facing: Facing) -> Step {
    Step(match facing {
        Facing::Down => 0,
        Facing::Left => 1,
        Facing::Right => 2,
        Facing::Up => 4,
    })
}

fn whole_seconds(time: Tick) -> u32 {
    time.0 / TICKS_PER_SECOND
}
