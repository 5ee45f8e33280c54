//! The menu over a match in play.

use super::{
    confirmation::route_if_confirmed,
    menu::{Item, Menu, MenuKind},
};
use crate::{
    board::Scene,
    series::Series,
    session::Command,
    settings::Lang,
    ui::route::{Confirmation, Route},
};

pub(in crate::ui) fn pause(series: Series, backdrop: Option<Scene>) -> Menu {
    let pause = Pause {
        has_people: !series.people().is_empty(),
        is_board_hidden: backdrop.is_none(),
        series,
    };
    Menu::titled(
        MenuKind::Plain,
        backdrop,
        |cx| cx.lang.paused().into(),
        move |settings| pause.items(settings.lang),
    )
}

struct Pause {
    series: Series,
    has_people: bool,
    is_board_hidden: bool,
}

impl Pause {
    fn items(&self, lang: Lang) -> Vec<Item> {
        let mut items = vec![self.back_to_game(lang)];
        if self.series.game().ending().is_none() {
            items.push(self.resign(lang));
        }
        if self.series.evening().is_some() {
            items.push(Item::new(lang.standings(), Route::Lobby));
        } else if self.series.can_change_partners() {
            let route = Route::Command(Command::ChangePartners);
            items.push(Item::new(lang.change_partners(), route));
        }
        items.push(self.restart(lang));
        items.push(self.new_match(lang));
        if self.has_people {
            let form = Route::Instead(Route::CorrectNames(None).into());
            items.push(Item::new(lang.correct_a_name(), form));
        }
        items.push(Item::new(lang.settings(), Route::Settings));
        items.push(Item::new(lang.start_screen(), Route::Home));
        items.push(Item::new(lang.quit(), Route::Quit));
        items
    }

    fn back_to_game(&self, lang: Lang) -> Item {
        let item = Item::new(lang.back_to_game(), Route::Back);
        if self.is_board_hidden {
            return item.about(lang.board_hidden());
        }
        item
    }

    fn resign(&self, lang: Lang) -> Item {
        let mover = self.series.game().position().mover();
        let team = lang.team(&self.series.terms().seating, mover);
        let is_a_persons_turn = self.series.computer_to_move().is_none();
        let route = confirm_if(is_a_persons_turn, Confirmation::Resign(team));
        Item::new(lang.resign(), route)
    }

    fn restart(&self, lang: Lang) -> Item {
        let loses_moves = !self.series.game().moves().is_empty();
        let route = confirm_if(loses_moves, Confirmation::Restart);
        Item::new(lang.restart(), route)
    }

    fn new_match(&self, lang: Lang) -> Item {
        let is_under_way = self.series.has_moves() && self.series.is_unfinished();
        let terms = self.series.terms().clone();
        let route = confirm_if(is_under_way, Confirmation::NewMatch(terms));
        Item::new(lang.new_match(), route)
    }
}

/// The player is asked to confirm a step only when something is at stake.
fn confirm_if(is_at_stake: bool, step: Confirmation) -> Route {
    if is_at_stake {
        Route::Confirm(step)
    } else {
        route_if_confirmed(step)
    }
}
