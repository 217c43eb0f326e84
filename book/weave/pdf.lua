-- Writes build/pdf/workbook.tex, using the commands of ../preamble.tex.
local about = require("about")
local listings = require("listings")
local markdown = require("markdown")
local util = require("util")
local pdf = {}

---@param text string
local function raw(text) return pandoc.RawBlock("latex", text) end

---@param before string
---@param inlines table
---@param after string
---@return table inlines
local function between(before, inlines, after)
  return { pandoc.RawInline("latex", before) } .. pandoc.List(inlines) .. { pandoc.RawInline("latex", after) }
end

---@param environment string
---@param blocks table
---@param anchor? string
---@return table blocks
local function inside(environment, blocks, anchor)
  return { raw("\\begin{" .. environment .. "}" .. (anchor or "")) }
    .. pandoc.List(blocks)
    .. { raw("\\end{" .. environment .. "}") }
end

---@param insert Insert
---@return string
local function insert_markup(insert)
  local text = insert.text:gsub("[\\{}]", { ["\\"] = "\\textbackslash{}", ["{"] = "\\{", ["}"] = "\\}" })
  if insert.kind == "use" then return ("\\chunkuse{%s}{%s}"):format(insert.address:sub(2), text) end
  return ("\\code%s{%s}"):format(insert.kind, text)
end

---Paper cannot scroll, so a long line is continued on the next.
---@param line string
---@return string
local function fold(line)
  if utf8.len(line) <= listings.COLUMNS then return line end
  local head = line:sub(1, utf8.offset(line, listings.COLUMNS + 1) - 1)
  head = #(head:match("^.*%S ") or "") > 40 and head:match("^.*%S ") or head
  return head .. "\n" .. fold("        " .. line:sub(#head + 1))
end

---@param div table
---@return table block
local function caption(div)
  return pandoc.Plain(between("\\bookcaption{" .. div.attributes.label .. "}{", div.content[#div.content].content, "}"))
end

local environments = { exercise = "exercise", aside = "aside", index = "bookindex" }
local commands = {
  ["listing-name"] = "listingname",
  ["listing-notes"] = "listingnotes",
  ["exercise-name"] = "exercisename",
}

---@param page Page
---@param div table
---@return table? blocks
local function division(page, div)
  local class = div.classes[1]
  local anchor = div.identifier ~= "" and "\\anchor{" .. div.identifier .. "}" or ""
  if class == "figure" then
    local figure = page.figures[div.attributes.name]
    -- The checksum makes a changed figure a changed book.
    local include = ("\\includegraphics{../../%s}%% %s"):format(figure.path, pandoc.sha1(figure.program))
    return inside("bookfigure", { raw(include), caption(div) }, anchor)
  elseif class == "table" then
    return inside(
      div.attributes.label and "shorttable" or "longlist",
      div.attributes.label and { caption(div), div.content[1] } or div.content,
      anchor
    )
  elseif class == "listing" then
    local _, breaks = div.content[2].text:gsub("\n", "")
    return inside(breaks < 17 and "shortlisting" or "longlisting", div.content, anchor)
  elseif commands[class] then
    return pandoc.Plain(between("\\" .. commands[class] .. "{", div.content[1] and div.content[1].content or {}, "}"))
  elseif environments[class] then
    return inside(environments[class], div.content, anchor)
  end
end

---@param page Page
---@return string latex
local function chapter(page)
  local blocks = pandoc.walk_block(pandoc.Div(markdown.parse(page)), {
    Div = function(div) return division(page, div) end,
    CodeBlock = function(block)
      block.text = block.text:gsub("[^\n]+", fold)
      return block
    end,
    Link = function(link)
      local id = link.target:match("^#(.*)")
      return id and between("\\hyperref[" .. id .. "]{", link.content, "}")
    end,
    Span = function(span)
      local command = ({ changed = "\\codechanged{", number = "\\listingnumber{" })[span.classes[1]]
      return command and between(command, span.content, "}")
    end,
  }).content
  for i, block in ipairs(blocks) do
    if block.t == "Table" and #block.bodies[1].body <= 12 then
      blocks[i] = pandoc.Div(inside("shorttable", { block }))
    end
  end
  local latex = pandoc.write(pandoc.Pandoc(blocks), "latex", { top_level_division = "top-level-chapter" })
  local part = page.title.attributes:match('part="(.-)"')
  local number = page.is_appendix and page.label:byte() - 64 or page.number
  return table.concat({
    "\\typeout{weaving \\detokenize{" .. page.file:gsub("[{}%%#]", "?") .. "}}",
    page.label == "A" and "\\appendix" or "",
    part and "\\bookpart{" .. pandoc.write(pandoc.Pandoc { pandoc.Plain(part) }, "latex") .. "}" or "",
    page.label and ("\\setcounter{chapter}{%d}"):format(number - 1) or "",
    listings.restore(page, latex, insert_markup),
  }, "\n")
end

---@param pages Page[]
function pdf.write(pages)
  local cover = about.cover_figure(pages)
  local picture = cover and ("\\includegraphics[width=145mm]{../../%s}"):format(cover.path) or ""
  local blocks = {
    raw(("\\frontpages{%s}{%s}{%s}{%s}"):format(about.title, about.subtitle, picture, about.summary)),
  }
  for _, page in ipairs(pages) do
    blocks[#blocks + 1] = raw(chapter(page))
  end
  -- The template defines the commands for tables and highlighting only if it sees them in use.
  local samples = markdown.read("``` c\n0\n```\n\n|a|\n|-|\n|b|")
  blocks[#blocks + 1] = pandoc.Div({ raw("\\iffalse") } .. samples .. { raw("\\fi") })
  util.write(
    "build/pdf/workbook.tex",
    pandoc.write(
      pandoc.Pandoc(blocks, {
        ["header-includes"] = pandoc.MetaBlocks { raw(util.read("book/weave/preamble.tex")) },
      }),
      "latex",
      {
        template = pandoc.template.compile(pandoc.template.default("latex")),
        number_sections = true,
        variables = {
          documentclass = "scrreprt",
          classoption = "a4paper,11pt,numbers=noenddot",
          ["title-meta"] = about.title,
          graphics = "true",
          secnumdepth = "1",
          colorlinks = "true",
          linkcolor = "link",
          urlcolor = "link",
        },
      }
    )
  )
end

return pdf
