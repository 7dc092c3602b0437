//! What a press on the map does.

use peg_audio::Effect;
use peg_core::unicorns::{Facing, Ground, Item, Level, Motif, Tile};
use peg_render::unicorns::Icon;

use super::edits::{Edit, cloud_at};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Path,
    Start,
    Goal,
    Coin,
    Cloud,
    Item(Item),
    Decoration(Motif),
    Destroy,
}

/// What dragging does with a tool.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Drag {
    /// It is used on each tile that the pointer crosses.
    Paints,
    /// What it put down faces the pointer.
    Aims,
    /// What it put down follows the pointer.
    Carries,
}

impl Tool {
    /// What a click does. One on a cloud or on the start turns it.
    pub(super) fn edit(self, level: &Level, tile: Tile) -> Edit {
        let map = &level.map;
        let along_the_path = map.way_out(tile, Facing::default()).unwrap_or_default();
        match self {
            Self::Path => Edit::Pave(tile),
            Self::Start if map.get(tile) == Ground::Start => {
                Edit::Start(tile, level.facing.clockwise())
            }
            Self::Start => Edit::Start(tile, along_the_path),
            Self::Goal => Edit::Put(tile, Ground::Goal),
            Self::Coin => Edit::Put(tile, Ground::Coin),
            Self::Cloud => {
                let turned = cloud_at(level, tile).map(|cloud| cloud.facing.clockwise());
                Edit::Cloud(tile, turned.unwrap_or(along_the_path))
            }
            Self::Item(item) => Edit::Put(tile, Ground::Item(item)),
            Self::Decoration(motif) => Edit::Decorate(tile, motif),
            Self::Destroy => Edit::Destroy(tile),
        }
    }

    pub(super) fn drag(self) -> Drag {
        match self {
            Self::Path | Self::Coin | Self::Destroy => Drag::Paints,
            Self::Start | Self::Cloud => Drag::Aims,
            Self::Goal | Self::Item(_) | Self::Decoration(_) => Drag::Carries,
        }
    }

    pub(super) fn icon(self) -> Icon {
        match self {
            Self::Path => Icon::Path,
            Self::Start => Icon::Start,
            Self::Goal => Icon::Goal,
            Self::Coin => Icon::Coin,
            Self::Cloud => Icon::Cloud,
            Self::Item(item) => Icon::Item(item),
            Self::Decoration(motif) => Icon::Motif(motif),
            Self::Destroy => Icon::Destroy,
        }
    }

    /// The word on its button. A decoration's has only a picture.
    pub(super) fn word(self) -> Option<&'static str> {
        Some(match self {
            Self::Path => "Path",
            Self::Start => "Start",
            Self::Goal => "Goal",
            Self::Coin => "Coin",
            Self::Cloud => "Cloud",
            Self::Item(Item::Fire) => "Fire",
            Self::Item(_) => "Rainbow",
            Self::Decoration(_) => return None,
            Self::Destroy => "Destroy",
        })
    }

    pub(super) fn sound(self) -> Effect {
        match self {
            Self::Path => Effect::Hoof,
            Self::Destroy => Effect::Erase,
            _ => Effect::Stamp,
        }
    }

    /// What to do with it.
    pub(super) fn hint(self) -> &'static str {
        match self {
            Self::Path => {
                "Drag to lay a path. Shift keeps it straight, and the right button destroys"
            }
            Self::Start => "Click to place the start, and again to turn it. Or drag to aim it",
            Self::Goal => "Click to place the goal. It opens with the last coin",
            Self::Coin => "Click or drag to place coins. The herd must take them all",
            Self::Cloud => "Click to place a cloud, and again to turn it. Or drag to aim it",
            Self::Item(Item::Fire) => "Click to place Fire, which dries every cloud for a while",
            Self::Item(_) => "Click to place a Rainbow, with which the herd destroys clouds",
            Self::Decoration(_) => {
                "Click the sky to decorate it. Decorations have no effect on play"
            }
            Self::Destroy => "Click or drag to take away what is on a tile, and again for its path",
        }
    }
}
