//! What the first course teaches, in order.

use super::Chapter;

/// What the player does in an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Looks at the heaps in blocks, with these powers (a mask) paired off.
    Look { paired: u64 },
    /// Looks at the heaps in blocks and in binary.
    LookAtBinary,
    /// Chooses the powers that make up the one heap.
    Split,
    /// Says whether a block of this power is left over.
    Column(u64),
    /// Chooses every power that is left over.
    Leftovers,
    /// Chooses a heap that holds the biggest leftover power.
    PickHeap,
    /// Flips the leftover powers in that heap.
    Flip,
    /// Says whether the position is won or lost.
    WonOrLost,
    /// Chooses the third heap that makes a zero triple.
    Third,
    /// Makes any move in a lost position, and sees the reply.
    TryLost,
    /// Makes a winning move, or says that there is none.
    Move,
    /// Wins a whole game against perfect play.
    PlayOut,
    /// Gets several random positions right in a row.
    Streak,
}

impl Task {
    pub fn is_a_move(self) -> bool {
        matches!(
            self,
            Self::TryLost | Self::Move | Self::PlayOut | Self::Streak
        )
    }
}

#[derive(Debug)]
pub struct Exercise {
    pub task: Task,
    pub heaps: &'static [u64],
    pub prompt: &'static str,
    pub teaching: &'static str,
    /// The heaps start out shown in blocks. Otherwise that is the hint.
    pub in_blocks: bool,
}

const fn plain(
    task: Task,
    heaps: &'static [u64],
    prompt: &'static str,
    teaching: &'static str,
) -> Exercise {
    Exercise {
        task,
        heaps,
        prompt,
        teaching,
        in_blocks: false,
    }
}

const fn blocks(
    task: Task,
    heaps: &'static [u64],
    prompt: &'static str,
    teaching: &'static str,
) -> Exercise {
    Exercise {
        in_blocks: true,
        ..plain(task, heaps, prompt, teaching)
    }
}

const fn third(heaps: &'static [u64], teaching: &'static str) -> Exercise {
    plain(Task::Third, heaps, "Complete the triple", teaching)
}

const FIND: &str = "Find the winning move";

