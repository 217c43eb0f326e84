-- Files, tables, errors and text for the weave.
local util = { is_html = os.getenv("WEAVE") == "html" }

---@class Place
---@field file string
---@field line integer

---@param path string
---@return string? text nil if there is no such file
function util.read(path)
  local file = io.open(path, "rb")
  if not file then return nil end
  local text = file:read("a")
  file:close()
  return text
end

---Replaces the file in one step.
---@param path string
---@param text string
function util.write(path, text)
  if util.read(path) == text then return end
  local file, cause = io.open(path .. ".tmp", "wb")
  local done = file
  if done then
    done, cause = file:write(text)
  end
  if done then
    done, cause = file:close()
  end
  if done then
    done, cause = os.rename(path .. ".tmp", path)
  end
  if done then return end
  os.remove(path .. ".tmp")
  io.stderr:write(("%s: error: cannot write it: %s\n"):format(path, cause))
  os.exit(1)
end

---@param path string
local function stamp(path) return "build/stamps/" .. path:gsub("/", "-") end

---The text of `path`, if it was stored with these inputs and has not changed since.
---@param path string
---@param inputs string everything that the text depends on
---@return string?
function util.fresh(path, inputs)
  local text = util.read(path)
  return text and util.read(stamp(path)) == pandoc.sha1(inputs) .. pandoc.sha1(text) and text or nil
end

---@param path string
---@param inputs string
---@param text string
function util.store(path, inputs, text)
  util.write(path, text)
  util.write(stamp(path), pandoc.sha1(inputs) .. pandoc.sha1(text))
end

---Removes each file of a folder that is not to be kept.
---@param folder string
---@param kept table<string, boolean> by name
---@param ending string a pattern for the endings of those that may go
function util.remove_others(folder, kept, ending)
  for name in pandoc.pipe("ls", { folder }, ""):gmatch("[^\n]+%." .. ending .. "%f[\n]") do
    if not kept[name] then os.remove(folder .. "/" .. name) end
  end
end

local errors = 0

---@param place Place
---@param message string a format for the other arguments
function util.complain(place, message, ...)
  io.stderr:write(("%s:%d: error: %s\n"):format(place.file, place.line, message:format(...)))
  errors = errors + 1
end

function util.stop_on_errors()
  if errors > 0 then os.exit(1) end
end

local escapes = { t = "\t", n = "\n", ["\\"] = "\\" }

---Reads build/NAME.tsv. A row has its cells by column name, and from the last column on by number.
---@param name string
---@return table[] rows
function util.table(name)
  local rows, header = pandoc.List(), nil
  for line in util.read("build/" .. name .. ".tsv"):gmatch("[^\n]+") do
    local row, column = {}, 0
    for cell in (line .. "\t"):gmatch("([^\t]*)\t") do
      column, cell = column + 1, cell:gsub("\\(.)", escapes)
      if header and header[column] then row[header[column]] = cell end
      if not header or column >= #header then row[#row + 1] = cell end
    end
    row.line, row.raw = tonumber(row.line), line
    if header then rows:insert(row) end
    header = header or row
  end
  return rows
end

---@param name "book"|"course"
---@return table<string, string> values by key
function util.facts(name)
  local facts = {}
  for _, row in ipairs(util.table("tables/" .. name)) do
    facts[row.key] = row.value
  end
  return facts
end

---Joins plain text, inline elements and lists of them.
---@param parts (string|table)[]
---@param separator? string
---@return table inlines
function util.inlines(parts, separator)
  local joined = pandoc.List()
  for i, part in ipairs(parts) do
    if separator and i > 1 then joined:extend(pandoc.Inlines(separator)) end
    joined:extend(pandoc.Inlines(part))
  end
  return joined
end

---@param text string
---@return string
function util.html(text)
  return (text:gsub('[&<>"]', { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;" }))
end

return util
