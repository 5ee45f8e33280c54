//! The words for why a better move works, and for a game that was given up too soon.

use crate::{
    learning::{Defence, Failure, Method, Outlook, Prospect, Respite, Why},
    rules::{Colour, Position, Slot, Win},
    series::Forfeit,
    settings::Lang,
};

phrases! {
    key_defence => "the defence", "la défense";
    cannot_begin(other: &str, better: Slot) => "{other}'s win needed {better}. Without that slot, {other} has no quick win.",
        "{other} avait besoin de {better}. Sans cette case, plus de gain rapide.";
    takes_a_slot(better: Slot) => "{better} takes a slot that the attack needs.", "{better} prend une case utile à l'attaque.";
    threatens_at_once(better: Slot) => "{better} threatens to win at once.", "{better} menace de gagner aussitôt.";
    begins_a_faster_attack(better: Slot) => "{better} begins a faster attack.", "{better} lance une attaque plus rapide.";
    blocks_in_advance(better: Slot) => "{better} blocks a threat in advance.", "{better} pare une menace d'avance.";
    gains_a_move(better: Slot) => "{better} defends in advance, and so gains a move.", "{better} défend d'avance, et gagne un temps.";
    closes_a_gap(better: Slot) => "{better} closes a gap in the defence.", "{better} comble une faille de la défense.";
    prepares_a_counter(better: Slot) => "{better} sets up a counter-attack.", "{better} permet de contre-attaquer.";
    must_block_first(other: &str, block: Slot) => "So {other} must block at {block} first.", "{other} doit donc d'abord bloquer en {block}.";
    can_attack_again(other: &str) => "That gains only a turn, since {other} can attack again afterwards.",
        "Ce n'est qu'un répit, car {other} peut attaquer ensuite.";
    too_few_pieces(other: &str, left: &str, needed: &str) => "{other} then has {left} left in the box, and the attack takes {needed}.",
        "{other} a alors {left} en réserve, et l'attaque demande {needed}.";

    if_still(other: &str, attack: Slot, rest: &str) => "If {other} still plays {attack}, {rest}", "Si {other} joue quand même {attack}, {rest}";
    after_that(other: &str, attack: Slot, rest: &str) => "If {other} goes on with {attack}, {rest}", "Si {other} poursuit en {attack}, {rest}";
    goes_on_as_numbered(other: &str) => "{other} attacks again, as numbered.", "{other} attaque selon les numéros.";
    answers(defender: &str, reply: Slot) => "{defender} answers {reply}.", "{defender} répond {reply}.";
    is_free_to_answer(defender: &str, better: Slot, reply: Slot) => "{defender} already has {better}, and so has time to play {reply}.",
        "{defender} a déjà {better}, et a donc le temps de jouer {reply}.";
    wins_first(defender: &str, reply: Slot) => "{defender} plays {reply} and wins first.", "{defender} joue {reply} et gagne la course.";
    wins_first_by(defender: &str, line: &str) => "{defender} wins first: {line}", "{defender} gagne la course : {line}";
    slot_is_taken(other: &str, better: Slot) => "{other} then needs {better}, which is taken.", "{other} aurait besoin de {better}, déjà pris.";
    lost_before(line: &str, defender: &str, better: Slot) => "Without {better}, that answer lost: {line} That win needs {better}, which {defender} now has.",
        "Sans {better}, cette réponse perdait : {line} Ce gain passe par {better}, que {defender} occupe.";
    lost_before_to(other: &str, better: Slot) => "That used to lose to {other}'s {better}, now taken.",
        "Avant, cela perdait sur le {better} de {other}, désormais pris.";
    would_win_there(other: &str, better: Slot) => "That leaves {other} only {better}, already blocked.",
        "Il ne reste à {other} que {better}, déjà paré.";
    makes_possible(better: Slot, threat: Slot) => "That is what {better} is for: without it, {threat} would threaten nothing.",
        "Voilà à quoi sert {better} : sans lui, {threat} ne menacerait rien.";
    must_block(pieces: &str, win: &str, other: &str, threat: Slot) => "Together, {pieces} threaten {win}, so {other} must break off and block at {threat}.",
        "Ensemble, {pieces} menacent {win} : {other} doit bloquer en {threat}.";
    then_holds(defender: &str, slot: Slot, other: &str) => "{defender} then plays {slot}, and {other} has no quick win.",
        "{defender} joue alors {slot}, et {other} n'a plus de gain rapide.";
    is_put_off(other: &str) => "{other} has another way to win, but a slower one.", "{other} garde un autre gain, mais plus lent.";
    must_attack_otherwise(other: &str) => "So {other} must give up that attack. {other} can still win with a slower one.",
        "{other} doit donc renoncer à cette attaque, mais en garde une autre, plus lente.";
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
enum Medium {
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
            Method::PreparesAReply if defence.extra != better => self.gains_a_move(better),
            Method::PreparesAReply => match &defence.failure {
                Failure::NoLongerWins(win) if win.len() == 1 => self.blocks_in_advance(better),
                Failure::Loses(..) | Failure::MustBlock { .. } => self.prepares_a_counter(better),
                _ => self.closes_a_gap(better),
            },
        }
    }

    /// The attack against the better move, what meets it, and the reason for any win that follows.
    pub fn attack_met(self, defence: &Defence, why: Option<&Why>) -> String {
        let mut sentences = self.steps_of(defence, Medium::Board);
        sentences.extend(why.map(|why| self.why(why, self.colour(!why.winner))));
        if defence.is_put_off {
            sentences.push(self.is_put_off(self.colour(!defence.defender)));
        }
        sentences.join(" ")
    }

    /// The same with what a board would show, and what is left to the attacker.
    pub fn attack_met_by_ear(
        self,
        defence: &Defence,
        before: &Position,
        only_delays: bool,
    ) -> String {
        let other = self.colour(!defence.defender);
        let mut sentences = self.steps_of(defence, Medium::Ear);
        sentences.extend(defence.why_it_wins(before).map(|why| self.why(&why, other)));
        let threat = defence.threat_it_makes_possible(before);
        sentences.extend(threat.map(|threat| self.makes_possible(defence.better, threat)));
        sentences.extend(self.what_is_left(defence, before, only_delays));
        sentences.join(" ")
    }

    /// What the attacker can still do, once the attack has been met.
    fn what_is_left(
        self,
        defence: &Defence,
        before: &Position,
        only_delays: bool,
    ) -> Option<String> {
        let other = self.colour(!defence.defender);
        let holds = |slot| self.then_holds(self.colour(defence.defender), slot, other);
        if let Failure::MustBlock {
            then: Some(slot), ..
        } = defence.failure
        {
            return Some(holds(slot));
        }
        let loses_the_race = matches!(defence.failure, Failure::Loses(..));
        match defence.after_the_block(before) {
            Some((block, respite)) if defence.win() == [block] => {
                let sequel = match respite {
                    Respite::TooFewPieces { left, needed } if !only_delays => {
                        self.too_few_pieces(other, &self.pieces(left), &self.pieces(needed))
                    }
                    Respite::Defends(slot) if !only_delays => holds(slot),
                    _ => self.can_attack_again(other),
                };
                Some(format!("{} {sequel}", self.must_block_first(other, block)))
            }
            None if loses_the_race && only_delays => Some(self.must_attack_otherwise(other)),
            _ => defence.is_put_off.then(|| self.is_put_off(other)),
        }
    }

    /// The same on a board, with no reason. A long attack is left to the numbers on a board.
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
        let &Defence { better, extra, .. } = defence;
        let defender = self.colour(defence.defender);
        let other = self.colour(!defence.defender);
        let mut steps = Vec::new();
        for &[attack, reply] in &defence.exchanges {
            let answer = if reply == extra {
                self.is_free_to_answer(defender, better, reply)
            } else {
                self.answers(defender, reply)
            };
            steps.push((attack, answer));
        }
        let end = match defence.failure {
            Failure::SlotIsTaken if steps.is_empty() => Some(self.cannot_begin(other, better)),
            Failure::NoLongerWins(ref win) if win.len() == 1 => {
                Some(self.would_win_there(other, extra))
            }
            Failure::NoLongerWins(ref win) if medium == Medium::Ear => {
                let line = self.forced_line(win, !defence.defender);
                Some(self.lost_before(&line, defender, extra))
            }
            Failure::NoLongerWins(_) => Some(self.lost_before_to(other, extra)),
            Failure::SlotIsTaken if extra != better => Some(self.takes_a_slot(extra)),
            Failure::SlotIsTaken => Some(self.slot_is_taken(other, better)),
            Failure::MustBlock { threat, win, .. } => {
                let reply = defence.exchanges.last().map(|&[_, reply]| reply);
                let pieces = self.list([extra].into_iter().chain(reply));
                Some(self.must_block(&pieces, self.a_win(win), other, threat))
            }
            Failure::RunsOut => Some(self.runs_out(extra, other)),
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
