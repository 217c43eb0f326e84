eval picture(560, 300)
set xlabel column_name(1)
set ylabel "separation (pixels)"
set logscale y
set ytics 1e-4, 10
set yrange [1e-4:1e3]
unset mytics
plot $data index 0 using 1:2 lt fault title columnhead, \
     $data index 1 using 1:2 lt motion dt 2 title columnhead
