//! What saving an answer costs, early and late in a player's life, on this machine's disk.
#![allow(clippy::unwrap_used)]

#[path = "../tests/all/progress/pupil.rs"]
mod pupil;

use std::path::Path;
use std::time::Instant;

use nimsum::profile::save::{Saver, Store};
use pupil::Pupil;

const TIMED_ANSWERS: usize = 500;

fn main() {
    println!("level       heaps  answers  median save  99th centile  load     folder");
    for (level, heaps) in [(10, 6), (1_000_000_000, 8)] {
        for answers in [1000, 100_000] {
            let mut pupil = Pupil::new(1);
            (pupil.level, pupil.settings.most_heaps) = (level, heaps);
            println!(
                "{level:<11} {heaps:<6} {answers:<8} {}",
                measure(pupil, answers)
            );
        }
    }
}

fn measure(mut pupil: Pupil, answers: usize) -> String {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (mut saver, mut profile) = Saver::load(Store::in_folder(folder.path()));
    // In many steps, so that the database is as fragmented as use would leave it.
    for _ in 0..answers / 250 {
        pupil.play_for_years(&mut profile, 250);
        saver.save(&mut profile);
    }
    let mut times = Vec::new();
    for _ in 0..TIMED_ANSWERS {
        pupil.play(&mut profile, 1);
        let started = Instant::now();
        saver.save(&mut profile);
        times.push(started.elapsed());
    }
    assert_eq!(saver.fault(), None);
    times.sort();
    drop(saver);
    let kilobytes = size(folder.path()) / 1000;
    let started = Instant::now();
    let (_saver, loaded) = Saver::load(Store::in_folder(folder.path()));
    let load = started.elapsed();
    assert!(loaded == profile);
    let (median, slow) = (times[TIMED_ANSWERS / 2], times[TIMED_ANSWERS * 99 / 100]);
    format!("{median:<12.2?} {slow:<13.2?} {load:<8.1?} {kilobytes} kB")
}

fn size(path: &Path) -> u64 {
    match path.read_dir() {
        Ok(entries) => entries.map(|entry| size(&entry.unwrap().path())).sum(),
        Err(_) => path.metadata().unwrap().len(),
    }
}
