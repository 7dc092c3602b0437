//! Small pictures for menus, cards and the editor's tools.

use emath::{Pos2, TSTransform, Vec2, pos2, vec2};
use peg_core::unicorns::{Backdrop, Facing, Ground, Item, Map, Motif, Tile};

use super::{ends, motifs, things, walkway};
use crate::paint::square;
use crate::theme::{INK, MIST};
use crate::unicorns::creatures::{Figure, Kind, Motion};
use crate::{Painter, Rgba};

/// A small picture of something in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    /// A piece of walkway.
    Path,
    /// Where the herd comes from.
    Start,
    /// The goal, open.
    Goal,
    /// The goal, locked.
    LockedGoal,
    /// A coin.
    Coin,
    /// A cloud.
    Cloud,
    /// A cloud that Fire has dried.
    DryCloud,
    /// A unicorn.
    Unicorn,
    /// An item.
    Item(Item),
    /// A decoration.
    Motif(Motif),
    /// An arrow.
    Arrow(Facing),
    /// A clock.
    Clock,
    /// An eraser.
    Destroy,
}

impl Icon {
    /// Where its art has its middle, and how far that reaches.
    fn extent(self) -> (Vec2, f32) {
        match self {
            Self::Path => (Vec2::splat(32.0), 34.0),
            Self::Start | Self::Goal | Self::LockedGoal => (vec2(0.0, -17.0), 33.0),
            Self::Coin => (Vec2::ZERO, 17.0),
            Self::Cloud => (vec2(0.0, -14.0), 26.0),
            Self::DryCloud => (vec2(0.0, -2.0), 26.0),
            Self::Unicorn => (vec2(0.0, -17.0), 30.0),
            Self::Item(_) => (vec2(0.0, -2.0), 23.0),
            Self::Motif(_) => (Vec2::ZERO, 28.0),
            Self::Arrow(_) | Self::Clock | Self::Destroy => (Vec2::ZERO, 22.0),
        }
    }

    fn draw(self, painter: &mut Painter) {
        let figure = |kind, motion, done| Figure::new(kind, Facing::Right, motion, done);
        let sprite = match self {
            Self::Path => {
                let mut map = Map::new(1, 1);
                map.set(Tile::default(), Ground::Path);
                return walkway::draw(painter, &map, Backdrop::Day);
            }
            Self::Cloud => return figure(Kind::Cloud, Motion::Idle, 0.0).draw(painter),
            Self::DryCloud => return figure(Kind::Cloud, Motion::DryOut, 1.0).draw(painter),
            Self::Unicorn => return figure(Kind::Unicorn(0), Motion::Trot, 0.15).draw(painter),
            Self::Clock => return things::clock(painter),
            Self::Destroy => return things::eraser(painter),
            Self::Start => ends::start(painter, Facing::Right),
            Self::Goal | Self::LockedGoal => ends::goal(painter, self == Self::Goal),
            Self::Coin => things::coin(painter, 0.0),
            Self::Item(item) => things::item(painter, item, 0.0),
            Self::Motif(motif) => motifs::motif(painter, motif),
            Self::Arrow(facing) => things::arrow(painter, facing),
        };
        painter.stamp(&sprite, Pos2::ZERO);
        if self == Self::LockedGoal {
            let padlock = ends::padlock(painter, None);
            painter.stamp(&padlock, ends::LOCK.to_pos2());
        }
    }
}

/// Bakes art whose `middle` is to be `at`, and whose `reach` is to be `radius`.
fn draw_fitted(
    painter: &mut Painter,
    key: impl std::hash::Hash,
    (at, radius): (Pos2, f32),
    (middle, reach): (Vec2, f32),
    draw: impl FnOnce(&mut Painter),
) {
    let scale = radius / reach;
    let sprite = painter.sprite(key, square(Pos2::ZERO, 1.5 * radius), |painter| {
        draw(&mut painter.transformed(TSTransform::new(-middle * scale, scale)));
    });
    painter.stamp(&sprite, at);
}

/// Draws an icon that reaches about `radius` from `at`.
pub fn draw_icon(painter: &mut Painter, icon: Icon, at: Pos2, radius: f32) {
    draw_fitted(painter, icon, (at, radius), icon.extent(), |painter| icon.draw(painter));
}

/// Draws the game's emblem: a unicorn that leaps before a rainbow.
pub fn draw_emblem(painter: &mut Painter, at: Pos2, radius: f32) {
    draw_fitted(painter, "emblem", (at, radius), (vec2(0.0, -25.0), 28.0), |painter| {
        things::bow(painter, pos2(0.0, -10.0), [22.0, 37.0]);
        Figure::new(Kind::Unicorn(0), Facing::Right, Motion::Collect, 0.25).draw(painter);
    });
}

/// Draws the horseshoe for the first, second or third `goal`, or the hollow that waits for it.
pub fn draw_award(painter: &mut Painter, goal: usize, at: Pos2, radius: f32, is_earned: bool) {
    const METALS: [[u32; 2]; 3] =
        [[0xf0a060, 0x8c4018], [0xe0e8f8, 0x5868a0], [0xffd440, 0xc06808]];
    let [metal, shade] = METALS[goal.min(METALS.len() - 1)].map(Rgba::hex);
    if !is_earned {
        painter.disc(at, radius * 0.95, INK);
        painter.ring(at, radius * 0.95, radius * 0.12, MIST.faded(0.3));
    }
    let (opacity, size) = if is_earned { (1.0, radius) } else { (0.25, 0.66 * radius) };
    draw_fitted(&mut painter.faded(opacity), metal, (at, size), (Vec2::ZERO, 20.0), |painter| {
        things::horseshoe(painter, metal, shade);
    });
}
