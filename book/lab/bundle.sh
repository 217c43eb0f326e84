#!/bin/sh
# bundle.sh         makes the parts of book/html/lab/ that hold npm's packages
# bundle.sh made    succeeds if they are made already, as they are in a handout
# bundle.sh ready   succeeds if they are, or can be
# Each is made again only when the checksum of its sources changes.
set -eu
export LC_ALL=C
out=book/html/lab draft=build/lab/draft
compiler=$(cd book/lab && cat package-lock.json pack.js compiler-licence.txt engine/compiler.worker.js engine/files.js \
    engine/worker.js engine/process.js engine/deadline.js ../live/machine.js ../live/tables.js | cksum)
scripts=$(cat book/lab/package-lock.json book/lab/bundle.sh book/lab/engine/*.js book/lab/page/*.* book/lab/marking/*.js book/lab/marking/desk/* \
    book/live/*.js book/live/player.css | cksum)
is_made() { [ -f "$out/$1.js" ] && [ "$(cat "$out/$1.sum" 2>/dev/null)" = "$2" ]; }

if is_made compiler "$compiler" && is_made workshop "$scripts"; then exit; fi
[ "${1:-}" != made ] || exit 1
[ "${1:-}" != ready ] || { sh book/lab/fetch.sh 'done' && command -v node >/dev/null; exit; }

bundle() { esbuild --bundle --minify --target=es2021 --log-level=warning "$@"; }
keep() { mv "$draft"/* "$out" && echo "$2" >"$out/$1.sum"; }
rm -rf $draft && mkdir -p $draft $out

if ! is_made compiler "$compiler"; then
    bundle book/lab/engine/compiler.worker.js --outfile=build/lab/compiler.txt
    node book/lab/pack.js $draft build/lab/compiler.txt
    rm -f $out/compiler*
    keep compiler "$compiler"
fi
bundle book/lab/engine/runner.worker.js --outfile=build/lab/runner.txt
echo 'import runner from "./build/lab/runner.txt"; import { openWorkshop } from "./book/lab/page/workshop.js";' \
    'labParts.workshop = (...all) => openWorkshop(runner, ...all);' | bundle --loader:.css=text --outfile=$draft/workshop.js
bundle book/lab/page/store-frame.js --outfile=$draft/store-frame.js
cp book/lab/page/store.html $draft
bundle book/lab/node_modules/minisearch/dist/es/index.js --global-name=MiniSearch '--footer:js=MiniSearch = MiniSearch.default;' --outfile=$draft/minisearch.js
bundle book/lab/page/start.js --loader:.css=text --outfile=$draft/start.js
keep workshop "$scripts"
