//! One moment of a run as a picture.

use peg_core::{Outcome, Playback, Tick};

use crate::{Cache, Drawn, Image, Painter, Size, View};

/// Plays to `tick`, or to the end of the replay if that comes first, and draws what a player saw then.
pub fn still<G: Drawn>(mut playback: Playback<G>, tick: Tick, size: Size) -> Image {
    let mut view = G::View::new(playback.game());
    let mut events = Vec::new();
    while playback.game().tick() < tick && !playback.is_finished() {
        events.clear();
        playback.step(&mut events);
        view.observe(playback.game(), &events);
        view.animate(playback.game(), Tick(1).seconds());
    }
    // The last picture of a run shows its final score, not one that is still counting up.
    while playback.game().outcome() != Outcome::Playing && !view.is_settled() {
        view.animate(playback.game(), Tick(1).seconds());
    }
    let (mut image, mut cache) = (Image::new(size), Cache::default());
    view.draw(playback.game(), &mut Painter::new(image.pixels_mut(), size, &mut cache), 1.0);
    image
}
