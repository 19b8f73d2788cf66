//! From a request's JSON to the values that a bot gets.
//!
//! This is most of a quick bot's time, and rquickjs's safe values would add half as much again. A
//! `JSValue` here is owned by whoever has it, and is passed on once. Only an error loses some, until
//! the game ends.

#![expect(unsafe_code, reason = "speed")]

use std::borrow::Cow;
use std::fmt;

use rquickjs::qjs::{self, JSAtom, JSContext, JSValue};
use rquickjs::{Atom, Ctx, Exception, Object, Value};
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::builtin::define;
use super::fields::strict_prototype;
use super::natives::Natives;

/// The keys that `rules` has only if the rule file does.
const OPTIONAL_RULES: &[&str] = &["starts", "lap", "lane"];

/// A move's `after` is half of a question. A file with none of these words cannot name it, list it
/// or show it, so it is not built.
const WAYS_TO_AFTER: [&str; 9] = [
    "after",
    "in",
    "Object",
    "Reflect",
    "JSON",
    "console",
    "structuredClone",
    "constructor",
    "globalThis",
];

#[derive(Clone)]
pub struct Data<'js> {
    context: Ctx<'js>,
    list: Object<'js>,
    /// In the order of [`Kind`].
    prototypes: [Object<'js>; 3],
    /// The first is that of a record with no key yet.
    shapes: Vec<Shape<'js>>,
    /// The last string, which the next one mostly repeats.
    text: (String, Value<'js>),
    /// The items of the lists that are still open.
    items: Vec<JSValue>,
    builds_after: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Record,
    Rules,
    /// Within `rules`, where any key may be missing.
    Table,
}

/// The keys that a record has so far.
#[derive(Clone)]
struct Shape<'js> {
    /// QuickJS shares a layout between objects only as long as one of them lives.
    sample: Object<'js>,
    /// Kept alive by the sample.
    last_key: JSAtom,
    next: Vec<(Box<str>, usize)>,
}

impl<'js> Data<'js> {
    pub fn new(natives: &mut Natives<'js>) -> rquickjs::Result<Self> {
        let context = natives.context.clone();
        let prototypes = [
            strict_prototype(natives, "Object", &[])?,
            strict_prototype(natives, "Object", OPTIONAL_RULES)?,
            context
                .globals()
                .get::<_, Object<'js>>("Object")?
                .get("prototype")?,
        ];
        let empty = Shape {
            sample: Object::new_proto(context.clone(), Some(&prototypes[0]))?,
            last_key: qjs::JS_ATOM_NULL,
            next: Vec::new(),
        };
        let mut words = super::source()
            .text
            .split(|letter: char| !letter.is_alphabetic());
        Ok(Self {
            builds_after: words.any(|word| WAYS_TO_AFTER.contains(&word)),
            list: strict_prototype(natives, "Array", &[])?,
            prototypes,
            shapes: vec![empty],
            text: (
                String::new(),
                rquickjs::String::from_str(context.clone(), "")?.into_value(),
            ),
            items: Vec::new(),
            context,
        })
    }

    pub fn read(&mut self, json: &str) -> rquickjs::Result<Value<'js>> {
        let mut json = serde_json::Deserializer::from_str(json);
        match Builder(self, Kind::Record).deserialize(&mut json) {
            // SAFETY: It is ours, and of this context.
            Ok(value) => Ok(unsafe { Value::from_raw(self.context.clone(), value) }),
            Err(_) if self.context.has_exception() => Err(rquickjs::Error::Exception),
            Err(error) => Err(Exception::throw_internal(&self.context, &error.to_string())),
        }
    }

    fn raw(&self) -> *mut JSContext {
        self.context.as_raw().as_ptr()
    }

    /// The shape that follows with one more key.
    fn extend(&mut self, shape: usize, key: &str) -> rquickjs::Result<usize> {
        let Shape { sample, next, .. } = &self.shapes[shape];
        if let Some(&(_, next)) = next.iter().find(|(known, _)| **known == *key) {
            return Ok(next);
        }
        let longer = Object::new_proto(self.context.clone(), Some(&self.prototypes[0]))?;
        let name = Atom::from_str(self.context.clone(), key)?;
        for key in sample.keys().chain([Ok(name.clone())]) {
            define(&longer, key?, 0)?;
        }
        let name = name.to_value()?;
        // SAFETY: The atom exists already, and `longer` holds a reference to it.
        let last_key = unsafe {
            let atom = qjs::JS_ValueToAtom(self.raw(), name.as_raw());
            qjs::JS_FreeAtom(self.raw(), atom);
            atom
        };
        let index = self.shapes.len();
        self.shapes[shape].next.push((key.into(), index));
        self.shapes.push(Shape {
            sample: longer,
            last_key,
            next: Vec::new(),
        });
        Ok(index)
    }
}

