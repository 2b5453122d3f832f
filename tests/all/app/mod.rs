//! The real plugins, run without a window, on real input messages and a stepped clock.

#[cfg(target_os = "linux")]
mod audio;
mod devices;
#[cfg(target_os = "linux")]
mod effects;
mod endurance;
mod extremes;
mod faults;
mod font;
mod hands;
mod harness;
mod ink;
mod keyboards;
mod layout;
mod moments;
mod monkey;
#[cfg(target_os = "linux")]
mod patience;
mod progress;
mod runs;
mod schemes;
#[cfg(target_os = "linux")]
mod squares;
mod startup;
mod table;
