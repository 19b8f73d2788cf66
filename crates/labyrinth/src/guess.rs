//! A playable game from what one player sees, for strategies that search.

use arrayvec::ArrayVec;
use podhradi_game::Chance;

use crate::view::Cards;
use crate::{Labyrinth, Target, View};

impl View<'_> {
    /// A game that looks exactly like this to the viewer. The cards that they cannot see are dealt
    /// at random from those that are left, so each call gives one way that things may stand.
    ///
    /// ```
    /// use podhradi_game::{Chance, Game};
    /// use podhradi_labyrinth::{Labyrinth, Options, RuleSet, Setup};
    ///
    /// let game = Labyrinth::start(&Setup::deal(&Options::new(RuleSet::Classic, 3), 7)?)?;
    /// let view = game.view(Some(0));
    /// let mut trial = view.deal(&mut Chance::new(1));
    /// assert_eq!(trial.view(Some(0)), view);
    /// trial.decide(0, &mut ())?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn deal(&self, chance: &mut Chance) -> Labyrinth {
        let seats = 0..self.seats();
        let shown = |seat| {
            self.targets(seat)
                .iter()
                .filter_map(|target| match *target {
                    Target::Treasure(card) => Some(card),
                    Target::Home => None,
                })
        };
        let mut hands: ArrayVec<Cards, _> =
            seats.clone().map(|seat| shown(seat).collect()).collect();
        let mut unseen: Cards = self.board().treasures().map(|(card, _)| card).collect();
        unseen.retain(|card| {
            let is_known =
                |seat: usize| hands[seat].contains(card) || self.collected(seat).contains(card);
            !seats.clone().any(is_known)
        });
        chance.shuffle(&mut unseen);

        let mut unseen = unseen.into_iter();
        let pile = unseen.by_ref().take(self.pile_size()).collect();
        // Everybody needs a top card before anybody gets the rest of a stack.
        for most in [1, usize::MAX] {
            for (seat, hand) in hands.iter_mut().enumerate() {
                let is_all_shown = self.options().any_order && shown(seat).next().is_some();
                let lacking = self.cards_left(seat).min(most).saturating_sub(hand.len());
                hand.extend(unseen.by_ref().take(if is_all_shown { 0 } else { lacking }));
            }
        }
        Labyrinth::at(self.public().clone(), hands, pile)
    }
}
