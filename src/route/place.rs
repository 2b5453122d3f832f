//! The places in the game, and which lies above which.

use chrono::NaiveDate;

use crate::model::course::Bookmark;
use crate::model::drill::{Aim, Challenge};
use crate::model::lessons::Page;
use crate::model::map::Plan;
use crate::model::worksheet::QuestionSet;
use crate::rules::{Part, Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    Train,
    Play,
    Variants,
    Learn,
    Progress,
}

impl Tab {
    pub const ALL: [(&str, Self); 5] = [
        ("Train", Self::Train),
        ("Play", Self::Play),
        ("Variants", Self::Variants),
        ("Learn", Self::Learn),
        ("Progress", Self::Progress),
    ];

    pub fn first_place(self) -> Place {
        match self {
            Self::Train => Place::Home,
            Self::Play => Place::SetUp(Rules::nim(), None),
            Self::Variants => Place::Variants,
            Self::Learn => Place::Learn,
            Self::Progress => Place::Progress(ProgressSection::Trends),
        }
    }
}

/// Where a run's questions come from.
#[derive(Clone, Debug, PartialEq)]
pub enum Programme {
    Ladder(Rules),
    /// "Practise my mistakes".
    Practice,
    /// Ten questions on one thing.
    Aimed(Aim),
    /// The ten of this date if they are under way, and otherwise today's.
    Daily(Option<NaiveDate>),
    Challenge(Challenge),
    /// "Find my level".
    Placement,
    /// The questions that a teacher has set for a class.
    Set(QuestionSet),
    /// No questions, only the answers whose feedback is still held back.
    Review,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ProgressSection {
    #[default]
    Trends,
    Mistakes,
    Games,
    Players,
    Backup,
}

impl ProgressSection {
    pub const ALL: [(&str, Self); 5] = [
        ("Trends", Self::Trends),
        ("Mistakes", Self::Mistakes),
        ("Games", Self::Games),
        ("Players", Self::Players),
        ("Backup", Self::Backup),
    ];
}

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Home,
    /// The list of the runs besides the drill.
    Challenges,
    Run(Programme),
    /// The choices before a game, on this position or else the usual one.
    SetUp(Rules, Option<Position>),
    /// The game under way, or its result.
    Game,
    /// One move of the finished game, counting from 0.
    GameReview(usize),
    Variants,
    Card(Rules),
    Map(Plan),
    Learn,
    /// This exercise, or else the one that the player has reached in the first course.
    Course(Option<Bookmark>),
    /// The exercise that the player has reached in the second.
    SecondCourse,
    Lesson(Page),
    Sandbox(Position),
    /// The sandbox for sums.
    Sums(Part),
    /// Where a teacher prints this set, gives it to a class, or changes it.
    Worksheet(QuestionSet),
    Progress(ProgressSection),
}

impl Place {
    pub fn drill(rules: &Rules) -> Self {
        Self::Run(Programme::Ladder(rules.clone()))
    }

    /// The sandbox for sums, on the usual start of these rules.
    pub fn sums(rules: Rules) -> Self {
        let position = rules.default_start();
        Self::Sums(Part { rules, position })
    }

    /// Its tab, and how many screens it lies below that tab's first.
    pub fn depth(&self) -> (Tab, u8) {
        match self {
            Self::Home => (Tab::Train, 0),
            Self::Challenges => (Tab::Train, 1),
            Self::Run(_) => (Tab::Train, 2),
            Self::SetUp(..) => (Tab::Play, 0),
            Self::Game => (Tab::Play, 1),
            Self::GameReview(_) => (Tab::Play, 2),
            Self::Variants => (Tab::Variants, 0),
            Self::Card(_) => (Tab::Variants, 1),
            Self::Map(_) => (Tab::Variants, 2),
            Self::Learn => (Tab::Learn, 0),
            Self::Course(_)
            | Self::SecondCourse
            | Self::Lesson(_)
            | Self::Sandbox(_)
            | Self::Sums(_)
            | Self::Worksheet(_) => (Tab::Learn, 1),
            Self::Progress(_) => (Tab::Progress, 0),
        }
    }

    pub fn tab(&self) -> Tab {
        self.depth().0
    }

    /// The screen above, for someone who came straight here.
    pub fn parent(&self) -> Option<Self> {
        Some(match (self, self.depth()) {
            (Self::Home, _) => return None,
            (Self::Run(Programme::Ladder(rules)), _) if !rules.spec().is_home() => {
                Self::Card(rules.clone())
            }
            (Self::Run(Programme::Challenge(_)), _) => Self::Challenges,
            (Self::GameReview(_), _) => Self::Game,
            (Self::Map(plan), _) => Self::Card(plan.rules().clone()),
            (_, (_, 0)) => Self::Home,
            (_, (tab, _)) => tab.first_place(),
        })
    }
}
