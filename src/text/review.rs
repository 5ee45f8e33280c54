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
    look_for_a_quick_win => "Look for a quick win.", "Cherchez un gain rapide.";
    holds_out_with(slot: Slot) => "The reply {slot} holds out.", "L'adversaire se défend en {slot}.";
    let_win(slot: Slot, name: &str) => "{slot} let {name} force a win.", "{name} peut gagner après {slot}.";
    missed_a_win(slot: Slot) => "{slot} missed a win.", "{slot} laisse passer la victoire.";
    can_force_a_win(name: &str) => "{name} can now force a win.", "{name} peut forcer la victoire.";
    nothing_to_find => "No quick win was given away or missed.", "Pas de grosse erreur à signaler.";
    no_findings => "No move allowed or missed a win in four pieces or fewer.",
        "Aucun coup n'a offert ni manqué un gain en quatre pièces ou moins.";
    no_mistakes => "No move threw away a proven win or draw.",
        "Aucun coup n'a laissé échapper la victoire ou la nulle.";
    key_try_again => "try again", "réessayer";
    key_try => "try it", "essayer";
    key_why => "why", "pourquoi";
    plain_turning_point(number: usize) => "The game turned at move {number}.", "La partie a basculé au coup {number}.";
    plain_retry => "Type retry to try that move again, or retry and a move's number.",
        "Tapez réessayer pour rejouer ce coup, ou réessayer et le numéro d'un coup.";
    plain_no_retry => "The review has no such mistake to try again.", "Pas d'erreur à rejouer ici.";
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

    pub fn finding(self, finding: &Finding) -> String {
        let &Finding {
            before,
            played,
            fault,
            pieces,
            better,
            ..
        } = finding;
        let other = self.colour(!before.mover());
        let soon = self.in_pieces(pieces);
        match fault {
            Fault::Allows if before.threats(!before.mover()).any(|slot| slot == better) => {
                self.missed_block(played, better)
            }
            Fault::Allows => self.pick(
                format!("{played} let {other} win {soon}. {better} would have held."),
                format!("{played} laisse {other} gagner {soon}. {better} tenait."),
            ),
            Fault::Misses => self.pick(
                format!("{played} missed a win {soon}. {better} would have won."),
                format!("{played} manque un gain {soon}. {better} gagnait."),
            ),
        }
    }

    pub fn missed_block(self, played: Slot, block: Slot) -> String {
        self.pick(
            format!("{played} missed the block at {block}."),
            format!("{played} oublie de bloquer en {block}."),
        )
    }

    /// The win that was allowed or missed, move by move.
    pub fn proof(self, finding: &Finding) -> String {
        match finding.fault {
            Fault::Allows => self.danger(&finding.line, !finding.before.mover()),
            Fault::Misses => self.forced_line(&finding.line, finding.before.mover()),
        }
    }

    pub fn attack(self, winner: Colour, line: &[Slot]) -> String {
        let name = self.colour(winner);
        let soon = self.in_pieces(line.len().div_ceil(2));
        self.pick(
            format!("The attack begins here: {name} wins {soon} against any defence."),
            format!("L'attaque part d'ici : {name} gagne {soon} contre toute défense."),
        )
    }

    /// What would have been better.
    pub fn remedy(self, finding: &Finding, player: &str) -> String {
        let better = finding.better;
        match finding.fault {
            Fault::Allows if finding.pieces == 1 => self.pick(
                format!("{player} had to block at {better}."),
                format!("{player} devait bloquer en {better}."),
            ),
            Fault::Allows => self.pick(
                format!("{player} could stop it at {better}."),
                format!("{player} pouvait parer en {better}."),
            ),
            Fault::Misses => self.pick(
                format!("{player} could win with {better}."),
                format!("{player} pouvait gagner avec {better}."),
            ),
        }
    }

    pub fn why(self, why: &Why, defender: &str) -> String {
        let finish = self.how_it_ends(why.finish, defender);
        match &why.lead_up {
            LeadUp::None => finish,
            LeadUp::Forcing(attacks) => {
                let force = match attacks.len() {
                    1 => self.pick("forces a block. Then", "oblige à bloquer. Puis"),
                    _ => self.pick("each force a block. Then", "obligent à bloquer. Puis"),
                };
                format!("{} {force} {finish}", self.list(attacks))
            }
            LeadUp::Quiet(first) => self.pick(
                format!("After {first}, no defence holds. Here {finish}"),
                format!("{first} est imparable. Plus loin, {finish}"),
            ),
        }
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
                let owner = threat.edge_of().map_or("", |colour| self.colour(colour));
                self.pick(
                    format!("{by} threatens a ring at {threat}. {defender} cannot block it: it is on {owner}'s edge."),
                    format!("{by} prépare un anneau en {threat}, sur le bord de {owner}. {defender} ne peut pas y jouer."),
                )
            }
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

    pub fn mark(self, slot: Slot, mark: Mark) -> String {
        match mark {
            Mark::ThrewAway {
                had: Verdict::Win,
                better,
            } => self.pick(
                format!("{slot} threw away a win. {better} was better."),
                format!("{slot} gâche la victoire. {better} valait mieux."),
            ),
            Mark::ThrewAway { better, .. } => self.pick(
                format!("{slot} threw away a draw. {better} was better."),
                format!("{slot} rate la nulle. {better} valait mieux."),
            ),
            Mark::Unclear => self.pick(format!("{slot}: unclear."), format!("{slot} : incertain.")),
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
