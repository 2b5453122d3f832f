//! The game's sounds, made from a few decaying sine waves, and the vibrations that go with them.

use std::f32::consts::TAU;

use crate::screens::common::Sound;

pub const SAMPLE_RATE: u32 = 44_100;

/// Start and length in seconds, pitch in hertz, and loudness.
struct Note(f32, f32, f32, f32);

fn notes(sound: Sound) -> &'static [Note] {
    match sound {
        Sound::Counter => &[
            Note(0.0, 0.06, 1870.0, 0.05),
            Note(0.0, 0.04, 2960.0, 0.03),
            Note(0.05, 0.06, 2100.0, 0.03),
        ],
        Sound::Right => &[Note(0.0, 0.25, 659.3, 0.12), Note(0.08, 0.35, 987.8, 0.12)],
        Sound::Wrong => &[Note(0.0, 0.22, 293.7, 0.14), Note(0.11, 0.32, 246.9, 0.14)],
        Sound::Run => &[
            Note(0.0, 0.2, 659.3, 0.1),
            Note(0.07, 0.2, 987.8, 0.1),
            Note(0.14, 0.4, 1318.5, 0.1),
        ],
        Sound::Win => &[
            Note(0.0, 0.14, 784.0, 0.1),
            Note(0.13, 0.14, 784.0, 0.1),
            Note(0.26, 0.6, 1046.5, 0.1),
            Note(0.26, 0.6, 659.3, 0.07),
        ],
        Sound::CourseDone => &[
            Note(0.0, 0.9, 392.0, 0.06),
            Note(0.12, 0.8, 523.3, 0.07),
            Note(0.24, 0.7, 659.3, 0.07),
            Note(0.36, 0.6, 784.0, 0.07),
            Note(0.48, 0.5, 1318.5, 0.08),
        ],
        Sound::LevelUp => &[
            Note(0.0, 0.3, 523.3, 0.11),
            Note(0.1, 0.3, 659.3, 0.11),
            Note(0.2, 0.3, 784.0, 0.11),
            Note(0.3, 0.55, 1046.5, 0.12),
        ],
    }
}

/// Milliseconds on and off by turns.
pub fn vibration(sound: Sound) -> &'static [u32] {
    match sound {
        Sound::Counter | Sound::Wrong => &[],
        Sound::Right => &[20],
        Sound::Run => &[20, 50, 20],
        Sound::LevelUp => &[20, 70, 20, 70, 60],
        Sound::Win => &[30, 90, 110],
        Sound::CourseDone => &[30, 80, 30, 80, 160],
    }
}

impl Note {
    fn at(&self, time: f32) -> f32 {
        let Self(start, length, pitch, loudness) = *self;
        let age = time - start;
        if !(0.0..length).contains(&age) {
            return 0.0;
        }
        // Rising from silence and falling back to it keeps the ends from clicking.
        let envelope = (age / 0.004).min(1.0) * (1.0 - age / length).powi(3);
        let phase = TAU * pitch * age;
        loudness * envelope * (phase.sin() + 0.2 * (2.0 * phase).sin())
    }
}

/// A sound's samples: one channel, at [`SAMPLE_RATE`].
pub fn samples(sound: Sound) -> Vec<f32> {
    let notes = notes(sound);
    let length = notes.iter().map(|note| note.0 + note.1).fold(0.0, f32::max);
    let rate = SAMPLE_RATE as f32;
    (0..(length * rate) as u32)
        .map(|index| notes.iter().map(|note| note.at(index as f32 / rate)).sum())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::Sound::*;
    use super::*;

    #[test]
    fn every_sound_is_short_soft_and_audible() {
        for sound in [Counter, Right, Wrong, Run, LevelUp, Win, CourseDone] {
            let samples = samples(sound);
            let peak = samples
                .iter()
                .fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!(
                samples.len() < SAMPLE_RATE as usize,
                "{sound:?} lasts over a second"
            );
            assert!((0.03..0.3).contains(&peak), "{sound:?} peaks at {peak}");
        }
    }
}
