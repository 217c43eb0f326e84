-- Weaves the book named by $WEAVE, html or pdf. pandoc runs this as a filter on an empty document.
package.path = PANDOC_SCRIPT_FILE:gsub("main%.lua$", "?.lua;") .. package.path

local function weave()
  local about = require("util").facts("book")
  local course, edition = require("util").facts("course"), require("edition")
  about.book, about.course = course.title, course.id
  if edition.is_student then
    about.tagline = about.tagline == "" and "Student edition" or about.tagline .. " · student edition"
  end
  local remark = edition.remark_on_chapters()
  if remark then about.summary = about.summary .. " " .. remark end
  local items = require("source").files()
  edition.select(items)
  local pages = require("pages").arrange(items)
  require("outline").number(pages)
  require("listings").cross_refer(pages)
  require("blocks").prepare(pages)
  about.cover = require("figures").drawn[about["cover-figure"]]
  require(os.getenv("WEAVE")).write(pages, about)
  if require("util").is_html then require("files").write(pages, items) end
end

return { { Meta = weave } }
