//! The flourishes that mark a right answer, a run of them and a new level.

use nimsum::app::table::Moment;
use nimsum::screens::common::Sound;

use super::harness::Harness;

fn cue(game: &Harness) -> Option<Sound> {
    game.app.world().get_resource::<Moment>().map(|it| it.cue)
}

#[test]
fn each_moment_has_its_flourish_which_holds_nothing_up_and_ends() {
    for reduced in [false, true] {
        let mut game = Harness::new();
        game.profile().preferences.reduced_motion = Some(reduced);
        game.press("start");
        for (answers, expected) in [
            ("+", Sound::Right),
            ("++++", Sound::Run),
            ("+++++", Sound::LevelUp),
        ] {
            game.play(answers);
            assert_eq!(cue(&game), Some(expected));
            assert_ne!(game.screen().title, "Verdict");
        }
        game.frames(80);
        assert_eq!(cue(&game), None);
    }
}
