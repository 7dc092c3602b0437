//! What Marbles sounds like.

pub(crate) mod effects;
pub(crate) mod lanterns;
pub(crate) mod seaside;
pub(crate) mod workshop;

use peg_core::marbles::{Backdrop, Cluster, Event, Fixture, Level, Marbles, Rail, Surface};
use peg_core::{Game, Point, Seconds, Tick};

use crate::{Audible, Effect, Gain, Music, Pan, Sound, Step};

/// A marble that lands this fast, in units a second, clicks at full loudness. It is about the speed
/// of one that has fallen from the rail to the floor.
const HARD_KNOCK_SPEED: f64 = 1_100.0;

/// The steps of the pentatonic scale, whose notes suit any chord and each other in any order.
const PENTATONIC: [u32; 10] = [0, 1, 2, 4, 5, 7, 8, 9, 11, 12];
/// Clicks keep to the first few of those, as marbles of one size sound much alike.
const CLICK_NOTES: usize = 4;

/// The warning goes up a step for each of these that the rail stays blocked.
const WARNING_STEP: Tick = Seconds(0.5).ticks();

impl Audible for Marbles {
    fn music(&self) -> Music {
        match self.level().backdrop {
            Backdrop::Seaside => Music::Calypso,
            Backdrop::Lanterns => Music::Nocturne,
            _ => Music::Waltz,
        }
    }

    fn sounds(&self, event: &Event) -> impl Iterator<Item = Sound> {
        let sounds = match event {
            Event::Matched { cluster, .. } => of_cluster(cluster),
            _ => [sound(event), None, None, None],
        };
        sounds.into_iter().flatten()
    }
}

fn sound(event: &Event) -> Option<Sound> {
    Some(match *event {
        Event::Released { marble, .. } => sound_at(Effect::Release, marble.center),
        Event::Refused { at, .. } => sound_at(Effect::Refusal, at),
        Event::Recolored { .. } => Sound::new(Effect::Recolor),
        Event::Knocked { surface, at, speed, .. } => {
            of_knock(surface, at).with_loudness(Gain::of_knock(speed, HARD_KNOCK_SPEED))
        }
        Event::Exploded { at, .. } => sound_at(Effect::Explosion, at),
        Event::Promoted { rank, .. } => {
            Sound::new(Effect::Promotion).with_step(Step::open(2 * rank as u32))
        }
        Event::Demoted { .. } => Sound::new(Effect::Demotion),
        Event::Blocked { left, .. } => {
            let blocked = Rail::MOST_BLOCKED.since(left);
            Sound::new(Effect::Warning).with_step(Step(blocked.0 / WARNING_STEP.0))
        }
        Event::Lifted { marble, .. } => sound_at(Effect::Pop, marble.center),
        Event::Won { .. } => Sound::new(Effect::Win),
        Event::Lost { .. } => Sound::new(Effect::Loss),
        _ => return None,
    })
}

/// The pop, and a sound for each thing that adds to its points. All are on one note, which rises
/// with the call and with each cluster of a combo.
fn of_cluster(cluster: &Cluster) -> [Option<Sound>; 4] {
    let call = cluster.style().map_or(0, |style| style.multiplier() - 1);
    let chain = cluster.combo().map_or(0, |_| cluster.nth - 1);
    let step = Step::open(call + 2 * chain);
    [
        (Effect::Cluster, true),
        (Effect::Multi, cluster.is_multi()),
        (Effect::Style, call > 0),
        (Effect::Multiplier, chain > 0),
    ]
    .map(|(effect, is_earned)| is_earned.then(|| sound_at(effect, cluster.center).with_step(step)))
}

fn of_knock(surface: Surface, at: Point) -> Sound {
    // The last digits of a place are as good as dice, and the same in every replay.
    let any_note = PENTATONIC[((at.x + at.y) * 100.0) as usize % CLICK_NOTES];
    let (effect, step) = match surface {
        Surface::Marble => (Effect::Clink, any_note),
        Surface::Fixture(Fixture::Spring(_)) => (Effect::Boing, 0),
        // A marble that falls through pins plays down the scale.
        Surface::Fixture(Fixture::Pin(_)) => {
            let height = (Level::HEIGHT - at.y) / (Level::HEIGHT - Level::TOP_MARGIN);
            let note = (height * PENTATONIC.len() as f64) as usize;
            (Effect::Ping, PENTATONIC[note.min(PENTATONIC.len() - 1)])
        }
        _ => (Effect::Clack, any_note),
    };
    sound_at(effect, at).with_step(Step(step))
}

fn sound_at(effect: Effect, at: Point) -> Sound {
    Sound::new(effect).with_pan(Pan::across((at.x / Level::WIDTH) as f32))
}
