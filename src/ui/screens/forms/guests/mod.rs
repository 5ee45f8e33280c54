//! The form for who is at an evening: names are typed, or ticked if they have played before.

mod invitees;

use invitees::{Invitee, Invitees};

use super::{
    clocks::{ClockRow, Clocks},
    contents::{Complaint, Contents, Enter, Row, Typing},
    nets::NetRows,
};
use crate::{
    board::Arrow,
    engine::Level,
    people::{KnownPeople, NetChoice, Nets},
    series::{Attendance, Evening, GuestError, Mode, Name, Player, Rotation, Seat, Series, Terms},
    session::Match,
    settings::Lang,
    ui::{Route, widgets::TextField},
};

pub(in crate::ui) struct GuestList {
    people: Invitees,
    nets: NetRows,
    new_name: TextField,
    /// The person last added, to whom → on the row for a new name gives the net.
    last_added: Option<usize>,
    /// A name that was just typed, of someone who was here already.
    repeated: Option<Name>,
    mode: Mode,
    rotation: Rotation,
    /// Its players have their numbers in `people`.
    clocks: Clocks,
    /// The evening in play. Once it has begun, only its people can change.
    in_play: Option<Series>,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Id {
    Person(usize),
    NewName,
    Mode,
    Rotation,
    Clock(ClockRow),
    Finish,
}

impl GuestList {
    /// For a new evening, filled in with the last one's terms. `level` is that of the computer on offer.
    pub fn for_a_new_evening(last: Option<&Series>, known: KnownPeople, level: Level) -> Self {
        let mut list = Self::new(last, NetRows::new(known, Nets::default()), level);
        list.people.only_offer(&list.nets.people);
        list
    }

    pub fn for_the_evening_in_play(current: &Match, known: KnownPeople, level: Level) -> Self {
        let nets = NetRows::new(known, current.nets());
        Self {
            in_play: Some(current.series().clone()),
            ..Self::new(Some(current.series()), nets, level)
        }
    }

    fn new(evening: Option<&Series>, nets: NetRows, level: Level) -> Self {
        let people = Invitees::new(evening, &nets.people, level);
        let mut clocks = Clocks::new(evening.and_then(|series| series.terms().clock));
        for person in &people.all {
            clocks.add_own_clock(person.player.clock);
        }
        Self {
            people,
            nets,
            new_name: TextField::default(),
            last_added: None,
            repeated: None,
            mode: evening.map_or(Mode::Singles, |series| series.terms().seating.mode),
            rotation: evening
                .and_then(Series::evening)
                .map(|evening| evening.rotation)
                .unwrap_or_default(),
            clocks,
            in_play: None,
        }
    }

    fn add(&mut self, typed: &Name) {
        let who = self.nets.people.who(typed);
        match self.people.called(&who.name) {
            Some(number) if self.people.all[number].is_here => {
                self.repeated = Some(who.name.clone());
            }
            Some(_) => {}
            None => self.clocks.add_own_clock(None),
        }
        self.last_added = Some(self.people.add(who.player()));
    }

    /// Commas separate names, unless the whole text is the name of someone already listed.
    fn add_typed_names(&mut self) {
        let typed = std::mem::take(&mut self.new_name);
        let whole = Name::new(typed.text());
        if let Some(name) = whole.filter(|name| self.people.called(name).is_some()) {
            return self.add(&name);
        }
        for name in typed.text().split(',').filter_map(Name::new) {
            self.add(&name);
        }
    }

    fn change_player(&mut self, number: usize, arrow: Arrow) {
        let person = &mut self.people.all[number];
        person.is_here = true;
        match person.player.computer {
            Some(level) => person.player.computer = Some(arrow.choose(level, &Level::ALL)),
            None => self.nets.step(&mut person.player),
        }
    }

    fn give_the_net_to_the_last_added(&mut self) {
        if let Some(number) = self.last_added {
            let player = &mut self.people.all[number].player;
            if player.computer.is_none() {
                self.nets.choose(player, Some(NetChoice::On));
            }
        }
    }

