//! The card that comes up by a cluster and shows how its points add up. No two cards overlap.

use emath::{Pos2, Rect, Vec2, easing, pos2, vec2};
use peg_core::marbles::{Cluster, Marbles};

use crate::cabinet::{SCREEN, place};
use crate::marbles::art::glass::shine;
use crate::scatter::smooth_step;
use crate::theme::{self, GILT, INK, MINT, MIST};
use crate::{Painter, Rgba, Text};

/// A card's width, the height of each line, and that of the points below them.
const WIDTH: f32 = 208.0;
const LINE: f32 = 21.0;
const FOOT: f32 = 38.0;

/// The room for points that need no explaining.
const PLAIN: Vec2 = vec2(44.0, 30.0);

/// Seconds that points stay, that each line adds, and that a card takes to come and to go.
const LIFE: f32 = 0.9;
const READING: f32 = 0.55;
const ENTRANCE: f32 = 0.2;

/// Cards keep inside the box and under the rail, and clear of the first two ribbons.
const ROOM: Rect = Rect::from_min_max(pos2(8.0, 88.0), pos2(SCREEN.x - 8.0, SCREEN.y - 8.0));
const RIBBONS: Rect = Rect::from_min_max(pos2(190.0, 0.0), pos2(SCREEN.x - 190.0, 184.0));

/// The least space between cards, and the distance between the places that are tried for one.
const GAP: f32 = 6.0;
const STRIDE: f32 = 12.0;

/// How far a card goes out of its way to hide one marble fewer, and how far at most.
const DETOUR: f32 = 24.0;
const LONGEST_DETOUR: f32 = 200.0;

const STYLE: Rgba = Rgba::hex(0xff8cc6);
const COMBO: Rgba = Rgba::hex(0x7cd8ff);

/// One step of the sum.
#[derive(Clone, Debug, Hash)]
struct Line {
    name: &'static str,
    why: String,
    worth: String,
    color: Rgba,
}

fn lines(cluster: &Cluster) -> Vec<Line> {
    let line = |name, why: String, worth: String, color| Line { name, why, worth, color };
    let (count, base) = (format!("{} marbles", cluster.size), theme::grouped(cluster.base()));
    if cluster.is_refund {
        return vec![line("Your own marbles:", "cost back".into(), String::new(), MIST)];
    }
    let mut lines = vec![match cluster.is_multi() {
        true => line("Multi", count, base, MINT),
        false => line("Match", count, base, Rgba::WHITE),
    }];
    lines.extend(cluster.style().map(|style| {
        let gap = format!("{:.0} ms gap", 1000.0 * cluster.gap.seconds().0);
        line(style.name(), gap, format!("×{}", style.multiplier()), STYLE)
    }));
    lines.extend(cluster.combo().map(|multiplier| {
        line("Combo", format!("{} in one throw", cluster.nth), format!("×{multiplier}"), COMBO)
    }));
    if lines.len() == 1 && !cluster.is_multi() { Vec::new() } else { lines }
}

#[derive(Clone, Debug)]
struct Tally {
    lines: Vec<Line>,
    points: String,
    color: Rgba,
    rect: Rect,
    age: f32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Tallies(Vec<Tally>);

impl Tallies {
    /// A card goes above its cluster, so that the burst can be seen; plain points go on it.
    pub(super) fn add(&mut self, cluster: &Cluster, game: &Marbles) {
        let (lines, at, radius) = (lines(cluster), place(cluster.center), game.radius() as f32);
        let rect = match lines.len() {
            0 => Rect::from_center_size(at - vec2(0.0, radius), PLAIN),
            count => {
                let size = vec2(WIDTH, LINE * count as f32 + FOOT + 8.0);
                Rect::from_center_size(at - vec2(0.0, 3.0 * radius + size.y / 2.0), size)
            }
        };
        let (points, color) = (theme::plus(cluster.points()), shine(cluster.color));
        let spared = game.marbles().filter(|_| !lines.is_empty());
        let spared: Vec<_> = spared.map(|marble| place(marble.center)).collect();
        self.seat(Tally { lines, points, color, rect, age: 0.0 }, RIBBONS, &spared);
    }

    /// Moves every card out of `area`.
    pub(super) fn make_way(&mut self, area: Rect) {
        std::mem::take(&mut self.0).into_iter().for_each(|tally| self.seat(tally, area, &[]));
    }

