eval picture(560, 480)
set multiplot layout 2, 2 margins 0.2, 0.96, 0.16, 0.93 spacing 0.13, 0.17
set xtics 45
do for [panel = 0:3] {
    stats $data index panel using 3:4 nooutput
    set title sprintf("g/L = %g", STATS_max_y) offset 0, -0.8
    set ytics round_step(STATS_max_x / 3)
    set xlabel (panel >= 2 ? column_name(1) : "")
    set ylabel (panel % 2 ? "" : "angular acceleration")
    if (panel == 3) { set key top left } else { unset key }
    plot $data index panel using 1:2 lt motion title columnhead, \
         $data index panel using 1:3 lt fault dt 2 title columnhead
}
unset multiplot
