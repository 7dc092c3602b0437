//! What outlasts a frame and belongs to no one screen.

mod runs;
mod saving;
#[cfg(test)]
mod tests;

use peg_audio::{Cue, Gain, Music, Sound};
use peg_core::{Degrees, Seconds, Seed};
use peg_format::Settings;
use peg_render::solid::{Governor, Optics};

use self::runs::UnsavedRun;
use self::saving::Saving;
use super::notices::Notices;
use crate::data::{self, Autosaves, Levels, Preferences, ProfileId, Profiles, Replays};
use crate::{Config, Request};

pub(crate) struct Services {
    pub levels: Levels,
    pub autosaves: Autosaves,
    pub replays: Replays,
    pub profiles: Profiles,
    pub notices: Notices,
    pub requests: Vec<Request>,
    preferences: Preferences,
    unsaved_runs: Vec<UnsavedRun>,
    saving: Saving,
    sounds: Vec<Cue>,
    seed: Option<Seed>,
    /// Whether the sound is off for this sitting only, whatever the settings say.
    is_hushed: bool,
    music: Option<Music>,
    /// Of the music and the effects, as the mixer was last told.
    volumes: [Gain; 2],
    governor: Governor,
    /// Whether the frame that is being drawn has a 3D scene.
    shows_scene: bool,
    egui: egui::Context,
}

impl Services {
    pub(crate) fn new(Config { data_dir, seed, muted }: Config, egui: egui::Context) -> Self {
        let mut news = Vec::from_iter(data::prepare(&data_dir).err());
        // Where there is no folder, that is all that there is to say.
        let troubles = if data_dir.is_dir() { &mut news } else { &mut Vec::new() };
        let preferences = Preferences::load(&data_dir, troubles);
        let settings = preferences.in_force();
        let mut services = Self {
            levels: Levels::new(&data_dir),
            autosaves: Autosaves::open(&data_dir),
            replays: Replays::new(&data_dir),
            profiles: Profiles::load(&data_dir, settings.profile.as_deref(), troubles),
            notices: Notices::default(),
            requests: Vec::from_iter(settings.full_screen.then_some(Request::FullScreen(true))),
            preferences,
            unsaved_runs: Vec::new(),
            saving: Saving::default(),
            sounds: Vec::new(),
            seed,
            is_hushed: muted,
            music: None,
            volumes: [Gain::FULL; 2],
            governor: Governor::default(),
            shows_scene: false,
            egui,
        };
        services.notices.post_all(news);
        services.recover_runs();
        services.send_volumes();
        services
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

    pub(crate) fn settings(&self) -> &Settings {
        self.preferences.in_force()
    }

    /// Puts a change into force at once. It must set values, and not toggle them.
    pub(crate) fn change_settings(&mut self, change: impl Fn(&mut Settings) + 'static) {
        self.preferences.change(change);
        self.send_volumes();
    }

    /// How to draw this frame's 3D scene.
    pub(crate) fn optics(&mut self) -> Optics {
        self.shows_scene = true;
        Optics {
            field_of_view: Degrees(self.settings().field_of_view.into()),
            head_bob: self.settings().head_bob,
            scene_scale: self.governor.scale(),
        }
    }

    /// Takes note of how long the last frame took, if it had such a scene.
    pub(crate) fn note_drawing(&mut self, took: Seconds) {
        if std::mem::take(&mut self.shows_scene) {
            self.governor.observe(took);
        }
    }

    /// Lets someone play, now and at the next start.
    pub(crate) fn choose_profile(&mut self, id: &ProfileId) {
        self.profiles.choose(id);
        let ProfileId(file) = self.profiles.current_id();
        if self.settings().profile.as_ref() != Some(&file) {
            self.change_settings(move |settings| settings.profile = Some(file.clone()));
        }
    }

    pub(crate) fn toggle_full_screen(&mut self) {
        let is_full = !self.settings().full_screen;
        self.change_settings(move |settings| settings.full_screen = is_full);
        self.requests.push(Request::FullScreen(is_full));
    }

    pub(crate) fn play(&mut self, sound: Sound) {
        if !self.is_muted() {
            self.sounds.push(Cue::Sound(sound));
        }
    }

    pub(crate) fn set_music(&mut self, music: Music) {
        if !self.is_muted() && self.music.replace(music) != Some(music) {
            self.sounds.push(Cue::Music(Some(music)));
        }
    }

    pub(crate) fn is_muted(&self) -> bool {
        self.is_hushed || self.settings().muted
    }

    pub(crate) fn toggle_sound(&mut self) {
        let is_muted = !self.is_muted();
        self.is_hushed = false;
        self.change_settings(move |settings| settings.muted = is_muted);
    }

    pub(crate) fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.sounds)
    }

    fn send_volumes(&mut self) {
        // Squaring makes each step of a slider sound about as large as the last.
        let gain = |volume: u32| Gain((volume as f32 / Settings::FULL_VOLUME as f32).powi(2));
        let [music, effects] = match self.is_muted() {
            true => [Gain::SILENT; 2],
            false => [self.settings().music, self.settings().effects].map(gain),
        };
        if std::mem::replace(&mut self.volumes, [music, effects]) != self.volumes {
            self.sounds.push(Cue::Volume { music, effects });
        }
    }
}
