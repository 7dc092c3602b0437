//! Listing what each ball could reach in the coming tick.

use glam::DVec2;

use super::contact::{Contact, Pair, Rest};
use super::{Heap, STRIDE, Terrain};
use crate::physics::Bounds;
use crate::units::DT;

/// Balls this many radii further apart than their speeds can close are listed too, because one may
/// be struck on the way.
const LEEWAY: f64 = 0.25;

impl<T> Heap<T> {
    /// Makes both lists afresh. A contact that was listed before keeps its impulses.
    pub(super) fn find_neighbours(&mut self, terrain: &Terrain) {
        std::mem::swap(&mut self.pairs, &mut self.scratch.pairs);
        std::mem::swap(&mut self.rests, &mut self.scratch.rests);
        self.pairs.clear();
        self.rests.clear();
        self.find_pairs(terrain);
        self.find_rests(terrain);
    }

    fn find_pairs(&mut self, terrain: &Terrain) {
        let (balls, grid) = (&self.balls[..], &mut self.scratch.grid);
        let (scale, width) = (terrain.grid_scale(), 2.0 * terrain.laws.radius);
        grid.refill(balls.iter().map(|ball| ball.center * scale));
        let fastest = balls.iter().map(|it| it.velocity.length_squared()).fold(0.0, f64::max);
        let standing = width + LEEWAY * terrain.laws.radius;
        let furthest = standing + 2.0 * fastest.sqrt() * DT;

        let mut old = &self.scratch.pairs[..];
        for (ball, a) in balls.iter().zip(0..) {
            let known = take_while(&mut old, |pair| pair.a == a);
            let area = Bounds::around(ball.center * scale, DVec2::splat(furthest * scale));
            for column in grid.columns_within(area) {
                for &b in column {
                    let other = &balls[b as usize];
                    let squared = ball.center.distance_squared(other.center);
                    if (b <= a) | (squared > furthest * furthest) {
                        continue;
                    }
                    let distance = squared.sqrt();
                    if distance <= standing
                        || distance <= standing + ball.velocity.distance(other.velocity) * DT
                    {
                        let last = known.iter().find(|pair| pair.b == b);
                        let contact = last.map_or_else(Contact::default, |pair| pair.contact);
                        let contact = contact.carried_over(distance - width);
                        self.pairs.push(Pair { a, b, contact });
                    }
                }
            }
        }
    }

    fn find_rests(&mut self, terrain: &Terrain) {
        let radius = terrain.laws.radius;
        let mut old = &self.scratch.rests[..];
        for (state, ball) in self.balls.iter().zip(0..) {
            let known = take_while(&mut old, |rest| rest.ball == ball);
            if state.is_asleep() {
                self.rests.extend_from_slice(known);
                continue;
            }
            for &solid in terrain.around(state.center) {
                let super::Solid { shape, mount, .. } = &terrain.solids[solid as usize];
                let gap = shape.gap(state.center).width - radius;
                let swing = mount.map_or(0.0, |mount| terrain.mounts[mount as usize].reach);
                if gap <= STRIDE * radius + swing {
                    let fresh = Rest {
                        ball,
                        solid,
                        mount: *mount,
                        brake: 0.0,
                        contact: Contact::default(),
                    };
                    let last = *known.iter().find(|rest| rest.solid == solid).unwrap_or(&fresh);
                    self.rests.push(Rest { contact: last.contact.carried_over(gap), ..last });
                }
            }
        }
    }
}

/// Splits off the items at the front of `list` that are `wanted`.
#[inline(always)]
fn take_while<'a, T>(list: &mut &'a [T], wanted: impl Fn(&T) -> bool) -> &'a [T] {
    let (taken, rest) = list.split_at(list.iter().take_while(|item| wanted(item)).count());
    *list = rest;
    taken
}
