//! The form for a new match: its fields, and what keys do to them.

mod form;
mod view;

use form::{Field, Form};

use crate::{
    board::Arrow,
    series::{Series, Terms},
    settings::Lang,
    ui::{
        input::{Gesture, Key},
        keys::{Keymap, Listed},
        route::Route,
        screen::{Context, Controls, Screen},
        widgets::{Canvas, Chosen, Edit, List, Step},
    },
};

pub(in crate::ui) struct Setup {
    form: Form,
    list: List,
    /// Whether the focus is on who plays a seat, and not on the name.
    on_role: bool,
    complaint: Option<String>,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    List(Step),
    Edit(Edit),
    Role(bool),
    Back,
}

impl Setup {
    pub fn new(terms: Terms) -> Self {
        Self { form: Form::new(terms), list: List::at(1), on_role: false, complaint: None }
    }

    fn field(&self) -> Field {
        self.form.fields().get(self.list.selected).copied().unwrap_or(Field::Start)
    }

    /// A computer's seat has no name to type.
    fn is_on_role(&self) -> bool {
        matches!(self.field(), Field::Seat(seat) if self.on_role || self.form.is_computer(seat))
    }

    /// Moves the focus, unless what was typed in its field cannot be read.
    fn go(
        &mut self,
        lang: Lang,
        choose: impl FnOnce(&mut List, usize) -> Option<Chosen>,
    ) -> Option<Chosen> {
        let (row, on_role) = (self.list.selected, self.is_on_role());
        self.complaint = self.form.commit(self.field(), lang).err();
        let chosen =
            self.complaint.is_none().then(|| choose(&mut self.list, self.form.fields().len()))?;
        self.on_role = on_role && row == self.list.selected;
        chosen
    }

    fn choose(&mut self, chosen: Chosen, clicked: bool) -> Option<Route> {
        match (chosen, self.field()) {
            (Chosen::Adjust(arrow), field) => self.form.adjust(field, arrow),
            (_, Field::Start) => {
                return Some(Route::Start(Series::new(self.form.terms(), self.form.first)));
            }
            (_, Field::Seat(_)) if clicked => self.on_role = false,
            (_, field) if clicked || self.on_role || field == Field::Swap => {
                self.form.adjust(field, Arrow::Right)
            }
            _ => {
                self.list.selected += 1;
                self.list.selected += usize::from(self.field() == Field::Swap);
            }
        }
        None
    }
}

impl Controls for Setup {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let (lang, field, [left, right]) = (cx.lang, self.field(), [Arrow::Left, Arrow::Right]);
        let enter = match field {
            Field::Start => lang.key_start(),
            Field::Swap => lang.key_change(),
            _ if self.on_role => lang.key_change(),
            _ => lang.key_next(),
        };
        let (keys, adjust) =
            (List::keys(lang, enter, Action::List), |arrow| Action::List(Step::Arrow(arrow)));
        let edits = Edit::KEYS.map(|(key, edit)| (key, Action::Edit(edit)));
        match field {
            Field::Seat(seat) if !self.form.is_computer(seat) => {
                let back =
                    if self.on_role { Action::Role(false) } else { Action::Edit(Edit::Left) };
                let on = if self.form.name(seat).is_at_end() {
                    Action::Role(true)
                } else {
                    Action::Edit(Edit::Right)
                };
                keys.unlisted([(Key::Arrow(left), back), (Key::Arrow(right), on)]).unlisted(edits)
            }
            Field::Start => keys,
            _ => keys
                .arrows(&[left, right], adjust, lang.key_change(), Listed::Usually)
                .unlisted(edits.into_iter().skip(2)),
        }
        .key(Key::Escape, Action::Back, lang.key_back(), Listed::Always)
    }

    fn act(&mut self, action: Action, cx: &Context) -> Option<Route> {
        match action {
            Action::List(step) => {
                let on_role = self.on_role;
                let chosen = self.go(cx.lang, |list, rows| list.step(step, rows))?;
                self.on_role = on_role;
                return self.choose(chosen, false);
            }
            Action::Edit(edit) => {
                self.on_role = false;
                self.form.text_field(self.field())?.edit(edit);
            }
            Action::Role(on) => self.on_role = on,
            Action::Back => return Some(Route::Back),
        }
        None
    }
}

impl Screen for Setup {
    fn gesture(&mut self, gesture: Gesture, cx: &Context) -> Option<Route> {
        match gesture {
            Gesture::Text(text) => {
                let text: String = text.chars().filter(|&c| self.field().accepts(c)).collect();
                self.on_role = false;
                self.form.text_field(self.field()).filter(|_| !text.is_empty())?.insert(&text);
                None
            }
            // A nudge of the mouse must not send half a name to another field.
            Gesture::Hover(_) => None,
            _ => self
                .go(cx.lang, |list, rows| list.point(gesture, rows))
                .and_then(|it| self.choose(it, true)),
        }
    }

    fn takes(&self, c: char) -> bool {
        self.field().accepts(c) && !(c == ' ' && self.is_on_role())
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let view = view::View {
            form: &self.form,
            selected: self.list.selected,
            on_role: self.is_on_role(),
            complaint: self.complaint.as_deref(),
        };
        view.draw(&mut canvas.pen(cx.layout.sheet));
    }
}
