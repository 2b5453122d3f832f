//! Watches every frame of a game, and holds it to what must always be true.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use nimsum::app::events::{Answered, ChangeProfile, Judged};
use nimsum::app::navigation::Whereabouts;
use nimsum::app::player::Player;
use nimsum::app::view::Shown;
use nimsum::profile::Change;
use nimsum::route::{Place, Programme};

/// What has happened so far. It is carried over a reload.
#[derive(Resource, Clone, Default)]
pub struct Witness {
    /// What each profile has done, by its ID.
    pub played: BTreeMap<u64, Played>,
    profile: u64,
    pub judgements: u64,
    pub titles: BTreeSet<String>,
    /// The run that has an answer whose verdict has not been shown yet.
    owes_verdict: Option<Programme>,
    owes_judgement: bool,
    /// The challenge on show has had a miss, whose review its summary must offer.
    has_missed: bool,
    /// How many answers were held back at the last frame, and whether it showed their review.
    held: (usize, bool),
}

#[derive(Clone, Default)]
pub struct Played {
    pub answers: u64,
    pub games: BTreeSet<u32>,
}

impl Witness {
    fn present(&mut self) -> &mut Played {
        self.played.entry(self.profile).or_default()
    }

    pub fn watch(mut self, app: &mut App) {
        // A verdict does not outlive its run.
        (self.owes_verdict, self.has_missed) = (None, false);
        app.insert_resource(self)
            .add_observer(hear_answer)
            .add_observer(|_: On<Judged>, mut witness: ResMut<Self>| {
                witness.judgements += 1;
                witness.owes_judgement = true;
            })
            .add_observer(|change: On<ChangeProfile>, mut witness: ResMut<Self>| {
                if let Change::CountGame(game) = &change.0 {
                    witness.present().games.insert(game.id);
                }
            })
            .add_systems(
                Last,
                (
                    follow_player,
                    check_screen,
                    check_counts,
                    check_results_are_shown,
                )
                    .chain(),
            );
    }
}

fn hear_answer(
    answered: On<Answered>,
    (player, shown, trail): (Res<Player>, Res<Shown>, Res<Whereabouts>),
    mut witness: ResMut<Witness>,
) {
    assert!(shown.question.is_some(), "an answer on {}", shown.title);
    witness.present().answers += 1;
    if let Place::Run(run) = &trail.here().place {
        let (purpose, right) = (answered.0.purpose, answered.0.right);
        let has_verdict = !player.holds_back(purpose) && !purpose.skips_verdicts();
        witness.owes_verdict = has_verdict.then(|| run.clone());
        witness.has_missed |= purpose.skips_verdicts() && !right;
    }
}

/// Nothing is owed to another profile. A new one may take the ID of one that was undone.
fn follow_player(player: Res<Player>, mut witness: ResMut<Witness>) {
    if std::mem::replace(&mut witness.profile, player.profile_id()) == player.profile_id() {
        return;
    }
    (witness.owes_verdict, witness.has_missed, witness.held) = Default::default();
    if player.history().count() + player.games_played() == 0 && player.unreviewed.is_empty() {
        *witness.present() = Played::default();
    }
}

fn check_screen(shown: Res<Shown>, mut witness: ResMut<Witness>) {
    let controls = shown.controls();
    let ids: BTreeSet<&str> = controls.iter().map(|control| &*control.id).collect();
    assert_eq!(ids.len(), controls.len(), "an ID repeats on {}", shown.id);
    assert!(!shown.status.is_empty(), "{} is not spoken", shown.id);
    let has_two_marks = ["?.", "!.", "..", ". ."].map(|it| shown.status.contains(it));
    assert_eq!(has_two_marks, [false; 4], "{}", shown.status);
    assert!(controls.iter().any(|control| control.enabled));
    witness.titles.insert(shown.title.clone());
}

fn check_counts(player: Res<Player>, mut witness: ResMut<Witness>) {
    let played = witness.present();
    let kept = player.history().count() + player.unreviewed.len() as u64;
    assert_eq!(kept, played.answers, "answers");
    assert_eq!(player.games_played(), played.games.len() as u64, "games");
}

fn check_results_are_shown(
    (player, shown, trail): (Res<Player>, Res<Shown>, Res<Whereabouts>),
    mut witness: ResMut<Witness>,
) {
    if std::mem::take(&mut witness.owes_judgement) {
        assert_eq!(shown.title, "Judgement");
    }

    let (held, was_reviewing) = witness.held;
    let is_released = player.unreviewed.len() < held;
    assert!(was_reviewing || !is_released, "a review was skipped");
    witness.held = (player.unreviewed.len(), shown.title == "Review");

    witness.has_missed &= matches!(trail.here().place, Place::Run(Programme::Challenge(_)));
    if shown.title == "Summary" && shown.dialog.is_none() && std::mem::take(&mut witness.has_missed)
    {
        assert!(shown.control("review-misses").is_some());
    }

    if let Place::Run(run) = &trail.here().place {
        (witness.owes_verdict).take_if(|owing| owing != run || shown.title == "Verdict");
        let has_gone_on =
            shown.question.is_some() || ["Summary", "Judgement"].contains(&&*shown.title);
        let is_skipped = witness.owes_verdict.is_some() && has_gone_on;
        assert!(!is_skipped, "a verdict was skipped for {}", shown.title);
    }
}
