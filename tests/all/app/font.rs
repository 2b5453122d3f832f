//! The font has exactly the characters that the game says it can show.

use bevy_egui::EguiContext;
use nimsum::words::can_show;

use super::harness::Harness;

#[test]
fn every_weight_has_exactly_the_characters_that_can_be_shown() {
    let claimed: String = ('\0'..=char::MAX).filter(|&it| can_show(it)).collect();
    let mut game = Harness::new();
    let world = game.app.world_mut();
    let mut context = world.query::<&mut EguiContext>().single_mut(world).unwrap();
    context.get_mut().fonts_mut(|fonts| {
        let mut weights = fonts.definitions().families.clone();
        weights.retain(|_, files| !files.is_empty());
        assert_eq!(weights.len(), 3);
        for weight in weights.keys() {
            let present: String = fonts.fonts.font(weight).characters().keys().collect();
            assert_eq!(present, claimed, "in {weight}");
        }
    });
}

#[test]
fn names_in_latin_greek_and_cyrillic_can_be_shown() {
    let names = "Zoë Łucja Ștefan İpek Nguyễn Þór Əli Ɛfua Kaʻiulani Άννα Ζωή Їжак Ђорђе Әлия Ғани";
    assert_eq!(names.chars().find(|&it| !can_show(it)), None);
    assert_eq!(
        "明م😀\n\u{ad}\u{301}\u{202e}"
            .chars()
            .find(|&it| can_show(it)),
        None
    );
}
