use peg_audio::{Cue, Effect, Gain, Mixer, Music, Sound};

use crate::recording::{Frame, difference, frames_in, last, level, ms, peak, play, record, slopes};

const MENU: Cue = Cue::Music(Some(Music::Menu));
const PLAY: Cue = Cue::Music(Some(Music::Play));

/// The largest second difference, which is small for notes and large for a click.
fn roughness(frames: &[Frame]) -> f32 {
    peak(&slopes(&slopes(frames)))
}

#[test]
fn every_piece_lasts_45_seconds_or_more() {
    for piece in Music::ALL {
        assert!(piece.length() >= ms(45_000), "{piece:?}");
    }
}

#[test]
fn every_piece_loops_without_a_seam_or_an_allocation() {
    for piece in Music::ALL {
        let mut mixer = Mixer::new();
        let seam = frames_in(piece.length());
        let mut frames = vec![[0.0; 2]; seam + frames_in(ms(6_000))];
        let allocations = allocation_counter::measure(|| {
            mixer.cue(Cue::Music(Some(piece)));
            mixer.fill(&mut frames);
        });
        assert_eq!(allocations.count_total, 0, "{piece:?}");

        // No gap: the sound does not dip, on either side of the bar line.
        let around = &frames[seam - frames_in(ms(200))..seam + frames_in(ms(200))];
        for moment in around.chunks(frames_in(ms(50))) {
            assert!(level(moment) > level(&frames) - 15.0, "{piece:?}");
        }
        // No click: the notes that ring over the bar line go on smoothly. Output is 1 ms late.
        let join = seam + frames_in(ms(1));
        let before = roughness(&frames[join - frames_in(ms(20))..join - 2]);
        assert!(roughness(&frames[join - 2..join + 2]) < 2.0 * before, "{piece:?}");
        // No slip: once the first fade-in has died away, the second pass is the first.
        let first = last(&frames[..frames_in(ms(6_000))], ms(1_000));
        assert!(peak(&difference(first, last(&frames, ms(1_000)))) < 1e-4, "{piece:?}");
    }
}

#[test]
fn asking_for_the_same_piece_again_changes_nothing() {
    let repeated = record(&[(PLAY, ms(0)), (PLAY, ms(200)), (PLAY, ms(1_000)), (PLAY, ms(300))]);
    assert!(repeated == record(&[(PLAY, ms(1_500))]));
}

#[test]
fn one_piece_fades_into_the_next() {
    let changed = record(&[(MENU, ms(3_000)), (PLAY, ms(4_000))]);
    let menu = record(&[(MENU, ms(3_020))]);
    let play = record(&[(PLAY, ms(4_000))]);
    assert!(level(last(&difference(&changed[..menu.len()], &menu), ms(20))) < -50.0);
    assert!(level(&difference(last(&changed, ms(500)), last(&play, ms(500)))) < -90.0);
}

#[test]
fn stopped_music_fades_to_silence_and_starts_again_from_the_top() {
    let frames = record(&[(MENU, ms(1_000)), (Cue::Music(None), ms(7_000)), (MENU, ms(1_000))]);
    assert!(level(&frames[frames_in(ms(1_100))..frames_in(ms(1_300))]) > -40.0);
    assert!(last(&frames, ms(1_000)) == &frames[..frames_in(ms(1_000))]);
}

#[test]
fn a_piece_that_comes_and_goes_within_a_run_takes_up_where_it_faded_out() {
    let [prowl, feast] = [Music::Prowl, Music::Feast].map(|piece| Cue::Music(Some(piece)));
    let resumed = record(&[(prowl, ms(2_000)), (feast, ms(2_000)), (prowl, ms(4_000))]);
    // It played on through its fade of 700 ms, give or take the last block.
    let is_unbroken = |fade: u64| {
        let unbroken = record(&[(prowl, ms(6_000 + fade))]);
        level(&difference(last(&resumed, ms(300)), last(&unbroken, ms(300)))) < -70.0
    };
    assert!([699, 700].into_iter().any(is_unbroken));
}

#[test]
fn the_music_ducks_under_the_jingles_only_and_comes_back() {
    let alone = record(&[(PLAY, ms(9_000))]);
    for (effect, ducks) in [(Effect::Win, true), (Effect::Loss, true), (Effect::Ghost, false)] {
        let unheard = Sound::new(effect).with_loudness(Gain::SILENT);
        let frames = record(&[(PLAY, ms(1_000)), (unheard.into(), ms(8_000))]);
        let during = frames_in(ms(1_400))..frames_in(ms(1_900));
        let drop = level(&alone[during.clone()]) - level(&frames[during]);
        assert!(if ducks { drop > 12.0 } else { drop.abs() < 0.01 }, "{effect:?}: {drop} dB");
        assert!((level(last(&alone, ms(1_000))) - level(last(&frames, ms(1_000)))).abs() < 0.1);
    }
}

#[test]
fn a_muted_jingle_leaves_the_music_alone() {
    let mute = Cue::Volume { music: Gain::FULL, effects: Gain::SILENT };
    let frames = record(&[(mute, ms(0)), (PLAY, ms(500)), (Effect::Win.into(), ms(1_000))]);
    assert!(frames == record(&[(PLAY, ms(1_500))]));
}

#[test]
fn a_change_of_volume_is_ramped() {
    let mut mixer = Mixer::new();
    mixer.cue(MENU);
    let before = level(last(&play(&mut mixer, ms(1_000)), ms(20)));
    mixer.cue(Cue::Volume { music: Gain::SILENT, effects: Gain::FULL });
    assert!(level(last(&play(&mut mixer, ms(10)), ms(8))) > before - 4.0);
    assert!(level(last(&play(&mut mixer, ms(2_000)), ms(100))) < -80.0);
}

#[test]
fn a_game_that_starts_muted_makes_no_sound_at_all() {
    let mute = Cue::Volume { music: Gain::SILENT, effects: Gain::SILENT };
    let frames = record(&[(MENU, ms(0)), (mute, ms(0)), (Effect::Click.into(), ms(500))]);
    assert_eq!(peak(&frames), 0.0);
}
