-- Runs gnuplot on what the chapters' code computed.
local images = require("images")
local sheets = require("sheets")
local util = require("util")
local figures = {}

---@type table<string, Drawing>
figures.drawn = {}

local format = util.is_html and "svg" or "pdf"
local style = util.read("figures/style.gp")

local any_moved = util.table("results/values"):find_if(function(value) return value.was ~= "" end)

---@param sheet table
local function preamble(sheet)
  local stop = "END" .. pandoc.sha1(sheet.text) -- so that no row can end the data
  return ('format = "%s"\n$data << %s\n%s%s\n%s'):format(format, stop, sheet.text, stop, style)
end

---@param item Item
local function sheet_of(item)
  local name = item.sketch and "sketches/" .. item.sketch .. ".c" or item.words[2]
  return sheets.named[name]
end

local placeholder = [[
eval picture(560, 80)
unset border; unset tics; unset key
set label "With these inputs there is nothing to draw." at screen 0.5, 0.5 center
plot [0:1][0:1] -1
]]

-- gnuplot does not notice a full disk, so cat writes for it. Its status tells a script's error,
-- which is 1, from being killed. It warns of each layer that a scene leaves empty.
local draw_one = '{ gnuplot -d "$0.gp" 2>"$0.log"; echo $? >"$0.status"; } | cat >"$0.tmp" || exit 255'

---@class Drawing
---@field path string
---@field place Item
---@field script? string
---@field program string all that it is made from
---@field text? string
---@field status? integer gnuplot's
---@field address? string from a web page, if it is an author's image

---@param drawings Drawing[]
local function gnuplot(drawings)
  local paths = drawings:map(function(drawing)
    util.write(drawing.path .. ".gp", drawing.program)
    return drawing.path
  end)
  local written = #paths == 0
    or pcall(pandoc.pipe, "xargs", { "-n1", "-P4", "sh", "-c", draw_one }, table.concat(paths, "\n"))
  for _, drawing in ipairs(drawings) do
    drawing.status = written and tonumber(util.read(drawing.path .. ".status"))
    drawing.text = drawing.status == 0 and util.read(drawing.path .. ".tmp")
    for _, suffix in ipairs { ".tmp", ".status", drawing.text and ".gp", drawing.text and ".log" } do
      if suffix then os.remove(drawing.path .. suffix) end
    end
  end
end

---Only a picture is stored as drawn: a failure is tried again next time.
---@param drawing Drawing
local function keep(drawing)
  local name, messages = drawing.place.words[2], util.read(drawing.path .. ".log") or ""
  if drawing.text then return util.store(drawing.path, drawing.program, drawing.text) end
  -- A tweak such as zero gravity can leave a graph without one finite point.
  if drawing.status == 1 and any_moved then
    io.stderr:write(
      ("%s:%d: warning: %s is left empty:\n%s"):format(drawing.place.file, drawing.place.line, name, messages)
    )
    drawing.program = preamble(sheet_of(drawing.place)) .. placeholder
    gnuplot(pandoc.List { drawing })
    if drawing.text then return util.write(drawing.path, drawing.text) end
  end
  local cause = drawing.status == 1 and ":\n" .. messages or ": it was killed, or could not write"
  figures.drawn[name] = nil
  util.complain(drawing.place, "gnuplot cannot draw %s with %s%s", name, drawing.script, cause)
end

local examples = {}
for _, row in ipairs(util.table("tables/live")) do
  examples[row.figure] = row
end

---@param item Item
local function find_example(item)
  local row = examples[item.words[2]]
  if not row then return end
  item.live = row.example
  if images.path_in(item) then
    util.complain(item, "an image cannot be live")
  elseif util.is_html and #row ~= 1 then
    util.complain(item, "live=%s, but %s EXAMPLE has that name", row.example, #row > 1 and "more than one" or "no")
  end
end

---Writes figures/rendered/NAME.svg or .pdf for each.
---@param items Item[] the `::: figure` lines
function figures.draw(items)
  local stale = pandoc.List()
  for _, item in ipairs(items) do
    local name = item.words[2]
    item.sketch = item.text:match('%ssketch="?([%w_-]*)')
    local sheet = sheet_of(item)
    local script = "figures/"
      .. (item.sketch and "sketch" or sheet and sheet.kind == "scene" and "scene" or name)
      .. ".gp"
    find_example(item)
    if images.path_in(item) then
      figures.drawn[name] = images.take(item, images.path_in(item))
    elseif sheet and util.read(script) then
      local drawing = { path = ("figures/rendered/%s.%s"):format(name, format), place = item, script = script }
      drawing.program = preamble(sheet) .. util.read(script)
      drawing.text = util.fresh(drawing.path, drawing.program)
      figures.drawn[name] = drawing
      if not drawing.text then stale:insert(drawing) end
    elseif item.sketch then
      util.complain(item, "sketch=%s, but there is no chunk <<sketches/%s.c>>", item.sketch, item.sketch)
    else
      util.complain(item, sheet and "the graph %s needs " .. script or "no scene or SHEET is named %s", name)
    end
  end
  gnuplot(stale)
  for _, drawing in ipairs(stale) do
    keep(drawing)
  end
end

-- The page's colours by gnuplot's spelling of them.
local colours = { black = "currentColor", white = "var(--paper)", ["rgb(255,255,255)"] = "var(--paper)" }
for ink, r, g, b in style:gmatch('set linetype (%a+) +lc rgb "#(%x%x)(%x%x)(%x%x)"') do
  colours[("rgb(%d,%d,%d)"):format(tonumber(r, 16), tonumber(g, 16), tonumber(b, 16))] = "var(--" .. ink .. ")"
end

---Fits gnuplot's SVG to stand inside a page, among others and in either theme.
---@param svg string
---@param name string
---@param alt string
---@param has_own_colours boolean which no theme may change
---@return string
local function inline(svg, name, alt, has_own_colours)
  local themed = has_own_colours and {} or colours
  local box, body = svg:match('viewBox="([^"]*)".->(.*)</svg>')
  local function fit(tags, label)
    tags = tags
      :gsub('<rect [^>]*fill="#ffffff"/>', "")
      :gsub("%f[%w]id=(['\"])", "%0" .. name .. "-")
      :gsub("href=['\"]#", "%0" .. name .. "-")
      :gsub("url%(#", "%0" .. name .. "-")
      :gsub(' font%-family="[^"]*"', "")
      :gsub("rgb%b()", function(rgb) return themed[rgb:gsub(" ", "")] end)
      :gsub("([=] ?['\"])(%l+)%f['\"]", function(before, word) return themed[word] and before .. themed[word] end)
    return tags .. label
  end
  -- Only the tags between labels are changed; the full stop stands for a last label.
  body = body:gsub("<title>.-</title>", ""):gsub("<desc>.-</desc>", "") .. "."
  body = body:gsub("(<.->%s*)([^<%s][^<]*)", fit):gsub("%s+", " "):sub(1, -2)
  return ('<svg viewBox="%s" role="img" aria-label="%s">%s</svg>'):format(box, util.html(alt), body)
end

---An author's SVG is an <img> too, so that no script in it can run.
---@param name string
---@param alt string
---@return string html
function figures.markup(name, alt)
  local drawing = figures.drawn[name]
  if not drawing.address then return inline(drawing.text, name, alt, drawing.place.sketch ~= nil) end
  return ('<img src="%s" alt="%s">'):format(drawing.address, util.html(alt))
end

return figures
