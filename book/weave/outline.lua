-- Numbers chapters, sections, figures, tables, exercises and listings, and links to them.
local util = require("util")
local outline = {}

---Fields that numbering adds to an Item.
---@class Target: Item
---@field id string
---@field number string
---@field label string "Figure 2.1"
---@field page Page
---@field section Target the heading above it

---@type table<string, Target> by the name that prose uses: "fig:construction"
outline.targets = {}

local kinds = {
  figure = { "fig", "Figure" },
  table = { "tbl", "Table" },
  exercise = { "ex", "Exercise" },
}
local separate_pages = false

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
    local word, name = table.unpack(item.directive or {})
    if item.heading then
      item.id = "s" .. next_number("heading"):gsub("%.", "x")
      register(item, item.attributes:match("#(sec:[%w-]+)"))
      item.label = "“" .. item.text .. "”"
      if item == page.title and page.label then
        item.number = page.label
        item.label = (page.is_appendix and "Appendix " or "Chapter ") .. page.label
      elseif item.heading == 1 and item ~= page.title then
        util.complain(item, "a chapter has one # title; a section begins with ##")
      elseif item.heading == 2 and page.label then
        item.number = next_number("section")
        item.label = "Section " .. item.number
      end
      if item.heading == 2 then section = item end
    elseif item.name then
      item.number = next_number("listing")
      item.id = "L" .. item.number:gsub("%.", "x") -- a hyphen would be fatal in LaTeX's Verbatim
    elseif kinds[word] and name and name:match("^[%w-]+$") then
      register(item, kinds[word][1] .. ":" .. name)
      item.number = next_number(word)
      item.label = kinds[word][2] .. " " .. item.number
    end
    item.section = section
  end
end

---@param pages Page[]
---@param format "html"|"pdf"
function outline.number(pages, format)
  separate_pages = format == "html"
  local appendices = 0
  for _, page in ipairs(pages) do
    page.url = page.file:match("([^/]*)%.nw$"):gsub("[^%w-]", "_") .. ".html"
    if page.is_appendix then
      appendices = appendices + 1
      page.label = string.char(64 + appendices)
    elseif page.number > 0 then
      page.label = tostring(page.number)
    end
    number_items(page)
  end
end

---@param target Target
---@return string
function outline.address(target) return (separate_pages and target.page.url or "") .. "#" .. target.id end

---@param target Target
---@param text? string Markdown; by default the target's label
---@return string markdown
function outline.link(target, text)
  return ("[%s](%s)"):format(text or target.label:gsub(" ", "\u{A0}", 1), outline.address(target))
end

return outline
