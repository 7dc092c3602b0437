//! How each event of a game is answered on screen.

use std::collections::{BTreeMap, VecDeque};

use emath::{Vec2, vec2};
use peg_core::pegs::{BallId, Color, Event, Level, PegShape, Pegs, Piece, Setting, Surface};
use peg_core::{Game, Point, Score, Tick};

use super::art::Gloss;
use super::camera::Camera;
use super::layout::SCREEN;
use super::placing::Placing;
use crate::Rgba;
use crate::particles::Particles;
use crate::scatter::noise;
use crate::theme::{self, GOLD, MINT};

/// How many ticks of a ball's path its trail shows.
const TRAIL_TICKS: usize = 22;

/// Seconds between one lit peg's popping and the next, unless they would take over [`POPPING`] in all.
const POP_INTERVAL: f32 = 0.045;
const POPPING: f32 = 0.9;

/// Seconds that a peg takes to swell and vanish.
pub(super) const POP: f32 = 0.16;

/// The size of the words that name a power.
const CALL_SIZE: f32 = 24.0;

/// Something that jumps to 1 and falls back to 0.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pulse(pub f32);

impl Pulse {
    const FULL: Self = Self(1.0);

    /// Returns whether any of it is left.
    fn fade(&mut self, elapsed: f32, seconds: f32) -> bool {
        self.0 = (self.0 - elapsed / seconds).max(0.0);
        self.0 > 0.0
    }
}

#[derive(Clone, Debug)]
pub(super) struct Effects {
    pub particles: Particles,
    /// Pegs that are gone from the game but still drawn, with the tick at which each went and the
    /// seconds until it starts to pop.
    pub popping: Vec<(usize, Tick, f32)>,
    pub struck_pegs: BTreeMap<usize, Pulse>,
    pub struck_blocks: BTreeMap<usize, Pulse>,
    /// Each ball's last places, by its number, the newest first.
    pub trails: BTreeMap<u8, VecDeque<Point>>,
    pub recoil: Pulse,
    pub bucket_cheer: Pulse,
    pub flash: Pulse,
    pub multiplier_rose: Pulse,
    /// These four glide after the game's own values.
    pub score: f64,
    pub balls_left: f64,
    pub load: f32,
    pub lid: f32,
    is_gliding: bool,
    multiplier: u32,
    shake: Pulse,
    /// Seconds since the view began.
    pub clock: f32,
}

impl Effects {
    pub(super) fn new(game: &Pegs) -> Self {
        Self {
            particles: Particles::default(),
            popping: Vec::new(),
            struck_pegs: BTreeMap::new(),
            struck_blocks: BTreeMap::new(),
            trails: BTreeMap::new(),
            recoil: Pulse::default(),
            bucket_cheer: Pulse::default(),
            flash: Pulse::default(),
            multiplier_rose: Pulse::default(),
            score: game.score().0 as f64,
            balls_left: game.balls_left().into(),
            load: game.awaits_input().into(),
            lid: game.is_spooky().into(),
            is_gliding: false,
            multiplier: game.multiplier(),
            shake: Pulse::default(),
            clock: 0.0,
        }
    }

    pub(super) fn observe(&mut self, game: &Pegs, events: &[Event], camera: &Camera) {
        let first_pop = self.popping.len();
        for &event in events {
            self.answer(game, event, camera);
        }
        if events.iter().any(|event| matches!(event, Event::ShotEnded { .. })) {
            let in_turn = &mut self.popping[first_pop..];
            let interval = POP_INTERVAL.min(POPPING / in_turn.len() as f32);
            in_turn
                .iter_mut()
                .zip(0u32..)
                .for_each(|((_, _, wait), turn)| *wait = turn as f32 * interval);
        }
        if std::mem::replace(&mut self.multiplier, game.multiplier()) != game.multiplier() {
            self.multiplier_rose = Pulse::FULL;
        }

        self.trails
            .retain(|&number, _| game.balls().iter().any(|ball| ball.id().number() == number));
        for ball in game.balls() {
            let trail = self.trails.entry(ball.id().number()).or_default();
            trail.truncate(TRAIL_TICKS - 1);
            trail.push_front(ball.previous_center());
        }
    }

