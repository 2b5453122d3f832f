//! Plays the sounds through rodio, which unlike Bevy's wrapper of it says when there is no device.

use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate};

use crate::app::model::Game;
use crate::app::platform::{Inbox, Outside};
use crate::app::{Step, sound};
use crate::session::{Effect, Equipment};

#[derive(Resource)]
struct Speaker(MixerDeviceSink);

pub fn plugin(app: &mut App) {
    let Ok(mut sink) = DeviceSinkBuilder::open_default_sink() else {
        let inbox = app.world().resource::<Inbox>();
        return inbox.post(Outside::Missing(Equipment::Audio));
    };
    sink.log_on_drop(false);
    app.insert_resource(Speaker(sink));
    app.add_systems(Update, play_sounds.in_set(Step::Publish));
}

fn play_sounds(mut effects: MessageReader<Effect>, speaker: Res<Speaker>, game: Res<Game>) {
    for effect in effects.read() {
        if let Effect::Sound(sound) = *effect
            && game.cx.profile.comfort.sound
            && let Some(rate) = SampleRate::new(sound::SAMPLE_RATE)
        {
            let samples = SamplesBuffer::new(ChannelCount::MIN, rate, sound::samples(sound));
            speaker.0.mixer().add(samples);
        }
    }
}
