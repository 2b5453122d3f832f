//! Plays the sounds through rodio, which unlike Bevy's wrapper of it says when there is no device.

use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate};

use crate::app::events::Perform;
use crate::app::platform::{Inbox, Outside};
use crate::app::player::Player;
use crate::app::{schedule::FrameStep, sound};
use crate::screens::common::{Effect, Equipment};

#[derive(Resource)]
struct Speaker(MixerDeviceSink);

pub fn plugin(app: &mut App) {
    let Ok(mut sink) = DeviceSinkBuilder::open_default_sink() else {
        let inbox = app.world().resource::<Inbox>();
        return inbox.post(Outside::Missing(Equipment::Audio));
    };
    sink.log_on_drop(false);
    app.insert_resource(Speaker(sink));
    app.add_systems(Update, play_sounds.in_set(FrameStep::Publish));
}

fn play_sounds(mut effects: MessageReader<Perform>, speaker: Res<Speaker>, player: Res<Player>) {
    for effect in effects.read() {
        if let Effect::Sound(sound) = effect.0
            && player.preferences.sound
            && let Some(rate) = SampleRate::new(sound::SAMPLE_RATE)
        {
            let samples = SamplesBuffer::new(ChannelCount::MIN, rate, sound::samples(sound));
            speaker.0.mixer().add(samples);
        }
    }
}
