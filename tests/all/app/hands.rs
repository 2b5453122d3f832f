//! A player's hands: real input messages, sent to the headless game.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused, WindowResized};
use nimsum::app::input::{PadEvent, Spots};

use super::harness::Harness;

impl Harness {
    /// Sends an event both ways that winit's plugin does.
    fn window_event<E: Message + Clone + Into<WindowEvent>>(&mut self, event: E) {
        self.app.world_mut().write_message(event.clone());
        self.app
            .world_mut()
            .write_message::<WindowEvent>(event.into());
    }

    pub fn key_event(&mut self, key_code: KeyCode, state: ButtonState, repeat: bool) {
        let logical_key = match key_code {
            KeyCode::Space => Key::Space,
            KeyCode::Enter => Key::Enter,
            KeyCode::Escape => Key::Escape,
            KeyCode::Tab => Key::Tab,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::PageDown => Key::PageDown,
            KeyCode::ArrowUp => Key::ArrowUp,
            KeyCode::ArrowDown => Key::ArrowDown,
            KeyCode::ArrowLeft => Key::ArrowLeft,
            KeyCode::ArrowRight => Key::ArrowRight,
            KeyCode::BracketRight => Key::Character("]".into()),
            // `Digit3` types 3, and `KeyL` types l.
            _ => {
                let name = format!("{key_code:?}").to_lowercase();
                let typed = name.strip_prefix("digit").or(name.strip_prefix("key"));
                Key::Character(typed.unwrap_or("&").into())
            }
        };
        self.window_event(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat,
            window: self.window,
        });
    }

    pub fn strike(&mut self, key: KeyCode) {
        self.key_event(key, ButtonState::Pressed, false);
        self.key_event(key, ButtonState::Released, false);
    }

    pub fn key(&mut self, key: KeyCode) {
        self.look();
        self.strike(key);
        self.frame();
    }

    pub fn pad_event(&mut self, event: PadEvent) {
        self.app.world_mut().write_message(event);
    }

    pub fn pad(&mut self, button: GamepadButton) {
        self.look();
        self.pad_event(PadEvent::Button(button, true));
        self.pad_event(PadEvent::Button(button, false));
        self.frame();
    }

    pub fn point(&mut self, position: Vec2) {
        self.window_event(CursorMoved {
            window: self.window,
            position,
            delta: None,
        });
    }

    pub fn mouse_button(&mut self, state: ButtonState) {
        self.window_event(MouseButtonInput {
            button: MouseButton::Left,
            state,
            window: self.window,
        });
    }

    pub fn wheel(&mut self, lines: f32) {
        let (unit, phase) = (MouseScrollUnit::Line, TouchPhase::Moved);
        self.window_event(MouseWheel {
            unit,
            x: 0.0,
            y: lines,
            window: self.window,
            phase,
        });
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.window_event(TouchInput {
            phase,
            position,
            window: self.window,
            force: None,
            id,
        });
    }

    /// Where a control was drawn, in the window's logical pixels.
    #[track_caller]
    pub fn place_of(&self, id: &str) -> Rect {
        let spots = self.resource::<Spots>();
        let rect = spots
            .get(id)
            .unwrap_or_else(|| panic!("{id} is not drawn"))
            .rect
            * spots.zoom;
        Rect::new(rect.min.x, rect.min.y, rect.max.x, rect.max.y)
    }

    pub fn click(&mut self, id: &str) {
        self.look();
        self.point(self.place_of(id).center());
        self.mouse_button(ButtonState::Pressed);
        self.mouse_button(ButtonState::Released);
        self.frame();
    }

    pub fn tap_at(&mut self, position: Vec2) {
        self.touch(0, TouchPhase::Started, position);
        self.touch(0, TouchPhase::Ended, position);
        self.frame();
    }

    pub fn tap(&mut self, id: &str) {
        self.look();
        self.tap_at(self.place_of(id).center());
    }

    pub fn set_focus(&mut self, focused: bool) {
        self.window_event(WindowFocused {
            window: self.window,
            focused,
        });
    }

    pub fn set_size(&mut self, width: f32, height: f32) {
        self.app
            .world_mut()
            .get_mut::<Window>(self.window)
            .unwrap()
            .resolution
            .set(width, height);
        self.window_event(WindowResized {
            window: self.window,
            width,
            height,
        });
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.set_size(width, height);
        self.frames(3);
    }
}
