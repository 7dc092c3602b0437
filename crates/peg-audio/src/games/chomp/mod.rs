//! What Chomp sounds like. The jaws hide the view, so it is made to be played by ear.

pub(crate) mod effects;
pub(crate) mod feast;
pub(crate) mod prowl;

use peg_core::chomp::{Chomp, Enemy, Event, Hunt, Maze};
use peg_core::space::{Metres, Place};
use peg_core::{Game, Outcome, TICKS_PER_SECOND, Tick};

use super::ears::Ears;

use crate::{Audible, Effect, Gain, Music, Sound, Step};

/// Footsteps carry for ten tiles.
const EARSHOT: Metres = Metres(30.0);
/// News carries across the largest maze.
const NEWS_RANGE: Metres = Metres(300.0);

/// From one footstep of an enemy to its next. Each of the twelve has its own ticks in this, so the
/// three of a kind, which share an effect, never silence each other.
const STRIDE: Tick = Tick(48);
/// From one enemy's turn to the next one's.
const TURN: Tick = Tick(4);
/// An enemy that flees is on tiptoe, an octave up.
const FRIGHT: Step = Step::OCTAVE;

/// The player's heart is heard when a hunter is nearer than this.
const DANGER: Metres = Metres(10.0);
/// From one beat of it to the next.
const PULSE: Tick = Tick(54);

/// Bites come twice a second for a whole run, and must not hide a footstep.
const NIBBLE: Gain = Gain(0.45);
/// The notes of the bites, by tile. Any straight corridor plays them up and down.
const BITES: [u32; 6] = [0, 2, 4, 5, 4, 2];
/// What the first enemy of a cherry pays. Each doubling is played two notes higher.
const FIRST_BOUNTY: i64 = 200;

impl Audible for Chomp {
    fn music(&self) -> Music {
        self.cherry_left().map_or(Music::Prowl, |_| Music::Feast)
    }

    fn sounds(&self, event: &Event) -> impl Iterator<Item = Sound> {
        let ending = matches!(event, Event::Caught { .. }).then_some(Sound::new(Effect::Loss));
        sound(self, event).into_iter().chain(ending)
    }

    fn ambience(&self) -> impl Iterator<Item = Sound> {
        let is_playing = self.outcome() == Outcome::Playing;
        let footsteps = self.enemies().iter().filter_map(|enemy| footstep(self, enemy));
        footsteps.chain(heartbeat(self)).filter(move |_| is_playing)
    }
}

fn ears(game: &Chomp, range: Metres) -> Ears {
    Ears { at: game.eater().feet.place(), look: game.eater().look, range }
}

fn sound(game: &Chomp, event: &Event) -> Option<Sound> {
    let from = |effect, place| ears(game, NEWS_RANGE).hear(effect, place);
    Some(match *event {
        Event::AteBall { tile, .. } => {
            let note = BITES[(usize::from(tile.x) + usize::from(tile.y)) % BITES.len()];
            Sound::new(Effect::Bite).with_step(Step(note)).with_loudness(NIBBLE)
        }
        Event::AteCherry { .. } => Sound::new(Effect::Cherry),
        Event::CherryFading { left, .. } => {
            Sound::new(Effect::Fading).with_step(Step::open(left.0 / TICKS_PER_SECOND))
        }
        Event::CherryEnded => Sound::new(Effect::WearOff),
        Event::AtePoison { .. } => Sound::new(Effect::Retch),
        Event::PoisonEnded => Sound::new(Effect::Relief),
        Event::Emptied { .. } => Sound::new(Effect::CleanPlate),
        Event::Refilled { district, .. } => from(Effect::Refill, middle_of(game, district)?),
        Event::Appeared { enemy, .. } => from(Effect::Gong, enemy.feet.place()),
        Event::Quickening => Sound::new(Effect::Quicken),
        Event::Lull => Sound::new(Effect::Yawn),
        Event::Hunting => Sound::new(Effect::Sting),
        Event::AteEnemy { enemy, points, .. } => {
            let doublings = (points.0 / FIRST_BOUNTY).max(1).ilog2();
            from(Effect::Gobble, enemy.feet.place()).with_step(Step::open(2 * doublings))
        }
        Event::Caught { enemy, .. } => from(Effect::Pounce, enemy.feet.place()),
        _ => return None,
    })
}

fn middle_of(game: &Chomp, district: usize) -> Option<Place> {
    let district = game.level().districts.get(district)?;
    let corner = Maze::middle(district.corner);
    let half = |tiles: u8| (f64::from(tiles) - 1.0) * Maze::TILE.0 / 2.0;
    Some(Place::new(corner.x + half(district.columns), 0.0, corner.z + half(district.rows)))
}

/// How far off an enemy sounds: mostly as far as it has to walk, so that one behind a wall is
/// fainter than one that is coming down the corridor.
fn distance(game: &Chomp, enemy: &Enemy) -> Metres {
    /// The share of the way round the walls that counts.
    const DETOUR: f64 = 0.6;
    let straight = game.eater().feet.place().distance(enemy.feet.place()).0;
    let (here, there) = (game.eater().tile(), enemy.tile());
    let walk = f64::from(game.routes().steps(here, there).unwrap_or(0)) * Maze::TILE.0;
    let detour = walk - Maze::middle(here).distance(Maze::middle(there)).0;
    Metres(straight + DETOUR * detour.max(0.0))
}

/// Each kind of enemy has its own feet, and each one of a kind its own note.
fn footstep(game: &Chomp, enemy: &Enemy) -> Option<Sound> {
    if game.tick().0 % STRIDE.0 != enemy.number * TURN.0 % STRIDE.0 {
        return None;
    }
    let feet = match enemy.hunt() {
        Hunt::Chase => Effect::Stomp,
        Hunt::CutOff => Effect::Skitter,
        Hunt::Flank => Effect::Waddle,
        _ => Effect::Slither,
    };
    let elders = enemy.number / Hunt::ALL.len() as u32;
    let step = Step(2 * elders + game.cherry_left().map_or(0, |_| FRIGHT.0));
    let sound = ears(game, EARSHOT).hear_after(feet, enemy.feet.place(), distance(game, enemy));
    (sound.loudness > Gain::SILENT).then_some(sound.with_step(step))
}

fn heartbeat(game: &Chomp) -> Option<Sound> {
    if !game.tick().0.is_multiple_of(PULSE.0) || game.cherry_left().is_some() {
        return None;
    }
    let nearest = game.enemies().iter().map(|enemy| distance(game, enemy).0).reduce(f64::min)?;
    let fear = 1.0 - nearest / DANGER.0;
    (fear > 0.0).then(|| Sound::new(Effect::Heartbeat).with_loudness(Gain(fear.sqrt() as f32)))
}
