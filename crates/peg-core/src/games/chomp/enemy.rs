//! Enemies, and how they go along the corridors without passing through each other.

use glam::DVec3;

use super::{Chomp, Eater, Facing, Hunt, Maze, Tile};
use crate::hash::Digest;
use crate::space::{Metres, Moving, first_touch};
use crate::units::DT;

/// A fleeing enemy goes at this share of its speed.
const FLEEING_SPEED: f64 = 0.7;

/// An enemy that is in the maze. It keeps to the lines between the middles of tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Enemy {
    /// How many first appeared before it. It keeps its number when it comes back.
    pub number: u32,
    /// The floor under its middle.
    pub feet: Moving,
    /// The way that it is going.
    pub facing: Facing,
    /// The tile whose middle it will come to next.
    pub bound_for: Tile,
    /// How far off that is, in metres.
    left: f64,
    /// Whether it is free to go back the way it came, as it is once when its mood changes.
    pub(super) may_turn_round: bool,
}

impl Enemy {
    /// With the player's, it spans a corridor to its corners: there is no squeezing past.
    pub const RADIUS: Metres = Metres(0.75);

    pub(super) fn new(number: u32, tile: Tile) -> Self {
        let feet = Moving::still(Maze::middle(tile).vector());
        Self {
            number,
            feet,
            facing: Facing::default(),
            bound_for: tile,
            left: 0.0,
            may_turn_round: true,
        }
    }

    /// How it hunts, which goes with its colour and its speed.
    pub fn hunt(&self) -> Hunt {
        Hunt::of(self.number)
    }

    /// The tile that its middle is on.
    pub fn tile(&self) -> Tile {
        Maze::tile_at(self.feet.place())
    }

    fn on_its_line(&self) -> DVec3 {
        Maze::middle(self.bound_for).vector() - self.facing.axis() * self.left
    }

    fn turn_round(&mut self, maze: &Maze) {
        let back = self.facing.reversed();
        if let Some(tile) = self.bound_for.toward(back).filter(|&tile| maze.is_open(tile)) {
            (self.facing, self.bound_for, self.left) = (back, tile, Maze::TILE.0 - self.left);
        }
    }

    pub(super) fn hash(&self, digest: &mut Digest) {
        digest.word(self.number).word(self.bound_for.word()).word(self.facing as u8);
        digest.real(self.left).word(self.may_turn_round);
    }
}

impl Chomp {
    /// How fast an enemy goes just now, in metres a second.
    fn enemy_speed(&self, enemy: &Enemy) -> f64 {
        let fear = self.cherry_left().map_or(1.0, |_| FLEEING_SPEED);
        Eater::SPEED * enemy.hunt().speed() * self.haste() * fear
    }

    /// One that would run into another stands for the tick. It also turns round, unless the other is
    /// going away from it.
    pub(super) fn move_enemies(&mut self) {
        for index in 0..self.enemies.len() {
            let (mut enemy, moved) = (self.enemies[index], self.advanced(self.enemies[index]));
            let mut others = self.enemies.iter().filter(|other| other.number != enemy.number);
            let in_the_way = others.find(|other| {
                let is_closing = (other.feet.now - moved.feet.was).dot(moved.feet.stride()) > 0.0;
                let other = Moving::still(other.feet.now);
                is_closing && first_touch(moved.feet, other, 2.0 * Enemy::RADIUS.0).is_some()
            });
            self.enemies[index] = in_the_way.map_or(moved, |other| {
                if other.facing.axis().dot(enemy.feet.now - other.feet.now) > 0.0 {
                    enemy.turn_round(&self.maze);
                }
                Enemy { feet: Moving::still(enemy.feet.now), ..enemy }
            });
        }
    }

    /// The enemy a tick later, if nobody is in its way.
    fn advanced(&self, mut enemy: Enemy) -> Enemy {
        enemy.left -= self.enemy_speed(&enemy) * DT;
        if enemy.left < 0.0 {
            (enemy.facing, enemy.bound_for) = self.choose_exit(&enemy);
            (enemy.left, enemy.may_turn_round) = (enemy.left + Maze::TILE.0, false);
        }
        enemy.feet.go_to(enemy.on_its_line());
        enemy
    }
}
