//! Joining scattered points into well-shaped triangles.

use glam::DVec2;

/// The first triangle reaches this far, which is far round any points of a world.
const VAST: f64 = 1e6;

struct Triangle {
    corners: [usize; 3],
    /// The circle through them.
    middle: DVec2,
    radius: f64,
}

impl Triangle {
    fn new(points: &[DVec2], corners: [usize; 3]) -> Self {
        let [a, b, c] = corners.map(|index| points[index]);
        let (one, other) = (b - a, c - a);
        let offset = (one * other.length_squared() - other * one.length_squared()).perp()
            / (2.0 * one.perp_dot(other));
        Self { corners, middle: a + offset, radius: offset.length() }
    }
}

/// The triangles between distinct points whose circles hold no other point. The corners of each run
/// from the first axis toward the second.
///
/// Each point takes the place of the triangles whose circles hold it. Points come in order of `x`,
/// so a triangle whose circle lies behind is finished, and few are searched.
pub(super) fn triangulate(points: &[DVec2]) -> Vec<[usize; 3]> {
    let count = points.len();
    let frame = [(-1.0, -1.0), (1.0, -1.0), (0.0, 1.0)].map(|it| DVec2::from(it) * VAST);
    let points = [points, &frame].concat();
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by(|&one, &other| points[one].x.total_cmp(&points[other].x));
    let mut open = vec![Triangle::new(&points, [count, count + 1, count + 2])];
    let (mut finished, mut rim) = (Vec::new(), Vec::new());
    for index in order {
        let point = points[index];
        open.retain(|&Triangle { corners: [a, b, c], middle, radius }| {
            if middle.x + radius < point.x {
                finished.push([a, b, c]);
            } else if middle.distance(point) < radius {
                rim.extend([(a, b), (b, c), (c, a)]);
            } else {
                return true;
            }
            false
        });
        let outer = rim.iter().filter(|&&(from, to)| !rim.contains(&(to, from)));
        open.extend(outer.map(|&(from, to)| Triangle::new(&points, [from, to, index])));
        rim.clear();
    }
    finished.extend(open.iter().map(|triangle| triangle.corners));
    finished.retain(|corners| corners.iter().all(|&index| index < count));
    finished
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scatter::Scatter;

    #[test]
    fn the_triangles_tile_the_square_that_holds_the_points() {
        let mut scatter = Scatter::default();
        let mut inside = || f64::from(scatter.between(2.0, 98.0));
        let mut points: Vec<_> = (0..300).map(|_| DVec2::new(inside(), inside())).collect();
        points.extend([(0.0, 0.0), (100.0, 0.0), (0.0, 100.0), (100.0, 100.0)].map(DVec2::from));
        let area =
            |[a, b, c]: [usize; 3]| (points[b] - points[a]).perp_dot(points[c] - points[a]) / 2.0;
        let areas: Vec<f64> = triangulate(&points).into_iter().map(area).collect();
        assert_eq!(areas.len(), 2 * points.len() - 4 - 2, "Euler's count, with four on the hull");
        assert!(areas.iter().all(|&area| area > 0.0));
        assert!((areas.iter().sum::<f64>() - 10_000.0).abs() < 1e-6);
    }
}
