//! The top of a level's high scores, as a part of another screen.

use egui::{Pos2, Rect, Sense, Vec2, vec2};
use peg_core::GameId;
use peg_format::HighScore;
use peg_render::theme::{self, GILT, GOLD, INK, MIST};
use peg_render::{Painter, Rgba, Text};

use crate::data::Standing;
use crate::games::{Mode, Playable};
use crate::ui::{Services, Ui};

const ROWS: usize = 5;
const GAP: f32 = 4.0;

/// Rows have the sizes below at this height, and grow or shrink as a whole.
const ROW_HEIGHT: f32 = 48.0;

/// Gold, silver and bronze, each from top to bottom.
const MEDALS: [[Rgba; 2]; 3] =
    [GILT, [Rgba::hex(0xffffff), Rgba::hex(0x9aa3c7)], [Rgba::hex(0xffcfa3), Rgba::hex(0xc06a2c)]];

pub(super) struct Board {
    standings: Vec<Standing>,
    /// The index of the run that is on screen, which always has a row.
    current: Option<usize>,
}

impl Board {
    pub(super) fn new(game: GameId, key: &str, services: &Services) -> Self {
        Self { standings: services.profiles.standings(game, key), current: None }
    }

    /// Leaves out the runs of all but the one who is playing.
    pub(super) fn only_own(mut self, services: &Services) -> Self {
        let playing = services.profiles.current_id();
        self.standings.retain(|standing| standing.id == playing);
        self
    }

    /// Picks out a run: where it has been entered, or else where it would go as it stands.
    pub(super) fn with_run<G: Playable>(
        mut self,
        game: &G,
        mode: &Mode,
        services: &Services,
    ) -> Self {
        let merit = G::merit(game.level(), mode, game.total(), game.tick());
        let mut run = Standing {
            id: services.profiles.current_id(),
            player: services.profiles.name().into(),
            score: HighScore::new(merit),
            mode: G::ABOUT.name_of(mode),
        };
        run.score.remark = game.remark();
        let is_it = |other: &Standing| {
            (&other.id, other.mode, other.score.merit(), &other.score.remark)
                == (&run.id, run.mode, merit, &run.score.remark)
        };
        self.current = self.standings.iter().rposition(is_it).or_else(|| {
            let place = self.standings.partition_point(|other| other.score.merit() >= merit);
            self.standings.insert(place, run);
            Some(place)
        });
        self
    }

    pub(super) fn show(&self, painter: &mut Painter, ui: &Ui, area: Rect) {
        let pitch = (area.height() + GAP) / ROWS as f32;
        for row in 0..ROWS {
            let index = if row + 1 == ROWS { self.current.unwrap_or(0).max(row) } else { row };
            let size = vec2(area.width(), pitch - GAP);
            let place = Rect::from_min_size(area.min + vec2(0.0, row as f32 * pitch), size);
            let rect = Rect::from_min_size(Pos2::ZERO, size * ROW_HEIGHT / size.y);
            let painter = &mut painter.fitted(rect.size(), place);
            let rank = rect.left_center() + vec2(26.0, 0.0);
            painter.rect(rect, 10.0, MIST.faded(0.08));
            let Some(standing) = self.standings.get(index) else {
                painter
                    .text(rank, Text::new(&(index + 1).to_string(), 19.0).color(MIST.faded(0.35)));
                continue;
            };
            let is_current = self.current == Some(index);
            if is_current {
                painter.rect(rect, 10.0, GOLD.faded(0.16));
                painter.frame(rect, 10.0, 2.0, GOLD);
            }
            draw_rank(painter, rank, 15.0, index);
            let words = show_standing(painter, rect, standing);
            let marker = if is_current { " (this run)" } else { "" };
            ui.area(painter, rect, &format!("{}. {words}{marker}", index + 1), Sense::hover());
        }
    }
}

/// Returns what it says.
fn show_standing(painter: &mut Painter, row: Rect, standing: &Standing) -> String {
    let Standing { player, score, mode, .. } = standing;
    let (total, details) = (theme::grouped(score.total), details([score.remark.as_deref(), *mode]));
    let figure = Text::new(&total, 26.0).gradient(GILT).right().within(150.0);
    painter.text(row.right_center() - vec2(14.0, 0.0), figure);
    let (start, room) =
        (row.left_center() + vec2(52.0, 0.0), row.width() - painter.text_width(figure) - 78.0);
    painter.text(start - vec2(0.0, 9.0), Text::new(player, 20.0).left().within(room));
    painter
        .text(start + vec2(0.0, 12.0), Text::new(&details, 15.0).color(MIST).left().within(room));
    format!("{player}: {total}, {details}")
}

/// The line under a player's name, from whichever of its parts there are.
pub(super) fn details<const N: usize>(parts: [Option<&str>; N]) -> String {
    Vec::from_iter(parts.into_iter().flatten().filter(|part| !part.is_empty())).join(" · ")
}

/// The place of the score with this index, on a medal if it has earned one.
pub(super) fn draw_rank(painter: &mut Painter, at: Pos2, radius: f32, index: usize) {
    if let Some(&metal) = MEDALS.get(index) {
        painter.gradient_rect(Rect::from_center_size(at, Vec2::splat(2.0 * radius)), radius, metal);
    }
    let (rank, ink) = ((index + 1).to_string(), if index < MEDALS.len() { INK } else { MIST });
    painter.text(at + vec2(0.0, 0.5), Text::new(&rank, radius + 5.0).color(ink));
}
