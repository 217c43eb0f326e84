eval picture(560, 250)
set xlabel column_name(1)
set ylabel "speed"
set ytics 5
set yrange [0:13]
set key above center horizontal
plot $data using 1:2 lt guide lw 1.4 dt 3 title columnhead, \
     $data using 1:3 lt motion title columnhead, \
     $data using 1:4 lt shadow dt 2 title columnhead
