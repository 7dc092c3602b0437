//! The cards above the map: scraps of paper, taped to the page.

use emath::{Pos2, Rect, Vec2, easing, pos2, vec2};
use peg_core::unicorns::{Facing, Ground, Item, Speed, Unicorns};
use peg_core::{Game, TICKS_PER_SECOND};

use super::art::things::FLAME;
use super::effects::{Beat, Effects};
use super::layout::Layout;
use super::{Icon, draw_icon};
use crate::motion::Pulse;
use crate::paint::distance_to_rect;
use crate::sketch::{Form, PAPER, PENCIL, Wash};
use crate::theme::{self, FESTIVE};
use crate::{Outline, Painter, Rgba, Text};

/// The inks: for captions, for a warning and for what has been achieved.
const QUIET: Rgba = Rgba::hex(0x6c4c84);
const WARNING: Rgba = Rgba::hex(0xd01c38);
const ACHIEVED: Rgba = Rgba::hex(0x084c30);

/// What a warning and an achievement are highlighted with.
const RED_MARKER: Rgba = Rgba::hex(0xff5068).faded(0.28);
const GREEN_MARKER: Rgba = Rgba::hex(0x48dc88).faded(0.5);

/// How much of a card's width its icon takes, and how much of the clock's the speed takes.
const ICON: f32 = 42.0;
const SPEED: f32 = 54.0;

/// The cards of one frame.
pub(super) struct Hud<'a> {
    pub effects: &'a Effects,
    pub game: &'a Unicorns,
    pub layout: &'a Layout,
}

impl Hud<'_> {
    /// The places of the time, the speed, the coins, the arrows, and those home, needed and alive.
    fn fields(&self) -> [Rect; 7] {
        let Layout { time, coins, arrows, herd, .. } = *self.layout;
        let (time, speed) = beside_icon(time).split_left_right_at_x(time.right() - SPEED);
        let (home, rest) = beside_icon(herd).split_left_right_at_fraction(0.3);
        let (needed, alive) = rest.split_left_right_at_fraction(0.54);
        [time, speed, beside_icon(coins), beside_icon(arrows), home, needed, alive]
    }

    /// Draws all that never changes in a level.
    pub(super) fn draw_cards(&self, painter: &mut Painter) {
        let layout = self.layout;
        card(painter, layout.title, FESTIVE[5]);
        let name = Text::new(&self.game.level().name, 22.0).color(PENCIL);
        painter
            .text(layout.title.center() + vec2(0.0, 1.0), name.within(layout.title.width() - 22.0));
        for (rect, icon, tape) in [
            (layout.time, Icon::Clock, FESTIVE[4]),
            (layout.coins, Icon::Coin, FESTIVE[2]),
            (layout.arrows, Icon::Arrow(Facing::Up), FESTIVE[0]),
            (layout.herd, Icon::Unicorn, FESTIVE[3]),
        ] {
            card(painter, rect, tape);
            icon_in(painter, rect, icon);
        }
        let captions = ["TIME", "SPEED", "COINS", "ARROWS", "HOME", "NEEDED", "ALIVE"];
        for (field, words) in self.fields().into_iter().zip(captions) {
            caption(painter, field, words);
        }
    }

    pub(super) fn draw(&self, painter: &mut Painter) {
        let (game, level) = (self.game, self.game.level());
        let [time, speed, coins, arrows, home, needed, alive] = self.fields();
        let warned = |is_so: bool| is_so.then_some((WARNING, RED_MARKER));
        let achieved = |is_so: bool| is_so.then_some((ACHIEVED, GREEN_MARKER));
        let all_coins = level.map.find(Ground::Coin).count() as u32;
        let taken = format!("{}/{all_coins}", all_coins - game.coins_left());
        let factor = if game.speed() == Speed::Half {
            "½".into()
        } else {
            game.speed().factor().to_string()
        };
        let has_none_to_spare = game.alive() <= level.needed() && game.alive() < level.herd;
        for (field, text, mark, beat) in [
            (
                time,
                theme::clock(game.time_left()),
                warned(game.time_left() <= Unicorns::HURRY),
                Some(Beat::Hurry),
            ),
            (speed, format!("{factor}×"), None, Some(Beat::Speed)),
            (coins, taken, achieved(game.coins_left() == 0), Some(Beat::Coin)),
            (
                arrows,
                game.arrows_left().to_string(),
                warned(game.arrows_left() == 0),
                Some(Beat::Arrows),
            ),
            (home, game.home().to_string(), achieved(game.is_quota_met()), Some(Beat::Home)),
            (needed, level.needed().to_string(), None, None),
            (alive, game.alive().to_string(), warned(has_none_to_spare), Some(Beat::Alive)),
        ] {
            self.number(painter, field, &text, mark, beat);
        }
        for ((&item, rect), shown) in
            Item::ALL.iter().zip(self.layout.effects).zip(self.effects.in_force)
        {
            if shown.0 > 0.0 {
                let dropped = Vec2::UP * 30.0 * (1.0 - easing::back_out(shown.0));
                self.countdown(&mut painter.faded(shown.0).shifted(dropped), rect, item);
            }
        }
    }

    /// Draws a number that jumps on a `beat`, in pencil or else in an ink on a stroke of marker.
    fn number(
        &self,
        painter: &mut Painter,
        field: Rect,
        text: &str,
        mark: Option<(Rgba, Rgba)>,
        beat: Option<Beat>,
    ) {
        let at = pos2(field.center().x, field.top() + 34.0);
        let text = Text::new(text, 24.0)
            .color(mark.map_or(PENCIL, |(ink, _)| ink))
            .within(field.width() - 4.0);
        if let Some((_, marker)) = mark {
            let half = vec2(painter.text_width(text) / 2.0 - 4.0, -1.0).max(vec2(4.0, -1.0));
            painter.line([at - half, at + half], 22.0, marker);
        }
        let pulse = beat
            .filter(|_| !self.effects.is_calm)
            .map_or(Pulse(0.0), |beat| self.effects.pulses[beat]);
        let sprite = painter.text_sprite(text);
        painter.stamp_scaled(&sprite, at, 1.0 + 0.4 * pulse.sharp());
    }

    /// The seconds that an effect has left, over a bar that runs down.
    fn countdown(&self, painter: &mut Painter, rect: Rect, item: Item) {
        let (left, field) = (self.game.effect_left(item).unwrap_or_default(), beside_icon(rect));
        let (name, colors): (_, &[Rgba]) =
            if item == Item::Fire { ("FIRE", &[FLAME]) } else { ("RAINBOW", &FESTIVE) };
        card(painter, rect, colors[0]);
        icon_in(painter, rect, Icon::Item(item));
        caption(painter, field, name);
        let (figure, gauge) = field.split_left_right_at_x(field.left() + 34.0);
        let warning = (left <= Item::WARNING).then_some((WARNING, RED_MARKER));
        let seconds = left.0.div_ceil(TICKS_PER_SECOND).to_string();
        self.number(painter, figure, &seconds, warning, Some(Beat::of(item)));

        let bar = Rect::from_center_size(
            pos2(gauge.center().x, rect.top() + 34.0),
            vec2(gauge.width() - 4.0, 12.0),
        );
        let full = bar.with_max_x(bar.left() + bar.width() * left.0 as f32 / Item::LASTS.0 as f32);
        let stripe = bar.width() / colors.len() as f32;
        for (&color, index) in colors.iter().zip(0u8..) {
            let part = full.with_min_x(bar.left() + stripe * f32::from(index));
            painter.clipped(part).rect(bar, 5.0, color);
        }
        painter.frame(bar.expand(0.5), 5.5, 1.4, PENCIL);
    }
}

