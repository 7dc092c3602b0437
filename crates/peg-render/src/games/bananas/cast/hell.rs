//! The villains of hell. They are green and blue, since all round them is red.

use super::clay::{Clay, DARK, GOLD, RED, WHITE, front};
use super::face::{Face, Mood};
use super::puppet::{Part, Puppet};
use crate::Rgba;
use crate::solid::{Mesh, Movable, vec3};

const BONE: Rgba = Rgba::hex(0xfff0c8);
const GLARE: Rgba = Rgba::hex(0xfff270);

fn barb(color: Rgba) -> Mesh {
    Mesh::prism(&[(0.0, 0.22), (0.14, -0.05), (0.0, 0.0), (-0.14, -0.05)], 0.06, color)
}

fn tail(clay: Clay, skin: Rgba) -> Part {
    let path = [[0.0, 0.0, 0.0, 0.07], [0.35, -0.16, -0.1, 0.055], [0.68, -0.04, -0.1, 0.045]];
    let tail = clay.rod(&[&path[..], &[[0.78, 0.22, -0.1, 0.035]]].concat(), skin);
    Part(tail + barb(RED).rolled(12.0).at(0.78, 0.22, -0.1), vec3(0.05, -0.58, -0.2))
}

fn leg(clay: Clay, skin: Rgba) -> Part {
    let path = [[0.0, 0.08, 0.0, 0.13], [0.05, -0.14, 0.1, 0.1], [0.02, -0.32, 0.0, 0.06]];
    let hoof = clay.blob([0.13, 0.09, 0.17], [0.03, -0.35, 0.05], Rgba::hex(0x504068));
    Part(clay.rod(&path, skin) + hoof, vec3(0.17, -0.58, 0.0))
}

/// A little devil that is mostly head, with a pitchfork.
pub(super) fn imp(clay: Clay) -> Puppet {
    let (skin, pale, radii) = (Rgba::hex(0x74e040), Rgba::hex(0xe4ffa0), [0.58, 0.48, 0.46]);
    let head = |mood| {
        let face = Face { clay, radii, mood };
        let horn = [[0.28, 0.34, 0.05, 0.13], [0.42, 0.56, 0.05, 0.09], [0.34, 0.8, 0.05, 0.0]];
        let ear = Mesh::prism(&[(0.5, 0.14), (0.95, 0.3), (0.52, -0.16)], 0.08, skin);
        let fang = Mesh::cone(0.05, 0.16, 4, WHITE).rolled(180.0).moved(front(radii, 0.2, -0.15));
        face.skull(skin)
            + (clay.rod(&horn, RED) + ear + fang.at(0.0, 0.0, 0.06)).paired()
            + face.eyes([0.21, 0.13, 0.16], GLARE, 26.0, Rgba::hex(0x1c5828))
            + face.mouth(-0.1, 0.38)
            + face.mess()
    };
    let prongs = [[-0.17, 0.62, 0.0, 0.0], [-0.16, 0.34, 0.0, 0.04], [0.0, 0.26, 0.0, 0.04]];
    let fork = clay.rod(&[[0.0, -0.7, 0.0, 0.035], [0.0, 0.55, 0.0, 0.035]], GOLD)
        + clay.rod(&prongs, GOLD).paired()
        + barb(GOLD).scaled(0.7).at(0.0, 0.56, 0.0);
    let arm = clay.rod(&[[0.0, 0.03, 0.0, 0.08], [0.0, -0.4, 0.05, 0.06]], skin)
        + clay.ball(0.12, [0.0, -0.45, 0.06], skin);
    Puppet {
        body: clay.bellied([0.36, 0.38, 0.32], [0.0, -0.38, 0.0], [skin, pale])
            + arm.clone().rolled(75.0).yawed(-25.0).at(-0.28, -0.24, 0.05)
            + fork.glowing(0.4).rolled(-14.0).at(-0.72, -0.25, 0.34),
        heads: Mood::ALL.map(head),
        neck: vec3(0.0, 0.3, 0.05),
        arm: Part(arm, vec3(0.3, -0.22, 0.05)),
        is_laden: true,
        leg: leg(clay, skin),
        tail: tail(clay, skin),
        ..Puppet::default()
    }
}

/// A barrel-chested demon with a bull's horns, a ring in its nose and a bat's wings.
pub(super) fn demon(clay: Clay) -> Puppet {
    let (skin, pale, radii) = (Rgba::hex(0x48a0ff), Rgba::hex(0xbce4ff), [0.42, 0.38, 0.36]);
    let head = |mood| {
        let face = Face { clay, radii, mood };
        let horn = [[0.26, 0.2, 0.0, 0.11], [0.54, 0.28, 0.0, 0.09], [0.62, 0.48, 0.03, 0.055]];
        let horn = clay.rod(&[&horn[..], &[[0.52, 0.68, 0.06, 0.0]]].concat(), BONE);
        let tusk = Mesh::cone(0.05, 0.2, 4, BONE).rolled(14.0).moved(front(radii, 0.19, -0.22));
        let ring = Mesh::ring(0.055, 0.016, clay.sides(0.3), GOLD).pitched(90.0);
        face.skull(skin)
            + (horn + tusk.at(0.0, 0.0, 0.07)).paired()
            + face.eyes([0.16, 0.11, 0.115], GLARE, 30.0, DARK)
            + clay.blob([0.11, 0.065, 0.08], [0.0, -0.02, 0.36], Rgba::hex(0x2c6cd8))
            + ring.glowing(0.5).at(0.0, -0.09, 0.43)
            + face.mouth(-0.13, 0.27)
            + face.mess()
    };
    let chest =
        [(0.0, -0.68), (0.26, -0.6), (0.36, -0.35), (0.5, -0.05), (0.42, 0.16), (0.0, 0.26)];
    let chest = clay.lathe(&chest, skin).patterned(|at, it| if at.y < -0.42 { RED } else { it });
    let arm = [[0.0, 0.08, 0.0, 0.14], [0.05, -0.2, 0.0, 0.15], [0.0, -0.5, 0.1, 0.09]];
    let web = [(0.0, 0.1), (0.42, 0.62), (1.02, 0.3), (0.8, 0.14), (0.86, -0.22), (0.58, -0.1)];
    let web = [&web[..], &[(0.46, -0.42), (0.26, -0.2), (0.0, -0.3)]].concat();
    let rib = |x: f32, y: f32| clay.rod(&[[0.42, 0.62, 0.02, 0.045], [x, y, 0.02, 0.02]], skin);
    let wing = Mesh::prism(&web, 0.03, Rgba::hex(0xb070ff))
        + [rib(0.0, 0.1), rib(1.02, 0.3), rib(0.86, -0.22), rib(0.46, -0.42)].into_iter().sum();
    Puppet {
        body: chest.stretched(1.0, 1.0, 0.75)
            + clay.bellied([0.4, 0.34, 0.3], [0.0, -0.14, 0.14], [skin, pale]),
        heads: Mood::ALL.map(head),
        neck: vec3(0.0, 0.44, 0.14),
        arm: Part(
            clay.rod(&arm, skin) + clay.ball(0.15, [0.0, -0.6, 0.12], skin),
            vec3(0.48, 0.04, 0.05),
        ),
        leg: leg(clay, skin),
        wing: Part(wing, vec3(0.25, 0.1, -0.28)),
        tail: tail(clay, skin),
        ..Puppet::default()
    }
}
