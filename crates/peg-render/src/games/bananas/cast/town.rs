//! The villains of the town.

use super::clay::{Clay, DARK, GOLD, RED, WHITE, front, stroke};
use super::face::{Face, Mood};
use super::puppet::{Part, Puppet};
use crate::Rgba;
use crate::solid::{Mesh, Movable, Vec3, vec3};

const SKIN: Rgba = Rgba::hex(0xffc49a);
const NOSE: Rgba = Rgba::hex(0xf5907c);
const MONEY: Rgba = Rgba::hex(0x2fa850);

fn arm(clay: Clay, sleeve: Rgba, hand: Rgba) -> Mesh {
    let path = [[0.0, 0.05, 0.0, 0.11], [0.04, -0.22, 0.0, 0.1], [0.0, -0.42, 0.08, 0.085]];
    clay.rod(&path, sleeve) + clay.ball(0.13, [0.0, -0.5, 0.1], hand)
}

fn leg(clay: Clay, trousers: Rgba, shoe: Rgba) -> Mesh {
    let foot = clay.blob([0.15, 0.1, 0.25], [0.0, -0.37, 0.1], shoe).yawed(-25.0);
    clay.rod(&[[0.0, 0.08, 0.0, 0.14], [0.0, -0.34, 0.0, 0.085]], trousers) + foot
}

/// A masked robber in a striped shirt, with a sack of loot over his shoulder.
pub(super) fn robber(clay: Clay) -> Puppet {
    let (navy, canvas, radii) = (Rgba::hex(0x2c3c78), Rgba::hex(0xe8c078), [0.45, 0.42, 0.4]);
    let head = |mood| {
        let face = Face { clay, radii, mood };
        let mask = clay.lathe(&[(0.46, -0.06), (0.465, 0.08), (0.41, 0.23)], DARK);
        let knot =
            Mesh::prism(&[(0.4, 0.08), (0.72, 0.26), (0.62, 0.08), (0.72, -0.1)], 0.05, DARK);
        let stubble = |at: Vec3, skin: Rgba| skin.mix(Rgba::hex(0x9890b0), -2.0 * at.y - 0.2);
        face.skull(SKIN).painted(stubble)
            + mask.stretched(1.0, 1.0, 0.9)
            + knot
            + face.eyes([0.18, 0.08, 0.115], WHITE, 22.0, DARK)
            + clay.blob([0.1, 0.08, 0.1], [0.0, -0.06, 0.43], NOSE)
            + face.mouth(-0.14, 0.26)
            + face.mess()
    };
    let cap = [(0.0, 0.22), (0.43, 0.22), (0.42, 0.33), (0.34, 0.36), (0.22, 0.5), (0.0, 0.55)];
    let trunk = [0.0, 0.36, 0.47, 0.51, 0.5, 0.45, 0.36, 0.2];
    let trunk: Vec<_> =
        (0..).zip(trunk).map(|(ring, radius)| (radius, -0.72 + 0.12 * ring as f32)).collect();
    let shirt =
        clay.lathe(&trunk, WHITE).patterned(|at, white| match ((at.y + 0.72) / 0.12) as u32 {
            0 => navy,
            stripe if stripe % 2 == 0 => DARK,
            _ => white,
        });
    let curl = [(0.1, 0.1), (0.0, 0.15), (-0.1, 0.09), (-0.05, 0.02), (0.05, -0.02), (0.1, -0.09)];
    let sign = stroke(&[&curl[..], &[(0.0, -0.15), (-0.1, -0.1)]].concat(), 0.06, MONEY)
        + stroke(&[(0.0, 0.23), (0.0, -0.23)], 0.04, MONEY);
    let sack = clay.blob([0.42, 0.46, 0.32], [0.0; 3], canvas)
        + clay.lathe(&[(0.08, 0.4), (0.2, 0.6), (0.0, 0.55)], canvas)
        + clay.ball(0.09, [0.0, 0.62, 0.0], GOLD).glowing(0.5)
        + sign.at(-0.04, 0.0, 0.33);
    let grip = [[-0.35, -0.05, 0.05, 0.11], [-0.6, -0.38, 0.15, 0.1], [-0.7, -0.3, 0.2, 0.085]];
    Puppet {
        body: shirt.stretched(1.0, 1.0, 0.85)
            + sack.rolled(-12.0).at(-0.72, 0.12, -0.05)
            + clay.rod(&grip, DARK)
            + clay.ball(0.13, [-0.74, -0.28, 0.2], SKIN),
        heads: Mood::ALL.map(head),
        neck: vec3(0.03, 0.42, 0.08),
        hat: (clay.lathe(&cap, RED) + clay.blob([0.34, 0.04, 0.26], [0.0, 0.29, 0.34], RED))
            .pitched(-10.0),
        arm: Part(arm(clay, DARK, SKIN), vec3(0.4, -0.04, 0.0)),
        is_laden: true,
        leg: Part(leg(clay, navy, Rgba::hex(0x70401c)), vec3(0.2, -0.55, 0.0)),
        ..Puppet::default()
    }
}

