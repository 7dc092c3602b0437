//! What is shown of a game but is not its state, and how it answers each event.

use emath::easing;
use peg_core::chomp::{Chomp, Enemy, Event, Ground, Hunt, Level};
use peg_core::{Degrees, Game, Outcome, Score, Tick};

use super::enemies::enemy_name;
use super::food::resting_place;
use super::palette::{CHERRY, LEAF, icing, livery};
use super::world::yaw;
use crate::callouts::Callouts;
use crate::motion::{Glide, Pulse, Slide};
use crate::solid::{Facing, Vec3, point};
use crate::theme::{self, ALARM, approach};

/// Seconds from being caught until all has been shown.
pub(super) const ENDING: f32 = 1.9;
/// Seconds that food takes to fly into the mouth, that an enemy takes to burst, and that a
/// district's food takes to grow back.
const SWALLOWING: f32 = 0.2;
const BURSTING: f32 = 0.7;
const GROWING: f32 = 0.45;
/// Seconds in which an enemy makes half of a turn that is left to make.
const TURNING: f32 = 0.06;
/// An enemy within this many steps along the corridors is close.
const CLOSE: u32 = 4;
/// The least speed at which the jaws bite, in metres a second. It is below that of one who is
/// poisoned, and above that of a scrape along a wall, which would hold them shut.
const BITING_SPEED: f64 = 2.8;

/// Food on its way into the mouth.
#[derive(Clone, Copy, Debug)]
pub(super) struct Morsel {
    pub ground: Ground,
    pub from: Vec3,
    pub left: Pulse,
}

/// An enemy that has been eaten.
#[derive(Clone, Copy, Debug)]
pub(super) struct Burst {
    pub hunt: Hunt,
    /// From the player's feet to its own. It goes along with the player, who would else miss it.
    pub offset: Vec3,
    pub left: Pulse,
}

/// What is shown of one enemy.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bearing {
    pub facing: Facing,
    /// Whether it is close and dangerous.
    pub menace: Slide,
    /// Since it came into the maze.
    pub arrival: Pulse,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Effects {
    pub score: Glide,
    pub scored: Pulse,
    pub callouts: Callouts,
    pub morsels: Vec<Morsel>,
    pub bursts: Vec<Burst>,
    /// By each enemy's number.
    pub bearings: Vec<Bearing>,
    refills: [Pulse; Level::MAX_DISTRICTS],
    /// Whether the player is walking, has a cherry, and is poisoned.
    pub walking: Slide,
    pub feasting: Slide,
    pub queasy: Slide,
    /// Seconds since the player was caught, up to [`ENDING`].
    pub ending: f32,
    pub is_moving: bool,
}

impl Effects {
    /// As they would be had the game stood like this for long.
    pub(super) fn at_rest(game: &Chomp) -> Self {
        let bearings = vec![Bearing::default(); game.level().enemies() as usize];
        let mut effects = Self { bearings, ..Self::default() };
        // The first pass brings each as near as makes no difference, and the second ends the way.
        (0..2).for_each(|_| effects.animate(game, 60.0));
        effects
    }

    pub(super) fn observe(&mut self, game: &Chomp, event: &Event) {
        let plus = |points: Score| format!("+{}", theme::grouped(points));
        let seconds = |span: Tick| format!("{:.0} s", span.seconds().0);
        match *event {
            Event::AteBall { tile, .. } => {
                self.swallow(Ground::Ball, resting_place(tile, Ground::Ball));
            }
            Event::AteCherry { tile, .. } => {
                self.swallow(Ground::Cherry, resting_place(tile, Ground::Cherry));
                self.callouts.ribbon(CHERRY, "Cherry!", "Eat them");
            }
            Event::AtePoison { tile, .. } => {
                self.swallow(Ground::Poison, point(game.maze().poison_place(tile)));
                self.callouts.ribbon(LEAF, "Poison! Slowed for", seconds(Chomp::POISON_TIME));
            }
            Event::Emptied { district, points, .. } => {
                let flavor = game.level().districts[district].flavor;
                let title = format!("All the {} eaten", flavor.name());
                self.callouts.ribbon(icing(flavor), title, plus(points));
                self.scored = Pulse::FULL;
            }
            Event::Refilled { district, .. } => self.refills[district] = Pulse::FULL,
            Event::Appeared { enemy, is_back, .. } => {
                let (hunt, facing) = (enemy.hunt(), heading(game, &enemy));
                self.bearings[enemy.number as usize] =
                    Bearing { facing, menace: Slide(0.0), arrival: Pulse::FULL };
                let news = if is_back { "is back" } else { "joins the hunt" };
                self.callouts.ribbon(livery(hunt), enemy_name(hunt), news);
            }
            Event::Quickening => self.callouts.ribbon(ALARM, "All here", "and getting faster"),
            Event::AteEnemy { enemy, points, .. } => {
                let offset = point(enemy.feet.place()) - point(game.eater().feet.place());
                let hunt = enemy.hunt();
                self.bursts.push(Burst { hunt, offset, left: Pulse::FULL });
                self.callouts.ribbon(
                    livery(hunt),
                    format!("{} eaten", enemy_name(hunt)),
                    plus(points),
                );
                self.scored = Pulse::FULL;
            }
            Event::Caught { .. } => self.callouts = Callouts::default(),
            _ => {}
        }
        self.is_moving = true;
    }

