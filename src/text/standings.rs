//! The words of standings.

use std::path::PathBuf;

use super::Paths;
use crate::{
    series::{ComputerRole, DecidingRule, Identity, Mode, Page, Standing, Standings, Tally},
    session::Overall,
    settings::Lang,
    typeset::columns,
};

phrases! {
    standings => "Standings", "Classement";
    all_time => "Standings of all time", "Classement général";
    adding_up => "Adding up the saved games.", "Calcul en cours.";
    tally_heading => "won drawn  lost", "vict.  nuls  déf.";
    beat_heading => "beat", "a battu";
    beat(name: &str, names: &str) => "{name} beat {names}.", "{name} a battu {names}.";
    skipped_file(file: &str) => "Skipped {file}", "Ignoré : {file}";
    key_standings => "standings", "classement";
    no_wins => "No wins", "Aucune victoire";
    fewest_losses_decide(names: &str) => "{names} have as many wins, so fewest losses decides.",
        "{names} ont autant de victoires : le moins de défaites l'emporte.";
    games_between_decide(wins: &str) => "Level on wins and losses, so the games between them decide: {wins}.",
        "Autant de victoires et de défaites : leurs duels les départagent ({wins}).";
    level_in_everything(names: &str) => "{names} are level on wins, on losses, and in the games between them.",
        "{names} ont autant de victoires, de défaites et de duels gagnés.";
    against(name: &str) => "{name} against", "{name} contre";
    more_opponents(count: usize) => "Enter: {count} more", "Entrée : encore {count}";
    key_person => "their page", "sa fiche";
    by_wins_less_losses => "By wins less losses", "Victoires - défaites";
    at_each_level => "At each level", "À chaque niveau";
    with_computer(level: &str) => "with {level}", "avec {level}";
    no_games_to_count => "There are no finished games to count.", "Il n'y a aucune partie finie à compter.";
    has_not_played(name: &str) => "No finished game has a player called {name}.", "Aucune partie finie n'a de joueur nommé {name}.";
    overall => "Overall:", "Au total :";
    matches_won => "Matches:", "Matchs :";
    in_matches => "in matches", "en matchs";
    without_this_match => "(without this match)", "(sans ce match)";
    equals_ranked_apart => "Equal records are ranked by the games between them.",
        "À bilan égal, leurs duels départagent les joueurs.";
}

words_for! {
    empty_page(Page) {
        Page::People(_) => "No finished games between named players yet.", "Aucune partie finie entre joueurs nommés pour l'instant.";
        Page::Computer => "No one with a name has finished a game with the computer yet.", "Aucun joueur nommé n'a encore fini de partie avec l'ordinateur.";
    }
    mode_heading(Mode) {
        Mode::Singles => "singles", "simple";
        Mode::Doubles => "doubles", "double";
    }
}

impl Lang {
    pub fn entrant(self, standing: &Standing) -> String {
        match standing.identity {
            Identity::Nameless(seat) => self.colour(seat.colour()).into(),
            _ => self.guest(&standing.player),
        }
    }

    fn entrants(self, standings: &[Standing]) -> String {
        self.list(standings.iter().map(|standing| self.entrant(standing)))
    }

    /// A row for a person's games against each opponent, and under it one for any matches.
    pub fn opponent_rows(self, everyone: &Standings, person: &Standing) -> Vec<(String, Tally)> {
        let mut rows = Vec::new();
        for (opponent, results) in everyone.opponents_of(person) {
            rows.push((self.entrant(opponent), results.games));
            if results.matches.played() > 0 {
                rows.push((format!("  {}", self.in_matches()), results.matches));
            }
        }
        rows
    }

    pub fn role(self, role: ComputerRole) -> String {
        match role {
            ComputerRole::Opponent(level) => self.level(level).into(),
            ComputerRole::Partner(level) => self.with_computer(self.level(level)),
        }
    }

