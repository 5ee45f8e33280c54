//! The screen of every form: its focus, its keys and the mouse.

use super::{
    completion::{Completer, LONGEST_NAME},
    contents::{Complaint, Contents, Enter, Row},
    view::FormView,
};
use crate::{
    board::Arrow,
    series::Name,
    settings::Lang,
    typeset::clip,
    ui::{
        Context, Controls, Gesture, Key, Keymap, Listed, Route, Screen, Target,
        widgets::{Canvas, Edit, List, Scroll, Step, TextField},
    },
};

pub(in crate::ui) struct Form<C: Contents> {
    contents: C,
    focus: C::Id,
    scroll: Scroll,
    complaint: Option<Complaint>,
    /// The names that the form opened with. They are not marked as new, even if no other match has them.
    first_names: Vec<Name>,
    /// The new names that have been asked about, for being one slip from a known one.
    doubted: Vec<Name>,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    Step(Step),
    Edit(Edit),
    /// Shows the next known person in a name field.
    NextPerson,
    Back,
}

impl<C: Contents> Form<C> {
    pub fn new(contents: C) -> Self {
        let name_in = |id| contents.row(id, Lang::default()).name()?.name();
        Self {
            first_names: contents.ids().into_iter().filter_map(name_in).collect(),
            focus: contents.first_focus(),
            contents,
            scroll: Scroll::default(),
            complaint: None,
            doubted: Vec::new(),
        }
    }

    fn name_field(&self) -> Option<&TextField> {
        // What a row takes is the same in every language.
        self.contents.row(self.focus, Lang::default()).name()
    }

    fn is_typing_a_name(&self) -> bool {
        self.name_field()
            .is_some_and(|field| field.is_edited() && !field.text().is_empty())
    }

    fn has_people_to_show(&self) -> bool {
        let row = self.contents.row(self.focus, Lang::default());
        row.name().is_some()
            && (row.tick.is_none() || self.is_typing_a_name())
            && self.contents.people().offered().next().is_some()
    }

