#!/bin/sh
# Prints terminfo-keys.tsv: what each key sends, and on which terminals.
# Debian 12's ncurses 6.4 lacks foot and wezterm, so NEWER_INFOCMP may name one to try first.
# The file was made with conda-forge's 6.6, and with Debian's entry for urxvt.
# kmous is left out, since it is only the start of a mouse report. So is contour, whose entry
# gives Shift+F1 as ESC [ O 2 P, which is a focus report and two characters.
printf 'capability\tsends\tterminals\n'
for terminal in xterm-256color xterm-vt220 xterm-xfree86 xterm-r6 konsole konsole-xf4x putty rxvt \
    rxvt-unicode-256color Eterm linux screen screen.xterm-256color tmux-256color vte-256color gnome \
    iTerm2.app iTerm.app nsterm kitty alacritty foot wezterm st-256color mintty ms-terminal \
    vscode mlterm terminator terminology teraterm cygwin vt100 vt220; do
    { "${NEWER_INFOCMP:-infocmp}" -1xq "$terminal" 2>/dev/null || infocmp -1xq "$terminal"; } |
        sed -n "/kmous/d; s/^\t\(k[[:alnum:]]*\)=\(.*\),\$/\1\t\2\t$terminal/p"
done |
    awk -F '\t' '{ key = $1 FS $2; on[key] = on[key] (on[key] ? " " : "") $3 }
        END { for (key in on) print key FS on[key] }' |
    LC_ALL=C sort
