//! Who is at an evening: names are typed, or ticked if they have played before.

mod view;

use crate::{
    board::Arrow,
    engine::Level,
    series::{Attendance, Evening, Mode, Name, Player, Rotation, Seat, Series, Terms, TimeLimit},
    settings::Lang,
    ui::{
        input::{Gesture, Key},
        keys::{Keymap, Listed},
        route::Route,
        screen::{Context, Controls, Screen},
        widgets::{Canvas, Chosen, ClockField, Edit, List, Step, TextField},
    },
};

pub(in crate::ui) struct Guests {
    people: Vec<Person>,
    name: TextField,
    /// `None` once the evening has begun, when only its people can change.
    rules: Option<Rules>,
    list: List,
    complaint: Option<String>,
}

struct Person {
    player: Player,
    is_here: bool,
    clock: ClockField,
}

#[derive(Default)]
struct Rules {
    mode: Mode,
    rotation: Rotation,
    clock: ClockField,
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Name,
    Person(usize),
    Mode,
    Rotation,
    Clock,
    Start,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    List(Step),
    Edit(Edit),
    Back,
}

impl Person {
    fn new(player: Player, is_here: bool) -> Self {
        Self { clock: ClockField::new(player.clock), player, is_here }
    }
}

impl Guests {
    /// `level` is that of the computer on offer.
    pub fn new(known: Vec<Name>, series: Option<&Series>, level: Level) -> Self {
        let evening = series.and_then(Series::evening);
        let mut people: Vec<_> = evening
            .iter()
            .flat_map(|it| &it.guests)
            .map(|it| Person::new(it.player.clone(), true))
            .collect();
        for player in known
            .into_iter()
            .map(|name| Player::person(Some(name)))
            .chain([Player::computer(level)])
        {
            if !people.iter().any(|it| it.player.is(&player)) {
                people.push(Person::new(player, false));
            }
        }
        Self {
            people,
            name: TextField::default(),
            rules: evening.is_none().then(Rules::default),
            list: List::default(),
            complaint: None,
        }
    }

    fn rows(&self) -> Vec<Row> {
        let rules =
            [Row::Mode, Row::Rotation, Row::Clock].into_iter().filter(|_| self.rules.is_some());
        [Row::Name]
            .into_iter()
            .chain((0..self.people.len()).map(Row::Person))
            .chain(rules)
            .chain([Row::Start])
            .collect()
    }

    fn row(&self) -> Row {
        self.rows()[self.list.selected]
    }

    fn here(&self) -> usize {
        self.people.iter().filter(|it| it.is_here).count()
    }

    fn needs_a_stand_in(&self) -> bool {
        self.rules
            .as_ref()
            .is_some_and(|it| it.mode.seats().len() == self.here() + 1 && it.mode == Mode::Doubles)
    }

    fn field(&mut self) -> Option<&mut TextField> {
        match self.row() {
            Row::Name => Some(&mut self.name),
            Row::Person(at) => Some(&mut self.people[at].clock.field),
            Row::Clock => self.rules.as_mut().map(|it| &mut it.clock.field),
            _ => None,
        }
    }

    /// Ticks the names that have been typed. Those who are here come first, in the order given.
    fn add_names(&mut self) {
        for name in Name::list(std::mem::take(&mut self.name).text()).into_iter().flatten() {
            let player = Player::person(Some(name));
            let known = self
                .people
                .iter()
                .position(|it| it.player.is(&player))
                .map(|at| self.people.remove(at));
            let place = self.people.iter().rposition(|it| it.is_here).map_or(0, |last| last + 1);
            self.people.insert(
                place,
                Person { is_here: true, ..known.unwrap_or(Person::new(player, true)) },
            );
        }
    }

    /// Moves the focus, once what was typed has been taken in.
    fn go(
        &mut self,
        lang: Lang,
        choose: impl FnOnce(&mut List, usize) -> Option<Chosen>,
    ) -> Option<Route> {
        let clocks = self
            .people
            .iter_mut()
            .map(|it| &mut it.clock)
            .chain(self.rules.as_mut().map(|it| &mut it.clock));
        self.complaint = clocks.filter_map(|it| it.commit(lang).err()).next();
        let (was_typing, rows) = (!self.name.text().is_empty(), self.rows().len());
        let chosen = self.complaint.is_none().then(|| choose(&mut self.list, rows))?;
        let row = self.row();
        self.add_names();
        if matches!(row, Row::Mode | Row::Rotation | Row::Clock | Row::Start) {
            self.list.selected += self.rows().len() - rows;
        }
        match (chosen?, row) {
            (Chosen::Adjust(arrow), _) => self.adjust(row, arrow),
            (_, Row::Name) if was_typing => {}
            (_, Row::Name) => self.list.selected = 1 + self.people.len(),
            (_, Row::Person(at)) => self.people[at].is_here ^= true,
            (_, Row::Start) => {
                return self.finish(lang).map_err(|why| self.complaint = Some(why)).ok();
            }
            _ => self.list.selected += 1,
        }
        None
    }

