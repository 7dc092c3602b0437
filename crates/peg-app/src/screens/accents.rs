//! The sounds that a view asks for.

use peg_audio::{Effect, Pan, Sound, Step};
use peg_render::Accent;

use crate::ui::Services;

pub(super) fn play(accents: &[Accent], services: &mut Services) {
    for &accent in accents {
        services.play(match accent {
            Accent::DrumRoll => Sound::new(Effect::DrumRoll),
            Accent::Groan => Sound::new(Effect::Groan),
            Accent::Multiplier => Sound::new(Effect::Multiplier),
            Accent::Pop { turn, across } => {
                Sound::new(Effect::Pop).with_step(Step(turn)).with_pan(Pan::across(across))
            }
            Accent::Firework { across } => {
                Sound::new(Effect::Firework).with_pan(Pan::across(across))
            }
        });
    }
}