    fn answer(&mut self, game: &Pegs, event: Event, camera: &Camera) {
        let level = game.level();
        let plain = |color| Gloss::of(color).plain();
        let mid_screen = |y: f64| Point::new(Level::WIDTH / 2.0, camera.top() + y);
        match event {
            Event::Fired { aim, .. } => {
                (self.recoil, self.load) = (Pulse::FULL, 0.0);
                self.particles.flash(aim.muzzle(), Rgba::hex(0xffd27a), 46.0, 0.22);
                self.particles.sparks(aim.muzzle(), GOLD, 9, 190.0);
            }
            Event::PegHit { peg, color, at, blasted, .. } if camera.shows(at, 100.0) => {
                let radius = match level.pegs[peg].shape {
                    PegShape::Round { radius } => radius as f32,
                    PegShape::Brick(brick) => brick.thickness as f32 / 2.0,
                };
                self.struck_pegs.insert(peg, Pulse::FULL);
                if !blasted {
                    self.particles.ring(at, Gloss::of(color).0[0], [radius, radius + 20.0], 0.4);
                    self.particles.sparks(at, plain(color), 5, 130.0);
                }
                let size = if color.points() >= Color::Orange.points() { 16.0 } else { 12.0 };
                self.particles.words(
                    above(at, f64::from(radius) + 4.0),
                    plain(color),
                    theme::grouped(color.points()),
                    size,
                );
            }
            Event::Bounced { surface: Surface::Peg(peg), .. } => {
                self.struck_pegs.insert(peg, Pulse::FULL);
            }
            Event::Bounced { surface, at, speed, .. } => {
                if let Surface::Block(block) = surface {
                    self.struck_blocks.insert(block, Pulse::FULL);
                }
                self.particles.sparks(at, theme::MIST, (speed / 110.0).min(6.0) as u32, 110.0);
            }
            Event::PegVanished { peg, .. }
                if camera.shows(game.peg_center(peg), SCREEN.y.into()) =>
            {
                self.popping.push((peg, game.tick(), 0.0));
            }
            Event::Exploded { at, .. } if camera.shows(at, 100.0) => {
                let reach = (level.tuning[Setting::BlastRadius] as f32).clamp(20.0, 150.0);
                // A chain shakes the board once, and is named once.
                if std::mem::replace(&mut self.shake, Pulse::FULL).0 < 0.5 {
                    self.particles.words(
                        above(at, 40.0),
                        plain(Color::Blue),
                        "Ka-Boom!",
                        CALL_SIZE,
                    );
                }
                self.particles.flash(at, Rgba::hex(0xbfe4ff), reach * 1.7, 0.4);
                self.particles.ring(at, Rgba::hex(0xd8f0ff), [10.0, reach + 12.0], 0.45);
                self.particles.sparks(at, plain(Color::Blue), 14, 380.0);
                self.particles.sparks(at, GOLD, 8, 260.0);
            }
            Event::Spooked { at, .. } => self.call(at, Color::Purple, "Spooky Ball!"),
            Event::ShapeShifted { at, .. } => self.call(at, Color::Gray, "Shape Shift!"),
            Event::Flashed { at, .. } => {
                self.flash = Pulse::FULL;
                self.call(at, Color::Yellow, "Flash!");
            }
            Event::RainFire { at, .. } => {
                self.call(at, Color::Pink, "Rain Fire!");
                for helper in game.balls().iter().skip(1) {
                    self.particles.flash(helper.center(), plain(Color::Pink), 60.0, 0.6);
                    self.particles.sparks(helper.center(), plain(Color::Pink), 10, 200.0);
                }
            }
            Event::Reappeared { at, .. } => {
                self.trails.remove(&BallId::MAIN.number());
                self.particles.flash(at, plain(Color::Purple), 80.0, 0.7);
                self.particles.ring(at, Gloss::of(Color::Purple).0[0], [60.0, 6.0], 0.5);
            }
            Event::BallLeft { ball, at, .. } if ball.is_helper() => {
                self.particles.sparks(at, theme::MIST, 8, 90.0);
            }
            Event::FreeBall { at, .. } => {
                self.bucket_cheer = Pulse::FULL;
                self.particles.sparks(above(at, 10.0), GOLD, 26, 330.0);
                self.particles.words(above(at, 60.0), MINT, "Free ball!", 30.0);
            }
            Event::LastOrange { at, .. } => {
                self.shake = Pulse::FULL;
                self.particles.flash(at, plain(Color::Orange), 170.0, 0.8);
                self.particles.ring(at, GOLD, [10.0, 170.0], 0.9);
                for &color in Color::ALL {
                    self.particles.sparks(at, plain(color), 16, 620.0);
                }
                self.particles.words(mid_screen(170.0), GOLD, "Last orange!", 52.0);
            }
            Event::ShotEnded { points, multiplier, .. } if points > Score(0) => {
                let total = theme::grouped(points.times(multiplier));
                let sum = if multiplier > 1 {
                    format!("{} × {multiplier} = {total}", theme::grouped(points))
                } else {
                    format!("+{total}")
                };
                self.particles.words(mid_screen(135.0), GOLD, sum, 34.0);
            }
            _ => {}
        }
    }

