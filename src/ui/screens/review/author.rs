//! The pages of a review that depart from the game as it was played: questions, tries and wins.

use super::{ReviewMode, ReviewScreen, Topic};
use crate::{
    board::Scene,
    learning::{DEEP_HORIZON, Defence, Fault, Finding, Outlook, Prospect, Victory, Why},
    rules::{Position, Slot},
    settings::Lang,
    ui::{
        Context,
        screens::{learner::Learner, refutation::Refutation},
        widgets::Canvas,
    },
};

/// A board, and the words that go with it.
pub(super) struct ReviewPage {
    pub scene: Scene,
    /// The index of the move that it is about.
    pub turn: usize,
    /// The one thing to know. It fits the strip above a small board.
    pub headline: String,
    /// What to do, or what would have been better.
    pub message: String,
    /// The reason, in a sentence or two.
    pub why: String,
    /// How many of the game's moves to list.
    pub listed: usize,
}

impl ReviewPage {
    /// It lists the moves before this turn, and has no message or reason.
    fn new(scene: Scene, turn: usize, headline: String) -> Self {
        Self {
            scene,
            turn,
            headline,
            message: String::new(),
            why: String::new(),
            listed: turn,
        }
    }
}

/// Writes the pages of one review, at one size of screen.
pub(super) struct Author<'a> {
    pub screen: &'a ReviewScreen,
    pub canvas: &'a Canvas<'a>,
    pub cx: &'a Context<'a>,
}

