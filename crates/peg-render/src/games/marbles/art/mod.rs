//! Pictures of the marbles, the fixtures and the medals.

pub(super) mod fixtures;
pub(super) mod glass;
pub(super) mod medal;

use crate::Rgba;

/// Cast shadows. It has almost no hue, so it suits wood as well as sky.
const SHADE: Rgba = Rgba::hex(0x0c060e);
