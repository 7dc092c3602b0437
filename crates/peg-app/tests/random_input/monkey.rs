//! A player who does anything at all, and who prefers buttons that they have seldom pressed.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use egui::{
    Event, ImeEvent, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2,
    TouchDeviceId, TouchId, TouchPhase, Vec2, pos2, vec2,
};
use peg_core::GameId;
use peg_render::{Image, Size};

use crate::player::{ONE_BALL, ONE_PEG, Player, TALL, button, key};

/// Frames cost by the pixel, so the window is small.
const WINDOW: Size = Size::new(284, 160);
const LARGEST: Size = Size::new(640, 360);
const ODD_SIZES: [(u32, u32); 9] =
    [(0, 0), (0, 160), (284, 0), (1, 1), (2, 700), (700, 3), (9, 7), (151, 333), (640, 360)];

/// The longest frame that the game does not cut short, so that much happens in few of them.
const FRAME: f64 = 0.1;

const PLAYING_KEYS: [Key; 12] = {
    use Key::*;
    [Space, Enter, Tab, ArrowLeft, ArrowRight, ArrowUp, ArrowDown, W, Z, Y, Delete, Escape]
};
const SHORTCUTS: [Key; 20] = {
    use Key::*;
    [A, B, C, D, E, F, G, H, K, N, P, R, S, T, V, X, Num1, Num3, Home, End]
};
const BUTTONS: [PointerButton; 4] = {
    use PointerButton::*;
    [Primary, Primary, Secondary, Middle]
};
const PHASES: [TouchPhase; 5] = {
    use TouchPhase::*;
    [Start, Move, Move, End, Cancel]
};
const TEXTS: [&str; 12] =
    ["a", " ", "0", "-7.5", "1e999", "NaN", "../x", "é", "水車", "🎯‍\u{fe0f}", "\u{202e}\n\0", ""];

const BREAKABLE: [&str; 4] = ["replays", "profiles", "levels", "autosave"];

type Act = fn(&mut Monkey);

/// Each thing to do, and how often.
const ACTS: [(u32, Act); 14] = [
    (60, Monkey::press_a_button),
    (30, Monkey::drag),
    (10, Monkey::fumble),
    (12, Monkey::use_fingers),
    (40, Monkey::press_a_key),
    (8, Monkey::write),
    (8, Monkey::roll),
    (8, Monkey::idle),
    (3, Monkey::resize),
    (3, Monkey::switch_windows),
    (4, Monkey::drop_a_file),
    (3, Monkey::stall),
    (1, Monkey::close_the_window),
    (1, Monkey::break_the_disk),
];

pub(crate) struct Monkey {
    player: Player,
    random: fastrand::Rng,
    /// What there is to drop on the window.
    files: Vec<PathBuf>,
    /// How often each button was pressed, by a hash, so that remembering takes no more memory.
    presses: Vec<u32>,
    pub rounds: usize,
    /// How many frames each screen was shown for.
    pub frames: BTreeMap<&'static str, u32>,
}

impl Monkey {
    /// It starts at a choice of profile and an offer of unsaved work from each editor.
    pub(crate) fn new(seed: u64) -> Self {
        let profile = r#"{"format": 1, "kind": "profile", "name": "Someone"}"#;
        let mut player = Player::with_data(&[
            ("profiles/one.json", profile),
            ("profiles/two.json", profile),
            (
                "autosave/1.json",
                include_str!("../fixtures/format-1/autosave/2026-01-02_03-04-05_0badf00d.json"),
            ),
            (
                "autosave/2.json",
                include_str!("../fixtures/format-1/autosave/2026-01-02_03-04-06_5eed1e55.json"),
            ),
        ]);
        (player.frame, player.screen) = (FRAME, Image::new(LARGEST));
        let files = files_to_drop(&player);
        let (random, presses) = (fastrand::Rng::with_seed(seed), vec![0; 1 << 16]);
        let mut monkey =
            Self { player, random, files, presses, rounds: 0, frames: BTreeMap::new() };
        for answer in ["Decide later", "Decide later", "That's me"] {
            monkey.wait(4);
            monkey.player.click(answer);
        }
        monkey
    }

    /// Chooses the next game at the main menu, and does a random number of random things from there.
    pub(crate) fn play_a_round(&mut self) {
        self.choose(GameId::ALL[self.rounds % GameId::ALL.len()]);
        self.press_a_button();
        // Now and then it stays long enough to get deep into a game or an editor.
        let most = if self.rounds % 7 == 6 { 200 } else { 24 };
        for _ in 0..self.random.usize(..most) {
            let mut left = self.random.u32(..ACTS.iter().map(|(share, _)| share).sum::<u32>());
            let is_chosen = |&&(share, _): &&(u32, Act)| {
                left.checked_sub(share).map(|rest| left = rest).is_none()
            };
            (ACTS.iter().find(is_chosen).unwrap().1)(self);
        }
        self.rounds += 1;
    }

