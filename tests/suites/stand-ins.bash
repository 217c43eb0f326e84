# The page has no noweb, so its tools are built with book/lab/wasm/noweb.c in its place.

# In a copy that is tangled and has its classroom kit: both kinds of tool make the same of every file.
stand_ins_agree() {
    local file folder name source
    local parts=(book/tangle/{[!mn]*,mark*}.c book/lab/wasm/noweb.c build/host/runtime.a -Ibook/tangle -Ibook/runtime -lm)
    mkdir stand-in
    cc book/tangle/main.c "${parts[@]}" -o stand-in/tangler
    cc book/classroom/{pairs,prepare,slips,tokens}.c "${parts[@]}" -o stand-in/prepare
    cp -R chapters stand-in
    (cd stand-in && ./tangler)
    for folder in tangled build/c build/tables; do
        diff -r -x 'course*.tsv' -x taught.tsv -x points.tsv "$folder" "stand-in/$folder" # the tangler does not write those
    done
    for file in chapters/exercises/*.nw; do
        name=$(basename "$file" .nw)
        for source in "$file" "chapters/solutions/$name.nw"; do
            NOWEB=$PWD/build/classroom/kit build/classroom/kit/prepare code "$source" "$name" >real.c
            [ -s real.c ]
            stand-in/prepare code "$source" "$name" | diff real.c -
        done
    done
}

# In a copy whose web book is built. A Run rebuilds each file whose C differs from the book's, so with no edit none may.
page_tangles_the_same_c() {
    rm -rf page && mkdir page
    cp -R build/woven/chapters page
    cp chapters/book.txt page/chapters
    (cd page && NOWEB=$(noweb_folder) ../build/tangler)
    diff -r -x solutions -x questions build/c page/build/c
}
