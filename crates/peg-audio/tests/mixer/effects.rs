use peg_audio::{Cue, Dullness, Effect, Gain, Music, Pan, Sound, Step};

use crate::recording::{
    difference, frames_in, last, level, ms, peak, record, slopes, strongest_note,
};

/// A cue that does nothing to a mixer that plays no music.
const NOTHING: Cue = Cue::Music(None);

fn peg_note(step: u32) -> i32 {
    strongest_note(&record(&[(Sound::new(Effect::Peg).with_step(Step(step)).into(), ms(50))]))
}

#[test]
fn every_effect_is_louder_than_the_music_and_ends_in_silence() {
    let music = level(&record(&[(Cue::Music(Some(Music::Play)), ms(15_000))]));
    for effect in Effect::ALL {
        let frames = record(&[(effect.into(), effect.length() + ms(6_000))]);
        let heard = level(&frames[..frames_in(effect.length())]);
        assert!(heard > music + 2.0, "{effect:?} is at {heard} dB and the music at {music} dB");
        assert_eq!(peak(last(&frames, ms(100))), 0.0, "{effect:?}");
    }
}

#[test]
fn an_effect_does_not_start_over_itself() {
    for effect in Effect::ALL {
        let almost = effect.length() - ms(1);
        let again = Sound::new(effect).with_pan(Pan(1.0)).with_step(Step(3)).into();
        let once = record(&[(effect.into(), almost + ms(100))]);
        let thrice = record(&[(effect.into(), ms(0)), (again, almost), (again, ms(100))]);
        assert!(once == thrice, "{effect:?}");
    }
}

#[test]
fn an_effect_starts_again_as_soon_as_it_is_over() {
    // A clink is over before the mixer lets another click through.
    for effect in Effect::ALL.into_iter().filter(|&effect| effect != Effect::Clink) {
        let once = record(&[(effect.into(), effect.length()), (NOTHING, ms(100))]);
        let twice = record(&[(effect.into(), effect.length()), (effect.into(), ms(100))]);
        assert!(peak(&difference(&twice, &once)) > 0.05, "{effect:?}");
    }
}

#[test]
fn effects_that_come_in_runs_are_short() {
    use Effect::{Back, Block, Click, Count, Explosion, Firework, Peg, Pop, Star};
    use Effect::{Clack, Clink, Cluster, Ping, Warning};
    let of_a_shot = [(Peg, 50), (Pop, 50), (Block, 80), (Explosion, 300), (Firework, 250)];
    let of_the_screens = [(Click, 90), (Back, 90), (Count, 60), (Star, 330)];
    let of_marbles = [(Clink, 35), (Clack, 50), (Ping, 100), (Cluster, 130), (Warning, 450)];
    for (effect, most) in of_a_shot.into_iter().chain(of_the_screens).chain(of_marbles) {
        assert!(effect.length() <= ms(most), "{effect:?}");
    }
}

#[test]
fn different_effects_overlap() {
    let [ghost, peg] = [Effect::Ghost, Effect::Peg].map(Cue::from);
    let both = record(&[(ghost, ms(100)), (peg, ms(200))]);
    let ghost_alone = record(&[(ghost, ms(300))]);
    let peg_alone = record(&[(NOTHING, ms(100)), (peg, ms(200))]);
    assert!(peak(&difference(&difference(&both, &ghost_alone), &peg_alone)) < 1e-4);
}

#[test]
fn the_reverb_carries_the_pegs_note_after_it_ends() {
    let frames = record(&[(Effect::Peg.into(), ms(300))]);
    let ring = last(&frames, ms(200));
    assert!(level(ring) > -40.0, "{} dB", level(ring));
    assert_eq!(strongest_note(ring), peg_note(0));
}

#[test]
fn the_peg_climbs_two_octaves_of_c_major() {
    let c5_to_c7 = [72, 74, 76, 77, 79, 81, 83, 84, 86, 88, 89, 91, 93, 95, 96];
    assert_eq!((0..15).map(peg_note).collect::<Vec<_>>(), c5_to_c7);
}

#[test]
fn the_peg_goes_on_through_the_scale_without_turning_shrill() {
    let g7 = 103;
    for step in (15..45).chain([u32::MAX]) {
        let note = peg_note(step);
        assert_eq!(note % 12, [0, 2, 4, 5, 7, 9, 11][step as usize % 7], "step {step}");
        assert!(note < g7, "step {step}");
    }
}

#[test]
fn a_sound_comes_from_where_it_is_panned() {
    let right_over_left = |pan| {
        let frames = record(&[(Sound::new(Effect::Block).with_pan(pan).into(), ms(70))]);
        let [left, right] = [0, 1]
            .map(|side| level(&frames.iter().map(|frame| [frame[side]; 2]).collect::<Vec<_>>()));
        right - left
    };
    assert!(right_over_left(Pan(-0.7)) < -9.0);
    assert!(right_over_left(Pan::CENTRE).abs() < 1.0);
    assert!(right_over_left(Pan(0.7)) > 9.0);
}

#[test]
fn a_footstep_from_behind_loses_its_treble_and_is_still_heard() {
    let treble = |frames: &[[f32; 2]]| level(&slopes(frames));
    for effect in [Effect::Stomp, Effect::Skitter, Effect::Waddle, Effect::Slither] {
        let [ahead, behind] = [Dullness::CLEAR, Dullness(1.0)]
            .map(|it| record(&[(Sound::new(effect).with_dullness(it).into(), ms(120))]));
        let (lost, treble_lost) =
            (level(&ahead) - level(&behind), treble(&ahead) - treble(&behind));
        assert!(lost < 5.0 && treble_lost > lost + 6.0, "{effect:?}: {lost}, {treble_lost} dB");
    }
}

#[test]
fn half_the_loudness_or_half_the_volume_is_six_decibels_less() {
    let block = Sound::new(Effect::Block);
    let volume = Cue::Volume { music: Gain::FULL, effects: Gain(0.5) };
    let full = level(&record(&[(block.into(), ms(70))]));
    let softer = level(&record(&[(block.with_loudness(Gain(0.5)).into(), ms(70))]));
    let turned_down = level(&record(&[(volume, ms(0)), (block.into(), ms(70))]));
    assert!((full - softer - 6.02).abs() < 0.01);
    assert!((full - turned_down - 6.02).abs() < 0.01);
}

#[test]
fn values_out_of_range_do_not_spoil_the_output() {
    for value in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -3.0, 1e30] {
        let frames = record(&[
            (Sound::new(Effect::Cannon).with_pan(Pan(value)).into(), ms(20)),
            (Sound::new(Effect::Peg).with_loudness(Gain(value)).into(), ms(20)),
            (Sound::new(Effect::Gong).with_dullness(Dullness(value)).into(), ms(20)),
            (Cue::Volume { music: Gain(value), effects: Gain(value) }, ms(100)),
        ]);
        assert!(peak(&frames) < 1.0, "{value}");
    }
}
