//! A map's values, as a spreadsheet.

use csv::{Terminator, WriterBuilder};

use super::{Cell, Cells, Layer};

/// A column for each size of A, and a row for each size of B. A cell holds its Grundy value or its
/// surplus, or else 0 if it is lost and 1 if it is won.
pub fn spreadsheet(cells: &Cells, layer: Layer) -> Result<String, csv::Error> {
    let value = |cell: Cell| match (cell, layer) {
        (Cell::Absent, _) => None,
        (Cell::Surplus(surplus), _) => Some(i64::from(surplus)),
        (_, Layer::Grundy) => cell.grundy().map(i64::from),
        _ => Some(i64::from(!cell.is_lost())),
    };
    let mut table = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .from_writer(Vec::new());
    table.serialize(("B \\ A", Vec::from_iter(0..cells.side())))?;
    for b in 0..if cells.is_strip() { 1 } else { cells.side() } {
        let row = (0..cells.side()).map(|a| cells.get([a, b]).and_then(value));
        table.serialize((b, Vec::from_iter(row)))?;
    }
    let bytes = table.into_inner().map_err(|error| error.into_error())?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
