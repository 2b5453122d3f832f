//! The classics and the disguises against their published results.

use nimsum::rules::{Period, Position, Sequence, Solver, TakeAndBreak, mex};

use super::command_line::printed;
use super::rules;

fn values(key: &str, heaps: impl IntoIterator<Item = u64>) -> Vec<u64> {
    let mut solver = Solver::new(rules(key));
    let value = |heap| solver.solve(&Position::new(&[heap])).grundy.unwrap();
    heaps.into_iter().map(value).collect()
}

fn digits(text: &str) -> Vec<u64> {
    text.chars()
        .filter_map(|it| it.to_digit(10).map(u64::from))
        .collect()
}

fn lost(key: &str, heaps: std::ops::Range<u64>) -> Vec<u64> {
    let mut solver = Solver::new(rules(key));
    heaps
        .filter(|&heap| !solver.wins(&Position::new(&[heap])))
        .collect()
}

#[test]
fn kayles_has_period_12_from_71() {
    // OEIS A002186.
    let published = digits(
        "012314321426 412714321467 412854721867 412314721827 412814721427 412814721867 412814721827",
    );
    assert_eq!(values("kayles", 1..84), published[1..]);
    assert_eq!(
        Solver::new(rules("kayles")).period(),
        Some(Period {
            start: 71,
            length: 12
        })
    );
    assert_eq!(
        values("kayles", [1_000_000_000_000_000_000]),
        [published[72 + 4]]
    );
}

#[test]
fn dawsons_games_have_period_34() {
    // OEIS A002187. Dawson's Kayles has the same values one heap later.
    let published = digits("0112031103322405223301130211045274 0112031103322445523301130211045374");
    assert_eq!(values("octal", 1..68), published[1..]);
    assert_eq!(values("dawsons-kayles", 1..69), published);
    let period = |key| Solver::new(rules(key)).period();
    assert_eq!(
        period("octal"),
        Some(Period {
            start: 52,
            length: 34
        })
    );
    assert_eq!(
        period("dawsons-kayles"),
        Some(Period {
            start: 53,
            length: 34
        })
    );
}

#[test]
fn grundys_game_is_lost_at_its_42_known_heaps() {
    // OEIS A002188 and A036685.
    assert_eq!(
        values("grundys-game", 1..21),
        digits("00102102102132132430")
    );
    let published = [
        1, 2, 4, 7, 10, 20, 23, 26, 50, 53, 270, 273, 276, 282, 285, 288, 316, 334, 337, 340, 346,
        359, 362, 365, 386, 389, 392, 566, 630, 633, 636, 639, 673, 676, 682, 685, 923, 926, 929,
        932, 1222,
    ];
    assert_eq!(lost("grundys-game", 1..12_000), published);
}

#[test]
fn take_a_square_is_lost_where_golomb_says() {
    // OEIS A030193.
    let published = [
        0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, 44, 52, 57, 62, 65, 67, 72, 85, 95,
    ];
    assert_eq!(lost("take-a-square", 0..100), published);
}

#[test]
fn fibonacci_nim_opens_lost_at_the_fibonacci_numbers() {
    let rules = rules("fibonacci-nim");
    let mut solver = Solver::new(rules.clone());
    let lost: Vec<u64> = (1..150)
        .filter(|&heap| !solver.wins(&rules.start(&[heap])))
        .collect();
    assert_eq!(lost, [1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144]);
}

/// Every break of every heap, straight from the digits.
fn plain(code: &[u64], heaps: usize) -> Vec<u64> {
    let mut values = vec![0];
    for heap in 1..heaps {
        let mut reached = vec![false; 1024];
        for (take, digit) in (1..=heap).zip(code) {
            let rest = heap - take;
            if digit & if rest == 0 { 1 } else { 2 } != 0 {
                reached[values[rest] as usize] = true;
            }
            for piece in (1..=rest / 2).filter(|_| digit & 4 != 0) {
                reached[(values[piece] ^ values[rest - piece]) as usize] = true;
            }
        }
        values.push(reached.iter().position(|it| !it).unwrap() as u64);
    }
    values
}

#[test]
fn the_table_agrees_with_a_plain_loop_for_every_code_of_up_to_three_digits() {
    let mut periodic = 0;
    for code in (1..512).map(|it| [it / 64, it / 8 % 8, it % 8]) {
        let mut sequence = Sequence::new(TakeAndBreak::octal(&code));
        for (heap, expected) in (0..).zip(plain(&code, 500)) {
            while sequence.get(heap).is_none() {
                sequence.grow();
            }
            assert_eq!(
                sequence.get(heap).map(u64::from),
                Some(expected),
                "{code:?} at {heap}"
            );
        }
        periodic += usize::from(sequence.period().is_some());
    }
    // Both ways of saving work must have been put to the test.
    assert!((200..500).contains(&periodic), "{periodic}");
}

#[test]
fn a_late_period_is_proved_on_the_way_to_a_large_heap() {
    let text = printed("solve --rules octal --set code=0.156 20000", "");
    assert!(
        text.contains("From 3479 up, the values repeat every 349."),
        "{text}"
    );
}

#[test]
fn a_code_is_read_however_it_is_written() {
    for code in ["0.137", ".137", "137", "1,3,7", "1 3 7", "0.13700", "0·137"] {
        assert_eq!(
            rules(&format!("octal;code={code}")).spec().key(),
            "octal",
            "{code}"
        );
    }
    assert_eq!(rules("octal;code=0.07").spec().key(), "octal;code=0,7");
}

#[test]
fn a_huge_row_gets_some_winning_moves_and_says_that_there_are_more() {
    for key in ["kayles", "dawsons-kayles", "laskers-nim"] {
        let json = printed(
            &format!("solve --json --rules {key} 999999999999999 12"),
            "",
        );
        let answer: serde_json::Value = serde_json::from_str(&json).unwrap();
        assert!(answer["wins"] == true && answer["more"] == true, "{json}");
        let (rules, from) = (rules(key), Position::new(&[999_999_999_999_999, 12]));
        let winning: Vec<Position> = serde_json::from_value(answer["winning"].clone()).unwrap();
        assert!(!winning.is_empty(), "{json}");
        for to in winning {
            assert!(rules.is_move(&from, &to) && !Solver::new(rules.clone()).wins(&to));
        }
    }
    assert!(!printed("solve --json --rules kayles 1000", "").contains("more"));
}

#[test]
fn the_mex_is_the_first_gap() {
    assert_eq!(
        [mex([]), mex([1, 2]), mex([3, 0, 1, 1]), mex([2, 1, 0])],
        [0, 0, 2, 3]
    );
}
