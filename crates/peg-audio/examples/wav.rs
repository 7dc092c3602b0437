//! Writes every effect, every piece, and mock scenes of play as WAV files, and prints their levels.
//!
//! ```text
//! cargo run -p peg-audio --example wav -- DIRECTORY
//! ```

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use peg_audio::{Cue, Effect, Gain, Mixer, Music, Pan, SAMPLE_RATE, Sound, Step};

/// Long enough to hear the reverb die, or a piece come round again.
const TAIL: Duration = Duration::from_secs(2);

/// Cues, each with the time to play after it.
type Script = Vec<(Cue, Duration)>;

fn main() -> Result<(), Box<dyn Error>> {
    let directory = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: wav DIRECTORY")?);
    std::fs::create_dir_all(&directory)?;

    let started = Instant::now();
    drop(Mixer::new());
    println!("Mixer::new takes {:.1?}\n", started.elapsed());

    println!("{:<12}{:>9}{:>9}{:>9}{:>9}", "", "seconds", "peak dB", "RMS dB", "% core");
    for effect in Effect::ALL {
        record(&directory, &format!("{effect:?}"), vec![(effect.into(), effect.length())])?;
    }
    for piece in Music::ALL {
        record(&directory, &format!("{piece:?}"), vec![(Cue::Music(Some(piece)), piece.length())])?;
    }
    record(&directory, "Shot", shot())?;
    record(&directory, "Tumble", tumble())?;
    record(&directory, "Gallop", gallop())?;
    record(&directory, "Finale", finale())
}

/// A chain of clusters over the waltz, with a pile that knocks on every tick between them.
fn tumble() -> Script {
    use Effect::{Clack, Clink, Cluster, Explosion, Multi, Multiplier, Promotion, Release, Style};
    let ms = Duration::from_millis;
    let mut script = vec![(Cue::Music(Some(Music::Waltz)), ms(6_000)), (Release.into(), ms(700))];
    for (step, extra) in [(0, Multi), (2, Style), (4, Explosion), (7, Multiplier), (7, Promotion)] {
        script.extend(
            [Cluster, extra].map(|it| (Sound::new(it).with_step(Step(step)).into(), ms(0))),
        );
        script.extend((0..120).map(|tick| {
            let (effect, chance) =
                ([Clink, Clink, Clack][tick % 3], (tick * tick % 17) as f32 / 17.0);
            let loudness = Gain(0.2 + 0.6 * chance * (1.0 - tick as f32 / 120.0));
            (Sound::new(effect).with_loudness(loudness).into(), ms(8))
        }));
    }
    script
}

/// A herd at 3x, over the jig: a row of coins, some clouds, and home.
fn gallop() -> Script {
    use Effect::{Coin, Home, Puff, Quota, Rainbow, Unlock, Win};
    let (ms, tile) = (Duration::from_millis, Duration::from_secs(1) / 6);
    let run = |effect, from, count| {
        (from..from + count)
            .map(move |step| (Sound::new(effect).with_step(Step(step)).into(), tile))
    };
    let mut script = vec![(Cue::Music(Some(Music::Jig)), ms(6_000))];
    script.extend(run(Coin, 14, 6).chain([(Unlock.into(), ms(1_500)), (Rainbow.into(), ms(900))]));
    script.extend([(Puff.into(), tile); 4].into_iter().chain(run(Home, 0, 6)));
    script.extend([(Quota.into(), ms(900)), (Win.into(), Win.length())]);
    script
}

/// A near miss and then the winning hit, over the music.
fn finale() -> Script {
    use Effect::{DrumRoll, Fanfare, Firework, Groan, Pocket, Pop, Win};
    let ms = Duration::from_millis;
    let mut script = vec![(Cue::Music(Some(Music::Play)), ms(2_000))];
    let drama = [(DrumRoll, 1_700), (Groan, 2_000), (DrumRoll, 1_700), (Fanfare, 500)];
    let ending = [(Firework, 380); 11].into_iter().chain([(Pocket, 0), (Win, 0)]);
    script.extend(drama.into_iter().chain(ending).map(|(it, time)| (it.into(), ms(time))));
    script.extend((0..12).map(|turn| (Sound::new(Pop).with_step(Step(turn)).into(), ms(65))));
    script
}

/// A long winning shot over the music, to judge the balance by.
fn shot() -> Script {
    use Effect::{Block, Cannon, Explosion, Flash, FreeBall, Ghost, RainFire, ShapeShift, Win};
    let ms = Duration::from_millis;
    let mut script = vec![(Cue::Music(Some(Music::Play)), ms(8_000)), (Cannon.into(), ms(600))];
    let mut hits = 0..;
    for effect in [Block, Flash, Explosion, ShapeShift, RainFire, Ghost, FreeBall] {
        for (gap, hit) in [240, 130, 310, 90, 180].into_iter().zip(&mut hits) {
            let pan = Pan(0.6 * (hit as f32 / 3.0).sin());
            let peg = Sound::new(Effect::Peg).with_step(Step(hit)).with_pan(pan);
            script.push((peg.into(), ms(gap)));
        }
        script.push((effect.into(), ms(700)));
    }
    script.push((Win.into(), Win.length()));
    script
}

fn record(directory: &Path, name: &str, script: Script) -> Result<(), Box<dyn Error>> {
    let mut mixer = Mixer::new();
    let mut frames = Vec::new();
    let started = Instant::now();
    for (cue, time) in script {
        mixer.cue(cue);
        play(&mut mixer, time, &mut frames);
    }
    let seconds = frames.len() as f32 / SAMPLE_RATE as f32;
    let load = 100.0 * started.elapsed().as_secs_f32() / seconds;
    let samples = frames.as_flattened();
    let peak = 20.0 * samples.iter().fold(0.0, |peak, x| x.abs().max(peak)).log10();
    let power = samples.iter().map(|&x| f64::from(x * x)).sum::<f64>() / samples.len() as f64;
    println!("{name:<12}{seconds:>9.3}{peak:>9.1}{:>9.1}{load:>9.2}", 10.0 * power.log10());

    play(&mut mixer, TAIL, &mut frames);
    let spec = hound::WavSpec {
        channels: 2,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 32,
        sample_format: hound::SampleFormat::Float,
    };
    let mut writer = hound::WavWriter::create(directory.join(name).with_extension("wav"), spec)?;
    for &sample in frames.as_flattened() {
        writer.write_sample(sample)?;
    }
    Ok(writer.finalize()?)
}

fn play(mixer: &mut Mixer, time: Duration, frames: &mut Vec<[f32; 2]>) {
    let start = frames.len();
    frames.resize(start + (time * SAMPLE_RATE).as_secs() as usize, [0.0; 2]);
    mixer.fill(&mut frames[start..]);
}
