eval picture(560, 330)
set xlabel column_name(1)
set ylabel "angular acceleration / k"
set xtics 45
set ytics 0.5
set key above center horizontal
plot [][0:1.05] $data using 1:2 lt plain lw 1 title columnhead, \
     $data using 1:3 lt motion dt 3 title columnhead, \
     $data using 1:4 lt shadow dt 2 title columnhead, \
     $data using 1:5 lt fault dt 4 title columnhead
