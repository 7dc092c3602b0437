//! Following a route: the keys keep to the corridor, while the view eases round each bend.

use peg_core::chomp::{Chomp, Ground, Input, Maze, Stride, Tile};
use peg_core::space::{Look, Place};

use crate::wrist::{Turn, Wrist};

/// As for [`Wrist::turn`], and in degrees a second.
const BRISKNESS: f64 = 11.0;
const TOP_SPEED: f64 = 260.0;

/// It looks at the point this many metres along its way, and so into a bend before it gets there.
const LOOKAHEAD: f64 = 3.8;

/// It holds the same keys until they lead this many degrees astray. Beside poison it takes more care.
const SLACK: f64 = 36.0;
const SLACK_BY_POISON: f64 = 23.0;

/// The lane past poison is this many times as far from the corridor's middle as the poison is, on
/// the other side. It starts and ends this share of the way to the next tile.
const LANE_OFFSET: f64 = 1.2;
const LANE_REACH: f64 = 0.33;

/// The ways to walk, clockwise from straight on.
const STRIDES: [(i8, i8); 8] =
    [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

pub(super) struct Gait {
    wrist: Wrist,
    /// An index into [`STRIDES`].
    stride: usize,
}

impl Gait {
    pub(super) fn new(game: &Chomp) -> Self {
        Self { wrist: Wrist::new(game.eater().look, TOP_SPEED), stride: 0 }
    }

    /// Steers for a beat along a route, which starts with the player's tile and has at least one more.
    pub(super) fn follow(&mut self, game: &Chomp, route: &[Tile], inputs: &mut Vec<Input>) {
        let (eater, feet) = (game.eater(), game.eater().feet.place());
        let points = points(game.maze(), feet, route);
        let wanted = Look::between(feet, along(feet, &points, LOOKAHEAD));
        let look = self.wrist.turn(wanted, Turn::default(), BRISKNESS, eater.look);
        inputs.extend(look.map(Input::Look));

        let Turn(bearing, _) =
            Turn::between(look.unwrap_or(eater.look), Look::between(feet, points[0]));
        let astray = |stride: usize| {
            libm::remainder(bearing - 360.0 * stride as f64 / STRIDES.len() as f64, 360.0).abs()
        };
        let is_by_poison = route[..2].iter().any(|&it| game.maze().get(it) == Ground::Poison);
        let slack = if is_by_poison { SLACK_BY_POISON } else { SLACK };
        // It would rather turn than sidle, so it goes back to plain walking as soon as that will do.
        if astray(0) <= SLACK_BY_POISON || astray(self.stride) > slack {
            let nearest = (0..STRIDES.len()).min_by(|&a, &b| astray(a).total_cmp(&astray(b)));
            self.stride = nearest.unwrap_or(0);
        }
        let stride = Stride::new(STRIDES[self.stride].0, STRIDES[self.stride].1);
        if stride != eater.stride {
            inputs.push(Input::Walk(stride));
        }
    }
}

/// The first few places to pass through: the middles of tiles, but a lane beside any poison.
fn points(maze: &Maze, feet: Place, route: &[Tile]) -> Vec<Place> {
    let lane = |tile: Tile, toward: Tile, reach: f64| {
        let (middle, poison) = (Maze::middle(tile), maze.poison_place(tile));
        let (end, side) =
            (middle.toward(Maze::middle(toward), reach), middle.toward(poison, -LANE_OFFSET));
        Place::new(end.x + side.x - middle.x, 0.0, end.z + side.z - middle.z)
    };
    let (here, next) = (route[0], Maze::middle(route[1]));
    let mut points = Vec::new();
    if maze.get(here) == Ground::Poison && feet.distance(next) > Maze::middle(here).distance(next) {
        points.push(lane(here, route[1], LANE_REACH));
    }
    for pair in route.windows(2).take(3) {
        if maze.get(pair[1]) == Ground::Poison {
            points.extend([LANE_REACH, -LANE_REACH].map(|reach| lane(pair[1], pair[0], reach)));
        } else {
            points.push(Maze::middle(pair[1]));
        }
    }
    points
}

/// The place so many metres along the line through `points`, or else its end.
fn along(mut place: Place, points: &[Place], mut metres: f64) -> Place {
    for &point in points {
        let length = place.distance(point).0;
        if length > metres {
            return place.toward(point, metres / length);
        }
        (place, metres) = (point, metres - length);
    }
    place
}
