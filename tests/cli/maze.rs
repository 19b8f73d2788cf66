//! `podhradi maze`.
