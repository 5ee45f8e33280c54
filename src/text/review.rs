//! The words of reviews.

use crate::{
    learning::{Fault, Finding, Finish, LeadUp, Outlook, Why},
    rules::{Colour, Slot, Win},
    settings::Lang,
};

phrases! {
    review_title => "Review", "Analyse";
    turning_point(number: usize) => "Turning point · Move {number}", "Le tournant · Coup {number}";
    move_number(number: usize) => "Move {number}", "Coup {number}";
    seeking_turning_point => "Looking for the turning point.", "Recherche du tournant de la partie.";
    played_here(name: &str, slot: Slot) => "{name} played {slot} here.", "{name} a joué {slot} ici.";
    find_a_better_move => "Find a better move.", "Trouvez un meilleur coup.";
    stops_the_attack(slot: Slot) => "Yes! {slot} stops the attack.", "Oui ! {slot} arrête l'attaque.";
    wins_by_force(slot: Slot) => "Yes! {slot} wins.", "Oui ! {slot} gagne.";
    then_wins(name: &str) => "{name} then wins.", "{name} gagnerait.";
    delays(slot: Slot) => "Yes, but {slot} only buys time.", "Oui, mais {slot} n'offre qu'un répit.";
    look_for_a_quick_win => "Look for a quick win.", "Cherchez un gain rapide.";
    also_missed_a_win(slot: Slot) => "{slot} also missed a win.", "{slot} rate aussi un gain.";
    how_won(name: &str) => "How {name} won.", "{name} a gagné ainsi.";
    legend => "?? allows, ? misses a win", "?? gaffe, ? gain manqué";
    as_played => "These moves were really played.", "Ce sont les coups de la partie.";
    let_win(slot: Slot, name: &str) => "{slot} let {name} force a win.", "{name} peut gagner après {slot}.";
    let_win_at_once(slot: Slot, name: &str) => "{slot} let {name} win at once.", "{name} gagne aussitôt après {slot}.";
    let_win_quickly(slot: Slot, name: &str) => "{slot} let {name} win quickly.", "{name} gagne vite après {slot}.";
    missed_a_win(slot: Slot) => "{slot} missed a win.", "{slot} rate un gain.";
    wins_slowly(slot: Slot) => "{slot} still wins, but slowly.", "{slot} gagne aussi, mais lentement.";
    put_off_the_win(name: &str) => "{name} then put off the win.", "{name} tarde ensuite à conclure.";
    played_instead(name: &str, slot: Slot) => "{name} played {slot} instead.", "{name} a préféré {slot}.";
    key_only_mistake => "the mistake", "voir l'erreur";
    can_force_a_win(name: &str) => "{name} can now force a win.", "{name} peut forcer la victoire.";
    can_win_at_once(name: &str) => "{name} can now win at once.", "{name} peut gagner aussitôt.";
    nothing_to_find => "No quick win was given away or missed.", "Pas de grosse erreur à signaler.";
    no_findings => "No move allowed or missed a win in four pieces or fewer.",
        "Aucun coup n'a offert ni manqué un gain en quatre pièces ou moins.";
    key_review_last => "review the last", "analyser";
    key_try_again => "try again", "rejouer";
    key_missed_win => "the missed win", "le gain manqué";
    key_victory => "ending", "fin";
    key_try => "try it", "essayer";
    key_why => "why", "pourquoi";
    plain_turning_point(number: usize, what: &str) => "The game turned at move {number}, when {what}.",
        "La partie a basculé au coup {number}, quand {what}.";
    plain_played(mover: &str, slot: Slot) => "{mover} played {slot}", "{mover} a joué {slot}";
    plain_just_after(what: &str, other: &str, slot: Slot) => "{what}, just after {other}'s {slot}",
        "{what}, en réponse au {slot} de {other}";
    plain_move_of(number: usize, mover: &str) => "Move {number}, {mover}:", "Coup {number}, {mover} :";
    plain_missed_each_time(numbers: &str, mover: &str, better: Slot, soon: &str) =>
        "Moves {numbers}, {mover}: each passed over a win {soon}, with {better}.",
        "Coups {numbers}, {mover} : chacun néglige un gain {soon}, avec {better}.";
    plain_other_mistakes(count: usize) => "Other mistakes, by either side: {count}. Type review all to hear them.",
        "Autres erreurs, des deux camps : {count}. Tapez analyse tout pour les entendre.";
    plain_no_other_mistake => "No other move gave a quick win to the other side, or threw one away.",
        "Aucun autre coup n'a offert ni gâché un gain rapide.";
    plain_retry(number: usize) => "Type retry {number} to find a better move there, or whatif {number} to play on from just before it.",
        "Tapez réessayer {number} pour y chercher mieux, ou etsi {number} pour reprendre la partie juste avant.";
    plain_offer_what_if => "Type whatif and a move's number to play on from just before it.",
        "Tapez etsi et le numéro d'un coup pour reprendre la partie juste avant.";
    plain_no_retry => "The review has no such mistake to try again. Only short wins, allowed or missed, can be retried.",
        "Pas d'erreur à rejouer ici : il faut un gain rapide, offert ou manqué.";
    plain_against_best_defence(defender: &str, line: &str) => "Even against {defender}'s best defence: {line}",
        "Même contre la meilleure défense de {defender} : {line}";
    plain_no_such_move(moves: &str) => "The game has {moves}.", "La partie compte {moves}.";
    plain_how_won(colour: &str, number: usize, line: &str) => "How {colour} won, from move {number}: {line}",
        "Comment {colour} a gagné, dès le coup {number} : {line}";
    plain_could_have_won(colour: &str, number: usize, line: &str) => "How {colour} could have won, from move {number}: {line}",
        "Comment {colour} pouvait gagner, dès le coup {number} : {line}";
    plain_of_the_last_game => "This is about the last game that ended.", "Il s'agit de la dernière partie finie.";
    plain_won_late(colour: &str, slot: Slot, number: usize) => "{colour} kept the win in hand, and took it with {slot} at move {number}.",
        "{colour} garde son gain en réserve, et gagne avec {slot} au coup {number}.";
}

