-- The appendices that the weave writes. Each function is a directive: `::: chunk-index`.
local listings = require("listings")
local outline = require("outline")
local sheets = require("sheets")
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
  for _, chunk in ipairs(listings.in_order) do
    local family = listings.family(chunk)
    local used = #family.users > 0 and "; used in " or ""
    entries[chunk.text] = entries[chunk.text]
      or { listings.name(chunk), listings.links(family.definitions), used, listings.links(family.users) }
  end
  return alphabetical(entries)
end

---@param chunk Target
---@return boolean
local function is_in_library(chunk)
  return chunk.text:match("^lib/") or pandoc.List(listings.family(chunk).users):find_if(is_in_library)
end

-- A function, a type, a macro and an enumerator, as the library's layout has them.
local definitions = {
  "^%a[%w_ ]* %*?([%w_]+)%(.*[{},]$",
  "^} ([%w_]+);",
  "^#define ([%w_]+) ",
  "^ *(%u+_[%u_]+),?%f[\0 ]",
}

indexes["identifier-index"] = function()
  local defined, used = {}, {}
  for _, chunk in ipairs(listings.in_order) do
    for _, row in ipairs(is_in_library(chunk) and chunk.code or {}) do
      for _, pattern in ipairs(definitions) do
        local name = row.text:match(pattern)
        if name and not defined[name] then
          defined[name], used[name] = chunk, {}
        end
      end
    end
  end
  for _, chunk in ipairs(listings.in_order) do
    for _, row in ipairs(chunk.page.is_appendix and {} or chunk.code) do
      for word in row.text:gmatch("[%w_]+") do
        local list = used[word]
        if list and defined[word] ~= chunk and list[#list] ~= chunk then list[#list + 1] = chunk end
      end
    end
  end
  local entries, most = {}, 8
  for name, chunk in pairs(defined) do
    local uses = listings.links { table.unpack(used[name], 1, math.min(most, #used[name])) }
    local more = #used[name] > most and (" and %d more"):format(#used[name] - most) or ""
    entries[name] =
      { pandoc.Code(name), " ", pandoc.Strong(listings.links { chunk }), #uses > 0 and "; " or "", uses, more }
  end
  return alphabetical(entries)
end

indexes["published-values"] = function()
  local claims = {}
  for _, chunk in ipairs(listings.in_order) do
    for _, row in ipairs(chunk.code) do
      if row.value then claims[row.value.tag] = chunk end
    end
  end
  local rows = util.table("results/published"):map(function(row)
    local chunk = claims[row.id]
    local section = chunk and outline.link(chunk.section, chunk.section.number) or "none"
    return { row.id, row.name, pandoc.Code(row.value), section, listings.links { chunk } }
  end)
  return pandoc.Div(sheets.grid({ "Id", "Name", "As published", "Section", "Listing" }, rows), { class = "table" })
end

return indexes
