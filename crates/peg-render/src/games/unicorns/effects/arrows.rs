//! The arrows as they are shown: each springs up, swings round and shrinks away.
//!
//! They follow the game's state and not its events, so one that is planned in a pause moves at once,
//! and does not move again when its input is played.

use std::collections::BTreeMap;
use std::f32::consts::{PI, TAU};

use emath::{Vec2, easing};
use peg_core::unicorns::{Arrow, Facing, Tile};

use crate::motion::{Pulse, Slide};
use crate::unicorns::art::things::{self, radians};
use crate::unicorns::layout::middle;
use crate::unicorns::scene::SURFACE;
use crate::{Painter, Pose};

/// Seconds in which an arrow comes or goes, swings round, and recovers from being trodden on.
const GROWING: f32 = 0.2;
const SWINGING: f32 = 0.2;
const RECOVERING: f32 = 0.3;

#[derive(Clone, Copy, Debug)]
struct Shown {
    facing: Facing,
    stands: bool,
    size: Slide,
    /// The radians that it was short of its way when that changed.
    behind: f32,
    swing: Pulse,
    trodden: Pulse,
}

impl Shown {
    fn new(facing: Facing, size: f32) -> Self {
        Self {
            facing,
            stands: true,
            size: Slide(size),
            behind: 0.0,
            swing: Pulse(0.0),
            trodden: Pulse(0.0),
        }
    }

    fn lag(&self) -> f32 {
        if self.swing.0 > 0.0 {
            self.behind * (1.0 - easing::back_out(1.0 - self.swing.0))
        } else {
            0.0
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Arrows(BTreeMap<Tile, Shown>);

impl Arrows {
    pub(super) fn new(arrows: &[Arrow]) -> Self {
        Self(arrows.iter().map(|arrow| (arrow.tile, Shown::new(arrow.facing, 1.0))).collect())
    }

    pub(super) fn tread(&mut self, tile: Tile) {
        self.0.entry(tile).and_modify(|shown| shown.trodden = Pulse::FULL);
    }

    /// Tells `on_change` of each tile that gains or loses its arrow. Returns whether any is moving.
    pub(super) fn follow(
        &mut self,
        arrows: &[Arrow],
        elapsed: f32,
        mut on_change: impl FnMut(Tile, bool),
    ) -> bool {
        for arrow in arrows {
            let new = Shown { stands: false, ..Shown::new(arrow.facing, 0.0) };
            let shown = self.0.entry(arrow.tile).or_insert(new);
            if shown.facing != arrow.facing {
                let behind = radians(shown.facing) + shown.lag() - radians(arrow.facing);
                (shown.facing, shown.swing) = (arrow.facing, Pulse::FULL);
                shown.behind = (behind + PI).rem_euclid(TAU) - PI;
            }
        }
        let mut is_moving = false;
        self.0.retain(|&tile, shown| {
            let stands = arrows.iter().any(|arrow| arrow.tile == tile);
            if std::mem::replace(&mut shown.stands, stands) != stands {
                on_change(tile, stands);
            }
            is_moving |= shown.size.follow(stands, elapsed / GROWING)
                | shown.swing.fade(elapsed, SWINGING)
                | shown.trodden.fade(elapsed, RECOVERING);
            stands || shown.size.0 > 0.0
        });
        is_moving
    }

    /// Draws them, and at once any of `arrows` that they have not caught up with.
    pub(crate) fn draw(&self, painter: &mut Painter, arrows: &[Arrow]) {
        let unseen = arrows.iter().filter(|arrow| !self.0.contains_key(&arrow.tile));
        let unseen = unseen.map(|arrow| (arrow.tile, Shown::new(arrow.facing, 1.0)));
        for (tile, shown) in self.0.iter().map(|(&tile, &shown)| (tile, shown)).chain(unseen) {
            let nudge = Vec2::angled(radians(shown.facing)) * 5.0 * shown.trodden.wobble(1.0);
            let (sprite, at) =
                (things::arrow(painter, shown.facing), middle(tile) + SURFACE + nudge);
            if shown.size.0 == 1.0 && shown.swing.0 == 0.0 {
                painter.stamp(&sprite, at);
            } else {
                painter.pose(
                    &sprite,
                    Pose::at(at).scaled(easing::back_out(shown.size.0)).turned(shown.lag()),
                );
            }
        }
    }
}
