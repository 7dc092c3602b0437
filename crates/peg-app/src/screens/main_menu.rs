//! The first screen.

use std::f32::consts::PI;

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use peg_core::pegs::{Color, Pegs};
use peg_core::{Game, Seconds};
use peg_render::pegs::art::{self, Gloss};
use peg_render::theme::{self, GILT, GOLD, INK, MIST, STAGE};
use peg_render::{Painter, Rgba, Text};

use super::attraction::Attraction;
use super::daily::Daily;
use super::help::Help;
use super::library::Library;
use super::profile::Profile;
use super::runs::Runs;
use super::{Navigation, Screen, Settings, campaign};
use crate::Request;
use crate::data::Progress;
use crate::ui::{Button, Icon, Services, Ui, avatar, star};

/// The middle and the width of the column that holds the title and the buttons.
const COLUMN: f32 = 214.0;
const WIDTH: f32 = 356.0;

const GAP: f32 = 10.0;
const HALF: f32 = (WIDTH - GAP) / 2.0;

/// The height of an ordinary button, and the width of one that is only a picture.
const SIDE: f32 = 54.0;

/// Where a proof is played, clear of the column.
const ATTRACTION: Rect =
    Rect::from_min_max(pos2(428.0, 40.0), pos2(STAGE.x - 36.0, STAGE.y - 40.0));

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Play,
    Daily,
    Duel,
    Designer,
    Replays,
    Help,
    Settings,
    Profile,
    Sound,
    Quit,
}

struct Row {
    top: f32,
    height: f32,
    /// Each with its name and its width.
    items: &'static [(Item, &'static str, f32)],
}

const ROWS: &[Row] = &[
    Row { top: 262.0, height: 80.0, items: &[(Item::Play, "Play", WIDTH)] },
    Row {
        top: 354.0,
        height: SIDE,
        items: &[(Item::Daily, "Daily board", HALF), (Item::Duel, "Duel", HALF)],
    },
    Row {
        top: 416.0,
        height: SIDE,
        items: &[(Item::Designer, "Designer", HALF), (Item::Replays, "Replays", HALF)],
    },
    Row {
        top: 478.0,
        height: SIDE,
        items: &[(Item::Help, "How to play", HALF), (Item::Settings, "Settings", HALF)],
    },
    Row {
        top: 558.0,
        height: SIDE,
        items: &[
            (Item::Profile, "Profile", WIDTH - 2.0 * (SIDE + GAP)),
            (Item::Sound, "Sound", SIDE),
            (Item::Quit, "Quit", SIDE),
        ],
    },
];

impl Item {
    /// Returns whether it was pressed.
    fn show(self, stage: &mut Painter, ui: &mut Ui, name: &str, rect: Rect) -> bool {
        let button = match self {
            Self::Profile => return show_profile(stage, ui, name, rect),
            Self::Play => Button::new(name).with_icon(Icon::Play).primary(),
            Self::Sound if ui.services.is_muted() => Button::icon(name, Icon::SoundOff),
            Self::Sound => Button::icon(name, Icon::SoundOn),
            Self::Quit => Button::icon(name, Icon::Power).going_back(),
            _ => Button::new(name),
        };
        button.show(stage, ui, rect).is_clicked
    }

    fn choose(self, services: &mut Services) -> Option<Navigation> {
        let screen: Box<dyn Screen> = match self {
            Self::Play => return Some(Navigation::Restart(campaign::start(services))),
            Self::Daily => Box::new(Daily::new()),
            Self::Duel => campaign::for_duel(services),
            Self::Designer => Box::new(Library::<Pegs>::new(services)),
            Self::Replays => Box::new(Runs::saved(services)),
            Self::Help => Box::new(Help::<Pegs>::new()),
            Self::Settings => Box::new(Settings::new()),
            Self::Profile => Box::new(Profile::new(Pegs::ID, services)),
            Self::Sound => {
                services.toggle_sound();
                return None;
            }
            Self::Quit => {
                services.requests.push(Request::Quit);
                return None;
            }
        };
        Some(Navigation::Open(screen))
    }
}

pub(crate) struct MainMenu {
    attraction: Attraction,
}

impl MainMenu {
    pub(crate) fn new() -> Self {
        Self { attraction: Attraction::starting_at(0) }
    }

