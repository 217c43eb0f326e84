eval picture(560, 290)
set xlabel "frames since letting go"
set ytics round_step(2.4)
plot $data using 1:2 lt motion title "drop"