// The sentences from which findings, reasons and verdicts are put together.
phrases! {
    allowed_a_win(played: Slot, other: &str, soon: &str, first: Slot) => "{played} let {other} win {soon}, starting with {first}.",
        "{played} laisse {other} gagner {soon}, en commençant par {first}.";
    would_have_won(mover: &str, better: Slot) => "{mover}'s {better} would have held, and won in the long run.",
        "Avec {better}, {mover} tenait, et gagnait à la longue.";
    would_have_held(mover: &str, better: Slot) => "{mover}'s {better} would have held.", "Avec {better}, {mover} tenait.";
    would_have_stopped(mover: &str, better: Slot) => "{mover}'s {better} would have stopped that attack.",
        "Avec {better}, {mover} arrêtait cette attaque.";
    would_have_delayed(mover: &str, better: Slot) => "{mover}'s {better} would have bought time.",
        "Avec {better}, {mover} gagnait du temps.";
    missed_a_win_in(played: Slot, soon: &str) => "{played} missed a win {soon}.", "{played} rate un gain {soon}.";
    left_open(played: Slot, other: &str, threat: Slot) => "{played} let {other} win at once, at {threat}.",
        "{played} laisse {other} gagner aussitôt, en {threat}.";
    was_slower(played: Slot, better: Slot, soon: &str) => "{played} kept a forced win, but {better} was quicker: a win {soon}.",
        "{played} gardait un gain forcé, mais {better} était plus rapide : un gain {soon}.";
    missed(played: Slot, better: Slot, soon: &str) => "{played} missed a win {soon}. {better} would have won.",
        "{played} rate un gain {soon}. {better} gagnait.";
    also_missed(played: Slot, better: Slot, soon: &str) => "{played} also missed a win {soon}. {better} would have won.",
        "{played} rate aussi un gain {soon}. {better} gagnait.";
    attack_not_played(name: &str, best: Slot, played: Slot, soon: &str) => "{name} could win {soon} with {best}, but played {played}.",
        "{name} pouvait gagner {soon} avec {best}, mais a joué {played}.";
    attack_begins(name: &str, played: Slot, soon: &str) => "The attack begins here: with {played}, {name} wins {soon} against any defence.",
        "L'attaque part d'ici : avec {played}, {name} gagne {soon} contre toute défense.";

    had_to_block(name: &str, better: Slot) => "{name} had to block at {better}.", "{name} devait bloquer en {better}.";
    could_delay(name: &str, better: Slot) => "{name} could buy time at {better}.", "{name} gagnait du temps en {better}.";
    could_stop_it(name: &str, better: Slot) => "{name} could stop it at {better}.", "{name} pouvait parer en {better}.";
    was_quicker(better: Slot) => "{better} was quicker.", "{better} était plus rapide.";
    could_win(name: &str, better: Slot) => "{name} could win with {better}.", "{name} pouvait gagner avec {better}.";

    winners_move(winner: &str, reason: &str) => "{winner}'s {reason}", "Pour {winner}, {reason}";
    forces_a_block(slot: &str, finish: &str) => "{slot} forces a block. Then {finish}", "{slot} oblige à bloquer. Puis {finish}";
    force_blocks(slots: &str, finish: &str) => "{slots} each force a block. Then {finish}", "{slots} obligent chacun à bloquer. Puis {finish}";
    no_defence(winner: &str, first: Slot, finish: &str) => "After {winner}'s {first}, no defence holds. Later, {finish}",
        "Après le {first} de {winner}, aucune défense ne tient. Puis {finish}";
    completes_a_line(slot: Slot) => "{slot} completes a line from side to side.", "{slot} achève une ligne d'un côté à l'autre.";
    closes_a_ring(slot: Slot) => "{slot} closes a ring.", "{slot} ferme un anneau.";
    two_threats(by: Slot, threats: &str, defender: &str) => "{by} makes two threats at once, {threats}. {defender} cannot block both.",
        "{by} crée deux menaces, {threats}. {defender} ne peut en parer qu'une.";
    two_open_threats(by: Slot, threat: Slot, defender: &str) => "{by} makes two threats at once, and {defender} blocks neither. {threat} is one of them.",
        "{by} crée deux menaces, dont {threat}. {defender} n'en pare aucune.";
    edge_threat(by: Slot, threat: Slot, edge: &str, defender: &str) => "{by} threatens a ring at {threat}. {defender} cannot block it: it is on {edge}.",
        "{by} menace un anneau en {threat}, sur {edge}, interdit à {defender}.";
    unblocked_threat(by: Slot, threat: Slot, defender: &str) => "{by} threatens to win at {threat}, and {defender} does not block it.",
        "{by} menace de gagner en {threat}. {defender} ne bloque pas.";
}

