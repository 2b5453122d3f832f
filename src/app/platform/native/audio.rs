//! Plays the sounds through rodio, which unlike Bevy's wrapper of it says when there is no device.
//!
//! An open stream keeps a laptop awake, so one opens for a sound and closes soon after the last.
//! A thread sees to both, since a device can be slow to open and a hidden window may get no frames.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{iter, thread};

use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;
use rodio::{ChannelCount, DeviceSinkBuilder, SampleRate};

use crate::app::events::Perform;
use crate::app::platform::{Inbox, Outside};
use crate::app::player::Player;
use crate::app::{schedule::FrameStep, sound};
use crate::screens::common::{Effect, Equipment, Sound};

/// Longer than any sound, and than the gap between quick answers.
const LINGER: Duration = Duration::from_secs(5);

#[derive(Resource)]
struct Speaker(Sender<Sound>);

pub fn plugin(app: &mut App) {
    let inbox = app.world().resource::<Inbox>().clone();
    let (sounds, queue) = mpsc::channel();
    thread::spawn(move || {
        // A device that has worked may only be unplugged for now, so the next sound tries it again.
        let mut has_worked = false;
        for first in &queue {
            has_worked |= play_until_quiet(first, &queue).is_some();
            if !has_worked {
                return inbox.post(Outside::Missing(Equipment::Audio));
            }
        }
    });
    app.insert_resource(Speaker(sounds));
    app.add_systems(Update, send_sounds.in_set(FrameStep::Publish));
}

fn send_sounds(mut effects: MessageReader<Perform>, speaker: Res<Speaker>, player: Res<Player>) {
    for effect in effects.read() {
        if let Effect::Sound(sound) = effect.0
            && player.preferences.sound
        {
            // With no device, the thread has ended and the sound goes unheard.
            let _ = speaker.0.send(sound);
        }
    }
}

/// Holds a stream open for as long as sounds keep coming. `None` if no device opens.
fn play_until_quiet(first: Sound, queue: &Receiver<Sound>) -> Option<()> {
    let rate = SampleRate::new(sound::SAMPLE_RATE)?;
    let mut sink = DeviceSinkBuilder::open_default_sink().ok()?;
    sink.log_on_drop(false);
    let more = iter::from_fn(|| queue.recv_timeout(LINGER).ok());
    for sound in iter::once(first).chain(more) {
        let samples = SamplesBuffer::new(ChannelCount::MIN, rate, sound::samples(sound));
        sink.mixer().add(samples);
    }
    Some(())
}
