//! A suggested shot, drawn over the board.

use emath::Pos2;
use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Aim, Ball, Color, Peg};
use peg_core::{Game, Point};

use super::art::{self, Gloss};
use super::board::Scene;
use super::placing::peg_now;
use crate::theme::{GOLD, INK, MINT};
use crate::{Painter, Pose, Rgba, Text};

/// Seconds in which the path draws itself.
const UNROLLING: f32 = 0.7;

/// The ticks of the shot that its ghost ball covers in a second, which is twice life.
const GHOST_PACE: f32 = 240.0;

/// The path fades to this opacity by its end, so that the eye finds its start.
const FAINTEST: f32 = 0.4;

/// A shot that the player is shown while the game stands still.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// Where the player has turned the cannon meanwhile.
    pub cannon: Aim,
    /// The ball's centre after each tick, and whether it flew there from the point before.
    path: Vec<(Point, bool)>,
    helpers: Vec<Vec<Point>>,
    pegs: Vec<usize>,
    catch: Option<Point>,
    /// In seconds.
    age: f32,
}

impl Advice {
    /// A shot that takes the main ball and any helpers along these stretches, hits these pegs, and
    /// may end with a catch.
    pub fn new(
        cannon: Aim,
        [path, helpers]: [&[Vec<Point>]; 2],
        pegs: &[usize],
        catch: Option<Point>,
    ) -> Self {
        let points = path.iter().flat_map(|stretch| stretch.iter().enumerate());
        let path = points.map(|(index, &point)| (point, index > 0)).collect();
        Self { cannon, path, helpers: helpers.to_vec(), pegs: pegs.to_vec(), catch, age: 0.0 }
    }

    pub(super) fn animate(&mut self, elapsed: f32) {
        self.age += elapsed;
    }

    pub(super) fn draw(&self, scene: &Scene, painter: &mut Painter) {
        let unrolled = (self.age / UNROLLING).min(1.0);
        self.mark_pegs(scene, &mut painter.faded(unrolled));
        for ends in self.helpers.iter().flat_map(|stretch| stretch.windows(2)) {
            if scene.camera.shows(ends[1], 50.0) {
                let ends = [ends[0], ends[1]].map(|end| scene.camera.place(end));
                painter.line(ends, 1.5, Gloss::of(Color::Pink).0[0].faded(FAINTEST * unrolled));
            }
        }
        let shown = &self.path[..(self.path.len() as f32 * unrolled) as usize];
        for (width, color) in [(4.6, INK.faded(0.5)), (2.2, GOLD)] {
            for (index, pair) in shown.windows(2).enumerate() {
                let [(from, _), (to, is_joined)] = [pair[0], pair[1]];
                if is_joined && scene.camera.shows(to, 50.0) {
                    let along = index as f32 / self.path.len() as f32;
                    let ends = [from, to].map(|end| scene.camera.place(end));
                    painter.line(ends, width, color.faded(1.0 - (1.0 - FAINTEST) * along));
                }
            }
        }
        if unrolled == 1.0 && !self.path.is_empty() {
            let ghost = ((self.age - UNROLLING) * GHOST_PACE) as usize % self.path.len();
            Self::ghost(painter, scene.camera.place(self.path[ghost].0));
            if let Some(end) = self.catch {
                let above = scene.camera.place(Point::new(end.x.clamp(50.0, 750.0), end.y - 22.0));
                painter.text(above, Text::new("Free ball", 17.0).color(MINT).edged());
            }
        }
    }

    /// Rings the pegs that it will hit. Those that move are ringed where they are now.
    fn mark_pegs(&self, scene: &Scene, painter: &mut Painter) {
        for &index in &self.pegs {
            let (peg, Peg { center, angle, .. }) =
                (scene.game.level().pegs[index], peg_now(scene.game, index));
            if scene.camera.shows(center, 80.0) {
                let color = if peg.color == Color::Orange { Rgba::WHITE } else { GOLD.faded(0.6) };
                let halo = art::halo(painter, &Piece::Peg(peg), color);
                let turn = (angle.radians() - peg.angle.radians()) as f32;
                painter.pose(&halo, Pose::at(scene.camera.place(center)).turned(turn));
            }
        }
    }

    fn ghost(painter: &mut Painter, at: Pos2) {
        painter.glow(at, 20.0, GOLD.as_light() * 0.7);
        let ball = art::ball(painter, Ball::RADIUS as f32, Gloss::RED);
        painter.faded(0.8).pose(&ball, Pose::at(at));
    }
}
