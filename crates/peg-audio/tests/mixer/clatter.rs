use peg_audio::{Cue, Effect, Gain, Sound};

use crate::recording::{
    Frame, difference, frames_in, level, ms, peak, record, slopes, strongest_note,
};

const CLICKS: [Effect; 3] = [Effect::Clink, Effect::Clack, Effect::Ping];

fn click(effect: Effect, loudness: f32) -> Cue {
    Sound::new(effect).with_loudness(Gain(loudness)).into()
}

/// The level of the slopes against that of the samples, which rises with the share of treble.
fn brightness(frames: &[Frame]) -> f64 {
    level(&slopes(frames)) - level(frames)
}

/// The milliseconds at which a click starts: the treble leaps above all that has just been heard.
fn onsets(frames: &[Frame]) -> Vec<usize> {
    let mut peaks = vec![0.0; 10];
    peaks.extend(slopes(frames).chunks(frames_in(ms(1))).map(peak));
    let leaps = |span: &[f32]| span[..8].iter().all(|&before| span[10] > 2.0 * before);
    let mut onsets: Vec<_> =
        (0..).zip(peaks.windows(11)).filter(|it| leaps(it.1)).map(|it| it.0).collect();
    onsets.dedup_by(|later, earlier| *later - *earlier < 8);
    onsets
}

#[test]
fn a_harder_knock_is_louder_and_brighter() {
    for effect in CLICKS.into_iter().chain([Effect::Boing]) {
        let [soft, hard] = [0.25, 1.0].map(|it| record(&[(click(effect, it), effect.length())]));
        assert!(level(&hard) > level(&soft) + 12.0, "{effect:?}");
        assert!(brightness(&hard) > brightness(&soft) + 1.0, "{effect:?}");
    }
}

#[test]
fn wood_is_lower_than_a_pin_and_a_pin_than_glass() {
    let notes = CLICKS.map(|effect| strongest_note(&record(&[(effect.into(), effect.length())])));
    let [c4, c5, c7] = [60, 72, 96];
    assert_eq!(notes, [c7, c4, c5]);
}

#[test]
fn knocks_on_every_tick_are_thinned_to_about_ten_a_second() {
    // A tick is 8 ms at the usual pace, and 2 ms at four times that.
    for tick in [8, 2] {
        let knocks = CLICKS.iter().cycle().take(3_000 / tick as usize);
        let script: Vec<_> = knocks.map(|&effect| (click(effect, 0.6), ms(tick))).collect();
        let onsets = onsets(&record(&script));
        assert!((24..=34).contains(&onsets.len()), "{onsets:?}");
        assert!(onsets.windows(2).all(|pair| pair[1] - pair[0] >= 33), "{onsets:?}");
    }
}

#[test]
fn a_hard_knock_cuts_through_a_rustle() {
    let mut script = vec![(click(Effect::Clink, 0.2), ms(8)); 100];
    script.push((Cue::Music(None), ms(35)));
    let rustle = peak(&record(&script));
    script.push((click(Effect::Clack, 1.0), ms(20)));
    assert!(peak(&record(&script)) > 4.0 * rustle);
}

#[test]
fn every_bounce_of_a_lone_marble_is_heard() {
    let bounces = [(1.0, 600), (0.6, 220), (0.35, 80), (0.3, 200)];
    let script = bounces.map(|(loudness, flight)| (click(Effect::Clack, loudness), ms(flight)));
    assert_eq!(onsets(&record(&script)).len(), bounces.len());
}

#[test]
fn a_cluster_is_heard_whatever_the_din() {
    let mut script = vec![(click(Effect::Clink, 1.0), ms(40)); 3];
    script.push((Cue::Music(None), ms(100)));
    let without = record(&script);
    script[3].0 = Sound::new(Effect::Cluster).with_loudness(Gain(0.3)).into();
    assert!(peak(&difference(&record(&script), &without)) > 0.05);
}