words_for! {
    in_pieces(usize) {
        0 | 1 => "in one", "en une pièce";
        2 => "in two", "en deux pièces";
        3 => "in three", "en trois pièces";
        4 => "in four", "en quatre pièces";
        _ => "in five", "en cinq pièces";
    }
}

impl Lang {
    /// The win that a mistake allowed, if it did.
    pub fn what_it_allowed(self, finding: &Finding) -> Option<String> {
        let other = self.colour(!finding.before.mover());
        match *finding.allowed.as_deref()? {
            [played, threat] => Some(self.left_open(played, other, threat)),
            ref line => {
                Some(self.allowed_a_win(line[0], other, self.in_pieces(line.len() / 2), line[1]))
            }
        }
    }

    /// The same as `remedy`, for someone who cannot see the board.
    pub fn better_move(self, finding: &Finding) -> String {
        let &Finding { played, better, .. } = finding;
        let mover = self.colour(finding.before.mover());
        let soon = self.in_pieces(finding.pieces);
        match (finding.fault, finding.outlook) {
            (Fault::Misses, _) if finding.still_wins => self.was_slower(played, better, soon),
            (Fault::Misses, _) if finding.allowed.is_some() => {
                self.also_missed(played, better, soon)
            }
            (Fault::Misses, _) => self.missed(played, better, soon),
            (Fault::Allows, _) if finding.pieces == 1 => self.had_to_block(mover, better),
            (Fault::Allows, Outlook::Wins) => self.would_have_won(mover, better),
            (Fault::Allows, Outlook::Draws) => self.would_have_held(mover, better),
            (Fault::Allows, Outlook::Stops) => self.would_have_stopped(mover, better),
            (Fault::Allows, Outlook::Delays) => self.would_have_delayed(mover, better),
        }
    }

