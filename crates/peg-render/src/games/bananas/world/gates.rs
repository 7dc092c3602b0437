//! What the road passes under: the starting arch, and the mouths of hell.

use std::f32::consts::PI;

use super::chunks::Reach;
use super::hell::{BONE, Fire};
use super::roadway::LAVA;
use super::way::{SIDES, VERGE};
use super::{Site, panel, spire, stroke};
use crate::Rgba;
use crate::scatter::lattice;
use crate::solid::{HERE, Mesh, Movable, Vec3, vec3};
use crate::theme::{GOLD, INK};

/// The arch stands this far past the line, so that a rider on the line sees all of it.
const ARCH_AHEAD: f64 = 31.0;
/// The height of its banner's foot, and the side of a chequer.
const BANNER: f32 = 8.6;
const CHEQUER: f32 = 0.8;

/// The strokes of S, T, A, R and T, each in a box 2 wide and 4 high.
const START: [&[&[(f32, f32)]]; 5] = {
    const T: &[&[(f32, f32)]] = &[&[(-0.1, 4.0), (2.1, 4.0)], &[(1.0, 4.0), (1.0, 0.0)]];
    [
        &[&[
            (1.9, 3.8),
            (0.7, 4.0),
            (0.0, 3.3),
            (0.3, 2.4),
            (1.7, 1.6),
            (2.0, 0.7),
            (1.3, 0.0),
            (0.0, 0.2),
        ]],
        T,
        &[&[(-0.2, 0.0), (1.0, 4.0), (2.2, 0.0)], &[(0.2, 1.1), (1.8, 1.1)]],
        &[
            &[(0.0, 0.0), (0.0, 4.0), (1.3, 4.0), (2.0, 3.3), (1.9, 2.4), (1.1, 1.8), (0.0, 1.8)],
            &[(1.0, 1.8), (2.0, 0.0)],
        ],
        T,
    ]
};

/// Half of the width of hell's mouth and its height, and the same for the head round it.
const MOUTH: (f32, f32) = (VERGE + 1.0, 17.0);
const HEAD: (f32, f32) = (31.0, 39.0);

impl Site<'_> {
    pub(super) fn raise_starting_arch(&mut self) {
        self.chunks.add(Reach::Far, starting_arch().transformed(self.way.stand(ARCH_AHEAD, 0.0)));
        // The line itself is where laps are judged.
        let squares = (0..2).flat_map(|row| (-11..11).map(move |column| (row, column)));
        for (row, column) in squares.filter(|&(_, column)| !(-2..2).contains(&column)) {
            let corners = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(on, right)| {
                self.way.point(f64::from(row + on - 1) * 1.2, (column + right) as f32 * 0.9, 0.07)
            });
            self.chunks.add(Reach::Middle, Mesh::polygon(&corners, chequer(row + column)));
        }
    }

    /// A great face whose mouth the road runs through, turned by so many degrees from a coming rider.
    pub(super) fn raise_gate(&mut self, along: f64, turn: f32) {
        let place = HERE.yawed(turn).transformed(self.way.stand(along, 0.0));
        self.chunks.add(Reach::Horizon, (head() + features()).transformed(place));
        for sign in SIDES {
            let foot = place.transform_point3(vec3(sign * (MOUTH.0 + 3.5), -0.5, 9.0));
            self.fires.push(Fire { foot, height: 8.0 });
        }
    }
}

fn chequer(parity: i32) -> Rgba {
    if parity % 2 == 0 { Rgba::WHITE } else { INK }
}

fn starting_arch() -> Mesh {
    let (red, reach, top) = (Rgba::hex(0xe83848), VERGE - 1.2, BANNER + 3.0 * CHEQUER);
    let band = |index: u8| {
        let color = if index.is_multiple_of(2) { red } else { Rgba::WHITE };
        Mesh::lathe(&[(0.55, 0.0), (0.55, 1.3)], 8, color).at(
            0.0,
            1.3 * f32::from(index) - 1.0,
            0.0,
        )
    };
    let pennant =
        Mesh::cutout(&[(0.0, 0.0), (-2.2, 0.6), (0.0, 1.2)], GOLD).two_sided().at(0.0, 13.0, 0.0);
    let pillar = (0..10).map(band).sum::<Mesh>()
        + Mesh::ball(0.8, 8, GOLD).at(0.0, 12.2, 0.0)
        + spire(0.1, 2.2, 4, INK).at(0.0, 12.4, 0.0)
        + pennant;
    let square = |(row, column): (i32, i32)| {
        let foot = [(column as f32 + 0.5) * CHEQUER, BANNER + row as f32 * CHEQUER, 0.0];
        panel(foot, CHEQUER, CHEQUER, chequer(row + column))
    };
    let cloth = (0..3).flat_map(|row| (-16..16).map(move |column| (row, column))).map(square);
    let board = |grow: f32, depth, color| {
        let (x, y) = (5.4 + grow, 1.7 + grow);
        let outline = [
            (-x, -y + 0.5),
            (-x + 0.5, -y),
            (x - 0.5, -y),
            (x, -y + 0.5),
            (x, y - 0.5),
            (0.0, y + 0.6),
            (-x, y - 0.5),
        ];
        Mesh::prism(&outline, depth, color)
    };
    let letter = |(strokes, place): (&[&[(f32, f32)]], u8)| {
        let joint =
            |&(x, y): &(f32, f32)| Mesh::disc(0.42, 8, Rgba::WHITE).pitched(90.0).at(x, y, 0.0);
        let lines = strokes.iter().flat_map(|line| line.windows(2));
        let lines = lines.map(|ends| stroke(ends[0], ends[1], 0.84, Rgba::WHITE));
        let joints = strokes.iter().flat_map(|line| line.iter()).map(joint);
        lines.chain(joints).sum::<Mesh>().at(3.5 * f32::from(place) - 8.0, -2.0, 0.0)
    };
    let word = START.into_iter().zip(0..).map(letter).sum::<Mesh>().scaled(0.52).at(0.0, 0.0, 0.3);
    let sign =
        (board(0.3, 0.3, GOLD) + board(0.0, 0.44, red) + word).at(0.0, (BANNER + top) / 2.0, 0.0);
    pillar.at(reach, 0.0, 0.0).paired() + (cloth.sum::<Mesh>().two_sided() + sign).glowing(0.6)
}

