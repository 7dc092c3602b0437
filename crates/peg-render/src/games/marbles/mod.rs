//! How Marbles looks.

mod art;
mod layout;
mod palette;
mod thumbnail;

use emath::{Pos2, Rect};
use peg_core::marbles::{Event, Level, Marbles, Throw};
use peg_core::{Game, Seconds};

pub use art::glass::marble_icon;
pub use art::medal::rank_medal;
pub use layout::Layout;
pub use palette::paint_backdrop;

use self::art::{fixtures, glass};
use self::layout::place;
use crate::cabinet::{self, SCREEN, World, panel};
use crate::motion::Pulse;
use crate::{Accent, Drawn, Painter, Pose, View, theme};

impl Drawn for Marbles {
    type View = MarblesView;

    fn thumbnail(level: &Level, painter: &mut Painter, rect: Rect) {
        thumbnail::draw(level, painter, rect);
    }
}

/// The view of a game of Marbles.
#[derive(Clone, Debug)]
pub struct MarblesView {
    hand: Option<Throw>,
    has_guide: bool,
}

impl MarblesView {
    /// Shows the held marble, and its guide, for the throw that the player would make just now.
    /// With none, as in a replay, they are where the game has the rail.
    pub fn set_hand(&mut self, hand: Option<Throw>) {
        self.hand = hand;
    }

    /// Turns the drop guide on or off. A new view has it off.
    pub fn set_guide(&mut self, is_on: bool) {
        self.has_guide = is_on;
    }

    fn draw_board(&self, game: &Marbles, stage: &mut Painter, board: Rect) {
        let (painter, radius) = (&mut stage.shifted(board.min.to_vec2()), game.radius() as f32);
        for (pad, [_, at]) in game.level().springs.iter().zip(game.springs()) {
            fixtures::draw_spring(painter, pad, place(at), 0.0);
        }
        let hand = self.hand.unwrap_or(Throw::drop_at(game.rail().spot()));
        for &point in game.guide(hand).path.iter().step_by(4).filter(|_| self.has_guide) {
            painter.disc(place(point), 2.0, glass::shine(game.rail().held().color));
        }
        let marbles = game.marbles().map(|it| (it.kind, it.center, it.angle.radians() as f32));
        for (kind, at, radians) in
            marbles.chain([(game.rail().held(), game.hanging_at(hand.spot), 0.0)])
        {
            let shadow = glass::shadow(painter, kind, radius);
            painter.stamp(&shadow, place(at));
            let sprite = glass::marble(painter, kind, radius, radians);
            painter.pose(&sprite, Pose::at(place(at)));
        }
    }

    fn draw_cabinet(game: &Marbles, stage: &mut Painter, board: Rect) {
        cabinet::draw(stage, (game.level().backdrop, board), 0.0, &game.level().name, |stage| {
            fixtures::draw_fixed(
                &mut stage.clipped(board).shifted(board.min.to_vec2()),
                game.level(),
            );
        });
    }
}

impl View<Marbles> for MarblesView {
    fn new(_: &Marbles) -> Self {
        Self { hand: None, has_guide: false }
    }

    fn set_reduced_motion(&mut self, _: bool) {}

    fn prefer_stillness(&mut self) {}

    fn observe(&mut self, _: &Marbles, _: &[Event]) {}

    fn paced(&self, elapsed: Seconds) -> Seconds {
        elapsed
    }

    fn animate(&mut self, _: &Marbles, _: Seconds) {}

    fn accents(&self) -> &[Accent] {
        &[]
    }

    fn is_settled(&self) -> bool {
        true
    }

    fn draw(&self, game: &Marbles, painter: &mut Painter, _: f32) {
        let (layout, palette) = (Layout::of(painter.size()), game.level().backdrop.palette());
        let stage = &mut layout.stage(painter);
        Self::draw_cabinet(game, stage, layout.board);
        self.draw_board(game, stage, layout.board);
        for (rect, caption, number) in [
            (layout.score, "SCORE", theme::grouped(game.score())),
            (layout.time, "TIME", theme::clock(game.tick())),
        ] {
            palette.draw_panel(stage, rect);
            panel::caption_in(stage, rect, caption, palette.quiet);
            panel::number(stage, rect, &number, theme::GILT, Pulse(0.0));
        }
    }

    fn draw_bare(&self, game: &Marbles, painter: &mut Painter, area: Rect, _: f32) {
        let board = Rect::from_min_size(Pos2::ZERO, SCREEN);
        let stage = &mut painter.fitted(SCREEN, area);
        Self::draw_cabinet(game, stage, board);
        self.draw_board(game, stage, board);
    }
}
