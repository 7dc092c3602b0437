//! Aiming, firing and looking down a tall level, by mouse, finger or keyboard.

use egui::{Event, Key, MouseWheelUnit, PointerButton, Pos2, Rect, Sense, vec2};
use peg_core::pegs::{Aim, CANNON_PIVOT, Guide, Input, Pegs, Surface};
use peg_core::{Degrees, Game, Seconds, Tick};
use peg_render::Painter;
use peg_render::pegs::{Layout, PegsView};

use super::hint::Hinting;
use crate::games::keys::{ACT, DOWN, Steering, UP, axis};
use crate::games::{Controls, Places};
use crate::ui::Ui;

/// How far one notch of the wheel turns the cannon.
const FINE_TURN: f64 = 0.1;

/// Too small a turn to see, and enough for a ball to leave the top of a peg in a bounce or two.
const A_HAIR: Degrees = Degrees(0.1);

/// How far a touchpad scrolls, in points, for one notch.
const POINTS_PER_NOTCH: f32 = 20.0;

/// In degrees. A tap with Shift is a notch of the wheel.
const STEERING: Steering =
    Steering { step: 0.5, delay: Seconds(0.15), acceleration: 150.0, top_speed: 75.0, fine: 0.2 };

/// After fine aim, the pointer takes over again only once it has moved this far, so that the nudge
/// of a click does not undo it.
const POINTER_SLACK: f32 = 5.0;

/// How far a tap on a key looks down, and how fast a held one does, in board units.
const LOOK_STEP: f64 = 90.0;
const LOOK_SPEED: f64 = 900.0;

/// How long a tip stays at the start of a shot.
const TIP_TIME: Tick = Seconds(3.5).ticks();

/// A level's lesson stays until this many shots are fired.
const LESSON_SHOTS: u32 = 2;

#[derive(Default)]
pub(crate) struct Cannoneer {
    aim: Aim,
    /// The aim that the game last got.
    sent: Aim,
    /// A shot that waits for the next tick.
    shot: Option<Aim>,
    pointer: Option<Pos2>,
    /// Where the pointer was when the wheel last turned.
    fine_aimed_at: Option<Pos2>,
    is_dragging: bool,
    /// For how long a key has been turning the cannon.
    turning_for: Seconds,
    shots_fired: u32,
    fired_at: Tick,
    has_looked: bool,
    hint: Hinting,
}

impl Cannoneer {
    fn point(&mut self, layout: &Layout, at: Pos2) {
        self.pointer = Some(at);
        if self.fine_aimed_at.is_none_or(|from| from.distance(at) > POINTER_SLACK) {
            self.fine_aimed_at = None;
            self.aim = self.hint.attract(Aim::toward(layout.on_board(at)));
        }
    }

    /// Fires if the cannon is ready. From further down the level it comes back to the cannon instead.
    fn fire(&mut self, game: &Pegs, view: &mut PegsView) {
        if view.camera.look() > 0.0 {
            view.camera.look_at(0.0);
        } else if game.awaits_input() && self.shot.is_none() {
            if self.aim == Aim::DOWN && !self.hint.is_on() && would_bounce_straight_up(game) {
                self.aim = Aim::DOWN.turned(A_HAIR);
            }
            (self.shot, self.hint) = (Some(self.aim), Hinting::Off);
            self.shots_fired += 1;
            self.fired_at = game.tick();
        }
    }

    fn read_pointer(
        &mut self,
        game: &Pegs,
        view: &mut PegsView,
        layout: &Layout,
        stage: &Painter,
        ui: &Ui,
    ) {
        let is_on_gauge = |at: Pos2| game.level().is_tall() && gauge_handle(layout).contains(at);
        let is_on_board = |at: Pos2| layout.board.contains(at) && !is_on_gauge(at);
        for event in ui.events() {
            match event {
                Event::PointerMoved(at) => {
                    let at = ui.locate(stage, at);
                    // Going to a button leaves the aim as it was.
                    if self.is_dragging || is_on_board(at) {
                        self.point(layout, at);
                    }
                }
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                    let at = ui.locate(stage, pos);
                    let was_dragging =
                        std::mem::replace(&mut self.is_dragging, pressed && is_on_board(at));
                    if self.is_dragging || was_dragging {
                        self.point(layout, at);
                    }
                    if was_dragging && !pressed {
                        self.fire(game, view);
                    }
                }
                Event::Touch { phase: egui::TouchPhase::Cancel, .. } => self.is_dragging = false,
                Event::MouseWheel { unit, delta, .. } => {
                    let per_notch =
                        if unit == MouseWheelUnit::Point { POINTS_PER_NOTCH } else { 1.0 };
                    let notches = f64::from(-(delta.x + delta.y) / per_notch);
                    if view.camera.look() > 0.0 || ui.pointer(stage).is_some_and(is_on_gauge) {
                        look_by(game, view, notches * LOOK_STEP);
                    } else {
                        self.aim = self.aim.turned(Degrees(notches * FINE_TURN));
                        self.fine_aimed_at = self.pointer;
                    }
                }
                _ => {}
            }
        }
    }

    fn read_keys(&mut self, game: &Pegs, view: &mut PegsView, ui: &Ui) {
        if let Some(turn) = STEERING.read(&mut self.turning_for, ui) {
            self.aim = self.aim.turned(Degrees(turn));
        }
        let ((taps, way), (pages, _)) =
            (axis(UP, DOWN, ui), axis(&[Key::PageUp], &[Key::PageDown], ui));
        look_by(game, view, (taps + 5.0 * pages) * LOOK_STEP + way * LOOK_SPEED * ui.elapsed.0);
        if ui.keyboard.taps(ACT) > 0 {
            self.fire(game, view);
        }
    }

    /// What a newcomer needs to know at this point.
    fn tip(&self, game: &Pegs) -> Option<&'static str> {
        let level = game.level();
        if game.awaits_input() {
            match self.shots_fired {
                0 | 1 if level.is_tall() && !self.has_looked => {
                    Some("There is more below: press Down, or drag the gauge on the right")
                }
                0 => Some("Aim, then click or press Space. Hit every orange peg"),
                _ => None,
            }
        } else {
            match self.shots_fired {
                _ if game.tick().since(self.fired_at) > TIP_TIME => None,
                1 if game.bucket().is_some() && !level.is_tall() => {
                    Some("A ball in the bucket is a free ball")
                }
                2 => Some("Hold F or the right button to speed up"),
                _ => None,
            }
        }
    }
}

