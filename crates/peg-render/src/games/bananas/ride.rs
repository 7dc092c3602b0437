//! One frame of the ride: where the eye is, and all that moves in front of it.

use emath::Rect;
use peg_core::bananas::{Bananas, Cart, Fireball, Target};
use peg_core::space::Metres;
use peg_core::{Degrees, Game, Outcome, Tick};

use super::cart::CART;
use super::effects::{Beat, Effects};
use super::world::Way;
use super::{BananasView, cast};
use crate::Rgba;
use crate::scatter::noise;
use crate::solid::{Camera, Facing, HERE, Movable, Scene, Vec3, point};

/// How far the cart rattles under the rider, in metres.
const RATTLE: f32 = 0.012;
/// The cart takes this share of the road's slope. With all of it, it would leave the view downhill.
const LEAN: f64 = 0.2;
/// The degrees that the view turns for each unit that a burn jolts it.
const JOLT: f32 = 0.3;
/// The most that a fireball's radius is of its distance.
const LOOMING: f32 = 0.13;
/// How many glows follow a fireball, and the ticks of its flight from each to the next.
const TRAIL: (u8, f32) = (5, 9.0);

pub(super) struct Ride<'a> {
    pub view: &'a BananasView,
    pub game: &'a Bananas,
    pub between_ticks: f32,
    /// The game's seconds, which go on while the cart comes to rest.
    pub clock: f32,
    cart: Cart,
}

impl<'a> Ride<'a> {
    pub(super) fn new(view: &'a BananasView, game: &'a Bananas, between_ticks: f32) -> Self {
        let between_ticks = if game.outcome() == Outcome::Playing { between_ticks } else { 1.0 };
        let coasted = Metres(game.cart().speed() * f64::from(view.effects.coasting()));
        let cart = game.cart().between_ticks(between_ticks.into()).advanced(coasted);
        let clock = seconds(game.tick(), between_ticks) + view.effects.since_end;
        Self { view, game, between_ticks, clock, cart }
    }

    pub(super) fn is_over(&self) -> bool {
        self.game.outcome() != Outcome::Playing
    }

    /// The rider's eye, for a view that fills `area`.
    pub(super) fn camera(&self, area: Rect) -> Camera {
        let (view, road) = (self.view, self.game.road());
        let mut facing = view.viewpoint.facing(self.between_ticks).turned(self.cart.heading(road));
        if !view.is_calm {
            let jolt = view.effects.pulses[Beat::Burn].shake(self.clock) * JOLT;
            facing = Facing { pitch: Degrees(facing.pitch.0 + f64::from(jolt.y)), ..facing }
                .turned(Degrees(jolt.x.into()));
        }
        Camera::new(point(self.cart.eye(road)), facing, view.viewpoint.optics.field_of_view, area)
    }

    pub(super) fn scene(&self, area: Rect) -> Scene {
        let BananasView { world, effects, .. } = self.view;
        let mut scene = world.scene(self.camera(area), self.cart.along().0, self.clock);
        let sway =
            if self.view.is_calm || !self.view.viewpoint.optics.head_bob { 0.0 } else { 1.0 };
        self.add_cart(&mut scene, &world.way, sway);
        for target in self.game.targets() {
            self.add_target(&mut scene, effects, target);
        }
        if !self.is_over() {
            self.add_missiles(&mut scene, &world.way);
        }
        effects.traces.show(&mut scene);
        cast::arm(&mut scene, effects.since_throw, sway * self.clock);
        scene
    }

    /// It leans with the road about the rider's eye, and so keeps its place in the view.
    fn add_cart(&self, scene: &mut Scene, way: &Way, sway: f32) {
        let (along, eye) = (self.cart.along().0, scene.camera().eye());
        let slope =
            Facing::between(way.point(along - 1.5, 0.0, 0.0), way.point(along + 1.5, 0.0, 0.0))
                .pitch;
        let facing =
            Facing { yaw: self.cart.heading(self.game.road()), pitch: Degrees(LEAN * slope.0) };
        let rattle = |row: f32| sway * (2.0 * noise((along * 0.9 % 4096.0) as f32, row) - 1.0);
        let place = HERE
            .rolled(0.7 * rattle(0.0))
            .at(0.0, RATTLE * rattle(4.0) - Cart::EYE_HEIGHT.0 as f32, 0.0)
            .transformed(facing.turn());
        for part in &*CART {
            scene.add(part, place.moved(eye));
        }
    }

    fn add_target(&self, scene: &mut Scene, effects: &Effects, target: &Target) {
        let presence = 1.0 - effects.since_end / cast::ESCAPE;
        if presence <= 0.0 {
            return;
        } else if self.is_over() {
            cast::escaping(scene, target, effects.since_end);
        } else {
            cast::target(scene, target, self.between_ticks);
        }
        let (radius, height) = (target.radius.0 as f32, target.spot.up as f32);
        let feet = point(target.middle.between_ticks(self.between_ticks.into()))
            - Vec3::Y * (radius + height);
        let up = self.view.world.way.normal(target.spot.ahead, target.spot.side as f32);
        let grown = (5.0 * seconds(target.age, self.between_ticks)).min(presence);
        scene.shadow(feet + Vec3::Y * 0.08, up, radius * grown, 0.45 / (1.0 + 0.08 * height));
    }

    fn add_missiles(&self, scene: &mut Scene, way: &Way) {
        let share = f64::from(self.between_ticks);
        for banana in self.game.bananas() {
            let middle = point(banana.middle.between_ticks(share));
            cast::banana(scene, middle, seconds(banana.age, self.between_ticks));
            if let Some((ground, up)) = way.ground_under(middle, self.cart.along().0) {
                scene.shadow(ground + Vec3::Y * 0.08, up, 0.45, 0.3);
            }
        }
        for fireball in self.game.fireballs() {
            let middle = point(fireball.middle.between_ticks(share));
            let radius = fireball_radius(middle.distance(scene.camera().eye()));
            cast::fireball(scene, middle, radius, self.clock);
            // It keeps pace with the cart, so it trails away from the rider, and upward as flames do.
            let offset = middle - scene.camera().eye();
            let stride =
                offset / Fireball::FLIGHT.since(fireball.age).0.max(1) as f32 + Vec3::Y * 0.035;
            for puff in (1..=TRAIL.0).map(f32::from) {
                let (ticks, left) = ((puff * TRAIL.1).min(fireball.age.0 as f32), 1.0 - puff / 7.0);
                let at =
                    middle + stride * ticks + Vec3::X * 0.5 * (noise(8.0 * self.clock, puff) - 0.5);
                scene.puff(at, 1.2 * radius * left, Rgba::hex(0xff8020).faded(0.8 * left));
            }
        }
    }
}

/// The radius that a fireball is drawn with so many metres away. One that arrives must not hide the next.
pub(super) fn fireball_radius(distance: f32) -> f32 {
    (Fireball::RADIUS.0 as f32).min(LOOMING * distance)
}

/// A count of ticks in seconds, as it stood this share of the way through the last.
fn seconds(ticks: Tick, between_ticks: f32) -> f32 {
    (ticks.seconds().0 + f64::from(between_ticks - 1.0) * Tick(1).seconds().0).max(0.0) as f32
}