    fn players(&self) -> Vec<Player> {
        let mut players = Vec::new();
        for number in self.people.here() {
            let mut player = self.people.all[number].player.clone();
            player.clock = self.clocks.own(number);
            player.has_net = player
                .persons_name()
                .is_some_and(|name| self.nets.people.has_net(name));
            players.push(player);
        }
        players
    }

    /// A name that is left blank comes back.
    fn as_shown(&self, number: usize) -> Player {
        let person = &self.people.all[number];
        match person.name.name().filter(|_| person.name.is_edited()) {
            Some(typed) => self.nets.people.who(&typed).player(),
            None => person.player.clone(),
        }
    }

    fn person_row(&self, number: usize, lang: Lang) -> Row<'_> {
        let person = &self.people.all[number];
        let mut row = self.nets.row(&self.as_shown(number), lang);
        row.tick = Some(person.is_here);
        row.enter = if person.name.is_edited() {
            Enter::Next
        } else {
            Enter::Tick
        };
        if person.is_typed {
            row.typing = Typing::Name(&person.name);
            row.about = lang.about_guest();
        } else if let Some(name) = &person.player.name {
            row.label = name.as_str().into();
            row.about = lang.about_known_guest();
        } else {
            row.label = lang.computer().into();
            row.about = lang.about_computer_guest();
        }
        row
    }

    fn new_name_row(&self, lang: Lang) -> Row<'_> {
        let is_blank = self.new_name.name().is_none();
        let has_someone = !is_blank || self.last_added.is_some();
        let enter = if !is_blank {
            Enter::Add
        } else if self.in_play.is_some() {
            Enter::Done
        } else {
            Enter::Skip
        };
        let arrows = if has_someone {
            Some(lang.safety_net())
        } else {
            None
        };
        Row {
            label: lang.new_name().into(),
            typing: Typing::Name(&self.new_name),
            arrows,
            about_net: Some(lang.about_net()),
            enter,
            about: lang.about_new_name(),
            ..Row::default()
        }
    }

    fn last_row(&self, lang: Lang) -> Row<'_> {
        let here = self.people.here().count();
        let row = if self.in_play.is_some() {
            Row::last(lang.done(here), Enter::Done)
        } else {
            Row::last(lang.start_evening(here), Enter::Start)
        };
        Row {
            about: self.about_the_numbers(lang),
            ..row
        }
    }

    fn about_the_numbers(&self, lang: Lang) -> &'static str {
        let is_one_short = self.people.here().count() + 1 == self.mode.seats().len();
        if self.mode == Mode::Doubles && is_one_short {
            lang.about_stand_in()
        } else {
            ""
        }
    }
}

impl Contents for GuestList {
    type Id = Id;

    fn title(&self, lang: Lang) -> String {
        lang.who_is_here().into()
    }

    fn people(&self) -> &KnownPeople {
        &self.nets.people
    }

    fn warning(&self, lang: Lang) -> Option<String> {
        Some(lang.already_here(self.repeated.as_ref()?.as_str()))
    }

    fn ids(&self) -> Vec<Id> {
        let mut ids: Vec<_> = self.people.above.iter().copied().map(Id::Person).collect();
        ids.push(Id::NewName);
        ids.extend(self.people.below.iter().copied().map(Id::Person));
        if self.in_play.is_none() {
            ids.extend([Id::Mode, Id::Rotation, Id::Clock(ClockRow::Common)]);
        }
        let clock_rows = self.clocks.unequal_rows(self.people.here());
        ids.extend(clock_rows.into_iter().map(Id::Clock));
        ids.push(Id::Finish);
        ids
    }

    fn first_focus(&self) -> Id {
        Id::NewName
    }

    fn row_for_letters(&self) -> Option<Id> {
        Some(Id::NewName)
    }

    fn seated_besides(&self, id: Id) -> Vec<Name> {
        let others = self
            .people
            .here()
            .filter(|&number| Id::Person(number) != id);
        others
            .filter_map(|number| self.people.all[number].player.name.clone())
            .collect()
    }

