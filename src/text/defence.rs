//! The words for why a better move works, and for a game that was given up too soon.

use crate::{
    learning::{Defence, Failure, Method, Outlook, Prospect, Why},
    rules::{Colour, Slot, Win},
    series::Forfeit,
    settings::Lang,
};

phrases! {
    key_defence => "the defence", "la défense";
    cannot_begin(other: &str, better: Slot) => "{other}'s win needed {better}. Without that slot, {other} has no quick win.",
        "{other} avait besoin de {better}. Sans cette case, plus de gain rapide.";
    takes_a_slot(better: Slot) => "{better} takes a slot that the attack needs.", "{better} prend une case utile à l'attaque.";
    threatens_at_once(better: Slot) => "{better}'s threat must be answered first.", "{better} crée une menace à parer d'abord.";
    begins_a_faster_attack(better: Slot) => "{better} begins a faster attack.", "{better} lance une attaque plus rapide.";
    blocks_in_advance(better: Slot) => "{better} blocks a threat in advance.", "{better} pare une menace d'avance.";
    prepares_an_answer(better: Slot) => "{better} makes a new answer work.", "{better} permet une autre réponse.";
    prepares_a_counter(better: Slot) => "{better} sets up a counter-attack.", "{better} permet de contre-attaquer.";
    can_be_blocked(other: &str, better: Slot) => "So {other} blocks {better}'s threat first, and can attack again afterwards.",
        "{other} pare donc d'abord la menace de {better}, et peut attaquer ensuite.";

    if_still(other: &str, attack: Slot, rest: &str) => "If {other} still plays {attack}, {rest}", "Si {other} joue quand même {attack}, {rest}";
    after_that(other: &str, attack: Slot, rest: &str) => "If {other} goes on with {attack}, {rest}", "Si {other} poursuit en {attack}, {rest}";
    goes_on_as_numbered(other: &str) => "{other} attacks again, as numbered.", "{other} attaque selon les numéros.";
    answers(defender: &str, reply: Slot) => "{defender} answers {reply}.", "{defender} répond {reply}.";
    wins_first(defender: &str, reply: Slot) => "{defender} plays {reply} and wins first.", "{defender} joue {reply} et gagne la course.";
    wins_first_by(defender: &str, line: &str) => "{defender} wins first: {line}", "{defender} gagne la course : {line}";
    slot_is_taken(other: &str, better: Slot) => "{other} then needs {better}, which is taken.", "{other} aurait besoin de {better}, déjà pris.";
    lost_before(line: &str, defender: &str, better: Slot) => "That answer used to lose to this line: {line} But now {defender} has {better}.",
        "Avant, cette réponse perdait ainsi : {line} Mais {defender} a maintenant {better}.";
    lost_before_to(other: &str, better: Slot) => "That used to lose to {other}'s {better}, now taken.",
        "Avant, cela perdait sur le {better} de {other}, désormais pris.";
    would_win_there(other: &str, better: Slot) => "{other} would now win at {better}, but it is blocked.",
        "{other} gagnerait en {better}, mais c'est déjà paré.";
    must_block(better: Slot, win: &str, other: &str, threat: Slot) => "With {better}, that now threatens {win}, so {other} must block at {threat}.",
        "Avec {better}, cela menace {win} : {other} doit bloquer en {threat}.";
    then_holds(defender: &str, slot: Slot, other: &str) => "{defender} then plays {slot}, and {other} has no quick win.",
        "{defender} joue alors {slot}, et {other} n'a plus de gain rapide.";
    is_put_off(other: &str) => "{other} has another way to win, but a slower one.", "{other} garde un autre gain, mais plus lent.";
    runs_out(better: Slot, other: &str) => "That alone was too little, but with {better} it ends {other}'s attack.",
        "Ce coup seul ne suffisait pas, mais avec {better}, il arrête l'attaque de {other}.";

    was_not_lost(name: &str) => "{name} was not lost.", "{name} n'avait pas perdu.";
    faced_no_quick_loss(name: &str) => "{name} faced no quick loss.", "Rien ne pressait pour {name}.";
    could_play_on(name: &str, slot: Slot) => "{name} could have played on, with {slot}.", "{name} pouvait continuer avec {slot}.";
    had_a_win(slot: Slot, soon: &str) => "{slot} would have won {soon}.", "{slot} gagnait {soon}.";
    won_at_once(slot: Slot) => "{slot} would have won at once.", "{slot} gagnait aussitôt.";
    won_in_the_end(slot: Slot) => "{slot} would have won in the end.", "{slot} gagnait à la longue.";
    kept_a_draw(slot: Slot) => "{slot} would have kept a draw.", "{slot} assurait la nulle.";
}

words_for! {
    a_win(Win) {
        Win::Connection => "to connect", "de relier";
        Win::Enclosure => "a ring", "un anneau";
    }
}

