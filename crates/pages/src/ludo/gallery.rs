//! Boards that show what a rule file can do.

macro_rules! boards {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../../assets/boards/", $name, ".toml")))),+]
    };
}

/// Each one's name and rule file. Its words are `ludo-gallery-NAME` and that with `-title`.
pub const BOARDS: [(&str, &str); 8] = boards![
    "tailwind",
    "bulldozer",
    "gunner",
    "jail",
    "snakes-and-ladders",
    "two-dice",
    "twenty-sided",
    "class-board"
];
