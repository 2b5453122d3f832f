//! Gives the screen's outline to the desktop's screen reader, through AccessKit.

use std::hash::{BuildHasher, BuildHasherDefault};
use std::time::Duration;

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiOutput, EguiPostUpdateSet};
use egui::accesskit::{self as kit, NodeId};

use crate::app::input::{Device, Focus, Intent, Intents, Spots};
use crate::app::pacing::NextFrame;
use crate::app::schedule::FrameStep;
use crate::app::view::outline::{ButtonState, FieldState, Node, Outline, Role};
use crate::app::view::{Edit, Shown};

/// Bevy does not wake for a screen reader's requests, so the game looks for them this often.
const POLL: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    let in_use = |requested: Res<AccessibilityRequested>| requested.get();
    app.add_message::<ActionRequest>();
    app.add_systems(PreUpdate, obey_requests.in_set(FrameStep::ReadDevices));
    app.add_systems(Update, silence_egui);
    app.add_systems(
        PostUpdate,
        publish_tree
            .run_if(in_use)
            .after(EguiPostUpdateSet::ProcessOutput)
            .before(EguiPostUpdateSet::PostProcessOutput),
    );
}

/// egui sees only painted shapes, so its own tree would be empty.
fn silence_egui(contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in contexts {
        context.get_mut().disable_accesskit();
    }
}

fn obey_requests(
    mut requests: MessageReader<ActionRequest>,
    shown: Res<Shown>,
    mut intents: ResMut<Intents>,
) {
    for request in requests.read() {
        let controls = shown.controls();
        let Some(control) = controls
            .iter()
            .find(|control| node_id(&control.id) == request.target_node)
        else {
            continue;
        };
        match request.action {
            kit::Action::Click => {
                intents.push(Device::ScreenReader, Intent::Press(control.id.clone()))
            }
            kit::Action::Focus => {
                intents.push(Device::ScreenReader, Intent::Focus(control.id.clone()))
            }
            kit::Action::SetValue => {
                if let Some(kit::ActionData::Value(text)) = &request.data {
                    let edit = Edit::Replace(text.to_string());
                    intents.push(Device::ScreenReader, Intent::Edit(edit));
                }
            }
            _ => {}
        }
    }
}

fn publish_tree(
    (shown, focus, spots): (Res<Shown>, Res<Focus>, Res<Spots>),
    requests: Res<Messages<ActionRequest>>,
    mut output: Single<&mut EguiOutput>,
    mut next: ResMut<NextFrame>,
) {
    let builder = TreeBuilder {
        spots: &spots,
        pixels_per_point: output.pixels_per_point,
        nodes: Vec::new(),
    };
    output.platform_output.accesskit_update =
        Some(builder.build(&Outline::of(&shown), focus.shown()));
    next.within(if requests.is_empty() {
        POLL
    } else {
        Duration::ZERO
    });
}

/// Buttons are known by their control's ID, and other nodes by their place.
fn node_id(name: &str) -> NodeId {
    NodeId(BuildHasherDefault::<std::hash::DefaultHasher>::default().hash_one(name))
}

struct TreeBuilder<'a> {
    spots: &'a Spots,
    pixels_per_point: f32,
    nodes: Vec<(NodeId, kit::Node)>,
}

impl TreeBuilder<'_> {
    fn build(mut self, outline: &Outline, focused: Option<&str>) -> kit::TreeUpdate {
        let mut window = kit::Node::new(kit::Role::Window);
        window.set_label(format!("Nimsum: {}", outline.title));
        window.set_children(self.add_all(&outline.nodes, "/"));
        for (name, text) in [("/status", &outline.status), ("/alert", &outline.alert)] {
            let mut region = kit::Node::new(kit::Role::Label);
            region.set_live(kit::Live::Polite);
            region.set_value(text.as_str());
            window.push_child(node_id(name));
            self.nodes.push((node_id(name), region));
        }
        let root = node_id("/");
        self.nodes.push((root, window));
        let focus = focused
            .map(node_id)
            .filter(|id| self.nodes.iter().any(|(known, _)| known == id));
        kit::TreeUpdate {
            nodes: self.nodes,
            tree: Some(kit::Tree::new(root)),
            tree_id: kit::TreeId::ROOT,
            focus: focus.unwrap_or(root),
        }
    }

    fn add_all(&mut self, nodes: &[Node], parent: &str) -> Vec<NodeId> {
        nodes
            .iter()
            .enumerate()
            .map(|(index, node)| self.add(node, &format!("{parent}{index}/")))
            .collect()
    }

    fn add(&mut self, source: &Node, place: &str) -> NodeId {
        let mut node = kit::Node::new(role(&source.role));
        let mut id = node_id(place);
        match &source.role {
            Role::Text => node.set_value(source.text.as_str()),
            _ => node.set_label(source.text.as_str()),
        }
        match &source.role {
            Role::Heading { level } => node.set_level((*level).into()),
            Role::Dialog => node.set_modal(),
            Role::Button(button) => {
                id = node_id(&button.id);
                self.describe_button(&mut node, button);
            }
            Role::TextField(field) => {
                id = node_id(&field.id);
                self.describe_field(&mut node, field);
            }
            _ => {}
        }
        node.set_children(self.add_all(&source.children, place));
        self.nodes.push((id, node));
        id
    }

    fn describe_button(&self, node: &mut kit::Node, button: &ButtonState) {
        node.add_action(kit::Action::Click);
        node.add_action(kit::Action::Focus);
        node.set_description(button.description.as_str());
        if button.disabled {
            node.set_disabled();
        }
        if let Some(pressed) = button.pressed.or(button.current.then_some(true)) {
            node.set_toggled(pressed.into());
        }
        self.place(node, &button.id);
    }

    fn describe_field(&self, node: &mut kit::Node, field: &FieldState) {
        node.add_action(kit::Action::Focus);
        node.add_action(kit::Action::SetValue);
        node.set_value(field.value.as_str());
        node.set_description(field.description.as_str());
        if field.invalid {
            node.set_invalid(kit::Invalid::True);
        }
        self.place(node, &field.id);
    }

    fn place(&self, node: &mut kit::Node, control: &str) {
        if let Some(spot) = self.spots.get(control) {
            let rect = spot.rect * self.pixels_per_point;
            node.set_bounds(kit::Rect::new(
                rect.min.x.into(),
                rect.min.y.into(),
                rect.max.x.into(),
                rect.max.y.into(),
            ));
        }
    }
}

fn role(role: &Role) -> kit::Role {
    match role {
        Role::Navigation => kit::Role::Navigation,
        Role::Dialog => kit::Role::Dialog,
        Role::Group => kit::Role::Group,
        Role::Heading { .. } => kit::Role::Heading,
        Role::Text => kit::Role::Label,
        Role::List { .. } => kit::Role::List,
        Role::Item => kit::Role::ListItem,
        Role::Table => kit::Role::Table,
        Role::Row => kit::Role::Row,
        Role::ColumnHeader => kit::Role::ColumnHeader,
        Role::RowHeader => kit::Role::RowHeader,
        Role::Cell => kit::Role::Cell,
        Role::Button(_) => kit::Role::Button,
        Role::TextField(_) => kit::Role::TextInput,
    }
}