impl Author<'_> {
    /// `None` while the game is stepped through.
    pub fn page(&self) -> Option<ReviewPage> {
        let screen = self.screen;
        match screen.mode {
            ReviewMode::Stepping => None,
            ReviewMode::Asking(ref learner) => Some(self.question(screen.finding()?, learner)),
            ReviewMode::Found {
                better,
                only_delays,
                ref defence,
            } => {
                let finding = screen.finding()?;
                let page = self.praise(finding, better, only_delays);
                Some(match defence {
                    Some(defence) => self.defence(finding, defence, page.headline),
                    None => page,
                })
            }
            ReviewMode::Explaining(Topic::Defence) => {
                let finding = screen.finding()?;
                let headline = self.about(finding.turn, |name| self.cx.lang.remedy(finding, name));
                Some(self.defence(finding, finding.defence.as_ref()?, headline))
            }
            ReviewMode::Explaining(Topic::Forfeit) => Some(self.forfeit(screen.prospect()?)),
            ReviewMode::Explaining(Topic::Allowed) => self.allowed(screen.finding()?),
            ReviewMode::Explaining(Topic::Missed) => self.missed(screen.finding()?),
            ReviewMode::Explaining(Topic::Attack) => Some(self.attack(screen.attack()?)),
            ReviewMode::Explaining(Topic::Victory) => Some(self.victory(screen.victory()?)),
        }
    }

    /// A phrase about whoever makes the move with this index, no longer than a headline.
    fn about(&self, turn: usize, phrase: impl Fn(&str) -> String) -> String {
        let name = self.screen.playback.player(turn, self.cx.lang);
        self.canvas
            .fit_name(&name, self.cx.layout.page.width - 2, phrase)
    }

    /// The same person's name, for a sentence in the panel.
    fn name(&self, turn: usize) -> String {
        let name = self.screen.playback.player(turn, self.cx.lang);
        self.canvas.shorten(&name, self.cx.layout.panel.width)
    }

    pub fn fault(&self, finding: &Finding) -> String {
        let lang = self.cx.lang;
        match finding.allowed.as_deref() {
            Some([_, _]) => self.about(finding.turn + 1, |name| {
                lang.let_win_at_once(finding.played, name)
            }),
            // The game may have been lost already, though more slowly.
            Some(_) if finding.outlook == Outlook::Delays => self.about(finding.turn + 1, |name| {
                lang.let_win_quickly(finding.played, name)
            }),
            Some(_) => self.about(finding.turn + 1, |name| lang.let_win(finding.played, name)),
            None if finding.still_wins => lang.wins_slowly(finding.played),
            None => lang.missed_a_win(finding.played),
        }
    }

    pub fn attack_begins(&self) -> String {
        let words = match self.screen.attack() {
            Some([_]) => Lang::can_win_at_once,
            _ => Lang::can_force_a_win,
        };
        self.about(self.screen.playback.shown(), |name| {
            words(self.cx.lang, name)
        })
    }

    /// The reason for a line that begins with the move with this index.
    fn reason(&self, why: Option<&Why>, turn: usize, line: &[Slot]) -> String {
        let Some(why) = why else { return String::new() };
        let winning_turn = turn + line.len() - 1;
        let last_defence = winning_turn.saturating_sub(1);
        self.cx.lang.why(why, &self.name(last_defence))
    }

    /// It shows nothing that came after the mistake, and marks no threat.
    fn question(&self, finding: &Finding, learner: &Learner) -> ReviewPage {
        let lang = self.cx.lang;
        match &learner.refutation {
            Some(refutation) if refutation.loses => return self.loses(finding, refutation),
            Some(refutation) => return self.too_slow(finding, refutation),
            None => {}
        }
        let turn = finding.turn;
        let mut scene = learner.scene();
        if learner.is_choosing() {
            scene.last = self.screen.playback.game.moves()[..turn].last().copied();
        }
        let headline = self.about(turn, |name| lang.played_here(name, finding.played));
        ReviewPage {
            message: learner
                .message(lang)
                .unwrap_or(lang.find_a_better_move().into()),
            ..ReviewPage::new(scene, turn, headline)
        }
    }

    fn praise(&self, finding: &Finding, better: Slot, only_delays: bool) -> ReviewPage {
        let lang = self.cx.lang;
        let &Finding { turn, before, .. } = finding;
        let headline = match (finding.fault, only_delays) {
            (Fault::Misses, _) => lang.wins_by_force(better),
            (Fault::Allows, false) => lang.stops_the_attack(better),
            (Fault::Allows, true) => lang.delays(better),
        };
        ReviewPage::new(Scene::new(before).with_move(better), turn, headline)
    }

    /// Beside a small board there is room only for the end of the attack. The board shows the rest.
    fn defence(&self, finding: &Finding, defence: &Defence, headline: String) -> ReviewPage {
        let lang = self.cx.lang;
        let why = defence.why_it_wins(&finding.before);
        let line = [&defence.opening(), defence.win()].concat();
        let scene = with_line(finding.before, &line, why.as_ref(), usize::MAX);
        let mut page = ReviewPage::new(scene, finding.turn, headline);
        if self.cx.layout.is_stacked() {
            page.message = lang.method(defence);
            page.why = lang.attack_met_in_short(defence);
        } else {
            let attack = lang.attack_met(defence, why.as_ref());
            page.why = format!("{} {attack}", lang.method(defence));
        }
        page
    }

    fn forfeit(&self, prospect: &Prospect) -> ReviewPage {
        let lang = self.cx.lang;
        let turn = self.screen.playback.shown();
        let position = *self.screen.playback.game.position();
        let line = prospect.line();
        let why = Why::of_win(&position, line);
        let scene = with_line(position, line, why.as_ref(), usize::MAX);
        let headline = self.about(turn, |name| lang.how_the_loser_stood(prospect, name));
        let mut page = ReviewPage::new(scene, turn, headline);
        let advice = lang.what_the_loser_had(prospect, position.mover());
        page.why = format!("{advice} {}", self.reason(why.as_ref(), turn, line));
        page
    }

    /// A try that lets a win slip.
    fn too_slow(&self, finding: &Finding, refutation: &Refutation) -> ReviewPage {
        let lang = self.cx.lang;
        let line = &refutation.line;
        let scene = with_line(finding.before, line, None, refutation.pieces_due());
        let headline = lang.not_that_slot(line[0], lang.look_for_a_quick_win());
        ReviewPage {
            why: lang.why_too_slow(finding.exercise().goal, line, &self.name(finding.turn + 1)),
            ..ReviewPage::new(scene, finding.turn, headline)
        }
    }

    /// A try that loses the game.
    fn loses(&self, finding: &Finding, refutation: &Refutation) -> ReviewPage {
        let lang = self.cx.lang;
        let &Finding { turn, before, .. } = finding;
        let line = &refutation.line;
        let why = Why::of_refutation(&before, line);
        let scene = with_line(before, line, why.as_ref(), refutation.pieces_due());
        let refuted = |name: &str| lang.not_that_slot(line[0], &lang.then_wins(name));
        ReviewPage {
            why: self.reason(why.as_ref(), turn, line),
            ..ReviewPage::new(scene, turn, self.about(turn + 1, refuted))
        }
    }

    fn allowed(&self, finding: &Finding) -> Option<ReviewPage> {
        let line = finding.allowed.as_deref()?;
        let why = Why::of_refutation(&finding.before, line);
        let mut page = self.answer(finding, line, why.as_ref(), self.fault(finding));
        if finding.missed.is_some() {
            page.message = self.cx.lang.also_missed_a_win(finding.played);
        }
        Some(page)
    }

    fn missed(&self, finding: &Finding) -> Option<ReviewPage> {
        let line = finding.missed.as_deref()?;
        let why = Why::of_win(&finding.before, line);
        let headline = match finding.allowed {
            Some(_) => self.cx.lang.missed_a_win(finding.played),
            None => self.fault(finding),
        };
        Some(self.answer(finding, line, why.as_ref(), headline))
    }

    fn answer(
        &self,
        finding: &Finding,
        line: &[Slot],
        why: Option<&Why>,
        headline: String,
    ) -> ReviewPage {
        let turn = finding.turn;
        ReviewPage {
            scene: with_line(finding.before, line, why, usize::MAX),
            turn,
            headline,
            message: self.about(turn, |name| self.cx.lang.remedy(finding, name)),
            why: self.reason(why, turn, line),
            listed: turn + 1,
        }
    }

    fn attack(&self, line: &[Slot]) -> ReviewPage {
        let turn = self.screen.playback.shown();
        let start = *self.screen.playback.game.rewound(turn).position();
        let why = Why::of_win(&start, line);
        let scene = with_line(start, line, why.as_ref(), usize::MAX);
        let mut page = ReviewPage::new(scene, turn, self.attack_begins());
        page.why = self.reason(why.as_ref(), turn, line);
        if let Some(&played) = self.screen.playback.game.moves().get(turn)
            && line.first() != Some(&played)
        {
            page.message = self.about(turn, |name| self.cx.lang.played_instead(name, played));
        }
        page
    }

    fn victory(&self, victory: &Victory) -> ReviewPage {
        let lang = self.cx.lang;
        let &Victory {
            turn,
            ref line,
            ref why,
            ..
        } = victory;
        // Of a long line, only the last moves are numbered.
        let unnumbered = line.len().saturating_sub(2 * DEEP_HORIZON - 1);
        let start = *self
            .screen
            .playback
            .game
            .rewound(turn + unnumbered)
            .position();
        let mut message = lang.as_played().into();
        if victory.put_off.is_some() {
            message = self.about(turn, |name| lang.put_off_the_win(name));
        }
        ReviewPage {
            scene: Scene::new(start).with_line(&line[unnumbered..]),
            turn,
            headline: self.about(turn, |name| lang.how_won(name)),
            message,
            why: self.reason(Some(why), turn, line),
            listed: turn + line.len(),
        }
    }
}

/// At most so many pieces of a line. A threat on the edge is pointed out, with no reply to it.
fn with_line(start: Position, line: &[Slot], why: Option<&Why>, most: usize) -> Scene {
    let Some(threat) = why.and_then(Why::edge_threat) else {
        return Scene::new(start).with_line(&line[..line.len().min(most)]);
    };
    let [up_to_the_threat @ .., _stray_reply, _winning_piece] = line else {
        return Scene::new(start);
    };
    let scene = Scene::new(start).with_line(&line[..up_to_the_threat.len().min(most)]);
    if most <= up_to_the_threat.len() {
        return scene;
    }
    Scene {
        cursor: Some(threat.cell()),
        mover: threat.edge_of(),
        ..scene
    }
}
