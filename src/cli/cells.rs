//! A list of heaps as a spreadsheet would see it, to catch one that may not mean what it says.

use crate::rules::{parse_heaps, quoted};
use crate::words::heap_name;

/// The cells of a line, without their quotes. There is always one at least.
pub fn cells(line: &str) -> Vec<&str> {
    let mark = [';', '\t', ',']
        .into_iter()
        .find(|&it| line.trim().contains(it));
    let is_wrapping = |c: char| c.is_whitespace() || "\"[](){}".contains(c);
    let cells = line.split(mark.unwrap_or(','));
    cells.map(|cell| cell.trim_matches(is_wrapping)).collect()
}

/// How a list that reads well may have been misread.
pub fn doubt(list: &str) -> Option<String> {
    let cells = cells(list);
    let (mut heaps_before, mut gap) = (0, None);
    for (index, cell) in cells.iter().enumerate() {
        let heaps = parse_heaps(cell).unwrap_or_default();
        match (heaps.first(), gap) {
            (None, _) => gap = gap.or(Some(index + 1)),
            (Some(size), Some(gap)) => {
                return Some(format!(
                    "cell {gap} is empty and is left out, so the {size} after it is heap {}; \
                     write 0 for an empty heap",
                    heap_name(heaps_before)
                ));
            }
            _ if heaps.len() == 2 && cell.contains(',') && !cell.contains(", ") => {
                let cell = quoted(cell);
                return Some(format!("{cell} is read as 2 heaps, not as a decimal"));
            }
            _ => heaps_before += heaps.len(),
        }
    }
    None
}
