//! How an ordinary shot is answered.

use peg_core::pegs::{Color, Event};
use peg_render::{Accent, Image, Size, View};

use super::{IN_THE_WAY, OUT_OF_THE_WAY, level};
use crate::viewer::Viewer;

const SIZE: Size = Size::new(568, 320);

#[test]
fn lit_pegs_pop_one_at_a_time_after_the_shot() {
    let floor = (1..18).map(|index| ((f64::from(index) * 21.0, 500.0), Color::Green));
    let pegs: Vec<_> =
        floor.chain([(IN_THE_WAY, Color::Green), (OUT_OF_THE_WAY, Color::Orange)]).collect();
    let mut viewer = Viewer::of(&level(&pegs));
    viewer.until_event(|event| matches!(event, Event::ShotEnded { .. }));
    assert!(matches!(viewer.accents[..], [Accent::Pop { turn: 0, .. }]));
    viewer.until_settled();
    let hits = viewer.events.iter().filter(|event| matches!(event, Event::PegHit { .. })).count();
    assert!(hits >= 2 && viewer.accents.len() == hits);
    for (accent, place) in viewer.accents.iter().zip(0..) {
        assert!(matches!(*accent, Accent::Pop { turn, .. } if turn == place));
    }
}

#[test]
fn a_rise_of_the_multiplier_is_heard() {
    // It rises as the orange pegs go from four to three, but not from five to four.
    for (others, rises) in [(3, 1), (4, 0)] {
        let far =
            (0..others).map(|index| ((780.0, 120.0 + 30.0 * f64::from(index)), Color::Orange));
        let pegs: Vec<_> = far.chain([(IN_THE_WAY, Color::Orange)]).collect();
        assert_eq!(Viewer::of(&level(&pegs)).until_settled().heard(Accent::Multiplier), rises);
    }
}

#[test]
fn reduced_motion_takes_the_shake_and_the_flash_out_of_a_blast() {
    let mut viewer =
        Viewer::of(&level(&[(IN_THE_WAY, Color::Blue), (OUT_OF_THE_WAY, Color::Orange)]));
    let area = |screen: &Image, [left, top]: [usize; 2]| -> Vec<u32> {
        screen
            .pixels()
            .chunks(568)
            .skip(top)
            .take(16)
            .flat_map(|row| &row[left..left + 16])
            .copied()
            .collect()
    };
    let far_peg = |screen: &Image| area(screen, [466, 62]);
    let light = |screen: &Image| {
        area(screen, [279, 182]).iter().map(|pixel| pixel >> 8 & 0xff).sum::<u32>()
    };
    let before = viewer.screen(SIZE);
    viewer.until_event(|event| matches!(event, Event::Exploded { .. }));

    let (mut has_shaken, mut light_spared) = (false, 0);
    for _ in 0..6 {
        let [full, calm] = [false, true].map(|is_reduced| {
            viewer.view.set_reduced_motion(is_reduced);
            viewer.screen(SIZE)
        });
        assert_eq!(far_peg(&calm), far_peg(&before));
        has_shaken |= far_peg(&full) != far_peg(&before);
        light_spared = light_spared.max(light(&full).saturating_sub(light(&calm)) / 256);
        viewer.frame();
    }
    assert!(has_shaken && light_spared > 50, "{light_spared}");
}
