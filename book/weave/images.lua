-- An author's own picture as a figure: `::: figure NAME image=figures/FILE`.
local util = require("util")
local images = {}

local LIMIT = 16 << 20 -- bytes
local FOLDER = "book/html/images"

---@param item Item a `::: figure` line
---@return string? path
function images.path_in(item) return item.text:match(' image="([^"]*)"') or item.text:match(" image=(%S*)") end

---By its content, since a picture from the web often has the wrong ending.
---@param bytes string
---@return "png"|"jpg"|"svg"|nil
local function kind_of(bytes)
  if bytes:find("^\x89PNG\r\n") then return "png" end
  if bytes:find("^\xFF\xD8\xFF") then return "jpg" end
  local is_svg = bytes:find("<svg[%s>]") and bytes:find("http://www.w3.org/2000/svg", 1, true)
  return is_svg and "svg" or nil
end

---@param item Item
---@param path string
---@return string? bytes
local function read(item, path)
  if not path:find("^figures/") or path:find("/%.%./") then
    return util.complain(item, "keep the image under figures/, and write image=figures/FILE")
  end
  local file = io.open(path, "rb")
  local bytes = file and file:read(LIMIT + 1)
  if file then file:close() end
  if not bytes then return util.complain(item, 'there is no image %s; a name with spaces goes in "quotes"', path) end
  if #bytes > LIMIT then return util.complain(item, "%s is over the limit of 16 MiB", path) end
  if not kind_of(bytes) then return util.complain(item, "%s is not a PNG, a JPEG or an SVG with its xmlns", path) end
  return bytes
end

---@param item Item
---@param path string
---@return string? pdf
local function svg_as_pdf(item, path)
  if not pcall(pandoc.pipe, "sh", { "-c", "command -v rsvg-convert" }, "") then
    return util.complain(item, "an SVG in the PDF needs librsvg2-bin, which is not installed; run: make setup pdf")
  end
  local is_done, pdf = pcall(pandoc.pipe, "env", { "SOURCE_DATE_EPOCH=0", "rsvg-convert", "--format=pdf", path }, "")
  return is_done and pdf or util.complain(item, "rsvg-convert cannot read %s", path)
end

local copied = {}

---Copies it to where the book will look for it.
---@param item Item
---@param path string
---@return Drawing?
function images.take(item, path)
  local bytes = read(item, path)
  if not bytes then return nil end
  local kind = kind_of(bytes)
  local checksum = pandoc.sha1(bytes)
  if kind == "svg" and not util.is_html then
    bytes, kind = svg_as_pdf(item, path), "pdf"
  end
  if not bytes then return nil end
  local name = item.words[2] .. "." .. kind
  local copy = (util.is_html and FOLDER or "figures/rendered") .. "/" .. name
  util.write(copy, bytes)
  copied[name] = true
  return { path = copy, place = item, program = checksum, text = checksum, address = "images/" .. name }
end

---A picture that is no longer printed must not be published.
function images.remove_others() util.remove_others(FOLDER, copied, "%l+") end

return images