/// A swindler in a top hat, with a halo on a stick and a plate of other people's money.
pub(super) fn preacher(clay: Clay) -> Puppet {
    let (coat, felt, radii) = (Rgba::hex(0x8a34d0), Rgba::hex(0x3c2458), [0.39, 0.37, 0.36]);
    let head = |mood| {
        let face = Face { clay, radii, mood };
        let whisker =
            [[0.0, -0.07, 0.39, 0.03], [0.16, -0.11, 0.37, 0.05], [0.36, -0.07, 0.3, 0.03]];
        let whisker = clay.rod(&[&whisker[..], &[[0.46, 0.08, 0.26, 0.0]]].concat(), DARK);
        face.skull(SKIN)
            + face.eyes([0.14, 0.1, 0.105], WHITE, 16.0, DARK)
            + clay.blob([0.08, 0.075, 0.13], [0.0, -0.02, 0.39], NOSE)
            + (whisker + clay.blob([0.08, 0.15, 0.12], [0.38, 0.04, -0.03], WHITE)).paired()
            + face.mouth(-0.14, 0.23)
            + face.mess()
    };
    let crown = [(0.0, 0.0), (0.46, 0.02), (0.46, 0.05), (0.26, 0.05), (0.27, 0.16), (0.32, 0.46)];
    let hat = clay.lathe(&[&crown[..], &[(0.0, 0.46)]].concat(), felt);
    let hat = hat.patterned(|at, felt| if (0.06..0.16).contains(&at.y) { GOLD } else { felt });
    let halo = Mesh::ring(0.27, 0.045, clay.sides(0.5), Rgba::hex(0xfff060)).glowing(1.0);
    let stick = [[0.0, 0.2, -0.1, 0.022], [0.52, 0.3, -0.1, 0.022], [0.54, 0.68, 0.0, 0.022]];
    let stick = clay.rod(&[&stick[..], &[[0.27, 0.68, 0.0, 0.022]]].concat(), Rgba::hex(0xb07838));
    let hat = hat + halo.pitched(42.0).at(0.0, 0.68, 0.0) + stick;

    let belly = [0.52, 0.42, 0.42];
    let waistcoat =
        clay.patch((belly, 0.02), 0.24, |x| (0.33, -0.32 + 0.12 * x.abs()), Rgba::hex(0xffd860));
    let button = |y: f32| clay.spot(0.035, front(belly, 0.0, y) + vec3(0.0, 0.0, 0.04), felt);
    let bow = Mesh::prism(&[(0.0, 0.0), (0.19, 0.09), (0.19, -0.09)], 0.06, RED).paired();
    let tails = Mesh::prism(&[(0.1, 0.0), (0.48, -0.05), (0.62, -0.52)], 0.08, coat).paired();
    let trunk = clay.blob(belly, [0.0; 3], coat)
        + waistcoat
        + button(0.05)
        + button(-0.1)
        + bow.at(0.0, 0.22, 0.43)
        + tails.at(0.0, 0.0, -0.2);
    let note =
        |lean: f32| Mesh::block(0.15, 0.3, 0.02, MONEY).rolled(lean).at(0.0, 0.04, lean / 600.0);
    let plate = clay.lathe(&[(0.0, -0.03), (0.2, -0.02), (0.31, 0.06), (0.0, 0.04)], WHITE)
        + clay.blob([0.21, 0.13, 0.2], [0.0, 0.08, 0.03], GOLD).flat().glowing(0.4)
        + [-32.0, 0.0, 32.0].map(note).into_iter().sum()
        + clay.ball(0.11, [0.04, -0.1, 0.0], WHITE);
    let reach = [[-0.38, -0.12, 0.0, 0.11], [-0.62, -0.36, 0.1, 0.1], [-0.76, -0.26, 0.24, 0.085]];
    Puppet {
        body: trunk.at(0.0, -0.33, 0.0)
            + clay.rod(&reach, coat)
            + plate.pitched(22.0).at(-0.8, -0.13, 0.26),
        heads: Mood::ALL.map(head),
        neck: vec3(0.0, 0.27, 0.08),
        hat: hat.pitched(-10.0).rolled(7.0).at(0.02, 0.28, -0.03),
        arm: Part(arm(clay, coat, WHITE), vec3(0.42, -0.13, 0.0)),
        is_laden: true,
        leg: Part(leg(clay, felt, WHITE), vec3(0.2, -0.55, 0.0)),
        ..Puppet::default()
    }
}

