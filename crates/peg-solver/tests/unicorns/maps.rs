//! Levels that are drawn in letters, and levels that are made at random around a known win.

use peg_core::unicorns::{
    Arrow, Event, Facing, Ground, Input, Level, Map, Options, Placement, Tile, Unicorns,
};
use peg_core::{Discard, Game, Outcome, Seconds, Seed};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A level in which all of the herd must get home in a minute. Rows are parted by spaces, and a
/// cloud on an empty path is one of `> v < ^`.
pub(crate) fn drawn(rows: &str, herd: u32, arrows: u32) -> Level {
    let rows: Vec<_> = rows.split_whitespace().collect();
    let mut level = Level::new("Drawn", Map::new(rows[0].len() as u8, rows.len() as u8));
    (level.herd, level.quota_percent, level.arrows) = (herd, 100, arrows);
    for ((tile, _), symbol) in level.map.clone().tiles().zip(rows.concat().chars()) {
        level.map.set(tile, Ground::from_symbol(symbol).unwrap_or(Ground::Path));
        let way = Facing::ALL.into_iter().zip(">v<^".chars()).find(|way| way.1 == symbol);
        level.clouds.extend(way.map(|(way, _)| Placement::new(tile, way)));
    }
    level
}

/// Three coins, each up its own side path.
pub(crate) const COMB: &str = "
    ###c#####c#####c###
    ###.#####.#####.###
    S.................G";

struct Draws(ChaCha8Rng);

impl Draws {
    fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

/// Streets with six coins and three clouds, in which four arrows that were put down at random bring
/// the whole herd home. It allows no more arrows than those, and half as much time again.
pub(crate) fn streets(seed: u64) -> Level {
    let mut draws = Draws(ChaCha8Rng::seed_from_u64(seed));
    std::iter::repeat_with(|| try_streets(&mut draws)).flatten().next().unwrap()
}

fn try_streets(draws: &mut Draws) -> Option<Level> {
    let mut level = Level::new("Streets", Map::new(19, 13));
    for (corner, _) in level.map.clone().tiles().filter(|(it, _)| it.x % 3 == 0 && it.y % 3 == 0) {
        for (dx, dy) in [(1, 0), (0, 1)].into_iter().filter(|_| draws.below(10) < 7) {
            let street =
                (0..4).map(|along| Tile::new(corner.x + dx * along, corner.y + dy * along));
            street.for_each(|tile| level.map.set(tile, Ground::Path));
        }
    }
    let paths: Vec<_> = level.map.find(Ground::Path).collect();
    level.map.set(draws.pick(&paths), Ground::Start);
    level.map.set(draws.pick(&paths), Ground::Goal);
    (level.herd, level.quota_percent, level.arrows) = (4, 100, 4);
    let mut spot = || (draws.pick(&paths), draws.pick(&Facing::ALL));
    level.clouds = (0..3).map(|_| spot()).map(|(tile, way)| Placement::new(tile, way)).collect();

    // Each arrow goes where the herd walks with the arrows before it.
    let mut arrows = Vec::new();
    for _ in 0..level.arrows {
        let legs = planned(&level, &arrows)?.forecast().herd;
        let corners = legs.iter().map(|leg| leg.from).filter(|it| it.x % 3 == 0 && it.y % 3 == 0);
        let tile = corners.take(1 + draws.below(16)).last()?;
        arrows.push(Input::Place(Arrow { tile, facing: draws.pick(&Facing::ALL) }));
    }
    let game = planned(&level, &arrows)?;
    let trail: Vec<_> = game.forecast().herd.iter().map(|leg| leg.from).collect();
    for &tile in trail.iter().skip(trail.len() / 12).step_by(trail.len() / 6 + 1) {
        if level.map.get(tile) == Ground::Path && game.arrow_at(tile).is_none() {
            level.map.set(tile, Ground::Coin);
        }
    }

    let (mut game, mut events) = (planned(&level, &arrows)?, Vec::new());
    game.skip(game.time_left(), &mut events);
    level.time_limit = Seconds(game.tick().seconds().0 * 1.5);
    let coins = events.iter().filter(|event| matches!(event, Event::Collected { .. })).count();
    let mut idle = planned(&level, &[])?;
    idle.skip(idle.time_left(), &mut Discard);
    let is_puzzle = coins == 6 && trail.len() > 40 && idle.outcome() == Outcome::Lost;
    (game.outcome() == Outcome::Won && is_puzzle).then_some(level)
}

fn planned(level: &Level, arrows: &[Input]) -> Option<Unicorns> {
    Some(Unicorns::new(level, &Options::default(), Seed(0)).ok()?.planned(arrows, &mut Discard))
}
