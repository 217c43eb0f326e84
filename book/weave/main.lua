-- Weaves the book named by $WEAVE, html or pdf. pandoc runs this as a filter on an empty document.
package.path = PANDOC_SCRIPT_FILE:gsub("main%.lua$", "?.lua;") .. package.path

local format = os.getenv("WEAVE")
local pages = require("source").pages()
require("outline").number(pages, format)
require("listings").cross_refer(pages)
for _, page in ipairs(pages) do
  require("markdown").compose(page, pages)
end
require("util").stop_on_errors()
require(format).write(pages)
