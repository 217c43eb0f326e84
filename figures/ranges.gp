eval picture(560, 210)
set xlabel "length of n, as a power of ten"
set xtics 100
set autoscale xfix
set yrange [2.6:-0.6]
set ytics ("normalize first" 0, "vec2_project" 1, "checked" 2) scale 0
unset key
plot $data using 1:($3 == 1 ? $2 : NaN):(1):(0.28) with boxxyerror lt motion fs solid noborder
