//! The first screen.

mod games;
mod title;

use egui::{Pos2, Rect, pos2, vec2};
use peg_audio::{Effect, Sound};
use peg_core::{GameId, Seconds, with_game};
use peg_render::theme::{self, GOLD, INK, MIST, STAGE};
use peg_render::{Painter, Rgba, Text};

use self::games::Pressed;
use super::attraction::Attraction;
use super::help::Help;
use super::lobby::Lobby;
use super::profile::Profile;
use super::runs::Runs;
use super::{Designer, Navigation, Screen, Settings, campaign};
use crate::data::Progress;
use crate::games::{About, Playable};
use crate::ui::{Button, Icon, Services, Ui, avatar};

/// The middle and the width of the column that holds the title and the buttons.
const COLUMN: f32 = 214.0;
const WIDTH: f32 = 356.0;

const GAP: f32 = 10.0;

/// The height of an ordinary button, and the width of one that is only a picture.
const SIDE: f32 = 54.0;

const PLAY: Rect =
    Rect::from_min_max(pos2(COLUMN - WIDTH / 2.0, 262.0), pos2(COLUMN + WIDTH / 2.0, 342.0));

/// The top of the lowest pair of buttons, and from one pair to the next.
const LAST_PAIR: f32 = 478.0;
const PITCH: f32 = 62.0;

/// The top of the row that is the same for every game.
const FOOT: f32 = 558.0;

/// Where a proof is played, clear of the column, and under it the games.
const ATTRACTION: Rect = Rect::from_min_max(pos2(428.0, 22.0), pos2(STAGE.x - 36.0, 508.0));
const GAMES: Rect =
    Rect::from_min_max(pos2(ATTRACTION.min.x, 534.0), pos2(ATTRACTION.max.x, 624.0));

#[derive(Clone, Copy)]
enum Item {
    Play,
    /// One that only the chosen game has.
    Own(fn(&mut Services) -> Box<dyn Screen>),
    Designer(Designer),
    Replays,
    Help,
    Settings,
    Profile,
    Sound,
    Quit,
}

/// Buttons side by side, each with its name and its place.
type Row = Vec<(Item, &'static str, Rect)>;

/// The column's buttons. Those between Play and the foot go in pairs, from the bottom up.
fn rows(about: &About) -> Vec<Row> {
    let row = |top: f32, items: &[(Item, &'static str)], widths: &[f32]| {
        let mut left = PLAY.left();
        let place = |(&(item, name), &width)| {
            let rect = Rect::from_min_size(pos2(left, top), vec2(width, SIDE));
            left += width + GAP;
            (item, name, rect)
        };
        items.iter().zip(widths).map(place).collect::<Row>()
    };
    let mut items: Vec<_> = about.extras.iter().map(|it| (Item::Own(it.open), it.name)).collect();
    items.extend(about.designer.map(|designer| (Item::Designer(designer), "Designer")));
    items.extend([
        (Item::Replays, "Replays"),
        (Item::Help, "How to play"),
        (Item::Settings, "Settings"),
    ]);

    let mut rows = vec![vec![(Item::Play, "Play", PLAY)]];
    rows.extend(items.rchunks(2).enumerate().rev().map(|(up, pair)| {
        let width = (WIDTH + GAP) / pair.len() as f32 - GAP;
        row(LAST_PAIR - up as f32 * PITCH, pair, &[width; 2])
    }));
    let foot = [(Item::Profile, "Profile"), (Item::Sound, "Sound"), (Item::Quit, "Quit")];
    rows.push(row(FOOT, &foot, &[WIDTH - 2.0 * (SIDE + GAP), SIDE, SIDE]));
    rows
}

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
        let game = services.profiles.game();
        let screen: Box<dyn Screen> = match self {
            Self::Play => {
                return Some(Navigation::Restart(with_game!(game, G => start::<G>(services))));
            }
            Self::Own(open) => open(services),
            Self::Designer(designer) => (designer.library)(services),
            Self::Replays => Box::new(Runs::saved(services)),
            Self::Help => with_game!(game, G => Box::new(Help::<G>::new())),
            Self::Settings => Box::new(Settings::new()),
            Self::Profile => Box::new(Profile::new(game, services)),
            Self::Sound => {
                services.toggle_sound();
                return None;
            }
            Self::Quit => return Some(Navigation::Quit),
        };
        Some(Navigation::Open(screen))
    }
}

pub(crate) struct MainMenu {
    attraction: Attraction,
}

impl MainMenu {
    pub(crate) fn new(services: &Services) -> Self {
        Self { attraction: Attraction::starting_at(services.profiles.game(), 0) }
    }

