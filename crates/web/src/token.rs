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
    let letter = |byte: u8| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()]);
    random_bytes::<LENGTH>().into_iter().map(letter).collect()
}

/// Whether `text` could have come from [`token`].
pub fn is_token(text: &str) -> bool {
    text.len() == LENGTH && text.bytes().all(|byte| ALPHABET.contains(&byte))
}

/// A fresh seed for a deal or for dice.
pub fn seed() -> u64 {
    u64::from_le_bytes(random_bytes())
}

/// A seed short enough to write on a blackboard, for what is no secret.
pub fn short_seed() -> u64 {
    seed() % 1_000_000
}
