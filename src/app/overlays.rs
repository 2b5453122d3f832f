//! The overlays: Settings, the lessons, the number pad and the text pad. Each is a state, over any tab.

use bevy::prelude::*;

use super::events::{Act, Navigate, dispatch};
use super::facts::{FactSources, Machine};
use super::navigation::Whereabouts;
use super::schedule::FrameStep;
use super::states::OverlayState;
use super::view::{Action, AnyAction, Dialog, Shown, StageId, Wrap};
use crate::route::Overlay;
use crate::screens::common::Outbox;
use crate::screens::common::demo::Demo;
use crate::screens::overlays::keypad::{Keypad, KeypadAction};
use crate::screens::overlays::text_pad::{TextAction, TextPad};
use crate::screens::overlays::{lessons, settings};

/// What the overlays hold beyond the route.
#[derive(Resource, Default)]
pub struct Overlays {
    keypad: Option<Keypad<AnyAction>>,
    text_pad: Option<TextPad<AnyAction>>,
    /// A lesson's example, playing on the whole screen.
    demo: Demo,
    demo_stage: StageId,
}

/// The systems that put an overlay on the screen that its tab has described.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DescribeOverlay;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlays>()
        .add_observer(update_overlay)
        .add_observer(|_: On<Navigate>, mut open: ResMut<Overlays>| {
            (open.keypad, open.text_pad) = (None, None);
        });
    app.add_systems(PreUpdate, choose_state.after(FrameStep::Wait));
    app.add_systems(OnExit(OverlayState::Lessons), end_demo);
    let describe = (
        describe_settings.run_if(in_state(OverlayState::Settings)),
        describe_lessons.run_if(in_state(OverlayState::Lessons)),
        describe_keypad.run_if(in_state(OverlayState::NumberPad)),
        describe_text_pad.run_if(in_state(OverlayState::TextPad)),
    );
    app.add_systems(Update, describe.in_set(DescribeOverlay));
}

fn update_overlay(
    act: On<Act>,
    (facts, trail): (FactSources, Res<Whereabouts>),
    mut open: ResMut<Overlays>,
    mut commands: Commands,
) {
    match &act.0 {
        Action::AskNumber(request) => open.keypad = Some(Keypad::new(request.clone())),
        Action::Own(AnyAction::Keypad(key)) => {
            let accepted = open.keypad.as_mut().and_then(|keypad| keypad.update(*key));
            open.keypad
                .take_if(|_| accepted.is_some() || *key == KeypadAction::Cancel);
            accepted
                .into_iter()
                .for_each(|action| commands.trigger(Act(action)));
        }
        Action::AskText(request) => open.text_pad = Some(TextPad::new(request.clone())),
        Action::Own(AnyAction::Text(action)) => {
            let accepted = open.text_pad.as_mut().and_then(|pad| pad.update(action));
            (open.text_pad).take_if(|_| accepted.is_some() || *action == TextAction::Cancel);
            if let Some(action) = accepted {
                commands.trigger(Act(action));
            }
        }
        Action::Own(AnyAction::Setting(setting)) => {
            let mut out = Outbox::default();
            setting.apply(&trail.here().place, &facts.get(), &mut out);
            dispatch(out, &mut commands);
        }
        Action::Own(AnyAction::Lesson(action)) => open.demo.update(action.clone()),
        _ => {}
    }
}

fn choose_state(
    trail: Res<Whereabouts>,
    open: Res<Overlays>,
    mut next: ResMut<NextState<OverlayState>>,
) {
    let state = match trail.here().overlay {
        _ if open.keypad.is_some() => OverlayState::NumberPad,
        _ if open.text_pad.is_some() => OverlayState::TextPad,
        Some(Overlay::Settings) => OverlayState::Settings,
        Some(Overlay::Lessons(_)) => OverlayState::Lessons,
        Some(Overlay::Players) => OverlayState::Players,
        None => OverlayState::None,
    };
    NextState::set_if_neq(&mut next, state);
}

fn end_demo(mut open: ResMut<Overlays>) {
    open.demo = Demo::default();
}

fn describe_settings(facts: FactSources, trail: Res<Whereabouts>, mut shown: ResMut<Shown>) {
    let dialog = settings::dialog(&trail.here().place, &facts.get());
    cover(&mut shown, dialog.wrap(AnyAction::Setting));
}

fn describe_lessons(trail: Res<Whereabouts>, open: Res<Overlays>, mut shown: ResMut<Shown>) {
    if let Some(demo) = open.demo.screen(open.demo_stage) {
        shown.0 = demo.wrap(AnyAction::Lesson);
    } else if let Some(Overlay::Lessons(page)) = trail.here().overlay {
        cover(&mut shown, lessons::dialog(page).wrap(AnyAction::Lesson));
    }
}

fn describe_keypad(open: Res<Overlays>, mut shown: ResMut<Shown>) {
    if let Some(keypad) = &open.keypad {
        shown.after = None;
        shown.open(keypad.dialog().wrap(AnyAction::Keypad));
    }
}

fn describe_text_pad(open: Res<Overlays>, machine: Res<Machine>, mut shown: ResMut<Shown>) {
    if let Some(pad) = &open.text_pad {
        shown.after = None;
        shown.open(pad.dialog(&machine).wrap(AnyAction::Text));
    }
}

/// Whatever was about to happen on the screen behind waits until the overlay has closed.
pub(super) fn cover(shown: &mut Shown, dialog: Dialog) {
    (shown.dialog, shown.after) = (Some(dialog), None);
    shown.dismissals.clear();
}