    fn swallow(&mut self, ground: Ground, from: Vec3) {
        self.morsels.push(Morsel { ground, from, left: Pulse::FULL });
        if ground != Ground::Poison {
            self.scored.0 = self.scored.0.max(0.55);
        }
    }

    pub(super) fn animate(&mut self, game: &Chomp, elapsed: f32) {
        let (feet, is_over) = (game.eater().feet, game.outcome() != Outcome::Playing);
        let speed = feet.between_ticks(0.0).distance(feet.place()).0 / Tick(1).seconds().0;
        self.callouts.animate(elapsed);
        self.morsels.retain_mut(|morsel| morsel.left.fade(elapsed, SWALLOWING));
        self.bursts.retain_mut(|burst| burst.left.fade(elapsed, BURSTING));
        if is_over {
            self.ending = (self.ending + elapsed).min(ENDING);
        }
        let goal = game.score().0 as f64;
        let mut is_moving = self.score.follow(goal, 1.0, elapsed)
            | self.scored.fade(elapsed, 0.35)
            | self.walking.follow(speed > BITING_SPEED && !is_over, elapsed / 0.22)
            | self.feasting.follow(game.cherry_left().is_some(), elapsed / 0.3)
            | self.queasy.follow(game.poison_left().is_some() && !is_over, elapsed / 0.45)
            | (is_over && self.ending < ENDING)
            | !(self.callouts.is_empty() && self.morsels.is_empty() && self.bursts.is_empty());
        for refill in &mut self.refills {
            is_moving |= refill.fade(elapsed, GROWING);
        }
        for enemy in game.enemies() {
            let (bearing, goal) = (&mut self.bearings[enemy.number as usize], heading(game, enemy));
            let turned = bearing.facing.toward(goal, approach(elapsed, TURNING).into());
            let left = turned.toward(goal, 1.0).yaw.0 - turned.yaw.0;
            bearing.facing = if left.abs() < 0.1 { goal } else { turned };
            let steps = game.routes().steps(game.eater().tile(), enemy.tile());
            let is_menace =
                steps.is_some_and(|steps| steps <= CLOSE) && game.cherry_left().is_none();
            is_moving |= (bearing.facing != goal)
                | bearing.menace.follow(is_menace && !is_over, elapsed / 0.2)
                | bearing.arrival.fade(elapsed, 1.5);
        }
        self.is_moving = is_moving;
    }

    /// The share of its size that the food of a district has grown back to.
    pub(super) fn growth(&self, district: Option<usize>) -> f32 {
        district.map_or(1.0, |district| easing::back_out(1.0 - self.refills[district].0))
    }
}

/// The way that an enemy should face. One that flees keeps its eyes on the player, as the captor does.
fn heading(game: &Chomp, enemy: &Enemy) -> Facing {
    if game.cherry_left().is_some() || game.captor().is_some_and(|it| it.number == enemy.number) {
        return Facing::between(point(enemy.feet.place()), point(game.eater().feet.place()));
    }
    Facing { yaw: Degrees(yaw(enemy.facing).into()), pitch: Degrees(0.0) }
}
