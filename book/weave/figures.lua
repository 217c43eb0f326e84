-- Runs gnuplot on what the chapters' code computed.
local sheets = require("sheets")
local util = require("util")
local figures = {}

---@type table<string, {path: string, text: string, checksum: string}>
figures.drawn = {}

local format = util.is_html and "svg" or "pdf"
local style = util.read("figures/style.gp")

local any_moved = util.table("results/values"):find_if(function(value) return value.was ~= "" end)
local placeholder = [[
eval picture(560, 80)
unset border; unset tics; unset key
set label "With these inputs there is nothing to draw." at screen 0.5, 0.5 center
plot [0:1][0:1] -1
]]

---gnuplot warns of each layer that a scene leaves empty, so its messages matter only on failure.
---@param path string
---@param program string
---@return string? picture
---@return string? messages
local function gnuplot(path, program)
  util.write(path .. ".gp", program)
  local drawn, picture = pcall(pandoc.pipe, "sh", { "-c", 'gnuplot -d "$0.gp" 2>"$0.log"', path }, "")
  if not drawn then return nil, util.read(path .. ".log") end
  os.remove(path .. ".gp")
  os.remove(path .. ".log")
  return picture
end

---Writes figures/rendered/NAME.svg or .pdf.
---@param name string
---@param place Place
---@return string? picture
function figures.draw(name, place)
  local sheet = sheets.named[name]
  local script_path = "figures/" .. (sheet and sheet.kind == "scene" and "scene" or name) .. ".gp"
  local script = util.read(script_path)
  if not (sheet and script) then
    return util.complain(place, sheet and "the graph %s needs " .. script_path or "no scene or SHEET is named %s", name)
  end
  local path = ("figures/rendered/%s.%s"):format(name, format)
  local preamble = ('format = "%s"\n$data << EOD\n%sEOD\n%s'):format(format, sheet.text, style)
  local text = util.cached(path, preamble .. script, function()
    local picture, messages = gnuplot(path, preamble .. script)
    -- A tweak such as zero gravity can leave a graph without one finite point.
    if not picture and any_moved then
      io.stderr:write(("%s:%d: warning: %s is left empty:\n%s"):format(place.file, place.line, name, messages))
      picture = gnuplot(path, preamble .. placeholder)
    end
    if not picture then util.complain(place, "gnuplot cannot draw %s with %s:\n%s", name, script_path, messages) end
    util.stop_on_errors()
    return picture
  end)
  figures.drawn[name] = { path = path, text = text, checksum = pandoc.sha1(preamble .. script) }
  return text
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
---@return string
function figures.inline(svg, name, alt)
  local box, body = svg:match('viewBox="([^"]*)".->(.*)</svg>')
  body = body
    :gsub("<title>.-</title>", "")
    :gsub("<desc>.-</desc>", "")
    :gsub('<rect [^>]*fill="#ffffff"/>', "")
    :gsub("%f[%w]id=(['\"])", "%0" .. name .. "-")
    :gsub("href=['\"]#", "%0" .. name .. "-")
    :gsub("url%(#", "%0" .. name .. "-")
    :gsub(' font%-family="[^"]*"', "")
    :gsub("rgb%b()", function(rgb) return colours[rgb:gsub(" ", "")] end)
    :gsub("([=] ?['\"])(%l+)%f['\"]", function(before, word) return colours[word] and before .. colours[word] end)
    :gsub("%s+", " ")
  return ('<svg viewBox="%s" role="img" aria-label="%s">%s</svg>'):format(box, util.html(alt), body)
end

return figures
