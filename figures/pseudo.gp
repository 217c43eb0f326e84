eval picture(560, 290)
set xlabel "seconds"
set ylabel "angle (radians)"
set ytics 0.5
set autoscale yfix
set offsets 0, 0, graph 0.05, graph 0.05
set key above center horizontal
plot $data using 1:2 lt axis dt 2 title "rule sine", $data using 1:3 lt motion title "rule ad"
