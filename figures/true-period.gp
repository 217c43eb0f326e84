set xlabel column_name(1)
set ylabel "period / small-angle period"
set xtics 30
set ytics 0.5
plot [0:180][0.8:3] $data index 0 using 1:2 lt shadow title columnhead, \
     $data index 1 using 1:2 with points lt plain title columnhead, \
     $data index 0 using 1:3 lt guide dt 2 title columnhead
