//! Announcements. They keep their place in the view, whatever the camera does.

use std::f32::consts::PI;

use emath::{Pos2, Rect, easing, pos2, vec2};

use crate::cabinet::SCREEN;
use crate::scatter::smooth_step;
use crate::theme::{FESTIVE, GILT, INK};
use crate::{Outline, Painter, Rgba, Text};

/// Seconds that a ribbon and a headline stay, and that each takes to come and to go.
const RIBBON_LIFE: f32 = 1.7;
pub(crate) const HEADLINE_LIFE: f32 = 2.6;
const ENTRANCE: f32 = 0.25;

/// Ribbons hang in rows from just under where balls are let go. With every row taken, the oldest gives way.
const FIRST_ROW: f32 = 112.0;
const ROW_PITCH: f32 = 46.0;
const ROWS: usize = 4;

/// A headline's size. Its letters come in one after another, this many seconds apart.
const HEADLINE_SIZE: f32 = 80.0;
const LETTER_DELAY: f32 = 0.035;

/// The colour of a ribbon of bad news.
pub(crate) const SETBACK: Rgba = Rgba::hex(0xc02c50);

#[derive(Clone, Debug)]
struct Ribbon {
    color: Rgba,
    title: String,
    detail: String,
    age: f32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Callouts {
    rows: [Option<Ribbon>; ROWS],
    /// Its words, its y and its age.
    headline: Option<(&'static str, f32, f32)>,
}

impl Callouts {
    pub(crate) fn ribbon(
        &mut self,
        color: Rgba,
        title: impl Into<String>,
        detail: impl Into<String>,
    ) {
        let age = |row: &Option<Ribbon>| row.as_ref().map_or(f32::INFINITY, |ribbon| ribbon.age);
        if let Some(row) = self.rows.iter_mut().rev().max_by(|a, b| age(a).total_cmp(&age(b))) {
            *row = Some(Ribbon { color, title: title.into(), detail: detail.into(), age: 0.0 });
        }
    }

    pub(crate) fn headline(&mut self, words: &'static str, y: f32) {
        self.headline = Some((words, y, 0.0));
    }

    pub(crate) fn animate(&mut self, elapsed: f32) {
        let outlives = |age: &mut f32, life: f32| {
            *age += elapsed;
            *age >= life
        };
        for row in &mut self.rows {
            row.take_if(|ribbon| outlives(&mut ribbon.age, RIBBON_LIFE));
        }
        self.headline.take_if(|(.., age)| outlives(age, HEADLINE_LIFE));
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.headline.is_none() && self.rows.iter().all(Option::is_none)
    }

    pub(crate) fn draw(&self, painter: &mut Painter) {
        for (ribbon, row) in self.rows.iter().zip(0u8..) {
            if let Some(ribbon) = ribbon {
                ribbon.draw(painter, pos2(SCREEN.x / 2.0, FIRST_ROW + ROW_PITCH * f32::from(row)));
            }
        }
        if let Some((words, y, age)) = self.headline {
            draw_headline(&mut painter.faded((HEADLINE_LIFE - age) / ENTRANCE), words, y, age);
        }
    }
}

impl Ribbon {
    fn draw(&self, painter: &mut Painter, at: Pos2) {
        const GAP: f32 = 14.0;
        let title = Text::new(&self.title, 23.0).edged().left();
        let detail = Text::new(&self.detail, 23.0).gradient(GILT).edged().right();
        let half = (painter.text_width(title) + GAP + painter.text_width(detail)) / 2.0;
        let band = Rect::from_center_size(Pos2::ZERO, vec2(2.0 * half + 32.0, 34.0));
        let key = (&self.title, &self.detail, self.color);
        let sprite = painter.sprite(key, band.expand2(vec2(26.0, 9.0)), |painter| {
            for side in [-1.0, 1.0] {
                let corners =
                    [(-10.0, -9.0), (23.0, -9.0), (13.0, 7.0), (23.0, 23.0), (-10.0, 23.0)];
                let tail =
                    Outline::through(corners.map(|(x, y)| (side * (band.right() + x), y))).close();
                painter.stroke(&tail, 3.0, INK);
                painter.fill(&tail, self.color.mix(INK, 0.35));
            }
            painter.rect(band.expand(1.6), 6.0, INK);
            painter.gradient_rect(
                band,
                4.5,
                [self.color.mix(Rgba::WHITE, 0.25), self.color.mix(INK, 0.2)],
            );
            painter.frame(band.shrink(2.0), 3.0, 1.0, Rgba::WHITE.faded(0.45));
            painter.text(pos2(-half, -0.5), title);
            painter.text(pos2(half, -0.5), detail);
        });
        let staying = smooth_step(RIBBON_LIFE, RIBBON_LIFE - ENTRANCE, self.age);
        let size = easing::back_out((self.age / ENTRANCE).min(1.0));
        painter.faded(staying).stamp_scaled(&sprite, at - vec2(0.0, 14.0 * (1.0 - staying)), size);
    }
}

/// Letters of every colour spring up in an arch, and a wave runs along them.
fn draw_headline(painter: &mut Painter, words: &str, y: f32, age: f32) {
    let width = painter.text_width(Text::new(words, HEADLINE_SIZE));
    let mut x = -width / 2.0;
    for ((letter, &color), place) in
        words.split_inclusive(|_| true).zip(FESTIVE.iter().cycle()).zip(0u8..)
    {
        let text = Text::new(letter, HEADLINE_SIZE)
            .gradient([color.mix(Rgba::WHITE, 0.65), color])
            .edged();
        let (advance, age) = (painter.text_width(text), age - LETTER_DELAY * f32::from(place));
        let middle = x + advance / 2.0;
        let lift = 26.0 * (PI * middle / width).cos() + 4.0 * (7.0 * age).sin();
        let (sprite, size) =
            (painter.text_sprite(text), easing::back_out((age / ENTRANCE).clamp(0.0, 1.0)));
        // The letters are spread a little, to leave room for their edges.
        painter.stamp_scaled(&sprite, pos2(SCREEN.x / 2.0 + 1.13 * middle, y - lift), size);
        x += advance;
    }
}
