//! The server, store, pages and pictures of Podhradí.
