//! Makes a drawn rectangle into a control that every device can work.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Res, ResMut, Single, With};
use bevy::time::{Real, Time};
use bevy_egui::{EguiContext, PrimaryEguiContext};
use egui::{CursorIcon, Id, LayerId, Rect, Response, Sense, Stroke, StrokeKind, Ui, UiBuilder};

use super::pen::Pen;
use super::theme;
use crate::app::facts::Machine;
use crate::app::input::{Device, Focus, Intent, Intents, Repeat, Spot, Spots};
use crate::app::pacing::NextFrame;
use crate::app::player::Player;
use crate::app::view::Action;
use crate::app::view::Control;

#[derive(SystemParam)]
pub struct Surfaces<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext, With<PrimaryEguiContext>>,
    player: Res<'w, Player>,
    machine: Res<'w, Machine>,
    device: Res<'w, Device>,
    time: Res<'w, Time<Real>>,
    focus: ResMut<'w, Focus>,
    spots: ResMut<'w, Spots>,
    intents: ResMut<'w, Intents>,
    next: ResMut<'w, NextFrame>,
}

impl Surfaces<'_, '_> {
    /// A surface, and a `Ui` that covers the window behind any overlay.
    pub fn open(&mut self, name: &str) -> (Surface<'_>, Ui) {
        let surface = self.surface();
        let ctx = surface.pen.ctx.clone();
        let window = UiBuilder::new()
            .layer_id(LayerId::background())
            .max_rect(ctx.viewport_rect());
        (surface, Ui::new(ctx, Id::new(name), window))
    }

    pub fn surface(&mut self) -> Surface<'_> {
        let ctx = self.context.get_mut().clone();
        let window = ctx.viewport_rect();
        let pen = Pen {
            ctx,
            text_scale: self.player.preferences.text_scale(),
            compact: window.width() < 700.0 || window.height() < 560.0,
            device: *self.device,
        };
        Surface {
            pen,
            live: true,
            scrolls: false,
            reduced_motion: self
                .player
                .preferences
                .reduces_motion(self.machine.reduces_motion),
            now: self.time.elapsed(),
            focus: &mut self.focus,
            spots: &mut self.spots,
            intents: &mut self.intents,
            next: &mut self.next,
        }
    }
}

pub struct Surface<'a> {
    pub pen: Pen,
    /// False behind an overlay, where nothing may respond.
    pub live: bool,
    pub(super) scrolls: bool,
    pub reduced_motion: bool,
    pub now: std::time::Duration,
    pub focus: &'a mut Focus,
    pub(super) spots: &'a mut Spots,
    intents: &'a mut Intents,
    pub next: &'a mut NextFrame,
}

#[derive(Clone, Copy, Default)]
pub struct Feel {
    pub hovered: bool,
    pub pressed: bool,
}

impl Surface<'_> {
    pub(super) fn forget_spots(&mut self) {
        self.spots.controls.clear();
        self.spots.scrolling = None;
    }

    /// Lets the focus come here, and draws its ring when it has. Pointers are left to the caller.
    pub fn focusable(&mut self, ui: &Ui, rect: Rect, control: &Control) {
        if !self.live {
            return;
        }
        self.spots.controls.push(Spot {
            id: control.id.clone(),
            rect,
            scrolls: self.scrolls,
        });
        if self.focus.shown() == Some(&control.id) {
            let ring = Stroke::new(2.0, theme::TEXT);
            ui.painter().rect_stroke(
                rect.expand(1.5),
                theme::ROUNDING + 1.5,
                ring,
                StrokeKind::Outside,
            );
        }
    }

    /// Makes `rect` a button for `control`.
    pub fn pressable(&mut self, ui: &Ui, rect: Rect, control: &Control) -> Feel {
        self.focusable(ui, rect, control);
        if !self.live || !control.enabled || !ui.is_rect_visible(rect) {
            return Feel::default();
        }
        let response = ui
            .interact(rect, Id::new(&control.id), Sense::CLICK)
            .on_hover_cursor(CursorIcon::PointingHand);
        let repeated = control.repeats && self.repeat_while_held(&response, control);
        if response.clicked() && !repeated {
            self.intents
                .push(self.pointer(), Intent::Press(control.id.clone()));
        }
        Feel {
            hovered: response.hovered(),
            pressed: response.is_pointer_button_down_on(),
        }
    }

    /// Returns whether this press has repeated, in which case letting go is not one more click.
    fn repeat_while_held(&mut self, response: &Response, control: &Control) -> bool {
        let earlier: Option<Option<Repeat>> =
            response.ctx.data_mut(|data| data.remove_temp(response.id));
        let mut repeat = earlier.flatten().unwrap_or(Repeat::pressed_at(self.now));
        if response.is_pointer_button_down_on() {
            if repeat.fires(self.now) {
                self.intents
                    .push_held(self.pointer(), Intent::Press(control.id.clone()));
            }
            self.next.within(repeat.wait(self.now));
            response
                .ctx
                .data_mut(|data| data.insert_temp(response.id, Some(repeat)));
        }
        repeat.has_fired
    }

    /// Sends an action that a pointer chose on the stage.
    pub fn send(&mut self, action: Action) {
        if self.live {
            self.intents.push(self.pointer(), Intent::Send(action));
        }
    }

    fn pointer(&self) -> Device {
        if self.pen.device == Device::Touch {
            Device::Touch
        } else {
            Device::Mouse
        }
    }
}
