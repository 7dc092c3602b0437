//! Small pictures of a player and of what they have earned.

use egui::{Pos2, Rect, Vec2, vec2};
use peg_render::theme::{GILT, INK, MIST};
use peg_render::{Outline, Painter, Rgba, Text};

/// The top and bottom of each colour that an avatar can have.
const AVATAR_COLORS: [[u32; 2]; 6] = [
    [0xffc46b, 0xe8590c],
    [0x8ce9a0, 0x1f9d4d],
    [0x8fd3ff, 0x1c6fe0],
    [0xffb3d9, 0xd6338a],
    [0xd7b3ff, 0x7b3fe4],
    [0x8ff0e4, 0x0f9a96],
];

/// A glossy peg with a name's first letter on it, in a colour that the name decides.
pub(crate) fn avatar(painter: &mut Painter, at: Pos2, radius: f32, name: &str) {
    let pick = xxhash_rust::xxh64::xxh64(name.as_bytes(), 0) % AVATAR_COLORS.len() as u64;
    let initial: String = name.trim().chars().take(1).flat_map(char::to_uppercase).collect();
    let face = Rect::from_center_size(Pos2::ZERO, Vec2::splat(2.0 * radius));
    let sprite = painter.sprite((pick, &initial), face.expand(radius * 0.2), |painter| {
        painter.disc(Pos2::ZERO + vec2(0.0, radius * 0.06), radius * 1.08, INK);
        painter.gradient_rect(face, radius, AVATAR_COLORS[pick as usize].map(Rgba::hex));
        let gloss = Rect::from_center_size(face.lerp_inside([0.5, 0.27]), vec2(1.3, 0.8) * radius);
        painter.gradient_rect(gloss, radius, [Rgba::WHITE.faded(0.5), Rgba::WHITE.faded(0.0)]);
        painter.text(Pos2::ZERO, Text::new(&initial, radius * 1.15).edged().within(radius * 1.6));
    });
    painter.stamp(&sprite, at);
}

/// A golden star, or the hollow that waits for one.
pub(crate) fn star(painter: &mut Painter, at: Pos2, radius: f32, is_earned: bool) {
    let bounds = Rect::from_center_size(Pos2::ZERO, Vec2::splat(2.6 * radius));
    let sprite = painter.sprite(is_earned, bounds, |painter| {
        let points = |share: f32| Outline::star(5, radius * share, radius * share * 0.5);
        painter.stroke(&points(1.0), radius * 0.3, if is_earned { INK } else { MIST.faded(0.3) });
        painter.fill(&points(1.0), if is_earned { GILT[1] } else { INK });
        if is_earned {
            painter.fill(&points(0.6), GILT[0].mix(GILT[1], 0.3));
        }
    });
    painter.stamp(&sprite, at);
}
