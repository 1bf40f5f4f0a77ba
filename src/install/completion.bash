# shellcheck shell=bash
# Completes softwind and softwind-tool. It reads their --help, and so cannot fall out of date.

_softwind() {
    local word=$2 flag=$3 command=("$1") help row
    [[ $word == = ]] && word=
    [[ $flag == = ]] && flag=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $1 == *-tool && $COMP_CWORD -gt 1 ]] && command+=("${COMP_WORDS[1]}")
    help=$("${command[@]}" --help 2>/dev/null)
    row=$(grep -F -e "  $flag " <<<"$help" | grep '^  -')
    COMPREPLY=()
    case $row in
    *" NAME "*": "*) mapfile -t COMPREPLY < <(compgen -W "$(tr -d , <<<"${row##*: }")" -- "$word") ;;
    *"$flag FILE "* | *"$flag DIR "*) compopt -o default 2>/dev/null ;;
    *"$flag "[A-Z]" "* | *"$flag NAME "*) ;;
    *)
        if [[ ${command[1]} == @(check|cast|solve) && $word != -* ]]; then
            compopt -o default 2>/dev/null
        else
            mapfile -t COMPREPLY < <(compgen -W "$(awk '/^  [-a-z]/ { print $1 }' <<<"$help")" -- "$word")
        fi
        ;;
    esac
    return 0
}

complete -F _softwind softwind softwind-tool