    pub fn tally(self, Tally { won, drawn, lost }: Tally) -> String {
        match self {
            Self::English => format!("{won} won, {drawn} drawn, {lost} lost"),
            Self::French => {
                let counts = [(won, "gagnée"), (drawn, "nulle"), (lost, "perdue")];
                counts
                    .map(|(count, word)| self.count(count, "", word))
                    .join(", ")
            }
        }
    }

    /// As `standings` prints it.
    pub fn standing(self, standing: &Standing) -> String {
        self.labelled(self.entrant(standing), self.tally(standing.total))
    }

    /// As `standings --of` prints it.
    pub fn standing_against(self, person: &Standing, opponent: &Standing, tally: Tally) -> String {
        let against = self.against(&self.entrant(person));
        let opponent = self.entrant(opponent);
        self.labelled(format!("{against} {opponent}"), self.tally(tally))
    }

    /// Such as `Overall: Max 8–4 Zoe`, and a line for their matches. A score is in at most `width`
    /// columns, and has a line of its own if it does not fit beside its label.
    pub fn overall_score(self, overall: &Overall, width: usize) -> String {
        let labelled = |label: &str, wins| {
            let score = self.match_score(overall.seating, wins, width);
            let fits = columns(label) + 1 + columns(&score) <= width;
            format!("{label}{}{score}", if fits { " " } else { "\n" })
        };
        let mut lines = vec![labelled(self.overall(), overall.games)];
        if let Some(matches) = overall.matches {
            lines.push(labelled(self.matches_won(), matches));
        }
        if !overall.counts_this_match {
            lines.push(self.without_this_match().into());
        }
        lines.extend(self.skipped(overall.skipped));
        lines.join("\n")
    }

    /// Names the first save that could not be read, and counts the others.
    pub fn skipped(self, saves: &[PathBuf]) -> Option<String> {
        let (first, others) = saves.split_first()?;
        let mut words = self.skipped_file(&Paths::FileName.show(first));
        if !others.is_empty() {
            words += &format!(" (+{})", others.len());
        }
        Some(words)
    }

    pub fn page(self, page: Page) -> &'static str {
        match page {
            Page::People(mode) => self.mode_heading(mode),
            Page::Computer => self.pick("computer", "ordinateur"),
        }
    }

    /// Who is ahead, or once the evening is over, who has won it.
    pub fn leaders(self, standings: &Standings, is_over: bool) -> String {
        let leaders = standings.leaders();
        let verb = match (leaders.len(), is_over) {
            (0, _) => return self.no_wins().into(),
            (1, false) => self.pick("leads", "mène"),
            (_, false) => self.pick("lead", "mènent"),
            (1, true) => self.pick("wins the evening", "gagne la soirée"),
            (_, true) => self.pick("share the evening", "gagnent à égalité"),
        };
        format!("{} {verb}", self.entrants(leaders))
    }

    /// Why people have the places that they have, if the wins alone do not show it.
    pub fn ties(self, standings: &Standings) -> Option<String> {
        let mut reasons = Vec::from_iter(self.tie_at_the_top(standings));
        let is_told = matches!(
            standings.deciding_rule(),
            Some(DecidingRule::GamesBetween(_))
        );
        if standings.ranks_equals_apart() && !is_told {
            reasons.push(self.equals_ranked_apart().into());
        }
        if reasons.is_empty() {
            return None;
        }
        Some(reasons.join(" "))
    }

    fn tie_at_the_top(self, standings: &Standings) -> Option<String> {
        Some(match standings.deciding_rule()? {
            DecidingRule::FewestLosses(level) => self.fewest_losses_decide(&self.entrants(level)),
            DecidingRule::GamesBetween(level) => {
                let wins = |(row, wins)| format!("{} {wins}", self.entrant(row));
                let pass = |rows: Vec<_>| Vec::from_iter(rows.into_iter().map(wins)).join(", ");
                let passes = Vec::from_iter(Standings::tie_breaks(level).into_iter().map(pass));
                self.games_between_decide(&passes.join(self.pick("; then ", " ; puis ")))
            }
            DecidingRule::Shared(level) => self.level_in_everything(&self.entrants(level)),
        })
    }
}
