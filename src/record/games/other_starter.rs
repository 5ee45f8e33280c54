//! A starter that was only implied must fit the moves.

use super::{Cause, Game, Games, Mistake, Word, apply};

impl Games<'_> {
    /// Goes on with the other side starting, if that makes this word legal.
    pub(super) fn try_the_other_starter(
        &mut self,
        word: Word,
        mistake: Mistake,
    ) -> Result<(), Mistake> {
        let Some(mut other) = self.with_the_other_starter() else {
            return Err(mistake);
        };
        if apply(&mut other, word).is_err() {
            return Err(mistake);
        }
        self.game = Some(other);
        self.misfit = Some(mistake);
        Ok(())
    }

    /// The moves so far with the other side starting, if they are legal and nothing has ruled that out.
    fn with_the_other_starter(&self) -> Option<Game> {
        let may_differ = !self.header.starter_is_stated && self.misfit.is_none();
        let game = self.game.as_ref().filter(|_| may_differ)?;
        let mut other = game.rewound(0);
        other.pass_the_start();
        for &slot in game.moves() {
            other.play(slot).ok()?;
        }
        Some(other)
    }

    /// Refuses a game that is unfinished or illegal, and would end here if the other side started.
    pub(super) fn check_the_starter(&self) -> Result<(), Mistake> {
        let other = match &self.game {
            Some(game) if self.misfit.is_some() => Some(game.clone()),
            Some(game) if game.ending().is_none() => self.with_the_other_starter(),
            _ => None,
        };
        if let Some(other) = other.filter(|other| other.ending().is_some()) {
            let game = format!("Game {}", self.finished + 1);
            let cause = Cause::WrongStarter(other.first());
            return Err(Mistake::new(self.first_line, None, &game, cause));
        }
        self.misfit.clone().map_or(Ok(()), Err)
    }

    /// A mistake may only follow from a misfit, or from a game that seems not to have ended.
    pub fn root_of(&self, mistake: Mistake) -> Mistake {
        let expects_an_end = matches!(
            mistake.cause,
            Cause::EarlyResult | Cause::TimeInWords | Cause::WrongNumber | Cause::Prose
        );
        match self.check_the_starter() {
            Err(root) if expects_an_end || self.misfit.is_some() => root,
            _ => mistake,
        }
    }
}
