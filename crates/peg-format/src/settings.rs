//! How the game looks and sounds, whoever is playing.

use std::ops::RangeInclusive;
use std::path::Path;

use crate::header::Header;
use crate::json::{Fields, Node, Writer};
use crate::{Error, disk};

const KEYS: &[&str] = &[
    "music",
    "effects",
    "muted",
    "full_screen",
    "reduced_motion",
    "aim_guide",
    "sensitivity",
    "field_of_view",
    "inverted_look",
    "head_bob",
    "profile",
];

/// The contents of a settings file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The music's volume, up to [`FULL_VOLUME`](Self::FULL_VOLUME).
    pub music: u32,
    /// The volume of the effects, likewise.
    pub effects: u32,
    /// Whether all sound is off, whatever the volumes.
    pub muted: bool,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    /// Whether shake, zoom and flashes are left out.
    pub reduced_motion: bool,
    /// Whether a game shows where a shot will go.
    pub aim_guide: bool,
    /// How far the mouse turns the view in first person, within [`SENSITIVITIES`](Self::SENSITIVITIES).
    pub sensitivity: u32,
    /// How wide that view is, within [`FIELDS_OF_VIEW`](Self::FIELDS_OF_VIEW).
    pub field_of_view: u32,
    /// Whether pushing the mouse away looks down.
    pub inverted_look: bool,
    /// Whether that view bobs with each step or bump.
    pub head_bob: bool,
    /// The name of the last chosen profile's file. Nothing vouches that it is no path.
    pub profile: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: Self::FULL_VOLUME,
            effects: Self::FULL_VOLUME,
            muted: false,
            full_screen: false,
            reduced_motion: false,
            aim_guide: true,
            sensitivity: 100,
            field_of_view: 80,
            inverted_look: false,
            head_bob: true,
            profile: None,
        }
    }
}

impl Settings {
    /// The loudest volume. They are percentages.
    pub const FULL_VOLUME: u32 = 100;

    /// The sensitivities, as percentages of the usual one.
    pub const SENSITIVITIES: RangeInclusive<u32> = 10..=400;

    /// The fields of view, in degrees across a 16:9 window.
    pub const FIELDS_OF_VIEW: RangeInclusive<u32> = 66..=110;

    /// Reads a file.
    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::from_bytes(&path.to_string_lossy(), &disk::read(path)?)
    }

    /// Reads a file's contents. Errors call it `name`.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        Self::parse(bytes).map_err(|error| error.in_file(name))
    }

    /// Strict JSON with every setting spelled out, unless one is out of its range.
    pub fn to_json(&self) -> Result<String, Error> {
        Header::SETTINGS.write(|out| self.write(out), Self::parse)
    }

    fn parse(bytes: &[u8]) -> Result<Self, Error> {
        Header::SETTINGS.read(bytes, KEYS, Self::read)
    }

    fn read(fields: &Fields) -> Result<Self, Error> {
        let usual = Self::default();
        let volume = |key, usual| fields.whole_or(key, 0..=Self::FULL_VOLUME, usual);
        Ok(Self {
            music: volume("music", usual.music)?,
            effects: volume("effects", usual.effects)?,
            muted: fields.flag_or("muted", usual.muted)?,
            full_screen: fields.flag_or("full_screen", usual.full_screen)?,
            reduced_motion: fields.flag_or("reduced_motion", usual.reduced_motion)?,
            aim_guide: fields.flag_or("aim_guide", usual.aim_guide)?,
            sensitivity: fields.whole_or("sensitivity", Self::SENSITIVITIES, usual.sensitivity)?,
            field_of_view: fields.whole_or(
                "field_of_view",
                Self::FIELDS_OF_VIEW,
                usual.field_of_view,
            )?,
            inverted_look: fields.flag_or("inverted_look", usual.inverted_look)?,
            head_bob: fields.flag_or("head_bob", usual.head_bob)?,
            profile: fields.unless_null("profile").map(Node::file_name).transpose()?,
        })
    }

    fn write(&self, out: &mut Writer) {
        out.integer("music", self.music);
        out.integer("effects", self.effects);
        out.flag("muted", self.muted);
        out.flag("full_screen", self.full_screen);
        out.flag("reduced_motion", self.reduced_motion);
        out.flag("aim_guide", self.aim_guide);
        out.integer("sensitivity", self.sensitivity);
        out.integer("field_of_view", self.field_of_view);
        out.flag("inverted_look", self.inverted_look);
        out.flag("head_bob", self.head_bob);
        out.optional_text("profile", self.profile.as_deref());
    }
}
