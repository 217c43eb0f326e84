-- Turns a page's items into one pandoc tree, which html.lua and pdf.lua both print.
local edition = require("edition")
local figures = require("figures")
local indexes = require("indexes")
local listings = require("listings")
local outline = require("outline")
local questions = require("questions")
local references = require("references")
local sheets = require("sheets")
local source = require("source")
local util = require("util")
local wording = require("wording")
local blocks = {}

-- Each gives the div for a `:::` block and what it holds.
---@type table<string, fun(item: Target, content: table): table?>
local makers = {}

function makers.figure(item, content)
  local alt = #content == 2 and pandoc.utils.stringify(content[2]):match("^Alt: (.+)")
  if not alt then return util.complain(item, "a figure holds a caption, then a paragraph that begins Alt:") end
  if not figures.drawn[item.words[2]] then return nil end -- figures.lua has said why
  local attributes = { { "name", item.words[2] }, { "label", item.label }, { "alt", alt } }
  return pandoc.Div(content[1], pandoc.Attr(item.id, { "figure" }, attributes))
end

function makers.table(item, content)
  local caption = pandoc.Plain(pandoc.utils.blocks_to_inlines(content, { pandoc.Space() }))
  local attributes = pandoc.Attr(item.id, { "table" }, { label = item.label })
  local grid = sheets.as_table(item.words[2], item)
  return grid and pandoc.Div({ caption, grid }, attributes)
end

---@param name (string|table)[]
---@param content table
---@param id? string
---@param checked? string the exercise's name, if a machine checks it
local function exercise_div(name, content, id, attributes)
  local heading = pandoc.Div(pandoc.Para(util.inlines(name)), { class = "exercise-name" })
  return pandoc.Div({ heading } .. content, pandoc.Attr(id, { "exercise" }, attributes or {}))
end

---@param name string
---@param check string
---@return table blocks that the page replaces, to give each reader numbers of their own
local function what_is_asked(name, check)
  if check ~= "question" and check ~= "goals" then return {} end
  local picture = questions.figure_name(name)
  local figure = figures.drawn[picture] and pandoc.Div({}, pandoc.Attr("", { "paper" }, { name = picture }))
  return { pandoc.Div(wording.question(questions.named[name], figure), { class = "asked" }) }
end

function makers.exercise(item, content)
  local _, name, kind, level = table.unpack(item.words)
  local task = ({ predict = "Predict", tweak = "Tweak", code = "Write the code" })[kind]
  local difficulty = ({ "easy", "medium", "hard" })[tonumber(level)]
  if not (task and difficulty) then return util.complain(item, "write ::: exercise NAME predict|tweak|code 1|2|3") end
  local listed = questions.listed[name] or {}
  local needs_terminal = (kind == "code" or listed.check ~= "written") and not util.is_html
  local command = needs_terminal and util.inlines { " · ", pandoc.Code("make exercise NAME=" .. name) } or {}
  local solution = item.solution and util.inlines { " · ", outline.link(item.solution, "Solution") } or {}
  local heading = { pandoc.Strong(item.label), (" %s · %s"):format(task, difficulty), command, solution }
  if kind == "code" then return exercise_div(heading, content, item.id, { { "data-exercise", name } }) end
  local attributes = { { "data-asked", name }, { "data-check", listed.check } }
  local edited = listings.at(listed.listing)
  attributes[3] = edited and { "data-listing", outline.address(edited) }
  -- The page has a button that opens the listing.
  if edited and not util.is_html then
    content = content .. { pandoc.Para(util.inlines { "Edit listing ", listings.links { edited }, "." }) }
  end
  return exercise_div(heading, content .. what_is_asked(name, listed.check), item.id, attributes)
end

function makers.solution(item, content)
  local name = item.exercise.words[2]
  if questions.listed[name].check == "question" then
    content = pandoc.List(wording.answers(questions.named[name])) .. content
  end
  return exercise_div(
    { pandoc.Strong(outline.link(item.exercise)), " ", pandoc.Code(name) },
    content,
    item.id
  )
end

