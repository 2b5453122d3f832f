//! What the second course teaches, in order.

use crate::model::course::Chapter;

/// What the player does on a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Look,
    /// Labels each heap size won or lost, from this one up to the game's own.
    Label(u64),
    /// The same with Grundy numbers.
    Fill(u64),
    /// Finds the least number that is not among these.
    Mex(&'static [u64]),
    /// Looks at the finished row, with the values picked out that prove its period.
    LookAtRow,
    Period,
    /// Values a heap of this size, which lies beyond the row.
    Far(u64),
    WonOrLost,
    /// Says whether the labels of the parts settle the sum.
    Tell,
    Worth,
    Part,
    /// Moves to a position of this value.
    Reach(u64),
    /// Makes any move in a lost position, and sees the reply.
    TryLost,
    /// Wins a whole game against perfect play.
    PlayOut,
    /// The same, after an opponent who moves first and raises a value whenever it can.
    Undo,
}

/// What is written over each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    None,
    Labels,
    Values,
}

/// The key of some rules, and a position.
type Game = (&'static str, &'static [u64]);

#[derive(Debug)]
pub struct Page {
    pub task: Task,
    /// One game, or several side by side.
    pub games: &'static [Game],
    pub aid: Aid,
    pub prompt: &'static str,
    pub teaching: &'static str,
}

const fn page(
    task: Task,
    games: &'static [Game],
    aid: Aid,
    prompt: &'static str,
    teaching: &'static str,
) -> Page {
    Page {
        task,
        games,
        aid,
        prompt,
        teaching,
    }
}

const TWO: &str = "subtraction;takes=1,2";
const FOUR: &str = "subtraction";
const KAYLES: &str = "kayles";
const NIM: &str = "nim";

use Aid::{Labels, Values};
use Task::*;

