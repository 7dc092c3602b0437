//! The whole game, and one frame of it.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::Key;
use peg_audio::Cue;
use peg_core::{Seconds, Seed};
use peg_format::Document;
use peg_levels::BuiltIn;
use peg_render::{Cache, Painter, Size};

use crate::screens::{self, Navigation, OpenError, Players, Screen, recovery};
use crate::stack::Stack;
use crate::transition::{Manner, Transition};
use crate::ui::{Keyboard, Services, TextField, Ui};

/// A frame that took longer than this counts as this long, so a stall slows the game for a moment
/// instead of making it leap.
const LONGEST_FRAME: f64 = 0.1;

/// What the first frame after a still spell counts as.
const USUAL_FRAME: f64 = 1.0 / 60.0;

/// How the game is started.
#[derive(Clone, Debug)]
pub struct Config {
    /// Where saved data goes.
    pub data_dir: PathBuf,
    /// The seed of every run. Without one, each run gets a fresh seed.
    pub seed: Option<Seed>,
    /// Whether the sound starts switched off, whatever the settings say. It is not saved in them.
    pub muted: bool,
}

/// Something that only the window can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Open a folder in the system's file manager.
    ShowFolder(PathBuf),
    /// Fill the screen, or stop doing so.
    FullScreen(bool),
    /// End the program.
    Quit,
}

/// All that a frame gives besides its pixels.
pub struct Frame {
    /// What to play.
    pub cues: Vec<Cue>,
    /// What the window should do.
    pub requests: Vec<Request>,
    /// The window's title.
    pub title: String,
    /// When to draw again if no input comes first. [`Duration::MAX`] is never.
    pub redraw_after: Duration,
    /// Whether the window should hide the mouse and hold it. If it can, it sends the mouse's raw
    /// motion as [`egui::Event::MouseMoved`]; if not, the game steers by the pointer.
    pub captures_mouse: bool,
    /// The pointer's shape, and the widgets for assistive technology.
    pub platform: egui::PlatformOutput,
}

/// The whole game, less its window and sound device.
pub struct App {
    egui: egui::Context,
    cache: Cache,
    keyboard: Keyboard,
    services: Services,
    screens: Stack,
    transition: Option<Transition>,
    /// Whether the first frame is to ask who is playing. Someone who brings a file is not held up.
    asks_who: bool,
    /// When the last frame was drawn, if it asked for the next at once.
    moving_since: Option<f64>,
}

impl App {
    /// Starts at the main menu. Before it come an offer of any work that was left unsaved, and a
    /// choice of profile if there are several.
    pub fn new(config: Config) -> Self {
        let egui = egui::Context::default();
        egui.options_mut(|options| {
            // Drawing happens during a pass, so there must be only one. The stage scales by itself.
            options.max_passes = std::num::NonZeroUsize::MIN;
            options.zoom_with_keyboard = false;
            // A slow press counts, and so does one by a finger that slides a little.
            options.input_options.max_click_dist = 24.0;
            options.input_options.max_click_duration = f64::INFINITY;
        });
        TextField::install(&egui);
        let mut services = Services::new(config, egui.clone());
        let mut screens = Stack::new(&services);
        screens.slip_under(recovery::offer(&mut services));
        Self {
            egui,
            cache: Cache::default(),
            keyboard: Keyboard::default(),
            asks_who: services.profiles.all().len() > 1,
            services,
            screens,
            transition: None,
            moving_since: None,
        }
    }

    /// The context that input is gathered for.
    pub fn egui(&self) -> &egui::Context {
        &self.egui
    }

    /// Plays a level file at once, or shows a replay file, in place of any run on screen.
    pub fn open(&mut self, path: &Path) -> Result<(), OpenError> {
        self.start(screens::open(path, &self.services)?);
        Ok(())
    }

    /// Plays a built-in level at once, as it was shipped.
    pub fn open_built_in(&mut self, built_in: &BuiltIn) -> Result<(), OpenError> {
        let level = Document::from_bytes(built_in.id, built_in.level)?;
        self.start(screens::play(&level, built_in.id, &self.services)?);
        Ok(())
    }

    fn start(&mut self, screen: Box<dyn Screen>) {
        let navigation =
            if self.screens.top().is_run() { Navigation::Replace } else { Navigation::Open };
        self.screens.navigate(navigation(screen), &mut self.services);
        self.asks_who = false;
    }

    /// Starts in the designer: at a level file, which may be a draft, or else at the library. An
    /// offer of unsaved work stays in front.
    pub fn edit(&mut self, path: Option<&Path>) -> Result<(), OpenError> {
        self.screens.slip_under(screens::edit(path, &self.services)?);
        self.asks_who = false;
        Ok(())
    }

