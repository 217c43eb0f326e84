-- Runs inside LuaLaTeX, and writes what goes wrong there to troubles.txt, by place in the chapters.
local troubles = { place = "book/weave/preamble.tex" } -- pdf.lua keeps this up to date
local report, reported = io.open("troubles.txt", "w"), {}

---@param place string
---@param message string
local function say(place, message)
  if not reported[place .. message] then report:write(place, ": ", message, "\n"):flush() end
  reported[place .. message] = true
end

---@param code integer
local function lacking(code) return "warning: the PDF has no font for " .. utf8.char(code) .. " here" end

-- Text is set long after it is read, so its line is looked for.
luatexbase.add_to_callback("glyph_not_found", function(_, code)
  local found = false
  for name, columns in pairs { prose = "^(.-)\t(%d+)\t(.*)", code = "^(.-)\t%d+\t(%d+)\t(.*)" } do
    for row in io.lines("../tables/" .. name .. ".tsv") do
      local file, line, text = row:match(columns)
      if text and text:find(utf8.char(code), 1, true) then found = say(file .. ":" .. line, lacking(code)) or true end
    end
  end
  if not found then say(troubles.place, lacking(code)) end
end, "workbook")

---A formula loses a letter with no such call, as \mathbf{\theta} does.
---@param head userdata
---@return true
local function search_formula(head)
  for part in node.traverse(head) do
    local face = node.type(part.id) == "math_char" and font.getfont(node.family_font(part.fam))
    if face and not face.characters[part.char] then say(troubles.place, lacking(part.char)) end
    for _, field in ipairs { "nucleus", "sub", "sup", "head", "num", "denom" } do
      if node.has_field(part, field) and part[field] then search_formula(part[field]) end
    end
  end
  return true
end
luatexbase.add_to_callback("pre_mlist_to_hlist_filter", search_formula, "workbook")

luatexbase.add_to_callback(
  "show_error_hook",
  function() say(troubles.place, "error: LaTeX stopped: " .. status.lasterrorstring:gsub("^! ", "")) end,
  "workbook"
)

return troubles