    fn adjust(&mut self, row: Row, arrow: Arrow) {
        match (row, &mut self.rules) {
            (Row::Person(at), _) => {
                let Person { player, is_here, .. } = &mut self.people[at];
                player.computer = player.computer.map(|level| arrow.choose(level, &Level::ALL));
                (player.has_net, *is_here) = (player.computer.is_none() && !player.has_net, true);
            }
            (Row::Mode, Some(rules)) => {
                rules.mode = arrow.choose(rules.mode, &[Mode::Singles, Mode::Doubles])
            }
            (Row::Rotation, Some(rules)) => {
                rules.rotation = arrow.choose(rules.rotation, &Rotation::ALL)
            }
            (Row::Clock, Some(rules)) => rules.clock.adjust(arrow),
            _ => {}
        }
    }

    fn finish(&self, lang: Lang) -> Result<Route, String> {
        let here = self.people.iter().filter(|it| it.is_here);
        let players =
            here.map(|it| Player { clock: it.clock.limit(), ..it.player.clone() }).collect();
        let Some(rules) = &self.rules else { return Ok(Route::Attend(Attendance::Only(players))) };
        let evening =
            Evening::new(rules.rotation, players).map_err(|error| lang.guest_error(&error))?;
        let mut terms =
            Terms { evening: Some(evening.into()), clock: rules.clock.limit(), ..Terms::default() };
        terms.seating.mode = rules.mode;
        Ok(Route::Begin(Series::new(terms, Seat::Red)))
    }
}

impl Controls for Guests {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let (lang, sideways) = (cx.lang, [Arrow::Left, Arrow::Right]);
        let enter = match self.row() {
            Row::Person(_) => lang.key_tick(),
            Row::Start if self.rules.is_none() => lang.key_done(),
            Row::Start => lang.key_start(),
            _ => lang.key_next(),
        };
        let (keys, edits) = (
            List::keys(lang, enter, Action::List),
            Edit::KEYS.map(|(key, edit)| (key, Action::Edit(edit))),
        );
        match self.row() {
            Row::Name => keys.unlisted(edits).unlisted(
                sideways
                    .map(Key::Arrow)
                    .into_iter()
                    .zip([Edit::Left, Edit::Right].map(Action::Edit)),
            ),
            Row::Start => keys,
            _ => keys
                .arrows(
                    &sideways,
                    |it| Action::List(Step::Arrow(it)),
                    lang.key_change(),
                    Listed::Usually,
                )
                .unlisted(edits.into_iter().skip(2)),
        }
        .key(Key::Escape, Action::Back, lang.key_back(), Listed::Always)
    }

    fn act(&mut self, action: Action, cx: &Context) -> Option<Route> {
        match action {
            Action::List(step) => self.go(cx.lang, |list, rows| list.step(step, rows)),
            Action::Edit(edit) => self.field().map(|it| it.edit(edit)).and(None),
            Action::Back => Some(Route::Back),
        }
    }
}

impl Screen for Guests {
    fn gesture(&mut self, gesture: Gesture, cx: &Context) -> Option<Route> {
        match gesture {
            Gesture::Text(text) => {
                // A pasted list has a name on each line.
                let text: String =
                    text.replace(['\n', '\r'], ",").chars().filter(|&c| self.takes(c)).collect();
                self.field().filter(|_| !text.is_empty())?.insert(&text);
                None
            }
            Gesture::Hover(_) => None,
            _ => self.go(cx.lang, |list, rows| list.point(gesture, rows)),
        }
    }

    fn takes(&self, c: char) -> bool {
        self.row() == Row::Name
            || (matches!(self.row(), Row::Person(_) | Row::Clock) && TimeLimit::is_part(c))
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.view(canvas, cx);
    }
}
