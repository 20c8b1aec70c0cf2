# Bash completion for winmove and winmove-stress. Where it offers nothing, file names complete.

_winmove() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command=${COMP_WORDS[1]} options names=
    [[ ${COMP_WORDS[0]} == *winmove-stress ]] && command=winmove-stress

    # Bash splits --name=value into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    case $command in
    cards) options="--explain --trace --dot --strict --convention" ;;
    analyze) options='--open --first --any --time-limit --up-to --threads --memory --proof --work --estimate --explain --dot --json --stats' ;;
    verify) options='--quick -o --force --work --time-limit --threads --memory' ;;
    play) options='--open --seed --count' names='number cards' ;;
    bundle) options='-o --force' names='poj1143 zoj1039 even-odd' ;;
    test) options='--format' ;;
    gen) options='--seed --count --format --all --repeats --suite --answers -o --force' names='number cards' ;;
    check) options="--format --ignore-space --convention" ;;
    referee) options="--seed --log --force --convention" ;;
    winmove-stress)
        options='--rounds --seed --time-limit --memory-limit --shrink-time --sanitize --csv --keep --force --input --format --cases --ignore-space --repeats'
        ;;
    *) options="--format --strict --explain --trace --dot --version --convention" ;;
    esac

    if [[ $word == -* ]]; then
        names="$options --help"
    elif [[ $previous == --format ]]; then
        names='poj scenario'
    elif [[ $previous == --answers ]]; then
        names='ans out'
    elif [[ $previous == --convention ]]; then
        names='plain testlib kattis'
    elif ((COMP_CWORD == 1)) && [[ $command == winmove-stress ]]; then
        names='number cards poj1143 zoj1039 even-odd'
    elif ((COMP_CWORD == 1)); then
        names='number cards analyze verify play bundle test gen check referee'
    elif [[ $previous != "$command" ]]; then
        names=
    fi
    # shellcheck disable=SC2207 # no name has a space, and macOS's bash has no mapfile
    COMPREPLY=($(compgen -W "$names" -- "$word"))
}

complete -o default -F _winmove winmove winmove-stress
