//! Where a teacher makes a set of questions, to print or to give to a class.

use super::LearnAction;
use crate::model::drill::Question;
use crate::model::worksheet::{Code, QuestionSet, Sheet};
use crate::route::{Place, Programme};
use crate::screens::common::{Effect, Outbox};
use crate::view::{Action, Control, Notation, NumberRequest, Setter, StageId, Veto};

#[derive(Clone, Debug)]
pub enum WorksheetAction {
    Choose(QuestionSet),
    Open(Option<Popup>),
    Print,
    /// Makes a little more of the sheet.
    Work,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Popup {
    Games,
    Code,
}

pub struct Worksheet {
    pub set: QuestionSet,
    pub first: Option<Question>,
    pub stage: StageId,
    pub popup: Option<Popup>,
    /// The sheet, from the press of Print until it is whole.
    pub making: Option<Sheet>,
}

impl Worksheet {
    pub fn new(set: QuestionSet) -> Self {
        Self {
            first: set.questions().next(),
            set,
            stage: StageId::default(),
            popup: None,
            making: None,
        }
    }

    pub fn update(&mut self, action: WorksheetAction, out: &mut Outbox) {
        match action {
            WorksheetAction::Choose(set) => *self = Self::new(set),
            WorksheetAction::Open(popup) => self.popup = popup,
            WorksheetAction::Print => self.making = Some(Sheet::new(self.set.questions())),
            WorksheetAction::Work => {
                if let Some(mut sheet) = self.making.take_if(|sheet| !sheet.advance()) {
                    let (id, slug) = (&self.set.rules().spec().id, self.set.slug());
                    out.effect(Effect::Print {
                        name: format!("nimsum-{id}-{slug}.html"),
                        html: sheet.html(),
                    });
                }
            }
        }
    }
}

/// Asks a pupil for the digits that their teacher has given.
pub fn code_control() -> Control<LearnAction> {
    let fault = |&code: &u64| QuestionSet::from_code(Code(code)).err();
    let request = NumberRequest {
        label: "Class code".into(),
        value: 0,
        range: 0..=Code::LARGEST,
        notation: Notation::Code,
        veto: Some(Veto::new(move |code| Some(fault(code)?.to_string()))),
        set: Setter::new(|code| LearnAction::JoinClass(Code(code))),
    };
    Control::doing(
        "class-code",
        "Type a class code",
        Action::AskNumber(request),
    )
}

pub fn run_of(set: QuestionSet) -> Place {
    Place::Run(Programme::Set(set))
}
