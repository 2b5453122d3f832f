//! The real plugins, run without a window, on real input messages and a stepped clock.

mod devices;
#[cfg(target_os = "linux")]
mod effects;
mod endurance;
mod faults;
mod hands;
mod harness;
mod layout;
mod monkey;
mod runs;
#[cfg(target_os = "linux")]
mod startup;
mod table;
