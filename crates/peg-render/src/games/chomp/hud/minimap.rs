//! The map in the corner. It knows nothing of poison.

use emath::{Pos2, Rect, pos2, vec2};
use peg_core::Game;
use peg_core::chomp::{Ground, Level, Maze, Tile};

use super::super::moment::Moment;
use super::super::palette::{CREAM, icing};
use super::super::world::{flavor, middle};
use super::{badges, draw_panel};
use crate::paint::square;
use crate::solid::Vec3;
use crate::theme::{GOLD, INK};
use crate::{Fill, Outline, Painter, Pose, Rgba};

/// From the panel's edge to the maze.
const PADDING: f32 = 7.0;
/// What the corridors are drawn in, so that all that lies in them stands out.
const CORRIDOR: Rgba = Rgba::hex(0x22102c);

/// Where a maze is drawn.
#[derive(Clone, Copy)]
struct Chart {
    rect: Rect,
    /// The side of a tile.
    pitch: f32,
}

impl Chart {
    fn new(maze: &Maze, room: Rect) -> Self {
        let (tiles, room) = (vec2(maze.columns().into(), maze.rows().into()), room.shrink(PADDING));
        let pitch = (room.size() / tiles).min_elem();
        Self { rect: Rect::from_min_max(room.max - tiles * pitch, room.max), pitch }
    }

    fn at(self, place: Vec3) -> Pos2 {
        self.rect.min + vec2(place.x, place.z) * self.pitch / Maze::TILE.0 as f32
    }

    /// Each wall is a bar from its middle to that of the next, so the corridors have room for marks.
    fn paint(self, painter: &mut Painter, level: &Level) {
        draw_panel(painter, self.rect.expand(PADDING));
        painter.rect(self.rect.shrink(0.3 * self.pitch), 4.0, CORRIDOR);
        let is_wall = |tile: Tile| level.maze.contains(tile) && !level.maze.is_open(tile);
        for (tile @ Tile { x, y }, _) in level.maze.tiles().filter(|it| is_wall(it.0)) {
            let corners = [(1, 0), (0, 1), (1, 1)].map(|(dx, dy)| Tile::new(x + dx, y + dy));
            let is_solid = corners.into_iter().all(is_wall);
            let ends =
                corners.into_iter().take(if is_solid { 3 } else { 2 }).filter(|&it| is_wall(it));
            for end in ends.chain([tile]) {
                let bar = Rect::from_two_pos(self.at(middle(tile)), self.at(middle(end)));
                let color = icing(flavor(level, tile)).mix(CORRIDOR, 0.22);
                painter.rect(bar.expand(0.27 * self.pitch), 0.27 * self.pitch, color);
            }
        }
    }
}

pub(super) fn draw(painter: &mut Painter, moment: &Moment, room: Rect) {
    let (level, maze) = (moment.game.level(), moment.game.maze());
    let chart = Chart::new(maze, room);
    let walls = maze.tiles().map(|(tile, it)| (it == Ground::Wall).then(|| flavor(level, tile)));
    let key = (maze.columns(), walls.collect::<Vec<_>>());
    let plan = painter.sprite(key, chart.rect.expand(28.0), |painter| chart.paint(painter, level));
    painter.stamp(&plan, Pos2::ZERO);

    let radius = 0.17 * chart.pitch;
    let bounds = square(Pos2::ZERO, radius + 1.0);
    let ball = painter.sprite((), bounds, |painter| painter.disc(Pos2::ZERO, radius, CREAM));
    for tile in maze.find(Ground::Ball) {
        painter.stamp(&ball, chart.at(middle(tile)));
    }
    let mark = (0.72 * chart.pitch).clamp(5.5, 9.0);
    for tile in maze.find(Ground::Cherry) {
        let cherry = badges::cherry(painter, 0.85 * mark);
        painter.stamp(&cherry, chart.at(middle(tile)));
    }
    for enemy in moment.game.enemies() {
        let at = chart.at(moment.place_of(enemy));
        let arrival = moment.effects.bearings[enemy.number as usize].arrival.0;
        if arrival > 0.0 {
            painter.ring(at, mark * (1.2 + 2.0 * arrival), 2.0, CREAM.faded(arrival));
        }
        let badge = badges::enemy(painter, enemy.hunt(), moment.are_pale(), mark);
        painter.pose(&badge, Pose::at(at));
    }
    let arrow = painter.sprite((), square(Pos2::ZERO, 3.8 * mark), |painter| {
        let shape = |path: &str| Outline::svg(path).placed(Pos2::ZERO, mark / 9.0, 0.0);
        let beam = [(0.0, GOLD.faded(0.75)), (1.0, Rgba::CLEAR)];
        let ends = [Pos2::ZERO, pos2(0.0, -3.2 * mark)];
        painter.fill(&shape("M0 0L-22-26Q0-40 22-26Z"), Fill::Gradient(ends, &beam));
        let arrow = shape("M0-11L9 9L0 4L-9 9Z");
        painter.stroke(&arrow, 0.45 * mark, INK);
        painter.fill(&arrow, Rgba::WHITE);
    });
    let pose = Pose::at(chart.at(moment.feet)).turned(moment.facing.yaw.radians() as f32);
    painter.clipped(chart.rect.expand(PADDING - 2.0)).pose(&arrow, pose);
}
