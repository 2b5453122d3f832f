//! Holds the tabs' state machines, and gives each its actions.

use bevy::prelude::*;

use super::calendar::Calendar;
use super::events::{Act, Judged, dispatch};
use super::facts::FactSources;
use super::schedule::FrameStep;
use super::states::TabState;
use super::view::{Action, AnyAction};
use crate::route::Tab;
use crate::screens::Tabs;
use crate::screens::common::Outbox;

#[derive(Resource, Deref, DerefMut)]
pub struct AllTabs(pub Tabs);

impl FromWorld for AllTabs {
    fn from_world(world: &mut World) -> Self {
        let seed = world.resource::<Calendar>().now.timestamp_micros();
        Self(Tabs::new(seed.unsigned_abs()))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AllTabs>()
        .add_observer(update_tab)
        .add_observer(show_judgement);
    let training = in_state(TabState(Tab::Train));
    app.add_systems(
        Update,
        continue_run.in_set(FrameStep::Proceed).run_if(training),
    );
}

fn update_tab(act: On<Act>, facts: FactSources, mut tabs: ResMut<AllTabs>, mut commands: Commands) {
    if let Action::Own(AnyAction::Tab(action)) = &act.0 {
        let mut out = Outbox::default();
        tabs.update(action.clone(), &facts.get(), &mut out);
        dispatch(out, &mut commands);
    }
}

fn show_judgement(
    judged: On<Judged>,
    facts: FactSources,
    mut tabs: ResMut<AllTabs>,
    mut commands: Commands,
) {
    let mut out = Outbox::default();
    tabs.show_judgement(judged.0, &facts.get(), &mut out);
    dispatch(out, &mut commands);
}

fn continue_run(facts: FactSources, mut tabs: ResMut<AllTabs>, mut commands: Commands) {
    if tabs.is_run_waiting(&facts.get()) {
        let mut out = Outbox::default();
        tabs.continue_run(&facts.get(), &mut out);
        dispatch(out, &mut commands);
    }
}
