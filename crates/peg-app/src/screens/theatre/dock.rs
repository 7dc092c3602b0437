//! The controls under the play.

use egui::{KeyboardShortcut, Modifiers, Rect, Sense, pos2, vec2};
use peg_render::theme::{ALARM, GILT, GOLD, INK, MINT, MIST, PANEL};
use peg_render::{Painter, Rgba, Text};

use super::command::Command;
use super::layout::Layout;
use super::speed::Speed;
use super::{Theatre, seek_bar};
use crate::games::Playable;
use crate::screens::card::draw_tags_from;
use crate::ui::{Face, Icon, Tile, Ui};

const LABEL_SIZE: f32 = 17.0;

impl<G: Playable> Theatre<G> {
    /// Fills `area`, which is in pixels. Returns the command that was pressed.
    pub(super) fn show_dock(
        &mut self,
        painter: &mut Painter,
        ui: &mut Ui,
        layout: &Layout,
        area: Rect,
    ) -> Option<Command> {
        painter.gradient_rect(area, 0.0, PANEL);
        let dock = &mut painter.fitted(layout.size, area);
        let edge = Rect::from_x_y_ranges(dock.visible().x_range(), 0.0..=2.0);
        dock.gradient_rect(edge, 0.0, [Rgba::hex(0x8676d6), PANEL[0]]);
        self.draw_caption(dock, ui, layout.caption);

        let mut pressed = None;
        let (speed, progress) =
            (self.transport.speed.to_string(), self.export.as_ref().map(|it| it.share()));
        let percent = progress.map(|share| format!("{:.0}%", share * 100.0));
        for (command, name, face, rect) in self.controls(layout, &speed, percent.as_deref()) {
            let tile = Tile {
                name,
                shortcut: command.key().map(|key| KeyboardShortcut::new(Modifiers::NONE, key)),
                is_on: command == Command::PlayOrPause,
                is_available: self.allows(command),
            };
            if tile.show(dock, ui, rect, |painter, at, color| {
                face.draw(painter, at, LABEL_SIZE, color);
            }) {
                pressed = Some(command);
            }
        }
        ui.area(dock, layout.speed[1], &format!("Speed {speed}"), Sense::hover());
        if let Some(share) = progress {
            let gauge = layout.actions[2].shrink2(vec2(9.0, 4.0));
            let gauge = gauge.with_min_y(gauge.bottom() - 4.0);
            dock.rect(gauge, 2.0, INK);
            dock.rect(gauge.with_max_x(gauge.lerp_inside([share, 0.0]).x), 2.0, MINT);
        }

        let held = seek_bar::show(dock, ui, layout.seek_bar, &self.transport);
        let was_scrubbing = std::mem::replace(&mut self.is_scrubbing, held.is_some());
        if was_scrubbing != self.is_scrubbing
            || held.is_some_and(|tick| tick != self.transport.now())
        {
            ui.keep_moving();
        }
        held.into_iter().for_each(|tick| self.transport.seek(tick));
        if ui.is_enabled {
            ui.show_tip(dock);
        }
        pressed
    }

    /// Whether a command would do anything just now.
    pub(super) fn allows(&self, command: Command) -> bool {
        let transport = &self.transport;
        match command {
            Command::StepBack | Command::PreviousMark => transport.now() > transport.start(),
            Command::StepOn | Command::NextMark => transport.now() < transport.end(),
            Command::Slower => transport.speed > Speed::SLOWEST,
            Command::Faster => transport.speed < Speed::FASTEST,
            Command::TakeOver => self.is_whole() && !self.is_game_over(),
            Command::Keep => self.is_whole(),
            _ => true,
        }
    }

    /// Each control, with its name, its face and its place.
    fn controls<'a>(
        &self,
        layout: &Layout,
        speed: &'a str,
        percent: Option<&'a str>,
    ) -> Vec<(Command, &'static str, Face<'a>, Rect)> {
        let Layout { leave, transport, speed: speeds, actions, .. } = *layout;
        let (play, play_icon) = match (self.transport.has_ended(), self.transport.is_playing) {
            (true, _) => ("Watch again", Icon::TurnLeft),
            (_, true) => ("Pause", Icon::Pause),
            (_, false) => ("Play", Icon::Play),
        };
        let mut controls = vec![
            (Command::Leave, "Back", Face::Icon(Icon::Back), leave),
            (Command::PreviousMark, "Previous mark", Face::Icon(Icon::JumpBack), transport[0]),
            (Command::StepBack, "Back one tick", Face::Icon(Icon::Left), transport[1]),
            (Command::PlayOrPause, play, Face::Icon(play_icon), transport[2]),
            (Command::StepOn, "On one tick", Face::Icon(Icon::Right), transport[3]),
            (Command::NextMark, "Next mark", Face::Icon(Icon::JumpOn), transport[4]),
            (Command::Slower, "Slower", Face::Icon(Icon::Less), speeds[0]),
            (Command::NormalSpeed, "Normal speed", Face::Words(speed), speeds[1]),
            (Command::Faster, "Faster", Face::Icon(Icon::More), speeds[2]),
            match percent {
                Some(percent) => {
                    (Command::Gif, "Cancel the GIF", Face::Both(Icon::Cancel, percent), actions[2])
                }
                None => (Command::Gif, "Make a GIF", Face::Both(Icon::Film, "GIF"), actions[2]),
            },
        ];
        if self.is_whole() {
            controls.extend([
                (
                    Command::TakeOver,
                    "Take over from here",
                    Face::Both(Icon::Joystick, "Take over"),
                    actions[0],
                ),
                (Command::Keep, "Name and keep", Face::Both(Icon::Bookmark, "Keep"), actions[1]),
            ]);
        }
        controls
    }

    /// The run's name, over what there is to know about it.
    fn draw_caption(&self, painter: &mut Painter, ui: &Ui, rect: Rect) {
        let title = if self.is_whole() { self.name() } else { "Instant replay".into() };
        let tags = [
            ("DIFFERS", ALARM, self.transport.surveyed().divergence().is_some()),
            ("ASSISTED", MIST, self.notes.is_assisted()),
            ("KEPT", MINT, self.is_kept),
        ];
        let tags: Vec<_> = tags
            .into_iter()
            .filter_map(|(word, color, applies)| applies.then_some((word, color)))
            .collect();
        let rise = if tags.is_empty() { 0.0 } else { 12.0 };
        let text = Text::new(&title, 22.0 - rise / 4.0).gradient([GILT[0], GOLD]).left();
        painter.text(rect.left_center() - vec2(0.0, rise), text.within(rect.width()));

        let words = tags.iter().fold(title.clone(), |words, (tag, ..)| format!("{words}, {tag}"));
        ui.area(painter, rect, &words, Sense::hover());
        let mut small = painter.fitted(rect.size() * 1.4, rect);
        draw_tags_from(&mut small, pos2(0.0, rect.height() * 1.4 - 25.0), &tags);
    }
}
