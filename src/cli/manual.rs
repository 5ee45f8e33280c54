//! Completions and the manual page, made from the one definition.

use anyhow::Result;
use clap_complete::Shell;
use clap_mangen::Man;

use super::definition;
use crate::settings::Lang;

pub(super) fn completions(shell: Shell, lang: Lang) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut definition::command(lang), "connections", &mut script);
    script
}

/// One page for everything, where clap would make one for each command.
pub(super) fn page(lang: Lang) -> Result<String> {
    let root = definition::command(lang);
    let (man, mut page) = (Man::new(root.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    let mut page =
        String::from_utf8(page)? + &format!(".SH {}\n", lang.cli_commands().to_uppercase());
    for command in root.get_subcommands() {
        page +=
            &format!(".SS {}\n{}\n", command.get_name(), command.get_about().unwrap_or_default());
        let mut options = Vec::new();
        Man::new(command.clone()).render_options_section(&mut options)?;
        let options = String::from_utf8(options)?;
        let entries = options.lines().skip_while(|&line| line != ".TP");
        page.extend(entries.filter(|line| !line.starts_with(".SH")).flat_map(|line| [line, "\n"]));
    }
    let (heading, examples) = lang.cli_examples().split_once('\n').unwrap_or_default();
    let heading = heading.trim_end_matches([':', ' ']).to_uppercase();
    Ok(page + &format!(".SH {heading}\n.nf\n{}\n.fi\n", examples.replace('-', "\\-")))
}
