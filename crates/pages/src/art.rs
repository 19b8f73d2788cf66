//! Our SVG art in pages and pictures. `assets/art/ludo/tank.svg` becomes the symbol `ludo-tank`.

use maud::{Markup, PreEscaped, html};
use podhradi_model::PAWNS;

use crate::assets;

/// The `<symbol>`s for every picture in these folders of `assets/art/`.
pub fn symbols(folders: &[&str]) -> Markup {
    let mut symbols = String::new();
    for folder in folders {
        for file in assets::names(&format!("art/{folder}")) {
            let id = format!("<symbol id=\"{folder}-{}\"", file.trim_end_matches(".svg"));
            symbols += &assets::text(&format!("art/{folder}/{file}"))
                .replacen("<svg xmlns=\"http://www.w3.org/2000/svg\"", &id, 1)
                .replace("</svg>", "</symbol>");
        }
    }
    PreEscaped(symbols)
}

/// Each seat that has another seat's colour, and that colour.
#[derive(Default)]
pub(crate) struct Recolouring(Vec<(usize, usize)>);

impl Recolouring {
    /// From the colour of each seat.
    pub fn new(colours: &[usize]) -> Self {
        let seats = colours.iter().copied().enumerate();
        Self(seats.filter(|(seat, colour)| seat != colour).collect())
    }

    /// For an element round all that is drawn.
    pub fn classes(&self) -> Option<String> {
        let class = |(seat, colour): &(usize, usize)| format!("seat-{seat}-is-{colour}");
        let classes: Vec<_> = self.0.iter().map(class).collect();
        (!classes.is_empty()).then(|| classes.join(" "))
    }

    /// Trades the names of seats' [`symbols`], so that each seat is drawn in the shapes of its colour.
    pub fn symbols(&self, folders: &[&str]) -> Markup {
        let mut symbols = symbols(folders);
        // The colour that each name stands for by now.
        let mut shown: Vec<_> = (0..PAWNS).collect();
        for &(seat, colour) in &self.0 {
            let Some(holder) = shown.iter().position(|&other| other == colour) else {
                continue;
            };
            shown.swap(seat, holder);
            for kind in ["pawn", "emblem"] {
                let [one, other] =
                    [seat, holder].map(|index| format!("id=\"seats-{kind}-{index}\""));
                let parts = symbols.0.split(&one).map(|part| part.replace(&other, &one));
                symbols.0 = parts.collect::<Vec<_>>().join(&other);
            }
        }
        symbols
    }
}

/// A symbol inside an SVG drawing, centred on `(x, y)`.
pub fn stamp(symbol: &str, (x, y): (f32, f32), size: f32) -> Markup {
    html! {
        use href={ "#" (symbol) } x=(round(x - size / 2.0)) y=(round(y - size / 2.0))
            width=(round(size)) height=(round(size)) {}
    }
}

/// A coordinate with no more digits than a screen can show.
pub fn round(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}

/// A symbol among HTML, as decoration. CSS sets its size.
pub fn picture(symbol: &str) -> Markup {
    html! { svg.picture aria-hidden="true" { use href={ "#" (symbol) } width="100%" height="100%" {} } }
}

/// One of `assets/art/icons/`, as tall as the text beside it.
pub fn icon(name: &str) -> Markup {
    html! { svg.icon aria-hidden="true" { use href={ "#icons-" (name) } {} } }
}

/// A seat's pawn in its colour, among HTML.
pub fn pawn(seat: usize) -> Markup {
    html! { svg.pawn.{ "seat-" (seat) } aria-hidden="true" { use href={ "#seats-pawn-" (seat) } {} } }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Browsers draw none of these from the hidden element that holds a page's symbols.
    #[test]
    fn no_symbol_has_a_gradient_a_mask_or_a_clip() {
        let files = assets::names("art").filter(|file| !file.starts_with("scenes/"));
        let files: Vec<_> = files.collect();
        assert!(files.len() > 100);
        for file in files {
            assert!(
                !assets::text(&format!("art/{file}")).contains("url("),
                "{file}"
            );
        }
    }
}
