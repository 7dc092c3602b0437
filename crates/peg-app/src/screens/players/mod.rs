//! Choosing who is playing, and adding, saving, renaming and deleting profiles.

mod actions;

use egui::{Event, Rect};
use peg_core::GameId;
use peg_core::pegs::Backdrop;
use peg_format::Profile;
use peg_render::theme::MINT;
use peg_render::{Painter, scenery};

use self::actions::{Action, Question};
use super::card::{self, PICTURE};
use super::shelf::ShelfAction;
use super::{Navigation, Screen, header, shelf};
use crate::data::{ProfileId, Progress};
use crate::ui::{Grid, Pages, Services, Ui, avatar};

const GRID: Grid = Grid { top: 208.0, ..shelf::GRID };

/// What a card shows of a profile.
#[derive(Clone, Hash)]
struct Player {
    id: ProfileId,
    name: String,
    progress: Progress,
    /// How far they have got, in words.
    remark: String,
    is_playing: bool,
}

pub(crate) struct Players {
    /// There is always one.
    players: Vec<Player>,
    pages: Pages,
    question: Option<Question>,
    /// The game whose saves these are shown as. With none, they are shown as players of all.
    game: Option<GameId>,
}

impl Players {
    pub(crate) fn new(services: &mut Services) -> Self {
        Self::of(None, services)
    }

    pub(crate) fn saves(game: GameId, services: &mut Services) -> Self {
        Self::of(Some(game), services)
    }

    fn of(game: Option<GameId>, services: &mut Services) -> Self {
        let pages = Pages::new(GRID).with_rows(1);
        let mut screen = Self { players: Vec::new(), pages, question: None, game };
        screen.read_again(services, &services.profiles.current_id());
        screen
    }

    fn chosen(&self) -> &Player {
        &self.players[self.pages.current]
    }

    /// Lists them again. The choice goes to `wanted`, or else stays in its place.
    fn list(&mut self, services: &Services, wanted: &ProfileId) {
        let playing = services.profiles.current_id();
        let player = |(id, profile): (ProfileId, &Profile)| Player {
            is_playing: id == playing,
            id,
            name: profile.name().to_owned(),
            progress: Progress::of(profile),
            remark: self.game.map_or_else(|| in_all(profile), |it| Progress::in_words(it, profile)),
        };
        self.players = services.profiles.all().into_iter().map(player).collect();
        let found = self.players.iter().position(|player| player.id == *wanted);
        self.pages.current = found.unwrap_or(self.pages.current).min(self.players.len() - 1);
    }

    /// Another copy of the game may have changed the files, or one may be back from the trash.
    fn read_again(&mut self, services: &mut Services, wanted: &ProfileId) {
        let mut news = Vec::new();
        services.profiles.read_again(&mut news);
        services.notices.post_all(news);
        self.list(services, wanted);
    }
}

impl Screen for Players {
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation> {
        ui.is_enabled = self.question.is_none();
        if ui.is_enabled && ui.events().contains(&Event::WindowFocused(true)) {
            self.read_again(ui.services, &self.chosen().id.clone());
        }
        let (heading, hint, actions) = match self.game {
            Some(_) => (
                "Save and load",
                "Your progress is saved after every level. Save as keeps a copy to come back to",
                actions::OF_SAVES,
            ),
            None => (
                "Who is playing?",
                "Each player has their own awards, scores and statistics",
                Action::ALL,
            ),
        };
        let stage = &mut shelf::stage(painter, Backdrop::Dawn, hint);
        let back = header(stage, ui, heading);
        let mut clicked = None;
        for (index, rect) in self.pages.show(stage, ui, self.players.len()) {
            if self.players[index].show(stage, ui, rect, index == self.pages.current) {
                clicked = Some(index);
            }
        }
        let opened = shelf::opens(&mut self.pages, ui, clicked).then_some(Action::Choose);
        // Only the profile that is playing has anything to save.
        let applies =
            |it| self.chosen().is_playing || !matches!(it, Action::Save | Action::SaveCopy);
        let action = opened.or(shelf::show_actions(stage, ui, actions, applies));
        self.show_question(painter, ui).or(back).or_else(|| self.act(action?, ui))
    }

    fn title(&self) -> Option<String> {
        Some("Players".into())
    }
}

fn in_all(profile: &Profile) -> String {
    let Progress { levels, completed, stars, most_stars } = Progress::of(profile);
    format!("{completed} of {levels} levels · {stars} of {most_stars} awards")
}

impl Player {
    /// Returns whether it was clicked.
    fn show(&self, stage: &mut Painter, ui: &mut Ui, rect: Rect, is_chosen: bool) -> bool {
        let Progress { levels, completed, .. } = self.progress;
        // Players can share a name, but files cannot.
        let label = format!("{} ({})", self.name, self.id.0);
        card::show_face(stage, ui, rect, &label, is_chosen, self, |painter| {
            // The scenery moves on as the player does.
            let reached = (completed * Backdrop::ALL.len() / levels).min(Backdrop::ALL.len() - 1);
            scenery::paint(Backdrop::ALL[reached], &mut painter.clipped(PICTURE));
            avatar(painter, PICTURE.center(), 58.0, &self.name);
            card::draw_caption(painter, 0.0, &self.name, &self.remark);
            if self.is_playing {
                card::draw_tags(painter, &[("PLAYING", MINT)]);
            }
        })
    }
}
