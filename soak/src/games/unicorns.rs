//! Unicorns: small tangled maps, and a referee that keeps every creature on the path.

use peg_core::unicorns::{
    Arrow, Creature, CreatureId, Event, Facing, Ground, Input, Item, Level, Map, Options,
    Placement, Speed, Tile, Unicorns,
};
use peg_core::{Game, Point, Seconds, Severity, Tick};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::draw::often_an_end;
use crate::foul::finite;
use crate::{Dice, Foul, Offence, Referee, Soaked};

/// The columns and the rows of a generated map.
const SIDE: u8 = 7;

/// At the highest speed a creature goes a twentieth of a tile in a tick.
const LONGEST_STEP: f64 = 0.051;

/// The tiles of a generated map.
pub fn tiles() -> impl Strategy<Value = Tile> {
    (0..SIDE, 0..SIDE).prop_map(|(x, y)| Tile::new(x, y))
}

/// Playable levels whose rare tiles are drawn from these letters.
pub fn levels(rare: &'static str) -> impl Strategy<Value = Level> {
    let letters = format!("{}{}{rare}", ".".repeat(22), "#".repeat(8));
    let grounds = select(letters.chars().filter_map(Ground::from_symbol).collect::<Vec<_>>());
    let clouds = vec((tiles(), select(&Facing::ALL[..])), 0..4);
    (vec(grounds, usize::from(SIDE * SIDE)), tiles(), tiles(), clouds, 1..12_u32).prop_filter_map(
        "it keeps the rules",
        |(grounds, start, goal, clouds, herd)| {
            let mut map = Map::new(SIDE, SIDE);
            for (ground, index) in grounds.into_iter().zip(0..) {
                map.set(Tile::new(index % SIDE, index / SIDE), ground);
            }
            map.set(start, Ground::Start);
            map.set(goal, Ground::Goal);
            let mut level = Level::new("Any", map);
            (level.herd, level.quota_percent, level.time_limit) = (herd, 1, Seconds(25.0));
            let on_paths = clouds.into_iter().filter(|it| level.map.get(it.0) == Ground::Path);
            level.clouds = on_paths.map(|(tile, facing)| Placement::new(tile, facing)).collect();
            let problems = Unicorns::check(&level);
            problems.iter().all(|it| it.severity == Severity::Warning).then_some(level)
        },
    )
}

impl Soaked for Unicorns {
    type Referee = UnicornsReferee;

    const PATIENCE: Tick = Seconds(*Level::TIME_LIMITS.end()).ticks();

    fn any_level(dice: &mut Dice) -> Level {
        let mut level = dice.sample(levels("cfr"));
        level.time_limit = Seconds(dice.sample(often_an_end(Level::TIME_LIMITS)));
        (level.herd, level.quota_percent, level.arrows) =
            dice.sample((Level::HERDS, Level::QUOTAS, 0..=Level::MAX_ARROWS));
        level
    }

    fn any_options(_: u32) -> Options {
        Options::default()
    }

    fn any_input(&self, bits: u32) -> Input {
        let [kind, way, x, y] = bits.to_le_bytes();
        let on_the_map = Tile::new(x % self.map().columns(), y % self.map().rows());
        let (tile, way) =
            (if way < 240 { on_the_map } else { Tile::new(x, y) }, usize::from(way % 4));
        match kind % 16 {
            0..8 => Input::Place(Arrow { tile, facing: Facing::ALL[way] }),
            8..13 => Input::Remove(tile),
            13..15 => Input::Speed(Speed::ALL[way]),
            _ => Input::Finish,
        }
    }
}

/// The referee for Unicorns.
pub struct UnicornsReferee {
    map: Map,
    /// Where each creature was last seen.
    places: Vec<(CreatureId, Point)>,
    was_dry: bool,
}

impl Referee<Unicorns> for UnicornsReferee {
    fn new(level: &Level) -> Self {
        Self { map: level.map.clone(), places: Vec::new(), was_dry: false }
    }

    fn watch(&mut self, game: &Unicorns, _: &[Event]) -> Result<(), Foul> {
        let is_dry = game.effect_left(Item::Fire).is_some();
        self.judge(game.unicorns(), game.clouds(), is_dry)
    }
}

impl UnicornsReferee {
    /// Judges the creatures of one tick, in which fire may have dried the clouds.
    pub fn judge(
        &mut self,
        unicorns: &[Creature],
        clouds: &[Creature],
        is_dry: bool,
    ) -> Result<(), Foul> {
        let places: Vec<_> = unicorns.iter().chain(clouds).map(|it| (it.id, it.center())).collect();
        for seen @ &(id, at) in &places {
            finite(seen, [at.x, at.y])?;
            let is_over_path = [-0.49, 0.49].into_iter().all(|aside| {
                let (x, y) = (at.x + aside, at.y + aside);
                x.min(y) > 0.0 && self.map.get(Tile::new(x as u8, y as u8)) != Ground::Sky
            });
            let is_in_lane = at.x.fract() == 0.5 || at.y.fract() == 0.5;
            Offence::Escape.unless(is_over_path && is_in_lane, || format!("{seen:?}"))?;
            let was = self.places.iter().find(|it| it.0 == id).map_or(at, |it| it.1);
            Offence::Jump.unless(was.distance(at) < LONGEST_STEP, || format!("{seen:?}"))?;
        }
        // To pass each other in such short steps, two would have to be seen within half a tile.
        if !is_dry && !self.was_dry {
            let (unicorns, clouds) = places.split_at(unicorns.len());
            for (unicorn, cloud) in unicorns.iter().flat_map(|it| std::iter::repeat(it).zip(clouds))
            {
                Offence::Inside.unless(unicorn.1.distance(cloud.1) > 0.5, || {
                    format!("{unicorn:?} is in {cloud:?}")
                })?;
            }
        }
        (self.places, self.was_dry) = (places, is_dry);
        Ok(())
    }
}
