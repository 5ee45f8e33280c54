//! The screen of every form: its focus, its keys and the mouse.

use super::{
    contents::{Complaint, Contents, Enter, Row},
    view::FormView,
};
use crate::{
    board::Arrow,
    series::Name,
    settings::Lang,
    store::Tables,
    typeset::clip,
    ui::{
        Context, Controls, Gesture, Key, Keymap, Listed, Route, Screen, Target,
        widgets::{Canvas, Edit, List, Scroll, Step, TextField},
    },
};

/// The most columns of a name, in the line that offers to complete it.
const LONGEST_OFFER: usize = 24;

pub(in crate::ui) struct Form<C: Contents> {
    contents: C,
    focus: C::Id,
    scroll: Scroll,
    complaint: Option<Complaint>,
    /// The names that can be completed, the latest to play first.
    known_names: Vec<Name>,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    Step(Step),
    Edit(Edit),
    Complete,
    Back,
}

impl<C: Contents> Form<C> {
    pub fn new(contents: C, tables: &Tables) -> Self {
        let names = tables.people().iter().flat_map(|person| &person.name);
        let focus = contents.first_focus();
        Self {
            contents,
            focus,
            scroll: Scroll::default(),
            complaint: None,
            known_names: names.cloned().collect(),
        }
    }

    /// The known name that is being typed. It is only shown until a key takes it, since `Jo` may
    /// well be someone other than `John`.
    fn completion(&self) -> Option<&Name> {
        let field = self.contents.row(self.focus, Lang::default()).name()?;
        let typed = Name::new(field.text())?;
        let is_whole = self.known_names.iter().any(|name| name.is(&typed));
        if is_whole || !field.is_edited() || !field.is_at_end() {
            return None;
        }
        let mut names = self.known_names.iter();
        names.find(|name| name.after(field.text()).is_some())
    }

    fn edit(&mut self, edit: impl FnOnce(&mut TextField)) {
        if let Some(field) = self.contents.field(self.focus) {
            edit(field);
            self.contents.note_typing(self.focus);
        }
    }

    fn complete(&mut self) {
        if let Some(name) = self.completion().cloned() {
            self.edit(|field| field.replace(name.as_str()));
        }
    }

    fn place_of_focus(&self, ids: &[C::Id]) -> usize {
        ids.iter().position(|&id| id == self.focus).unwrap_or(0)
    }

    /// Takes in what was typed, and says whether it could. If not, the focus must stay.
    fn commit(&mut self, lang: Lang) -> bool {
        self.complaint = self.contents.commit(self.focus, lang).err();
        if self.complaint.is_some() {
            return false;
        }
        if let Some(field) = self.contents.field(self.focus) {
            field.leave();
        }
        true
    }

    /// Takes in what was typed, then moves the focus.
    /// `choose` is given the focus's place and the number of rows, and returns the new place.
    fn move_focus(&mut self, lang: Lang, choose: impl FnOnce(usize, usize) -> usize) {
        if !self.commit(lang) {
            return;
        }
        let ids = self.contents.ids();
        let place = choose(self.place_of_focus(&ids), ids.len());
        self.focus = ids[place.min(ids.len() - 1)];
    }

    /// Takes in what was typed, then moves to a row. Says whether it got there.
    fn go_to(&mut self, id: C::Id, lang: Lang) -> bool {
        if !self.commit(lang) || !self.contents.ids().contains(&id) {
            return false;
        }
        self.focus = id;
        true
    }

    fn adjust(&mut self, id: C::Id, arrow: Arrow, lang: Lang) {
        if self.go_to(id, lang) {
            self.contents.adjust(id, arrow);
        }
    }

    fn finish(&mut self, lang: Lang) -> Option<Route> {
        match self.contents.finish(lang) {
            Ok(route) => Some(route),
            Err(complaint) => {
                self.complaint = Some(complaint);
                None
            }
        }
    }

    fn enter(&mut self, lang: Lang) -> Option<Route> {
        let row = self.contents.row(self.focus, lang);
        let was_ticked = row.tick == Some(true);
        match row.enter {
            Enter::Next => {
                self.move_focus(lang, |place, _| place + 1);
                // Someone who presses Enter all the way down the form must not swap on the way.
                if self.contents.row(self.focus, lang).enter == Enter::Swap {
                    self.move_focus(lang, |place, _| place + 1);
                }
            }
            Enter::Swap => self.adjust(self.focus, Arrow::Right, lang),
            Enter::Skip => self.move_focus(lang, |_, count| count - 1),
            Enter::Add => {
                self.commit(lang);
            }
            Enter::Tick => {
                if self.commit(lang) {
                    self.contents.set_tick(self.focus, !was_ticked);
                }
            }
            Enter::Start | Enter::Done => {
                if self.commit(lang) {
                    return self.finish(lang);
                }
            }
        }
        None
    }

