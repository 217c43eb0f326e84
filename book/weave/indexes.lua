-- The appendices that the weave writes. Each function is a directive: `::: chunk-index`.
local listings = require("listings")
local outline = require("outline")
local util = require("util")
local indexes = {}

---@param entries table<string, string> Markdown by sort key
---@return string markdown
local function alphabetical(entries)
  local keys = {}
  for key in pairs(entries) do
    keys[#keys + 1] = key
  end
  table.sort(keys, function(a, b) return a:lower() .. a < b:lower() .. b end)
  for i, key in ipairs(keys) do
    keys[i] = "- " .. entries[key]
  end
  return "::: index\n" .. table.concat(keys, "\n") .. "\n:::"
end

---The book's own chunks in order, without the exercises'.
---@param pages Page[]
---@return fun(): Target
local function each_chunk(pages)
  return coroutine.wrap(function()
    for _, page in ipairs(pages) do
      for _, item in ipairs(page.items) do
        if item.name and not item.scope then coroutine.yield(item) end
      end
    end
  end)
end

indexes["chunk-index"] = function(pages)
  local entries = {}
  for chunk in each_chunk(pages) do
    local known = listings.chunks[chunk.name]
    local used = #known.users > 0 and "; used in " .. listings.links(known.users) or ""
    entries[chunk.name] = ("⟨*%s*⟩ %s%s"):format(util.literal(chunk.name), listings.links(known.definitions), used)
  end
  return alphabetical(entries)
end

---@param chunk Target
---@return boolean
local function is_in_library(chunk)
  for _, user in ipairs(listings.chunks[chunk.name].users) do
    if is_in_library(user) then return true end
  end
  return chunk.name:match("^lib/") ~= nil
end

-- A function, a type, a macro and an enumerator, as the library's layout has them.
local definitions = {
  "^%a[%w_ ]* %*?([%w_]+)%(.*[{},]$",
  "^} ([%w_]+);",
  "^#define ([%w_]+) ",
  "^ *(%u+_[%u_]+),?%f[\0 ]",
}

indexes["identifier-index"] = function(pages)
  local defined, used = {}, {}
  for chunk in each_chunk(pages) do
    for _, line in ipairs(is_in_library(chunk) and chunk.code or {}) do
      for _, pattern in ipairs(definitions) do
        local name = line:match(pattern)
        if name and not defined[name] then
          defined[name], used[name] = chunk, {}
        end
      end
    end
  end
  for chunk in each_chunk(pages) do
    local code = chunk.page.is_appendix and "" or table.concat(chunk.code, "\n"):gsub("\1.-\2", "")
    for word in code:gmatch("[%w_]+") do
      local list = used[word]
      if list and defined[word] ~= chunk and list[#list] ~= chunk then list[#list + 1] = chunk end
    end
  end
  local entries, most = {}, 8
  for name, chunk in pairs(defined) do
    local uses = listings.links { table.unpack(used[name], 1, math.min(most, #used[name])) }
    if #used[name] > most then uses = ("%s and %d more"):format(uses, #used[name] - most) end
    entries[name] = ("`%s` **%s**%s%s"):format(name, listings.links { chunk }, uses == "" and "" or "; ", uses)
  end
  return alphabetical(entries)
end

indexes["published-values"] = function(pages)
  local claims = {}
  for chunk in each_chunk(pages) do
    for i = 1, #chunk.code do
      local value = require("values").at[chunk.file .. ":" .. chunk.line + i]
      if value then claims[value.tag] = chunk end
    end
  end
  local rows = { "| Id | Name | As published | Section | Listing |", "|-|-|-|-|-|" }
  for row in pandoc.pipe("build/nw", { "clean", "tests/article-values.tsv" }, ""):gmatch("\n([^\n]+)") do
    local id, name, _, text = table.unpack(util.fields(row))
    local chunk = claims[id]
    local section = chunk and outline.link(chunk.section, chunk.section.number) or "none"
    rows[#rows + 1] = ("| %s | %s | `%s` | %s | %s |"):format(
      id,
      util.literal(name),
      text,
      section,
      listings.links { chunk }
    )
  end
  return "::: {.table}\n" .. table.concat(rows, "\n") .. "\n:::"
end

return indexes
