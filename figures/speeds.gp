eval picture(560, 290)
set xlabel "nanoseconds for one projection"
set xrange [0:*]
set yrange [5.6:-0.6]
set ytics scale 0
unset key
plot $data using ($2 / 2):0:($2 / 2):(0.3):(strcol(1) eq "Chipmunk2D" ? guide : shadow):ytic(1) \
     with boxxyerror lc variable fs solid noborder
