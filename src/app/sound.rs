//! The game's sounds, made from a few decaying sine waves.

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
        Sound::LevelUp => &[
            Note(0.0, 0.3, 523.3, 0.11),
            Note(0.1, 0.3, 659.3, 0.11),
            Note(0.2, 0.3, 784.0, 0.11),
            Note(0.3, 0.55, 1046.5, 0.12),
        ],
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
    use super::*;

    #[test]
    fn every_sound_is_short_soft_and_audible() {
        for sound in [Sound::Counter, Sound::Right, Sound::Wrong, Sound::LevelUp] {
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