    /// Draws the menu of Pegs at so many sizes that every older picture leaves the cache, and then
    /// returns what `measure` gives after each of many more.
    pub(crate) fn while_redrawing_the_menu(&mut self, measure: fn() -> usize) -> Vec<usize> {
        self.choose(GameId::Pegs);
        self.send([Event::WindowFocused(false)]);
        let redraw = |width| {
            self.player.screen = Image::new(Size::new(width, 225));
            self.player.send([]);
            measure()
        };
        (400..448).map(redraw).collect::<Vec<_>>().split_off(24)
    }

    fn choose(&mut self, game: GameId) {
        self.go_home();
        let card = self.player.buttons().find(|name| name.eq_ignore_ascii_case(game.name()));
        let card = self.player.widget(card.expect("the menu has a card for each game"));
        self.player.click_at(card.center());
        // A click on the card that was chosen already starts its game.
        self.go_home();
    }

    /// Lets go of everything, and leaves every screen as the window's close button does.
    fn go_home(&mut self) {
        (self.player.screen, self.player.pixels_per_point) = (Image::new(WINDOW), 1.0);
        let away = pos2(-9.0, -9.0);
        self.send((0..3).map(|id| finger(id, TouchPhase::Cancel, away)));
        self.send(BUTTONS.map(|which| mouse(away, which, false)));
        self.send([Event::WindowFocused(false), Event::WindowFocused(true)]);
        for tries in 0.. {
            if self.player.app().may_quit() {
                break;
            }
            self.wait(4);
            let screen = self.player.app().screen();
            let buttons = Vec::from_iter(self.player.buttons());
            assert!(tries < 9, "there is no way out of {screen}, which has {buttons:?}");
            if buttons.contains(&"Discard") {
                self.player.click("Discard");
            }
            self.mend_the_disk();
        }
        self.mend_the_disk();
        self.wait(1);
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        *self.frames.entry(self.player.app().screen()).or_default() += 1;
        self.player.send(events);
        (self.player.cues, self.player.requests) = Default::default();
    }

