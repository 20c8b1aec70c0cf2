# shellcheck shell=sh

# keeps_to_the_rules COMMAND...: its last word is followed by the output's name. It reads the file
# moves on stdin.
keeps_to_the_rules() {
    rm -f new
    run 0 "$@" new <moves
    run 0 "$@" new <moves
    echo mine >short
    { cat new && echo more; } >longer
    sed '$d' new >start
    for file in short longer start; do
        cp $file before
        run 2 "$@" $file <moves
        has err "$file exists and has other content"
        same $file before
        run 0 "$@" $file --force <moves
        same $file new
    done
    : >empty
    run 0 "$@" empty <moves
    same empty new
    run 0 "$@" /dev/null <moves
    run 3 "$@" missing/file <moves
    has err 'cannot write missing/file'
    is out ''

    # A write that fails changes nothing.
    echo mine >precious
    run 3 with_room 0 "$@" precious --force <moves
    has err 'cannot write precious'
    is precious 'mine\n'
    run 3 with_room 0 "$@" absent <moves
    [ ! -e absent ] || fail "a part of a file was left"
    : >empty
    ln -f empty same_file
    run 0 "$@" empty <moves
    same same_file new

    # The file is replaced, and not the links that lead to it.
    rm -rf links
    mkdir links
    ln -s ../precious links/first
    ln -s first links/second
    chmod 640 precious
    run 0 "$@" links/second --force <moves
    same precious new
    [ "$(find links -type l | wc -l)" -eq 2 ] || fail "a link was replaced"
    [ -n "$(find precious -perm 640)" ] || fail "the file has lost its mode"
    no_draft_is_left
}
