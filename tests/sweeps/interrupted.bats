#!/usr/bin/env bats
# A build that is cut short, at one point after another, leaves nothing that spoils the next.
# needs: fixture
# seconds: 80
load ../suites/common
load ../suites/built-book

@test "a -j8 build that is killed again and again" {
    enter_unbuilt_fixture
    rm -r tangled
    killed=0
    for seconds in 0.2 0.5 0.7 0.9 1.1 1.3 1.5 1.7 2 2.5 3 4 6; do
        setsid make -j8 book >/dev/null 2>&1 3>&- &
        sleep $seconds
        kill -KILL -- "-$!" 2>/dev/null || true
        wait $! || killed=$((killed + ($? == 137)))
    done
    [ "$killed" -gt 0 ]
    make -j8 book
    same_bytes_as "$FIXTURE"
}

@test "wherever the disk fills, the goal says so, and the next one is whole" {
    enter_unbuilt_fixture
    # A small disk of our own, in a namespace, which grows after each failure.
    cat >../filling.sh <<'END'
mkdir ../disk && mount -t tmpfs none ../disk && cp -a . ../disk && cd ../disk || exit
for more in 8 100 300 300 400 500 700 900 1200 1500 99000; do
    mount -o remount,size=$(($(du -sk . | cut -f1) + more))k . || exit
    "${MAKE:-make}" html >../log 2>&1 && break
    grep -q 'the disk that holds this folder is full' ../log || { cat ../log; exit 1; }
    echo full
done
diff -r "$1/tangled" tangled && diff -r -x pdf.css -x workbook.pdf "$1/book/html" book/html
END
    unshare -rm true || skip "no namespaces here"
    run unshare -rm sh ../filling.sh "$FIXTURE"
    succeeded
    [ "$(grep -cx full <<<"$output")" -ge 5 ]
}

@test "goals that run at once, clean among them, give the same books" {
    enter_fixture
    rm -r figures/rendered book/html
    for goal in html try html clean html; do
        make $goal >/dev/null 3>&- &
        started+=($!)
    done
    for one in "${started[@]}"; do wait "$one"; done
    make html
    diff -r -x pdf.css -x workbook.pdf "$FIXTURE/book/html" book/html # the PDF was cleaned away
}
