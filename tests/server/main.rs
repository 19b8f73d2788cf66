//! The running server, through its addresses and its WebSocket.

mod access;
mod client;
mod designs;
mod durability;
mod fixtures;
mod household;
mod league;
mod limits;
mod mazes;
mod members_tables;
mod people;
mod process;
mod pupils;
mod seats;
mod secrets;
mod socket;
mod starting;
mod stopping;
mod table;
mod tournaments;
mod workshop;
