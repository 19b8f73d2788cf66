use std::fmt;

use serde::Serialize;

/// What is wrong with rules, and where. It serialises as one flat object: the fault's `code` and
/// fields, with `key`, `line` and `column`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct RuleError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Details {
    #[serde(flatten)]
    fault: RuleFault,
    key: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
    #[serde(skip)]
    path: Vec<Part>,
}

/// One step of the way from the top of a rule file to what is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Part {
    /// The value under a key.
    Value(String),
    /// The key itself.
    Key(String),
    Item(usize),
}

impl RuleError {
    /// The cause, whose message ends with a suggestion.
    pub fn fault(&self) -> &RuleFault {
        &self.0.fault
    }

    /// The rule file's key that is at fault.
    pub fn key(&self) -> Option<&str> {
        self.0.key.as_deref()
    }

    /// The line and the column, both from 1, if the rules came from a file.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.0.line.zip(self.0.column)
    }

    pub(super) fn path(&self) -> &[Part] {
        &self.0.path
    }

    /// Adds the step that leads to the place known so far.
    pub(super) fn within(mut self, part: Part) -> Self {
        if let Part::Value(key) = &part {
            self.0.key = Some(key.clone());
        }
        self.0.path.insert(0, part);
        self
    }

    pub(super) fn under(self, key: &str) -> Self {
        self.within(Part::Value(key.to_owned()))
    }

    /// Places the error at a byte of `text`.
    pub(super) fn at(mut self, text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        self.0.line = Some(before.matches('\n').count() + 1);
        self.0.column = Some(
            before
                .chars()
                .rev()
                .take_while(|&sign| sign != '\n')
                .count()
                + 1,
        );
        self
    }
}

impl From<RuleFault> for RuleError {
    fn from(fault: RuleFault) -> Self {
        Self(Box::new(Details {
            fault,
            key: None,
            line: None,
            column: None,
            path: Vec::new(),
        }))
    }
}

impl fmt::Display for RuleError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.place() {
            write!(formatter, "line {line}, column {column}: ")?;
        }
        if let Some(key) = self.key() {
            write!(formatter, "in `{key}`: ")?;
        }
        self.fault().fmt(formatter)
    }
}

impl std::error::Error for RuleError {}

/// The cause of a [`RuleError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "_schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum RuleFault {
    #[error("this is not TOML ({detail}); write lines such as `track = 40` or `board = \"ring\"`")]
    Syntax {
        #[serde(skip)]
        detail: String,
    },
    #[error("there are no rules here; write at least `base = \"classic\"`")]
    Empty,
    #[error(
        "this is format version {found}, and this program knows up to {known}; update Podhradí"
    )]
    NewerVersion { found: i64, known: i64 },
    #[error("unknown key `{found}`; did you mean `{suggestion}`?")]
    MisspeltKey { found: String, suggestion: String },
    #[error("unknown key `{found}`; the keys are {choices}")]
    UnknownKey { found: String, choices: String },
    #[error("unknown name `{found}`; did you mean `{suggestion}`?")]
    MisspeltName { found: String, suggestion: String },
    #[error("unknown name `{found}`; choose from {choices}")]
    UnknownName { found: String, choices: String },
    #[error(
        "`{found}` is not a square's number; if it is a key of the rules, move it above `[squares]`"
    )]
    NotASquare { found: String },
    #[error("`{found}` is given twice; remove one")]
    RepeatedKey { found: String },
    #[error("{found} does not fit here; write something like {example}")]
    WrongType { found: String, example: String },
    #[error("{found} is out of range; choose from {min} to {max}")]
    OutOfRange { found: i64, min: i64, max: i64 },
    #[error("the list has {found} items; give it {min} to {max}")]
    WrongLength {
        found: usize,
        min: usize,
        max: usize,
    },
    #[error("a game cannot have {found} players; seat 2 to 6")]
    PlayerCount { found: usize },
    #[error("square {square} has two roles; give one of them another square")]
    SquareTaken { square: u8 },
    #[error("teleports come in pairs; write `teleports = [[5, 17]]` instead")]
    LoneTeleport,
    #[error(
        "square {square} is a start in a game of {players}, and a start must be plain or a hideout; use another square"
    )]
    SpecialStart { square: u8, players: usize },
    #[error("no piece can enter, since the die has no face of `enter_on`; add one, such as {face}")]
    NoWayIn { face: i8 },
    #[error("no face moves a piece forward; add one that does, such as 2")]
    NoWayForward,
    #[error(
        "a rule file has at most {kibibytes} KiB, and this one is larger; see that it is the right file"
    )]
    TooLarge { kibibytes: usize },
    #[error("{players} players cannot share {starts} starts; seat fewer, or raise `starts`")]
    TooFewStarts { players: usize, starts: u8 },
    #[error("a lap of {lap} is longer than the track of {track}; write a `lap` of {track} or less")]
    LapTooLong { lap: u8, track: u8 },
    #[error(
        "the base has a special square on {square}, beyond the track of {track}; write `squares` of your own"
    )]
    BaseSquareBeyond { square: u8, track: u8 },
    #[error("`{found}` is the name of something built in; give the invention another")]
    NameTaken { found: String },
    #[error("this does not do for a name; write 1 to {max} characters on one line")]
    BadName { max: usize },
    #[error("there are {found} of these inventions, and room for {max}; remove some")]
    TooManyInventions { found: usize, max: usize },
    #[error("a square cannot have both `move` and `to`; remove one")]
    MoveAndTo,
    #[error(
        "`{found}` is a key of the rules, not of an invention; move it above the first line in square brackets"
    )]
    MisplacedKey { found: String },
}
