-- Writes build/pdf/workbook.tex, using the commands of preamble.tex.
local blocks = require("blocks")
local breaks = require("breaks")
local figures = require("figures")
local listings = require("listings")
local outline = require("outline")
local references = require("references")
local subjects = require("subjects")
local unicode = require("text") -- pandoc's
local util = require("util")
local pdf = {}

local SHORT_LISTING = 17 -- lines; a listing with no more stays on one page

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
---@param content table
---@param anchor? string
---@return table blocks
local function inside(environment, content, anchor)
  return { raw("\\begin{" .. environment .. "}" .. (anchor or "")) }
    .. pandoc.List(content)
    .. { raw("\\end{" .. environment .. "}") }
end

-- The fonts would make the last two curly.
local escapes = { ["\\"] = "\\textbackslash{}", ["{"] = "\\{", ["}"] = "\\}" }
escapes['"'], escapes["`"] = "\\textquotedbl{}", "\\textasciigrave{}"

---@param insert Insert
---@return string
local function insert_markup(insert)
  local text = insert.text:gsub('[\\{}"`]', escapes):gsub("%-%-", "-\\kern0pt-")
  if insert.kind == "tag" then text = "†" end
  local id = insert.address:match("^#(.*)")
  if not id then return ("\\code%s{%s}"):format(insert.kind, text) end
  return ("\\%s{%s}{%s}"):format(insert.kind == "use" and "chunkuse" or "codelink", id, text)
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
  return pandoc.Plain(between("\\bookcaption{" .. div.attributes.label .. "}{", div.content[1].content, "}"))
end

local environments = { exercise = "exercise", aside = "aside", index = "bookindex", formulas = "formulalist" }

---Tells troubles.lua the place, as bytes, since TeX would read a file's name as markup.
---@param place Place
---@return string latex
local function now_at(place)
  local bytes = { (place.file .. ":" .. place.line):byte(1, -1) }
  return ("\\directlua{troubles.place = string.char(%s)}"):format(table.concat(bytes, ","))
end

---@param figure Drawing
---@return string latex
local function included(figure)
  local command = figure.address and now_at(figure.place) .. "\\bookimage" or "\\includegraphics"
  -- The checksum makes a changed figure a changed book.
  return ("%s{../../%s}%% %s"):format(command, figure.path, pandoc.sha1(figure.program))
end

---@param code table
---@return integer
local function lines_of(code) return 1 + select(2, code.text:gsub("\n", "")) end

---The small print shares a line with the listing's name.
---@param div table
---@param anchor string
---@return table blocks
local function listing(div, anchor)
  local name, code, notes = table.unpack(div.content)
  local heading = util.inlines {
    between("\\listingname{", name.content[1].content, "}"),
    between("{", notes.content[1] and notes.content[1].content or {}, "}"),
  }
  local content, lines = { pandoc.Plain(heading), code }, lines_of(code)
  if lines <= SHORT_LISTING then return inside("shortlisting", content, anchor) end
  return inside("longlisting", content, "{" .. lines .. "}" .. anchor)
end

---@param div table
---@return table? blocks
local function division(div)
  local class = div.classes[1]
  local anchor = div.identifier ~= "" and "\\anchor{" .. div.identifier .. "}" or ""
  if class == "figure" then
    return inside("bookfigure", { raw(included(figures.drawn[div.attributes.name])), caption(div) }, anchor)
  elseif class == "paper" then
    local picture = included(figures.drawn[div.attributes.name])
    return raw(("\\centerline{\\scalebox{0.8}{%s\n}}"):format(picture))
  elseif class == "table" then
    return inside(
      div.attributes.label and "shorttable" or "longlist",
      div.attributes.label and { caption(div), div.content[2] } or div.content,
      anchor
    )
  elseif class == "listing" then
    return listing(div, anchor)
  elseif class == "answer-to-guess" then
    return { raw("\\coverline") } .. div.content
  elseif class == "exercise-name" then
    return pandoc.Plain(between("\\exercisename{", div.content[1].content, "}"))
  elseif environments[class] then
    return inside(environments[class], div.content, anchor)
  end
end

local filter = { Div = division }

function filter.Math(formula)
  local place = references.place_of(formula)
  return place and { pandoc.RawInline("latex", now_at(place)), formula }
end

function filter.Str(word)
  local before, mark, after = word.text:match('^(.-)(["`])(.*)')
  if not mark then return nil end
  return util.inlines { before, pandoc.RawInline("latex", escapes[mark]), filter.Str(pandoc.Str(after)) or after }
end

function filter.CodeBlock(block)
  block.text = block.text:gsub("[^\n]+", fold)
  return block
end

---LaTeX does not count the sections that are left out.
function filter.Header(header)
  local number = header.level == 2 and (header.attributes.number or ""):match("%d+$")
  return number and { raw(("\\setcounter{section}{%d}"):format(tonumber(number) - 1)), header } or nil
end

function filter.Link(link)
  local id = link.target:match("^#(.*)")
  return id and between("\\hyperref[" .. id .. "]{", link.content, "}")