    fn wait(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.send([]));
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())].clone()
    }

    /// Mostly in the window.
    fn place(&mut self) -> Pos2 {
        let share = vec2(self.random.f32(), self.random.f32()) * 1.1 - Vec2::splat(0.05);
        (share * self.player.screen.size().vector() / self.player.pixels_per_point).to_pos2()
    }

    fn offset(&mut self) -> Vec2 {
        vec2(self.random.f32() - 0.5, self.random.f32() - 0.5) * self.pick(&[0.0, 4.0, 90.0, 1e5])
    }

    fn press_a_button(&mut self) {
        let screen = self.player.app().screen();
        let mut names: Vec<_> = self.player.buttons().map(str::to_owned).collect();
        names.sort();
        // The same button of the main menu leads somewhere else in each game.
        let game = screen.ends_with("MainMenu").then_some(self.rounds % GameId::ALL.len());
        let slot = |name: &String| {
            let mut hasher = DefaultHasher::new();
            (screen, game, name).hash(&mut hasher);
            usize::from(hasher.finish() as u16)
        };
        self.random.shuffle(&mut names);
        let Some(name) = names.iter().min_by_key(|name| self.presses[slot(name)]) else { return };
        self.presses[slot(name)] += 1;
        let at = self.player.widget(name).center();
        if self.random.bool() {
            self.send([Event::PointerMoved(at)]);
            self.send([button(at, true), button(at, false)]);
        } else {
            self.player.touch(TouchPhase::Start, at);
            self.player.touch(TouchPhase::End, at);
        }
        let pause = self.pick(&[0, 1, 3]);
        self.wait(pause);
    }

    fn drag(&mut self) {
        let (which, mut at) = (self.pick(&BUTTONS), self.place());
        self.send([Event::PointerMoved(at), mouse(at, which, true)]);
        for _ in 0..self.pick(&[0, 0, 1, 3]) {
            at = if self.random.bool() { self.place() } else { at + self.offset() };
            self.send([Event::PointerMoved(at)]);
        }
        self.send([mouse(at, which, false)]);
    }

    /// Half a gesture, which other acts then interrupt.
    fn fumble(&mut self) {
        let (which, at) = (self.pick(&BUTTONS), self.place());
        let (down, up) = (mouse(at, which, true), mouse(at, which, false));
        let event = self.pick(&[down, up, Event::PointerMoved(at), Event::PointerGone]);
        self.send([event]);
    }

    fn use_fingers(&mut self) {
        for _ in 0..self.random.u32(1..5) {
            let (phase, at) = (self.pick(&PHASES), self.place());
            match self.random.u64(..3) {
                0 => self.player.touch(phase, at),
                other => self.send([finger(other, phase, at)]),
            }
        }
    }

    /// It may stay down.
    fn press_a_key(&mut self) {
        let keys = self.pick(&[&PLAYING_KEYS[..], Key::ALL, &SHORTCUTS]);
        let (which, plain) = (self.pick(keys), Modifiers::NONE);
        let held =
            self.pick(&[plain, plain, plain, Modifiers::SHIFT, Modifiers::COMMAND, Modifiers::ALT]);
        let down = Event::Key {
            key: which,
            physical_key: Some(which),
            pressed: true,
            repeat: false,
            modifiers: held,
        };
        let up = (self.random.u8(..5) > 0).then(|| key(which, false));
        self.send([Event::ModifiersChanged(held), down].into_iter().chain(up));
    }

    fn write(&mut self) {
        let text = self.pick(&TEXTS).repeat(self.pick(&[1, 1, 1, 300]));
        let event = self.pick(&[
            Event::Text(text.clone()),
            Event::Paste(text.clone()),
            Event::Paste(self.player.copied.clone()),
            Event::Ime(ImeEvent::Preedit { text: text.clone(), active_range_chars: None }),
            Event::Ime(ImeEvent::Commit(text)),
            Event::Copy,
            Event::Cut,
        ]);
        self.send([event]);
    }

    fn roll(&mut self) {
        let wheel = Event::MouseWheel {
            unit: self.pick(&[MouseWheelUnit::Line, MouseWheelUnit::Point, MouseWheelUnit::Page]),
            delta: self.offset(),
            phase: TouchPhase::Move,
            source: MouseWheelSource::Unknown,
            modifiers: self.pick(&[Modifiers::NONE, Modifiers::COMMAND]),
        };
        let (zoom, push) = (self.random.f32() * 3.0, self.offset());
        let event = self.pick(&[wheel, Event::Zoom(zoom), Event::MouseMoved(push)]);
        self.send([event]);
    }

    fn idle(&mut self) {
        let frames = self.random.u32(..20);
        self.wait(frames);
    }

    /// It does a few things in the odd window.
    fn resize(&mut self) {
        let (width, height) = self.pick(&ODD_SIZES);
        self.player.screen = Image::new(Size::new(width, height));
        self.player.pixels_per_point = self.pick(&[1.0, 0.5, 1.25, 3.0]);
        for act in [Self::fumble, Self::drag, Self::press_a_key, Self::roll, Self::press_a_button] {
            act(self);
        }
        self.player.screen = Image::new(WINDOW);
    }

    fn switch_windows(&mut self) {
        let has_focus = self.random.bool();
        self.send([Event::WindowFocused(!has_focus), Event::WindowFocused(has_focus)]);
    }

    fn drop_a_file(&mut self) {
        let file = self.files[self.random.usize(..self.files.len())].clone();
        self.player.drop_file(file);
    }

    fn stall(&mut self) {
        self.player.time += self.pick(&[-FRAME, 1.0, 30.0, 3600.0]);
        self.player.app().note_drawing(std::time::Duration::from_millis(self.random.u64(..400)));
        self.wait(1);
    }

    fn close_the_window(&mut self) {
        self.player.app().may_quit();
        self.wait(1);
    }

    /// Puts a file in the place of a folder, until the end of the round.
    fn break_the_disk(&mut self) {
        let name = self.pick(&BREAKABLE);
        let folder = self.player.data(name);
        if folder.is_dir() && fs::rename(&folder, folder.with_extension("away")).is_ok() {
            // Another thread may have made the folder again, which is no less of a surprise.
            let _ = fs::write(folder, "in the way");
        }
    }

    fn mend_the_disk(&mut self) {
        for folder in BREAKABLE.map(|name| self.player.data(name)) {
            let _ = fs::remove_file(&folder);
            let _ = fs::rename(folder.with_extension("away"), folder);
        }
    }
}

/// Each game's first level and its proof, some short levels, and things that cannot be opened.
fn files_to_drop(player: &Player) -> Vec<PathBuf> {
    let first = |&game| peg_levels::ALL.iter().find(|level| level.game == game).unwrap();
    let built_in = GameId::ALL.iter().map(first).flat_map(|it| [it.level, it.proof]).map(Vec::from);
    let short = [ONE_PEG, ONE_BALL, TALL, r#""pegs": []"#, r#""pegs": ["#];
    let short = short.map(|keys| fs::read(player.write_level(keys)).unwrap());
    let write = |(index, bytes): (usize, Vec<u8>)| {
        let path = player.folder.path().join(format!("dropped-{index}"));
        fs::write(&path, bytes).unwrap();
        path
    };
    let written = built_in.chain(short).enumerate().map(write);
    written.chain(["", "missing", "settings.json"].map(|name| player.data(name))).collect()
}

fn mouse(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

fn finger(id: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None }
}
