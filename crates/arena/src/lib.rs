//! Tournaments between strategies: pairing, statistics, outside bots and tuning.
