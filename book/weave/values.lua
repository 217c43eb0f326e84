-- What the chapters' code computed: values for listings and prose, sheets for tables and figures.
local util = require("util")
local values = {}

---@class Value: Place
---@field name string
---@field tag string a published value's id, or ""
---@field shown string with as many digits as its listing has
---@field exact string
---@field was string what it has moved from, or ""

---@type table<string, Value> by "file:line"
values.at = {}
---@type table<string, Value[]> by name and by tag
values.named = {}
---@type table<string, {text: string, is_scene: boolean}>
values.sheets = {}

for row in util.read("build/values.tsv"):gmatch("[^\n]+") do
  local file, line, name, tag, shown, exact, was = table.unpack(util.fields(row))
  local value = { file = file, line = tonumber(line), name = name, tag = tag, exact = exact }
  value.shown, value.was = shown, was
  values.any_moved = values.any_moved or was ~= ""
  values.at[file .. ":" .. line] = value
  for _, key in ipairs { name, tag } do
    values.named[key] = values.named[key] or {}
    table.insert(values.named[key], value)
  end
end

for path in os.getenv("RECORDS"):gmatch("%S+") do
  local records = "\n" .. util.read(path) .. "@"
  for file, line, name, start in records:gmatch("\n@sheet\tok\t([^\t]*)\t(%d+)\t([^\n]*)()") do
    local text = records:sub(start, records:find("\n@", start, true)):gsub("\n ", "\n"):sub(2)
    if values.sheets[name] then
      util.complain({ file = file, line = tonumber(line) }, "two sheets or scenes are named %s", name)
    end
    values.sheets[name] = { text = text, is_scene = file == "scene" }
  end
end

---A name means this chapter's value if there is one, and must not be ambiguous.
---@param name string
---@param place Place
---@return Value?
local function find(name, place)
  local all, near = values.named[name] or {}, {}
  for _, value in ipairs(all) do
    if value.file == place.file then near[#near + 1] = value end
  end
  local found = #near > 0 and near or all
  if #found == 1 then return found[1] end
  if #found == 0 then
    util.complain(place, "{{%s}} is unknown: no // => or QUOTE has that name", name)
  else
    util.complain(place, "{{%s}} could be any of %d values; give it a name of its own", name, #found)
  end
end

---@param text string a number, or a vector
---@param part string "", ".x" or ".y"
---@param decimals string digits, or "" to leave them as they are
---@return string
local function pick(text, part, decimals)
  text = text:gsub("^about ", "")
  if part ~= "" then text = text:match(part == ".x" and "^%((.*)," or ", (.*)%)$") end
  if decimals == "" then return text end
  return (
    text:gsub("[%d.e+-]+", function(digits)
      local number = tonumber(digits)
      return number and ("%." .. decimals .. "f"):format(number):gsub("^%-([0.]+)$", "%1")
    end)
  )
end

---Replaces each {{name}}, {{name.x}} or {{name:3}} in a line of prose.
---@param text string
---@param place Place
---@param in_maths boolean
---@return string
function values.fill_in(text, place, in_maths)
  return (
    text:gsub("{{([^{}]*)}}", function(reference)
      local name, part, decimals = reference:match("^([%a_][%w_-]*)(%.?[xy]?):?(%d?%d?)$")
      if not name then return util.complain(place, "{{%s}} is not a value's name", reference) end
      local value = find(name, place)
      if not value then return "" end
      if part ~= "" and not value.exact:match("^%(") then
        return util.complain(place, "{{%s}}: %s is not a vector", reference, name)
      end
      local function typeset(digits)
        digits = pick(digits, part, decimals)
        if in_maths then return (digits:gsub("(%d)e(%-?%d+)", "%1 \\times 10^{%2}")) end
        return (digits:gsub("(%d)e(%-?%d+)", "%1\u{A0}×\u{A0}10^%2^"):gsub("%-", "−"):gsub(" ", "\u{A0}"))
      end
      local shown = typeset(decimals == "" and value.shown or value.exact)
      local changed = value.was ~= "" and typeset(value.was) ~= shown
      if in_maths then return changed and ("\\underline{%s}"):format(shown) or shown end
      -- A live figure finds the value by these, to make it follow a dragged point.
      return ('[%s]{%s data-at="%s:%s" data-part="%s" data-decimals="%s"}'):format(
        shown,
        changed and ".changed" or "",
        value.file,
        value.line > 0 and value.line or value.name,
        part:sub(2),
        decimals
      )
    end)
  )
end

return values
