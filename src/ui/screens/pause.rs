//! The menu over a match in play.

use super::{
    confirmation::confirm_if,
    menu::{Item, Menu, MenuKind},
};
use crate::{
    board::Scene,
    series::Series,
    settings::Lang,
    ui::{Confirmation, Errand, Route},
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
        // Only the side to move can resign, and the computer never does.
        if self.series.game().ending().is_none() && self.series.computer_to_move().is_none() {
            items.push(self.resign(lang));
        }
        if self.series.evening().is_some() {
            items.push(Item::new(lang.standings(), Route::Lobby));
        } else if self.series.can_change_partners() {
            let route = confirm_if(!self.series.is_over(), Confirmation::ChangePartners);
            items.push(Item::new(lang.change_partners(), route));
        }
        if self.series.game().ending().is_none() {
            items.push(self.restart(lang));
        }
        items.push(self.new_match(lang));
        if self.has_people {
            let form = |errand| Route::Instead(Route::People(errand).into());
            items.push(Item::new(
                lang.names_title(&self.series),
                form(Errand::Names),
            ));
            items.push(Item::new(lang.net_title(), form(Errand::Nets)));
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
        Item::new(lang.resign(), Route::Confirm(Confirmation::Resign(team)))
    }

    fn restart(&self, lang: Lang) -> Item {
        let has_begun = !self.series.game().is_untouched();
        let route = confirm_if(has_begun, Confirmation::Restart);
        Item::new(lang.restart(), route)
    }

    fn new_match(&self, lang: Lang) -> Item {
        let is_under_way = self.series.has_begun() && self.series.is_unfinished();
        let route = confirm_if(is_under_way, Confirmation::NewMatch);
        Item::new(lang.new_match(), route)
    }
}
