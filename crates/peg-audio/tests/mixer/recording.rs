//! Playing a mixer, and measuring the result.

use std::f64::consts::TAU;
use std::time::Duration;

use peg_audio::{Cue, Mixer, SAMPLE_RATE};

pub(crate) type Frame = [f32; 2];

pub(crate) const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

pub(crate) fn frames_in(time: Duration) -> usize {
    (time * SAMPLE_RATE).as_secs() as usize
}

pub(crate) fn play(mixer: &mut Mixer, time: Duration) -> Vec<Frame> {
    let mut frames = vec![[f32::NAN; 2]; frames_in(time)];
    mixer.fill(&mut frames);
    frames
}

/// What a new mixer plays when it is given each cue in turn, and then left for that cue's time.
pub(crate) fn record(script: &[(Cue, Duration)]) -> Vec<Frame> {
    let mut mixer = Mixer::new();
    let mut frames = Vec::new();
    for &(cue, time) in script {
        mixer.cue(cue);
        frames.extend(play(&mut mixer, time));
    }
    frames
}

pub(crate) fn last(frames: &[Frame], time: Duration) -> &[Frame] {
    &frames[frames.len() - frames_in(time)..]
}

/// The largest sample, or NaN if there is one.
pub(crate) fn peak(frames: &[Frame]) -> f32 {
    frames.as_flattened().iter().map(|sample| sample.abs()).max_by(f32::total_cmp).unwrap()
}

/// The RMS level of both channels, in decibels from full scale.
pub(crate) fn level(frames: &[Frame]) -> f64 {
    let energy: f64 = frames.as_flattened().iter().map(|&x| f64::from(x * x)).sum();
    10.0 * (energy / (2 * frames.len()) as f64).log10()
}

pub(crate) fn difference(a: &[Frame], b: &[Frame]) -> Vec<Frame> {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(a, b)| [a[0] - b[0], a[1] - b[1]]).collect()
}

/// The change from each frame to the next, which is mostly treble.
pub(crate) fn slopes(frames: &[Frame]) -> Vec<Frame> {
    difference(&frames[1..], &frames[..frames.len() - 1])
}

/// The MIDI number of the strongest note from C4 to C9.
pub(crate) fn strongest_note(frames: &[Frame]) -> i32 {
    let strength = |note: i32| {
        let hertz = 440.0 * (f64::from(note - 69) / 12.0).exp2();
        let (mut real, mut imaginary) = (0.0, 0.0_f64);
        for (index, [left, right]) in frames.iter().enumerate() {
            let (sin, cos) = (TAU * hertz * index as f64 / f64::from(SAMPLE_RATE)).sin_cos();
            real += f64::from(left + right) * cos;
            imaginary += f64::from(left + right) * sin;
        }
        imaginary.hypot(real)
    };
    (60..=120).map(|note| (strength(note), note)).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
}
