//! A value as Node shows it.

use podhradi_arena::Script;
use rquickjs::promise::PromiseState;
use rquickjs::{Atom, Filter, Function, Object, Result, Value};

use super::super::builtin::{self, Builtin, to_text};
use super::super::call;
use super::heading;
use super::layout::{self, LINE_WIDTH, count, length, new_line, quoted};

const MOST_CHARACTERS: usize = 10_000;
/// Keeps our own recursion within the stack.
const DEEPEST: i32 = 200;

pub struct Inspector<'js> {
    /// Objects below this level are only named.
    depth: i32,
    most_items: usize,
    breaks_lines: bool,
    indent: usize,
    /// The objects that are being shown, outermost first.
    open: Vec<Object<'js>>,
    circular: Vec<Object<'js>>,
    /// The level of the object that was opened last.
    last_level: usize,
    /// What may still be written. Beyond it the output is too much anyway.
    room: usize,
}

impl<'js> Inspector<'js> {
    pub fn new(depth: i32) -> Self {
        Self {
            depth: depth.min(DEEPEST),
            most_items: 100,
            breaks_lines: true,
            indent: 0,
            open: Vec::new(),
            circular: Vec::new(),
            last_level: 0,
            room: Script::OUTPUT_BYTES,
        }
    }

    pub fn on_one_line(self, most_items: usize) -> Self {
        let breaks_lines = false;
        Self {
            most_items,
            breaks_lines,
            ..self
        }
    }

    pub fn show(&mut self, value: &Value<'js>) -> Result<String> {
        if self.room == 0 {
            return Ok(String::new());
        }
        // A line holds fewer than 16 items, so each has this share of its margin.
        self.room = self.room.saturating_sub(1 + self.indent / 16);
        let mut value = value.clone();
        while let Some(proxy) = value.as_proxy() {
            value = proxy.target()?.into_value();
        }
        if let Some(object) = value.as_object() {
            return self.object(object);
        }
        let text = to_text(&value)?;
        let shown = match value.as_float() {
            Some(number) if number == 0.0 && number.is_sign_negative() => "-0".to_owned(),
            _ if value.is_big_int() => text + "n",
            _ if value.is_string() => self.string(&text),
            _ => text,
        };
        self.room = self.room.saturating_sub(shown.len().saturating_sub(1));
        Ok(shown)
    }

    fn string(&self, whole: &str) -> String {
        let end = whole.char_indices().nth(MOST_CHARACTERS);
        let (text, rest) = whole.split_at(end.map_or(whole.len(), |(end, _)| end));
        let is_long = length(text) > 16 && length(text) + self.indent + 4 > LINE_WIDTH;
        let shown = if is_long && self.breaks_lines {
            let lines: Vec<_> = text.split_inclusive('\n').map(quoted).collect();
            lines.join(&format!(" +{}", new_line(self.indent + 2)))
        } else {
            quoted(text)
        };
        match length(rest) {
            0 => shown,
            more => format!("{shown}... {}", count(more, "more character")),
        }
    }

    fn inner(&mut self, value: &Value<'js>) -> Result<String> {
        self.indent += 2;
        let shown = self.show(value);
        self.indent -= 2;
        shown
    }

