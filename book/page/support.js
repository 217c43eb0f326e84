// Says which of the page's notices about the browser to show. An old browser must be able to read
// this file, so it uses no newer syntax.
"use strict";
document.documentElement.className += window.WebAssembly && window.DecompressionStream ? " can-run" : " too-old";
