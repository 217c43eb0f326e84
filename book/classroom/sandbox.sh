# shellcheck shell=bash
# Puts bubblewrap round the compiling and the running of an answer.
# shellcheck disable=SC2154 # verdict.sh sets $kit and $room

# Of the system, only its programs, libraries and headers: not /usr/local, /usr/share or /usr/src,
# where a copy of the solutions could lie.
sandbox=(bwrap --unshare-all --die-with-parent --new-session --cap-drop ALL --chdir /job
    --ro-bind "$kit" /kit)
for folder in /usr/{bin,lib,lib64,libexec,include} /{bin,lib,lib64} /etc/{alternatives,ld.so.cache}; do
    [ ! -e "$folder" ] || sandbox+=(--ro-bind "$folder" "$folder")
done

if ! "${sandbox[@]}" --dir /job true; then
    refuse "bubblewrap is refused here, so nothing was graded.
On Ubuntu 24.04, AppArmor allows it once the profile bwrap-userns-restrict is loaded:
    sudo apt install apparmor-profiles
    sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/
    sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict
Without bubblewrap, the students' code can read and change whatever you can.
To go on all the same, add SANDBOX=off."
fi

in_scratch() {
    env -i PATH="$PATH" CC="$CC" TMPDIR=/job timeout 60 "${sandbox[@]}" --bind "$1" /job \
        --remount-ro / sh /kit/step.sh /kit "${@:2}"
}

judge_answer() {
    env -i PATH="$PATH" "$room/checkers/$2" judge "$1" "${sandbox[@]}" --ro-bind "$1" /job \
        --remount-ro / --seccomp 9 /job/answer 9<"$room/no-forks.bpf"
}
