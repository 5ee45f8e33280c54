use super::*;
use crate::{record::Record, series::Name};

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn known(profiles: &Profiles, records: &[&str]) -> KnownPeople {
    let mut people = KnownPeople::new(profiles.clone());
    for text in records {
        people.add(&text.parse::<Record>().unwrap().series);
    }
    people
}

fn texts<'a>(names: impl IntoIterator<Item = &'a Name>) -> Vec<&'a str> {
    names.into_iter().map(Name::as_str).collect()
}

#[test]
fn completion_ignores_case_and_accents_in_any_alphabet() {
    let records = [
        "[Red 'Zoéline'] [White 'Zoé']",
        "[Red 'Νίκος'] [White 'Søren']",
        "[Red '山田']",
    ];
    let people = known(&Profiles::default(), &records);
    assert_eq!(texts(people.completions("ZOE")), ["Zoé", "Zoéline"]);
    assert_eq!(texts(people.completions("νικ")), ["Νίκος"]);
    assert_eq!(texts(people.completions("sor")), ["Søren"]);
    assert_eq!(texts(people.completions("山")), ["山田"]);
    assert!(people.completions("川").is_empty());
}

#[test]
fn corrections_in_any_order_leave_one_person_with_their_net() {
    let records = ["[Red 'Dii'] [White 'Bo']", "[Red 'Dii']"];
    let mut profiles = Profiles::default();
    let mut person = name("Dii");
    let mut has_net = false;
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let new = name(rng.choice(["Dii", "Di", "di", "DI", "Diana"]).unwrap());
        let correction = known(&profiles, &records)
            .correction(&person, &new)
            .unwrap();
        assert!(!correction.is_merge);
        for change in correction.changes {
            profiles.apply(change);
        }
        person = new;
        assert_eq!(
            texts(known(&profiles, &records).names()),
            [person.as_str(), "Bo"]
        );
        assert_eq!(profiles.has_net(&person), has_net);
        if rng.bool() {
            has_net = !has_net;
            profiles.apply(ProfileChange::Net(person.clone(), has_net));
        }
    }
}

#[test]
fn those_who_have_met_under_any_of_their_names_stay_two() {
    let mut profiles = Profiles::default();
    profiles.apply(ProfileChange::StandsFor(name("M"), Some(name("Mum"))));
    let people = known(
        &profiles,
        &["[Red 'M'] [White 'Dad']", "[Red 'Mum'] [White 'D']"],
    );
    assert!(people.correction(&name("Dad"), &name("mum")).is_err());
    assert!(people.correction(&name("D"), &name("M")).is_err());
    assert!(
        people
            .correction(&name("D"), &name("dad"))
            .unwrap()
            .is_merge
    );
}

#[test]
fn a_loop_of_names_in_the_settings_does_no_harm() {
    let mut profiles = Profiles::default();
    profiles.apply(ProfileChange::StandsFor(name("A"), Some(name("B"))));
    profiles.apply(ProfileChange::StandsFor(name("B"), Some(name("A"))));
    assert_eq!(
        texts(known(&profiles, &["[Red 'A'] [White 'B']"]).names()),
        ["A", "B"]
    );
}
