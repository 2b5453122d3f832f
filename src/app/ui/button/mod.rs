//! Lays out a button: a control's words, set to fit its width.

mod paint;

use egui::Align;

use super::TOUCH;
use crate::app::draw::{Font, Text, Theme};
use crate::app::view::{Control, Key, Style};

const KEYCAP: f32 = 26.0;
const KEYCAP_GAP: f32 = 10.0;
const DETAIL_GAP: f32 = 4.0;

/// Where on the screen a button stands, which decides its size and its key hint.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slot {
    Footer,
    /// In a row of buttons among the blocks.
    Row,
    Bar,
    /// A choice, a stepper's part or a key of the number pad. These have no key hints.
    Field,
    Option,
    /// An option in smaller type, where that saves scrolling.
    TightOption,
    Card,
}

impl Slot {
    /// The width that puts a label on one line. A centred label's hint shows only where room is spare.
    pub fn natural_width(self, theme: &Theme, control: &Control) -> f32 {
        match (self, control.style) {
            (Self::Footer, Style::Icon(_)) => return theme.by_screen(46.0, TOUCH),
            (_, Style::Icon(_)) => return TOUCH,
            _ => {}
        }
        let label = self.font(theme, control).line(&control.label).width();
        let hint = self.hint(theme, control);
        let keycap = hint.filter(|_| self.has_keycap(control));
        let keycap = keycap.map_or(0.0, |hint| keycap_width(&hint) + KEYCAP_GAP);
        TOUCH.max((label + keycap + 2.0 * self.padding(theme, control)).ceil())
    }

    /// The least width in which a label wraps without breaking a word.
    pub fn least_width(self, theme: &Theme, control: &Control) -> f32 {
        let mut font = self.font(theme, control);
        font.points = self.least_points(theme);
        font.narrowest(&control.label) + 2.0 * self.padding(theme, control)
    }

    fn least_points(self, theme: &Theme) -> f32 {
        match self {
            Self::TightOption => 13.0_f32.max(11.5 * theme.text_scale),
            _ => 15.0 * theme.text_scale,
        }
    }

    /// The label on one line if it can shrink to that. A tight one shrinks only to keep its button low.
    fn label(self, theme: &Theme, control: &Control, room: f32) -> Text {
        let (mut font, text) = (self.font(theme, control), &control.label);
        let least = self.least_points(theme);
        if self != Self::TightOption {
            return font.shrunk(text, room, least).wrapped_whole(text, room);
        }
        while font.points > least
            && (font.narrowest(text) > room || font.wrapped(text, room).height() > TOUCH - 4.0)
        {
            font.points = (font.points - 1.0).max(least);
        }
        font.balanced(text, room)
    }

    fn font<'a>(self, theme: &'a Theme, control: &Control) -> Font<'a> {
        let font = theme.font(match self {
            Self::Footer | Self::Option | Self::Card => theme.by_screen(19.0, 17.0),
            Self::Row | Self::Bar | Self::Field => 16.0,
            Self::TightOption => 15.0,
        });
        match (self, control.style) {
            (Self::Option | Self::TightOption | Self::Card, _) => font.medium(),
            (_, Style::Primary) => font.bold().align(Align::Center),
            _ => font.medium().align(Align::Center),
        }
    }

    fn padding(self, theme: &Theme, control: &Control) -> f32 {
        match (self, control.style) {
            (Self::Row, Style::Tab) => theme.by_screen(14.0, 4.0),
            (_, Style::Tab | Style::Quiet) => 4.0,
            (Self::Field | Self::TightOption, _) => 6.0,
            _ => theme.by_screen(16.0, 10.0),
        }
    }

    /// The name of the control's key, where this slot shows one.
    fn hint(self, theme: &Theme, control: &Control) -> Option<Text> {
        let key = control.key.filter(|&key| match self {
            Self::Option => true,
            Self::Field | Self::TightOption => false,
            Self::Card if key != Key::Space => false,
            _ => !(theme.compact && control.style == Style::Quiet),
        })?;
        Some(theme.font(13.0).medium().line(&theme.key_name(key)?))
    }

    /// Whether the hint stands in a box before the label, rather than bare after it.
    fn has_keycap(self, control: &Control) -> bool {
        self == Self::Option || control.style == Style::Quiet
    }
}

pub(super) struct ButtonLayout<'a> {
    pub control: &'a Control,
    slot: Slot,
    label: Text,
    detail: Option<Text>,
    badge: Option<Text>,
    hint: Option<Text>,
    /// The height of the label, the detail and the badge together.
    text_height: f32,
    /// The least height that the button needs.
    pub height: f32,
}

impl<'a> ButtonLayout<'a> {
    pub fn new(theme: &Theme, control: &'a Control, slot: Slot, width: f32) -> Self {
        let hint = slot.hint(theme, control).filter(|_| match slot {
            // Options go by their width alone, so that those side by side agree.
            Slot::Option => width >= 170.0 * theme.text_scale,
            _ => width + 1.0 >= slot.natural_width(theme, control),
        });
        let keycap = hint.as_ref().filter(|_| slot == Slot::Option);
        let keycap = keycap.map_or(0.0, |hint| keycap_width(hint) + KEYCAP_GAP);
        let room = width - 2.0 * slot.padding(theme, control) - keycap + 1.0;
        let label = slot.label(theme, control, room);
        let small = theme.font(16.0).align(label.galley.job.halign);
        let detail = (!control.detail.is_empty()).then(|| small.wrapped(&control.detail, room));
        let badge =
            (!control.badge.is_empty()).then(|| small.medium().wrapped(&control.badge, room));
        let below = detail
            .iter()
            .chain(&badge)
            .map(|it| it.height() + DETAIL_GAP);
        let text_height = label.height() + below.sum::<f32>();
        let height = match (slot, control.style) {
            (Slot::Footer, Style::Icon(_)) => theme.by_screen(58.0, 48.0),
            (_, Style::Icon(_)) => TOUCH,
            (Slot::Footer, _) => theme.by_screen(58.0, 48.0).max(text_height + 8.0),
            (Slot::Card, _) => TOUCH.max(text_height + theme.by_screen(28.0, 20.0)),
            (Slot::TightOption, _) => TOUCH.max(text_height + 4.0),
            _ => TOUCH.max(text_height + 6.0),
        };
        Self {
            control,
            slot,
            label,
            detail,
            badge,
            hint,
            text_height,
            height: height.ceil(),
        }
    }
}

fn keycap_width(hint: &Text) -> f32 {
    KEYCAP.max(hint.width() + 14.0)
}
