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
    zsh -fc 'zmodload zsh/zpty; zpty z zsh -fi
        zpty -w z "fpath=(\$PWD \$fpath); bindkey -e; autoload compinit; compinit -uD; echo rea\dy"
        zpty -r z out "*ready*"
        zpty -w z "$1"$(printf "\t\001echo")" "$(printf "\005")" fini\shed"
        zpty -r z out "*finished*"; print -r -- $out' - "$1"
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