fn beside_icon(card: Rect) -> Rect {
    card.with_min_x(card.left() + ICON).with_max_x(card.right() - 6.0)
}

fn icon_in(painter: &mut Painter, card: Rect, icon: Icon) {
    let radius = if icon == Icon::Unicorn { 19.0 } else { 16.0 };
    draw_icon(painter, icon, card.left_center() + vec2(ICON / 2.0 + 3.0, 1.0), radius);
}

fn caption(painter: &mut Painter, field: Rect, words: &str) {
    let text = Text::new(words, 11.5).color(QUIET).spaced().within(field.width());
    painter.text(pos2(field.center().x, field.top() + 14.5), text);
}

fn card(painter: &mut Painter, rect: Rect, tape: Rgba) {
    let local = Rect::from_min_size(Pos2::ZERO, rect.size());
    let sprite = painter.sprite(tape, local.expand(12.0), |painter| {
        let sheet = local.shrink(1.0);
        painter.rect(sheet.translate(vec2(2.0, 3.5)), 7.0, PENCIL.faded(0.25));
        let wash = Wash::of(PAPER).shaded(Rgba::hex(0xb89868), 3.0).wobbling(1.4);
        wash.paint_field(painter, sheet, |at| distance_to_rect(sheet, 6.0, at), |_| PAPER);
        let strip = Outline::svg("M-15-5H15L13-2L15 1L13 5H-15L-13 2L-15-1Z").placed(
            pos2(20.0, 0.0),
            1.0,
            -0.14,
        );
        Wash::of(tape.mix(PAPER, 0.3))
            .flat()
            .bare()
            .paint(&mut painter.faded(0.85), &Form::from(strip));
    });
    painter.stamp(&sprite, rect.min);
}
