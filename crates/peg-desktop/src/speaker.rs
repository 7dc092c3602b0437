//! The sound device. It may be missing, or come and go; the game neither waits for it nor fails with it.

use std::error::Error;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::time::{Duration, Instant};

use peg_audio::{Cue, Mixer, SAMPLE_RATE};
use rodio::cpal::traits::HostTrait;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source, cpal};

/// How long to wait before looking for a device again.
const RETRY: Duration = Duration::from_secs(2);

/// Frames mixed at a time, and so the longest that a cue waits in the mixer: 5 ms.
const BLOCK: usize = 256;

/// Frames that the device is asked to buffer: 21 ms, which keeps a sound with its picture.
const DEVICE_BUFFER: u32 = 1024;

/// Cues that may wait for the audio thread. Any more at once would be dropped by the mixer anyway.
const QUEUE: usize = 1024;

/// Plays cues. No device is opened until the first of them.
pub(crate) struct Speaker {
    cues: Sender<Cue>,
}

impl Speaker {
    pub(crate) fn new() -> Self {
        let (cues, received) = mpsc::channel();
        // Without the thread there is no sound, which is no reason to stop.
        let _ = std::thread::Builder::new()
            .name("speaker".into())
            .spawn(move || serve(&received, RETRY, open, crate::complain));
        Self { cues }
    }

    pub(crate) fn play(&self, cue: Cue) {
        let _ = self.cues.send(cue);
    }
}

/// An open device, which plays until it is dropped.
struct Connection<D> {
    _device: D,
    cues: SyncSender<Cue>,
    is_broken: Arc<AtomicBool>,
}

impl<D> Connection<D> {
    /// A device that has stopped taking cues would not play them anyway.
    fn play(&self, cue: Cue) {
        let _ = self.cues.try_send(cue);
    }
}

