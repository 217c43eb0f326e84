#!/usr/bin/env bats
# needs: fixture
# seconds: 25
# An author's own pictures as figures.
load common

setup() {
    enter_fixture
    printf '%s\n' '# New' '' >"$NEW"
}

# draw TERMINAL FILE: a picture twice as wide as it is high.
draw() { gnuplot -e "set terminal $1 size 600,300; set output 'figures/$2'; plot x * x title 'parabola'"; }
figure() { printf '%s\n' "::: figure $1 image=$2" "The picture $1." '' "Alt: About $1." ':::' '' >>"$NEW"; }

@test "a PNG, a JPEG and an SVG are in both books and the handout, and a phone's photo is upright" {
    draw pngcairo 'My 写真.PNG'
    draw jpeg wide.jpg
    draw svg drawing.svg
    # The same JPEG, with the mark by which a camera says that it was held upright.
    { printf '\xFF\xD8\xFF\xE1\x00\x22Exif\x00\x00MM\x00\x2A\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00' &&
        tail -c +3 figures/wide.jpg; } >figures/upright.jpeg
    cp figures/wide.jpg figures/for-teachers.jpg
    figure first '"figures/My 写真.PNG"'
    figure second figures/wide.jpg
    figure third figures/drawing.svg
    figure fourth figures/upright.jpeg
    printf '%s\n' 'See @fig:third.' '' '## Lesson 50 {to=lessons}' '' >>"$NEW"
    figure secret figures/for-teachers.jpg
    make -s handout
    [ -e book/html/images/secret.jpg ]
    make -s html EDITION=student
    [ ! -e book/html/images/secret.jpg ]

    mkdir student
    tar -xf build/*-students.tar.gz -C student --strip-components 1
    cd student
    [ -z "$(find . -name 'for-teachers*' -o -name 'secret*')" ]
    cmp 'figures/My 写真.PNG' book/html/images/first.png
    grep -qF '<img src="images/third.svg" alt="About third.">' book/html/50-new.html
    output=$(text_of book/html/50-new.html) said 'See Figure 50.3.'
    output=$(pdftotext book/workbook.pdf -) said parabola
    # Each picture's size on the page, and whether it is wider than high.
    shapes=$(pdftohtml -xml -stdout book/workbook.pdf "$BATS_TEST_TMPDIR/page" |
        sed -n 's/.*<image .*width="-\?\([0-9]*\)" height="-\?\([0-9]*\)".*/\1 \2/p' | awk '{ print ($1 > $2 ? "wide" : "tall") }' | xargs)
    [ "$shapes" = 'wide wide tall' ]
}

@test "an image that cannot be used is an error at its line" {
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
