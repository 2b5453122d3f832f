//! The drawing context: paints shapes, and makes rectangles into controls that every device can work.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Real, Res, ResMut, Time};
use egui::{CursorIcon, Id, LayerId, Order, Pos2, Rect, Response, Sense, Shape, Ui, UiBuilder};

use super::{Theme, outline};
use crate::app::input::{Device, Focus, Intent, Intents, Repeat, Spot, Spots};
use crate::app::pacing::NextFrame;
use crate::app::view::Action;
use crate::app::view::Control;
use crate::app::view::Shown;

/// The corner radius of a control.
pub const ROUNDING: f32 = 12.0;

/// What a system asks for in order to open a [`Canvas`].
#[derive(SystemParam)]
pub struct CanvasParam<'w> {
    theme: Res<'w, Theme>,
    shown: Res<'w, Shown>,
    time: Res<'w, Time<Real>>,
    focus: ResMut<'w, Focus>,
    spots: ResMut<'w, Spots>,
    intents: ResMut<'w, Intents>,
    next: ResMut<'w, NextFrame>,
}

impl CanvasParam<'_> {
    /// A canvas over the whole window. The dialog's is `Order::Foreground`, and no two share a name.
    pub fn open(&mut self, name: &str, order: Order) -> Canvas<'_> {
        let egui = self.theme.egui.clone();
        let window = UiBuilder::new()
            .layer_id(LayerId::new(order, LayerId::background().id))
            .max_rect(egui.viewport_rect());
        Canvas {
            theme: &self.theme,
            // The prefix keeps this ID apart from that of a control with the same name.
            ui: Ui::new(egui, Id::new(("canvas", name)), window),
            live: order == Order::Foreground || self.shown.dialog.is_none(),
            scrolls: false,
            now: self.time.elapsed(),
            focus: &mut self.focus,
            spots: &mut self.spots,
            intents: &mut self.intents,
            next: &mut self.next,
        }
    }
}

pub struct Canvas<'a> {
    pub theme: &'a Theme,
    pub ui: Ui,
    /// Whether controls respond. Those behind a dialog do not.
    pub live: bool,
    /// Whether what is being drawn is inside the scrolling area.
    pub scrolls: bool,
    pub now: Duration,
    pub focus: &'a mut Focus,
    pub spots: &'a mut Spots,
    intents: &'a mut Intents,
    pub next: &'a mut NextFrame,
}

/// What the mouse or a finger is doing to one rectangle.
#[derive(Clone, Copy, Default)]
pub struct PointerState {
    pub hover: Option<Pos2>,
    /// Where it presses, up to and including the frame in which a click ends.
    pub press: Option<Pos2>,
    pub down: bool,
}

impl PointerState {
    fn of(response: Response) -> Self {
        let down = response.is_pointer_button_down_on();
        let point = response.interact_pointer_pos();
        let press = point.filter(|_| down || response.clicked());
        let hover = response.hover_pos();
        response.on_hover_cursor(CursorIcon::PointingHand);
        Self { hover, press, down }
    }
}

impl Canvas<'_> {
    pub fn add(&self, shape: impl Into<Shape>) {
        self.ui.painter().add(shape);
    }

    /// Lets the focus come to `rect`, and draws its ring when it has. Pointers are left to the caller.
    pub fn focusable(&mut self, rect: Rect, control: &Control) {
        if !self.live {
            return;
        }
        let (id, scrolls) = (control.id.clone(), self.scrolls);
        self.spots.controls.push(Spot { id, rect, scrolls });
        if self.focus.shown() == Some(&control.id) {
            let ring = (2.0, self.theme.palette.text);
            self.add(outline(rect.expand(3.5), ROUNDING + 4.0, ring));
        }
    }

    /// Makes `rect` a button for `control`.
    pub fn pressable(&mut self, rect: Rect, control: &Control) -> PointerState {
        self.focusable(rect, control);
        if !self.live || !control.enabled || !self.ui.is_rect_visible(rect) {
            return PointerState::default();
        }
        let response = self.ui.interact(rect, Id::new(&control.id), Sense::CLICK);
        let repeated = control.repeats && self.repeat_while_held(&response, control);
        if response.clicked() && !repeated {
            let press = Intent::Press(control.id.clone());
            self.intents.push(self.pointer(), press);
        }
        PointerState::of(response)
    }

    /// Follows a pointer that presses or drags on `rect`.
    pub fn draggable(&self, rect: Rect, id: Id) -> PointerState {
        match self.live {
            true => PointerState::of(self.ui.interact(rect, id, Sense::CLICK | Sense::DRAG)),
            false => PointerState::default(),
        }
    }

    /// Whether `rect` was clicked, away from anything that is drawn later. It takes no focus.
    pub fn was_clicked(&self, rect: Rect, id: Id) -> bool {
        self.live && self.ui.interact(rect, id, Sense::CLICK).clicked()
    }

    /// Returns whether this press has repeated, in which case letting go is not one more click.
    fn repeat_while_held(&mut self, response: &Response, control: &Control) -> bool {
        let (egui, id) = (&response.ctx, response.id);
        let earlier: Option<Option<Repeat>> = egui.data_mut(|data| data.remove_temp(id));
        let mut repeat = earlier.flatten().unwrap_or(Repeat::pressed_at(self.now));
        if response.is_pointer_button_down_on() {
            if repeat.fires(self.now) {
                let press = Intent::Press(control.id.clone());
                self.intents.push_held(self.pointer(), press);
            }
            self.next.within(repeat.wait(self.now));
            egui.data_mut(|data| data.insert_temp(id, Some(repeat)));
        }
        repeat.has_fired
    }

    /// Sends an action that a pointer chose away from any control.
    pub fn send(&mut self, action: Action) {
        if self.live {
            self.intents.push(self.pointer(), Intent::Send(action));
        }
    }

    fn pointer(&self) -> Device {
        match self.theme.device {
            Device::Touch => Device::Touch,
            _ => Device::Mouse,
        }
    }
}