    /// The play goes on only for someone who is there to see it.
    fn show_background(&mut self, painter: &mut Painter, ui: &mut Ui) {
        let is_watched = ui.keyboard.has_focus();
        let area = painter.fitted(STAGE, painter.visible()).transform() * ATTRACTION;
        self.attraction.apply_settings(ui.services);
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
        let title = stage.sprite((), column, |stage| title::draw(stage, column));
        stage.stamp(&title, Pos2::ZERO);

        let (game, mut chosen) = (self.attraction.game, None);
        let rows = rows(About::of(game));
        for &(item, name, rect) in rows.iter().flatten() {
            chosen = chosen.or(item.show(stage, ui, name, rect).then_some(item));
        }
        let spare = PLAY.with_min_y(PLAY.bottom() + GAP).with_max_y(rows[1][0].2.top());
        if spare.height() > SIDE {
            // The scenery behind the words can be as bright as they are.
            stage.rect(spare.with_max_y(spare.top() + SIDE), theme::CORNER, INK.faded(0.72));
            let words = Text::new(About::of(game).pitch, 19.0).color(MIST).within(WIDTH - 24.0);
            stage.text(spare.center_top() + vec2(0.0, SIDE / 2.0), words);
            ui.area(stage, spare, About::of(game).pitch, egui::Sense::hover());
        }

        let is_on_play = ui.is_focused("Play");
        let steps = ui.arrange(rows.iter().map(|row| row.iter().map(|&(_, name, _)| name)));
        let stepped = (is_on_play && steps != 0).then(|| {
            ui.services.play(Sound::new(Effect::Click));
            neighbour(game, steps)
        });
        let next = match games::show(stage, ui, GAMES, game) {
            Some(Pressed::Card(other)) if other != game => Some(other),
            Some(Pressed::Card(_)) => return Item::Play.choose(ui.services),
            Some(Pressed::Designer(it)) => return Item::Designer(it).choose(ui.services),
            None => stepped,
        };
        if let Some(next) = next {
            ui.services.profiles.choose_game(next);
            self.resume(ui.services);
            return Some(Navigation::Dissolve);
        }
        chosen?.choose(ui.services)
    }

    /// Someone else may be playing by now, who last chose another game.
    fn resume(&mut self, services: &mut Services) {
        if self.attraction.game != services.profiles.game() {
            *self = Self::new(services);
        }
    }
}

/// The screens that Play leads to.
fn start<G: Playable>(services: &mut Services) -> Vec<Box<dyn Screen>> {
    match &G::ABOUT.endless {
        Some(endless) => vec![Box::new(Lobby::<G>::new(endless, services))],
        None => campaign::start::<G>(services),
    }
}

/// The game that is so many steps to the right, going round.
fn neighbour(game: GameId, steps: i32) -> GameId {
    let index = GameId::ALL.iter().position(|&other| other == game).unwrap_or_default();
    GameId::ALL[(index as i32 + steps).rem_euclid(GameId::ALL.len() as i32) as usize]
}

/// Who is playing, and their awards in the chosen game. Returns whether it was pressed.
fn show_profile(stage: &mut Painter, ui: &mut Ui, name: &str, rect: Rect) -> bool {
    let state = Button::new(name).interact(stage, ui, rect);
    let stage =
        &mut stage.shifted(vec2(0.0, if state.is_held { 2.0 } else { -2.0 * state.highlight }));
    let profile = ui.services.profiles.current();
    let game = ui.services.profiles.game();
    let (awards, progress) = (&About::of(game).awards, Progress::in_game(game, profile));
    let earned = progress.stars.to_string();
    let count = Text::new(&earned, 21.0).color(GOLD).right();
    let room = rect.width() - 102.0 - stage.text_width(count);
    theme::panel(stage, rect);
    if state.shows_focus {
        stage.frame(rect.expand(5.0), theme::CORNER + 5.0, 3.0, Rgba::WHITE);
    }
    stage.rect(rect.shrink(3.0), theme::CORNER - 3.0, MIST.faded(0.2 * state.highlight));
    avatar(stage, rect.left_center() + vec2(28.0, 0.0), 18.0, profile.name());
    let player = Text::new(profile.name(), 22.0).left().within(room);
    stage.text(rect.left_center() + vec2(56.0, 0.0), player);
    let mut words = format!("Playing as {}", profile.name());
    if progress.most_stars > 0 {
        (awards.draw)(stage, 2, rect.right_center() - vec2(22.0, 0.0), 10.0, true);
        stage.text(rect.right_center() - vec2(38.0, 0.0), count);
        words += &format!(", with {earned} {}", awards.name.to_lowercase());
    }
    ui.area(stage, rect, &words, egui::Sense::hover());
    state.is_clicked
}
