//! Secrets from the operating system's generator.

const ALPHABET: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
const LENGTH: usize = 24;

fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system supplies random bytes");
    bytes
}

/// 120 unguessable bits that fit in an address or a cookie.
pub fn token() -> String {
    code(LENGTH)
}

/// A secret short enough to type, of five bits a letter.
pub fn code(length: usize) -> String {
    let letter = |byte: u8| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()]);
    random_bytes::<LENGTH>()
        .into_iter()
        .take(length)
        .map(letter)
        .collect()
}

/// The [`code`] that somebody meant, whatever their capitals, spaces and dashes.
pub fn typed_code(text: &str) -> String {
    let letters: String = text
        .chars()
        .filter(|letter| letter.is_alphanumeric())
        .collect();
    // No code has these, and a capital I looks like them.
    letters.to_lowercase().replace(['1', 'l'], "i")
}

/// Whether `text` could have come from [`token`].
pub fn is_token(text: &str) -> bool {
    text.len() == LENGTH && text.bytes().all(|byte| ALPHABET.contains(&byte))
}

/// A fresh seed for a deal or for dice.
pub fn seed() -> u64 {
    u64::from_le_bytes(random_bytes())
}

/// The largest whole number that every reader of JSON takes exactly.
pub const LARGEST_SEED: u64 = (1 << 53) - 1;

/// A seed for games with bots, which could search through short ones to learn the dice and cards.
pub fn long_seed() -> u64 {
    seed() & LARGEST_SEED
}

/// A seed short enough to write on a blackboard, for what is no secret.
pub fn short_seed() -> u64 {
    seed() % 1_000_000
}