/// A ring of rock round the mouth.
fn head() -> Mesh {
    const COLUMNS: u32 = 15;
    /// From the throat to the lip, over the face and round the back: how far out, and how far south.
    const RINGS: [(f32, f32); 8] = [
        (0.0, -6.0),
        (0.0, 4.0),
        (0.1, 6.0),
        (0.2, 4.6),
        (0.62, 4.2),
        (1.0, -2.0),
        (0.7, -8.0),
        (0.0, -6.0),
    ];
    let point = |column: u32, ring: u32| {
        let (out, z) = RINGS[ring as usize];
        let share = (column.clamp(1, COLUMNS - 2) - 1) as f32 / (COLUMNS - 3) as f32;
        let (up, across) = (PI * share).sin_cos();
        let rough = out * 3.0 * (lattice(column.cast_signed(), ring.cast_signed()) - 0.5);
        let [x, y] = [(MOUTH.0, HEAD.0), (MOUTH.1, HEAD.1)]
            .map(|(from, to)| from + (to - from) * out + rough);
        // The ends go on down into the ground, and the mouth is squarer than an ellipse.
        let is_end = column == 0 || column == COLUMNS - 1;
        vec3(
            x * across.signum() * across.abs().powf(0.75),
            if is_end { -12.0 } else { y * up.max(0.0).powf(0.75) },
            z,
        )
    };
    let hide = |at: Vec3, color: Rgba| {
        let is_lip = (at.x / MOUTH.0).abs().powf(2.67) + (at.y.max(0.0) / MOUTH.1).powf(2.67) < 1.5;
        if is_lip { Rgba::hex(0x781838) } else { color }
    };
    Mesh::sheet(COLUMNS, RINGS.len() as u32, point, Rgba::hex(0xd04040))
        .patterned(hide)
        .glowing(0.25)
}

/// Eyes, brows, a snout, horns and teeth.
fn features() -> Mesh {
    let (hide, dark) = (Rgba::hex(0xe05048), Rgba::hex(0x481030));
    let eye = Mesh::prism(&[(3.6, 25.0), (8.0, 23.2), (13.0, 24.4), (15.0, 29.6)], 3.0, LAVA[0])
        .glowing(1.0);
    let pupil = Mesh::prism(&[(9.2, 23.9), (10.3, 26.0), (9.4, 27.6), (8.3, 26.0)], 3.4, dark);
    let brow = Mesh::prism(&[(2.0, 24.4), (17.0, 30.0), (16.0, 33.0), (2.4, 27.2)], 5.0, dark);
    let nostril = Mesh::ellipsoid([0.9, 0.7, 0.6], 6, dark).at(1.6, 3.7 + MOUTH.1, 8.0);
    let horn = [
        (17.0, 30.0, 4.6),
        (25.0, 35.0, 3.8),
        (29.0, 42.0, 2.6),
        (28.0, 49.0, 1.3),
        (24.5, 54.0, 0.0),
    ];
    let horn = Mesh::tube(&horn.map(|(x, y, radius)| (vec3(x, y, -1.0), radius)), 7, BONE);
    let fang = |(x, y, length): (f32, f32, f32)| {
        Mesh::cone(0.9 + 0.16 * length, length, 6, BONE).rolled(180.0).at(x, y, 4.4)
    };
    let fangs = [(1.7, 17.4, 3.4), (5.0, 17.0, 3.4), (8.8, 16.0, 6.2), (12.2, 13.2, 3.4)];
    let tusk = [(15.6, -2.0, 1.7), (15.2, 3.0, 1.2), (14.0, 7.0, 0.0)];
    let tusk = Mesh::tube(&tusk.map(|(x, y, radius)| (vec3(x, y, 6.0), radius)), 6, BONE);
    let bones = horn + tusk + fangs.into_iter().map(fang).sum();
    let snout = Mesh::ellipsoid([3.8, 2.5, 3.0], 8, hide).glowing(0.25).at(0.0, 4.4 + MOUTH.1, 5.6);
    ((eye + pupil + brow).at(0.0, 0.0, 4.0) + nostril + bones.glowing(0.45)).paired() + snout
}
