eval picture(560, 300)
set xlabel "frame"
set ylabel "gap (pixels)"
set logscale y
set ytics 1e-9, 1000
set yrange [1e-10:1e3]
unset mytics
plot $data index 1 lt fault title columnhead(2), $data index 0 lt motion dt 2 title columnhead(2)
