//! One moment of a run as a picture.

use peg_core::{Outcome, Playback, Tick};

use crate::{Drawn, Image, Projector, Size, View};

/// Plays to `tick`, or to the end of the replay if that comes first, and draws what a player saw then.
pub fn still<G: Drawn>(playback: Playback<G>, tick: Tick, size: Size) -> Image {
    let mut projector = Projector::new(playback);
    projector.run_to(tick);
    // The last picture of a run shows its final score, not one that is still counting up.
    while projector.game().outcome() != Outcome::Playing && !projector.is_spent() {
        projector.animate(Tick(1).seconds());
    }
    Image::painted(size, |painter| projector.view().draw(projector.game(), painter, 1.0))
}
