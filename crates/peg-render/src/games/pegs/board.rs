//! The board and all that is on it, from back to front.

use emath::{Pos2, Rect, easing, pos2};
use peg_core::pegs::{Ball, Block, CANNON_PIVOT, Color, Peg, PegState, Pegs};
use peg_core::{Game, Point, Tick};

use super::art::{self, Gloss};
use super::camera::Camera;
use super::effects::{Effects, POP};
use super::layout::SCREEN;
use super::{PegsView, machines};
use crate::theme::{GOLD, INK};
use crate::{Painter, Pose, Rgba};

/// The distance between the aim guide's dots.
const GUIDE_SPACING: f32 = 13.0;

/// The distance between the marks on a tall level's walls, which show that the view is moving.
const WALL_MARK_SPACING: f64 = 50.0;

/// Indices sorted by depth, so that drawing costs only as much as is in view.
#[derive(Clone, Debug)]
pub(super) struct ByDepth(Vec<(f64, usize)>);

impl ByDepth {
    pub(super) fn new(centers: impl Iterator<Item = Point>) -> Self {
        let mut depths: Vec<_> =
            centers.enumerate().map(|(index, center)| (center.y, index)).collect();
        depths.sort_by(|a, b| a.0.total_cmp(&b.0));
        Self(depths)
    }

    /// The indices whose centres are from one depth to another.
    pub(super) fn between(&self, top: f64, bottom: f64) -> impl Iterator<Item = usize> {
        let [first, end] = [top, bottom].map(|y| self.0.partition_point(|&(depth, _)| depth < y));
        self.0[first..end].iter().map(|&(_, index)| index)
    }

    fn in_view(&self, camera: &Camera, margin: f64) -> impl Iterator<Item = usize> {
        self.between(camera.top() - margin, camera.top() + f64::from(SCREEN.y) + margin)
    }
}

/// Draws the smoked glass behind the board and the frame around it.
pub(super) fn draw_cabinet(painter: &mut Painter, board: Rect) {
    painter.gradient_rect(
        board.expand(1.0),
        0.0,
        [INK.faded(0.2), Rgba::hex(0x1c0c48).faded(0.55)],
    );
    for step in 1..=8u8 {
        let width = f32::from(step) * 2.0;
        painter.frame(board.expand(1.0), 4.0, width, INK.faded(0.05));
        painter.frame(board.expand(8.0 + width), 14.0 + width, width, INK.faded(0.06));
    }
    painter.frame(board.expand(9.0), 14.0, 9.0, INK);
    painter.frame(board.expand(7.5), 12.5, 6.5, Rgba::hex(0xb8741f));
    painter.frame(board.expand(6.5), 11.5, 4.0, GOLD);
    painter.frame(board.expand(5.8), 11.0, 1.3, Rgba::hex(0xfff3bd));
}

/// Draws through a painter whose origin is the top left of the view.
pub(super) fn draw(view: &PegsView, game: &Pegs, painter: &mut Painter, between_ticks: f32) {
    let camera = view.camera.snapped(painter.transform().scaling);
    let scene = Scene { view, effects: &view.effects, game, camera, between_ticks };
    let bucket = game.bucket().map(|bucket| {
        let at = |tick| Point::new(bucket.x(tick), bucket.rim_y());
        (bucket, scene.place_between(at(game.tick().since(Tick(1))), at(game.tick())))
    });

    if game.level().is_tall() {
        scene.wall_marks(painter);
    }
    if let Some((bucket, mouth)) = bucket {
        machines::bucket_back(painter, bucket, mouth, scene.effects.bucket_cheer.0);
    }
    scene.blocks(painter);
    scene.pegs(painter);
    scene.guide(painter);
    game.balls().iter().rev().for_each(|ball| scene.ball(painter, ball));
    if let Some((bucket, mouth)) = bucket {
        machines::bucket_front(painter, bucket, mouth, scene.effects.lid);
    }
    let pivot = scene.camera.place(CANNON_PIVOT);
    machines::cannon(painter, pivot, game.aim(), scene.effects.recoil.0, scene.effects.load);
    scene.effects.particles.draw(painter, |point| scene.camera.place(point));
}

struct Scene<'a> {
    view: &'a PegsView,
    effects: &'a Effects,
    game: &'a Pegs,
    camera: Camera,
    between_ticks: f32,
}

