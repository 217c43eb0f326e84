-- Numbers chapters, sections, figures, tables, exercises and listings, and links to them.
local util = require("util")
local outline = {}

---Fields that numbering adds to an Item.
---@class Target: Item
---@field id string
---@field number string
---@field label? string "Figure 2.1"
---@field title? table a heading's inlines
---@field page Page
---@field section Target the heading above it
---@field is_web_only? boolean gathered by `::: gathered support`, or in a chapter that is marked `.web-only`

---@type table<string, Target> by the name that prose uses: "fig:construction"
outline.targets = {}
---Changes whenever any link might.
outline.signature = ""

local kinds = {
  figure = { "fig", "Figure" },
  table = { "tbl", "Table" },
  exercise = { "ex", "Exercise" },
}

local exercise_numbers = {}
for _, row in ipairs(util.table("tables/exercises")) do
  exercise_numbers[row.name] = row.number
end

---@param item Item
---@param name? string
local function register(item, name)
  if not name then return end
  local other = outline.targets[name]
  if other then util.complain(item, "%s is already at %s:%d", name, other.file, other.line) end
  outline.targets[name] = item
  item.id = name:gsub(":", "-")
end

---@param page Page
local function number_items(page)
  local counts, section = {}, page.title
  local function next_number(kind)
    counts[kind] = (counts[kind] or 0) + 1
    return (page.label or "P") .. "." .. counts[kind]
  end
  for _, item in ipairs(page.items) do
    item.page = page
    local word, name = table.unpack(item.words or {})
    if item.header then
      local level = item.header.level
      item.id = "s" .. next_number("heading"):gsub("%.", "x")
      register(item, item.header.identifier:match("^sec:[%w-]+"))
      if item == page.title and page.label then
        item.number = page.label
        item.label = (page.is_appendix and "Appendix " or "Chapter ") .. page.label
      elseif level == 1 and item ~= page.title then
        util.complain(item, "a chapter has one # title; a section begins with ##")
      elseif level == 2 and page.label then
        item.number = next_number("section")
        item.label = "Section " .. item.number
      end
      if level == 2 then section = item end
    elseif item.kind == "chunk" then
      item.number = "L" .. next_number("listing") -- which no section's number can be
      item.id = item.number:gsub("%.", "x") -- a hyphen would be fatal in LaTeX's Verbatim
    elseif item.exercise then
      item.id, item.label = "solution-" .. item.exercise.words[2], "Solution of " .. item.exercise.label
    elseif kinds[word] and name:match("^[%w-]+$") then
      register(item, kinds[word][1] .. ":" .. name)
      item.number = word == "exercise" and exercise_numbers[name] or next_number(word)
      item.label = kinds[word][2] .. " " .. item.number
    end
    item.section = section
    if item.id then
      local facts = item.id .. item.text .. (item.label or "") .. tostring(item.is_web_only)
      outline.signature = pandoc.sha1(outline.signature .. page.url .. facts)
    end
  end
end

---@param pages Page[]
function outline.number(pages)
  local appendices = 0
  for _, page in ipairs(pages) do
    page.url = page.file:match("([^/]*)%.nw$"):gsub("[^%w-]", "_") .. ".html"
    if page.is_appendix then
      appendices = appendices + 1
      page.label = string.char(64 + appendices)
    elseif page.number > 0 then
      page.label = page.own_label
    end
    number_items(page)
    outline.signature = outline.signature .. (page.part or "")
  end
end

---@param target Target
---@return string
function outline.address(target) return (util.is_html and target.page.url or "") .. "#" .. target.id end

---The PDF leaves the supporting code, and each chapter marked `.web-only`, to the web book.
---@param target Target
---@return boolean
function outline.is_printed(target) return util.is_html or not target.is_web_only end

---@param target Target
---@param text? string|table by default the target's label
---@return table inline a link, or else words that say where the target is
function outline.link(target, text)
  local elsewhere = text and "\u{A0}(web)" or " of the web book"
  text = text
    or target.label and target.label:gsub(" ", "\u{A0}")
    or util.inlines { "“", target.title or target.header.content, "”" }
  if not outline.is_printed(target) then return pandoc.Span(util.inlines { text, elsewhere }) end
  return pandoc.Link(text, outline.address(target))
end

return outline
