//! Which tiles of a maze are surely hidden from one another.

use super::{Maze, Tile};

/// Whether some point of one tile might be seen from some point of another. If not, none can.
///
/// A line of sight crosses open tiles in a staircase that never steps back, and every tile of it
/// touches the band that one tile sweeps as it slides onto the other. This looks for such a
/// staircase, a row at a time.
#[doc(hidden)]
pub fn may_see(maze: &Maze, from: Tile, to: Tile) -> bool {
    let (dx, dy) = (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y));
    let (width, height) = (dx.abs(), dy.abs());
    let mut reached = [false; 1 << u8::BITS];
    reached[0] = true;
    for row in 0..=height {
        let (mut is_from_beside, mut is_any) = (false, false);
        for column in 0..=width {
            let (x, y) =
                (i32::from(from.x) + column * dx.signum(), i32::from(from.y) + row * dy.signum());
            let is_in_band = (column * height - row * width).abs() <= width + height;
            let here = &mut reached[column as usize];
            *here = (*here || is_from_beside)
                && is_in_band
                && maze.is_open(Tile::new(x as u8, y as u8));
            (is_from_beside, is_any) = (*here, is_any || *here);
        }
        if !is_any {
            return false;
        }
    }
    reached[width as usize]
}
