-- Runs gnuplot on what the chapters' code computed.
local util = require("util")
local values = require("values")
local figures = {}

local format = os.getenv("WEAVE") == "html" and "svg" or "pdf"
local style = util.read("figures/style.gp")

---Writes figures/rendered/NAME.svg or .pdf, and its whole gnuplot program beside it if that fails.
---@param name string
---@param place Place
---@return {path: string, text: string, program: string}?
function figures.draw(name, place)
  local sheet = values.sheets[name]
  local script_path = "figures/" .. (sheet and sheet.is_scene and "scene" or name) .. ".gp"
  local script = util.read(script_path)
  if not (sheet and script) then
    util.complain(
      place,
      sheet and "the graph %s needs a script, " .. script_path or "no scene or SHEET is named %s",
      name
    )
    return nil
  end
  local path = ("figures/rendered/%s.%s"):format(name, format)
  local program = ('format = "%s"\n$data << EOD\n%sEOD\n%s%s'):format(
    format,
    sheet.text,
    style,
    script
  )
  local text = util.cached(path, program, function()
    util.write(path .. ".gp", program)
    -- gnuplot warns of each layer that a scene leaves empty, so only a failure is shown.
    local command = 'exec gnuplot -d "$0.gp" 2>"$0.log"'
    local drawn, output = pcall(pandoc.pipe, "sh", { "-c", command, path }, "")
    if not drawn then
      util.complain(
        place,
        "gnuplot cannot draw %s with %s:\n%s",
        name,
        script_path,
        util.read(path .. ".log")
      )
      util.stop_on_errors()
    end
    os.remove(path .. ".gp")
    os.remove(path .. ".log")
    return output
  end)
  return { path = path, text = text, program = program }
end

-- The page's colours by gnuplot's spelling of them.
local colours =
  { black = "currentColor", white = "var(--paper)", ["rgb(255,255,255)"] = "var(--paper)" }
for ink, r, g, b in style:gmatch('set linetype (%a+) +lc rgb "#(%x%x)(%x%x)(%x%x)"') do
  colours[("rgb(%d,%d,%d)"):format(tonumber(r, 16), tonumber(g, 16), tonumber(b, 16))] = "var(--"
    .. ink
    .. ")"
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
    :gsub(
      "([=] ?['\"])(%l+)%f['\"]",
      function(before, word) return colours[word] and before .. colours[word] end
    )
    :gsub("%s+", " ")
  return ('<svg viewBox="%s" role="img" aria-label="%s">%s</svg>'):format(box, util.html(alt), body)
end

return figures
