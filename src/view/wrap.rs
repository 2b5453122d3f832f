//! Lets a parent show a child's view, by wrapping each of the child's actions in one of its own.

use super::*;

pub trait Wrap<A, B> {
    type Wrapped;

    fn wrap(self, outer: fn(A) -> B) -> Self::Wrapped;
}

/// Implements [`Wrap`] for a struct, from the fields that it keeps and those that hold actions.
macro_rules! wrap_fields {
    ($name:ident { $($kept:ident)* } wrapping $($wrapped:ident)+) => {
        impl<A: 'static, B: 'static> Wrap<A, B> for $name<A> {
            type Wrapped = $name<B>;

            fn wrap(self, outer: fn(A) -> B) -> $name<B> {
                $name { $($kept: self.$kept,)* $($wrapped: self.$wrapped.wrap(outer),)+ }
            }
        }
    };
}

wrap_fields! { NumberRequest { label value range notation veto } wrapping set }
wrap_fields! { TextRequest { label value most_chars veto preview } wrapping set }
wrap_fields! {
    Control { id label detail badge style selected enabled key picks_on_focus repeats spoken }
    wrapping action confirm arrows
}
wrap_fields! { TextField { text caret revision hint is_refused } wrapping control edit }
wrap_fields! { Choices { label hint } wrapping controls }
wrap_fields! { Stepper { label hint } wrapping less value more }
wrap_fields! { Heap { key name caption parts dimmed worths } wrapping control grab }
wrap_fields! { Token { label face picked spent wins } wrapping control }
wrap_fields! {
    Scene { title subtitle caption covered red_heights stands_for taker picked }
    wrapping release press floor heaps token parts
}
wrap_fields! { Tile { square label note glow worth } wrapping control }
wrap_fields! { Tiling { frame exits pieces rows spoken } wrapping tiles drag }
wrap_fields! { Board { corner queen reachable winning aim caption } wrapping control grab }
wrap_fields! {
    Map { id cells growing layer viewport cursor steering golden_rays work }
    wrapping control pick gesture
}
wrap_fields! { Activity { title marks countdown } wrapping controls }
wrap_fields! { Dialog { id title status size holds_edit } wrapping close body footer }
wrap_fields! { Notice { text } wrapping control }
wrap_fields! { OpenQuestion { limit } wrapping time_out }
wrap_fields! {
    Screen { id title layout stage_id status first_focus }
    wrapping bar stage heading body footer dialog notices keys on_touch question after dismissals
}

/// Implements [`Wrap`] for an enum or a container, from the body of the method.
macro_rules! wrap_with {
    ([$($generics:tt)*] $from:ty => $to:ty, |$this:ident, $outer:ident| $body:expr) => {
        impl<A: 'static, B: 'static, $($generics)*> Wrap<A, B> for $from {
            type Wrapped = $to;

            fn wrap(self, $outer: fn(A) -> B) -> $to {
                let $this = self;
                $body
            }
        }
    };
}

wrap_with! { [T: Wrap<A, B>] Option<T> => Option<T::Wrapped>, |option, outer|
    option.map(|item| item.wrap(outer))
}
wrap_with! { [T: Wrap<A, B>] Vec<T> => Vec<T::Wrapped>, |list, outer|
    list.into_iter().map(|item| item.wrap(outer)).collect()
}
wrap_with! { [K, T: Wrap<A, B>] (K, T) => (K, T::Wrapped), |pair, outer|
    (pair.0, pair.1.wrap(outer))
}
wrap_with! { [T: 'static] Setter<A, T> => Setter<B, T>, |setter, outer|
    Setter::new(move |value| outer((setter.0)(value)))
}
wrap_with! { [] Action<A> => Action<B>, |action, outer| match action {
    Action::Own(action) => Action::Own(outer(action)),
    Action::Navigate(navigation) => Action::Navigate(navigation),
    Action::CopyLink(place) => Action::CopyLink(place),
    Action::AskNumber(request) => Action::AskNumber(request.wrap(outer)),
    Action::AskText(request) => Action::AskText(request.wrap(outer)),
}}
wrap_with! { [] Bar<A> => Bar<B>, |bar, outer| match bar {
    Bar::Tabs(tabs) => Bar::Tabs(tabs.wrap(outer)),
    Bar::Activity(activity) => Bar::Activity(activity.wrap(outer)),
}}
wrap_with! { [] Floor<A> => Floor<B>, |floor, outer| match floor {
    Floor::Row => Floor::Row,
    Floor::Ring => Floor::Ring,
    Floor::Stairs => Floor::Stairs,
    Floor::Graph(drawing) => Floor::Graph(drawing),
    Floor::Squares(tiling) => Floor::Squares(tiling.wrap(outer)),
}}
wrap_with! { [] Stage<A> => Stage<B>, |stage, outer| match stage {
    Stage::Table(scene) => Stage::Table(scene.wrap(outer)),
    Stage::Board(board) => Stage::Board(board.wrap(outer)),
    Stage::Map(map) => Stage::Map(map.wrap(outer)),
}}
wrap_with! { [] Block<A> => Block<B>, |block, outer| match block {
    Block::Buttons(controls) => Block::Buttons(controls.wrap(outer)),
    Block::Options(controls) => Block::Options(controls.wrap(outer)),
    Block::Cards(controls) => Block::Cards(controls.wrap(outer)),
    Block::Keypad(controls) => Block::Keypad(controls.wrap(outer)),
    Block::Letters(controls) => Block::Letters(controls.wrap(outer)),
    Block::TextField(field) => Block::TextField(Box::new(field.wrap(outer))),
    Block::Choices(choices) => Block::Choices(choices.wrap(outer)),
    Block::Stepper(stepper) => stepper.wrap(outer).into(),
    Block::Panel(blocks) => Block::Panel(blocks.wrap(outer)),
    Block::Columns(groups) => Block::Columns(groups.wrap(outer)),
    Block::Heading(text, rank, tone) => Block::Heading(text, rank, tone),
    Block::Text(prose, tone) => Block::Text(prose, tone),
    Block::List { numbered, items } => Block::List { numbered, items },
    Block::Marks(marks) => Block::Marks(marks),
    Block::Binary(table) => Block::Binary(table),
    Block::Table { header, rows } => Block::Table { header, rows },
    Block::Figures(figures) => Block::Figures(figures),
    Block::Readout(figure, tone) => Block::Readout(figure, tone),
    Block::Chart(chart) => Block::Chart(chart),
    Block::Plot(plot) => Block::Plot(plot),
    Block::Calendar(calendar) => Block::Calendar(calendar),
    Block::Meters(meters) => Block::Meters(meters),
    Block::MeterLinks(links) => Block::MeterLinks(links.wrap(outer)),
}}
