//! A map's colours, at a pixel a cell: for its texture, and for a PNG.

use egui::{Color32, ColorImage};

use crate::app::draw::Palette;
use crate::model::map::{Cell, Cells, Layer};

/// A saved picture is at least this wide, and a strip's is this tall.
const LEAST_WIDTH: usize = 1024;
const STRIP_HEIGHT: usize = 96;
/// Surpluses this far from 0 have the last of their colours.
const FAR_SURPLUS: f32 = 160.0;

/// The corner of a map, and the largest Grundy value in it, which has the last shade.
pub fn image(palette: &Palette, cells: &Cells, layer: Layer, side: u64) -> (ColorImage, u32) {
    let values = cells.within(side).filter_map(|(_, cell)| cell.grundy());
    let top = values.max().unwrap_or(0).max(1);
    let shades: Vec<Color32> = (0..=top).map(|value| shade(palette, value, top)).collect();
    let far = FAR_SURPLUS as i16;
    let surpluses: Vec<Color32> = (-far..=far).map(|it| surplus_shade(palette, it)).collect();
    let width = side.max(1) as usize;
    let height = if cells.is_strip() { 1 } else { width };
    let mut image = ColorImage::filled([width, height], palette.ground);
    cells.within(side).for_each(|([a, b], cell)| {
        image[(a as usize, height - 1 - b as usize)] = match (cell, layer) {
            (Cell::Absent, _) => return,
            (Cell::Lost, _) => palette.lost,
            (Cell::Surplus(surplus), _) => surpluses[(surplus.clamp(-far, far) + far) as usize],
            (Cell::Won(Some(value)), Layer::Grundy) => shades[value.get() as usize],
            (Cell::Won(_), _) => palette.raised,
        };
    });
    (image, top)
}

/// All that is known of a map, with each cell a square of whole pixels.
pub fn png(palette: &Palette, cells: &Cells, layer: Layer) -> Result<Vec<u8>, png::EncodingError> {
    let (image, _) = image(palette, cells, layer, cells.side());
    let across = LEAST_WIDTH.div_ceil(image.width());
    let down = if cells.is_strip() {
        STRIP_HEIGHT
    } else {
        across
    };
    let mut pixels = Vec::new();
    for row in image.pixels.chunks(image.width()) {
        let row = row
            .iter()
            .flat_map(|it| std::iter::repeat_n([it.r(), it.g(), it.b()], across));
        pixels.extend(Vec::from_iter(row.flatten()).repeat(down));
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(
        &mut file,
        (image.width() * across) as u32,
        (image.height() * down) as u32,
    );
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(file)
}

/// The colour of a Grundy value, along the palette's ramp from 1 to `top`.
pub fn shade(palette: &Palette, value: u32, top: u32) -> Color32 {
    let along = (value.saturating_sub(1) as f32 / (top.max(2) - 1) as f32).min(1.0);
    let [low, middle, high] = palette.grundy;
    match along * 2.0 {
        half @ ..1.0 => low.lerp_to_gamma(middle, half),
        half => middle.lerp_to_gamma(high, half - 1.0),
    }
}

/// Warm for a lost square and cool for a won one. The pattern is in the few values next to 0, so
/// each of those has a colour of its own.
pub fn surplus_shade(palette: &Palette, surplus: i16) -> Color32 {
    let (colours, steps) = match surplus {
        ..0 => (palette.surplus[0], -1 - surplus),
        _ => (palette.surplus[1], surplus),
    };
    let [.., near, far] = colours;
    match colours[..4].get(steps as usize) {
        Some(&colour) => colour,
        None => near.lerp_to_gamma(
            far,
            f32::from(steps - 2).log(FAR_SURPLUS).min(1.0).powf(0.6),
        ),
    }
}
