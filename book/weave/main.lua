-- Weaves the book named by $WEAVE, html or pdf. pandoc runs this as a filter on an empty document.
package.path = PANDOC_SCRIPT_FILE:gsub("main%.lua$", "?.lua;") .. package.path

local function weave()
  local about = require("util").facts("book")
  about.book = require("util").facts("course").title
  if os.getenv("EDITION") == "student" then about.tagline = about.tagline .. " · student edition" end
  local items = require("source").files()
  local pages = require("pages").arrange(items)
  require("outline").number(pages)
  require("listings").cross_refer(pages)
  require("blocks").prepare(pages)
  about.cover = require("figures").drawn[about["cover-figure"]]
  require(os.getenv("WEAVE")).write(pages, about)
  if require("util").is_html then require("files").write(pages, items) end
end

return { { Meta = weave } }
