//! The commands. They are built at run time, so that help comes in either language.

use clap::Command;

use super::options;
use crate::settings::Lang;

pub(super) fn command(lang: Lang) -> Command {
    translated_command("connections", lang.cli_about(), lang)
        .version(env!("CARGO_PKG_VERSION"))
        .after_help(lang.cli_examples())
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .subcommand_help_heading(lang.cli_commands())
        .subcommand_value_name(lang.cli_command())
        .arg(options::version(lang))
        .args(options::global(lang))
        .subcommands(subcommands(lang))
}

/// In the order in which help lists them.
fn subcommands(lang: Lang) -> Vec<Command> {
    let subcommand = |name, about| translated_command(name, about, lang);
    let file = |help| options::file(lang, help);
    vec![
        subcommand("play", lang.cli_play())
            .args(options::for_match(lang))
            .args(options::for_match_and_evening(lang))
            .arg(options::seed(lang))
            .after_help(lang.cli_examples()),
        subcommand("evening", lang.cli_evening())
            .args(options::for_evening(lang))
            .args(options::for_match_and_evening(lang))
            .arg(options::seed(lang)),
        subcommand("resume", lang.cli_resume())
            .arg(file(lang.cli_record()).required(false))
            .arg(options::seed(lang)),
        subcommand("replay", lang.cli_replay()).arg(file(lang.cli_record())),
        subcommand("check", lang.cli_check()).arg(file(lang.cli_record_or_input())),
        subcommand("hint", lang.cli_hint())
            .arg(file(lang.cli_record_or_input()))
            .arg(options::hint_level(lang))
            .arg(options::seed(lang)),
        subcommand("review", lang.cli_review()).arg(file(lang.cli_record_or_input())),
        subcommand("learn", lang.cli_learn()),
        subcommand("puzzle", lang.cli_puzzle())
            .args(options::for_puzzle(lang))
            .arg(options::seed(lang).help(lang.cli_puzzle_seed())),
        subcommand("standings", lang.cli_standings())
            .arg(file(lang.cli_records()).required(false).num_args(0..))
            .arg(options::standings_of(lang))
            .arg(options::players(lang).help(lang.cli_standings_players())),
        subcommand("rules", lang.cli_rules()),
        subcommand("completions", lang.cli_completions()).arg(options::shell(lang)),
        subcommand("man", lang.cli_man()),
        subcommand("help", lang.cli_help()).arg(options::help_topic(lang)),
    ]
}

/// A command without clap's own "Usage" heading and `--help` flag, which are only in English.
fn translated_command(name: &'static str, about: &'static str, lang: Lang) -> Command {
    let usage_heading = lang.cli_usage();
    let template = format!("{{about}}\n\n{usage_heading} {{usage}}\n\n{{all-args}}{{after-help}}");
    Command::new(name)
        .about(about)
        .help_template(template)
        .disable_help_flag(true)
}
