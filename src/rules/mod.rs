//! Positions, the rules that lead from one to the next, and who wins.

mod binary;
mod bouton;
mod catalogue;
mod check;
mod definition;
mod describe;
mod error;
mod handle;
mod heap_list;
mod limits;
mod parameter;
mod position;
mod presentation;
mod ruleset;
mod sets;
mod shape;
mod solver;
mod spec;
mod take;
mod theory;

pub use binary::{columns_in_use, nim_sum, powers, top_power};
pub use bouton::{Bouton, big_heaps};
pub use catalogue::{Card, Family, Variant, variants};
pub use definition::{Definition, solved, solved_by, unsolved};
pub use error::{PositionError, RulesError, in_range};
pub use handle::Rules;
pub use heap_list::{HeapListError, parse_heaps};
pub use parameter::{Parameter, ParameterKind, Value, Values};
pub use position::{Position, tallest, total};
pub use presentation::Presentation;
pub use ruleset::{Moves, Ruleset};
pub use shape::{Ending, MoveStyle, Order, Shape, State};
pub use solver::{Search, Solver, Valuation};
pub use spec::RulesSpec;
pub use take::{Take, moves_cancelling};
pub use theory::{Method, Reach, Theory, Verdict};
