//! How each event is answered on screen.

use emath::{Vec2, vec2};
use peg_core::unicorns::{Creature, Event, Ground, Item, Loss, Refusal, Tile, Unicorns};
use peg_core::{Game, Point};

use super::cast::Exit;
use super::{Beat, Effects};
use crate::Rgba;
use crate::callouts::SETBACK;
use crate::motion::Pulse;
use crate::particles::Shape;
use crate::sketch::PAPER;
use crate::theme::{ALARM, FESTIVE, GOLD, MINT};
use crate::unicorns::art::things::{self, ARROW, COIN, FLAME};
use crate::unicorns::creatures::RAIN;
use crate::unicorns::layout::TILE;

/// The sizes of words that only count, and of those that name something.
const COUNT: f32 = 19.0;
const CALL: f32 = 24.0;

/// Under Rainbow, the herd drops a spark in every so many ticks.
const TRAIL_EVERY: u32 = 5;

const DUST: Rgba = PAPER.faded(0.8);

/// A point so far above another that is given in tiles, in the units of the art.
fn above(point: Point, height: f64) -> Point {
    Point::new(point.x * f64::from(TILE), point.y * f64::from(TILE) - height)
}

impl Effects {
    pub(super) fn answer(&mut self, game: &Unicorns, event: Event) {
        match event {
            Event::Refused { tile, why, .. } => self.refuse(tile, why),
            Event::SpeedChanged { .. } => self.pulses[Beat::Speed] = Pulse::FULL,
            Event::Emerged { unicorn, .. } => {
                self.cast.emerge(&unicorn);
                self.particles.smoke(above(unicorn.center(), -6.0), DUST, 3, Vec2::ZERO, 13.0);
            }
            Event::Steered { creature, from, by_arrow, .. } => {
                self.cast.turn(&creature, from);
                if by_arrow {
                    self.arrows.tread(creature.tile);
                }
            }
            Event::Collected { unicorn, coins_left, .. } => self.collect(&unicorn, coins_left),
            Event::Opened { goal, .. } => self.open(goal),
            Event::Used { unicorn, item, .. } => self.use_item(game, &unicorn, item),
            Event::Fading { item, .. } => self.pulses[Beat::of(item)] = Pulse::FULL,
            Event::WoreOff { item, .. } => self.wear_off(game, item),
            Event::Fainted { unicorn, cloud, .. } => self.faint(unicorn, &cloud),
            Event::Burst { cloud, .. } => self.burst(cloud),
            Event::Arrived { unicorn, .. } => self.welcome(unicorn),
            Event::QuotaMet if game.alive() > game.home() => {
                for goal in game.map().find(Ground::Goal) {
                    self.words.words(above(goal.center(), 58.0), MINT, "Enough are home!", CALL);
                }
            }
            Event::Hurry { .. } => self.pulses[Beat::Hurry] = Pulse::FULL,
            Event::Won => self.triumph(game),
            Event::Lost { cause, .. } => self.lament(game, cause),
            _ => {}
        }
    }

    pub(crate) fn refuse(&mut self, tile: Tile, why: Refusal) {
        // One that is still being shown serves for both.
        if self.refused == tile && self.pulses[Beat::Refused].0 > 0.0 {
            return;
        }
        (self.refused, self.pulses[Beat::Refused]) = (tile, Pulse::FULL);
        let words = match why {
            Refusal::NoneLeft => {
                self.pulses[Beat::Arrows] = Pulse::FULL;
                "No arrows left"
            }
            Refusal::NoPath => "Only on a path",
            _ => "Not empty",
        };
        self.words.words(above(tile.center(), 34.0), ALARM, words, COUNT);
    }

    pub(super) fn mark_arrow(&mut self, tile: Tile, stands: bool) {
        let at = above(tile.center(), 3.0);
        self.pulses[Beat::Arrows] = Pulse::FULL;
        if stands {
            self.particles.add(Shape::Ripple { radii: [14.0, 38.0] }.at(at, ARROW, 0.35));
        } else {
            self.particles.smoke(at, DUST, 5, Vec2::ZERO, 14.0);
        }
    }

    fn collect(&mut self, unicorn: &Creature, coins_left: u32) {
        let at = above(unicorn.center(), 10.0);
        self.cast.find(unicorn);
        self.pulses[Beat::Coin] = Pulse::FULL;
        let picture = |painter: &mut crate::Painter| things::coin(painter, 0.0);
        self.particles.add(Shape::Wisp { picture, velocity: Vec2::UP * 170.0 }.at(at, COIN, 0.55));
        self.particles.add(Shape::Ripple { radii: [12.0, 40.0] }.at(at, COIN, 0.4));
        self.particles.sparks(at, COIN, 9, 170.0);
        if (1..=3).contains(&coins_left) {
            self.words.words(
                above(unicorn.center(), 62.0),
                GOLD,
                format!("{coins_left} to go"),
                COUNT,
            );
        }
    }

