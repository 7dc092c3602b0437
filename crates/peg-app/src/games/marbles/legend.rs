//! The rules of Marbles, in a player's words.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use peg_core::marbles::{Cluster, Color, DROP_COST, Kind, Rail, Rank, Style};
use peg_core::{TICKS_PER_SECOND, Tick};
use peg_render::marbles::{marble_icon, rank_medal};
use peg_render::theme::{self, ALARM, GILT, GOLD, INK, MINT, MIST};
use peg_render::{Painter, Rgba, Text};

use super::MODES;
use crate::games::HelpPage;
use crate::games::legend::{CORNER, STRIP_HEIGHT, Step, cells, draw_dots, draw_page, draw_steps};

pub(super) const PAGES: &[HelpPage] = &[
    HelpPage { title: "The goal", draw: goal },
    HelpPage { title: "Links and style calls", draw: links },
    HelpPage { title: "Multis, combos and bombs", draw: bonuses },
    HelpPage { title: "Modes and ranks", draw: modes },
];

/// Of the marbles in the pictures.
const RADIUS: f32 = 20.0;

/// From the centre of a marble to those of the two that it rests on.
const NESTLED: Vec2 = vec2(RADIUS, RADIUS * 1.732);

fn goal(painter: &mut Painter, page: Rect) {
    let steps: [Step; 3] = [
        (
            draw_throw,
            "Drop or throw",
            "Let go while moving, and the marble takes part of your speed.",
        ),
        (
            draw_cluster,
            "Match three",
            "Three of a colour that touch are a cluster. Clear them all.",
        ),
        (
            draw_pile,
            "Keep it low",
            "A pile that blocks the rail for three seconds loses the level.",
        ),
    ];
    let figures = [
        (format!("-{DROP_COST}"), "for each marble dropped"),
        (format!("+{}", Cluster::PLAIN), "for a cluster of three"),
        (format!("+{}", Cluster::MULTI), "for four or more"),
    ];
    draw_page(
        painter,
        page,
        &steps,
        "Plain play only pays its way. The points are in the finesse",
        &figures,
    );
}

fn links(painter: &mut Painter, page: Rect) {
    let steps: [Step; 3] = [
        (draw_touch, "Touch one", "Two marbles of a colour are linked as soon as they touch."),
        (draw_link, "Fly on", "The link holds for a fifth of a second after they part."),
        (draw_linked, "Touch another", "Reach a third in time, and all three are a cluster."),
    ];
    let call = |&style: &Style| {
        let youngest = (0..TICKS_PER_SECOND).find(|&age| Style::of(Tick(age)) == Some(style));
        let milliseconds = youngest.unwrap_or_default() * 1000 / TICKS_PER_SECOND;
        (format!("{} ×{}", style.name(), style.multiplier()), format!("from {milliseconds} ms"))
    };
    let calls: Vec<_> = Style::ALL.iter().map(call).collect();
    draw_page(
        painter,
        page,
        &steps,
        "The longer a link has held, the more it multiplies the cluster's points",
        &calls,
    );
}

fn bonuses(painter: &mut Painter, page: Rect) {
    const { assert!(Rail::BOMB_EVERY == 10, "the help says so") };
    let steps: [Step; 3] = [
        (draw_multi, "Multi", "Join four or more at once, for eight times the points."),
        (draw_combo, "Combo", "Let one cluster bring on another before you drop again."),
        (draw_bomb, "Bomb", "Every tenth marble is one. Match it to shake up the pile."),
    ];
    let combos = ["second", "third", "fourth", "fifth"].into_iter().zip(1..);
    let combos = combos.map(|(nth, earlier)| {
        (format!("×{}", Cluster::COMBO_STEP * earlier), format!("for the {nth} cluster"))
    });
    let words = "Multipliers stack. But a cluster of your own marbles alone only pays them back";
    draw_page(painter, page, &steps, words, &combos.collect::<Vec<_>>());
}

fn modes(painter: &mut Painter, page: Rect) {
    let steps: [Step; 3] = [
        (draw_score, MODES[0].name, "Your score is your rank. Too low a score loses the level."),
        (draw_clock, MODES[1].name, "Your time is your rank. The score only breaks a tie."),
        (
            draw_ease,
            MODES[2].name,
            "No limits and no losing. A pile that gets too high is trimmed.",
        ),
    ];
    let top = page.bottom() - STRIP_HEIGHT;
    draw_steps(painter, page.with_max_y(top), &steps);
    let words =
        "Each level has three medals in Normal and three in Time. Its card says what they take";
    painter.text(pos2(page.center().x, top + 30.0), Text::new(words, 20.0));
    for (index, cell) in cells(page.with_min_y(top + 54.0), Rank::ALL.len(), 3).enumerate() {
        let name = Text::new(Rank::ALL[index].name(), 27.0).gradient(GILT).left();
        let start = cell.center() - vec2(painter.text_width(name) / 2.0 - 30.0, 0.0);
        theme::well(painter, cell, CORNER);
        draw_medal(painter, index, start - vec2(36.0, 0.0), 23.0, true);
        painter.text(start, name);
    }
}

