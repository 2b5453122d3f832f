//! The part of Settings that is about colours, text size, motion and sound.

use crate::profile::{Preferences, Scheme};
use crate::screens::common::{Equipment, Facts};
use crate::view::{Block, Choices, Tone};

/// The Comfort section of Settings. Each control sends the preferences as they would be after it.
pub fn blocks(facts: &Facts) -> Vec<Block<Preferences>> {
    let now = facts.profile.preferences;
    let resize = |text_percent| Preferences {
        text_percent,
        ..now
    };
    let (sizes, size) = (Preferences::TEXT_SIZES, now.text_size());
    let mut blocks = vec![
        Block::section("Comfort"),
        colours(now, facts.environment.scheme).into(),
        Choices::one("text-size", "Text size", sizes, size, resize).into(),
        motion(now, facts.environment.reduces_motion).into(),
        Choices::switch("sound", "Sound", now.sound, |sound| Preferences {
            sound,
            ..now
        })
        .into(),
        Choices::switch("vibration", "Vibration", !now.no_vibration, |on| {
            Preferences {
                no_vibration: !on,
                ..now
            }
        })
        .into(),
        Choices::switch("one-tap", "One tap", now.one_tap, |one_tap| Preferences {
            one_tap,
            ..now
        })
        .hint("A tap answers or moves at once, with no Submit.")
        .into(),
    ];
    let explain = |missing: &Equipment| Block::Text(missing.to_string().into(), Tone::Accent);
    blocks.extend(facts.environment.missing.iter().map(explain));
    blocks
}

fn colours(now: Preferences, system: Option<Scheme>) -> Choices<Preferences> {
    let schemes = [
        ("System", None),
        ("Light", Some(Scheme::Light)),
        ("Dark", Some(Scheme::Dark)),
    ];
    let choose = |scheme| Preferences { scheme, ..now };
    let choices = Choices::one("colours", "Colours", schemes, now.scheme, choose);
    match system {
        Some(_) => choices,
        None => choices.hint("This system does not say, so System is dark."),
    }
}

/// "Automatic" is offered only where the system has a preference to follow.
fn motion(now: Preferences, system: Option<bool>) -> Choices<Preferences> {
    let choose = |reduced_motion| Preferences {
        reduced_motion,
        ..now
    };
    let [automatic, full, reduced] = [
        ("Automatic", None),
        ("Full", Some(false)),
        ("Reduced", Some(true)),
    ];
    if system.is_none() {
        let current = Some(now.reduces_motion(None));
        return Choices::one("motion", "Motion", [full, reduced], current, choose);
    }
    let motions = [automatic, full, reduced];
    Choices::one("motion", "Motion", motions, now.reduced_motion, choose)
        .hint("Automatic follows your browser’s preference.")
}
