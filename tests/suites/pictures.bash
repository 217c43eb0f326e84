# An author's own pictures, as figures of the chapter $NEW.

# draw TERMINAL FILE: a picture twice as wide as it is high.
draw() { gnuplot -e "set terminal $1 size 600,300; set output 'figures/$2'; plot x * x title 'parabola'"; }

# figure NAME IMAGE
figure() { printf '%s\n' "::: figure $1 image=$2" "The picture $1." '' "Alt: About $1." ':::' '' >>"$NEW"; }

# A PNG, a JPEG, an SVG and a phone's photo, and one more picture in a lesson plan.
write_pictures() {
    printf '%s\n' '# New' '' >"$NEW"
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
}
