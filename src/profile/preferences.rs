//! Colours, text size, motion and sound.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scheme {
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// The text size as saved, which may be any number. [`Self::text_size`] is the one in use.
    pub text_percent: u16,
    /// Whether to reduce motion. `None` follows the system's preference.
    pub reduced_motion: Option<bool>,
    pub sound: bool,
    /// A tap answers or moves, with no Submit.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub one_tap: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub no_vibration: bool,
    /// `None` follows the system.
    pub scheme: Option<Scheme>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            text_percent: 100,
            reduced_motion: None,
            sound: true,
            one_tap: false,
            no_vibration: false,
            scheme: None,
        }
    }
}

impl Preferences {
    pub const TEXT_SIZES: [(&str, u16); 3] = [("Normal", 100), ("Large", 115), ("Largest", 130)];

    /// The nearest of the sizes on offer, as a percentage.
    pub fn text_size(self) -> u16 {
        let sizes = Self::TEXT_SIZES.map(|(_, percent)| percent).into_iter();
        let nearest = sizes.min_by_key(|percent| percent.abs_diff(self.text_percent));
        nearest.unwrap_or(100)
    }

    pub fn text_scale(self) -> f32 {
        f32::from(self.text_size()) / 100.0
    }

    /// The scheme to draw in, given the system's, if it has one.
    pub fn scheme_given(self, system: Option<Scheme>) -> Scheme {
        self.scheme.or(system).unwrap_or(Scheme::Dark)
    }

    /// Whether to reduce motion, given what the system asks for, if it says.
    pub fn reduces_motion(self, system: Option<bool>) -> bool {
        self.reduced_motion.or(system).unwrap_or(false)
    }
}