impl Scene<'_> {
    /// Where something is that went `from` one place `to` another in the last tick.
    fn place_between(&self, from: Point, to: Point) -> Pos2 {
        self.camera.place(from).lerp(self.camera.place(to), self.between_ticks)
    }

    fn wall_marks(&self, painter: &mut Painter) {
        let mut y = -(self.camera.top() % WALL_MARK_SPACING) as f32;
        while y < SCREEN.y {
            for x in [0.0, SCREEN.x] {
                painter.line([pos2(x - 7.0, y), pos2(x + 7.0, y)], 2.0, GOLD.faded(0.4));
            }
            y += WALL_MARK_SPACING as f32;
        }
    }

    fn blocks(&self, painter: &mut Painter) {
        for index in self
            .view
            .blocks_by_depth
            .in_view(&self.camera, Block::SPRINGS.end() + Block::WIDTHS.end())
        {
            let block = &self.game.level().blocks[index];
            let home = self.camera.place(block.center);
            let at = self.place_between(
                self.game.previous_block_center(index),
                self.game.block_center(index),
            );
            let sprite = art::block(painter, block, false);
            if at.distance(home) < 0.01 {
                painter.stamp(&sprite, home);
            } else {
                let corners: Vec<_> = art::zigzag(home, at, 7, 4.0).collect();
                for ends in corners.windows(2) {
                    painter.line([ends[0], ends[1]], 1.6, art::SPRINGY.faded(0.7));
                }
                painter.disc(home, 3.5, art::SPRINGY);
                painter.pose(&sprite, Pose::at(at));
            }
            if let Some(struck) = self.effects.struck_blocks.get(&index) {
                let flash = art::block(painter, block, true);
                painter.faded(struck.0).stamp(&flash, at);
            }
        }
    }

    fn pegs(&self, painter: &mut Painter) {
        let (pegs, states) = (&self.game.level().pegs, self.game.peg_states());
        for state in [PegState::Unlit, PegState::Lit] {
            let in_view = self.view.pegs_by_depth.in_view(&self.camera, 3.0 * Peg::RADII.end());
            for index in in_view.filter(|&index| states[index] == state) {
                let sprite = art::peg(painter, &pegs[index], state == PegState::Lit);
                let at = self.camera.place(pegs[index].center);
                match self.effects.struck_pegs.get(&index) {
                    Some(struck) => {
                        painter.pose(&sprite, Pose::at(at).scaled(1.0 + 0.3 * struck.0 * struck.0));
                    }
                    None => painter.stamp(&sprite, at),
                }
            }
        }
        for &(index, wait) in &self.effects.popping {
            let (sprite, at) =
                (art::peg(painter, &pegs[index], true), self.camera.place(pegs[index].center));
            if wait > 0.0 {
                painter.stamp(&sprite, at);
            } else {
                let done = -wait / POP;
                painter
                    .faded(1.0 - done * done)
                    .pose(&sprite, Pose::at(at).scaled(1.0 + 0.6 * easing::cubic_out(done)));
            }
        }
    }

    /// Dots that march along the path, and a ring where the ball would touch.
    fn guide(&self, painter: &mut Painter) {
        let mut painter = painter.faded(self.effects.load);
        let guide = &self.view.guide;
        let mut to_next_dot = (self.game.tick().seconds().0 as f32 * 22.0) % GUIDE_SPACING;
        for ends in guide.path.windows(2) {
            let (from, to) = (self.camera.place(ends[0]), self.camera.place(ends[1]));
            let length = from.distance(to);
            while to_next_dot < length {
                let dot = from.lerp(to, to_next_dot / length);
                painter.disc(dot, 3.1, INK.faded(0.45));
                painter.disc(dot, 2.1, Rgba::hex(0xfff1d0));
                to_next_dot += GUIDE_SPACING;
            }
            to_next_dot -= length;
        }
        if let (Some(&last), Some((_, touch))) = (guide.path.last(), guide.contact) {
            let (touch, radius) = (self.camera.place(touch), Ball::RADIUS as f32);
            let center = touch + (self.camera.place(last) - touch).normalized() * radius;
            painter.disc(center, radius, Gloss::RED.plain().faded(0.55));
            painter.ring(center, radius, 1.6, Rgba::WHITE);
        }
    }

    fn ball(&self, painter: &mut Painter, ball: &Ball) {
        let at = self.place_between(ball.previous_center(), ball.center());
        let (radius, is_helper) = (ball.radius() as f32, ball.id().is_helper());
        let plain = |color| Gloss::of(color).plain();
        let is_spooky = !is_helper && self.game.is_spooky();
        let fire = match (is_helper, is_spooky) {
            (true, _) => Rgba::hex(0xff7a5c),
            (_, true) => plain(Color::Purple),
            _ => Rgba::hex(0xff5a64).mix(plain(Color::Yellow), self.effects.flash.0 * 2.0),
        };

        let trail = self.effects.trails.get(&ball.id().number()).into_iter().flatten();
        let path: Vec<_> =
            [at].into_iter().chain(trail.map(|&point| self.camera.place(point))).collect();
        painter.streak(&path, radius * 1.9, fire.as_light() * 0.8);
        if is_spooky {
            let waver = 1.0 + 0.15 * (self.effects.clock * 12.0).sin();
            painter.glow(at, (radius + 18.0) * waver, fire.as_light());
            painter.ring(at, radius + 3.5 * waver, 1.5, Gloss::of(Color::Purple).0[0]);
        }
        let sprite = art::ball(painter, radius, if is_helper { Gloss::HELPER } else { Gloss::RED });
        painter.pose(&sprite, Pose::at(at));
        if is_helper {
            painter.ring(at, radius + 0.5, 1.2, fire);
        }
    }
}
