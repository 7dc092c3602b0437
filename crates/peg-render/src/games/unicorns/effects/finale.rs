//! The celebration of a win: a rainbow, the herd cheering under it, and fireworks.

use emath::{Pos2, Rect, TSTransform, Vec2, easing, pos2, vec2};
use peg_core::Game;
use peg_core::unicorns::{CreatureId, Facing, Unicorns};

use super::{Beat, Effects};
use crate::cabinet::SCREEN;
use crate::callouts::HEADLINE_LIFE;
use crate::motion::Pulse;
use crate::paint::square;
use crate::scatter::smooth_step;
use crate::sketch::{Form, Wash};
use crate::unicorns::art::things;
use crate::unicorns::creatures::{Figure, Motion};
use crate::{Painter, Rgba};

/// Where the herd stands, the height of the headline, and how much larger than life it is all drawn.
const PODIUM: Pos2 = pos2(SCREEN.x / 2.0, 450.0);
const HEADLINE: f32 = 290.0;
const ZOOM: f32 = 1.7;

/// The inner and outer radii of the rainbow.
const BOW: [f32; 2] = [150.0, 192.0];

/// The most unicorns that take a bow, and how far apart they stand.
const TROUPE: u32 = 5;
const PITCH: f32 = 58.0;

/// What the map is veiled in, so that all of this shows.
const VEIL: Rgba = Rgba::hex(0x1c1450).faded(0.5);

impl Effects {
    pub(super) fn triumph(&mut self, game: &Unicorns) {
        let is_whole = game.home() == game.level().herd;
        self.pulses[Beat::Won] = Pulse::FULL;
        self.fireworks.rockets = if is_whole { 6 } else { 3 };
        self.callouts.headline(if is_whole { "All home!" } else { "Hooray!" }, HEADLINE);
        self.fireworks.sky.salute();
    }

    /// Draws what comes at the end of a level, over all of the stage and about the middle of `area`.
    pub(crate) fn draw_finale(&self, stage: &mut Painter, game: &Unicorns, area: Rect) {
        let age = HEADLINE_LIFE * (1.0 - self.pulses[Beat::Won].0);
        let presence =
            smooth_step(0.0, 0.35, age) * smooth_step(HEADLINE_LIFE, HEADLINE_LIFE - 0.3, age);
        let all = stage.visible().expand(1.0);
        stage.faded(presence).rect(all, 0.0, VEIL);
        let painter = &mut stage.fitted(SCREEN, area);
        if presence > 0.0 {
            let mut podium = painter.transformed(TSTransform::new(PODIUM.to_vec2(), ZOOM));
            draw_podium(&mut podium.faded(presence), game.home().min(TROUPE), age);
        }
        self.fireworks.draw(painter, self.is_calm);
        self.callouts.draw(painter);
    }
}

fn draw_podium(painter: &mut Painter, troupe: u32, age: f32) {
    let bounds = square(Pos2::ZERO, BOW[1] + 4.0).with_max_y(14.0);
    let bow = painter.sprite((), bounds, |painter| things::bow(painter, pos2(0.0, 10.0), BOW));
    let painted = bounds.left() + bounds.width() * smooth_step(0.0, 0.6, age);
    painter.clipped(bounds.with_max_x(painted)).stamp(&bow, Pos2::ZERO);

    let bounds = Rect::from_center_size(Pos2::ZERO, vec2(2.0 * BOW[1] + 70.0, 76.0));
    let bank = painter.sprite((), bounds, |painter| {
        let billow = |index: i8| {
            let (x, odd) = (f32::from(index) * 32.0, f32::from(index.rem_euclid(2)));
            (x, 4.0 - 8.0 * smooth_step(130.0, 170.0, x.abs()), 22.0 + 5.0 * odd)
        };
        let form = Form::default().balls((-6..=6).map(billow));
        Wash::hex(0xf4f0ff).shaded(Rgba::hex(0x7860c8), 8.0).paint(painter, &form);
    });
    painter.stamp(&bank, pos2(0.0, 22.0));

    for number in 0..troupe as u8 {
        let (place, age) =
            (f32::from(number) - (troupe - 1) as f32 / 2.0, age - 0.09 * f32::from(number));
        let facing = if place > 0.0 { Facing::Left } else { Facing::Right };
        let figure = Figure::new(
            CreatureId::Unicorn(number).into(),
            facing,
            Motion::Cheer,
            (age / 0.6).fract(),
        );
        let (sprite, grown) = (figure.sprite(painter), (age / 0.35).clamp(0.0, 1.0));
        let size = if grown < 1.0 { easing::back_out(grown) } else { 1.0 };
        painter.stamp_scaled(&sprite, (Vec2::X * PITCH * place).to_pos2(), size);
    }
}
