//! Telling the language's kinds of object apart, and looking into them.

use rquickjs::atom::PredefinedAtom;
use rquickjs::function::This;
use rquickjs::object::Property;
use rquickjs::{Atom, Coerced, FromJs, Function, IntoJs, Object, Result, Value};

#[derive(Clone, Copy, PartialEq)]
pub enum Builtin {
    Plain,
    Array,
    TypedArray,
    ArrayBuffer,
    Map,
    Set,
    /// A collection whose items cannot be read, or not without using them up.
    Opaque,
    Function,
    Error,
    RegExp,
    Promise,
    /// Such as `new Number(1)`.
    Boxed,
}

impl Builtin {
    pub fn of(object: &Object<'_>) -> Result<Self> {
        Ok(if object.is_array() {
            Self::Array
        } else if object.is_function() {
            Self::Function
        } else if object.is_error() {
            Self::Error
        } else if object.is_promise() {
            Self::Promise
        } else {
            let to_string =
                statics(object, "Object", "prototype")?.get::<_, Function<'_>>("toString")?;
            let Coerced::<String>(text) = to_string.call((This(object.clone()),))?;
            match text.trim_start_matches("[object ").trim_end_matches(']') {
                "Map" => Self::Map,
                "Set" => Self::Set,
                "WeakMap" | "WeakSet" | "Map Iterator" | "Set Iterator" => Self::Opaque,
                "RegExp" => Self::RegExp,
                "ArrayBuffer" => Self::ArrayBuffer,
                "Number" | "String" | "Boolean" | "BigInt" | "Symbol" => Self::Boxed,
                name if name.ends_with("Array") => Self::TypedArray,
                _ => Self::Plain,
            }
        })
    }
}

/// A field of a global, such as `Object.prototype`.
pub fn statics<'js>(beside: &Value<'js>, global: &str, field: &str) -> Result<Object<'js>> {
    let global: Object<'js> = beside.ctx().globals().get(global)?;
    global.get(field)
}

/// Its `Symbol.toStringTag`, or nothing.
pub fn tag(object: &Object<'_>) -> Result<String> {
    text(object.get(PredefinedAtom::SymbolToStringTag)?)
}

/// Empty unless it is a string.
pub fn text(value: Value<'_>) -> Result<String> {
    (value.as_string()).map_or(Ok(String::new()), rquickjs::String::to_string_lossy)
}

/// As `String(value)`.
pub fn to_text(value: &Value<'_>) -> Result<String> {
    match value.as_symbol() {
        Some(symbol) => Ok(format!("Symbol({})", text(symbol.description()?)?)),
        None => (value.get::<Coerced<rquickjs::String<'_>>>()?).to_string_lossy(),
    }
}

pub fn invoke<'js, T: FromJs<'js>>(object: &Object<'js>, method: &str) -> Result<T> {
    object
        .get::<_, Function<'js>>(method)?
        .call((This(object.clone()),))
}

/// Of a map or a set.
pub fn entries<'js>(
    collection: &Object<'js>,
) -> Result<impl Iterator<Item = Result<(Value<'js>, Value<'js>)>> + use<'js>> {
    let iterator: Object<'js> = invoke(collection, "entries")?;
    let next = move || {
        let entry: Option<Object<'js>> = invoke::<Object<'js>>(&iterator, "next")?.get("value")?;
        (entry.map(|entry| Ok((entry.get(0)?, entry.get(1)?)))).transpose()
    };
    Ok(std::iter::from_fn(move || next().transpose()))
}

/// Adds a field. Unlike an assignment, this does not consult the prototype.
pub fn define<'js>(object: &Object<'js>, key: Atom<'js>, value: impl IntoJs<'js>) -> Result<()> {
    object.prop(
        key,
        Property::from(value).writable().enumerable().configurable(),
    )
}