    fn open(&mut self, goal: Tile) {
        let at = above(goal.center(), 10.0);
        self.particles.add(Shape::Rays { radius: 95.0, count: 14 }.at(at, COIN, 0.6));
        self.particles.add(Shape::Ripple { radii: [20.0, 100.0] }.at(at, PAPER, 0.7));
        self.particles.confetti(at, &FESTIVE, 20, Vec2::UP * 260.0);
        self.words.words(above(goal.center(), 58.0), GOLD, "Open!", CALL);
    }

    fn use_item(&mut self, game: &Unicorns, unicorn: &Creature, item: Item) {
        let at = above(unicorn.center(), 10.0);
        self.cast.find(unicorn);
        self.pulses[Beat::of(item)] = Pulse::FULL;
        let (colors, words): (&[Rgba], _) =
            if item == Item::Fire { (&[FLAME, COIN], "Fire!") } else { (&FESTIVE, "Rainbow!") };
        for (&color, index) in colors.iter().zip(0u8..) {
            let ripple = Shape::Ripple { radii: [14.0, 130.0] }.at(at, color, 0.6);
            self.particles.add(ripple.after(0.05 * f32::from(index)));
            self.particles.sparks(at, color, 5, 240.0);
        }
        self.words.words(above(unicorn.center(), 58.0), colors[0], words, CALL);
        for cloud in game.clouds().iter().filter(|_| item == Item::Fire) {
            self.particles.smoke(above(cloud.center(), 22.0), DUST, 5, Vec2::UP * 90.0, 16.0);
        }
    }

    fn wear_off(&mut self, game: &Unicorns, item: Item) {
        let (creatures, color) =
            if item == Item::Fire { (game.clouds(), RAIN) } else { (game.unicorns(), PAPER) };
        for creature in creatures {
            self.particles.add(Shape::Ripple { radii: [44.0, 16.0] }.at(
                above(creature.center(), 14.0),
                color,
                0.4,
            ));
        }
    }

    /// Leaves sparks of every colour behind the herd. A large herd takes turns.
    pub(super) fn trail(&mut self, game: &Unicorns) {
        let (turn, herd) = ((game.tick().0 / TRAIL_EVERY) as usize, game.unicorns());
        if game.tick().0.is_multiple_of(TRAIL_EVERY) {
            let turns = herd.len().div_ceil(12).max(1);
            for unicorn in herd.iter().skip(turn % turns).step_by(turns) {
                let height = self.particles.scatter.between(-6.0, 22.0).into();
                let color = FESTIVE[turn / turns % FESTIVE.len()];
                self.particles.add(Shape::Glint { radius: 11.0 }.at(
                    above(unicorn.center(), height),
                    color,
                    0.6,
                ));
            }
        }
    }

    fn faint(&mut self, unicorn: Creature, cloud: &Creature) {
        let at = above(unicorn.center(), 12.0);
        self.cast.leave(unicorn, Exit::Faint);
        self.cast.gloat(cloud);
        self.pulses[Beat::Alive] = Pulse::FULL;
        let sky = above(unicorn.center(), 70.0);
        self.particles.add(Shape::Bolt { way: vec2(0.0, 58.0), width: 3.5 }.at(sky, COIN, 0.3));
        self.particles.spray(at, RAIN, 14, Vec2::UP * 70.0, 150.0);
        self.words.words(above(unicorn.center(), 50.0), ALARM, "Soaked!", COUNT);
    }

    fn burst(&mut self, cloud: Creature) {
        let at = above(cloud.center(), 16.0);
        self.cast.leave(cloud, Exit::Burst);
        self.particles.smoke(at, Rgba::hex(0xc8c8ec), 9, Vec2::ZERO, 24.0);
        self.particles.confetti(at, &FESTIVE, 14, Vec2::UP * 200.0);
        self.particles.sparks(at, RAIN, 12, 260.0);
        self.words.words(above(cloud.center(), 50.0), RAIN, "Poof!", COUNT);
    }

    fn welcome(&mut self, unicorn: Creature) {
        let at = above(unicorn.center(), 26.0);
        self.cast.leave(unicorn, Exit::Home);
        self.pulses[Beat::Home] = Pulse::FULL;
        for (aside, delay) in [(-80.0, 0.1), (70.0, 0.25)] {
            let heart = Shape::Wisp { picture: things::heart, velocity: vec2(aside, -70.0) };
            self.particles.add(heart.at(at, PAPER, 0.9).after(delay));
        }
    }

    fn lament(&mut self, game: &Unicorns, cause: Loss) {
        let needed = game.level().needed();
        let (title, detail) = match cause {
            Loss::TooFew => ("Too few are left", format!("{needed} needed")),
            _ => ("Out of time", format!("{} of {needed} home", game.home())),
        };
        self.callouts.ribbon(SETBACK, title, detail);
    }
}
