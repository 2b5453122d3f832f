//! What a screen reader is told about a screen.

use std::time::Duration;

use nimsum::app::view::{
    Action, Activity, AnyAction, Bar, BinaryTable, Block, Control, Countdown, Dialog, Mark, Scene,
    Screen, Stage,
};
use nimsum::route::Tab;
use nimsum::view::outline::{Node, Outline, Role};
use serde_json::json;

use crate::driver::Driver;

fn flatten(nodes: &[Node]) -> Vec<&Node> {
    (nodes.iter())
        .flat_map(|node| [node].into_iter().chain(flatten(&node.children)))
        .collect()
}

fn texts(nodes: &[Node]) -> Vec<&str> {
    (flatten(nodes).into_iter())
        .map(|node| node.text.as_str())
        .filter(|text| !text.is_empty())
        .collect()
}

fn with_body(body: Vec<Block>) -> Screen {
    let mut screen = Screen::new("question", "Question");
    screen.bar = Bar::Activity(Activity::new("", Vec::new()));
    screen.body = body;
    screen
}

#[test]
fn every_tab_offers_its_controls_in_focus_order() {
    let mut driver = Driver::at("");
    for (tab, _) in Tab::ALL {
        driver.tap(tab);
        let screen = driver.screen();
        let outline = Outline::of(&screen);
        let buttons: Vec<_> = (flatten(&outline.nodes).into_iter())
            .filter_map(|node| match &node.role {
                Role::Button(button) => Some(&button.id),
                _ => None,
            })
            .collect();
        let controls: Vec<_> = screen.controls().iter().map(|each| &each.id).collect();
        assert!(!controls.is_empty());
        assert_eq!(buttons, controls, "{tab:?}");
    }
}

#[test]
fn a_dialog_hides_the_screen_behind_it() {
    let mut screen = with_body(vec![Block::text("Behind")]);
    let mut dialog = Dialog::new(
        "settings",
        "Settings",
        Action::Own(AnyAction::DismissNotice),
    );
    dialog.body = vec![Block::text("In front")];
    dialog.status = "Settings are open".to_owned();
    screen.dialog = Some(dialog);
    let outline = Outline::of(&screen);
    assert_eq!(outline.nodes[0].role, Role::Dialog);
    assert_eq!(
        texts(&outline.nodes),
        ["Settings", "Settings", "Close", "In front"]
    );
    assert_eq!(outline.status, "Settings are open");
}

#[test]
fn a_running_clock_changes_the_outline_once() {
    let at = |seconds| {
        let mut screen = with_body(Vec::new());
        screen.bar = Bar::Activity(Activity {
            countdown: Some(Countdown {
                left: Duration::from_secs(seconds),
                total: Duration::from_secs(35),
            }),
            ..Activity::new("", Vec::new())
        });
        Outline::of(&screen)
    };
    let mut outlines: Vec<_> = (0..=35).rev().map(at).collect();
    outlines.dedup();
    let alerts: Vec<_> = outlines.iter().map(|outline| &outline.alert).collect();
    assert_eq!(alerts, ["", "10 seconds left."]);
}

#[test]
fn pictures_are_put_into_words() {
    let mut screen = with_body(vec![
        Block::Marks(vec![Mark::Right, Mark::Wrong, Mark::Right, Mark::Empty]),
        Block::Binary(BinaryTable {
            naming: nimsum::model::explain::Naming::Letters,
            heaps: vec![3, 5],
            columns: 3,
            summed: 0,
            active: None,
            marked_heap: None,
        }),
    ]);
    screen.stage = Some(Stage::Table(Scene::new(&[3, 5])));
    let nodes = Outline::of(&screen).nodes;
    assert_eq!(nodes[1].text, "Heaps: A 3, B 5");
    assert_eq!(nodes[2].text, "Answers: 2 right, 1 wrong, 1 to go");
    let rows: Vec<_> = (nodes[3].children.iter())
        .map(|row| texts(&row.children).join(" "))
        .collect();
    assert_eq!(
        rows,
        [
            "Heap Size 4 2 1",
            "A 3 0 1 1",
            "B 5 1 0 1",
            "Nim-sum 6 1 1 0"
        ]
    );
}

#[test]
fn headings_neither_skip_a_level_nor_repeat_the_title() {
    let screen = with_body(vec![
        Block::title("Question"),
        Block::section("Before any title"),
        Block::title("A title"),
        Block::section("Under it"),
    ]);
    let roles: Vec<_> = (Outline::of(&screen).nodes.into_iter())
        .map(|node| node.role)
        .collect();
    assert_eq!(roles, [1, 2, 2, 3].map(|level| Role::Heading { level }));
}

#[test]
fn a_button_has_the_form_that_the_page_reads() {
    let option = Control::new("option-0", "2 from A", AnyAction::DismissNotice)
        .spoken("Take 2 from A")
        .detail("Leaves 1")
        .selected(true);
    let outline = Outline::of(&with_body(vec![Block::Buttons(vec![option])]));
    assert_eq!(
        serde_json::to_value(&outline.nodes[1]).unwrap(),
        json!({
            "role": "button", "id": "option-0", "text": "Take 2 from A", "description": "Leaves 1",
            "pressed": true, "current": false, "disabled": false, "asksText": false,
            "children": [],
        })
    );
}