#[rustfmt::skip]
pub static CHAPTERS: [Chapter<Page>; 6] = [
    Chapter { id: "backwards", title: "Backwards", exercises: &[
        page(Label(0), &[(TWO, &[3])], Labels, "Start from the end",
            "A new game: take 1 or 2, and the last counter wins. Each square is a size of heap, on your turn."),
        page(Label(4), &[(TWO, &[7])], Labels, "Carry on",
            "A heap is won if some move leads to a lost one. If none does, it is lost."),
        page(PlayOut, &[(TWO, &[7])], Labels, "Now win a game",
            "Take 1 or 2. Leave a lost heap every time: 6, then 3, then 0."),
        page(Label(1), &[(FOUR, &[7])], Labels, "Another game",
            "Now take 1, 3 or 4. The same method works for any rule."),
        page(Reach(0), &[(FOUR, &[6])], Labels, "Find the winning move",
            "Take 1, 3 or 4. You found that 0, 2 and 7 are lost."),
    ]},
    Chapter { id: "side-by-side", title: "Side by side", exercises: &[
        page(TryLost, &[(TWO, &[3]), (TWO, &[6])], Labels, "Try any move",
            "Two games, and each turn is in just one of them. The very last move wins. Both are lost."),
        page(PlayOut, &[(TWO, &[3]), (TWO, &[2])], Labels, "Lost beside won",
            "Make the won game lost too. Then answer in whichever game your opponent touches."),
        page(WonOrLost, &[(TWO, &[1]), (TWO, &[1])], Labels, "Won beside won",
            "Each game is won on its own. Play it through in your head. What are they together?"),
        page(PlayOut, &[(TWO, &[1]), (TWO, &[2])], Labels, "Won beside won, again",
            "The very same labels. Yet this time you can win. Find the way."),
        page(Tell, &[(TWO, &[4]), (TWO, &[5])], Labels, "And this one?",
            "Won beside won was lost once, and won once. Going by the labels alone, what is this?"),
    ]},
    Chapter { id: "grundy-numbers", title: "Grundy numbers", exercises: &[
        page(Mex(&[0, 1, 3]), &[], Values, "The least missing",
            "There are different ways to be won, so you need a number. It comes from this small trick: count from 0, and stop at the first gap."),
        page(Mex(&[1, 2, 4]), &[], Values, "The least missing",
            "That number is called the mex. Always start from 0."),
        page(Fill(0), &[(TWO, &[5])], Values, "Fill in the row",
            "Take 1 or 2. See what each heap that you can leave is worth. The mex of those is this heap’s worth, or Grundy number."),
        page(Look, &[(TWO, &[4]), (TWO, &[5])], Values, "Now you can tell",
            "Worth 0 means lost. Equal numbers cancel, like level heaps in Nim, so 1 beside 1 was lost. These two differ, so this is won."),
        page(Fill(1), &[(FOUR, &[6])], Values, "Fill in the row",
            "Take 1, 3 or 4. Look at the lit squares, and find the least number missing from them."),
    ]},
    Chapter { id: "in-disguise", title: "A heap in disguise", exercises: &[
        page(Reach(2), &[(FOUR, &[5])], Values, "Make it worth 2",
            "Take 1, 3 or 4. This heap is worth 3 because you can leave heaps worth 0, 1 and 2. Lift counters, and watch the value."),
        page(Reach(1), &[(FOUR, &[5])], Values, "Make it worth 1",
            "It can drop to any lower value, and never stay the same. That is just how a Nim heap of 3 moves."),
        page(TryLost, &[(FOUR, &[5]), (NIM, &[3])], Values, "Try any move",
            "So beside a real heap of 3, it should be like two level heaps. See whether you can get away."),
        page(Undo, &[(FOUR, &[8]), (NIM, &[1])], Values, "Undo the rise",
            "Unlike a heap, a game can rise in value. That gains nothing: the higher value can drop to any lower one, so put it back."),
        page(Reach(0), &[(FOUR, &[6]), (NIM, &[5])], Values, "Find the winning move",
            "Treat the first game as the heap that it is worth, and level the two."),
    ]},
    Chapter { id: "sums", title: "Sums", exercises: &[
        page(Worth, &[(TWO, &[5]), (FOUR, &[5])], Values, "What is this worth?",
            "Games side by side are called a sum. Each is a Nim heap, so the whole is worth their nim-sum."),
        page(Part, &[(TWO, &[4]), (FOUR, &[4]), (NIM, &[1])], Values, "Which game do you move in?",
            "As in Nim: cancel, and choose one that holds the biggest power left over."),
        page(Reach(0), &[(FOUR, &[5]), (TWO, &[4]), (NIM, &[1])], Values, "Find the winning move",
            "Work out the value that one game must drop to. Then find the move that gives it."),
        page(Fill(1), &[(KAYLES, &[6])], Values, "A game that splits",
            "In Kayles you knock down one skittle, or two neighbours. That may leave two rows, such as 1+3, worth the nim-sum of their values."),
        page(Reach(0), &[(KAYLES, &[5, 3])], Values, "Find the winning move",
            "Rows of 1 to 6 are worth 1, 2, 3, 1, 4, 3. Knock down one skittle, or two neighbours."),
    ]},
    Chapter { id: "periods", title: "Periods", exercises: &[
        page(Fill(7), &[(FOUR, &[11])], Values, "Go further",
            "Back to taking 1, 3 or 4. Must you fill in the row for ever?"),
        page(Period, &[(FOUR, &[15])], Values, "Spot the period",
            "The values have begun to repeat. After how many squares?"),
        page(LookAtRow, &[(FOUR, &[13])], Values, "It must go on",
            "No move takes more than 4, so each value depends only on the four before it. Once four in a row come round again, all the rest must."),
        page(Far(19), &[(FOUR, &[6])], Values, "What is 19 worth?",
            "The period is 7. Take away sevens, until you are back on this row."),
        page(Far(100), &[(FOUR, &[6])], Values, "What is 100 worth?",
            "Divide by the period, and keep the remainder."),
        page(PlayOut, &[(KAYLES, &[5]), (FOUR, &[11]), (NIM, &[1, 2])], Aid::None, "Beat a perfect player",
            "In I, rows of 1 to 5 are worth 1, 2, 3, 1, 4. In II, heaps of 0 to 6 are worth 0, 1, 0, 1, 2, 3, 2, and then that repeats."),
    ]},
];
