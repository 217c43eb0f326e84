#!/usr/bin/env bats
# needs: fixture
# seconds: 4
# An author's own pictures as figures. handout.bats looks for them in a PDF.
load common
load pictures

setup() { enter_fixture; }

@test "a lesson plan's picture is in the teacher's web book alone" {
    write_pictures
    make -s html
    cmp figures/for-teachers.jpg book/html/images/secret.jpg
    make -s html EDITION=student
    [ ! -e book/html/images/secret.jpg ]
    cmp figures/wide.jpg book/html/images/second.jpg
}

@test "an image that cannot be used is an error at its line" {
    printf '%s\n' '# New' '' >"$NEW"
    echo 'not a picture' >figures/text.png
    truncate -s 17M figures/huge.png
    draw pngcairo good.png
    figure absent figures/absent.png
    figure text figures/text.png
    figure huge figures/huge.png
    figure outside figures/../README.md
    figure moving 'figures/good.png live=pond'
    run make html
    failed
    said "$(place_of "$NEW" absent.png): error: there is no image figures/absent.png"
    said "$(place_of "$NEW" text.png): error: figures/text.png is not a PNG, a JPEG or an SVG"
    said "$(place_of "$NEW" huge.png): error: figures/huge.png is over the limit of 16 MiB"
    said "$(place_of "$NEW" README.md): error: keep the image under figures/"
    said "$(place_of "$NEW" good.png): error: an image cannot be live"
}