    /// Starts in the designer at a built-in level, or at the player's modification of it.
    pub fn edit_built_in(&mut self, built_in: &'static BuiltIn) -> Result<(), OpenError> {
        self.screens.slip_under(screens::edit_built_in(built_in, &self.services)?);
        self.asks_who = false;
        Ok(())
    }

    /// Answers the window's close button. Returns whether the program may end now; if not, the
    /// player is asked about what is not saved, and [`Request::Quit`] may follow.
    pub fn may_quit(&mut self) -> bool {
        self.screens.may_quit(&mut self.services)
    }

    /// The type of the screen on show. It tells a test where its input has led.
    pub fn screen(&mut self) -> &'static str {
        self.screens.top().type_name()
    }

    /// Tells the player that a [`Request`] could not be met.
    pub fn report(&mut self, trouble: String) {
        self.services.notices.post(trouble);
    }

    /// Tells how long the last [`frame`](Self::frame) took. While frames are slow, 3D scenes are
    /// drawn at a lower resolution.
    pub fn note_drawing(&mut self, took: Duration) {
        self.services.note_drawing(Seconds(took.as_secs_f64()));
    }

    /// Takes the input since the last frame, moves on, and fills `pixels`.
    pub fn frame(&mut self, mut input: egui::RawInput, pixels: &mut [u32], size: Size) -> Frame {
        if size.area() == 0 {
            return self.frame(input, &mut [0], Size::new(1, 1));
        }
        if std::mem::take(&mut self.asks_who) {
            self.screens.slip_under([Box::new(Players::new(&mut self.services)) as _]);
        }
        for file in std::mem::take(&mut input.dropped_files) {
            if !self.screens.top().take_file(file.path(), &mut self.services)
                && let Err(error) = self.open(file.path())
            {
                self.services.notices.post(error.to_string());
            }
        }
        self.keyboard.read(&mut input);
        let now = input.time.unwrap_or_default();
        let elapsed =
            self.moving_since.map_or(USUAL_FRAME, |last| (now - last).clamp(0.0, LONGEST_FRAME));

        let mut cache = std::mem::take(&mut self.cache);
        let mut output = self.egui.clone().run_ui(input, |egui| {
            self.show(egui, &mut Painter::new(pixels, size, &mut cache), Seconds(elapsed));
        });
        self.cache = cache;
        output.textures_delta.clear();
        let delays = output.viewport_output.values().map(|viewport| viewport.repaint_delay);
        let redraw_after = delays.min().unwrap_or(Duration::MAX);
        self.moving_since = redraw_after.is_zero().then_some(now);

        let top = self.screens.top();
        self.services.set_music(top.music());
        Frame {
            cues: self.services.take_cues(),
            requests: std::mem::take(&mut self.services.requests),
            title: top
                .title()
                .map_or_else(|| "Peg Arcade".into(), |title| format!("Peg Arcade: {title}")),
            redraw_after,
            captures_mouse: top.captures_mouse()
                && self.keyboard.has_focus()
                && !self.keyboard.is_touched(),
            platform: output.platform_output,
        }
    }

    fn show(&mut self, egui: &egui::Ui, painter: &mut Painter, elapsed: Seconds) {
        let ui = &mut Ui::new(egui, &self.keyboard, &mut self.services, elapsed);
        if ui.keyboard.asks_for_full_screen() {
            ui.services.toggle_full_screen();
        }
        if ui.keyboard.typed(Key::M) && !ui.is_typing() {
            ui.services.toggle_sound();
            let news = if ui.services.is_muted() { "Sound off" } else { "Sound on" };
            ui.services.notices.announce(news.into());
        }
        let navigation = self.screens.top().show(painter, ui);

        self.transition.take_if(|transition| !transition.show(painter, elapsed));
        if let Some(navigation) = &navigation {
            let manner = self.screens.hand_over(navigation, ui);
            let manner = if ui.is_calm() { Manner::Fade } else { manner };
            self.transition = Some(Transition::begin(painter, manner));
        }
        if self.transition.is_some() {
            ui.keep_moving();
        }
        ui.save_what_is_due();
        ui.show_notices(painter);
        if let Some(navigation) = navigation {
            self.screens.navigate(navigation, ui.services);
            // egui would keep an entry for every widget that there has ever been.
            egui.ctx().clear_animations();
        }
    }
}

/// A run in progress is saved, and unsaved work autosaved, even if the program is unwinding from a panic.
impl Drop for App {
    fn drop(&mut self) {
        self.services.notices.clear();
        self.screens.save_all(&mut self.services);
        // There is no screen left to show these on. `eprintln!` would panic if they go to a full disk.
        for message in self.services.notices.messages() {
            let _ = writeln!(std::io::stderr(), "{message}");
        }
    }
}
