use super::*;
use crate::{
    record::Record,
    series::{Name, Series},
    settings::Setting,
};

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn series(text: &str) -> Series {
    text.parse::<Record>().unwrap().series
}

/// The saves, from the latest, and the lines of the settings.
#[derive(Default)]
struct Folder {
    saves: Vec<Series>,
    lines: Vec<String>,
}

impl Folder {
    fn of(names: &[&str]) -> Self {
        let save = |name| series(&format!("[Red '{name}']"));
        Self {
            saves: names.iter().map(save).collect(),
            lines: Vec::new(),
        }
    }

    fn people(&self) -> KnownPeople {
        let mut profiles = Profiles::default();
        for line in &self.lines {
            if let Ok(Some(Setting::Profile(change))) = Setting::from_line(line, false) {
                profiles.apply(change);
            }
        }
        let mut people = KnownPeople::new(profiles);
        for save in &self.saves {
            people.add(save);
        }
        people.add_those_with_nets();
        people
    }

    fn store(&mut self, changes: Vec<ProfileChange>) {
        for change in changes {
            Setting::Profile(change).put_in(&mut self.lines);
        }
    }

    fn rename(&mut self, old: &str, new: &str) {
        let correction = self.people().correction(&name(old), &name(new));
        self.store(correction.unwrap().changes);
    }

    fn play(&mut self, person: &str) {
        let saved = self.people().profiles.saved_name(&name(person));
        let save = series(&format!("[Red '{}']", saved.as_str()));
        self.saves.insert(0, save);
    }

    /// Who played each save, from the latest.
    fn players(&self) -> Vec<String> {
        let people = self.people();
        let mut players = Vec::new();
        for mut save in self.saves.clone() {
            people.respell(&mut save);
            players.extend(save.terms().names().map(|name| name.as_str().to_owned()));
        }
        players
    }

    fn suggested(&self, typed: &str) -> Vec<(Likeness, String)> {
        let suggested = self.people().who(&name(typed)).suggested.into_iter();
        Vec::from_iter(suggested.map(|(likeness, name)| (likeness, name.as_str().into())))
    }
}

#[test]
fn a_typed_name_is_like_those_that_differ_in_accents_an_ending_or_one_slip() {
    let folder = Folder::of(&[
        "Zoé",
        "Νίκος",
        "Søren",
        "山田",
        "Aslı",
        "Işık",
        "Đức",
        "मीना",
        "ケン",
        "ゴウ",
        "Lily",
        "Grandpa",
        "Tom",
    ]);
    let alike = [
        (
            Likeness::Accents,
            "ZOE Zoé νικος Νίκος soren Søren ASLI Aslı Isik Işık Duc Đức",
        ),
        (Likeness::Beginning, "νικ Νίκος 山 山田 gr Grandpa"),
        (
            Likeness::Slip,
            "Lilly Lily Granpa Grandpa Lliy Lily Lely Lily Tomm Tom",
        ),
    ];
    for (likeness, pairs) in alike {
        for pair in Vec::from_iter(pairs.split(' ')).chunks(2) {
            assert_eq!(folder.suggested(pair[0]), [(likeness, pair[1].into())]);
            assert!(!folder.people().who(&name(pair[0])).is_known);
        }
    }
    for other in ["川", "मोना", "ゲン", "コ", "Tim", "Lola", "Lilian"] {
        assert_eq!(folder.suggested(other), [], "{other}");
    }
}

#[test]
fn accents_find_a_person_only_if_no_other_is_as_like() {
    let people = Folder::of(&["Zoé", "Léa", "Lèa", "Lily"]).people();
    let found = |typed| people.who(&name(typed)).found().cloned();
    assert_eq!(found("zoe"), Some(name("Zoé")));
    assert_eq!(found("LÈA"), Some(name("Lèa")));
    assert_eq!(
        [found("Lea"), found("Lil"), found("Lilly")],
        [None, None, None]
    );
}

