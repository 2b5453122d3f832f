//! Links into the sandbox.

use nimsum::model::sandbox;
use nimsum::profile::Profile;
use nimsum::screens::learn::LearnAction;
use nimsum::session::Action;
use nimsum::session::link;
use proptest::prelude::*;

use super::heaps;
use crate::driver::Driver;

fn follow(query: &str) -> Driver {
    let mut driver = Driver::new(Profile::default(), 1);
    driver.send(link(query).unwrap());
    driver
}

#[test]
fn a_link_opens_the_sandbox_however_it_was_encoded() {
    for query in [
        "?heaps=3,4,5",
        "heaps=3%2C4%2C5",
        "?utm_source=x&heaps=3+4+5&y",
        "?heaps=3,%204,%205,",
    ] {
        let driver = follow(query);
        assert_eq!(
            (driver.screen().id.as_str(), heaps(&driver)),
            ("sandbox", vec![3, 4, 5])
        );
    }
}

#[test]
fn unrelated_parameters_ask_for_nothing() {
    assert!(
        ["", "?", "?utm_source=heaps"]
            .into_iter()
            .all(|query| link(query).is_none())
    );
}

#[test]
fn a_bad_link_stays_home_with_a_notice() {
    let cases = [
        ("?heaps=", "whole numbers"),
        ("?heaps=3,-4", "whole numbers"),
        ("?heaps=<b>%ff", "whole numbers"),
        ("?heaps=1,1,1,1,1,1,1,1,1", "1 to 8 heaps"),
        ("?heaps=2147483648", "2,147,483,647"),
        ("?heaps=99999999999999999999999", "2,147,483,647"),
    ];
    for (query, cause) in cases {
        let driver = follow(query);
        assert_eq!(driver.find("Train").unwrap().selected, Some(true));
        assert!(
            driver
                .screen()
                .notices
                .iter()
                .any(|notice| notice.text.contains(cause)),
            "{query}"
        );
    }
}

proptest! {
    #[test]
    fn any_text_gives_the_sandbox_or_a_short_notice(text in ".*|[0-9,;%+& ]{0,40}") {
        let _ = link(&text);
        match link(&format!("?heaps={text}")) {
            Some(Action::Learn(LearnAction::Sandbox(heaps))) => prop_assert!(sandbox::fits(&heaps)),
            Some(Action::Notify(notice)) => prop_assert!(notice.len() < 100),
            other => prop_assert!(false, "{other:?}"),
        }
    }
}
