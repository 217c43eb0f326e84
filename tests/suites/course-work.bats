#!/usr/bin/env bats
# needs: fixture node
# seconds: 25
# Several courses in one browser. The steps are in tests/browser/course.test.js.
load common

setup() { setup_browser; }
teardown() { teardown_browser; }

# publish FOLDER FILE LINE...
publish() {
    printf '%s\n' "${@:3}" >"$2"
    make -s html COURSE="$2"
    cp -R book/html "$1"
}

@test "each course keeps its own saved work, and offers to copy in the book's" {
    enter_whole_fixture
    publish spring spring.txt 'chapters = 1 2'
    publish retitled spring.txt 'title = Another name' 'chapters = 2 4'
    publish autumn spring.txt 'id = autumn 2' 'chapters = 1 2'
    make -s html
    mv spring retitled autumn book/html
    in_browser course.test.js
}
