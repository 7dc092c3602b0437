//! Which motion each creature is in, those that have just left the game included.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use emath::{Pos2, Vec2, easing, vec2};
use peg_core::unicorns::{Creature, CreatureId, Facing, Item, Tile, Unicorns};
use peg_core::{Game, Outcome};

use super::Effects;
use crate::Painter;
use crate::motion::Pulse;
use crate::scatter::smooth_step;
use crate::unicorns::art::things;
use crate::unicorns::creatures::{Figure, Kind, Motion, TURNING};
use crate::unicorns::layout::place;

/// The seconds of one cycle of the motions that do not go with a stride.
const BREATH: f32 = 1.8;
const CHEER: f32 = 0.6;

/// Seconds that a cloud gloats over a unicorn, and that one takes to fall.
const GLOATING: f32 = 2.0 * CHEER;
const FALLING: f32 = 0.6;

/// What is out of the ordinary in a creature's walk from one tile to the next.
#[derive(Clone, Copy, Debug)]
struct Stride {
    tile: Tile,
    turns_from: Option<Facing>,
    has_found: bool,
    is_first: bool,
}

/// How a creature leaves the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exit {
    Home,
    Faint,
    Burst,
}

impl Exit {
    fn seconds(self) -> f32 {
        match self {
            Self::Home => 0.65,
            Self::Faint => 1.7,
            Self::Burst => 0.35,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Cast {
    strides: BTreeMap<CreatureId, Stride>,
    gloating: BTreeMap<CreatureId, Pulse>,
    /// Each with the seconds since it left.
    leaving: Vec<(Creature, Exit, f32)>,
}

/// One creature in one frame.
struct Actor {
    figure: Figure,
    at: Pos2,
    size: f32,
    opacity: f32,
}

impl Cast {
    /// Forgets the strides that have ended.
    pub(super) fn follow(&mut self, game: &Unicorns) {
        self.strides
            .retain(|&id, stride| everyone(game).any(|it| it.id == id && it.tile == stride.tile));
    }

    fn stride(&mut self, creature: &Creature) -> &mut Stride {
        let plain =
            Stride { tile: creature.tile, turns_from: None, has_found: false, is_first: false };
        let stride = self.strides.entry(creature.id).or_insert(plain);
        if stride.tile != creature.tile {
            *stride = plain;
        }
        stride
    }

    pub(super) fn emerge(&mut self, unicorn: &Creature) {
        self.stride(unicorn).is_first = true;
    }

    pub(super) fn turn(&mut self, creature: &Creature, from: Facing) {
        self.stride(creature).turns_from = Some(from).filter(|&from| from != creature.facing);
    }

    pub(super) fn find(&mut self, unicorn: &Creature) {
        self.stride(unicorn).has_found = true;
    }

    pub(super) fn gloat(&mut self, cloud: &Creature) {
        self.gloating.entry(cloud.id).or_insert(Pulse::FULL);
    }

    pub(super) fn leave(&mut self, creature: Creature, exit: Exit) {
        self.leaving.push((creature, exit, 0.0));
    }

    /// Returns whether anybody has further to go.
    pub(super) fn animate(&mut self, elapsed: f32) -> bool {
        self.gloating.retain(|_, pulse| pulse.fade(elapsed, GLOATING));
        self.leaving.retain_mut(|(_, exit, age)| {
            *age += elapsed;
            *age < exit.seconds()
        });
        self.gloating.len() + self.leaving.len() > 0
    }
}

fn everyone(game: &Unicorns) -> impl Iterator<Item = &Creature> {
    game.unicorns().iter().chain(game.clouds())
}

impl Effects {
    /// Draws every creature, the nearest last.
    pub(crate) fn draw_cast(&self, painter: &mut Painter, game: &Unicorns, between_ticks: f32) {
        let leaving =
            self.cast.leaving.iter().map(|(creature, exit, age)| leaver(creature, *exit, *age));
        let walking = everyone(game).map(|creature| self.actor(game, creature, between_ticks));
        let mut actors: Vec<_> = leaving.chain(walking).collect();
        actors.sort_by(|a, b| a.at.y.total_cmp(&b.at.y));
        for Actor { figure, at, size, opacity } in actors {
            let sprite = figure.sprite(painter);
            painter.faded(opacity).stamp_scaled(&sprite, at, size);
        }
        for (unicorn, _, age) in self.cast.leaving.iter().filter(|it| it.1 == Exit::Faint) {
            draw_daze(painter, leaver(unicorn, Exit::Faint, *age), *age);
        }
    }

    fn actor(&self, game: &Unicorns, creature: &Creature, between_ticks: f32) -> Actor {
        let is_walking = game.outcome() == Outcome::Playing && !self.is_paused;
        let between_ticks = if is_walking { between_ticks } else { 1.0 };
        let mut at =
            place(creature.previous_center()).lerp(place(creature.center()), between_ticks);
        let along = f32::from(creature.along) / f32::from(Creature::PACES);
        let stride = self.cast.strides.get(&creature.id).filter(|it| it.tile == creature.tile);
        let turns_from = stride.and_then(|it| it.turns_from);
        let (kind, has_rainbow) =
            (Kind::from(creature.id), game.effect_left(Item::Rainbow).is_some());
        let cycle = |seconds: f32| (self.clock / seconds).fract();
        let still = |motion, done| Figure::new(kind, creature.facing, motion, done);
        let moving =
            |motion| turns_from.into_iter().fold(still(motion, along), Figure::turning_from);

        let figure = match (kind, game.outcome()) {
            (Kind::Cloud, _) if self.dryness.0 > 0.0 => {
                let is_waking =
                    game.effect_left(Item::Fire).is_some_and(|left| left <= Item::WARNING);
                let stirring = if is_waking { 0.3 + 0.3 * (TAU * cycle(0.5)).sin() } else { 0.0 };
                at.x += if self.is_calm { 0.0 } else { 3.0 * stirring * (TAU * cycle(0.12)).sin() };
                still(Motion::DryOut, self.dryness.0 - stirring)
            }
            (Kind::Cloud, Outcome::Lost) | (Kind::Unicorn(_), Outcome::Won) => {
                still(Motion::Cheer, cycle(CHEER))
            }
            (_, Outcome::Lost | Outcome::Won) => still(Motion::Cower, cycle(CHEER)),
            (Kind::Cloud, _) if has_rainbow => moving(Motion::Cower),
            _ if self.is_paused => still(Motion::Idle, cycle(BREATH)),
            _ if self.cast.gloating.contains_key(&creature.id) => {
                still(Motion::Cheer, cycle(CHEER))
            }
            _ if stride.is_some_and(|it| it.has_found) => moving(Motion::Collect),
            _ if has_rainbow => moving(Motion::Charge),
            _ if turns_from.is_some() && along < TURNING => moving(Motion::Turn),
            (Kind::Cloud, _) => moving(Motion::Drift),
            _ => moving(Motion::Trot),
        };
        let out = if stride.is_some_and(|it| it.is_first) { (2.5 * along).min(1.0) } else { 1.0 };
        let size = if out < 1.0 { 0.35 + 0.65 * easing::quadratic_out(out) } else { 1.0 };
        Actor { figure, at, size, opacity: 4.0 * out }
    }
}

fn leaver(creature: &Creature, exit: Exit, age: f32) -> Actor {
    let (at, done) = (place(creature.center()), age / exit.seconds());
    let side_on = if creature.facing == Facing::Left { Facing::Left } else { Facing::Right };
    let figure = |facing, motion, done| Figure::new(creature.id.into(), facing, motion, done);
    let (figure, size, fades_from) = match exit {
        Exit::Home => (figure(creature.facing, Motion::Cheer, done), 1.0 - 0.7 * done * done, 0.7),
        Exit::Faint => (figure(side_on, Motion::Faint, age / FALLING), 1.0, 0.75),
        Exit::Burst => (figure(creature.facing, Motion::Burst, done), 1.0, 0.5),
    };
    Actor { figure, at, size, opacity: smooth_step(1.0, fades_from, done) }
}

/// Stars that circle over a unicorn that has fainted.
fn draw_daze(painter: &mut Painter, Actor { at, opacity, .. }: Actor, age: f32) {
    let (star, size) = (things::twinkle(painter), 0.8 * smooth_step(0.7 * FALLING, FALLING, age));
    for third in [0.0, 1.0, 2.0] {
        let round = Vec2::angled(TAU * (third / 3.0 + age)) * vec2(17.0, 5.0);
        painter.faded(opacity).stamp_scaled(&star, at + round - vec2(0.0, 28.0), size);
    }
}
