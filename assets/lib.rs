//! The fonts and the icon of Peg Arcade. All of its other art and sound is made by code.
//!
//! This crate is internal, and its API may change in any release.

/// The fonts in the order that they are tried for each character: League Spartan Bold (its licence
/// is beside it), then Ubuntu for Greek and Cyrillic, then Noto Emoji.
pub static FONTS: [&[u8]; 3] = [
    include_bytes!("fonts/LeagueSpartan-Bold.otf"),
    epaint_default_fonts::UBUNTU_LIGHT,
    epaint_default_fonts::NOTO_EMOJI_REGULAR,
];

/// The window's icon, as an RGBA PNG. The drawing beside it says how it is made.
pub static ICON: &[u8] = include_bytes!("icon/peg-arcade.png");
