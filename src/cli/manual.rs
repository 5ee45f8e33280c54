//! Completions and the manual page, made from the one definition.

use anyhow::Result;
use clap_complete::Shell;
use clap_mangen::Man;

use super::definition;
use crate::settings::Lang;

pub(super) fn completions(shell: Shell, lang: Lang) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut definition::command(lang),
        "connections",
        &mut script,
    );
    // The generator leaves arguments without a name out of fish's script.
    if shell == Shell::Fish {
        let shells = definition::SHELLS.join(" ");
        script.extend(format!("complete -c connections -n \"__fish_seen_subcommand_from completions\" -f -a \"{shells}\"\n").bytes());
    }
    script
}

/// One page for everything, where clap would make one for each command.
pub(super) fn page(lang: Lang) -> Result<String> {
    let root = definition::command(lang);
    let (man, mut page) = (Man::new(root.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    page.extend(section(lang.manual_description()).bytes());
    man.render_options_section(&mut page)?;
    let mut page =
        String::from_utf8(page)? + &format!(".SH {}\n", lang.cli_commands().to_uppercase());
    for command in root.get_subcommands() {
        page += &format!(
            ".SS {}\n{}\n",
            command.get_name(),
            command.get_about().unwrap_or_default()
        );
        let mut options = Vec::new();
        Man::new(command.clone()).render_options_section(&mut options)?;
        let options = String::from_utf8(options)?;
        let entries = options.lines().skip_while(|&line| line != ".TP");
        page.extend(
            entries
                .filter(|line| !line.starts_with(".SH"))
                .flat_map(|line| [line, "\n"]),
        );
    }
    page.extend(
        [
            lang.manual_status(),
            lang.manual_environment(),
            lang.manual_files(),
        ]
        .map(section),
    );
    let (heading, examples) = lang.cli_examples().split_once('\n').unwrap_or_default();
    let heading = heading.trim_end_matches([':', ' ']).to_uppercase();
    Ok(page
        + &format!(
            ".SH {heading}\n.nf\n{}\n.fi\n",
            examples.replace('-', "\\-")
        ))
}

/// The first line is the heading. In the others, a tab parts a term from its meaning.
fn section(text: &str) -> String {
    let text = text.replace('-', "\\-");
    let paragraph = |(index, line): (usize, &str)| match line.split_once('\t') {
        _ if index == 0 => format!(".SH {line}\n"),
        Some((term, meaning)) => format!(".TP\n.B {term}\n{meaning}\n"),
        None => format!(".PP\n{line}\n"),
    };
    text.lines().enumerate().map(paragraph).collect()
}
