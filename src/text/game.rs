//! The words of play: players, turns and moves.

use std::time::Duration;

use crate::{
    engine::Level,
    rules::{Cell, Colour, Direction, IllegalMove, Slot},
    series::{Mode, Seat, Seating},
    session::Refusal,
    settings::Lang,
};

phrases! {
    computer => "Computer", "Ordinateur";
    the_computer => "Computer", "L'ordinateur";
    to_move(name: &str) => "{name} to move", "À {name} de jouer";
    is_thinking(name: &str) => "{name} is thinking", "{name} réfléchit";
    seated_as(name: &str, colour: &str) => "{name} ({colour})", "{name} ({colour})";
    no_conferring => "Partners may not confer.", "Interdit de se concerter.";
    played(name: &str, slot: Slot) => "{name} played {slot}", "{name} a joué {slot}";
    step_off => "Step off the square to play", "Visez à côté du carreau";
    tap_again => "Tap again to place it.", "Touchez encore pour poser.";
    hurry(name: &str, time: &str) => "HURRY, {name}! {time}", "VITE, {name} ! {time}";
    clocks_wait => "The clocks wait for the first move.", "Les pendules attendent le premier coup.";
    clock_runs => "The clock is still running.", "La pendule tourne toujours.";
    asked_to_copy => "Asked the terminal to copy the record.",
        "Copie du relevé demandée au terminal.";
    saved_in(path: &str) => "Saved in {path}", "Sauvegardé dans {path}";
    colon_first => "To place by name, type a colon first, as in :f6",
        "Pour nommer une case, tapez d'abord deux-points, comme :f6";
    slot_prompt => "Slot:", "Case :";
    not_a_slot_name(word: &str) => "\"{word}\" is no slot. Try a letter and a number, like f6.",
        "« {word} » n'est pas une case. Essayez par exemple f6.";
    or_ring => "A closed ring also wins.", "Un anneau fermé gagne aussi.";
    replay_keys => "The arrows step through the game.", "Les flèches font défiler la partie.";
    next_starter(name: &str) => "{name} starts the next game.", "{name} commence la prochaine partie.";
    drawn => "draw", "nulle";
    match_tied => "The match is tied", "Match nul";
    replay_title => "Replay", "Revoir";
    move_of(turn: usize, moves: usize) => "Move {turn} of {moves}", "Coup {turn} sur {moves}";
    what_if => "What if?", "Et si ?";
    what_if_in_full => "What if? Only a try-out", "Et si ? Un simple essai";
    not_counted => "NOT COUNTED", "NE COMPTE PAS";
    about_what_if => "A what-if: nothing here is saved or counted.", "Un essai : rien n'est sauvegardé ni compté.";
    step_back_to_play => "The game has ended here. Step back to play on.",
        "La partie s'arrête ici. Reculez pour la reprendre.";
    colon => ":", " :";
    join_or_ring(sides: &str, other: &str) => "Join {sides}, or ring a {other} square.",
        "Reliez {sides}, ou encadrez un carreau {other}.";
}

words_for! {
    refusal_in_general(Refusal) {
        Refusal::Illegal(..) | Refusal::Taken(..) => "That cannot be played.", "Ce coup est impossible.";
        Refusal::ComputersTurn => "It is the computer's turn.", "C'est au tour de l'ordinateur.";
        Refusal::NothingToUndo => "There is nothing to undo.", "Il n'y a rien à annuler.";
        Refusal::LostOnTime => "A loss on time cannot be undone.", "Une défaite au temps ne s'annule pas.";
        Refusal::NothingToRedo => "There is nothing to redo.", "Il n'y a rien à rétablir.";
        Refusal::HintInDoubles => "No hints in doubles: advice is against the rules.",
            "Pas d'indice en double : la règle interdit les conseils.";
        Refusal::GameOver => "The game is over.", "La partie est finie.";
        Refusal::ReviewOnTheClock => "No review while a clock runs.", "Pas d'analyse quand la pendule tourne.";
        Refusal::GameNotOver => "The game has not ended yet.", "La partie n'est pas finie.";
        Refusal::NotDoubles => "Partners change only after a doubles match.",
            "On ne change de partenaire qu'après un match en double.";
        Refusal::NothingHeldBack => "No move is being held back.", "Aucun coup en attente.";
        Refusal::NoLevelOnOffer => "First beat the computer three times in a row, the last with no hints.",
            "Battez d'abord l'ordinateur trois fois de suite, la dernière sans indice.";
        Refusal::MatchOver => "The match is over.", "Le match est fini.";
    }
    colour(Colour) {
        Colour::Red => "Red", "Rouge";
        Colour::White => "White", "Blanc";
    }
    edge(Colour) {
        Colour::Red => "Red's edge", "le bord rouge";
        Colour::White => "White's edge", "le bord blanc";
    }
    sides(Direction) {
        Direction::Vertical => "top to bottom", "haut et bas";
        Direction::Horizontal => "left to right", "gauche et droite";
    }
    level(Level) {
        Level::Easy => "easy", "facile";
        Level::Medium => "medium", "moyen";
        Level::Hard => "hard", "difficile";
        Level::Master => "master", "maître";
    }
}

