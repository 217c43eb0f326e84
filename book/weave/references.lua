-- Fills in the {{values}} and @references of parsed prose, and checks its links and formulas.
local edition = require("edition")
local outline = require("outline")
local source = require("source")
local util = require("util")
local references = {}

local TOKEN, as_typed = source.TOKEN, source.as_typed
local quotes = {}
for _, row in ipairs(util.table("results/quotes")) do
  quotes[row.file .. "{{" .. row.reference .. "}}"] = row
end

local marked_lines = {}
for _, row in ipairs(util.table("tables/formulas")) do
  marked_lines[row.file .. ":" .. row.last] = row.kind ~= "unchecked" or marked_lines[row.file .. ":" .. row.last]
end

---A mark is not printed. It is the tangler's, and must be one that the tangler has seen.
---@param item Item
local function check_mark(item)
  if marked_lines[item.file .. ":" .. item.line] then return end
  util.complain(item, "nothing checks this formula, since it looks like code; indent it less")
end

---@param token {item: Item, text: string}
---@return table? quote a row of quotes.tsv
local function quote_of(token)
  local quote = quotes[token.item.file .. token.text]
  if quote and quote.problem ~= "" then return util.complain(token.item, "%s %s", token.text, quote.problem) end
  return quote
end

---The page's script finds a value by these, to make it follow an edit.
---@param quote table
---@return table attributes
local function marks_of(quote)
  return {
    { "data-at", quote.address },
    { "data-quote", quote.file .. " " .. quote.reference },
    { "data-part", quote.part },
    { "data-decimals", quote.decimals },
    { "data-shown", quote.shown },
  }
end

---@param token {item: Item, text: string}
---@return table? inline
local function in_text(token)
  if token.text:match("^@") then
    local target = outline.targets[token.text:sub(2)]
    if target then return outline.link(target) end
    if edition.words[token.text:sub(2)] then return pandoc.Span(edition.words[token.text:sub(2)]) end
    return util.complain(token.item, "%s is unknown: no figure, table, section or exercise has that name", token.text)
  end
  if not token.text:match("^{{") then return check_mark(token.item) end
  local quote, digits = quote_of(token), pandoc.List()
  if not quote then return nil end
  local text = quote.shown:gsub("(%d)e(%-?%d+)", "%1 × 10^%2^"):gsub("%-", "−"):gsub(" ", "\u{A0}")
  for plain, exponent in text:gmatch("([^^]+)%^?([^^]*)%^?") do
    digits:extend { pandoc.Str(plain), exponent ~= "" and pandoc.Superscript(exponent) or nil }
  end
  return pandoc.Span(digits, pandoc.Attr("", { quote.changed ~= "" and "changed" or nil }, marks_of(quote)))
end

---@param index string
---@return string tex
local function in_maths(index)
  local token = source.tokens[tonumber(index)]
  local quote = quote_of(token)
  if not quote then return token.text end
  local tex = quote.shown:gsub("(%d)e(%-?%d+)", "%1 \\times 10^{%2}")
  return quote.changed ~= "" and "\\underline{" .. tex .. "}" or tex
end

---@type Page what is being filled in
local page
---@type table[], table<string, string> its formulas, and how each begins in the chapter
local formulas, beginnings = pandoc.List(), {}

---@param formula table of the page in hand
---@return Place?
function references.place_of(formula)
  local typed = beginnings[formula.text]
  return typed and source.locate(page, typed)
end

---@param element table
local function restore(element)
  element.text = as_typed(element.text)
  return element
end

local filter = { Code = restore, CodeBlock = restore }

function filter.Str(word)
  if not word.text:find("\1", 1, true) then return nil end
  local parts = {}
  for text, index in word.text:gmatch("([^\1]*)\1?(%d*)\2*") do
    if text ~= "" then parts[#parts + 1] = pandoc.Str(text) end
    local token = source.tokens[tonumber(index)]
    if token and token.text == token.item.text and token.item.kind ~= "text" then return nil end -- for blocks.lua
    if token then parts[#parts + 1] = in_text(token) end
  end
  return parts
end

function filter.Math(formula)
  local typed = (formula.mathtype == "InlineMath" and "$" or "") .. (as_typed(formula.text):match("[^\n]+") or "")
  local parts = { formula }
  local template = formula.text:gsub(TOKEN, function(index)
    local token = source.tokens[tonumber(index)]
    local quote = quotes[token.item.file .. token.text]
    if not quote or quote.problem ~= "" then return token.text end
    parts[#parts + 1] = pandoc.Span({}, pandoc.Attr("", {}, marks_of(quote)))
    return "{{" .. #parts - 1 .. "}}"
  end)
  formula.text = formula.text:gsub(TOKEN, in_maths)
  formulas:insert(formula)
  beginnings[formula.text] = typed
  return util.is_html and #parts > 1 and pandoc.Span(parts, { ["data-tex"] = template }) or formula
end

function filter.Link(link)
  link.target, link.title = as_typed(link.target), as_typed(link.title)
  if link.target:match("^#") then
    util.complain(source.locate(page, link.target), "nothing would check this link; use @sec:name")
  end
  return link
end

function filter.Image(image)
  util.complain(source.locate(page, image.src), "write an image as a block, ::: figure NAME image=figures/FILE")
end

---@param elements table[] formulas
---@return boolean
local function can_be_read(elements)
  local html = pandoc.write(pandoc.Pandoc { pandoc.Plain(elements) }, "html", { html_math_method = "mathml" })
  return select(2, html:gsub("<math", "")) == #elements
end

---@param of Page
---@param blocks table
---@return table blocks
function references.fill_in(of, blocks)
  page, formulas = of, pandoc.List()
  blocks = pandoc.Div(blocks):walk(filter).content
  local all_good = #formulas == 0 or can_be_read(formulas)
  for _, formula in ipairs(all_good and {} or formulas) do
    if not can_be_read { formula } then
      util.complain(references.place_of(formula), "cannot read the formula %s", formula.text)
    end
  end
  return blocks
end

---@param item Item
---@return string what its {{values}} stand for
function references.inputs(item)
  return (item.text:gsub("{{[^{}]*}}", function(typed) return (quotes[item.file .. typed] or {}).raw end))
end

return references