#[test]
fn a_corrected_name_is_free_and_brings_nothing_with_it() {
    let mut folder = Folder::of(&["Sam"]);
    folder.lines = vec!["safety-net = Sam".into(), "not-offered = Sam".into()];
    folder.rename("Sam", "Samuel");
    assert_eq!(
        folder.suggested("sam"),
        [(Likeness::FormerName, "Samuel".into())]
    );
    folder.play("Sam");
    assert_eq!(folder.players(), ["Sam", "Samuel"]);
    let people = folder.people();
    assert!(people.has_net(&name("Samuel")) && !people.has_net(&name("Sam")));
    assert!(people.offered().eq([&name("Sam")]));
    folder.store(people.separation(&name("Sam")).changes);
    assert_eq!(folder.players(), ["Sam [2]", "Sam"]);
}

#[test]
fn renaming_back_leaves_the_settings_as_they_were() {
    for other in ["Samuel", "SAM"] {
        let mut folder = Folder::of(&["Sam", "Bo"]);
        let lines = ["safety-net = Sam", "not-offered = Sam"].map(String::from);
        folder.lines = lines.to_vec();
        folder.rename("Sam", other);
        assert_eq!(folder.players(), [other, "Bo"]);
        folder.rename(other, "Sam");
        assert_eq!(folder.lines, lines);
    }
}

#[test]
fn whatever_is_renamed_each_keeps_their_own_matches_and_net() {
    const NAMES: [&str; 6] = ["Di", "di", "Dii", "Sam", "Samuel", "Bo"];
    for seed in 0..60 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut folder = Folder::default();
        // Each real person's name and net, and who really played each save.
        let mut real: Vec<(&str, bool)> = Vec::new();
        let mut played = Vec::new();
        for _ in 0..40 {
            let typed = rng.choice(NAMES).unwrap();
            let holder = real.iter().position(|(own, _)| name(own).matches(typed));
            match (rng.u8(..4), rng.choice(0..real.len())) {
                (0 | 1, Some(person)) if holder.is_none_or(|holder| holder == person) => {
                    folder.rename(real[person].0, typed);
                    real[person].0 = typed;
                }
                (2, Some(person)) => {
                    let (own, has_net) = &mut real[person];
                    *has_net = !*has_net;
                    let change = folder
                        .people()
                        .profiles
                        .net_change(&name(own), Some(*has_net));
                    folder.store(vec![change]);
                }
                _ => {
                    folder.play(folder.people().who(&name(typed)).name.as_str());
                    played.insert(0, holder.unwrap_or(real.len()));
                    if holder.is_none() {
                        real.push((typed, false));
                    }
                }
            }
            let expected = Vec::from_iter(played.iter().map(|&person| real[person].0));
            assert_eq!(
                folder.players(),
                expected,
                "seed {seed}: {:?}",
                folder.lines
            );
            let people = folder.people();
            assert_eq!(people.names().count(), real.len(), "seed {seed}");
            for (own, has_net) in &real {
                assert_eq!(people.has_net(&name(own)), *has_net, "seed {seed}");
            }
        }
    }
}

#[test]
fn those_who_have_met_under_any_of_their_names_stay_two() {
    let saves = [
        "[Red 'M'] [White 'Dad']",
        "[Red 'Mum'] [White 'D']",
        "[Red 'Bo'] [White 'HAL'] [WhiteComputer 'easy']",
    ];
    let folder = Folder {
        saves: saves.map(series).into(),
        lines: vec!["other-name = M = Mum".into()],
    };
    let correction = |old, new| folder.people().correction(&name(old), &name(new));
    assert!(correction("Dad", "mum").is_err());
    assert!(correction("Bo", "hal").is_err());
    assert!(correction("D", "dad").unwrap().is_merge);
}

#[test]
fn until_it_is_decided_a_net_is_that_of_the_latest_match() {
    let saves = [
        "[Red 'A'] [White 'B'] [RedSafetyNet 'on']",
        "[Red 'B'] [RedSafetyNet 'on']",
    ];
    let mut folder = Folder {
        saves: saves.map(series).into(),
        lines: Vec::new(),
    };
    let nets = |folder: &Folder| ["A", "B"].map(|who| folder.people().has_net(&name(who)));
    assert_eq!(nets(&folder), [true, false]);
    folder.lines = vec!["no-safety-net = A".into(), "safety-net = B".into()];
    assert_eq!(nets(&folder), [false, true]);
}

#[test]
fn a_loop_of_names_in_the_settings_does_no_harm() {
    let mut folder = Folder::of(&["A", "B"]);
    folder.lines = vec!["other-name = A = B".into(), "other-name = B = A".into()];
    assert_eq!(folder.players(), ["A", "B"]);
}
