# Draws any sketch. The rows are statements, of which the first sets its size; see book/sketch/trace.c.
sized(pixels) = sprintf("DejaVu Sans Bold,%.1f", pixels * (format eq "svg" ? 1 : 13.0 / 15))
eval $data[1]
eval picture(width * scale, height * scale)
set margins 0, 0, 0, 0
set xrange [0:width]
set yrange [height:0]
unset border; unset tics; unset key
do for [row = 2:|$data|] { eval $data[row] }
plot -1 with dots