function makers.aside(_, content) return pandoc.Div(content, { class = "aside" }) end

function makers.covered(_, content) return pandoc.Div(content, { class = "answer-to-guess" }) end

---@param item Target
---@param content table
---@return table? block
local function make(item, content)
  local word = item.words[1]
  if not makers[word] then return util.complain(item, "::: %s is not a directive", word) end
  if item.id or item.exercise or word == "aside" or word == "covered" then return makers[word](item, content) end
  util.complain(item, "::: %s needs a name of letters, digits and hyphens", word)
end

---Puts what each token's paragraph stands for in its place.
---@param parsed table blocks
---@return table blocks
local function build(parsed)
  local open = { { content = pandoc.List() } }
  for _, block in ipairs(parsed) do
    local item = source.item_of(block)
    if not item then
      if block.t == "Div" then block.content = build(block.content) end
    elseif item.header then
      local attributes = item.number and { number = item.number } or { class = "unnumbered" }
      attributes.id = item.id
      block = pandoc.Header(item.header.level, item.title, attributes)
    elseif item.kind == "chunk" then
      block = listings.div(item)
    elseif item.kind == "block" and indexes[item.words[1]] then
      block = indexes[item.words[1]]()
    elseif item.kind == "block" then
      open[#open + 1], block = { item = item, content = pandoc.List() }, nil
    else
      local closed = #open > 1 and table.remove(open) or util.complain(item, "this ::: closes nothing")
      block = closed and make(closed.item, closed.content)
    end
    open[#open].content:extend { block }
  end
  if #open > 1 then util.complain(open[#open].item, "this is never closed by a line :::") end
  return open[1].content
end

local broken_laws = util.table("results/broken-laws")

---@return table div for the top of every chapter
local function warning()
  local first, more = broken_laws[1], #broken_laws > 1 and (", and %d more broke"):format(#broken_laws - 1) or ""
  local cause = (" In %s, %s%s. Its numbers and figures may be wrong."):format(first.file, first.problem, more)
  local fault = first.kind == "law" and "was built from code that breaks a law" or "has a formula that fails its check"
  local words = util.inlines { pandoc.Strong("This copy of the book " .. fault .. "."), cause }
  return pandoc.Div(pandoc.Para(words), pandoc.Attr("", { "aside", "broken" }))
end

---@param page Page
---@return table blocks
function blocks.compose(page)
  page.inserts = {}
  local composed = build(references.fill_in(page, source.parse(page.items)))
  if #broken_laws > 0 then composed:insert(2, warning()) end
  return composed
end

---All that an item's print depends on, but for the outline.
---@param item Target
---@return string
local function inputs_of(item)
  local word, name = table.unpack(item.words or {})
  local more = word == "figure" and figures.drawn[name] and figures.drawn[name].text
    or word == "table" and sheets.named[name] and sheets.named[name].text
    or (word == "exercise" or word == "solution") and questions.inputs(item.exercise and item.exercise.words[2] or name)
    or indexes[word] and listings.vocabulary()
    or item.code and listings.inputs(item)
  return item.kind .. references.inputs(item) .. (more or "")
end

---Does what cannot wait until a page is found to have changed.
---@param pages Page[]
function blocks.prepare(pages)
  local all = pandoc.List()
  for _, page in ipairs(pages) do
    all:extend(page.items)
  end
  outline.signature = outline.signature
    .. require("subjects").gather(pages)
    .. require("formulas").gather(pages)
    .. util.read("build/results/broken-laws.tsv")
    .. edition.signature()
  local numbered = all:filter(function(item) return item.id and item.words and item.words[1] == "figure" end)
  figures.draw(numbered .. questions.figures_in(all))
  for _, page in ipairs(pages) do
    for _, item in ipairs(page.items) do
      -- A reference to an unnumbered section prints its title.
      if item.header then
        item.title = references.fill_in(page, { item.header })[1].content
        outline.signature = outline.signature .. references.inputs(item)
      end
    end
    page.inputs = table.concat(page.items:map(inputs_of), "\n")
  end
end

return blocks
