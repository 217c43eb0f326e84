# shellcheck shell=bash
# Puts bubblewrap round the compiling and the running of an answer, unless SANDBOX=off.
# shellcheck disable=SC2154 # verdict.sh sets $kit and $room
[ "${CHOSEN_SANDBOX:-}" != off ] || return 0

# The sandbox sees only the system's programs, libraries and headers. It does not see /usr/local, /usr/share
# or /usr/src, where a copy of the solutions could lie.
sandbox=("$(type -P bwrap)" --unshare-all --die-with-parent --new-session --cap-drop ALL --chdir /job
    --ro-bind "$kit" /kit)
for folder in /usr/{bin,lib,lib64,libexec,include} /{bin,lib,lib64} /etc/{alternatives,ld.so.cache}; do
    [ ! -e "$folder" ] || sandbox+=(--ro-bind "$folder" "$folder")
done

# exec -c empties the environment.
in_scratch() {
    (exec -c timeout 60 "${sandbox[@]}" --setenv PATH "$PATH" --setenv CC "$CC" --setenv TMPDIR /job \
        --bind "$1" /job --remount-ro / sh /kit/step.sh /kit "${@:2}")
}

judge_answer() {
    (exec -c "$room/checkers/$2" "${trials:-judge}" "$1" "${sandbox[@]}" --ro-bind "$1" /job \
        --remount-ro / --seccomp 9 /job/answer 9<"$room/no-forks.bpf")
}
