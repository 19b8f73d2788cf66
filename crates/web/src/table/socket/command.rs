//! What a page can ask for. Each command gets one reply, after the update that it causes.

use podhradi_game::{Seat, Turn};
use serde::Deserialize;

use super::Connection;
use crate::table::TableGame;
use crate::table::play::illegal;
use crate::table::seating::{Occupant, Pace, Party};
use podhradi_pages::refusal::{Refusal, Refused};

#[derive(Deserialize, ts_rs::TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "TableCommand")]
pub(super) enum Command {
    Roll {
        position: u32,
    },
    Choose {
        position: u32,
        choice: usize,
    },
    Undo {
        position: u32,
    },
    Redo {
        position: u32,
    },
    Answer {
        position: u32,
        accept: bool,
    },
    Hint {
        position: u32,
    },
    /// Shows this browser the game after so many steps, or the present again.
    Look {
        cursor: Option<usize>,
    },
    Sit {
        seat: Seat,
        name: String,
    },
    Assign {
        seat: Seat,
        #[ts(optional)]
        name: Option<String>,
        #[ts(optional)]
        occupant: Option<String>,
    },
    Adjust {
        #[ts(optional)]
        pace: Option<Pace>,
        #[ts(optional)]
        forced: Option<bool>,
    },
    /// Asks only for the reply, to learn whether the connection lives.
    Ping,
}

pub fn malformed() -> Refusal {
    Refusal::new(Refused::Malformed, "refused-message").detail(crate::limits::MESSAGE_BYTES)
}

impl<G: TableGame> Connection<G> {
    pub(super) async fn obey(&mut self, text: &str) -> Result<(), Refusal> {
        let (table, party) = (&self.table, &Party::from(&self.visitor));
        let play = |position, choice| {
            table.play(choice, move |now| {
                now.expect_position(position)
                    .and_then(|()| now.expect_turn_of(party))
            })
        };
        match serde_json::from_str(text).map_err(|_| malformed())? {
            Command::Roll { position } => play(position, None).await,
            Command::Choose { position, choice } => play(position, Some(choice)).await,
            Command::Undo { position } => table.undo(party, position).await,
            Command::Redo { position } => table.redo(party, position).await,
            Command::Answer { position, accept } => table.answer(party, position, accept).await,
            Command::Hint { position } => {
                let now = table.snapshot();
                now.expect_position(position)?;
                now.expect_turn_of(party)?;
                let Turn::Decide(seat) = now.moment.game.turn() else {
                    return Err(illegal());
                };
                let hint = self
                    .tables
                    .searches
                    .run(move || now.moment.game.hint(seat))
                    .await?;
                self.screen.hint = Some((position, hint));
                Ok(())
            }
            Command::Look { cursor } => {
                self.screen.past = match cursor {
                    Some(cursor) => Some(table.moment_at(cursor).await?),
                    None => None,
                };
                Ok(())
            }
            Command::Sit { seat, name } => table.sit(party, seat, &name).await,
            Command::Assign {
                seat,
                name,
                occupant,
            } => {
                let occupant = occupant
                    .map(|choice| Occupant::parse::<G>(&self.tables.bots.names(), &choice))
                    .transpose()?;
                table.assign(party, seat, name.as_deref(), occupant).await
            }
            Command::Adjust { pace, forced } => table.adjust(party, pace, forced).await,
            Command::Ping => Ok(()),
        }
    }
}
