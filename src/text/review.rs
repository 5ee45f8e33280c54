//! The words of reviews.

use crate::{
    engine::Verdict,
    learning::{Fault, Finding, Finish, LeadUp, Mark, Why},
    rules::{Colour, Slot, Win},
    settings::Lang,
};

phrases! {
    review_title => "Review", "Analyse";
    turning_point(number: usize) => "Turning point · Move {number}", "Le tournant · Coup {number}";
    seeking_turning_point => "Looking for the turning point.", "Recherche du tournant de la partie.";
    played_here(name: &str, slot: Slot) => "{name} played {slot} here.", "{name} a joué {slot} ici.";
    find_a_better_move => "Find a better move.", "Trouvez un meilleur coup.";
    stops_the_attack(slot: Slot) => "Yes! {slot} stops the attack.", "Oui ! {slot} arrête l'attaque.";
    gains_time(slot: Slot, name: &str) => "{slot} buys time: {name} must block.", "Un répit ! {name} doit parer.";
    wins_by_force(slot: Slot) => "Yes! {slot} wins.", "Oui ! {slot} gagne.";
    then_wins(name: &str) => "{name} then wins.", "{name} gagnerait.";
    delays(slot: Slot) => "Yes, but {slot} only buys time.", "Oui, mais {slot} n'offre qu'un répit.";
    still_wins(name: &str, soon: &str) => "{name} can still force a win {soon}.", "{name} peut encore gagner {soon}.";
    look_for_a_quick_win => "Look for a quick win.", "Cherchez un gain rapide.";
    also_missed_a_win => "It missed a win, too.", "Ce coup rate aussi un gain.";
    how_won(name: &str) => "How {name} won.", "{name} a gagné ainsi.";
    legend => "?? allows, ? misses a win", "?? gaffe, ? gain manqué";
    as_played => "These moves were really played.", "Ce sont les coups de la partie.";
    let_win(slot: Slot, name: &str) => "{slot} let {name} force a win.", "{name} peut gagner après {slot}.";
    let_win_quickly(slot: Slot, name: &str) => "{slot} let {name} win quickly.", "{name} gagne vite après {slot}.";
    attack_may_go_on => "After that, the attack may go on.", "L'attaque peut ensuite reprendre.";
    missed_a_win(slot: Slot) => "{slot} missed a win.", "{slot} rate un gain.";
    wins_slowly(slot: Slot) => "{slot} still wins, but slowly.", "{slot} gagne encore, mais lentement.";
    put_off_the_win(name: &str) => "{name} then put off the win.", "{name} tarde ensuite à conclure.";
    played_instead(name: &str, slot: Slot) => "{name} played {slot} instead.", "{name} a préféré {slot}.";
    key_only_mistake => "the mistake", "voir l'erreur";
    can_force_a_win(name: &str) => "{name} can now force a win.", "{name} peut forcer la victoire.";
    nothing_to_find => "No quick win was given away or missed.", "Pas de grosse erreur à signaler.";
    no_findings => "No move allowed or missed a win in four pieces or fewer.",
        "Aucun coup n'a offert ni manqué un gain en quatre pièces ou moins.";
    no_mistakes => "No move threw away a proven win or draw.",
        "Aucun coup n'a laissé échapper la victoire ou la nulle.";
    key_try_again => "try again", "rejouer";
    key_missed_win => "the missed win", "le gain manqué";
    key_victory => "ending", "fin";
    key_try => "try it", "essayer";
    key_why => "why", "pourquoi";
    plain_turning_point(number: usize) => "The game turned at move {number}.", "La partie a basculé au coup {number}.";
    plain_retry(number: usize) => "Type retry to try that move again, or whatif {number} to play on from there. Either takes another move's number.",
        "Tapez réessayer pour rejouer ce coup, ou etsi {number} pour reprendre la partie de là. Un autre numéro convient aussi.";
    plain_no_retry => "The review has no such mistake to try again. Only short wins, allowed or missed, can be retried.",
        "Pas d'erreur à rejouer ici : il faut un gain rapide, offert ou manqué.";
    plain_could_have_gone(line: &str) => "It could have gone: {line}", "La suite aurait pu être : {line}";
    plain_really(line: &str) => "That is what happened: {line}", "C'est ce qui est arrivé : {line}";
    plain_came_after(colour: &str, slot: Slot) => "That was just after {colour} played {slot}.", "{colour} venait de jouer {slot}.";
    plain_no_such_move(moves: &str) => "The game has {moves}.", "La partie compte {moves}.";
    plain_how_won(colour: &str, number: usize, line: &str) => "How {colour} won, from move {number}: {line}",
        "Comment {colour} a gagné, dès le coup {number} : {line}";
    plain_perfect_play => "Against perfect play:", "Face à un jeu parfait :";
}