/// A shot straight down onto the very top of a peg bounces on the spot until it is stuck. That is
/// correct, but looks broken, and on a symmetrical board it is the first shot that anyone tries.
fn would_bounce_straight_up(game: &Pegs) -> bool {
    game.guide(Aim::DOWN).contact.is_some_and(|(surface, at)| {
        matches!(surface, Surface::Peg(_)) && (at.x - CANNON_PIVOT.x).abs() < 1e-6
    })
}

/// The depth gauge, made wide enough for a finger.
fn gauge_handle(layout: &Layout) -> Rect {
    layout.depth_gauge.expand(12.0)
}

fn look_by(game: &Pegs, view: &mut PegsView, distance: f64) {
    if distance != 0.0 && game.awaits_input() {
        view.camera.look_at(view.camera.look() + distance);
    }
}

impl Controls<Pegs> for Cannoneer {
    fn read(
        &mut self,
        game: &Pegs,
        view: &mut PegsView,
        painter: &mut Painter,
        ui: &mut Ui,
    ) -> bool {
        let layout = Layout::of(painter.size());
        let stage = layout.stage(painter);
        if let Some(aim) = self.hint.poll() {
            (self.aim, self.fine_aimed_at) = (aim, self.pointer);
        }
        self.read_pointer(game, view, &layout, &stage, ui);
        self.read_keys(game, view, ui);

        if game.level().is_tall() {
            let gauge = ui.area(
                &stage,
                gauge_handle(&layout),
                "Look down the level",
                Sense::DRAG | Sense::CLICK,
            );
            if let Some(at) = gauge.interact_pointer_pos().filter(|_| game.awaits_input()) {
                let depth = ui.locate(&stage, at).y - layout.depth_gauge.top();
                view.camera.look_at_share(depth / layout.depth_gauge.height());
            }
        }
        let is_looking = view.camera.look() > 0.0 && self.shot.is_none();
        self.has_looked |= is_looking;
        // A hint is true only of the tick that it was asked on.
        is_looking || self.hint.is_on()
    }

    fn take_inputs(&mut self) -> Vec<Input> {
        let mut inputs = Vec::from_iter(self.shot.take().map(Input::Fire));
        if inputs.last().map_or(self.sent, |shot| shot.aim()) != self.aim {
            inputs.push(Input::Aim(self.aim));
        }
        self.sent = self.aim;
        inputs
    }

    fn let_go(&mut self) {
        self.is_dragging = false;
    }

    fn resume(&mut self, game: &Pegs) {
        let Self { shots_fired, has_looked, .. } = *self;
        *self =
            Self { aim: game.aim(), sent: game.aim(), shots_fired, has_looked, ..Self::default() };
    }

    fn toggle_hint(&mut self, game: &Pegs) {
        self.hint = if self.hint.is_on() { Hinting::Off } else { Hinting::about(game) };
    }

    fn prepare_view(&self, game: &Pegs, view: &mut PegsView, shows_guide: bool) {
        self.hint.show(self.aim, &mut view.advice);
        let aim = view.advice.as_ref().map_or(game.aim(), |advice| advice.cannon);
        view.guide = if shows_guide { game.guide(aim) } else { Guide::default() };
    }

    fn prompt(
        &self,
        game: &Pegs,
        view: &PegsView,
        standing: Option<&'static str>,
        lesson: Option<&'static str>,
    ) -> Option<&'static str> {
        (view.camera.look() > 0.0)
            .then_some("Paused while you look. Click or press Space to go back")
            .or(self.hint.prompt(self.aim))
            .or(standing)
            .or(lesson.filter(|_| game.awaits_input() && self.shots_fired < LESSON_SHOTS))
            .or(self.tip(game))
    }

    fn places<'a>(painter: &'a mut Painter) -> (Painter<'a>, Places) {
        let layout = Layout::of(painter.size());
        // On the frame, where it hides neither a peg nor the bucket.
        let banner = layout.board.center_bottom() + vec2(0.0, 9.0);
        (layout.stage(painter), Places::new(banner, &layout.buttons))
    }
}
