use peg_audio::{Cue, Effect, Gain, Music, Pan, Sound, Step};

use crate::recording::{difference, frames_in, last, level, ms, peak, record};

fn unheard(effect: Effect) -> Cue {
    Sound::new(effect).with_loudness(Gain::SILENT).into()
}

#[test]
fn the_drum_roll_swells_and_has_no_gap() {
    let frames = record(&[(Effect::DrumRoll.into(), ms(2_400))]);
    let bars: Vec<_> = frames.chunks(frames_in(ms(600))).map(level).collect();
    assert!(bars.is_sorted() && bars[3] > bars[0] + 6.0, "{bars:?}");
    assert!(frames.chunks(frames_in(ms(40))).all(|moment| level(moment) > bars[0] - 6.0));
}

#[test]
fn an_outcome_ends_what_led_up_to_it_without_cutting_a_note_off() {
    use Effect::{DrumRoll, Fanfare, Groan, Win};
    for (first, outcome) in [(DrumRoll, Groan), (DrumRoll, Fanfare), (Fanfare, Win)] {
        let whole = record(&[(first.into(), ms(2_800))]);
        let ended = record(&[(first.into(), ms(1_510)), (unheard(outcome), ms(1_290))]);
        let [before, after] = [&whole, &ended].map(|frames| level(last(frames, ms(300))));
        assert!(after < before - 20.0, "{outcome:?}: {after} dB against {before} dB");
        let just_after = ..frames_in(ms(1_530));
        assert_eq!(peak(&difference(&whole[just_after], &ended[just_after])), 0.0, "{outcome:?}");
    }
}

#[test]
fn the_busiest_finale_never_clips() {
    use Effect::*;
    let mut script = vec![(Cue::Music(Some(Music::Play)), ms(500)), (DrumRoll.into(), ms(1_800))];
    script.extend([Fanfare, Style, Multiplier, RainFire, Flash].map(|it| (it.into(), ms(0))));
    for frame in 0..240 {
        if frame == 150 {
            script.extend([Pocket, Win].map(|effect| (effect.into(), ms(0))));
        }
        // All that can repeat is asked for on every frame, and from one side.
        let again = |effect| Sound::new(effect).with_step(Step(frame / 8)).with_pan(Pan(0.7));
        script.extend([Peg, Pop].map(|effect| (again(effect).into(), ms(0))));
        script.extend([Explosion, Firework, Block, Rim].map(|effect| (effect.into(), ms(4))));
    }
    let frames = record(&script);
    assert!(level(last(&frames, ms(3_000))) > -20.0, "it is not busy");
    assert!(peak(&frames) < 0.9, "{}", peak(&frames));
}