impl Lang {
    pub fn initial(self, colour: Colour) -> char {
        self.colour(colour).chars().next().unwrap_or(' ')
    }

    pub fn seat(self, seat: Seat, mode: Mode) -> String {
        let colour = self.colour(seat.colour());
        match mode {
            Mode::Singles => colour.into(),
            Mode::Doubles => format!("{colour} {}", if seat.is_partner() { 2 } else { 1 }),
        }
    }

    /// What to call whoever is in a seat.
    pub fn player(self, seating: &Seating, seat: Seat) -> String {
        self.player_or(seating, seat, self.computer())
    }

    /// The same for the start of a sentence, where French gives the computer an article.
    pub fn player_at_sentence_start(self, seating: &Seating, seat: Seat) -> String {
        self.player_or(seating, seat, self.the_computer())
    }

    fn player_or(self, seating: &Seating, seat: Seat, lone_computer: &str) -> String {
        match (&seating[seat].name, seating[seat].computer) {
            (Some(name), _) => name.as_str().into(),
            (None, Some(_)) if seating.computers() == 1 => lone_computer.into(),
            (None, _) => self.seat(seat, seating.mode),
        }
    }

    pub fn team(self, seating: &Seating, colour: Colour) -> String {
        if seating.mode == Mode::Doubles && !seating.has_a_name_in(colour) {
            return self.colour(colour).into();
        }
        let names = seating.team(colour).map(|seat| self.player(seating, seat));
        Vec::from_iter(names).join(" & ")
    }

    /// The winning team, or no words if there is none.
    pub fn winners(self, seating: &Seating, winner: Option<Colour>) -> String {
        winner.map_or_else(String::new, |colour| self.team(seating, colour))
    }

    /// The same as `team`, for the start of a sentence.
    pub fn team_at_sentence_start(self, seating: &Seating, colour: Colour) -> String {
        match seating.mode {
            Mode::Singles => self.player_at_sentence_start(seating, colour.into()),
            Mode::Doubles => self.team(seating, colour),
        }
    }

    /// The sides that a colour must join, for a line that runs this way across the screen. The
    /// colour is left out where it is the player's name too.
    pub fn goal(self, colour: Option<Colour>, line: Direction) -> String {
        let sides = self.sides(line);
        match colour {
            Some(colour) => format!("{}, {sides}", self.colour(colour)),
            None => format!("{} {sides}", self.pick("Join", "Relier")),
        }
    }

    /// Both ways to win, for a colour whose line runs this way across the screen.
    pub fn how_to_win(self, colour: Colour, line: Direction) -> String {
        self.join_or_ring(self.sides(line), &self.colour(!colour).to_lowercase())
    }

    /// The same as `player`, with a computer's level.
    pub fn player_in_full(self, seating: &Seating, seat: Seat) -> String {
        let name = self.player(seating, seat);
        match seating[seat].computer {
            Some(level) => self.seated_as(&name, self.level(level)),
            None => name,
        }
    }

    /// Such as `Game 2`, or `Game 2 of 3`.
    pub fn game_number(self, number: usize, of: Option<usize>) -> String {
        let game = format!("{} {number}", self.pick("Game", "Partie"));
        match of {
            Some(games) => format!("{game} {} {games}", self.pick("of", "sur")),
            None => game,
        }
    }

    pub fn moves(self, count: usize) -> String {
        self.count(count, "move", "coup")
    }

    pub fn pieces(self, count: usize) -> String {
        self.count(count, "piece", "pièce")
    }

    /// Rounded up, so that it shows 0:00 only when the time is gone.
    pub fn time(self, left: Duration) -> String {
        let seconds = left.as_nanos().div_ceil(1_000_000_000);
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }

    pub fn joins(self, slot: Slot, ends: [Cell; 2]) -> String {
        format!("{slot} {} {}", self.pick("joins", "relie"), self.list(ends))
    }

    pub fn illegal(self, why: IllegalMove) -> String {
        let name = |colour| Self::French.colour(colour);
        let french = match why {
            IllegalMove::Square(colour) => {
                format!(
                    "c'est un carreau {}, pas une case",
                    name(colour).to_lowercase()
                )
            }
            IllegalMove::Corner => "les coins ne se jouent pas".into(),
            IllegalMove::Taken => "cette case est prise".into(),
            IllegalMove::EdgeOf(colour) => format!("seul {} peut jouer sur ce bord", name(colour)),
            IllegalMove::GameOver => "la partie est finie".into(),
        };
        self.pick(why.to_string(), french)
    }

    pub fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Illegal(cell, why) => self.labelled(cell, self.illegal(why)),
            Refusal::Taken(cell, colour) => {
                let taken = self.refusal(Refusal::Illegal(cell, IllegalMove::Taken));
                format!("{taken} {} {}", self.pick("by", "par"), self.colour(colour))
            }
            _ => self.refusal_in_general(refusal).into(),
        }
    }
}
