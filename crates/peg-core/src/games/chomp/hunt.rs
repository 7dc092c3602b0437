//! Where each enemy wants to go.

use super::{Chomp, Enemy, Event, Facing, Ground, Maze, Tile};
use crate::{Events, Seconds, Tick};

/// Enemies hunt for this long, then leave off for this long, over and over.
const HUNT: Tick = Seconds(20.0).ticks();
const LULL: Tick = Seconds(6.0).ticks();
/// Within this many steps of the player, one that cuts off or flanks just chases.
const CLOSE: u32 = 3;
/// How many tiles ahead of the player one that cuts off makes for.
const LEAD: usize = 5;
/// Within this many steps of the player, one that lurks springs.
const POUNCE: u32 = 5;

/// A kind of enemy. They come in this order and then over again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hunt {
    /// It takes the shortest way to the player.
    Chase,
    /// It makes for where the player is going.
    CutOff,
    /// It comes at the player from the side that is furthest from the nearest other enemy.
    Flank,
    /// It circles the cherry that is nearest to the player, and springs when they come close.
    Lurk,
}

impl Hunt {
    /// Every kind, the slowest first.
    pub const ALL: &[Self] = &[Self::Chase, Self::CutOff, Self::Flank, Self::Lurk];

    /// The kind of the enemy with this number.
    pub(super) const fn of(number: u32) -> Self {
        Self::ALL[number as usize % Self::ALL.len()]
    }

    /// Its speed until all have come, as a share of the player's.
    pub const fn speed(self) -> f64 {
        [0.70, 0.78, 0.86, 0.94][self as usize]
    }

    /// `chase`, `cut_off`, `flank` or `lurk`.
    pub const fn name(self) -> &'static str {
        ["chase", "cut_off", "flank", "lurk"][self as usize]
    }
}

impl Chomp {
    /// Whether the enemies have left off hunting for a while, and each makes for its own corner.
    pub fn is_lull(&self) -> bool {
        self.time_in_cycle() >= HUNT.0
    }

    fn time_in_cycle(&self) -> u32 {
        self.tick.0 % (HUNT + LULL).0
    }

    pub(super) fn change_mood(&mut self, events: &mut dyn Events<Event>) {
        if [0, HUNT.0].contains(&self.time_in_cycle()) {
            self.enemies.iter_mut().for_each(|enemy| enemy.may_turn_round = true);
            events.push(if self.is_lull() { Event::Lull } else { Event::Hunting });
        }
    }

    /// The way out of the tile that an enemy has come to. Of two that are as good, it takes the one
    /// toward the player, so there is no edge of a tile that it never comes to.
    pub(super) fn choose_exit(&self, enemy: &Enemy) -> (Facing, Tile) {
        let (quarry, player) = (quarry(self, enemy), self.eater.tile());
        let cost = |&(_, next): &(Facing, Tile)| {
            let steps = |to| i64::from(self.steps(next, to));
            (
                quarry.map_or_else(|| -steps(player), steps),
                Maze::middle(next).distance(self.eater.feet.place()),
            )
        };
        let exits = self.maze.exits(enemy.bound_for);
        let onward =
            exits.filter(|&(way, _)| enemy.may_turn_round || way != enemy.facing.reversed());
        let best = onward.reduce(|best, exit| if cost(&exit) < cost(&best) { exit } else { best });
        best.expect("a checked maze has no dead end")
    }

    fn steps(&self, from: Tile, to: Tile) -> u32 {
        self.routes().steps(from, to).unwrap_or(u32::MAX)
    }

    fn corner(&self, enemy: &Enemy) -> Tile {
        let (x, y) = [(-1, -1), (1, 1), (1, -1), (-1, 1)][enemy.hunt() as usize];
        let corridors = self.routes().corridors().iter().copied();
        corridors
            .max_by_key(|tile| x * i32::from(tile.x) + y * i32::from(tile.y))
            .unwrap_or_default()
    }

    /// It takes the player to go straight on where they can, and round a bend where they must.
    fn ahead_of_player(&self) -> Tile {
        let follow = |(way, tile): (Facing, Tile), _| {
            let turn = |&(other, _): &(Facing, Tile)| (other != way, other == way.reversed());
            self.maze.exits(tile).min_by_key(turn).unwrap_or((way, tile))
        };
        (0..LEAD).fold((self.eater.course(), self.eater.tile()), follow).1
    }

    fn flank(&self, enemy: &Enemy) -> Option<Tile> {
        let player = self.eater.tile();
        let others = self.enemies.iter().filter(|other| other.number != enemy.number);
        let partner = others.map(Enemy::tile).min_by_key(|&tile| self.steps(tile, player))?;
        let ring =
            self.routes().corridors().iter().copied().filter(|&it| self.steps(player, it) == CLOSE);
        ring.max_by_key(|&tile| self.steps(partner, tile))
    }
}

/// The tile that an enemy is making for, unless it is fleeing.
#[doc(hidden)]
pub fn quarry(game: &Chomp, enemy: &Enemy) -> Option<Tile> {
    let player = game.eater.tile();
    let distance = game.steps(enemy.bound_for, player);
    game.cherry_left().is_none().then(|| match enemy.hunt() {
        _ if game.is_lull() => game.corner(enemy),
        Hunt::CutOff if distance > CLOSE => game.ahead_of_player(),
        Hunt::Flank if distance > CLOSE => game.flank(enemy).unwrap_or(player),
        Hunt::Lurk if distance > POUNCE => {
            let cherry =
                game.maze.find(Ground::Cherry).min_by_key(|&tile| game.steps(player, tile));
            cherry.unwrap_or_else(|| game.corner(enemy))
        }
        _ => player,
    })
}
