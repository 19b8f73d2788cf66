//! What standings prove.

use crate::{DuelVerdict, Standings};

/// The one thing to take from the standings. Entrants are indices into [`Standings::players`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Verdict {
    /// No game is finished.
    NoGames,
    /// These entrants have exactly the same share, and nobody has more.
    Tied(Vec<usize>),
    /// This one is in front while the run goes on. Nothing is judged until it ends.
    Leading(usize),
    /// This one is shown to be stronger than all others who have played.
    Strongest(usize),
    /// Some differences are real, but the leader's gap to its rivals could be luck.
    Ahead {
        /// The one with the greatest share.
        leader: usize,
        /// Those too close to call against it.
        rivals: Vec<usize>,
    },
    /// A duel has shown that neither side would score as much as `share`.
    Even {
        /// A half and the duel's margin.
        share: f64,
    },
    /// Luck could explain every gap.
    Unproven,
}

impl Standings {
    /// What the games so far prove.
    pub fn verdict(&self) -> Verdict {
        let ranking = self.ranking();
        let has_played = |entrant: &usize| self.players[*entrant].games > 0;
        let played = ranking.into_iter().filter(has_played);
        let first: Vec<usize> = played.filter(|&one| self.place(one) == 1).collect();
        let Some(&leader) = first.first() else {
            return Verdict::NoGames;
        };
        let (_, rivals) = self.below(leader);
        match self.duel {
            Some(duel) if duel.verdict == Some(DuelVerdict::Even) => Verdict::Even {
                share: 0.5 + duel.margin,
            },
            _ if first.len() > 1 => Verdict::Tied(first),
            _ if self.ending.is_none() => Verdict::Leading(leader),
            _ if !self.has_real_difference() => Verdict::Unproven,
            _ if rivals.is_empty() => Verdict::Strongest(leader),
            _ => Verdict::Ahead { leader, rivals },
        }
    }
}