    /// Names a power where it took effect.
    fn call(&mut self, at: Point, color: Color, name: &str) {
        let color = Gloss::of(color).plain();
        self.particles.flash(at, color, 60.0, 0.4);
        self.particles.ring(at, color, [8.0, 52.0], 0.5);
        self.particles.sparks(at, color, 14, 260.0);
        self.particles.words(above(at, 44.0), color, name, CALL_SIZE);
    }

    pub(super) fn animate(&mut self, game: &Pegs, elapsed: f32) {
        self.clock += elapsed;
        self.particles.animate(elapsed);
        self.popping.retain_mut(|(peg, vanished, wait)| {
            if *wait >= 0.0 && *wait < elapsed {
                let peg = &game.level().pegs[*peg];
                let at = Placing::of(game.level(), &Piece::Peg(*peg), vanished.seconds()).center;
                self.particles.sparks(at, Gloss::of(peg.color).plain(), 6, 150.0);
            }
            *wait -= elapsed;
            *wait > -POP
        });
        self.struck_pegs.retain(|_, pulse| pulse.fade(elapsed, 0.25));
        self.struck_blocks.retain(|_, pulse| pulse.fade(elapsed, 0.3));
        let pulses = [
            self.recoil.fade(elapsed, 0.35),
            self.bucket_cheer.fade(elapsed, 0.9),
            self.flash.fade(elapsed, 1.2),
            self.multiplier_rose.fade(elapsed, 0.6),
            self.shake.fade(elapsed, 0.35),
        ];

        let share = f64::from(theme::approach(elapsed, 0.07));
        let glide = |shown: &mut f64, goal: f64, near: f64| {
            *shown =
                if (goal - *shown).abs() < near { goal } else { *shown + (goal - *shown) * share };
            *shown != goal
        };
        let slide = |shown: &mut f32, is_on: bool| {
            *shown = (*shown + if is_on { elapsed } else { -elapsed } / 0.2).clamp(0.0, 1.0);
            *shown != f32::from(is_on)
        };
        let glides = [
            glide(&mut self.score, game.score().0 as f64, 1.0),
            glide(&mut self.balls_left, game.balls_left().into(), 0.01),
            slide(&mut self.load, game.awaits_input()),
            slide(&mut self.lid, game.is_spooky()),
        ];
        self.is_gliding = pulses.contains(&true) || glides.contains(&true);
    }

    pub(super) fn is_settled(&self) -> bool {
        !self.is_gliding && self.particles.is_empty() && self.popping.is_empty()
    }

    /// How far the board is jolted from its place.
    pub(super) fn shake(&self) -> Vec2 {
        if self.particles.is_calm {
            return Vec2::ZERO;
        }
        let wander = |row: f32| noise(self.clock * 45.0, row) - 0.5;
        vec2(wander(0.0), wander(5.0)) * 12.0 * self.shake.0 * self.shake.0
    }
}

fn above(point: Point, height: f64) -> Point {
    Point::new(point.x, point.y - height)
}
