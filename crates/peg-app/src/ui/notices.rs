//! Messages that slide in over any screen, and go by themselves.

use std::collections::VecDeque;

use egui::{Rect, Sense, emath::easing, pos2, vec2};
use peg_render::theme::{self, ALARM, INK, MINT, STAGE};
use peg_render::{Outline, Painter, Text};

use super::Ui;

/// Seconds that a notice stays, unless it is clicked away.
const STAY: f32 = 9.0;

/// Seconds that good news stays.
const BRIEF_STAY: f32 = 2.2;

/// Seconds that it takes to slide in or out.
const SLIDE: f32 = 0.25;

const WIDTH: f32 = 760.0;
const TEXT_SIZE: f32 = 18.0;
const LINE_HEIGHT: f32 = 24.0;
const MOST_LINES: usize = 8;

/// Messages waiting to be shown, one at a time.
#[derive(Debug, Default)]
pub(crate) struct Notices {
    waiting: VecDeque<String>,
    /// Seconds that the first has been shown.
    age: f32,
    /// The latest good news, and the seconds that it has been shown.
    news: Option<(String, f32)>,
}

impl Notices {
    /// Says briefly that something went well. Trouble that is on show is out of date, and goes.
    pub(crate) fn announce(&mut self, message: String) {
        if self.age > 0.0 {
            self.age = self.age.max(STAY - SLIDE);
        }
        self.news = Some((message, 0.0));
    }

    /// Says that something went wrong.
    pub(crate) fn post(&mut self, message: String) {
        self.news = None;
        if self.waiting.front() == Some(&message) {
            self.age = self.age.min(SLIDE);
        }
        if !self.waiting.contains(&message) {
            self.waiting.push_back(message);
        }
    }

    pub(crate) fn post_all(&mut self, messages: Vec<String>) {
        messages.into_iter().for_each(|message| self.post(message));
    }

    pub(crate) fn messages(&self) -> impl Iterator<Item = &String> {
        self.waiting.iter()
    }

    pub(crate) fn clear(&mut self) {
        *self = Self::default();
    }
}

impl Ui<'_> {
    pub(crate) fn show_notices(&mut self, painter: &mut Painter) {
        if self.services.notices.waiting.is_empty() {
            self.show_news(painter);
        } else {
            self.show_trouble(painter);
        }
    }

    /// Clicks pass through it, so it never holds anyone up.
    fn show_news(&mut self, painter: &mut Painter) {
        let Some((message, age)) = self.services.notices.news.take() else { return };
        let age = age + self.elapsed.0 as f32;
        let shown = easing::cubic_out((age.min(BRIEF_STAY - age) / SLIDE).clamp(0.0, 1.0));

        let mut stage = painter.fitted(vec2(WIDTH + 40.0, STAGE.y), painter.visible());
        let text = Text::new(&message, 21.0).left().within(WIDTH - 90.0);
        let (middle, height, hidden) = match self.has_toolbar {
            true => (stage.visible().bottom() - 23.0, 40.0, 60.0),
            false => (stage.visible().top() + 52.0, 56.0, -110.0),
        };
        let size = vec2(stage.text_width(text) + 82.0, height);
        let mut stage = self.arriving(&mut stage, vec2(0.0, hidden), shown);
        let panel = Rect::from_center_size(pos2(WIDTH / 2.0 + 20.0, middle), size);
        theme::panel(&mut stage, panel);
        let badge = panel.left_center() + vec2(32.0, 0.0);
        stage.disc(badge, 14.0, MINT);
        let tick = Outline::through([(-6.0, 0.5), (-2.0, 5.0), (6.5, -4.5)]);
        stage.stroke(&tick.placed(badge, 1.0, 0.0), 3.5, INK);
        stage.text(badge + vec2(26.0, 0.0), text);
        self.area(&stage, panel, &message, Sense::hover());

        self.services.notices.news = (age < BRIEF_STAY).then_some((message, age));
        self.keep_moving();
    }

    fn show_trouble(&mut self, painter: &mut Painter) {
        let Some(message) = self.services.notices.waiting.front().cloned() else { return };
        let age = self.services.notices.age + self.elapsed.0 as f32;
        let shown = easing::cubic_out((age.min(STAY - age) / SLIDE).clamp(0.0, 1.0));

        let mut stage = painter.fitted(vec2(WIDTH + 40.0, STAGE.y), painter.visible());
        let mut lines = stage.wrap(&message, TEXT_SIZE, WIDTH - 64.0);
        lines.truncate(MOST_LINES);
        let height = lines.len() as f32 * LINE_HEIGHT + 32.0;
        // Under an editor's toolbar, since Save is wanted most when there is trouble.
        let top = stage.visible().top() + if self.has_toolbar { 68.0 } else { 16.0 };
        let mut stage = self.arriving(&mut stage, vec2(0.0, -height - 40.0), shown);
        let panel = Rect::from_min_size(pos2(20.0, top), vec2(WIDTH, height));
        theme::panel(&mut stage, panel);
        stage.rect(
            Rect::from_min_size(panel.min + vec2(18.0, 16.0), vec2(6.0, height - 32.0)),
            3.0,
            ALARM,
        );
        for (line, index) in lines.into_iter().zip(0u8..) {
            let at = panel.min + vec2(40.0, 16.0 + (f32::from(index) + 0.5) * LINE_HEIGHT);
            stage.text(at, Text::new(line, TEXT_SIZE).left());
        }

        self.is_enabled = true;
        let is_dismissed = self.area(&stage, panel, &message, Sense::CLICK).clicked();
        let notices = &mut self.services.notices;
        notices.age = if is_dismissed { age.max(STAY - SLIDE) } else { age };
        if notices.age >= STAY {
            notices.waiting.pop_front();
            notices.age = 0.0;
        }
        self.keep_moving();
    }
}