#[rustfmt::skip]
pub static CHAPTERS: [Chapter<Exercise>; 6] = [
    Chapter { id: "two-heaps", title: "Two heaps", exercises: &[
        plain(Task::PlayOut, &[3], "Take the last counter",
            "In Nim you take as many as you like from one heap, and the last counter wins."),
        plain(Task::TryLost, &[3, 3], "Try any move",
            "Now there are two level heaps. Take from just one of them, and watch the reply."),
        plain(Task::PlayOut, &[5, 3], "Now win a game",
            "Turn that round. Make the heaps level, and level them again after each reply."),
        plain(Task::Move, &[2, 7], FIND,
            "One move is enough here. Leave your opponent a lost position."),
        plain(Task::Move, &[4, 4], FIND,
            "Sometimes no move wins. Does one win here?"),
    ]},
    Chapter { id: "powers", title: "Powers of two", exercises: &[
        blocks(Task::Look { paired: 0 }, &[1, 2, 4, 8], "Blocks that double",
            "Beyond two heaps, you match up blocks of counters instead. Each size is double the last. These sizes are the powers of two."),
        blocks(Task::Split, &[6], "Split 6 into blocks",
            "Choose the biggest block that fits, then the biggest that fits what remains."),
        blocks(Task::Split, &[5], "Split 5 into blocks",
            "Each size can be used only once, so there is just one way."),
        blocks(Task::Split, &[7], "Split 7 into blocks",
            "Biggest first, again."),
        blocks(Task::Split, &[13], "Split 13 into blocks",
            "This heap is big enough for an 8."),
        blocks(Task::LookAtBinary, &[5, 6, 13], "That was binary",
            "Write 1 where a heap has a block, and 0 where it has not. That is all there is to it."),
    ]},
    Chapter { id: "cancelling", title: "Cancelling", exercises: &[
        blocks(Task::Column(4), &[3, 4, 5], "Is a 4 left over?",
            "Two blocks of one size pair off and cancel, just as level heaps do. Look at the 4s."),
        blocks(Task::Column(2), &[3, 4, 5], "Is a 2 left over?",
            "Cancelled blocks go grey. Now look at the 2s."),
        blocks(Task::Column(1), &[3, 4, 5], "Is a 1 left over?",
            "Last of all, look at the 1s."),
        blocks(Task::Look { paired: u64::MAX }, &[3, 4, 5], "The nim-sum",
            "Add up the blocks that are left over. That total is called the nim-sum. Adding so that pairs vanish is called XOR: 3 XOR 4 XOR 5 = 2."),
        blocks(Task::Column(4), &[4, 6, 7], "Is a 4 left over?",
            "Blocks cancel only in twos. Count the 4s."),
        blocks(Task::Leftovers, &[4, 6, 7], "What is left over?",
            "Go through every size, and choose each that has a block left over."),
        plain(Task::Leftovers, &[1, 3, 4], "What is left over?",
            "This time, split the heaps in your head."),
    ]},
    Chapter { id: "top-power", title: "The top power", exercises: &[
        blocks(Task::PickHeap, &[3, 4, 5], "Choose the heap",
            "You win by leaving nothing left over. Move in a heap that holds the biggest leftover block."),
        blocks(Task::Flip, &[3, 4, 5], "Remove the leftover",
            "The lit buttons are the blocks of A. Switch off the one that has no partner."),
        blocks(Task::PickHeap, &[1, 4, 6], "Choose the heap",
            "Now two blocks are left over. Which heap holds the bigger?"),
        blocks(Task::Flip, &[1, 4, 6], "Flip the leftovers",
            "Only C may change. Switch off its leftover 2, then give it a 1 to partner the 1 in A."),
        blocks(Task::Flip, &[2, 3, 4], "Flip the leftovers",
            "Again in C. Switch off the leftover sizes that it has, and switch on those that it lacks."),
        blocks(Task::Move, &[1, 3, 7], FIND,
            "Now make the move itself. Lift counters until all that stay are grey."),
        plain(Task::Move, &[2, 4, 7], FIND,
            "Now in your head: split, cancel, choose the heap, flip."),
        plain(Task::Move, &[2, 5, 4], FIND,
            "The biggest heap is not always the one."),
    ]},
    Chapter { id: "lost-positions", title: "Lost positions", exercises: &[
        blocks(Task::Leftovers, &[1, 2, 3], "What is left over?",
            "Choose each size that is left over, if any is."),
        blocks(Task::TryLost, &[1, 4, 5], "Try any move",
            "Everything pairs off here too. See whether you can get away."),
        plain(Task::WonOrLost, &[2, 4, 6], "Won or lost?",
            "It is your turn. With nothing left over you have lost, and otherwise you can win."),
        plain(Task::WonOrLost, &[3, 5, 7], "Won or lost?",
            "It is your turn. Split, then cancel."),
        plain(Task::Move, &[3, 5, 6], FIND,
            "Always cancel first, before you look for a move."),
        plain(Task::PlayOut, &[3, 4, 5], "Beat a perfect player",
            "Leave a nim-sum of 0 on every turn, right to the end."),
    ]},
    Chapter { id: "triples", title: "The triples", exercises: &[
        third(&[1, 2], "Below 8, only seven sets of three heaps cancel. Find them: which third heap cancels these two?"),
        third(&[1, 4], "The third heap is always the nim-sum of the other two."),
        third(&[1, 6], "So far: 1-2-3 and 1-4-5. One more has a 1."),
        third(&[2, 4], "With a 1: 1-2-3, 1-4-5 and 1-6-7. Now those with a 2."),
        third(&[2, 5], "After 2-4-6, one more starts with a 2."),
        third(&[3, 4], "With a 2: 2-4-6 and 2-5-7. The last two start with a 3."),
        third(&[3, 5], "Careful: this is the one where adding the heaps fails."),
        plain(Task::Move, &[3, 6, 7], FIND,
            "Make a triple: 1-2-3, 1-4-5, 1-6-7, 2-4-6, 2-5-7, 3-4-7 or 3-5-6."),
        plain(Task::Streak, &[], "Five in a row",
            "Make the winning move, or say that there is none. Five in a row without a hint, and you are ready."),
    ]},
];
