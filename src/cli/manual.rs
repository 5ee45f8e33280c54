//! Completions and the manual page, made from the one definition.

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use super::{definition, options};
use crate::settings::Lang;

pub(super) fn completions(shell: Shell, lang: Lang) -> Vec<u8> {
    let mut command = definition::command(lang);
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "connections", &mut script);
    // The generator leaves positional arguments out of fish's script.
    if shell == Shell::Fish {
        let condition = "__fish_seen_subcommand_from completions";
        let shells = options::SHELLS.join(" ");
        let line = format!("complete -c connections -n \"{condition}\" -f -a \"{shells}\"\n");
        script.extend(line.bytes());
    }
    script
}

/// One page for everything, where clap would make one for each command.
///
/// It is in roff, where `.SH` starts a section, `.SS` a subsection, `.PP` a paragraph and `.TP` a
/// term with its meaning.
pub(super) fn page(lang: Lang) -> Result<String> {
    let root = definition::command(lang);
    let mut page = opening_sections(&root, lang)?;
    page += &format!(".SH {}\n", lang.cli_commands().to_uppercase());
    for command in root.get_subcommands() {
        page += &command_subsection(command)?;
    }
    page += &section(lang.manual_status());
    page += &section(lang.manual_environment());
    page += &section(lang.manual_files());
    page += &examples_section(lang);
    Ok(page)
}

fn opening_sections(root: &Command, lang: Lang) -> Result<String> {
    let man = Man::new(root.clone());
    let mut roff = Vec::new();
    man.render_title(&mut roff)?;
    man.render_name_section(&mut roff)?;
    man.render_synopsis_section(&mut roff)?;
    roff.extend(section(lang.manual_description()).bytes());
    man.render_options_section(&mut roff)?;
    Ok(String::from_utf8(roff)?)
}

fn command_subsection(command: &Command) -> Result<String> {
    let name = command.get_name();
    let about = command.get_about().unwrap_or_default();
    let mut roff = format!(".SS {name}\n{about}\n");

    let mut options = Vec::new();
    Man::new(command.clone()).render_options_section(&mut options)?;
    let options = String::from_utf8(options)?;
    // clap's preamble and headings are dropped, since a heading would end this subsection.
    for line in options.lines().skip_while(|&line| line != ".TP") {
        if !line.starts_with(".SH") {
            roff += line;
            roff += "\n";
        }
    }
    Ok(roff)
}

/// The examples that help gives. Between `.nf` and `.fi`, lines are kept as they are.
fn examples_section(lang: Lang) -> String {
    let (heading, examples) = lang.cli_examples().split_once('\n').unwrap_or_default();
    let heading = heading.trim_end_matches(':').to_uppercase();
    let examples = escape_hyphens(examples);
    format!(".SH {heading}\n.nf\n{examples}\n.fi\n")
}

/// The first line is the heading. In the others, a tab separates a term from its meaning.
fn section(text: &str) -> String {
    let mut roff = String::new();
    for (index, line) in escape_hyphens(text).lines().enumerate() {
        if index == 0 {
            roff += &format!(".SH {line}\n");
        } else if let Some((term, meaning)) = line.split_once('\t') {
            roff += &format!(".TP\n.B {term}\n{meaning}\n");
        } else {
            roff += &format!(".PP\n{line}\n");
        }
    }
    roff
}

/// roff may print a bare `-` as a typographic hyphen, which cannot be pasted into a shell.
fn escape_hyphens(text: &str) -> String {
    text.replace('-', "\\-")
}