    /// Puts a card in a free place that is near its own and hides few `marbles`. With none free, the
    /// oldest card gives way.
    fn seat(&mut self, tally: Tally, reserved: Rect, marbles: &[Pos2]) {
        let (wish, size) = (tally.rect.center(), tally.rect.size());
        let centers = ROOM.shrink2(size / 2.0);
        let count = centers.size() / STRIDE;
        let grid = (0..=count.y as u8).flat_map(|y| {
            (0..=count.x as u8).map(move |x| centers.min + vec2(x.into(), y.into()) * STRIDE)
        });
        let cost = |center: Pos2| {
            let rect = Rect::from_center_size(center, size).expand(GAP);
            let hidden = marbles.iter().filter(|&&marble| rect.contains(marble)).count();
            center.distance(wish) + (DETOUR * hidden as f32).min(LONGEST_DETOUR)
        };
        loop {
            let is_free = |center: &Pos2| {
                let rect = Rect::from_center_size(*center, size).expand(GAP);
                !rect.intersects(reserved) && self.0.iter().all(|it| !it.rect.intersects(rect))
            };
            let free = grid.clone().chain([centers.clamp(wish)]).filter(is_free);
            match free.map(|it| (cost(it), it)).min_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((_, center)) => {
                    return self
                        .0
                        .push(Tally { rect: Rect::from_center_size(center, size), ..tally });
                }
                None if self.0.is_empty() => return,
                None => drop(self.0.remove(0)),
            }
        }
    }

    pub(super) fn animate(&mut self, elapsed: f32) {
        self.0.retain_mut(|tally| {
            tally.age += elapsed;
            tally.age < tally.life()
        });
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn draw(&self, painter: &mut Painter) {
        for tally in &self.0 {
            let card = Rect::from_center_size(Pos2::ZERO, tally.rect.size());
            let key = (&tally.lines, &tally.points, tally.color);
            let sprite =
                painter.sprite(key, card.expand(GAP), |painter| tally.paint(painter, card));
            let staying = smooth_step(tally.life(), tally.life() - ENTRANCE, tally.age);
            let at = tally.rect.center() + Vec2::UP * GAP * (1.0 - staying);
            // It does not overshoot, which would take it over a neighbour.
            let size = easing::cubic_out((tally.age / ENTRANCE).min(1.0));
            painter.faded(staying).stamp_scaled(&sprite, at, size);
        }
    }
}

impl Tally {
    fn life(&self) -> f32 {
        LIFE + READING * self.lines.len() as f32
    }

    fn paint(&self, painter: &mut Painter, card: Rect) {
        if self.lines.is_empty() {
            let colors = [Rgba::WHITE, self.color];
            return painter
                .text(card.center(), Text::new(&self.points, 26.0).gradient(colors).edged());
        }
        painter.gradient_rect(card, 12.0, [INK.mix(self.color, 0.16), INK].map(|it| it.faded(0.8)));
        painter.frame(card, 12.0, 1.8, self.color);
        let inside = card.shrink2(vec2(11.0, 8.0));
        for (line, row) in self.lines.iter().zip(0u8..) {
            let y = inside.top() + LINE * (f32::from(row) + 0.5);
            let name = Text::new(line.name, 16.0).color(line.color).left();
            let worth = Text::new(&line.worth, 18.0).color(line.color).right();
            let start = inside.left() + painter.text_width(name) + 7.0;
            let room = inside.right() - painter.text_width(worth) - start;
            let why = Text::new(&line.why, 14.0).color(Rgba::WHITE.faded(0.85)).left().within(room);
            painter.text(pos2(inside.left(), y), name);
            painter.text(pos2(start, y + 1.0), why);
            painter.text(pos2(inside.right(), y), worth);
        }
        let rule = card.bottom() - FOOT + 3.0;
        painter.line(
            [pos2(inside.left(), rule), pos2(inside.right(), rule)],
            1.0,
            self.color.faded(0.4),
        );
        let points = Text::new(&self.points, 26.0).gradient(GILT).within(inside.width());
        painter.text(pos2(0.0, (rule + card.bottom()) / 2.0 - 1.0), points);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn card(center: Pos2, age: f32) -> Tally {
        let rect = Rect::from_center_size(center, vec2(WIDTH, 3.0 * LINE + FOOT));
        Tally { lines: Vec::new(), points: String::new(), color: INK, rect, age }
    }

    #[test]
    fn cards_for_one_place_never_overlap_and_the_oldest_gives_way() {
        for wish in [pos2(400.0, 300.0), pos2(0.0, 600.0), pos2(400.0, -50.0)] {
            let mut tallies = Tallies::default();
            for age in (0..30u8).rev().map(f32::from) {
                tallies.seat(card(wish, age), RIBBONS, &[]);
                let [older @ .., newest] = &tallies.0[..] else { panic!("no card") };
                assert_eq!(newest.age, age);
                assert!(
                    ROOM.expand(0.01).contains_rect(newest.rect)
                        && !newest.rect.intersects(RIBBONS)
                );
                assert!(older.iter().all(|it| !it.rect.intersects(newest.rect)));
            }
            assert!(tallies.0.len() >= 4 && tallies.0.iter().all(|it| it.age < 15.0));
        }
    }

    #[test]
    fn a_card_steps_aside_from_a_pile() {
        let pile: Vec<_> = (0..9u8)
            .map(|it| pos2(364.0, 364.0) + vec2((it % 3).into(), (it / 3).into()) * 36.0)
            .collect();
        let mut tallies = Tallies::default();
        tallies.seat(card(pos2(400.0, 400.0), 0.0), RIBBONS, &pile);
        let rect = tallies.0[0].rect;
        assert!(!pile.iter().any(|&it| rect.contains(it)) && rect.distance_to_pos(pile[4]) < 60.0);
    }
}
