-- The appendices that the weave writes. Each function is a directive: `::: chunk-index`.
local listings = require("listings")
local names = require("names")
local outline = require("outline")
local sheets = require("sheets")
local subjects = require("subjects")
local util = require("util")
local indexes = {}

---@param entries table<string, (string|table)[]> by sort key
---@return table div
local function alphabetical(entries)
  local keys = pandoc.List()
  for key in pairs(entries) do
    keys:insert(key)
  end
  table.sort(keys, function(a, b) return a:lower() .. a < b:lower() .. b end)
  local list = keys:map(function(key) return { pandoc.Plain(util.inlines(entries[key])) } end)
  return pandoc.Div(pandoc.BulletList(list), { class = "index" })
end

indexes["chunk-index"] = function()
  local entries = {}
  for _, chunk in ipairs(pandoc.List(listings.in_order):filter(outline.is_printed)) do
    local family = listings.family(chunk)
    local used = #family.users > 0 and "; used in " or ""
    entries[chunk.text] = entries[chunk.text]
      or { listings.name(chunk), listings.links(family.definitions), used, listings.links(family.users) }
  end
  return alphabetical(entries)
end

indexes["identifier-index"] = function()
  local uses, entries = {}, {}
  for _, chunk in ipairs(listings.in_order) do
    for _, row in ipairs(chunk.page.is_appendix and {} or chunk.code) do
      names.replace(row.text, chunk, function(_, definition)
        local list = uses[definition] or {}
        uses[definition], list[#list + (list[#list] == chunk and 0 or 1)] = list, chunk
      end)
    end
  end
  for name, definition in pairs(names.library) do
    local used = uses[definition] and util.inlines { "; ", listings.links(uses[definition]) } or {}
    entries[name] = { pandoc.Code(name), " ", pandoc.Strong(listings.links { definition.chunk }), used }
  end
  return alphabetical(entries)
end

indexes["subject-index"] = function()
  if not util.is_html then return pandoc.RawBlock("latex", "\\printindex") end
  local entries = {}
  for _, subject in ipairs(subjects.all) do
    local links = subject.sections:map(function(section)
      local link = outline.link(section, section.number or section.page.label or section.page.title.title)
      return section == subject.home and pandoc.Strong(link) or link
    end)
    entries[subject.term] = { subject.term .. " ", util.inlines(links, ", ") }
  end
  return alphabetical(entries)
end

indexes["formula-index"] = require("formulas").index

indexes["published-values"] = function()
  local claims = {}
  for _, chunk in ipairs(listings.in_order) do
    for _, row in ipairs(chunk.code) do
      if row.value then claims[row.value.tag] = chunk end
    end
  end
  local printed = util.table("results/published"):filter(function(row) return claims[row.id] end)
  local rows = printed:map(function(row)
    local chunk = claims[row.id]
    local section = outline.link(chunk.section, chunk.section.number)
    return {
      { pandoc.Span(row.id, { id = listings.row_of(row.id) }) },
      row.name,
      pandoc.Code(row.value),
      section,
      listings.links { chunk },
    }
  end)
  return pandoc.Div(sheets.grid({ "Id", "Name", "As published", "Section", "Listing" }, rows), { class = "table" })
end

return indexes
