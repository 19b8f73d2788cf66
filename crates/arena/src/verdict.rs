//! What standings prove.

use crate::{DuelVerdict, Standings};

/// The one thing to take from the standings. Entrants are indices into [`Standings::players`].
#[derive(Clone, Debug, PartialEq)]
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
    /// How the first entrant of a gauntlet did against each other one that has played.
    Gauntlet {
        /// Those that it is shown to be stronger than.
        beats: Vec<usize>,
        /// Those shown to be stronger than it.
        loses_to: Vec<usize>,
        /// Those too close to call.
        close: Vec<usize>,
    },
    /// Luck could explain every gap.
    Unproven,
}

impl Standings {
    /// What the games so far prove.
    pub fn verdict(&self) -> Verdict {
        let has_played = |entrant: &usize| self.players[*entrant].games > 0;
        let played = self.placed().into_iter();
        let first: Vec<usize> = played.filter(|&one| self.place(one) == 1).collect();
        let Some(&leader) = first.first() else {
            return Verdict::NoGames;
        };
        if self.is_gauntlet && self.players.len() > 2 && self.ending.is_some() {
            let others = (1..self.players.len()).filter(has_played);
            let is_stronger = |one: usize, other| self.players[one].stronger_than.contains(&other);
            let (beats, others): (_, Vec<_>) = others.partition(|&other| is_stronger(0, other));
            let (loses_to, close) = others.iter().partition(|&&other| is_stronger(other, 0));
            return Verdict::Gauntlet {
                beats,
                loses_to,
                close,
            };
        }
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
