//! How often the real window draws, and what a frame costs its main thread. Needs Linux and a display.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use nimsum::app::events::{ChangeRoster, Navigate};
use nimsum::app::pacing::NextFrame;
use nimsum::app::platform::{Inbox, Outside};
use nimsum::app::states::Presence;
use nimsum::model::drill::TimePressure;
use nimsum::profile::Profile;
use nimsum::profile::roster::{ImportWay, RosterChange};
use nimsum::profile::save::Store;
use nimsum::rules::RulesSpec;

const SETTLE: Duration = Duration::from_secs(4);
const WATCH: Duration = Duration::from_secs(10);

struct Trial {
    name: &'static str,
    level: u64,
    clock: TimePressure,
    /// Draws without pause, as while counters move.
    busy: bool,
}

const TRIALS: [Trial; 4] = [
    Trial {
        name: "a question, idle",
        level: 1,
        clock: TimePressure::Off,
        busy: false,
    },
    Trial {
        name: "a running clock",
        level: 1,
        clock: TimePressure::Relaxed,
        busy: false,
    },
    Trial {
        name: "level 1, drawing",
        level: 1,
        clock: TimePressure::Off,
        busy: true,
    },
    Trial {
        name: "level 1,000,000 with 8 heaps, drawing",
        level: 1_000_000,
        clock: TimePressure::Off,
        busy: true,
    },
];

struct Watch {
    began: Instant,
    /// The wall clock and the thread's own time, at each frame after settling.
    frames: Vec<(Instant, Duration)>,
}

fn main() -> std::io::Result<()> {
    // The trials must not touch the player's own progress.
    let folder = tempfile::tempdir()?;
    nimsum::app::app(Store::in_folder(folder.path()), None)
        .add_systems(Update, run_trials)
        .run();
    Ok(())
}

fn run_trials(
    mut done: Local<usize>,
    mut watching: Local<Option<Watch>>,
    mut commands: Commands,
    inbox: Res<Inbox>,
    mut next: ResMut<NextFrame>,
    mut exit: MessageWriter<AppExit>,
) {
    let Some(trial) = TRIALS.get(*done) else {
        exit.write(AppExit::Success);
        return;
    };
    let watch = watching.get_or_insert_with(|| {
        start(trial, &mut commands, &inbox);
        Watch {
            began: Instant::now(),
            frames: Vec::new(),
        }
    });
    if trial.busy {
        next.at_once();
    }
    if watch.began.elapsed() > SETTLE {
        watch.frames.push((Instant::now(), thread_time()));
    }
    if let [first, .., last] = watch.frames[..]
        && last.0 - first.0 > WATCH
    {
        let frames = watch.frames.len() as f64 - 1.0;
        let rate = frames / (last.0 - first.0).as_secs_f64();
        let cost = (last.1 - first.1).as_secs_f64() * 1000.0 / frames;
        println!(
            "{:<40}{rate:>6.1} frames/s{cost:>8.2} ms a frame",
            trial.name
        );
        (*done, *watching) = (*done + 1, None);
        next.at_once();
    }
}

fn start(trial: &Trial, commands: &mut Commands, inbox: &Inbox) {
    let mut profile = Profile::default();
    profile.settings.most_heaps = 8;
    profile.settings.time_pressure = trial.clock;
    profile
        .standing_mut(&RulesSpec::nim())
        .jump(trial.level, None);
    commands.trigger(ChangeRoster(RosterChange::Import(
        profile,
        ImportWay::Replace,
    )));
    commands.trigger(Navigate::ToLink("#/train/nim".to_owned()));
    // A bare X server never gives the window the focus.
    inbox.post(Outside::Presence(Presence::Here));
}

/// Time on the processor, which leaves out waiting for the graphics driver.
fn thread_time() -> Duration {
    let stats = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    Duration::from_nanos(
        stats
            .split(' ')
            .next()
            .and_then(|nanos| nanos.parse().ok())
            .unwrap_or(0),
    )
}
