-- Turns a page's items into pandoc's Markdown, with every reference and value filled in.
local figures = require("figures")
local indexes = require("indexes")
local listings = require("listings")
local outline = require("outline")
local util = require("util")
local values = require("values")
local markdown = {}

---What is open in a paragraph. It is carried from line to line, since a span may wrap.
---@alias Spans {in_maths: boolean, in_code: Place|false}

---@param state Spans
local function end_paragraph(state)
  if state.in_code then util.complain(state.in_code, "this ` is never closed; to print one, write \\`") end
  state.in_maths, state.in_code = false, false
end

---@param item Item
---@param state Spans
---@return string
local function fill_in(item, state)
  if item.text == "" then end_paragraph(state) end
  return (
    item.text
      :gsub("\\%$", "\3")
      :gsub("\\`", "\4")
      :gsub("([^`$]*)([`$]?)(%$?)", function(text, mark, second)
        if not state.in_code then
          if not state.in_maths and (text:find("%]%(#") or text:find("!%[.*%]%(")) then
            util.complain(item, "nothing would check this link or image; use @sec:name, or ::: figure")
          end
          text = values.fill_in(text, item, state.in_maths):gsub("@(%l+:[%w-]*%w)", function(name)
            local target = outline.targets[name]
            if target then return outline.link(target) end
            return util.complain(item, "@%s is unknown: no figure, table, section or exercise has that name", name)
          end)
        end
        if mark == "`" then state.in_code = not state.in_code and item end
        if not state.in_code and (mark == "$" or second == "$") then state.in_maths = not state.in_maths end
        return text .. mark .. second
      end)
      :gsub("\3", "\\$")
      :gsub("\4", "\\`")
  )
end

---@param item Target
---@return string
local function sheet_as_table(item)
  local sheet = values.sheets[item.directive[2]]
  if not sheet then return util.complain(item, "no SHEET is named %s", item.directive[2]) end
  local header, rows = sheet.text:match("^([^\n]*)\n?(.*)")
  local rule = header:gsub("[^|]+", "-")
  return (("%s\n%s\n%s"):format(header, rule, rows:gsub("%f[%w.-]%-(%d)", "−%1")):gsub("[^\n]+", "|%0|"))
end

-- Each gives the Markdown that opens its fenced div.
local openers = {}

function openers.figure(item)
  local name = item.directive[2]
  item.page.figures[name] = figures.draw(name, item)
  return ('::: {#%s .figure name="%s" label="%s" %s}'):format(
    item.id,
    name,
    item.label,
    table.concat(item.directive, " ", 3)
  )
end

function openers.table(item)
  return ('::: {#%s .table label="%s"}\n%s\n'):format(item.id, item.label, sheet_as_table(item))
end

function openers.exercise(item)
  local _, name, kind, level = table.unpack(item.directive)
  local task = ({ predict = "Predict", tweak = "Tweak", code = "Write the code" })[kind]
  local difficulty = ({ "easy", "medium", "hard" })[tonumber(level or "")]
  if not (task and difficulty) then return util.complain(item, "write ::: exercise NAME predict|tweak|code 1|2|3") end
  local command = kind == "code" and (" · `make exercise NAME=%s`"):format(name) or ""
  return ("::: {#%s .exercise}\n::: exercise-name\n**%s** %s · %s%s\n:::\n"):format(
    item.id,
    item.label,
    task,
    difficulty,
    command
  )
end

function openers.solution(item)
  local exercise = outline.targets["ex:" .. item.directive[2]]
  return ("::: exercise\n::: exercise-name\n**%s** `%s`\n:::\n"):format(outline.link(exercise), item.directive[2])
end

function openers.aside() return "::: aside" end

---@param item Target
---@param pages Page[]
---@return string
local function directive(item, pages)
  local word = item.directive[1]
  if indexes[word] then return "\n" .. indexes[word](pages) .. "\n" end
  if not openers[word] then return util.complain(item, "::: %s is not a directive", word) end
  if not (item.id or word == "aside" or word == "solution") then
    return util.complain(item, "::: %s needs a name of letters, digits and hyphens", word)
  end
  return "\n" .. openers[word](item)
end

---Sets page.markdown, page.inserts and page.figures.
---@param page Page
---@param pages Page[]
function markdown.compose(page, pages)
  page.inserts, page.figures = {}, {}
  local lines, state, open = {}, {}, {}
  for i, item in ipairs(page.items) do
    if item.name then
      lines[i] = listings.markdown(item)
    elseif item.directive then
      lines[i] = directive(item, pages)
      if openers[item.directive[1]] then open[#open + 1] = item end
    elseif item.heading then
      item.text = fill_in(item, {})
      local number = item.number and ('number="%s"'):format(item.number) or ".unnumbered"
      lines[i] = ("\n%s %s {#%s %s}\n"):format(("#"):rep(item.heading), item.text, item.id, number)
    elseif item.text == ":::" and not item.verbatim then
      lines[i] = table.remove(open) and "\n:::\n" or util.complain(item, "this ::: closes nothing")
    else
      lines[i] = item.verbatim and item.text or fill_in(item, state)
    end
  end
  end_paragraph(state)
  for _, item in ipairs(open) do
    util.complain(item, "this is never closed by a line :::")
  end
  page.markdown = table.concat(lines, "\n")
end

-- With raw HTML and TeX off, whatever else an author types is printed as text.
local dialect = "markdown-raw_html-raw_tex-raw_attribute-native_divs-native_spans-citations"
  .. "-yaml_metadata_block-pandoc_title_block-auto_identifiers-implicit_figures-example_lists"

---@param text string
---@return table blocks
function markdown.read(text) return pandoc.read(text, dialect).blocks end

---@param page Page
---@param formula table
local function check_formula(page, formula)
  local html = pandoc.write(pandoc.Pandoc { pandoc.Plain { formula } }, "html", { html_math_method = "mathml" })
  if html:find("<math", 1, true) then return end
  local start = formula.text:match("[^\n]+"):sub(1, 20)
  local place = page.title
  for _, item in ipairs(page.items) do
    if place == page.title and item.text and item.text:find(start, 1, true) then place = item end
  end
  util.complain(place, "cannot read the formula %s", formula.text)
end

---Parses a page. A figure's div is left holding its caption, with the text alternative in `alt`.
---@param page Page
---@return table blocks
function markdown.parse(page)
  local blocks = pandoc.walk_block(pandoc.Div(markdown.read(page.markdown)), {
    Math = function(formula) check_formula(page, formula) end,
    Div = function(div)
      if div.classes[1] == "table" then
        local grid = div.content[1]
        for i, column in ipairs(grid.colspecs or {}) do
          grid.colspecs[i] = { column[1] }
        end
      elseif div.classes[1] == "figure" then
        local alt = #div.content == 2 and pandoc.utils.stringify(div.content:remove()):match("^Alt: (.+)")
        div.attributes.alt = alt
          or util.complain(
            outline.targets["fig:" .. div.attributes.name],
            "a figure holds a caption, then a paragraph that begins Alt:"
          )
      end
      return div
    end,
  }).content
  util.stop_on_errors()
  return blocks
end

return markdown