/// Three marbles in a heap.
pub(super) fn draw_emblem(painter: &mut Painter, at: Pos2, radius: f32) {
    for (x, y, color) in
        [(-0.52, 0.4, Color::Blue), (0.52, 0.4, Color::Yellow), (0.0, -0.5, Color::Red)]
    {
        let marble = marble_icon(painter, Kind::new(color, false), 0.52 * radius);
        painter.stamp(&marble, at + vec2(x, y) * radius);
    }
}

/// The medal for a goal, or the hollow that waits for it.
pub(super) fn draw_medal(
    painter: &mut Painter,
    goal: usize,
    at: Pos2,
    radius: f32,
    is_earned: bool,
) {
    let medal = rank_medal(painter, Rank::ALL[goal], radius);
    if !is_earned {
        painter.disc(at, radius * 0.95, INK);
        painter.ring(at, radius * 0.95, radius * 0.12, MIST.faded(0.3));
    }
    painter.faded(if is_earned { 1.0 } else { 0.22 }).stamp(&medal, at);
}

fn stamp(painter: &mut Painter, at: Pos2, color: Color) {
    let marble = marble_icon(painter, Kind::new(color, false), RADIUS);
    painter.stamp(&marble, at);
}

/// Marbles that touch, each placed in half widths across and rows up from `foot`. Those of the
/// colour `lit` shine.
fn stamp_heap(painter: &mut Painter, foot: Pos2, lit: Option<Color>, marbles: &[(i8, i8, Color)]) {
    let place = |across: i8, up: i8| foot + NESTLED * vec2(across.into(), (-up).into());
    for &(across, up, _) in marbles.iter().filter(|marble| Some(marble.2) == lit) {
        painter.glow(place(across, up), 2.3 * RADIUS, Rgba::WHITE.as_light() * 0.45);
    }
    marbles.iter().for_each(|&(across, up, color)| stamp(painter, place(across, up), color));
}

fn draw_rail(painter: &mut Painter, at: Pos2) {
    painter.gradient_rect(Rect::from_center_size(at, vec2(230.0, 7.0)), 3.5, GILT);
}

fn draw_call(painter: &mut Painter, at: Pos2, words: &str) {
    painter.text(at, Text::new(words, 25.0).color(MINT).edged());
}

fn draw_tie(painter: &mut Painter, ends: [Pos2; 2], strength: f32) {
    painter.line(ends, 12.0, MINT.faded(0.25 * strength));
    painter.line(ends, 4.0, MINT.mix(Rgba::WHITE, 0.5).faded(strength));
}

fn draw_throw(painter: &mut Painter, at: Pos2) {
    let hand = at + vec2(-70.0, -58.0);
    draw_rail(painter, at - vec2(0.0, 58.0));
    draw_dots(painter, hand, at + vec2(66.0, 40.0));
    stamp(&mut painter.faded(0.5), hand, Color::Red);
    stamp(painter, at + vec2(66.0, 40.0), Color::Red);
}

fn draw_cluster(painter: &mut Painter, at: Pos2) {
    use Color::{Blue, Green, Red, Yellow};
    let heap =
        [(-3, 0, Blue), (-1, 0, Red), (1, 0, Red), (3, 0, Green), (-2, 1, Yellow), (0, 1, Red)];
    stamp_heap(painter, at + vec2(0.0, 46.0), Some(Red), &heap);
    draw_call(painter, at - vec2(0.0, 42.0), &format!("+{}", Cluster::PLAIN));
}

fn draw_pile(painter: &mut Painter, at: Pos2) {
    use Color::{Blue, Green, Purple, Red, White, Yellow};
    draw_rail(painter, at - vec2(0.0, 58.0));
    painter.glow(at - vec2(0.0, 50.0), 70.0, ALARM.as_light() * 0.7);
    let base =
        [(-3, 0, Green), (-1, 0, White), (1, 0, Red), (3, 0, Blue), (-2, 1, Red), (0, 1, Purple)];
    let top = [(2, 1, Yellow), (-1, 2, Blue), (1, 2, Green), (0, 3, Yellow)];
    stamp_heap(painter, at + vec2(0.0, 58.0), None, &[&base[..], &top].concat());
}

/// From the middle of the pictures of a link to the first marble that is touched, and to the second.
const FIRST: Vec2 = vec2(-84.0, 40.0);
const SECOND: Vec2 = vec2(84.0, 40.0);

/// A marble at `flying` between those two, and linked so strongly to the first.
fn draw_passing(painter: &mut Painter, at: Pos2, flying: Vec2, strength: f32) {
    draw_tie(painter, [at + FIRST, at + flying], strength);
    [FIRST, SECOND, flying].into_iter().for_each(|it| stamp(painter, at + it, Color::Blue));
}

