eval picture(560, 280)
set xlabel column_name(1)
set ylabel "angle (degrees)"
set ytics 30
set yrange [-65:65]
set autoscale xfix
set key above center horizontal
set xzeroaxis lt guide lw 1
plot $data using 1:2 lt fault lw 1.4 dt 3 title columnhead, \
     $data using 1:3 lt shadow lw 1.4 dt 2 title columnhead, \
     $data using 1:4 lt motion title columnhead
