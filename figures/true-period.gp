set xlabel "amplitude (degrees)"
set ylabel "period / school formula"
set xtics 30
set ytics 0.5
plot [0:180][0.8:3] $data index 0 lt shadow title "exact", \
     $data index 1 with points lt plain title "rule ad", \
     1 lt guide dt 2 title "school formula"