impl Lang {
    /// Such as `in two`.
    pub fn in_pieces(self, pieces: usize) -> String {
        let words = self.pick(
            ["one", "two", "three", "four", "five"],
            [
                "une pièce",
                "deux pièces",
                "trois pièces",
                "quatre pièces",
                "cinq pièces",
            ],
        );
        format!(
            "{} {}",
            self.pick("in", "en"),
            words[pieces.clamp(1, words.len()) - 1]
        )
    }

    /// The first thing to know of a mistake: the win that it allowed, if it did.
    pub fn finding(self, finding: &Finding) -> String {
        let &Finding {
            before,
            played,
            better,
            ..
        } = finding;
        let Some(line) = &finding.allowed else {
            return self.missed_win(finding);
        };
        let other = self.colour(!before.mover());
        let soon = self.in_pieces(line.len() / 2);
        let allowed = self.pick(
            format!("{played} let {other} win {soon}."),
            format!("{played} laisse {other} gagner {soon}."),
        );
        if finding.fault == Fault::Misses {
            return allowed;
        }
        if finding.pieces == 1 {
            return self.missed_block(played, better);
        }
        let mover = self.colour(before.mover());
        let remedy = if finding.only_delays {
            self.pick("would have bought time", "gagnait du temps")
        } else {
            self.pick("would have held", "tenait")
        };
        self.pick(
            format!("{allowed} {mover}'s {better} {remedy}."),
            format!("{allowed} Avec {better}, {mover} {remedy}."),
        )
    }

    pub fn missed_win(self, finding: &Finding) -> String {
        let &Finding { played, better, .. } = finding;
        let soon = self.in_pieces(finding.pieces);
        if finding.still_wins {
            return self.pick(
                format!("{played} still wins, but {better} was quicker: a win {soon}."),
                format!("{played} gagne encore, mais {better} était plus rapide : un gain {soon}."),
            );
        }
        let also = match finding.allowed {
            Some(_) => self.pick(" also", " aussi"),
            None => "",
        };
        self.pick(
            format!("{played}{also} missed a win {soon}. {better} would have won."),
            format!("{played} rate{also} un gain {soon}. {better} gagnait."),
        )
    }

    fn missed_block(self, played: Slot, block: Slot) -> String {
        self.pick(
            format!("{played} missed the block at {block}."),
            format!("{played} oublie de bloquer en {block}."),
        )
    }

    /// The first move of a forced win, which may not be the one that was played.
    pub fn attack(self, winner: Colour, line: &[Slot], played: Slot) -> String {
        let name = self.colour(winner);
        let soon = self.in_pieces(line.len().div_ceil(2));
        match line.first() {
            Some(&best) if best != played => self.pick(
                format!("{name} could force a win {soon} with {best}, but played {played}."),
                format!("{name} pouvait forcer le gain {soon} avec {best}, mais a joué {played}."),
            ),
            _ => self.pick(
                format!("The attack begins here: with {played}, {name} wins {soon} against any defence."),
                format!("L'attaque part d'ici : avec {played}, {name} gagne {soon} contre toute défense."),
            ),
        }
    }

    /// What would have been better.
    pub fn remedy(self, finding: &Finding, player: &str) -> String {
        let better = finding.better;
        match finding.fault {
            Fault::Allows if finding.pieces == 1 => self.pick(
                format!("{player} had to block at {better}."),
                format!("{player} devait bloquer en {better}."),
            ),
            Fault::Allows if finding.only_delays => self.pick(
                format!("{player} could buy time at {better}."),
                format!("{player} gagnait du temps en {better}."),
            ),
            Fault::Allows => self.pick(
                format!("{player} could stop it at {better}."),
                format!("{player} pouvait parer en {better}."),
            ),
            Fault::Misses if finding.still_wins => self.pick(
                format!("{better} was quicker."),
                format!("{better} était plus rapide."),
            ),
            Fault::Misses => self.pick(
                format!("{player} could win with {better}."),
                format!("{player} pouvait gagner avec {better}."),
            ),
        }
    }