    fn row(&self, id: Id, lang: Lang) -> Row<'_> {
        match id {
            Id::Person(number) => self.person_row(number, lang),
            Id::NewName => self.new_name_row(lang),
            Id::Mode => Row {
                about: self.about_the_numbers(lang),
                starts_group: true,
                ..Row::choice(lang.games(), lang.mode(self.mode))
            },
            Id::Rotation => Row {
                about: match self.rotation {
                    Rotation::Round => lang.about_rounds(),
                    Rotation::Stay => lang.about_staying_on(),
                },
                ..Row::choice(lang.turns(), lang.rotation(self.rotation, self.mode))
            },
            Id::Clock(id) => {
                let name_of = |number: usize| lang.guest(&self.people.all[number].player);
                let starts_group = self.in_play.is_some() && id == ClockRow::Unequal;
                Row {
                    starts_group,
                    ..self.clocks.row(id, self.mode, lang, name_of)
                }
            }
            Id::Finish => self.last_row(lang),
        }
    }

    fn field(&mut self, id: Id) -> Option<&mut TextField> {
        match id {
            Id::Person(number) if self.people.all[number].is_typed => {
                Some(&mut self.people.all[number].name)
            }
            Id::NewName => Some(&mut self.new_name),
            Id::Clock(row) => self.clocks.field(row),
            _ => None,
        }
    }

    fn note_typing(&mut self, id: Id) {
        let Id::Person(number) = id else { return };
        let Invitee { player, name, .. } = &self.people.all[number];
        let correction = name
            .name()
            .filter(|name| self.nets.is_a_correction(player, name));
        self.nets.note_typing(player, correction.as_ref());
    }

    fn commit(&mut self, id: Id, lang: Lang) -> Result<(), Complaint> {
        self.repeated = None;
        match id {
            Id::Person(number) => {
                self.people.replace(number, self.as_shown(number), lang)?;
                self.nets.take_typing();
            }
            Id::NewName => self.add_typed_names(),
            Id::Clock(row) => self.clocks.commit(row, lang)?,
            Id::Mode | Id::Rotation | Id::Finish => {}
        }
        Ok(())
    }

    fn add_lines(&mut self, lines: &[&str], lang: Lang) -> Result<(), Complaint> {
        if lines.len() > Evening::MOST {
            return Err(lang.guest_error(&GuestError::TooMany));
        }
        for line in lines {
            // A field cuts a line to the length of a name that could have been typed.
            let mut field = TextField::default();
            field.insert(line.trim().trim_end_matches(','));
            if let Some(name) = Name::new(field.text()) {
                self.add(&name);
            }
        }
        Ok(())
    }

    fn adjust(&mut self, id: Id, arrow: Arrow) {
        match id {
            Id::Person(number) => self.change_player(number, arrow),
            Id::NewName => self.give_the_net_to_the_last_added(),
            Id::Mode => self.mode = self.mode.other(),
            Id::Rotation => self.rotation = arrow.choose(self.rotation, &Rotation::ALL),
            Id::Clock(row) => self.clocks.adjust(row, arrow),
            Id::Finish => {}
        }
    }

    fn set_tick(&mut self, id: Id, is_ticked: bool) {
        if let Id::Person(number) = id {
            self.people.all[number].is_here = is_ticked;
        }
    }

    fn finish(&self, lang: Lang) -> Result<Route, Complaint> {
        if let Some(series) = &self.in_play {
            let trial = series.clone().attend(Attendance::Only(self.players()));
            trial.map_err(|error| lang.guest_error(&error))?;
            let listed = self.people.all.iter().map(|person| &person.player);
            let nets = self.nets.nets.only_of(listed);
            return Ok(Route::ChangeGuests(self.players(), nets));
        }
        let evening = Evening::new(self.rotation, self.players());
        let evening = evening.map_err(|error| lang.guest_error(&error))?;
        let mut terms = Terms {
            evening: Some(evening.into()),
            clock: self.clocks.common(),
            ..Terms::default()
        };
        terms.seating.mode = self.mode;
        let nets = self.nets.nets.only_of(terms.players());
        Ok(Route::PlayAsSetUp(Series::new(terms, Seat::Red), nets))
    }
}