    fn completer(&self) -> Completer<'_> {
        self.completer_of(self.focus)
    }

    fn completer_of(&self, id: C::Id) -> Completer<'_> {
        let seated = self.contents.seated_besides(id);
        let can_move = |name: &&Name| self.contents.can_move(name);
        Completer {
            people: self.contents.people(),
            movable: seated.iter().filter(can_move).cloned().collect(),
            seated,
            respelt: self.contents.respells(id),
        }
    }

    /// Edits the field that has the focus. If it is for a name, `complete` then says whom it shows.
    fn edit(
        &mut self,
        edit: impl FnOnce(&mut TextField),
        complete: impl FnOnce(&Completer, &TextField) -> Option<Name>,
    ) {
        let Some(mut field) = self.contents.field(self.focus).cloned() else {
            return;
        };
        edit(&mut field);
        if self.name_field().is_some() {
            field.completion = complete(&self.completer(), &field);
        }
        if let Some(place) = self.contents.field(self.focus) {
            *place = field;
        }
        self.complaint = None;
        self.contents.note_typing(self.focus);
    }

    /// Erasing first takes off what a completion has added, which is how to name someone new.
    fn press_editing_key(&mut self, edit: Edit) {
        let is_a_guess = self.name_field().is_some_and(|field| {
            field.completion.is_some() && field.completion != self.completer().named_in(field)
        });
        let change = |field: &mut TextField| match edit {
            Edit::Backspace | Edit::Delete if is_a_guess => {}
            Edit::Backspace | Edit::Delete | Edit::Clear => field.edit(edit),
            Edit::Left | Edit::Right | Edit::Start | Edit::End => {
                field.take_completion();
                field.edit(edit);
            }
        };
        self.edit(change, |completer, field| completer.named_in(field));
    }

    fn show_next_person(&mut self) {
        let Some(field) = self.name_field() else {
            return;
        };
        let next = self.completer().next(field);
        // In a field that is not being typed in, this clears the text.
        self.edit(|field| field.insert(""), |_, _| next);
    }

    /// In a list of names, a comma ends the one that is shown, unless it is the next letter of that.
    fn ends_a_name(&self, text: &str) -> bool {
        let is_part_of_it = self.name_field().is_some_and(|field| {
            let shown = field.completion.as_ref().map_or("", Name::as_str);
            shown.chars().nth(field.text().chars().count()) == Some(',')
        });
        text == "," && self.contents.row_for_letters() == Some(self.focus) && !is_part_of_it
    }

    fn place_of_focus(&self, ids: &[C::Id]) -> usize {
        ids.iter().position(|&id| id == self.focus).unwrap_or(0)
    }

    /// Takes in what was typed, and says whether it could. If not, the focus must stay.
    fn commit(&mut self, lang: Lang) -> bool {
        if let Some(field) = self.contents.field(self.focus) {
            field.take_completion();
        }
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

    /// A row whose name may be a slip, that name, and the known one.
    fn next_doubt(&self) -> Option<(C::Id, Name, Name)> {
        self.contents.ids().into_iter().find_map(|id| {
            let row = self.contents.row(id, Lang::default());
            let name = row.name()?.name().filter(|_| row.tick != Some(false))?;
            if self.first_names.contains(&name) || self.doubted.contains(&name) {
                return None;
            }
            let known = self.completer_of(id).one_slip_from(&name)?;
            Some((id, name, known))
        })
    }

    /// People pass over a remark, so the form first goes back to any such name, once.
    fn finish(&mut self, lang: Lang) -> Option<Route> {
        if let Some((id, name, known)) = self.next_doubt() {
            self.focus = id;
            self.contents.field(id)?.edit(Edit::End);
            let short = |name: &Name| clip(name.as_str(), LONGEST_NAME).into_owned();
            self.complaint = Some(lang.ask_if_new(&short(&name), &short(&known)));
            self.doubted.push(name);
            return None;
        }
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
        if self.ends_a_name(text) {
            self.commit(lang);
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
            self.edit(
                |field| field.insert(&accepted),
                |completer, field| completer.first(field),
            );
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
        if self.has_people_to_show() {
            let key = if self.is_typing_a_name() {
                Key::PageDown
            } else {
                Key::Char(' ')
            };
            keys = keys.unlisted([(Key::PageDown, Action::NextPerson)]);
            keys = keys.key(key, Action::NextPerson, lang.key_known(), Listed::Usually);
        }
        if has_something_to_change && !changing.is_empty() {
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
            Action::Edit(edit) => self.press_editing_key(edit),
            Action::NextPerson => self.show_next_person(),
            Action::Back => return Some(Route::Back),
        }
        None
    }
}

impl<C: Contents> Screen for Form<C> {
    fn gesture(&mut self, gesture: Gesture, cx: &Context) -> Option<Route> {
        match gesture {
            // No name begins with a space.
            Gesture::Text(" ") if !self.is_typing_a_name() => self.show_next_person(),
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
        // Where there is no name to type or to choose, it stands for Enter, as on other screens.
        if c == ' ' {
            return self.is_typing_a_name() || self.has_people_to_show();
        }
        row.accepts(c) || (c.is_alphabetic() && self.contents.row_for_letters().is_some())
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let ids = self.contents.ids();
        let rows: Vec<_> = ids
            .iter()
            .map(|&id| self.contents.row(id, cx.lang))
            .collect();
        let remark = |field| self.completer().remark(field, cx.lang);
        let warning = self
            .name_field()
            .and_then(remark)
            .or(self.contents.warning(cx.lang));
        let view = FormView {
            title: &self.contents.title(cx.lang),
            rows: &rows,
            focus: self.place_of_focus(&ids),
            scroll: &self.scroll,
            is_new: &|name| {
                self.contents.people().find(name).is_none()
                    && !self.first_names.iter().any(|first| first.is(name))
            },
            warning: self
                .complaint
                .as_deref()
                .or(cx.notice)
                .or(warning.as_deref()),
        };
        view.draw(&mut canvas.pen(cx.layout.sheet));
    }
}
