//! Light and dark: which is in force, and that each can be read.

use bevy::window::{WindowTheme, WindowThemeChanged};
use egui::{Color32, Rgba};
use nimsum::app::draw::Palette;
use nimsum::app::platform::{Inbox, Outside};
use nimsum::profile::{Preferences, Scheme};

use super::harness::Harness;

const SCHEMES: [Scheme; 2] = [Scheme::Light, Scheme::Dark];
/// WCAG AA's least contrast for text, and for a graphic that carries meaning.
const TEXT: f32 = 4.5;
const GRAPHIC: f32 = 3.0;

fn contrast(a: Color32, b: Color32) -> f32 {
    let [a, b] = [a, b].map(Rgba::from);
    let [a, b] = [a, b].map(|it| 0.2126 * it.r() + 0.7152 * it.g() + 0.0722 * it.b() + 0.05);
    a.max(b) / a.min(b)
}

/// The middle of a counter's rim, as `coin.rs` shades it.
fn rim(counter: Color32) -> Color32 {
    let lit = counter.lerp_to_gamma(Color32::WHITE, 0.06);
    lit.lerp_to_gamma(Color32::BLACK, 0.34)
}

/// Each pair that has less contrast than it needs.
fn too_faint(it: &Palette) -> Vec<String> {
    let mut faults = Vec::new();
    let mut hold = |least: f32, fronts: &[Color32], backs: &[Color32]| {
        for (front, back) in fronts
            .iter()
            .flat_map(|a| backs.iter().map(move |b| (a, b)))
        {
            let ratio = contrast(*front, *back);
            if ratio < least {
                faults.push(format!("{front:?} on {back:?} is {ratio:.2}, not {least}"));
            }
        }
    };
    let table = [it.ground, it.light_pool];
    let surfaces = [it.ground, it.light_pool, it.panel, it.raised];
    let inks = [it.text, it.quiet, it.accent, it.picked, it.right, it.wrong];
    hold(TEXT, &inks, &surfaces);
    hold(TEXT, &[it.faint], &surfaces);
    hold(TEXT, &it.powers, &surfaces);
    hold(TEXT, &[it.text, it.quiet, it.picked], &[it.picked_fill]);
    hold(TEXT, &[it.on_accent], &inks);
    let key_hint = it.on_brass.lerp_to_gamma(it.brass, 0.22);
    hold(TEXT, &[it.on_brass, key_hint], &[it.brass]);
    hold(TEXT, &[it.on_brass], &[it.places[1], it.picked_counter]);

    let counters = [&it.places[..], &it.blocks, &[it.picked_counter]].concat();
    for &counter in &counters {
        hold(TEXT, &[it.on_counter], &[rim(counter)]);
    }
    // A counter stands out by its face on a dark table, and by its rim on a light one.
    for counter in counters.into_iter().chain([it.red_counter]) {
        let on_ground = |part: &Color32| contrast(*part, it.ground);
        let parts = [counter, rim(counter)].into_iter();
        let clearest = parts.max_by(|a, b| on_ground(a).total_cmp(&on_ground(b)));
        hold(GRAPHIC, &[clearest.unwrap()], &table);
    }
    hold(GRAPHIC, &[it.on_counter], &[rim(it.red_counter)]);

    // Meters on their track, the board's dots, and a map's lost positions and values.
    hold(GRAPHIC, &inks, &[it.line]);
    let dot = it.picked.lerp_to_gamma(it.panel, 0.2);
    hold(GRAPHIC, &[dot, it.lost, it.scroll_bar], &surfaces);
    hold(GRAPHIC, &[it.grundy[0]], &[it.grundy[2]]);
    for ends in it.grundy.windows(2) {
        let shades = (0..=20).map(|step| ends[0].lerp_to_gamma(ends[1], step as f32 / 20.0));
        for fill in shades.chain([it.lost]) {
            hold(TEXT, &[it.ink_on(fill)], &[fill]);
        }
    }
    faults
}

#[test]
fn each_palette_meets_wcag_aa() {
    assert_eq!(contrast(Color32::BLACK, Color32::WHITE).round(), 21.0);
    let faults = SCHEMES.map(|scheme| too_faint(&Palette::of(scheme)));
    assert!(faults.iter().all(Vec::is_empty), "{faults:#?}");
}

#[test]
fn the_page_has_the_colours_of_each_palette() {
    let sheet = std::fs::read_to_string("web/style.css").unwrap();
    for (scheme, rule) in SCHEMES.into_iter().zip([r#"="light"] {"#, ":root {"]) {
        let rule = sheet.split_once(rule).unwrap().1.split_once('}').unwrap().0;
        let it = Palette::of(scheme);
        for (name, colour) in [
            ("ground", it.ground),
            ("light-pool", it.light_pool),
            ("panel", it.panel),
            ("line", it.line),
            ("text", it.text),
            ("quiet", it.quiet),
            ("accent", it.accent),
            ("picked", it.picked),
            ("brass", it.brass),
            ("on-brass", it.on_brass),
        ] {
            let line = format!("--{name}: {};", &colour.to_hex()[..7]);
            assert!(rule.contains(&line), "{scheme:?} lacks {line}");
        }
    }
}

fn palette(game: &mut Harness) -> Palette {
    game.frame();
    *game.resource()
}

#[test]
fn the_game_follows_the_system_until_the_player_chooses() {
    let mut game = Harness::new();
    let system = |game: &mut Harness, scheme| {
        game.resource::<Inbox>().post(Outside::Scheme(scheme));
        palette(game)
    };
    assert_eq!(palette(&mut game), Palette::DARK);
    assert_eq!(system(&mut game, Scheme::Light), Palette::LIGHT);
    game.press("settings");
    game.press("colours-2");
    assert_eq!(system(&mut game, Scheme::Light), Palette::DARK);
    game.press("colours-0");
    assert_eq!(palette(&mut game), Palette::LIGHT);

    let (window, theme) = (game.window, WindowTheme::Dark);
    (game.app.world_mut()).write_message(WindowThemeChanged { window, theme });
    assert_eq!(palette(&mut game), Palette::DARK);
}

#[test]
fn a_choice_is_saved_and_goes_with_the_profile() {
    let mut game = Harness::new();
    game.press("settings");
    game.press("colours-1");
    let mut game = game.restarted();
    assert_eq!(palette(&mut game), Palette::LIGHT);
    game.profile().preferences = Preferences::default();
    assert_eq!(palette(&mut game), Palette::DARK);
}
