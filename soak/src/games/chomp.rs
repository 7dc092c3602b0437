//! Chomp: mazes of streets, and a referee that keeps everyone out of the walls and each other.

use peg_core::chomp::{Chomp, Event, Ground, Input, Level, Maze, Options, Stride, Tile};
use peg_core::space::{Look, Moving, Place};
use peg_core::{Degrees, Game, Seconds, Tick};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::foul::finite;
use crate::{Dice, Foul, Offence, Referee, Soaked};

/// In metres: the side of a tile, and how near the middles of the player and an enemy come to a wall.
const TILE: f64 = 3.0;
const PLAYER: f64 = 0.6;
const ENEMY: f64 = 1.5;
/// An enemy this near has caught the player.
const CAUGHT: f64 = 1.35;
/// Nobody goes this far in a tick, until the enemies quicken.
const LONGEST_STEP: f64 = 0.06;
/// At the most, they gain their first speed again in this long.
const DOUBLING: Seconds = Seconds(600.0);
const ROUNDING: f64 = 1e-9;

/// Mazes made from a full grid of streets, by closing those that leave no dead end. They have a
/// cherry on many a corner, so that runs last and enemies crowd.
pub fn levels() -> impl Strategy<Value = Level> {
    (7..13_u8, 7..13_u8, vec(any::<(u8, u8)>(), 40..400)).prop_filter_map(
        "it keeps the rules",
        |(columns, rows, closures)| {
            let mut maze = Maze::new(2 * columns + 1, 2 * rows + 1);
            for (x, y) in (1..2 * columns).flat_map(|x| (1..2 * rows).map(move |y| (x, y))) {
                let ground =
                    [Ground::Wall, Ground::Ball, Ground::Cherry][usize::from(x % 2 + y % 2)];
                maze.set(Tile::new(x, y), ground);
            }
            for tile in
                closures.into_iter().map(|(x, y)| Tile::new(x % (2 * columns), y % (2 * rows)))
            {
                if maze.get(tile) == Ground::Ball
                    && maze.exits(tile).all(|(_, end)| maze.exits(end).count() > 2)
                {
                    maze.set(tile, Ground::Wall);
                }
            }
            maze.set(Tile::new(columns | 1, rows | 1), Ground::Start);
            Some(Level::new("Any", maze)).filter(|level| Chomp::check(level).is_empty())
        },
    )
}

impl Soaked for Chomp {
    type Referee = ChompReferee;

    /// There is nowhere to stand for ever, and nobody who only slides along walls gets far.
    const PATIENCE: Tick = Seconds(5.0 * 60.0).ticks();

    fn any_level(dice: &mut Dice) -> Level {
        let (mut level, rarity) = (dice.sample(levels()), 1 + dice.below(12));
        for tile in level.maze.corridors().collect::<Vec<_>>() {
            match level.maze.get(tile) {
                Ground::Ball if dice.one_in(20) => level.maze.set(tile, Ground::Poison),
                Ground::Cherry if !dice.one_in(rarity) => level.maze.set(tile, Ground::Ball),
                _ => {}
            }
        }
        level
    }

    fn any_options(bits: u32) -> Options {
        Options::with_jaws(bits % 2 == 1)
    }

    fn any_input(&self, bits: u32) -> Input {
        let [kind, _, forward, right] = bits.to_le_bytes().map(u8::cast_signed);
        match kind & 7 {
            0..2 => Input::Walk(Stride::FORWARD),
            2 => Input::Walk(Stride::new(forward % 2, right % 2)),
            // Along a corridor, or straight at a corner.
            3..6 => Input::Look(Look::nearest(Degrees(45.0 * f64::from(right)), Degrees(0.0))),
            _ => Input::Look(super::any_look(bits)),
        }
    }
}

/// The referee for Chomp.
pub struct ChompReferee {
    maze: Maze,
    now: Tick,
}

impl Referee<Chomp> for ChompReferee {
    fn new(level: &Level) -> Self {
        Self { maze: level.maze.clone(), now: Tick(0) }
    }

    fn watch(&mut self, game: &Chomp, _: &[Event]) -> Result<(), Foul> {
        self.now = game.tick();
        let ends = |feet: Moving| [feet.between_ticks(0.0), feet.place()];
        let enemies: Vec<_> = game.enemies().iter().map(|enemy| ends(enemy.feet)).collect();
        self.judge(ends(game.eater().feet), &enemies, game.captor().is_some())
    }
}

impl ChompReferee {
    /// Judges where the player and each enemy began and ended a tick.
    pub fn judge(
        &self,
        player: [Place; 2],
        enemies: &[[Place; 2]],
        is_caught: bool,
    ) -> Result<(), Foul> {
        self.walked(player, PLAYER, 1.0)?;
        for (index, &step @ [_, place]) in enemies.iter().enumerate() {
            self.walked(step, ENEMY, 1.0 + self.now.seconds().0 / DOUBLING.0)?;
            let is_apart = |other: &[Place; 2], least| other[1].distance(place).0 > least;
            let is_clear = (is_caught || is_apart(&player, CAUGHT))
                && enemies[..index].iter().all(|other| is_apart(other, ENEMY - ROUNDING));
            Offence::Inside.unless(is_clear, || format!("the enemy at {place:?} is in someone"))?;
        }
        Ok(())
    }

    fn walked(&self, step @ [from, to]: [Place; 2], radius: f64, haste: f64) -> Result<(), Foul> {
        let way = from.distance(to).0;
        finite(&step, [way])?;
        Offence::Jump.unless(way < LONGEST_STEP * haste, || format!("{step:?}"))?;
        Offence::Escape.unless(self.distance_to_walls(to) > radius - ROUNDING, || {
            format!("{to:?} is within {radius} m of a wall")
        })
    }

    fn distance_to_walls(&self, place: Place) -> f64 {
        let around = |at: f64| ((at / TILE) as u8).saturating_sub(1)..=(at / TILE + 1.0) as u8;
        let tiles = around(place.x).flat_map(|x| around(place.z).map(move |y| Tile::new(x, y)));
        let outside = |at: f64, index: u8| {
            ((at - TILE * (f64::from(index) + 0.5)).abs() - TILE / 2.0).max(0.0)
        };
        let gaps = (tiles.filter(|&tile| !self.maze.is_open(tile)))
            .map(|tile| libm::hypot(outside(place.x, tile.x), outside(place.z, tile.y)));
        gaps.fold(f64::INFINITY, f64::min)
    }
}
