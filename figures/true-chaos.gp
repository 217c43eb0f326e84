eval picture(560, 300)
set xlabel column_name(1)
set ylabel "gap (pixels)"
set logscale y
set ytics 1e-9, 1000
set yrange [1e-11:1e4]
unset mytics
plot $data index 1 using 1:2 lt fault title columnhead, \
     $data index 2 using 1:2 lt shadow lw 1 title columnhead, \
     $data index 0 using 1:2 lt motion dt 2 title columnhead
