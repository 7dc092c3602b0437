//! Sliding a marble along the rail and letting it go, by mouse, finger or keyboard.

use egui::{Event, PointerButton, Pos2, TouchPhase, vec2};
use peg_core::marbles::{Input, Level, Marbles, Mode, Spot, Throw};
use peg_core::{Game, Seconds, Tick};
use peg_render::Painter;
use peg_render::marbles::{Layout, MarblesView};

use super::swing::Swing;
use crate::games::keys::{ACT, Steering};
use crate::games::{Controls, Places};
use crate::ui::Ui;

/// In the board's units.
const STEERING: Steering = Steering {
    step: 6.0,
    delay: Seconds(0.08),
    acceleration: 2_200.0,
    top_speed: 900.0,
    fine: 0.25,
};

/// A level's lesson stays until this many marbles are let go, and the tip on throwing until this many.
const LESSON_DROPS: u32 = 3;
const TIP_DROPS: u32 = 7;

/// Someone who has read the lesson for this long and dropped nothing is told how.
const HESITATION: Tick = Seconds(6.0).ticks();

pub(crate) struct Hand {
    /// From the left wall.
    x: f64,
    /// The spot that the game last got.
    sent: Spot,
    /// A release that waits for the next tick.
    release: Option<Throw>,
    swing: Swing,
    /// Whether the hand is where the pointer is. If not, it gets there by a jump, which is no throw.
    follows_pointer: bool,
    is_pressing: bool,
    /// For how long a key has been sliding the marble.
    sliding_for: Seconds,
    has_thrown: bool,
}

impl Default for Hand {
    fn default() -> Self {
        Self {
            x: Spot::MIDDLE.x(),
            sent: Spot::MIDDLE,
            release: None,
            swing: Swing::default(),
            follows_pointer: false,
            is_pressing: false,
            sliding_for: Seconds(0.0),
            has_thrown: false,
        }
    }
}

impl Hand {
    fn move_to(&mut self, x: f64, ui: &Ui) {
        self.x = x.clamp(0.0, Level::WIDTH);
        self.swing.note(Seconds(ui.now()), self.x);
    }

    fn point(&mut self, x: f64, ui: &Ui) {
        if !std::mem::replace(&mut self.follows_pointer, true) {
            self.swing.forget();
        }
        self.move_to(x, ui);
    }

    /// What letting go just now would be.
    fn throw(&self) -> Throw {
        let fastest = f64::from(Throw::FASTEST);
        let speed = self.swing.speed().clamp(-fastest, fastest).round() as i16;
        Throw { spot: Spot::nearest(self.x), speed }
    }

    fn release(&mut self) {
        self.release = Some(self.throw());
        self.has_thrown |= self.throw().speed != 0;
    }

    fn read_pointer(&mut self, layout: &Layout, stage: &Painter, ui: &Ui) {
        let along = |at: Pos2| layout.on_board(ui.locate(stage, at)).x;
        let is_idle = !self.follows_pointer && !ui.keyboard.is_in_use();
        if let Some(at) = ui.pointer(stage).filter(|_| is_idle) {
            self.point(layout.on_board(at).x, ui);
        }
        for event in ui.events() {
            match event {
                Event::PointerMoved(at) => self.point(along(at), ui),
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                    let is_on_board = layout.board.contains(ui.locate(stage, pos));
                    let was_pressing =
                        std::mem::replace(&mut self.is_pressing, pressed && is_on_board);
                    if self.is_pressing || was_pressing {
                        self.point(along(pos), ui);
                    }
                    if was_pressing && !pressed {
                        self.release();
                    }
                }
                Event::PointerGone => self.follows_pointer = false,
                Event::Touch { phase: TouchPhase::Cancel, .. } => self.is_pressing = false,
                _ => {}
            }
        }
    }

    fn read_keys(&mut self, ui: &Ui) {
        let slide = STEERING.read(&mut self.sliding_for, ui);
        self.follows_pointer &= slide.is_none();
        self.move_to(self.x + slide.unwrap_or(0.0), ui);
        if ui.keyboard.taps(ACT) > 0 {
            self.release();
        }
    }

    /// What a newcomer needs to know at this point of a level that teaches.
    fn tip(&self, game: &Marbles, lesson: &'static str) -> Option<&'static str> {
        match game.rail().thrown() {
            0 if game.tick() > HESITATION => None,
            ..LESSON_DROPS => Some(lesson),
            ..TIP_DROPS if !self.has_thrown => {
                Some("Let go while moving, and the marble is thrown")
            }
            _ if game.rail().held().is_bomb => {
                Some("Match this bomb, and it shoves its neighbours")
            }
            _ => None,
        }
    }
}

/// A race does not start until its first marble is picked up or let go, so there is time to look at the level.
fn is_on_its_marks(game: &Marbles) -> bool {
    game.mode() == Mode::Time && game.tick() == Tick(0)
}

impl Controls<Marbles> for Hand {
    fn read(
        &mut self,
        game: &Marbles,
        _: &mut MarblesView,
        painter: &mut Painter,
        ui: &mut Ui,
    ) -> bool {
        let layout = Layout::of(painter.size());
        self.read_pointer(&layout, &layout.stage(painter), ui);
        self.read_keys(ui);
        is_on_its_marks(game) && !self.is_pressing && self.release.is_none()
    }

    fn take_inputs(&mut self) -> Vec<Input> {
        let spot = Spot::nearest(self.x);
        let mut inputs = Vec::from_iter(self.release.take().map(Input::Release));
        if inputs.last().map_or(self.sent, |release| release.spot()) != spot {
            inputs.push(Input::Move(spot));
        }
        self.sent = spot;
        inputs
    }

    fn let_go(&mut self) {
        (self.is_pressing, self.follows_pointer) = (false, false);
        self.swing.forget();
    }

    fn resume(&mut self, game: &Marbles) {
        let spot = game.rail().spot();
        *self = Self { x: spot.x(), sent: spot, has_thrown: self.has_thrown, ..Self::default() };
    }

    fn prepare_view(&self, _: &Marbles, view: &mut MarblesView, shows_guide: bool) {
        view.set_hand(Some(self.throw()));
        view.set_guide(shows_guide);
    }

    fn prompt(
        &self,
        game: &Marbles,
        _: &MarblesView,
        standing: Option<&'static str>,
        lesson: Option<&'static str>,
    ) -> Option<&'static str> {
        let warning = match game.mode() {
            Mode::Relaxed => "Marbles that stay in the rail's way are lifted out",
            _ => "The pile is in the rail's way: match it down, quickly",
        };
        let first = "Point, then click or press Space to drop the marble";
        (game.blocked_for().map(|_| warning))
            .or(standing)
            .or(is_on_its_marks(game).then_some("The clock starts with your first marble"))
            .or_else(|| self.tip(game, lesson?))
            .or((game.rail().thrown() == 0).then_some(first))
    }

    fn places<'a>(painter: &'a mut Painter) -> (Painter<'a>, Places) {
        let layout = Layout::of(painter.size());
        let banner = layout.board.center_bottom() + vec2(0.0, 9.0);
        (layout.stage(painter), Places::new(banner, &layout.buttons))
    }
}
