//! A control's words, set to fit its width.

mod paint;

use std::sync::Arc;

use egui::{Align, Color32, Galley, Vec2, vec2};

use super::pen::{Pen, Type};
use super::theme::{TOUCH, Weight};
use crate::app::view::{Control, Key, Style};

/// The company that a control is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// The footer's tall buttons.
    Large,
    Small,
    /// In the bar, where it stays in the background.
    Bar,
    /// Without key hints: a choice, a stepper's part, a key of the number pad.
    Plain,
    Option,
    Card,
}

pub(super) struct Button<'a> {
    pub control: &'a Control,
    form: Form,
    label: Arc<Galley>,
    detail: Option<Arc<Galley>>,
    hint: Option<Arc<Galley>>,
    padding: f32,
    /// The least that it needs.
    pub height: f32,
}

const KEYCAP: f32 = 26.0;
const KEYCAP_GAP: f32 = 10.0;

impl Form {
    fn label_type(self, pen: &Pen, control: &Control) -> Type {
        let weight = if control.style == Style::Primary {
            Weight::Bold
        } else {
            Weight::Medium
        };
        match self {
            Self::Large => Type(pen.pick(19.0, 17.0), weight),
            Self::Option | Self::Card => Type(pen.pick(19.0, 17.0), Weight::Medium),
            Self::Small | Self::Bar | Self::Plain => Type(16.0, weight),
        }
    }

    fn padding(self, pen: &Pen, control: &Control) -> f32 {
        match (self, control.style) {
            (Self::Small, Style::Tab) => pen.pick(14.0, 4.0),
            (_, Style::Tab | Style::Quiet) => 4.0,
            (Self::Plain, _) => 6.0,
            _ => pen.pick(16.0, 10.0),
        }
    }

    fn hint(self, pen: &Pen, control: &Control) -> Option<Arc<Galley>> {
        let key = control
            .key
            .filter(|&key| self != Self::Plain && (self != Self::Card || key == Key::Space))?;
        Some(pen.line(
            &pen.hint(key)?,
            Type(13.0, Weight::Medium),
            Color32::PLACEHOLDER,
        ))
    }
}

impl<'a> Button<'a> {
    /// The width that puts its label on one line. A centred label's hint shows only where room is spare.
    pub fn natural_width(pen: &Pen, control: &Control, form: Form) -> f32 {
        if matches!(control.style, Style::Icon(_)) {
            return if form == Form::Large {
                pen.pick(46.0, TOUCH)
            } else {
                TOUCH
            };
        }
        let label = pen.line(
            &control.label,
            form.label_type(pen, control),
            Color32::PLACEHOLDER,
        );
        let leads = form == Form::Option || (control.style == Style::Quiet && !pen.compact);
        let hint = form
            .hint(pen, control)
            .filter(|_| leads)
            .map_or(0.0, |hint| keycap_size(&hint).x + KEYCAP_GAP);
        (label.size().x + hint + 2.0 * form.padding(pen, control))
            .ceil()
            .max(TOUCH)
    }

    pub fn new(pen: &Pen, control: &'a Control, form: Form, width: f32) -> Self {
        let padding = form.padding(pen, control);
        let hint = form
            .hint(pen, control)
            .filter(|_| match (form, control.style) {
                // By width alone, so that options side by side agree.
                (Form::Option, _) => width >= 170.0 * pen.text_scale,
                (_, Style::Quiet) if pen.compact => false,
                _ => width + 1.0 >= Self::natural_width(pen, control, form),
            });
        let keycap = hint
            .as_ref()
            .filter(|_| form == Form::Option)
            .map_or(0.0, |hint| keycap_size(hint).x + KEYCAP_GAP);
        let room = width - 2.0 * padding - keycap + 1.0;
        let left_aligned = matches!(form, Form::Option | Form::Card);
        let align = if left_aligned {
            Align::LEFT
        } else {
            Align::Center
        };
        let longest_word = control
            .label
            .split(' ')
            .max_by_key(|word| word.len())
            .unwrap_or_default();
        let style = pen.shrunk(
            &control.label,
            form.label_type(pen, control),
            room,
            15.0 * pen.text_scale,
        );
        let style = pen.shrunk(longest_word, style, room, 11.0);
        let label = pen.wrapped(&control.label, style, Color32::PLACEHOLDER, room, align);
        let detail = (!control.detail.is_empty()).then(|| {
            pen.wrapped(
                &control.detail,
                Type(16.0, Weight::Regular),
                Color32::PLACEHOLDER,
                room,
                align,
            )
        });
        let text_height =
            label.size().y + detail.as_ref().map_or(0.0, |detail| detail.size().y + 4.0);
        let height = match (form, control.style) {
            (Form::Large, Style::Icon(_)) => pen.pick(58.0, 48.0),
            (_, Style::Icon(_)) => TOUCH,
            (Form::Large, _) => pen.pick(58.0, 48.0).max(text_height + 8.0),
            (Form::Card, _) => (text_height + 2.0 * pen.pick(14.0, 10.0)).max(TOUCH),
            _ => TOUCH.max(text_height + 6.0),
        };
        Self {
            control,
            form,
            label,
            detail,
            hint,
            padding,
            height: height.ceil(),
        }
    }
}

fn keycap_size(hint: &Galley) -> Vec2 {
    vec2((hint.size().x + 14.0).max(KEYCAP), KEYCAP)
}
