#!/bin/sh
# The desktop entry, and the completions in the shells themselves.
. tests/support/tap.sh

PATH=$BUILD:$PATH

test_the_desktop_entry_is_valid() {
    test -z "$(desktop-file-validate "$top/src/install/softwind.desktop" 2>&1)"
}

offers_the_right_words() {
    "$1" 'softwind --scre' | grep -e --screen-reader
    "$1" 'softwind --theme colo' | grep colour-blind
    "$1" 'softwind-tool ch' | grep check
    "$1" 'softwind-tool bot --ski' | grep -e --skill
    "$1" 'softwind-tool bot --skill exp' | grep expert
}

complete_in_bash() {
    bash -c '. "$1"; read -ra COMP_WORDS <<<"$2"; COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _softwind "${COMP_WORDS[0]}" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}"' \
        - "$top/src/install/completion.bash" "$1"
}

complete_in_fish() {
    HOME=$PWD fish --no-config -c "source '$top/src/install/completion.fish'; complete -C '$1'"
}

# zsh completes only on a terminal. The line is completed, and then echoed instead of run.
complete_in_zsh() {
    cp "$top/src/install/completion.zsh" _softwind
    cat >drive <<'END'
zmodload zsh/zpty
zpty z zsh -fi
zpty -w z 'fpath=($PWD $fpath); bindkey -e; autoload compinit; compinit -u -D; PS1=rea\dy'
zpty -r z out '*ready*'
zpty -w z "$1"$'\t\C-aecho \C-e fini\\shed'
zpty -r z out '*finished*'
print -r -- $out
END
    HOME=$PWD TERM=xterm timeout 20 zsh -f drive "$1"
}

test_bash() {
    offers_the_right_words complete_in_bash
}

test_fish() {
    offers_the_right_words complete_in_fish
}

test_zsh() {
    offers_the_right_words complete_in_zsh
}

run_tests
