-- Writes book/html/: a page a chapter, and the contents as index.html.
local blocks = require("blocks")
local edition = require("edition")
local figures = require("figures")
local images = require("images")
local listings = require("listings")
local outline = require("outline")
local search = require("search")
local util = require("util")
local html = {}

local template = pandoc.template.compile(util.read("book/weave/page.html"))

---@param text string
local function raw(text) return pandoc.RawBlock("html", text) end

---@param insert Insert
---@return string
local function insert_markup(insert)
  if insert.address == "" then return ('<span class="%s">%s</span>'):format(insert.kind, util.html(insert.text)) end
  local shape = insert.kind == "value" and '<span class="value" data-at="%s">%s</span>'
    or insert.kind == "changed" and '<span class="value changed" data-at="%s">%s</span>'
    or insert.kind == "input" and '<span class="input" data-input="%s">%s</span>'
    or insert.kind == "name" and '<a class="name" tabindex="-1" href="%s">%s</a>' -- or Tab would stop at hundreds
    or '<a class="' .. insert.kind .. '" href="%s">%s</a>'
  return shape:format(util.html(insert.address), util.html(insert.text))
end

---@param number? string
---@param title table inlines
---@return table inlines
local function numbered(number, title)
  return number and util.inlines { pandoc.Span(number, { class = "number" }), " ", title } or title
end

-- Any change to the weave itself makes every page again.
local weave = pandoc.sha1(pandoc.pipe("sh", { "-c", "cat book/weave/*.*" }, "") .. tostring(PANDOC_VERSION))

local filter = {}

