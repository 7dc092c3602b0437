//! The bones that every creature has, and where a posture puts them.
//!
//! Bones lie in the plane that a creature faces along: x is forward and y down, from the ground
//! beneath it. A third measure, out to the side, lets one skeleton be seen from any direction.

use emath::{Pos2, Rot2, Vec2, pos2, vec2};

/// How much lower on the page a thing is for each unit nearer to the viewer.
const TILT: f32 = 0.34;

/// The legs: near hind, far hind, near fore and far fore, for a creature that faces right.
pub(super) const LEGS: [usize; 4] = [0, 1, 2, 3];

#[derive(Clone, Copy, Debug)]
pub(super) enum Bone {
    Spine,
    Neck,
    Head,
    Tail,
    TailTip,
    Thigh(usize),
    Shin(usize),
}

impl Bone {
    const COUNT: usize = 5 + 2 * LEGS.len();

    const fn index(self) -> usize {
        match self {
            Self::Spine => 0,
            Self::Neck => 1,
            Self::Head => 2,
            Self::Tail => 3,
            Self::TailTip => 4,
            Self::Thigh(leg) => 5 + leg,
            Self::Shin(leg) => 5 + LEGS.len() + leg,
        }
    }
}

/// One kind of creature's bones at rest. Each is a length, and the degrees clockwise from its parent.
#[derive(Clone, Copy, Debug)]
pub(super) struct Build {
    /// The height of the spine.
    pub height: f32,
    pub spine: f32,
    pub neck: (f32, f32),
    pub head: (f32, f32),
    pub tail: [(f32, f32); 2],
    /// The lengths of a thigh and a shin.
    pub leg: [f32; 2],
    /// How far the legs are out to each side.
    pub stance: f32,
    /// The share of each bend in a posture that it makes.
    pub suppleness: f32,
}

/// What the eyes and the mouth are doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Face {
    #[default]
    Usual,
    Blink,
    Glad,
    Fierce,
    Afraid,
    Out,
}

/// How a creature differs from its build at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Posture {
    degrees: [f32; Bone::COUNT],
    /// How far it is off the ground.
    pub lift: f32,
    /// The share by which it is taller and thinner.
    pub stretch: f32,
    /// The share by which it is larger.
    pub swell: f32,
    /// How dry it is, from 0 to 1.
    pub parch: f32,
    pub face: Face,
}

impl Posture {
    /// Turns a bone clockwise, and with it all that hang from it.
    pub(super) fn bend(&mut self, bone: Bone, degrees: f32) {
        self.degrees[bone.index()] += degrees;
    }
}

/// A bone in its place.
#[derive(Clone, Copy, Debug, Default)]
struct Placed {
    root: Pos2,
    turn: Rot2,
    length: f32,
    aside: f32,
}

/// A build in a posture, seen from one direction.
pub(super) struct Skeleton {
    bones: [Placed; Bone::COUNT],
    /// The way that it faces on the ground: x is right and y toward the viewer.
    pub heading: Vec2,
    scale: Vec2,
    lift: f32,
}

impl Skeleton {
    pub(super) fn new(build: &Build, posture: &Posture, heading: Vec2) -> Self {
        let bend = |bone: Bone, rest: f32| {
            Rot2::from_angle((rest + build.suppleness * posture.degrees[bone.index()]).to_radians())
        };
        let turn = bend(Bone::Spine, 0.0);
        let root = pos2(0.0, -build.height) - turn * Vec2::X * build.spine / 2.0;
        let mut bones = [Placed { root, turn, length: build.spine, aside: 0.0 }; Bone::COUNT];
        let mut hang = |bone: Bone, parent: Bone, share: f32, (length, rest): (f32, f32), aside| {
            let parent = bones[parent.index()];
            let root = parent.root + parent.turn * Vec2::X * parent.length * share;
            bones[bone.index()] =
                Placed { root, turn: parent.turn * bend(bone, rest), length, aside };
        };
        hang(Bone::Neck, Bone::Spine, 1.0, build.neck, 0.0);
        hang(Bone::Head, Bone::Neck, 1.0, build.head, 0.0);
        hang(Bone::Tail, Bone::Spine, -0.4, build.tail[0], 0.0);
        hang(Bone::TailTip, Bone::Tail, 1.0, build.tail[1], 0.0);
        for leg in LEGS {
            let (share, aside) = ([-0.1, 1.05][leg / 2], [1.0, -1.0][leg % 2] * build.stance);
            hang(Bone::Thigh(leg), Bone::Spine, share, (build.leg[0], 90.0), aside);
            hang(Bone::Shin(leg), Bone::Thigh(leg), 1.0, (build.leg[1], 0.0), aside);
        }
        let scale = vec2(1.0 - posture.stretch, 1.0 + posture.stretch);
        Self { bones, heading, scale, lift: posture.lift }
    }

    /// Where a point is drawn that is so far along a bone, clockwise of it, and out to its side.
    pub(super) fn point(&self, bone: Bone, offset: [f32; 3]) -> Pos2 {
        let (flat, aside) = self.locate(bone, offset);
        let across = flat.x * self.heading.x - aside * self.heading.y;
        let down = flat.y * self.scale.y + TILT * self.depth(bone, offset);
        pos2(across * self.scale.x, down - self.lift)
    }

    /// How much nearer to the viewer that point is than the creature's middle.
    pub(super) fn depth(&self, bone: Bone, offset: [f32; 3]) -> f32 {
        let (flat, aside) = self.locate(bone, offset);
        flat.x * self.heading.y + aside * self.heading.x
    }

    pub(super) fn root(&self, bone: Bone) -> Pos2 {
        self.point(bone, [0.0; 3])
    }

    pub(super) fn tip(&self, bone: Bone) -> Pos2 {
        self.point(bone, [self.bones[bone.index()].length, 0.0, 0.0])
    }

    fn locate(&self, bone: Bone, [along, clockwise, aside]: [f32; 3]) -> (Pos2, f32) {
        let placed = self.bones[bone.index()];
        (placed.root + placed.turn * vec2(along, clockwise), placed.aside + aside)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BUILD: Build = Build {
        height: 20.0,
        spine: 10.0,
        neck: (8.0, -90.0),
        head: (4.0, 90.0),
        tail: [(1.0, 180.0); 2],
        leg: [10.0, 10.0],
        stance: 0.0,
        suppleness: 1.0,
    };

    #[test]
    fn a_bone_carries_those_that_hang_from_it_whichever_way_the_creature_faces() {
        let mut bowed = Posture::default();
        bowed.bend(Bone::Neck, 90.0);
        for (posture, heading, nose) in [
            (Posture::default(), Vec2::X, pos2(9.0, -28.0)),
            (bowed, Vec2::X, pos2(13.0, -16.0)),
            (bowed, -Vec2::X, pos2(-13.0, -16.0)),
            (bowed, Vec2::Y, pos2(0.0, -16.0 + 13.0 * TILT)),
        ] {
            let seen = Skeleton::new(&BUILD, &posture, heading).tip(Bone::Head);
            assert!(seen.distance(nose) < 1e-4, "{seen} is not {nose}");
        }
    }
}