    fn object(&mut self, object: &Object<'js>) -> Result<String> {
        call::check(object.ctx())?;
        if self.open.contains(object) {
            if !self.circular.contains(object) {
                self.circular.push(object.clone());
            }
            return Ok(format!(
                "[Circular *{}]",
                self.reference(object).unwrap_or(0)
            ));
        }
        let builtin = Builtin::of(object)?;
        let size = match builtin {
            Builtin::Array | Builtin::TypedArray => object.get("length")?,
            Builtin::Map | Builtin::Set => object.get("size")?,
            _ => 0,
        };
        let is_list = matches!(builtin, Builtin::Array | Builtin::TypedArray);
        let (indices, keys) = own_keys(object, builtin)?;
        let (mut base, label) = self.heading(object, builtin, size)?;
        let (opening, closing) = if is_list { ('[', ']') } else { ('{', '}') };
        let opening = match label.is_empty() {
            true => opening.to_string(),
            false => format!("{label} {opening}"),
        };
        let has_insides = size > 0
            || matches!(
                builtin,
                Builtin::Promise | Builtin::Opaque | Builtin::ArrayBuffer
            );
        if keys.is_empty() && !has_insides {
            return Ok(if base.is_empty() {
                format!("{opening}{closing}")
            } else {
                base
            });
        }
        let level = self.open.len();
        if level as i32 > self.depth {
            let label = heading::label(object, "")?;
            return Ok(if label.starts_with('[') {
                label
            } else {
                format!("[{label}]")
            });
        }

        self.open.push(object.clone());
        self.last_level = level;
        let mut entries = self.insides(object, builtin, size, &indices)?;
        for key in keys {
            if self.room > 0 {
                entries.push(self.field(object, &key)?);
            }
        }
        self.open.pop();

        if let Some(number) = self.reference(object) {
            base = format!("<ref *{number}> {base}").trim_end().to_owned();
        }
        let mut rows = None;
        if is_list && self.breaks_lines {
            let is_number = |index: usize| {
                let item = object.get(index as u32);
                item.is_ok_and(|item: Value<'_>| item.is_number() || item.is_big_int())
            };
            let items = entries.len() - usize::from(entries.len() > self.most_items);
            rows = layout::in_columns(
                &entries,
                items,
                self.indent,
                (0..entries.len()).all(is_number),
            );
        }
        // No more than three levels share a line.
        let is_short = rows.is_none()
            && self.last_level - level < 3
            && !base.contains('\n')
            && layout::fits(&entries, self.indent + length(&opening) + length(&base));
        let start = if base.is_empty() {
            opening
        } else {
            format!("{base} {opening}")
        };
        if is_short || !self.breaks_lines {
            return Ok(format!("{start} {} {closing}", entries.join(", ")));
        }
        let (outer, inner) = (new_line(self.indent), new_line(self.indent + 2));
        let lines = rows.unwrap_or(entries).join(&format!(",{inner}"));
        Ok(format!("{start}{inner}{lines}{outer}{closing}"))
    }

    fn reference(&self, object: &Object<'js>) -> Option<usize> {
        Some(self.circular.iter().position(|known| known == object)? + 1)
    }

    /// What can stand alone, without braces, and what cannot. At most one is not empty.
    fn heading(
        &mut self,
        object: &Object<'js>,
        builtin: Builtin,
        size: usize,
    ) -> Result<(String, String)> {
        let base = match builtin {
            Builtin::Function => heading::function(object)?,
            Builtin::Error => heading::error(object)?.replace('\n', &new_line(self.indent)),
            Builtin::RegExp => to_text(object)?,
            Builtin::Boxed => {
                let value: Value<'js> = builtin::invoke(object, "valueOf")?;
                let shown = if value.is_object() {
                    String::new()
                } else {
                    self.show(&value)?
                };
                format!(
                    "[{}: {shown}]",
                    heading::class_of(object)?.unwrap_or_default()
                )
            }
            Builtin::Array | Builtin::TypedArray | Builtin::Map | Builtin::Set => {
                let label = heading::label(object, &format!("({size})"))?;
                let is_usual = label == format!("Array({size})");
                return Ok((String::new(), if is_usual { String::new() } else { label }));
            }
            _ => {
                let label = heading::label(object, "")?;
                return Ok((
                    String::new(),
                    if label == "Object" {
                        String::new()
                    } else {
                        label
                    },
                ));
            }
        };
        self.room = self.room.saturating_sub(base.len() / 2);
        Ok((base, String::new()))
    }

    /// The entries that are no fields.
    fn insides(
        &mut self,
        object: &Object<'js>,
        builtin: Builtin,
        size: usize,
        indices: &[usize],
    ) -> Result<Vec<String>> {
        let (mut entries, mut shown) = (Vec::new(), 0);
        match builtin {
            Builtin::Array => {
                let mut indices = indices.iter().copied().peekable();
                while shown < size && entries.len() < self.most_items {
                    let next = indices.peek().copied().unwrap_or(size);
                    if next > shown {
                        entries.push(format!("<{}>", count(next - shown, "empty item")));
                        shown = next;
                    } else {
                        entries.push(self.inner(&object.get(next as u32)?)?);
                        shown += 1;
                        indices.next();
                    }
                }
            }
            Builtin::TypedArray => {
                shown = size.min(self.most_items);
                for index in 0..shown {
                    entries.push(self.inner(&object.get(index as u32)?)?);
                }
            }
            Builtin::Map | Builtin::Set => {
                for entry in builtin::entries(object)?.take(self.most_items) {
                    let (key, value) = entry?;
                    entries.push(match builtin {
                        Builtin::Map => format!("{} => {}", self.inner(&key)?, self.inner(&value)?),
                        _ => self.inner(&value)?,
                    });
                }
                shown = entries.len();
            }
            Builtin::Opaque => entries.push("<items unknown>".to_owned()),
            Builtin::ArrayBuffer => {
                entries.push(format!(
                    "byteLength: {}",
                    self.inner(&object.get("byteLength")?)?
                ));
            }
            Builtin::Promise => entries.push(self.outcome(object)?),
            _ => {}
        }
        if shown < size {
            entries.push(format!("... {}", count(size - shown, "more item")));
        }
        Ok(entries)
    }

    fn outcome(&mut self, promise: &Value<'js>) -> Result<String> {
        let Some(promise) = promise
            .as_promise()
            .filter(|promise| promise.state() != PromiseState::Pending)
        else {
            return Ok("<pending>".to_owned());
        };
        match promise.result() {
            Some(Ok(value)) => self.inner(&value),
            _ => Ok(format!(
                "<rejected> {}",
                self.inner(&promise.ctx().catch())?
            )),
        }
    }

    fn field(&mut self, object: &Object<'js>, key: &Value<'js>) -> Result<String> {
        let describe = builtin::statics(object, "Object", "getOwnPropertyDescriptor")?;
        let descriptor: Object<'js> =
            Function::from_value(describe.into_value())?.call((object.clone(), key))?;
        let has = |part| {
            descriptor
                .get(part)
                .map(|part: Value<'_>| part.is_function())
        };
        let shown = match (has("get")?, has("set")?) {
            (true, true) => "[Getter/Setter]".to_owned(),
            (true, false) => "[Getter]".to_owned(),
            (false, true) => "[Setter]".to_owned(),
            (false, false) => self.inner(&descriptor.get("value")?)?,
        };
        let name = to_text(key)?;
        self.room = self.room.saturating_sub(name.len());
        let is_word = name.starts_with(|first: char| !first.is_ascii_digit())
            && name
                .chars()
                .all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        Ok(if key.is_symbol() || !descriptor.get("enumerable")? {
            format!("[{name}]: {shown}")
        } else if is_word {
            format!("{name}: {shown}")
        } else {
            format!("{}: {shown}", quoted(&name))
        })
    }
}

/// A list's indices, and the other keys that are shown.
fn own_keys<'js>(object: &Object<'js>, builtin: Builtin) -> Result<(Vec<usize>, Vec<Value<'js>>)> {
    let (mut indices, mut keys) = (Vec::new(), Vec::new());
    if let Builtin::TypedArray | Builtin::Boxed = builtin {
        return Ok((indices, keys));
    }
    for key in object.own_keys::<Atom<'js>>(Filter::new().string().symbol().enum_only()) {
        let key = key?.to_value()?;
        let name = builtin::text(key.clone())?;
        match (builtin, name.parse::<u32>()) {
            (Builtin::Array, Ok(index)) if index.to_string() == name => {
                indices.push(index as usize)
            }
            (Builtin::Error, _) if matches!(&*name, "name" | "message" | "stack" | "cause") => {}
            _ => keys.push(key),
        }
    }
    if builtin == Builtin::Error {
        let mut all = object
            .own_keys::<Value<'js>>(Filter::new().string())
            .flatten();
        keys.extend(all.find(|key| key.get::<String>().is_ok_and(|name| name == "cause")));
    }
    Ok((indices, keys))
}
