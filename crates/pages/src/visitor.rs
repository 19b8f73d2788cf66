//! Who a page is for, and how they like it.

use crate::language::Language;

#[derive(Clone, Debug)]
pub struct Visitor {
    pub is_host: bool,
    /// The secret by which a guest's browser keeps its seats.
    pub device: String,
    pub language: Language,
    /// `light` or `dark`, if they overrode their system's choice.
    pub theme: Option<&'static str>,
}
