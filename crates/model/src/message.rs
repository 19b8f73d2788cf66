//! What is to be said, as a code with arguments. It gets a language only when it is shown.

use std::borrow::Cow;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// This is stored as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    /// A key of the translations.
    pub code: Cow<'static, str>,
    pub arguments: Vec<(String, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Argument {
    Text(String),
    /// It can choose a plural.
    Number(f64),
    /// A number to be shown with its thousands apart.
    Grouped(u64),
    Time(Duration),
    List(Vec<Argument>),
    Message(Message),
    /// Finished text in English and Czech, from a database of version 7.
    Translated([String; 2]),
}

impl Message {
    pub fn new(code: impl Into<Cow<'static, str>>) -> Self {
        Self {
            code: code.into(),
            arguments: Vec::new(),
        }
    }

    pub fn with(mut self, name: &str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name.to_owned(), value.into()));
        self
    }

    /// A library's error or warning serialises with a `code` and plain fields. It becomes
    /// `{prefix}-{code}`, with those fields as arguments.
    pub fn of_error(prefix: &str, error: &impl Serialize) -> Self {
        let fields = serde_json::to_value(error).unwrap_or_default();
        let code = fields["code"].as_str().unwrap_or_default();
        let message = Self::new(format!("{prefix}-{code}"));
        let fields = fields.as_object().into_iter().flatten();
        fields.fold(message, |message, (name, value)| message.with(name, value))
    }
}

impl From<&Value> for Argument {
    fn from(value: &Value) -> Self {
        match (value, value.as_f64()) {
            // A float would round the largest numbers.
            (_, Some(small)) if small.abs() < 1e15 => Self::Number(small),
            (Value::String(text), _) => text.as_str().into(),
            (Value::Null, _) => "none".into(),
            (Value::Array(names), _) if names.iter().all(Value::is_string) => {
                Self::List(names.iter().map(Self::from).collect())
            }
            _ => Self::Text(value.to_string()),
        }
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<u64> for Argument {
    fn from(number: u64) -> Self {
        Self::Number(number as f64)
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number as f64)
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