---Highlighting is most of a page's time, and a tweak changes few listings, so each is kept.
function filter.CodeBlock(block)
  local path = "build/stamps/" .. pandoc.sha1(weave .. tostring(block))
  local output = util.read(path)
  if output then return raw(output) end
  -- pandoc gives each line an id and an empty link, which a screen reader would read out.
  output = pandoc.write(pandoc.Pandoc { block }, "html5", { wrap_text = "none" })
  output = output:gsub('<a href="#cb[%d-]+"[^>]*></a>', ""):gsub(' id="cb[%d-]+"', "")
  output = output:gsub("([>\n])<span>([^\n]*)", function(before, line)
    local spaces, rest = line:match("^( *)(.*)")
    local indent = spaces ~= "" and '<span class="indent">' .. spaces .. "</span>" or ""
    rest = rest:gsub('(<span class="op">[^<]*%(</span>)', "%1<wbr>")
    return ('%s<span class="line" style="--spaces:%d">%s%s'):format(before, #spaces, indent, rest)
  end)
  util.write(path, output)
  return raw(output)
end

function filter.Header(header)
  return pandoc.Header(header.level, numbered(header.attributes.number, header.content), { id = header.identifier })
end

function filter.Table(grid) return pandoc.Div(grid, { class = "scrolls", tabindex = "0" }) end

---@param name string of a figure
---@return string attributes that tell the script what to run in its place
local function live_attributes(name)
  local item = figures.drawn[name].place
  return item.sketch and (' data-sketch="%s"'):format(item.sketch)
    or item.live and (' data-live="%s"'):format(util.html(item.live))
    or ""
end

function filter.Div(div)
  local label, name = div.attributes.label, div.attributes.name
  if div.classes[1] == "paper" then
    return raw(('<div class="paper">%s</div>'):format(figures.markup(name, "The question, drawn on squared paper.")))
  end
  if not label then return nil end
  local caption = pandoc.Plain(util.inlines { pandoc.Strong(label .. "."), " ", div.content[1].content })
  if div.classes[1] == "table" then
    local opening = ('<figure id="%s"><figcaption>'):format(div.identifier)
    return { raw(opening), caption, raw("</figcaption>"), div.content[2], raw("</figure>") }
  end
  local picture = figures.markup(name, div.attributes.alt)
  return {
    raw(('<figure id="%s"%s>%s<figcaption>'):format(div.identifier, live_attributes(name), picture)),
    caption,
    raw("</figcaption></figure>"),
  }
end

---@param heading Target
---@param attributes? table
---@return table link
local function entry(heading, attributes)
  local title = pandoc.Span(heading.title)
  if heading.text:find("[@%]]") then title = title:walk { Link = function(link) return link.content end } end
  local address = heading == heading.page.title and heading.page.url or outline.address(heading)
  return pandoc.Link(numbered(heading.number, title.content), address, "", attributes or {})
end

---The chapters, with the sections of `open`, or of them all if there is none.
---@param pages Page[]
---@param open? Page
---@return table blocks
local function contents(pages, open)
  local parts = {}
  for _, page in ipairs(pages) do
    if page.part or #parts == 0 then parts[#parts + 1] = { name = page.part } end
    local sections = ((open or page) == page and page.items or pandoc.List())
      :filter(function(item) return item.title and item.header.level == 2 end)
      :map(function(item) return { pandoc.Plain(entry(item)) } end)
    local checked = page.items:filter(function(item) return item.words and item.words[1] == "exercise" end)
    local attributes = pandoc.List { { "data-file", page.file }, page == open and { "aria-current", "page" } or nil }
    if #checked > 0 then
      attributes:insert { "data-exercises", table.concat(checked:map(function(item) return item.words[2] end), " ") }
      attributes:insert { "data-numbers", table.concat(checked:map(function(item) return item.number end), " ") }
    end
    local link = entry(page.title, pandoc.Attr("", {}, attributes))
    table.insert(parts[#parts], { pandoc.Plain(link), #sections > 0 and pandoc.BulletList(sections) or nil })
  end
  local lists = pandoc.List()
  for _, part in ipairs(parts) do
    if part.name then lists:insert(pandoc.Para(pandoc.Span(part.name, { class = "part" }))) end
    lists:insert(pandoc.BulletList { table.unpack(part) })
  end
  return lists
end

---The first of the book's choices that this course has.
---@param about table
---@return string html
local function cover_figure(about)
  local alts = about["front-alt"]:gmatch("%s*([^|]+)")
  for name in about["front-figure"]:gmatch("%S+") do
    local alt = alts() or ""
    if figures.drawn[name] then
      local plays = figures.drawn[name].place.live and " data-plays" or ""
      return ('<figure id="fig-%s"%s>%s</figure>'):format(
        name,
        live_attributes(name) .. plays,
        figures.markup(name, alt)
      )
    end
  end
  return ""
end

---@param about table
---@return table slots that every page has
local function slots_for(about)
  local slots = { book = about.book, pagetitle = about.book, ["book-id"] = about.id, ["course-id"] = about.course }
  slots["for-teachers"] = not edition.is_student
  return slots
end

---@param pages Page[]
---@param index integer of the page; 0 is the cover
---@param about table
---@return string html, string search_pieces
local function render(pages, index, about)
  local page, before, after = pages[index], pages[index - 1], pages[index + 1]
  local neighbours = { before and entry(before.title, { rel = "prev" }) }
  neighbours[#neighbours + 1] = after and entry(after.title, { rel = "next" })
  local slots = slots_for(about)
  if page then
    slots.file, slots.build = page.file, pandoc.sha1(page.inputs)
  end
  slots.previous, slots.next = page and (before and before.url or "index.html"), after and after.url
  slots.contents = pandoc.MetaBlocks(contents(pages, page or {}))
  slots.neighbours = pandoc.MetaInlines(util.inlines(neighbours, " "))
  if page then
    slots.pagetitle = pandoc.utils.stringify(pandoc.Span(page.title.title)) .. " · " .. about.book
  else
    slots.cover =
      { tagline = about.tagline, summary = about.summary, figure = pandoc.MetaBlocks { raw(cover_figure(about)) } }
  end
  local body = page and search.anchor_terms(page, blocks.compose(page))
    or { pandoc.Div(contents(pages), { class = "full-contents" }) }
  local options = { template = template, html_math_method = "mathml", wrap_text = "none" }
  local output = pandoc.write(pandoc.Pandoc(pandoc.Div(body):walk(filter).content, slots), "html5", options)
  return listings.restore(output, page and page.inserts, insert_markup), page and search.pieces(page, body) or ""
end

-- The pages that the lab fills, by the name of their file and their slot.
local desks = { sketchbook = "Sketchbook", marking = not edition.is_student and "Mark a class" or nil }

---@param name string
---@param pages Page[]
---@param about table
---@return string html
local function render_desk(name, pages, about)
  local slots = slots_for(about)
  slots[name] = true
  slots.pagetitle, slots.contents = desks[name] .. " · " .. about.book, pandoc.MetaBlocks(contents(pages, {}))
  local guide = outline.targets["sec:sketches"]
  slots.guide = guide and outline.address(guide)
  return pandoc.write(pandoc.Pandoc({}, slots), "html5", { template = template, wrap_text = "none" })
end

---Tells the lab where each of the chapters' listings is printed.
local function write_listings_table()
  local rows = { "file\tline\tlines\tname\tnumber\taddress\tbuild\n" }
  local builds = {}
  for _, chunk in ipairs(listings.in_order) do
    builds[chunk.page] = builds[chunk.page] or pandoc.sha1(chunk.page.inputs)
    local name = chunk.text:gsub("[\\\t]", { ["\\"] = "\\\\", ["\t"] = "\\t" })
    local cells =
      { chunk.file, chunk.line, #chunk.code, name, chunk.number, outline.address(chunk), builds[chunk.page] }
    rows[#rows + 1] = table.concat(cells, "\t") .. "\n"
  end
  util.write("build/woven/listings.tsv", table.concat(rows))
end

---And each figure, so that it can be shown beside a listing.
---@param pages Page[]
local function write_figures_table(pages)
  local rows = { "name\tlabel\taddress\texample\tsketch\n" }
  for _, page in ipairs(pages) do
    for _, item in ipairs(page.items) do
      if item.id and item.words and item.words[1] == "figure" then
        local cells = { item.words[2], item.label, outline.address(item), item.live or "", item.sketch or "" }
        rows[#rows + 1] = table.concat(cells, "\t") .. "\n"
      end
    end
  end
  util.write("build/woven/figures.tsv", table.concat(rows))
end

---@param pages Page[]
---@param about table
function html.write(pages, about)
  local kept, pieces, stale = {}, {}, {}
  local facts = util.read("build/tables/book.tsv") .. util.read("build/tables/course.tsv")
  local cover = { url = "index.html", inputs = about.tagline .. about.summary .. cover_figure(about) }
  for index = 0, #pages do
    local page = pages[index] or cover
    local inputs = weave .. facts .. outline.signature .. page.inputs
    local path = "book/html/" .. page.url
    local searched = "build/stamps/" .. page.url .. ".search"
    local own_pieces = util.fresh(path, inputs) and util.read(searched)
    if not own_pieces then
      local made = { path = path, inputs = inputs, searched = searched }
      made.text, made.pieces = render(pages, index, about)
      stale[#stale + 1], own_pieces = made, made.pieces
    end
    kept[page.url], pieces[#pieces + 1] = true, own_pieces
  end
  util.stop_on_errors() -- only now, so that one run reports the faults of every page
  for _, made in ipairs(stale) do
    util.write(made.searched, made.pieces)
    util.store(made.path, made.inputs, made.text)
  end
  for name in pairs(desks) do
    local path, inputs = ("book/html/%s.html"):format(name), weave .. facts .. outline.signature
    if not util.fresh(path, inputs) then util.store(path, inputs, render_desk(name, pages, about)) end
    kept[name .. ".html"] = true
  end
  write_listings_table()
  write_figures_table(pages)
  search.write(pieces)
  util.remove_others("book/html", kept, "html")
  images.remove_others()
end

return html
