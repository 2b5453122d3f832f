//! Where the last frame drew each control.

use bevy::prelude::Resource;
use egui::{Rect, vec2};

/// One control's place, in egui's points.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    pub id: String,
    /// The control's box, which may lie outside the window if it scrolls.
    pub rect: Rect,
    pub scrolls: bool,
}

/// The one area in front that scrolls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scrolling {
    pub rect: Rect,
    /// How much is out of sight above it, and below.
    pub above: f32,
    pub below: f32,
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Spots {
    pub controls: Vec<Spot>,
    pub scrolling: Option<Scrolling>,
    /// The window's logical pixels to one of egui's points.
    pub zoom: f32,
}

impl Spots {
    pub fn get(&self, id: &str) -> Option<&Spot> {
        self.controls.iter().find(|spot| spot.id == id)
    }

    /// Where a spot would be if the scrolling area were unrolled, pushing aside what is above and below.
    pub fn unrolled(&self, spot: &Spot) -> Rect {
        let shift = match self.scrolling {
            Some(area) if !spot.scrolls && spot.rect.center().y > area.rect.bottom() => area.below,
            Some(area) if !spot.scrolls && spot.rect.center().y < area.rect.top() => -area.above,
            _ => 0.0,
        };
        spot.rect.translate(vec2(0.0, shift))
    }
}
