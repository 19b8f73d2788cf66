//! `podhradi ludo`.