end

function filter.Span(span)
  if span.identifier ~= "" then return between("\\leavevmode\\anchor{" .. span.identifier .. "}", span.content, "") end
  local command = ({ changed = "\\codechanged{", number = "\\listingnumber{" })[span.classes[1]]
  return command and between(command, span.content, "}")
end

---The title page of the part that a chapter begins, with the part's chapters.
---@param pages Page[]
---@param first integer
---@return table inlines
local function part_page(pages, first)
  local name = pages[first].part
  if not name then return {} end
  local ordinal, title = name:match("^(.-): (.+)")
  title = unicode.upper(unicode.sub(title or name, 1, 1)) .. unicode.sub(title or name, 2)
  local printed = util.inlines {
    between("\\bookpart{", pandoc.Inlines(name), "}"),
    between("{", pandoc.Inlines(ordinal or {}), "}"),
    between("{", pandoc.Inlines(title), "}{"),
  }
  for i = first, #pages do
    local heading = pages[i].title
    if i > first and pages[i].part then break end
    printed:extend(between(("\\partchapter{%s}{%s}{"):format(heading.id, heading.number or ""), heading.title, "}"))
  end
  return between("", printed, "}")
end

---@param block table
---@return table blocks
local function kept_on_one_page(block)
  if breaks.is_short_table(block) then return inside("shorttable", { block }) end
  if block.t == "CodeBlock" and lines_of(block) <= SHORT_LISTING then return inside("shortlisting", { block }) end
  return { block }
end

---@param page Page
---@param part table inlines that go before it
---@param is_first_appendix boolean
---@return table blocks
local function chapter(page, part, is_first_appendix)
  local number = page.is_appendix and page.label:byte() - 64 or page.number
  local printed = pandoc.List {
    raw(now_at(page.title)),
    raw(is_first_appendix and "\\appendix" or ""),
    pandoc.Plain(part),
    raw(page.is_appendix and "\\mayrunon" or ""),
    raw(page.label and ("\\setcounter{chapter}{%d}\\def\\thechapter{%s}"):format(number - 1, page.label) or ""),
    raw(page.label and ("\\def\\theHchapter{%s}"):format(page.label) or ""),
    page.label and raw("")
      or pandoc.Plain(between("\\def\\unnumbered{", page.title.title, "}\\markboth{\\unnumbered}{\\unnumbered}")),
  }
  for _, block in ipairs(pandoc.Div(breaks.mark(subjects.mark(page, blocks.compose(page)))):walk(filter).content) do
    printed:extend(kept_on_one_page(block))
  end
  return printed
end

---@param figure Drawing
---@return string latex
local function cover_picture(figure)
  if figure.address then return included(figure) .. "\n" end
  return ("\\includegraphics[width=145mm]{../../%s}"):format(figure.path)
end

---@param text string
---@return string latex
local function escaped(text)
  local words = pandoc.Pandoc { pandoc.Plain(text):walk { Str = filter.Str } }
  return (pandoc.write(words, "latex", { wrap_text = "none" }):gsub("\n$", ""))
end

---A part whose first chapter is only on the web begins at its next.
---@param pages Page[]
---@return Page[]
local function printed_pages(pages)
  local printed, part = pandoc.List(), nil
  for _, page in ipairs(pages) do
    part = page.part or part
    if outline.is_printed(page.title) then
      page.part, part = part, nil
      page.items = page.items:filter(outline.is_printed)
      printed:insert(page)
    end
  end
  return printed
end

---@param all_pages Page[]
---@param about table
function pdf.write(all_pages, about)
  local pages = printed_pages(all_pages)
  local first_appendix = pages:find_if(function(page) return page.is_appendix end)
  local picture = about.cover and cover_picture(about.cover) or ""
  local printed = pandoc.List {
    raw(
      ("\\frontpages{%s}{%s}{%s}{%s}"):format(
        escaped(about.book),
        escaped(about.tagline),
        picture,
        escaped(about.summary)
      )
    ),
  }
  local inserts = pandoc.List()
  for i, page in ipairs(pages) do
    printed:extend(chapter(page, part_page(pages, i), page == first_appendix))
    inserts:extend(page.inserts)
  end
  util.stop_on_errors() -- only now, so that one run reports the faults of every chapter
  local latex = pandoc.write(pandoc.Pandoc(printed), "latex", {
    template = pandoc.template.compile(pandoc.template.default("latex")),
    top_level_division = "top-level-chapter",
    number_sections = true,
    variables = {
      ["header-includes"] = util.read("book/weave/preamble.tex"),
      ["title-meta"] = escaped(about.book),
      documentclass = "scrreprt",
      classoption = "a4paper,11pt,numbers=noenddot",
      graphics = "true",
      secnumdepth = "1",
      colorlinks = "true",
      linkcolor = "link",
      urlcolor = "link",
    },
  })
  util.write("build/pdf/workbook.tex", listings.restore(latex, inserts, insert_markup))
end

return pdf