    /// What a click means is settled by what was on show, before any typed text changes the rows.
    fn click(&mut self, target: Target, lang: Lang) -> Option<Route> {
        let (Target::Row(place) | Target::Adjust(place, _)) = target else {
            return None;
        };
        let id = *self.contents.ids().get(place)?;
        if let Target::Adjust(_, arrow) = target {
            self.adjust(id, arrow, lang);
            return None;
        }
        let row = self.contents.row(id, lang);
        let Row {
            tick,
            enter,
            colour,
            ..
        } = row;
        let is_person = colour.is_some() || row.name().is_some();
        if !self.go_to(id, lang) {
            return None;
        }
        if enter.finishes() && !is_person {
            return self.finish(lang);
        }
        if let Some(was_ticked) = tick {
            self.contents.set_tick(id, !was_ticked);
        } else if !is_person {
            self.contents.adjust(id, Arrow::Right);
        }
        None
    }

    fn type_text(&mut self, text: &str, lang: Lang) {
        let has_name = self.contents.row(self.focus, lang).name().is_some();
        if !has_name
            && text.contains(char::is_alphabetic)
            && let Some(id) = self.contents.row_for_letters()
            && !self.go_to(id, lang)
        {
            return;
        }
        let lines: Vec<_> = text
            .split(['\n', '\r'])
            .filter(|line| !line.trim().is_empty())
            .collect();
        if lines.len() > 1 && self.contents.row_for_letters() == Some(self.focus) {
            self.commit(lang);
            self.complaint = self.contents.add_lines(&lines, lang).err();
            return;
        }
        let row = self.contents.row(self.focus, lang);
        let accepted: String = text.chars().filter(|&c| row.accepts(c)).collect();
        if !accepted.is_empty() {
            self.edit(|field| field.insert(&accepted));
        }
    }
}

impl<C: Contents> Controls for Form<C> {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let lang = cx.lang;
        let row = self.contents.row(self.focus, cx.lang);
        let change = |arrow| Action::Step(Step::Arrow(arrow));
        let edit = |(key, edit)| (key, Action::Edit(edit));
        let mut keys = List::keys(lang, row.enter.words(lang), Action::Step);
        keys = keys.unlisted(Edit::ERASING_KEYS.map(edit));

        let mut changing: &[Arrow] = &[Arrow::Left, Arrow::Right];
        if let Some(name) = row.name()
            && row.has_caret()
        {
            keys = keys.unlisted(Edit::CARET_KEYS.map(edit));
            // The arrows move the caret, except that → changes the value from the end of the name.
            changing = if name.is_at_end() {
                &[Arrow::Right]
            } else {
                &[]
            };
        }
        let has_something_to_change = row.arrows.is_some() || row.value.is_some();
        if self.completion().is_some() {
            let taking = [Key::Tab, Key::Arrow(Arrow::Right)].map(|key| (key, Action::Complete));
            keys = keys.group(taking, lang.key_complete(), Listed::Always);
        } else if has_something_to_change && !changing.is_empty() {
            let does = row.arrows.unwrap_or(lang.key_change());
            keys = keys.arrows(changing, change, does, Listed::Usually);
        }
        keys.back(Action::Back, lang, Listed::Always)
    }

    fn act(&mut self, action: Action, cx: &Context) -> Option<Route> {
        match action {
            Action::Step(Step::Enter) => return self.enter(cx.lang),
            Action::Step(Step::Arrow(arrow @ (Arrow::Left | Arrow::Right))) => {
                self.adjust(self.focus, arrow, cx.lang);
            }
            Action::Step(Step::Arrow(arrow)) => {
                self.move_focus(cx.lang, |place, count| arrow.cycle(place, count));
            }
            Action::Step(Step::To(place)) => self.move_focus(cx.lang, |_, _| place),
            Action::Edit(edit) => self.edit(|field| field.edit(edit)),
            Action::Complete => self.complete(),
            Action::Back => return Some(Route::Back),
        }
        None
    }
}

impl<C: Contents> Screen for Form<C> {
    fn gesture(&mut self, gesture: Gesture, cx: &Context) -> Option<Route> {
        match gesture {
            Gesture::Text(text) => self.type_text(text, cx.lang),
            Gesture::Click(target) => return self.click(target, cx.lang),
            Gesture::Scroll(arrow) => {
                self.move_focus(cx.lang, |place, count| arrow.nudge(place, count));
            }
            // A nudge of the mouse must not send half a name to another row.
            Gesture::Hover(_) => {}
        }
        None
    }

    fn takes(&self, c: char) -> bool {
        // What a row takes is the same in every language.
        let row = self.contents.row(self.focus, Lang::default());
        // No name begins with a space, so there it stands for Enter, as on other screens.
        if c == ' ' {
            return row.is_editing_name();
        }
        row.accepts(c) || (c.is_alphabetic() && self.contents.row_for_letters().is_some())
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let ids = self.contents.ids();
        let rows: Vec<_> = ids
            .iter()
            .map(|&id| self.contents.row(id, cx.lang))
            .collect();
        let warning = match self.completion() {
            Some(name) => Some(cx.lang.tab_completes(&clip(name.as_str(), LONGEST_OFFER))),
            None => self.contents.warning(cx.lang),
        };
        let view = FormView {
            title: self.contents.title(cx.lang),
            rows: &rows,
            focus: self.place_of_focus(&ids),
            scroll: &self.scroll,
            completion: self.completion(),
            warning: self
                .complaint
                .as_deref()
                .or(cx.notice)
                .or(warning.as_deref()),
        };
        view.draw(&mut canvas.pen(cx.layout.sheet));
    }
}
