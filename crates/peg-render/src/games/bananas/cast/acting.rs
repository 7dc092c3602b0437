//! How targets move: popping in, running, flapping, taunting, winding up, tumbling and ducking away.

use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

use peg_core::Tick;
use peg_core::bananas::{Fireball, Kind, Target};

use super::clay::{Clay, star};
use super::face::Mood;
use super::puppet::{Puppet, Stance};
use super::{facing_the_eye, fireball, hell, props, studio, town};
use crate::Rgba;
use crate::scatter::{lattice, smooth_step};
use crate::solid::{Affine3A, HERE, Mesh, Movable, Scene, Vec3, point, vec3};

/// Seconds for which a target is still seen after it is hit.
pub(in super::super) const TUMBLE: f32 = 1.1;
/// Seconds for which one is still seen after it gets away.
pub(in super::super) const ESCAPE: f32 = 0.3;

/// Seconds that one takes to pop in.
const POP: f32 = 0.3;
/// Seconds from one taunt to the next.
const TAUNT_EVERY: f32 = 2.6;
/// A target whose radius is more than this share of its distance is worth more triangles.
const NEAR: f32 = 0.07;
/// Targets take only this share of the fog, so that they stand out from the scenery.
const FOG: f32 = 0.3;

/// The puppet of a kind, in one of [`Clay::GRADES`].
fn puppet(kind: Kind, grade: usize) -> &'static Puppet {
    fn troupe(clay: Clay) -> Vec<Puppet> {
        let token = |body| Puppet { body, ..Puppet::default() };
        let puppet = |kind: &Kind| match kind {
            Kind::Preacher => town::preacher(clay),
            Kind::Crow => town::crow(clay),
            Kind::Imp => hell::imp(clay),
            Kind::Demon => hell::demon(clay),
            Kind::Double => token(props::double(clay)),
            Kind::Triple => token(props::triple(clay)),
            _ => town::robber(clay),
        };
        Kind::ALL.iter().map(puppet).collect()
    }
    static TROUPES: [LazyLock<Vec<Puppet>>; 3] = [
        LazyLock::new(|| troupe(Clay::GRADES[0])),
        LazyLock::new(|| troupe(Clay::GRADES[1])),
        LazyLock::new(|| troupe(Clay::GRADES[2])),
    ];
    &TROUPES[grade][kind as usize]
}

fn show(scene: &mut Scene, puppet: &Puppet, stance: Stance, place: Affine3A) {
    let light = studio(scene);
    puppet.pose(stance, |mesh, part| {
        scene.add(mesh, place * part).lit(light).fogged(FOG).inked();
    });
}

/// Adds a target's puppet, moved by `gesture` within its ball. Returns the place of that ball.
fn perform(
    scene: &mut Scene,
    target: &Target,
    middle: Vec3,
    stance: Stance,
    gesture: Affine3A,
) -> Affine3A {
    let radius = target.radius.0 as f32;
    let place = facing_the_eye(scene, middle) * HERE.scaled(radius);
    let is_near = radius > NEAR * middle.distance(scene.camera().eye());
    show(scene, puppet(target.kind, usize::from(is_near)), stance, place * gesture);
    place
}

/// Wider and lower by a share, with its feet where they were.
fn squashed(share: f32) -> Affine3A {
    HERE.at(0.0, 1.0, 0.0).stretched(1.0 + share, 1.0 - share, 1.0 + share).at(0.0, -1.0, 0.0)
}

/// Adds a target that is out, as it stood this share of the way through the last tick. It pops in,
/// runs, flaps and taunts by its age and speed, and a demon winds up with its growing fireball.
pub(in super::super) fn target(scene: &mut Scene, target: &Target, between_ticks: f32) {
    let tick = Tick(1).seconds().0 as f32;
    let middle = point(target.middle.between_ticks(between_ticks.into()));
    let age = target.age.seconds().0 as f32 + between_ticks * tick;
    // Each keeps its own time, so that a wave does not march in step.
    let clock = age + TAUNT_EVERY * lattice(target.id.0.cast_signed(), 0);
    let wave = |hertz: f32| (TAU * hertz * clock).sin();
    let stride = point(target.middle.place()) - point(target.middle.between_ticks(0.0));
    let velocity = facing_the_eye(scene, middle).inverse().transform_vector3(stride) / tick;
    let (aside, pace) = ((velocity.x / 4.0).clamp(-1.0, 1.0), velocity.with_y(0.0).length());

    let taunt = smooth_step(0.4, 0.25, (clock % TAUNT_EVERY - 0.4).abs());
    let mut stance = Stance {
        mood: if taunt > 0.5 { Mood::Taunting } else { Mood::Smug },
        tilt: 4.0 * wave(0.7) + 12.0 * taunt * wave(3.5),
        arms: 40.0 + taunt * (95.0 + 25.0 * wave(5.0)),
        wag: 16.0 * wave(1.4),
        ..Stance::AT_EASE
    };
    let mut gesture = match target.kind {
        Kind::Double | Kind::Triple => {
            scene.glow(middle, 2.2 * target.radius.0 as f32, Rgba::hex(0x706030));
            HERE.scaled(1.0 + 0.04 * wave(2.0)).yawed(32.0 * wave(0.6)).rolled(6.0 * wave(0.45))
        }
        Kind::Crow | Kind::Demon => {
            let beat = wave(if target.kind == Kind::Crow { 3.4 } else { 1.9 });
            (stance.wings, stance.stride) = (10.0 + 36.0 * beat, 12.0 * wave(0.9));
            HERE.yawed(-30.0 * aside).rolled(12.0 * aside).at(0.0, -0.06 * beat, 0.0)
        }
        _ => {
            let (run, leap) =
                (smooth_step(0.2, 1.5, pace), smooth_step(0.5, 3.0, velocity.y.abs()));
            let step = wave(2.6) * run * (1.0 - leap);
            (stance.stride, stance.straddle) = (52.0 * step, 6.0 + 30.0 * leap);
            stance.arms += (140.0 - stance.arms) * leap;
            let waddle = squashed(0.035 * wave(1.8)).rolled(5.0 * step + 8.0 * aside);
            waddle.yawed(-35.0 * aside).at(0.0, 0.09 * step.abs(), 0.0)
        }
    };
    let wound = target.wind_up.0 as f32 / Fireball::WARNING.0 as f32;
    if wound > 0.0 {
        let raised = smooth_step(0.0, 0.15, wound) - smooth_step(0.9, 1.0, wound);
        (stance.mood, stance.stride) = (Mood::Smug, 0.0);
        stance.arms += (168.0 - stance.arms) * raised;
        gesture = gesture.rolled(3.0 * wound * wave(11.0));
    }
    let popped = (age / POP).min(1.0) - 1.0;
    let size = 1.0 + popped * popped * (3.2 * popped + 2.2);
    let place = perform(scene, target, middle, stance, gesture.scaled(size));
    if wound > 0.0 {
        // It grows overhead, and is brought down to where the rules let it go.
        let held =
            vec3(0.0, 1.0 + 0.35 * wound, 0.3).lerp(Vec3::Z * 0.7, smooth_step(0.9, 1.0, wound));
        let radius = Fireball::RADIUS.0 as f32 * wound.sqrt();
        fireball(scene, place.transform_point3(held), radius, clock);
    }
}

