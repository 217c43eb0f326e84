#!/usr/bin/env bats
# Our program ball, and what must hold of a ball among walls.
# needs: book
# seconds: 8
load common

setup() { PATH=$ROOT/build/bin:$PATH; }

last() { ball "$@" | tail -n 1; }

# near GOT EXPECTED: two rows agree to a billionth.
near() {
    awk -v got="$1" -v expected="$2" 'BEGIN {
        n = split(got, a, ","); if (n != split(expected, b, ",")) exit 1
        for (i = 1; i <= n; i++) if (a[i] !~ /^-?[0-9]/ || (a[i] - b[i]) ^ 2 > 1e-18) exit 1
    }' || { echo "expected $2, got $1" && return 1; }
}

@test "it has the header and the defaults: no gravity, and perfect rubber" {
    [ "$(ball --frames 1)" = $'frame,x,y,vx,vy\n0,400,300,0,0\n1,400,300,0,0' ]
    [ "$(ball | wc -l)" -eq 602 ]
    [ "$(last --ball-velocity 0,4 --wall 0,312,800,312 --frames 1)" = 1,400,300,0,-4 ]
}

@test "a face from either side, an end and a post reflect at the moment of contact" {
    near "$(last --ball 0,-15 --ball-velocity 3,10 --wall -50,0,50,0 --frames 1)" 1,3,-15,3,-10
    near "$(last --ball 0,15 --ball-velocity 3,-10 --wall -50,0,50,0 --frames 1)" 1,3,15,3,10
    for wall in 0,0,0,0 0,0,40,30 40,30,0,0; do
        near "$(last --ball -33,-6 --ball-velocity 50,0 --wall $wall --frames 1)" 1,-15,-30,-14,-48
    done
    near "$(last --ball 700,385 --ball-velocity 0,10 --wall 350,400,450,400 --frames 3)" 3,700,415,0,10
}

@test "three walls move the ball once, and a ball with no radius bounces too" {
    near "$(last --ball-velocity 1,2 --wall 0,0,9,0 --wall 0,1,9,1 --wall 0,2,9,2 --frames 1)" 1,401,302,1,2
    [[ $(last --radius 0 --ball-velocity 0,40 --wall 0,310,800,310 --frames 1) == 1,400,279.99999*,0,-40 ]]
}

@test "perfect rubber keeps its peak for a thousand bounces" {
    ball --ball 400,100 --gravity 0,0.5 --wall 0,500,800,500 --frames 80000 | awk -F, '
        NR > 2 && vy < 0 && $5 >= 0 { peaks++; top = $3 < y ? $3 : y; if ((top - 100) ^ 2 > 0.39 ^ 2) exit 1 }
        { y = $3; vy = $5 } END { if (peaks < 1000) exit 1 }'
}

@test "a less bouncy ball stops dead: on a floor, in corners of any width, and between posts" {
    while read -r walls; do
        for e in 0 0.5 0.9; do
            # shellcheck disable=SC2086 # several flags
            run ball --ball 400,100 --gravity 0,0.5 --restitution $e $walls --frames 60000
            succeeded
            rest=$(tail -n 100 <<<"$output" | cut -d, -f2- | sort -u)
            [[ $rest =~ ^[0-9.]+,[0-9.]+,0,0$ ]] || { echo "$walls at $e: $rest" | head -n 3 && return 1; }
        done
    done <<'END'
--wall 0,500,800,500
--wall 0,0,430,500 --wall 430,500,900,0
--wall 380,0,403,500 --wall 403,500,430,0
--wall -900,250,420,500 --wall 420,500,1900,250
--wall 500,-900,500,500 --wall -900,0,500,500
--ball 400,490 --wall 392,500,392,500 --wall 408,500,408,500
END
}

@test "a ball slides down a lane of its own width, and loses its speed across it" {
    lane=(--radius 16 --wall '96,100,96,400' --wall '128,100,128,400')
    near "$(last "${lane[@]}" --ball 112,40 --ball-velocity 0,5 --frames 80)" 80,112,440,0,5
    near "$(last "${lane[@]}" --ball 112,200 --ball-velocity 3,5 --frames 10)" 10,112,250,0,5
}

@test "two walls that are hit at once send the ball straight back, in either order" {
    shot=(--ball '50,130' --ball-velocity '0,-5' --frames 9)
    row=$(last "${shot[@]}" --wall 0,100,46,100 --wall 54,100,100,100)
    [ "$(last "${shot[@]}" --wall 54,100,100,100 --wall 0,100,46,100)" = "$row" ]
    near "$(cut -d, -f2,4,5 <<<"$row")" 50,0,5
}

@test "a frame that cannot be done stops the run, and says which and why" {
    # stops MESSAGE FLAG...
    stops() {
        run ball "${@:2}"
        [ "$status" -eq 1 ]
        said "ball: $1"
    }
    stops 'frame 2: a number overflows' --ball-velocity 1e308,0
    stops 'frame 1: there are too many flights and bounces' --ball-velocity 1e6,0 --wall 389,0,389,600 --wall 411,0,411,600
    stops 'frame 1: the ball touches too many walls' --wall=0,310,{801..817},310
}
