# shellcheck shell=bash
# Completion for bash. The commands and options are taken from --help.
_golemwood() {
    local word=$2 previous=$3 choices=
    case $previous in
    --seed | --seeds | --jobs | --size | --set | --vary | --report | --listen | --join | --name | --password)
        compopt +o default 2>/dev/null
        return
        ;;
    --map) choices="island flat" ;;
    -*) [[ $word == -* ]] || return ;;
    esac
    if [[ $word == -* ]]; then
        choices=$("$1" --help | grep -oE -- '^  --[a-z-]+')
    elif ((COMP_CWORD == 1)); then
        choices=$("$1" --help | awk '/^  golemwood / { print $2 }')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _golemwood golemwood