/// A board numbers the pieces of a line. By ear, each must be said.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Medium {
    Board,
    Ear,
}

impl Lang {
    pub fn method(self, defence: &Defence) -> String {
        let better = defence.better;
        match defence.method {
            Method::TakesASlot => self.takes_a_slot(better),
            Method::Threatens(1) => self.threatens_at_once(better),
            Method::Threatens(_) => self.begins_a_faster_attack(better),
            Method::PreparesAReply => match &defence.failure {
                Failure::NoLongerWins(win) if win.len() == 1 => self.blocks_in_advance(better),
                Failure::Loses(..) | Failure::MustBlock { .. } => self.prepares_a_counter(better),
                _ => self.prepares_an_answer(better),
            },
        }
    }

    /// The attack against the better move, what meets it, and the reason for any win that follows.
    pub fn attack_met(self, defence: &Defence, why: Option<&Why>, medium: Medium) -> String {
        let mut sentences = self.steps_of(defence, medium);
        sentences.extend(why.map(|why| self.why(why, self.colour(!why.winner))));
        if let Failure::MustBlock {
            then: Some(slot), ..
        } = defence.failure
            && medium == Medium::Ear
        {
            let other = self.colour(!defence.defender);
            sentences.push(self.then_holds(self.colour(defence.defender), slot, other));
        } else if defence.is_put_off {
            sentences.push(self.is_put_off(self.colour(!defence.defender)));
        }
        sentences.join(" ")
    }

    /// The same with no reason. A long attack is left to the numbers on a board.
    pub fn attack_met_in_short(self, defence: &Defence) -> String {
        match &self.steps_of(defence, Medium::Board)[..] {
            [_, _, .., last] => {
                let other = self.colour(!defence.defender);
                format!("{} {last}", self.goes_on_as_numbered(other))
            }
            steps => steps.join(" "),
        }
    }

    fn steps_of(self, defence: &Defence, medium: Medium) -> Vec<String> {
        let better = defence.better;
        let defender = self.colour(defence.defender);
        let other = self.colour(!defence.defender);
        let exchanges = defence.exchanges.iter();
        let mut steps = Vec::from_iter(
            exchanges.map(|&[attack, reply]| (attack, self.answers(defender, reply))),
        );
        let end = match defence.failure {
            Failure::SlotIsTaken if steps.is_empty() => Some(self.cannot_begin(other, better)),
            Failure::NoLongerWins(ref win) if win.len() == 1 => {
                Some(self.would_win_there(other, better))
            }
            Failure::NoLongerWins(ref win) if medium == Medium::Ear => {
                let line = self.forced_line(win, !defence.defender);
                Some(self.lost_before(&line, defender, better))
            }
            Failure::NoLongerWins(_) => Some(self.lost_before_to(other, better)),
            Failure::SlotIsTaken => Some(self.slot_is_taken(other, better)),
            Failure::MustBlock { threat, win, .. } => {
                Some(self.must_block(better, self.a_win(win), other, threat))
            }
            Failure::RunsOut => Some(self.runs_out(better, other)),
            Failure::Loses(attack, ref win) if medium == Medium::Ear && win.len() > 1 => {
                let line = self.forced_line(win, defence.defender);
                steps.push((attack, self.wins_first_by(defender, &line)));
                None
            }
            Failure::Loses(attack, ref win) => {
                steps.push((attack, self.wins_first(defender, win[0])));
                None
            }
        };
        let mut sentences = Vec::new();
        for (attack, answer) in steps {
            let words = if sentences.is_empty() {
                Self::if_still
            } else {
                Self::after_that
            };
            sentences.push(words(self, other, attack, &answer));
        }
        sentences.extend(end);
        sentences
    }

    /// Such as `Red resigned`, with no full stop.
    pub fn gave_up(self, loser: Colour, how: Forfeit) -> String {
        let words = match how {
            Forfeit::Resignation => self.resigned(self.colour(loser)),
            Forfeit::Time => self.ran_out_of_time(self.colour(loser)),
        };
        words.trim_end_matches('.').into()
    }

    pub fn how_the_loser_stood(self, prospect: &Prospect, name: &str) -> String {
        match prospect {
            Prospect::Move(_, None) => self.faced_no_quick_loss(name),
            _ => self.was_not_lost(name),
        }
    }

    pub fn what_the_loser_had(self, prospect: &Prospect, loser: Colour) -> String {
        match *prospect {
            Prospect::Win(ref line) if line.len() == 1 => self.won_at_once(line[0]),
            Prospect::Win(ref line) => {
                self.had_a_win(line[0], self.in_pieces(line.len().div_ceil(2)))
            }
            Prospect::Move(slot, Some(Outlook::Wins)) => self.won_in_the_end(slot),
            Prospect::Move(slot, Some(_)) => self.kept_a_draw(slot),
            Prospect::Move(slot, None) => self.could_play_on(self.colour(loser), slot),
        }
    }
}