    /// The first move of a forced win, which may not be the one that was played.
    pub fn attack(self, winner: Colour, line: &[Slot], played: Slot) -> String {
        let name = self.colour(winner);
        let soon = self.in_pieces(line.len().div_ceil(2));
        match line.first() {
            Some(&best) if best != played => self.attack_not_played(name, best, played, soon),
            _ => self.attack_begins(name, played, soon),
        }
    }

    /// What would have been better.
    pub fn remedy(self, finding: &Finding, player: &str) -> String {
        let better = finding.better;
        match finding.fault {
            Fault::Allows if finding.pieces == 1 => self.had_to_block(player, better),
            Fault::Allows if finding.outlook == Outlook::Delays => self.could_delay(player, better),
            Fault::Allows => self.could_stop_it(player, better),
            Fault::Misses if finding.still_wins => self.was_quicker(better),
            Fault::Misses => self.could_win(player, better),
        }
    }

    /// It says whose move it begins with, since the defender may have had the same slot in mind.
    pub fn why(self, why: &Why, defender: &str) -> String {
        let winner = self.colour(why.winner);
        let finish = self.how_it_ends(why.finish, defender);
        let reason = match &why.lead_up {
            LeadUp::None => finish,
            LeadUp::Forcing(one) if one.len() == 1 => self.forces_a_block(&self.list(one), &finish),
            LeadUp::Forcing(attacks) => self.force_blocks(&self.list(attacks), &finish),
            LeadUp::Quiet(first) => return self.no_defence(winner, *first, &finish),
        };
        self.winners_move(winner, &reason)
    }

    /// How a forced win ends. The words begin with a slot, which needs no capital, so they can also
    /// follow other words.
    fn how_it_ends(self, finish: Finish, defender: &str) -> String {
        match finish {
            Finish::AtOnce(slot, Win::Connection) => self.completes_a_line(slot),
            Finish::AtOnce(slot, Win::Enclosure) => self.closes_a_ring(slot),
            Finish::TwoThreats { by, threats } => {
                self.two_threats(by, &self.list(threats), defender)
            }
            Finish::TwoOpenThreats { by, threat } => self.two_open_threats(by, threat, defender),
            Finish::Edge { by, threat } => {
                let edge = threat.edge_of().map_or("", |colour| self.edge(colour));
                self.edge_threat(by, threat, edge, defender)
            }
            Finish::Unblocked { by, threat } => self.unblocked_threat(by, threat, defender),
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

    /// Such as `Red e3, White j10, Red e1 wins.`
    pub fn forced_line(self, line: &[Slot], winner: Colour) -> String {
        let moves = line.iter().zip([winner, !winner].into_iter().cycle());
        let moves: Vec<_> = moves
            .map(|(slot, colour)| format!("{} {slot}", self.colour(colour)))
            .collect();
        format!("{} {}.", moves.join(", "), self.one_wins())
    }
}
