-- Files, errors and strings for the weave.
local util = {}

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
  local file = io.open(path .. ".tmp", "wb")
  if not file then
    pandoc.pipe("mkdir", { "-p", path:match("^(.*)/") }, "")
    file = assert(io.open(path .. ".tmp", "wb"))
  end
  assert(file:write(text))
  assert(file:close())
  assert(os.rename(path .. ".tmp", path))
end

---Gives the text of `path`, calling `make` for it only if `inputs` differ from last time.
---@param path string
---@param inputs string everything that the text depends on
---@param make fun(): string
---@return string
function util.cached(path, inputs, make)
  local stamp = "build/stamps/" .. path
  local text = util.read(path)
  local key = pandoc.sha1(inputs)
  if text and util.read(stamp) == key .. pandoc.sha1(text) then return text end
  text = make()
  util.write(path, text)
  util.write(stamp, key .. pandoc.sha1(text))
  return text
end

local errors = 0

---@param place Place
---@param message string a format for the other arguments
---@return string "" so that a replacement function can return this
function util.complain(place, message, ...)
  io.stderr:write(("%s:%d: error: %s\n"):format(place.file, place.line, message:format(...)))
  errors = errors + 1
  return ""
end

function util.stop_on_errors()
  if errors > 0 then os.exit(1) end
end

---@param row string
---@return string[]
function util.fields(row)
  local fields = {}
  for field in (row .. "\t"):gmatch("([^\t]*)\t") do
    fields[#fields + 1] = field
  end
  return fields
end

---Escapes text so that Markdown shows it as it is.
---@param text string
---@return string
function util.literal(text) return (text:gsub("%p", "\\%0")) end

---@param text string
---@return string
function util.html(text)
  return (text:gsub('[&<>"]', { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;" }))
end

return util