    /// It says whose move it begins with, since the defender may have had the same slot in mind.
    pub fn why(self, why: &Why, defender: &str) -> String {
        let winner = self.colour(why.winner);
        let finish = self.how_it_ends(why.finish, defender);
        let reason = match &why.lead_up {
            LeadUp::None => finish,
            LeadUp::Forcing(attacks) => {
                let force = match attacks.len() {
                    1 => self.pick("forces a block. Then", "oblige à bloquer. Puis"),
                    _ => self.pick("each force a block. Then", "obligent à bloquer. Puis"),
                };
                format!("{} {force} {finish}", self.list(attacks))
            }
            LeadUp::Quiet(first) => {
                return self.pick(
                    format!("After {winner}'s {first}, no defence holds. Later, {finish}"),
                    format!("Pour {winner}, {first} est imparable. Puis {finish}"),
                );
            }
        };
        self.pick(
            format!("{winner}'s {reason}"),
            format!("Pour {winner}, {reason}"),
        )
    }

    /// How a forced win ends. The words begin with a slot, which needs no capital, so they can also
    /// follow other words.
    fn how_it_ends(self, finish: Finish, defender: &str) -> String {
        match finish {
            Finish::AtOnce(slot, Win::Connection) => self.pick(
                format!("{slot} completes a line from side to side."),
                format!("{slot} achève une ligne d'un côté à l'autre."),
            ),
            Finish::AtOnce(slot, Win::Enclosure) => self.pick(
                format!("{slot} closes a ring."),
                format!("{slot} ferme un anneau."),
            ),
            Finish::TwoThreats { by, threats } => {
                let threats = self.list(threats);
                self.pick(
                    format!(
                        "{by} makes two threats at once, {threats}. {defender} cannot block both."
                    ),
                    format!(
                        "{by} crée deux menaces, {threats}. {defender} ne peut en parer qu'une."
                    ),
                )
            }
            Finish::Edge { by, threat } => {
                let edge = threat.edge_of().map_or("", |colour| self.edge(colour));
                self.pick(
                    format!("{by} threatens a ring at {threat}. {defender} cannot block it: it is on {edge}."),
                    format!("{by} prépare un anneau en {threat}, sur {edge}. {defender} ne peut pas y jouer."),
)
            }
            Finish::Unblocked { by, threat } => self.pick(
                format!("{by} threatens to win at {threat}, and {defender} does not block it."),
                format!("{by} menace de gagner en {threat}. {defender} ne bloque pas."),
            ),
        }
    }

    /// The line that `review` prints. It is for scripts, so it has no translation.
    pub fn finding_for_scripts(game: usize, finding: &Finding) -> String {
        let &Finding {
            turn,
            played,
            fault,
            pieces,
            better,
            ..
        } = finding;
        let (verb, remedy) = match fault {
            Fault::Allows => ("allows", "holds"),
            Fault::Misses => ("misses", "wins"),
        };
        format!(
            "Game {game}, move {}: {played} {verb} a win in {pieces}; {better} {remedy}",
            turn + 1
        )
    }

    /// `finding` is what has already been said of the same move.
    pub fn mark(self, slot: Slot, mark: Mark, finding: Option<&Finding>) -> String {
        match mark {
            Mark::ThrewAway {
                had: Verdict::Win,
                better,
            } => {
                let thrown = self.pick("threw away a win", "gâche la victoire");
                format!("{slot} {thrown}. {}", self.kept_win(better, finding))
            }
            Mark::ThrewAway { better, .. } => self.pick(
                format!("{slot} threw away a draw. {better} keeps it to the end of the game."),
                format!("{slot} rate la nulle. {better} l'assurait jusqu'au bout."),
            ),
            Mark::Unclear => self.pick(format!("{slot}: unclear."), format!("{slot} : incertain.")),
        }
    }

    /// A win that has been shown is named by the same move. Any other is beyond the review's horizon.
    fn kept_win(self, better: Slot, finding: Option<&Finding>) -> String {
        match finding {
            Some(&Finding {
                fault: Fault::Misses,
                better,
                ..
            }) => self.pick(
                format!("{better} wins, as shown above."),
                format!("{better} gagnait, comme vu plus haut."),
            ),
            _ => self.pick(
                format!("{better} wins in the end, but takes more than four pieces."),
                format!("{better} gagnait à la longue, en plus de quatre pièces."),
            ),
        }
    }

    /// Such as `Red e3, White j10, Red e1 wins.`
    pub fn forced_line(self, line: &[Slot], winner: Colour) -> String {
        let moves = line.iter().zip([winner, !winner].into_iter().cycle());
        let moves: Vec<_> = moves
            .map(|(slot, colour)| format!("{} {slot}", self.colour(colour)))
            .collect();
        format!("{} {}.", moves.join(", "), self.pick("wins", "gagne"))
    }
}