/// QuickJS then holds the exception, which [`Data::read`] reports.
fn unless<E: de::Error>(has_failed: bool) -> Result<(), E> {
    match has_failed {
        true => Err(E::custom("QuickJS failed")),
        false => Ok(()),
    }
}

#[derive(serde::Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

struct Builder<'a, 'js>(&'a mut Data<'js>, Kind);

impl<'de> DeserializeSeed<'de> for Builder<'_, '_> {
    type Value = JSValue;

    fn deserialize<D: de::Deserializer<'de>>(self, json: D) -> Result<JSValue, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Builder<'_, '_> {
    type Value = JSValue;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_unit<E: de::Error>(self) -> Result<JSValue, E> {
        Ok(qjs::JS_NULL)
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<JSValue, E> {
        Ok(if value { qjs::JS_TRUE } else { qjs::JS_FALSE })
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<JSValue, E> {
        self.visit_f64(value as f64)
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<JSValue, E> {
        self.visit_f64(value as f64)
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<JSValue, E> {
        Ok(qjs::JS_NewFloat64(value))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<JSValue, E> {
        let Self(data, _) = self;
        if data.text.0 != text {
            let value =
                rquickjs::String::from_str(data.context.clone(), text).map_err(E::custom)?;
            data.text = (text.to_owned(), value.into_value());
        }
        // SAFETY: The string is alive.
        Ok(unsafe { qjs::JS_DupValue(data.raw(), data.text.1.as_raw()) })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<JSValue, A::Error> {
        let Self(data, kind) = self;
        let first = data.items.len();
        while let Some(item) = items.next_element_seed(Builder(data, kind))? {
            data.items.push(item);
        }
        let items = &data.items[first..];
        // SAFETY: The list takes over the items, which are forgotten here.
        unsafe {
            let list = qjs::JS_NewArrayFrom(data.raw(), items.len() as _, items.as_ptr());
            data.items.truncate(first);
            unless(qjs::JS_IsException(list))?;
            unless(qjs::JS_SetPrototype(data.raw(), list, data.list.as_raw()) < 0)?;
            Ok(list)
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<JSValue, A::Error> {
        let Self(data, kind) = self;
        let (context, prototype) = (data.raw(), data.prototypes[kind as usize].as_raw());
        // SAFETY: The prototype is alive.
        let object = unsafe { qjs::JS_NewObjectProto(context, prototype) };
        unless(unsafe { qjs::JS_IsException(object) })?;
        let mut shape = 0;
        while let Some(Key(key)) = fields.next_key()? {
            let inner = match kind {
                Kind::Record if key == "rules" => Kind::Rules,
                Kind::Record => Kind::Record,
                Kind::Rules | Kind::Table => Kind::Table,
            };
            let value = match kind == Kind::Record && !data.builds_after && key == "after" {
                true => fields
                    .next_value()
                    .map(|de::IgnoredAny| qjs::JS_UNDEFINED)?,
                false => fields.next_value_seed(Builder(data, inner))?,
            };
            let flags = qjs::JS_PROP_C_W_E as _;
            // The rules come once a game, so their shapes are not worth keeping.
            // SAFETY: The object takes over the value, and each key is alive while it is used.
            let outcome = if kind == Kind::Record {
                shape = data.extend(shape, &key).map_err(de::Error::custom)?;
                let key = data.shapes[shape].last_key;
                unsafe { qjs::JS_DefinePropertyValue(context, object, key, value, flags) }
            } else {
                unsafe {
                    let key = qjs::JS_NewAtomLen(context, key.as_ptr().cast(), key.len() as _);
                    unless(key == qjs::JS_ATOM_NULL)?;
                    let outcome = qjs::JS_DefinePropertyValue(context, object, key, value, flags);
                    qjs::JS_FreeAtom(context, key);
                    outcome
                }
            };
            unless(outcome < 0)?;
        }
        Ok(object)
    }
}
