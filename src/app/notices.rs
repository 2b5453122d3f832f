//! The strips under the bar: the latest news, and why nothing is being saved while that lasts.

use bevy::prelude::*;

use super::events::{Act, Notify, dispatch};
use super::facts::FactSources;
use super::view::{Action, AnyAction, Control, Notice, Shown};
use crate::profile::save::Fault;
use crate::screens::common::Outbox;

#[derive(Resource, Default)]
pub struct Notices {
    pub save_fault: Option<Fault>,
    news: Option<String>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_observer(show_news)
        .add_observer(answer_notice);
}

fn show_news(notify: On<Notify>, mut notices: ResMut<Notices>) {
    notices.news = Some(notify.0.clone());
}

fn answer_notice(
    act: On<Act>,
    facts: FactSources,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let mut out = Outbox::default();
    match act.0 {
        Action::Own(AnyAction::DismissNotice) => notices.news = None,
        Action::Own(AnyAction::Export) => out.export(&facts.get()),
        _ => {}
    }
    dispatch(out, &mut commands);
}

pub(super) fn describe_notices(notices: Res<Notices>, mut shown: ResMut<Shown>) {
    let export = Control::new("notice-export", "Export", AnyAction::Export);
    let fault = notices.save_fault.map(|fault| Notice {
        text: fault.to_string(),
        control: export.spoken("Export your progress"),
    });
    let control = Control::new("notice-dismiss", "OK", AnyAction::DismissNotice);
    let news = notices.news.clone().map(|text| Notice { text, control });
    shown.notices.extend(fault.into_iter().chain(news));
}