/// A fat crow with a stolen ring in its claws.
pub(super) fn crow(clay: Clay) -> Puppet {
    let (black, sheen, bill) = (Rgba::hex(0x34346c), Rgba::hex(0x7080e0), Rgba::hex(0xffa820));
    let head = |mood| {
        let face = Face { clay, radii: [0.47, 0.44, 0.42], mood };
        let gape = if mood == Mood::Smug { 8.0 } else { 32.0 };
        let upper = [[0.0, 0.0, 0.0, 0.2], [0.0, -0.02, 0.3, 0.15], [0.0, -0.2, 0.62, 0.0]];
        let lower =
            clay.rod(&[[0.0, -0.1, 0.0, 0.16], [0.0, -0.16, 0.45, 0.0]], Rgba::hex(0xe07010));
        let beak = (clay.rod(&upper, bill) + lower.pitched(gape)).stretched(1.2, 0.85, 1.0);
        let quill = |lean: f32| Mesh::cone(0.08, 0.7, 4, black).rolled(lean);
        face.skull(black)
            + face.eyes([0.19, 0.13, 0.17], WHITE, 24.0, sheen)
            + beak.glowing(0.3).at(0.0, -0.12, 0.3)
            + [-20.0, 0.0, 22.0].map(quill).into_iter().sum()
            + face.mess()
    };
    let top = [(0.0, 0.15), (0.45, 0.36), (1.05, 0.32), (0.8, 0.14), (1.0, 0.02), (0.7, -0.05)];
    let wing = [&top[..], &[(0.82, -0.24), (0.5, -0.17), (0.5, -0.38), (0.0, -0.22)]].concat();
    let wing = Mesh::prism(&wing, 0.07, black).painted(|at, it| it.mix(sheen, at.x - 0.3));
    let fan =
        [(0.0, 0.1), (0.42, -0.5), (0.16, -0.44), (0.0, -0.62), (-0.16, -0.44), (-0.42, -0.5)];
    let shin = clay.rod(&[[0.2, -0.6, 0.15, 0.05], [0.1, -0.82, 0.25, 0.06]], bill);
    let ring = Mesh::ring(0.15, 0.045, clay.sides(0.4), GOLD).pitched(90.0)
        + Mesh::ball(0.1, 4, Rgba::hex(0x60f0ff)).flat().at(0.0, -0.22, 0.0);
    Puppet {
        body: clay.bellied([0.5; 3], [0.0, -0.25, 0.0], [black, sheen])
            + shin.paired()
            + ring.glowing(0.6).at(0.0, -0.9, 0.28),
        heads: Mood::ALL.map(head),
        neck: vec3(0.0, 0.36, 0.2),
        wing: Part(wing, vec3(0.36, -0.08, 0.0)),
        tail: Part(Mesh::prism(&fan, 0.06, black).pitched(30.0), vec3(0.0, -0.35, -0.35)),
        ..Puppet::default()
    }
}
