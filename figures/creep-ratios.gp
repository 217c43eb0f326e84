set xlabel "frame"
set ylabel "θ (radians)"
set key above center horizontal
set xzeroaxis lt guide lw 1
plot $data index 0 with linespoints lt motion title columnhead(2), \
     $data index 1 with linespoints lt shadow dt 2 pt 5 title columnhead(2), \
     $data index 2 with linespoints lt fault lw 1 pt 9 ps 0.8 title columnhead(2)
