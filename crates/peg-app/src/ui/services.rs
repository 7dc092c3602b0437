//! What outlasts a frame and belongs to no one screen.

use peg_audio::{Cue, Gain, Music, Sound};
use peg_core::Seed;

use super::notices::Notices;
use crate::data::{self, Autosaves, Levels, Replays};
use crate::{Config, Request};

pub(crate) struct Services {
    pub levels: Levels,
    pub autosaves: Autosaves,
    pub replays: Replays,
    pub notices: Notices,
    pub requests: Vec<Request>,
    sounds: Vec<Cue>,
    seed: Option<Seed>,
    is_muted: bool,
    music: Option<Music>,
    egui: egui::Context,
}

impl Services {
    pub(crate) fn new(Config { data_dir, seed, muted }: Config, egui: egui::Context) -> Self {
        let mut notices = Notices::default();
        if let Err(message) = data::prepare(&data_dir) {
            notices.post(message);
        }
        let replays = Replays::new(&data_dir);
        Self {
            levels: Levels::new(&data_dir),
            autosaves: Autosaves::new(&data_dir),
            replays,
            notices,
            requests: Vec::new(),
            sounds: Vec::new(),
            seed,
            is_muted: muted,
            music: None,
            egui,
        }
    }

    /// A way for another thread to ask for a frame.
    pub(crate) fn waker(&self) -> impl Fn() + Send + use<> {
        let egui = self.egui.clone();
        move || egui.request_repaint()
    }

    /// The seed for a new run.
    pub(crate) fn seed(&self) -> Seed {
        let clock = || jiff::Timestamp::now().as_nanosecond() as u64;
        // 53 bits, which every reader of JSON holds exactly.
        self.seed
            .unwrap_or_else(|| Seed(getrandom::u64().unwrap_or_else(|_| clock()) & ((1 << 53) - 1)))
    }

    pub(crate) fn play(&mut self, sound: Sound) {
        if !self.is_muted {
            self.sounds.push(Cue::Sound(sound));
        }
    }

    pub(crate) fn set_music(&mut self, music: Music) {
        if !self.is_muted && self.music.replace(music) != Some(music) {
            self.sounds.push(Cue::Music(Some(music)));
        }
    }

    pub(crate) fn is_muted(&self) -> bool {
        self.is_muted
    }

    pub(crate) fn toggle_sound(&mut self) {
        self.is_muted = !self.is_muted;
        self.notices.announce(if self.is_muted { "Sound off" } else { "Sound on" }.into());
        let gain = if self.is_muted { Gain::SILENT } else { Gain::FULL };
        self.sounds.push(Cue::Volume { music: gain, effects: gain });
    }

    pub(crate) fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.sounds)
    }
}