fn draw_touch(painter: &mut Painter, at: Pos2) {
    let flying = FIRST + vec2(NESTLED.x, -NESTLED.y);
    draw_dots(painter, at + vec2(-112.0, -70.0), at + flying);
    painter.glow(at + (FIRST + flying) / 2.0, 52.0, MINT.as_light() * 0.6);
    draw_passing(painter, at, flying, 1.0);
}

fn draw_link(painter: &mut Painter, at: Pos2) {
    draw_passing(painter, at, vec2(0.0, -20.0), 1.0);
}

fn draw_linked(painter: &mut Painter, at: Pos2) {
    let flying = SECOND - NESTLED;
    for marble in [FIRST, SECOND, flying] {
        painter.glow(at + marble, 2.3 * RADIUS, Rgba::WHITE.as_light() * 0.45);
    }
    draw_passing(painter, at, flying, 0.55);
    let style = Style::Perfect;
    draw_call(painter, at - vec2(0.0, 48.0), &format!("{} ×{}", style.name(), style.multiplier()));
}

fn draw_multi(painter: &mut Painter, at: Pos2) {
    use Color::{Green, Purple};
    let heap = [
        (-4, 0, Green),
        (-2, 0, Green),
        (0, 0, Purple),
        (2, 0, Green),
        (-1, 1, Green),
        (1, 1, Green),
    ];
    stamp_heap(painter, at + vec2(RADIUS, 46.0), Some(Green), &heap);
    draw_call(painter, at - vec2(0.0, 42.0), &format!("+{}", Cluster::MULTI));
}

fn draw_combo(painter: &mut Painter, at: Pos2) {
    use Color::{Red, Yellow};
    let foot = at + vec2(0.0, 52.0);
    stamp_heap(&mut painter.faded(0.3), foot, None, &[(-4, 0, Red), (-2, 0, Red), (-3, 1, Red)]);
    draw_dots(
        painter,
        foot - vec2(3.0 * NESTLED.x, 2.2 * NESTLED.y),
        foot + vec2(NESTLED.x, -NESTLED.y),
    );
    stamp_heap(painter, foot, Some(Yellow), &[(2, 0, Yellow), (4, 0, Yellow), (1, 1, Yellow)]);
    draw_call(painter, at + vec2(40.0, -42.0), &format!("×{}", Cluster::COMBO_STEP));
}

fn draw_bomb(painter: &mut Painter, at: Pos2) {
    painter.glow(at, 86.0, GOLD.as_light() * 0.5);
    painter.ring(at, 52.0, 3.0, GOLD.faded(0.6));
    for (x, y, color) in [
        (-86.0, -30.0, Color::Blue),
        (84.0, -38.0, Color::Green),
        (-70.0, 48.0, Color::White),
        (78.0, 44.0, Color::Yellow),
    ] {
        painter.line([at + vec2(x, y) * 0.45, at + vec2(x, y)], 9.0, Rgba::WHITE.faded(0.25));
        stamp(painter, at + vec2(x, y), color);
    }
    let bomb = marble_icon(painter, Kind::new(Color::Red, true), 1.4 * RADIUS);
    painter.stamp(&bomb, at);
}

fn draw_score(painter: &mut Painter, at: Pos2) {
    for (goal, (x, height)) in [(-62.0, 30.0), (0.0, 56.0), (62.0, 82.0)].into_iter().enumerate() {
        let step = Rect::from_min_size(at + vec2(x - 28.0, 68.0 - height), vec2(56.0, height));
        painter.gradient_rect(step, 6.0, [theme::PANEL_EDGE, theme::PANEL[0]]);
        draw_medal(painter, goal, step.center_top() - vec2(0.0, 28.0), 22.0, true);
    }
}

fn draw_clock(painter: &mut Painter, at: Pos2) {
    let at = at + vec2(0.0, 8.0);
    painter.gradient_rect(
        Rect::from_center_size(at - vec2(0.0, 66.0), vec2(26.0, 16.0)),
        4.0,
        GILT,
    );
    painter.gradient_rect(Rect::from_center_size(at, Vec2::splat(116.0)), 58.0, GILT);
    painter.disc(at, 50.0, theme::PANEL[1]);
    for hour in (0..12_u8).map(|hour| Vec2::angled(f32::from(hour) * std::f32::consts::TAU / 12.0))
    {
        painter.line([at + hour * 39.0, at + hour * 45.0], 2.5, MIST);
    }
    painter.line([at, at + vec2(26.0, -24.0)], 4.5, ALARM);
    painter.disc(at, 6.0, Rgba::WHITE);
}

fn draw_ease(painter: &mut Painter, at: Pos2) {
    use Color::{Green, Purple, White, Yellow};
    stamp_heap(
        painter,
        at + vec2(0.0, 52.0),
        None,
        &[(-2, 0, Purple), (0, 0, Yellow), (2, 0, Green), (-1, 1, White)],
    );
    for (x, y, opacity, color) in [(34.0, -14.0, 0.65, Color::Blue), (62.0, -52.0, 0.3, Color::Red)]
    {
        stamp(&mut painter.faded(opacity), at + vec2(x, y), color);
    }
}
