//! What a sound device relies on.

use peg_audio::{Cue, Effect, Gain, Mixer, Music, Pan, Sound, Step};

use crate::recording::{Frame, frames_in, ms, peak};

/// Frames between volleys. It is prime, so cues land anywhere within the mixer's own blocks.
const VOLLEY: usize = 1_009;

/// Cues every effect again and again over changing music, filling `block` frames at a time.
fn storm(mixer: &mut Mixer, frames: &mut [Frame], block: usize) {
    for (volley, frames) in (0_u32..).zip(frames.chunks_mut(VOLLEY)) {
        mixer.cue(Cue::Music(Some(Music::ALL[volley as usize / 20 % Music::ALL.len()])));
        mixer.cue(Cue::Volume { music: Gain::FULL, effects: Gain::FULL });
        for effect in Effect::ALL {
            let pan = Pan((volley % 3) as f32 - 1.0);
            mixer.cue(Sound::new(effect).with_step(Step(volley)).with_pan(pan).into());
        }
        frames.chunks_mut(block).for_each(|frames| mixer.fill(frames));
    }
}

fn record_storm(block: usize) -> Vec<Frame> {
    let mut frames = vec![[f32::NAN; 2]; frames_in(ms(4_000))];
    storm(&mut Mixer::new(), &mut frames, block);
    frames
}

#[test]
fn a_storm_of_every_effect_over_the_music_is_loud_but_never_clips() {
    let peak = peak(&record_storm(512));
    assert!((0.8..0.9).contains(&peak), "{peak}");
}

#[test]
fn the_output_does_not_depend_on_the_block_size() {
    let whole = record_storm(VOLLEY);
    for block in [1, 47, 48, 512] {
        assert!(record_storm(block) == whole, "blocks of {block}");
    }
}

#[test]
fn cueing_and_filling_never_allocate() {
    let mut mixer = Mixer::new();
    let mut frames = vec![[0.0; 2]; frames_in(ms(8_000))];
    let allocations = allocation_counter::measure(|| storm(&mut mixer, &mut frames, 512));
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn a_mixer_can_be_handed_to_an_audio_thread() {
    let mut mixer = Mixer::new();
    std::thread::spawn(move || mixer.fill(&mut [[0.0; 2]; 64])).join().unwrap();
}