    /// The play goes on only for someone who is there to see it.
    fn show_background(&mut self, painter: &mut Painter, ui: &Ui) {
        let is_watched = ui.keyboard.has_focus();
        let area = painter.fitted(STAGE, painter.visible()).transform() * ATTRACTION;
        self.attraction.set_reduced_motion(ui.is_calm());
        self.attraction.show(painter, area, if is_watched { ui.elapsed } else { Seconds(0.0) });
        if is_watched {
            ui.keep_moving();
        }
    }
}

impl Screen for MainMenu {
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation> {
        self.show_background(painter, ui);
        let stage = &mut painter.fitted(STAGE, painter.visible());
        let column = stage.visible().with_max_x(ATTRACTION.left());
        let title = stage.sprite((), column, |stage| title_picture(stage, column));
        stage.stamp(&title, Pos2::ZERO);

        let mut chosen = None;
        for row in ROWS {
            let mut left = COLUMN - WIDTH / 2.0;
            for &(item, name, width) in row.items {
                let rect = Rect::from_min_size(pos2(left, row.top), vec2(width, row.height));
                chosen = chosen.or(item.show(stage, ui, name, rect).then_some(item));
                left += width + GAP;
            }
        }
        ui.arrange(ROWS.iter().map(|row| row.items.iter().map(|&(_, name, _)| name)));
        chosen?.choose(ui.services)
    }
}

/// Who is playing, and their stars. Returns whether it was pressed.
fn show_profile(stage: &mut Painter, ui: &mut Ui, name: &str, rect: Rect) -> bool {
    let state = Button::new(name).interact(stage, ui, rect);
    let stage =
        &mut stage.shifted(vec2(0.0, if state.is_held { 2.0 } else { -2.0 * state.highlight }));
    let profile = ui.services.profiles.current();
    let stars = Progress::of(profile).stars.to_string();
    let count = Text::new(&stars, 21.0).color(GOLD).right();
    let room = rect.width() - 102.0 - stage.text_width(count);
    theme::panel(stage, rect);
    if state.shows_focus {
        stage.frame(rect.expand(5.0), theme::CORNER + 5.0, 3.0, Rgba::WHITE);
    }
    stage.rect(rect.shrink(3.0), theme::CORNER - 3.0, MIST.faded(0.2 * state.highlight));
    avatar(stage, rect.left_center() + vec2(28.0, 0.0), 18.0, profile.name());
    let player = Text::new(profile.name(), 22.0).left().within(room);
    stage.text(rect.left_center() + vec2(56.0, 0.0), player);
    star(stage, rect.right_center() - vec2(22.0, 0.0), 10.0, true);
    stage.text(rect.right_center() - vec2(38.0, 0.0), count);
    let words = format!("Playing as {}, with {stars} stars", profile.name());
    ui.area(stage, rect, &words, egui::Sense::hover());
    state.is_clicked
}

/// The name under a rainbow of pegs, on a shade that fills `column` and sets it off from any scenery.
fn title_picture(stage: &mut Painter, column: Rect) {
    use Color::{Blue, Green, Orange, Pink, Purple, Yellow};
    stage.stain(column, INK, |at| {
        let inward = ((column.right() - at.x) / 260.0).clamp(0.0, 1.0);
        0.62 * inward * inward * (3.0 - 2.0 * inward)
    });

    let half = [Orange, Green, Blue, Yellow, Orange, Pink, Purple];
    let colors: Vec<_> = half.iter().chain(half.iter().rev().skip(1)).collect();
    for (&&color, index) in colors.iter().zip(0u8..) {
        let share = f32::from(index) / (colors.len() - 1) as f32;
        let at =
            pos2(COLUMN, 196.0) + Vec2::angled(PI * (1.04 + 0.92 * share)) * vec2(166.0, 150.0);
        let peg = art::peg_icon(stage, color, 14.0);
        stage.glow(at, 39.0, Gloss::of(color).plain().as_light() * 0.3);
        stage.stamp(&peg, at);
    }

    let lettering = [
        ("PEG", 138.0, 96.0, [Rgba::hex(0xffdf9e), Rgba::hex(0xff7412)]),
        ("ARCADE", 208.0, 60.0, GILT),
    ];
    for (word, y, size, colors) in lettering {
        let text = Text::new(word, size).spaced().edged();
        stage.text(pos2(COLUMN, y + 4.0), text.color(Rgba::hex(0x8a3d0c)));
        stage.text(pos2(COLUMN, y), text.gradient(colors));
    }
}
