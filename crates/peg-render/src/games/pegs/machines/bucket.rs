//! The bucket. It dips under a catch, rocks when a rim is hit, and sinks in the finale.

use emath::{Pos2, Rect, Vec2, easing, pos2, vec2};
use peg_core::pegs::{Bucket, Color};
use peg_core::{Game, Point, Tick};

use super::{beam, lathed, turned_part};
use crate::gloss::{self, Gloss};
use crate::pegs::board::Scene;
use crate::pegs::effects::Beat;
use crate::theme::{GOLD, INK};
use crate::{Fill, Outline, Painter, Pose, Text};

const RIM: f32 = Bucket::RIM_RADIUS as f32;

/// How far a catch pushes it down, and how far a knock pushes one rim down.
const DIP: f32 = 9.0;
const ROCK: f32 = 5.0;

/// How far up the light of a catch reaches.
const CHEER_HEIGHT: f32 = 130.0;

/// Its body goes on this far below the board, so that no gap shows as it bobs.
const DEPTH: f32 = Bucket::HEIGHT as f32 + DIP + ROCK;

impl Scene<'_> {
    /// The pose of the middle of its rims, and how far each is from that, if it is in view.
    fn bucket_pose(&self) -> Option<(Pose, f32)> {
        let (pulses, sunk) =
            (&self.effects.pulses, (2.0 * self.effects.readings.pockets.0).min(1.0));
        let bucket = Bucket::of(self.game.level()).filter(|_| sunk < 1.0)?;
        let at = |tick| Point::new(bucket.x(tick), bucket.rim_y());
        let mouth = self.place_between(at(self.game.tick().since(Tick(1))), at(self.game.tick()));
        let half = bucket.mouth_width() as f32 / 2.0 + RIM;
        let drop = DIP * pulses[Beat::Catch].wobble(2.5) + DEPTH * easing::back_in(sunk);
        let side = if self.effects.at_the_bucket.x as f32 > mouth.x { 1.0 } else { -1.0 };
        let tilt = side * ROCK / half.max(40.0) * pulses[Beat::Rim].wobble(3.0);
        (mouth.y < self.visible.bottom() + CHEER_HEIGHT)
            .then_some((Pose::at(mouth + Vec2::Y * drop).turned(tilt), half))
    }

    /// Draws its inside, which is behind the balls.
    pub(crate) fn bucket_back(&self, painter: &mut Painter) {
        let Some((pose, half)) = self.bucket_pose() else { return };
        let (Gloss([_, plain, shadow]), cheer) =
            (self.palette.trim, self.effects.pulses[Beat::Catch].0);
        let bounds = Rect::from_center_size(Pos2::ZERO, vec2(2.0 * half + 8.0, 20.0));
        let back = painter.sprite(self.palette, bounds, |painter| {
            let opening = Outline::default().oval((0.0, 0.0), (half, 6.0));
            painter.stroke(&opening, 5.5, INK);
            painter.fill(&opening, INK);
            painter.stroke(&opening, 3.0, shadow.mix(plain, 0.45));
        });
        painter.pose(&back, pose);
        if cheer > 0.0 {
            beam(painter, pose.at + Vec2::Y * 4.0, half, CHEER_HEIGHT, GOLD * cheer);
        }
    }

    /// Draws its front, and its lid as far as that has closed.
    pub(crate) fn bucket_front(&self, painter: &mut Painter) {
        let Some((pose, half)) = self.bucket_pose() else { return };
        let palette = self.palette;
        let bounds = Rect::from_min_max(pos2(-half - 8.0, -8.0), pos2(half + 8.0, DEPTH));
        let front = painter.sprite(palette, bounds, |painter| {
            let (edge, lip) =
                (half + RIM - 1.0, Outline::at(-half, 0.0).curve((0.0, 11.0), (half, 0.0)));
            let body =
                lip.clone().line(edge, 0.0).line(edge, DEPTH).line(-edge, DEPTH).line(-edge, 0.0);
            turned_part(painter, &body.close(), palette.metal);
            painter.stroke(&lip, 6.8, INK);
            let across = [pos2(-half, 0.0), pos2(half, 0.0)];
            painter.stroke(&lip, 4.6, Fill::Gradient(across, &lathed(palette.trim)));
            for end in across {
                gloss::sphere(painter, end, RIM + 0.8, palette.trim);
            }
            if half > 36.0 {
                let label = Text::new("FREE BALL", 13.0).color(palette.trim.0[0]).edged();
                painter.text(pos2(0.0, 18.5), label.within(half * 1.8));
            }
        });
        painter.pose(&front, pose);

        let (lid, Gloss([light, plain, _])) =
            (self.effects.readings.lid.0, Gloss::of(Color::Purple));
        for (width, lift, color) in
            [(2.0 * RIM + 2.0, 0.0, INK), (2.0 * RIM, 0.0, plain), (2.0, 1.5, light)]
        {
            for side in [-half, half] {
                let along = |x: f32| pose.at + Vec2::angled(pose.radians) * x - Vec2::Y * lift;
                painter.faded(lid).line([side, side * (1.0 - lid)].map(along), width, color);
            }
        }
    }
}