/// Adds the target of an `Event::Hit`, so many seconds later: it tumbles with banana on its face.
pub(in super::super) fn tumbling(scene: &mut Scene, target: &Target, seconds: f32) {
    static STAR: LazyLock<Mesh> =
        LazyLock::new(|| Mesh::cutout(&star(5, 0.2, 0.09), Rgba::hex(0xfff070)).glowing(1.0));
    let (middle, share) = (point(target.middle.place()), seconds / TUMBLE);
    if target.kind.multiplier().is_some() {
        let size = (1.0 + 2.0 * share) * smooth_step(0.5, 0.25, share);
        let gesture = HERE.scaled(size).yawed(1440.0 * share).at(0.0, 3.0 * share, 0.0);
        perform(scene, target, middle, Stance::AT_EASE, gesture);
        return;
    }
    let flail = (seconds * 30.0).sin();
    let stance = Stance {
        mood: Mood::Splatted,
        tilt: 10.0 * (seconds * 14.0).sin(),
        arms: 115.0 + 30.0 * flail,
        stride: 35.0 * flail,
        straddle: 35.0,
        wings: 40.0 + 25.0 * flail,
        wag: 25.0 * flail,
        hat: 2.4 * share.sqrt(),
    };
    // It turns about the line of sight, slowly at first, so that its face can be enjoyed.
    let way = if target.id.0.is_multiple_of(2) { 1.0 } else { -1.0 };
    let jolt = squashed(0.3 * (-9.0 * seconds).exp() * (seconds * 28.0).cos());
    let flight = vec3(0.9 * way * share, 1.3 * (PI * share).sin(), -3.0 * share);
    let size = smooth_step(1.0, 0.75, share);
    let gesture = jolt.scaled(size).rolled(way * 420.0 * share * share).moved(flight);
    let place = perform(scene, target, middle, stance, gesture) * gesture;
    for index in 0..3 {
        let (x, z) = (seconds * 9.0 + TAU * index as f32 / 3.0).sin_cos();
        let orbit = HERE.rolled(400.0 * seconds).at(0.75 * x, 0.95 + 0.1 * z, 0.6 * z);
        scene.add(&STAR, place * orbit).fogged(0.0);
    }
}

/// Adds the target of an `Event::Escaped`, so many seconds later: it ducks away.
pub(in super::super) fn escaping(scene: &mut Scene, target: &Target, seconds: f32) {
    let (middle, share) = (point(target.middle.place()), (seconds / ESCAPE).clamp(0.0, 1.0));
    let stance = Stance { mood: Mood::Taunting, arms: 40.0 + 120.0 * share, ..Stance::AT_EASE };
    let duck = squashed(0.5 * share).scaled(1.0 - share * share).yawed(200.0 * share * share);
    let place = perform(scene, target, middle, stance, duck.at(0.0, -0.7 * share * share, 0.0));
    let dust = Rgba::WHITE.faded(0.7 * (PI * share).sin());
    let radius = target.radius.0 as f32 * (0.6 + share);
    scene.puff(place.transform_point3(Vec3::Y * -0.5), radius, dust);
}

/// Adds a villain or a token that stands still at its usual size, with its middle at a point.
pub(in super::super) fn posing(scene: &mut Scene, kind: Kind, middle: Vec3) {
    let place = facing_the_eye(scene, middle) * HERE.scaled(kind.radius().0 as f32).yawed(-14.0);
    show(scene, puppet(kind, 2), Stance { arms: 60.0, tilt: 5.0, ..Stance::AT_EASE }, place);
}
