use std::fmt::Write;

use maud::{Markup, html};
use qrcode::{Color, QrCode};

/// Always black on white, since some cameras cannot read the reverse.
pub fn qr_code(link: &str, label: &str) -> Markup {
    const MARGIN: usize = 4;
    let Ok(code) = QrCode::new(link) else {
        return Markup::default();
    };
    let width = code.width();
    let mut modules = String::new();
    for (index, _) in code
        .to_colors()
        .iter()
        .enumerate()
        .filter(|(_, colour)| **colour == Color::Dark)
    {
        let _ = write!(
            modules,
            "M{} {}h1v1h-1z",
            index % width + MARGIN,
            index / width + MARGIN
        );
    }
    let side = width + 2 * MARGIN;
    html! {
        svg.qr viewBox={ "0 0 " (side) " " (side) } role="img" aria-label=(label) shape-rendering="crispEdges" {
            rect width=(side) height=(side) fill="#fff" {}
            path d=(modules) {}
        }
    }
}
