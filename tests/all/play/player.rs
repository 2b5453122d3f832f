//! Someone at the Play tab, who uses only what the screen offers.

use std::time::Duration;

use crate::driver::Driver;
use nimsum::profile::Profile;
use nimsum::route::{Place, Route};
use nimsum::rules::{Position, Rules};

pub struct Player(pub Driver);

impl Player {
    pub fn with(profile: Profile) -> Self {
        let mut player = Self(Driver::new(profile, 3));
        player.press(&["tab-Play"]);
        player
    }

    pub fn at(id: &str, position: Option<&[u64]>) -> Self {
        let mut player = Self::with(Profile::default());
        let heaps = position.unwrap_or_default().iter().map(u64::to_string);
        let link = match Rules::typed(id, &[]).ok().filter(Rules::is_sum) {
            Some(sum) => Route::from(Place::SetUp(sum, position.map(Position::new))).link(),
            None => format!("#/play/{id}/{}", heaps.collect::<Vec<_>>().join(",")),
        };
        player.0.open(&link);
        player
    }

    pub fn press(&mut self, names: &[&str]) {
        for name in names {
            assert!(self.0.press(name), "no {name} at: {}", self.status());
        }
    }

    pub fn profile(&self) -> &Profile {
        self.0.profile()
    }

    pub fn status(&self) -> String {
        self.0.screen().status
    }

    #[track_caller]
    pub fn hears(&self, words: &str) {
        self.0.assert_says(words);
    }

    pub fn heaps(&self) -> Vec<u64> {
        self.0.heaps()
    }

    pub fn is_finished(&self) -> bool {
        self.0.screen().title == "Result"
    }

    /// Taps a counter and confirms.
    pub fn leave(&mut self, heap: usize, size: u64) {
        let grab = self.0.screen().scene().unwrap().heaps[heap].grab.clone();
        self.0.send(grab.unwrap().to(size));
        self.press(&["move-confirm"]);
    }

    pub fn wait(&mut self) {
        self.0.wait(Duration::from_secs(2));
    }

    /// Plays Nim to the end: a winning move when there is one, and otherwise a single counter.
    pub fn play_well(&mut self) {
        self.wait();
        while !self.is_finished() {
            let heaps = self.heaps();
            let sum = heaps.iter().fold(0, |sum, heap| sum ^ heap);
            let winning = heaps.iter().position(|&heap| heap ^ sum < heap);
            match (winning, heaps.iter().position(|&heap| heap > 0).unwrap()) {
                (Some(heap), _) => self.leave(heap, heaps[heap] ^ sum),
                (None, heap) => self.leave(heap, heaps[heap] - 1),
            }
            self.wait();
        }
    }
}
