# Draws any scene. The columns are canvas_put()'s arguments; see scene.h.
left = real(word($data[1], 3));  top = real(word($data[1], 4))
right = real(word($data[1], 5)); bottom = real(word($data[1], 6))
pixel = real(word($data[2], 3))

eval picture(ceil((right - left) / pixel - 0.01), ceil((bottom - top) / pixel - 0.01))
set margins 0, 0, 0, 0
set xrange [left:right]
set yrange [bottom:top]
set size ratio -1
set clip two
unset border; unset tics; unset key

# A row of another kind, such as "lift", breaks a line. An empty row would too, but gnuplot 5.4
# reads its colour from uninitialized memory, and the same scene then gives different bytes.
x_of(kind) = strcol(1) eq kind ? column(3) : NaN

# Even a plot of nothing leaves its trace in an SVG, so only a scene with a heading gets these.
heading = |$data| < 3 ? '' : word($data[3], 1) ne "band" ? '' : \
    '$data using (x_of("band")):4:3:5:4:6:2 \
         with boxxyerror lc variable fs transparent solid 0.14 noborder, \
     $data using (x_of("title")):4:7:2 with labels left font "DejaVu Sans Bold" textcolor variable, \
     $data using (x_of("remark")):4:7:2 with labels left textcolor variable,'
plot @heading \
     $data using (x_of("tint")):4:5:2 with circles lc variable fs transparent solid 0.1 noborder, \
     $data using (x_of("dash")):4:2 with lines lc variable lw 1.3 dt (5, 6), \
     $data using (x_of("thin")):4:2 with lines lc variable lw 1.1, \
     $data using (x_of("bold")):4:2 with lines lc variable lw 2.3, \
     $data using (x_of("head")):4:($5 - $3):($6 - $4):2 \
         with vectors head size 12 * pixel, 19 fixed filled lc variable lw 0.5, \
     $data using (x_of("dot")):4:5:2 with circles lc variable fs solid noborder, \
     $data using (x_of("text")):4:7:2 with labels textcolor variable
