//! What can be wrong with a record, in French. The English is the errors' own `Display`.

use crate::{
    record::{Cause, Format, GAME_LIMIT, ReadError, SIZE_LIMIT, Tag},
    series::OptionKind,
    settings::Lang,
};

impl Lang {
    pub(super) fn read_error(self, error: &ReadError) -> String {
        match (self, &error.0) {
            (Self::English, Some(mistake)) => mistake.to_string(),
            (Self::English, None) => error.to_string(),
            (Self::French, Some(mistake)) => {
                let word = mistake.quoted("« ", " »");
                let words = format!("{word} : {}", cause_in_french(mistake.cause));
                match mistake.turn {
                    Some(turn) => format!("coup {turn}, {words}"),
                    None => words,
                }
            }
            (Self::French, None) => format!(
                "trop gros : un relevé fait au plus {} Mio",
                SIZE_LIMIT >> 20
            ),
        }
    }
}

fn cause_in_french(cause: Cause) -> String {
    let lang = Lang::French;
    match cause {
        Cause::NotAMove => {
            "ce n'est pas un coup : il faut une case comme f6, de a à k et de 1 à 11".into()
        }
        Cause::Prose => "ce n'est pas un coup : il faut une case comme f6 ; les remarques vont entre {accolades} ou après #".into(),
        Cause::PlayInProse => "c'est peut-être un coup, mais dans une phrase : il faut les coups seuls, et les remarques entre {accolades} ou après #".into(),
        Cause::PlayInBrackets => "c'est peut-être un coup, mais entre crochets : il faut l'en sortir, ou mettre la remarque entre {accolades}".into(),
        Cause::EarlyResult => "la partie n'est pas finie : il faut un coup, ou le mot abandon ou timeout, avant un résultat".into(),
        Cause::OutOfTurn(colour) => format!("ce n'est pas le bon camp : c'est à {} de jouer", lang.colour(colour)),
        Cause::TimeInWords => "la partie n'est pas finie : il faut le mot timeout, si le camp qui doit jouer a perdu au temps".into(),
        Cause::ForfeitOutOfTurn(colour) => format!("seul le camp qui doit jouer peut abandonner ou perdre au temps : il faut d'abord un coup de {}", lang.colour(colour)),
        Cause::OtherPlayers => "ce ne sont pas les joueurs de la partie précédente : il faut leurs couleurs, comme dans Ana (rouge) contre Bo (blanc)".into(),
        Cause::WrongResult => "attention : les coups donnent un autre résultat, et c'est lui qui compte".into(),
        Cause::LoneLabel => "il faut un coup après ce mot, sur la même ligne".into(),
        Cause::UnclearStarter => "on ne sait pas qui commence : il faut une seule balise avant les coups, [Premier \"Rouge\"] ou [Premier \"Blanc\"]".into(),
        Cause::WrongStarter(seat) => format!("ces coups ne terminent la partie que si {} commence : il faut la balise [First \"{}\"] au-dessus", lang.colour(seat.colour()), seat.keyword()),
        Cause::AfterTheEnd => "la partie est finie : il faut un titre comme Partie 2 avant la suivante".into(),
        Cause::UnknownName => "aucun joueur n'a ce nom : il faut nommer les joueurs avant les coups, comme dans [Rouge \"Ana\"]".into(),
        Cause::TooManyGames => format!("trop de parties : un match à reprendre ou à revoir en a au plus {GAME_LIMIT}"),
        Cause::Illegal(why) => lang.illegal(why),
        Cause::WrongDirection(colour) => {
            format!("ici, la pièce de {} va dans l'autre sens", lang.colour(colour))
        }
        Cause::WrongNumber => {
            "ce numéro est décalé : manque-t-il un coup, ou un titre comme Partie 2 ?".into()
        }
        Cause::BrokenTag => "une balise s'écrit [Red \"Ana\"]".into(),
        Cause::OpenComment => "il manque } à ce commentaire".into(),
        Cause::NotUnicode => "l'encodage de ce texte est inconnu : enregistrez le fichier en UTF-8".into(),
        Cause::RichText => "c'est du texte enrichi (RTF) : enregistrez le fichier en texte brut".into(),
        Cause::NewerFormat => {
            format!("ce format est plus récent que le programme, qui lit le format {}", Format::NEWEST)
        }
        Cause::BadValue(tag) => lang.expected(match tag {
            Tag::Format => lang.expects_number(),
            Tag::First | Tag::Starter | Tag::Name(_) => lang.expects_seat(),
            Tag::Option(_, OptionKind::Computer) => lang.expects_level(),
            Tag::BestOf => lang.expects_games(),
            Tag::Clock | Tag::Option(_, OptionKind::Clock) => lang.expects_minutes(),
            Tag::Option(_, OptionKind::Net) => "on ou off",
            Tag::Evening => "round ou stay, avec les joueurs dans une balise EveningPlayers",
            Tag::Guests => "au plus 12 noms différents, et assez pour une partie",
            Tag::TimeLeft(_) | Tag::TimeOwed(_) => "un nombre de secondes",
        }),
    }
}
