//! The strips under the bar: the latest news, and why nothing is being saved while that lasts.

use bevy::prelude::*;

use super::events::{Act, Notify, Remark, dispatch};
use super::facts::FactSources;
use super::view::{Action, AnyAction, Control, Notice, Shown};
use crate::profile::save::Fault;
use crate::screens::common::Outbox;

#[derive(Resource, Default)]
pub struct Notices {
    pub save_fault: Option<Fault>,
    news: Option<String>,
    /// It stands in front of the news, with the ID of the screen on which it first showed.
    remark: Option<(String, Option<String>)>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_observer(show_news)
        .add_observer(show_remark)
        .add_observer(answer_notice);
}

fn show_news(notify: On<Notify>, mut notices: ResMut<Notices>) {
    (notices.news, notices.remark) = (Some(notify.0.clone()), None);
}

fn show_remark(remark: On<Remark>, mut notices: ResMut<Notices>) {
    notices.remark = Some((remark.0.clone(), None));
}

fn answer_notice(
    act: On<Act>,
    facts: FactSources,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let mut out = Outbox::default();
    match act.0 {
        Action::Own(AnyAction::DismissNotice) if notices.remark.is_some() => notices.remark = None,
        Action::Own(AnyAction::DismissNotice) => notices.news = None,
        Action::Own(AnyAction::Export) => out.export(&facts.get()),
        _ => {}
    }
    dispatch(out, &mut commands);
}

pub(super) fn export_button(id: &str) -> Control {
    Control::new(id, "Export", AnyAction::Export).spoken("Export your progress")
}

pub(super) fn describe_notices(mut notices: ResMut<Notices>, mut shown: ResMut<Shown>) {
    // Marking this as a change would describe the screen again in the next frame.
    let remark = &mut notices.bypass_change_detection().remark;
    remark.take_if(|(_, screen)| *screen.get_or_insert_with(|| shown.id.clone()) != shown.id);
    let remark = remark.as_ref().map(|(text, _)| text.clone());
    let fault = notices.save_fault.map(|fault| Notice {
        text: fault.to_string(),
        control: export_button("notice-export"),
    });
    let control = Control::new("notice-dismiss", "OK", AnyAction::DismissNotice);
    let news = remark
        .or(notices.news.clone())
        .map(|text| Notice { text, control });
    shown.notices.extend(fault.into_iter().chain(news));
}