/// Passes cues to a device, opening one whenever there is none. The music and the volume are
/// remembered, so that a device that comes later carries on with them.
fn serve<D>(
    cues: &Receiver<Cue>,
    retry: Duration,
    mut open: impl FnMut() -> Result<Connection<D>, Box<dyn Error>>,
    warn: impl FnOnce(String),
) {
    let Ok(first) = cues.recv() else { return };
    let (mut cue, mut lasting) = (Some(first), Vec::<Cue>::new());
    let mut connection: Option<Connection<D>> = None;
    let (mut last_try, mut warn) = (None::<Instant>, Some(warn));
    loop {
        connection.take_if(|connection| connection.is_broken.load(Ordering::Relaxed));
        if connection.is_none() && last_try.is_none_or(|last| last.elapsed() >= retry) {
            last_try = Some(Instant::now());
            match open() {
                Ok(opened) => {
                    lasting.iter().for_each(|&cue| opened.play(cue));
                    connection = Some(opened);
                }
                Err(error) => {
                    if let Some(warn) = warn.take() {
                        warn(format!(
                            "no sound device could be opened, so the game is silent until one appears ({error})"
                        ));
                    }
                }
            }
        }
        if let Some(cue) = cue {
            if !matches!(cue, Cue::Sound(_)) {
                lasting.retain(|kept| std::mem::discriminant(kept) != std::mem::discriminant(&cue));
                lasting.push(cue);
            }
            connection.iter().for_each(|connection| connection.play(cue));
        }
        cue = match cues.recv_timeout(retry) {
            Ok(cue) => Some(cue),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
    }
}

fn open() -> Result<Connection<MixerDeviceSink>, Box<dyn Error>> {
    // ALSA prints a page of its own on every failure, unless this thread gives it somewhere else to.
    #[cfg(target_os = "linux")]
    let _quiet = alsa::Output::local_error_handler();

    let device = cpal::default_host().default_output_device().ok_or("none was found")?;
    let is_broken = Arc::new(AtomicBool::new(false));
    let broke = Arc::clone(&is_broken);
    let mut sink = DeviceSinkBuilder::from_device(device)?
        .with_buffer_size(cpal::BufferSize::Fixed(DEVICE_BUFFER))
        .with_error_callback(move |error| {
            // A late buffer is a click, not a lost device.
            broke.fetch_or(error.kind() != cpal::ErrorKind::Xrun, Ordering::Relaxed);
        })
        .open_sink_or_fallback()?;
    sink.log_on_drop(false);
    let (cues, received) = mpsc::sync_channel(QUEUE);
    sink.mixer().add(Stream::new(received));
    Ok(Connection { _device: sink, cues, is_broken })
}

/// The mixer's output, a sample at a time.
struct Stream {
    mixer: Mixer,
    cues: Receiver<Cue>,
    block: [[f32; 2]; BLOCK],
    next: usize,
}

impl Stream {
    fn new(cues: Receiver<Cue>) -> Self {
        Self { mixer: Mixer::new(), cues, block: [[0.0; 2]; BLOCK], next: 0 }
    }
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.next == 0 {
            self.cues.try_iter().for_each(|cue| self.mixer.cue(cue));
            self.mixer.fill(&mut self.block);
        }
        let sample = self.block.as_flattened()[self.next];
        self.next = (self.next + 1) % (2 * BLOCK);
        Some(sample)
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> rodio::ChannelCount {
        const { NonZero::new(2).unwrap() }
    }

    fn sample_rate(&self) -> rodio::SampleRate {
        const { NonZero::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use peg_audio::{Effect, Music};

    use super::*;

    /// A server whose first so many tries find no device. Each device that it opens goes to the test.
    struct Rig {
        cues: Sender<Cue>,
        devices: Receiver<(Receiver<Cue>, Arc<AtomicBool>)>,
        warnings: Receiver<String>,
    }

    impl Rig {
        fn failing(mut tries: u32) -> Self {
            let (cues, received) = mpsc::channel();
            let ((plugged, devices), (warned, warnings)) = (mpsc::channel(), mpsc::channel());
            let open = move || {
                if tries > 0 {
                    tries -= 1;
                    return Err("none was found".into());
                }
                let (cues, heard) = mpsc::sync_channel(QUEUE);
                let is_broken = Arc::new(AtomicBool::new(false));
                plugged.send((heard, Arc::clone(&is_broken)))?;
                Ok(Connection { _device: (), cues, is_broken })
            };
            let warn = move |warning| drop(warned.send(warning));
            std::thread::spawn(move || serve(&received, Duration::from_millis(1), open, warn));
            Self { cues, devices, warnings }
        }
    }

    #[test]
    fn the_music_comes_back_on_a_device_that_replaces_a_lost_one() {
        let Rig { cues, devices, .. } = Rig::failing(0);
        let music = Cue::Music(Some(Music::Play));
        for cue in [Cue::Music(Some(Music::Menu)), music, Effect::Cannon.into()] {
            cues.send(cue).unwrap();
        }

        let (heard, is_broken) = devices.recv().unwrap();
        assert_eq!(heard.iter().take(3).last(), Some(Effect::Cannon.into()));
        is_broken.store(true, Ordering::Relaxed);
        let (heard, _) = devices.recv_timeout(10 * RETRY).expect("another device is opened");
        drop(cues);
        assert_eq!(heard.iter().collect::<Vec<_>>(), [music]);
    }

    #[test]
    fn with_no_device_there_is_one_warning_and_then_silence_until_one_appears() {
        let (Rig { cues, devices, warnings }, music) =
            (Rig::failing(5), Cue::Music(Some(Music::Menu)));
        cues.send(music).unwrap();
        let (heard, _) = devices.recv_timeout(10 * RETRY).expect("the sixth try opens one");
        drop(cues);
        assert_eq!(heard.iter().collect::<Vec<_>>(), [music]);
        let [warning] = &warnings.iter().collect::<Vec<_>>()[..] else { panic!("not one warning") };
        assert!(warning.contains("no sound device") && warning.contains("none was found"));
    }
}
