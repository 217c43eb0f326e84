-- Writes book/html/: a page a chapter, and the contents as index.html.
local figures = require("figures")
local listings = require("listings")
local markdown = require("markdown")
local outline = require("outline")
local util = require("util")
local html = {}

local about = require("about")
local template = util.read("book/weave/page.html")
local live_assets = '<link rel="stylesheet" href="live.css">\n<script defer src="live.js"></script>\n'

---@param blocks table
---@return string
local function render(blocks)
  return pandoc.write(pandoc.Pandoc(blocks), "html5", { html_math_method = "mathml", wrap_text = "none" })
end

---@param text string
local function raw(text) return pandoc.RawBlock("html", text) end

---@param insert Insert
---@return string
local function insert_markup(insert)
  local shape = insert.kind == "value" and '<span class="value" data-at="%s">%s</span>'
    or insert.kind == "changed" and '<span class="value changed" data-at="%s">%s</span>'
    or '<a class="' .. insert.kind .. '" href="%s">%s</a>'
  return shape:format(util.html(insert.address), util.html(insert.text))
end

---@param div table
---@return table blocks
local function caption(div)
  local paragraph = div.content[#div.content]
  return pandoc.Plain({ pandoc.Strong(div.attributes.label .. "."), pandoc.Space() } .. pandoc.List(paragraph.content))
end

---@param page Page
---@return string
local function body(page)
  local blocks = pandoc.walk_block(pandoc.Div(markdown.parse(page)), {
    Header = function(header)
      local number = header.attributes.number
      if number then
        header.content = { pandoc.Span(number, { class = "number" }), pandoc.Space() } .. header.content
      end
      return pandoc.Header(header.level, header.content, { id = header.identifier })
    end,
    Table = function(grid) return pandoc.Div(grid, { class = "scrolls", tabindex = "0" }) end,
    Div = function(div)
      local name, id = div.attributes.name, div.identifier
      if div.classes[1] == "figure" then
        local live = div.attributes.live and (' data-live="%s"'):format(util.html(div.attributes.live)) or ""
        local svg = figures.inline(page.figures[name].text, name, div.attributes.alt)
        return {
          raw(('<figure id="%s"%s>%s<figcaption>'):format(id, live, svg)),
          caption(div),
          raw("</figcaption></figure>"),
        }
      elseif div.classes[1] == "table" and div.attributes.label then
        return {
          raw(('<figure id="%s"><figcaption>'):format(id)),
          caption(div),
          raw("</figcaption>"),
          div.content[1],
          raw("</figure>"),
        }
      end
    end,
  }).content
  -- pandoc gives each line of code an empty link, which a screen reader would read out.
  local output = render(blocks):gsub('<a href="#cb[%d-]+"[^>]*></a>', ""):gsub("<pre", '<pre tabindex="0"')
  return listings.restore(page, output, insert_markup)
end

---@param heading Target
---@return string markdown
local function entry(heading)
  local title = heading.text:gsub("%[(.-)%]%b()", "%1")
  local text = (heading.number and ("[%s]{.number} "):format(heading.number) or "") .. title
  return heading.heading == 1 and ("[%s](%s)"):format(text, heading.page.url) or outline.link(heading, text)
end

---The chapters, with the sections of `open`, or of them all if there is none.
---@param pages Page[]
---@param open? Page
---@return string markdown
local function contents(pages, open)
  local lines = {}
  for _, page in ipairs(pages) do
    local part = page.title.attributes:match('part="(.-)"')
    if part then lines[#lines + 1] = ("\n[%s]{.part}\n"):format(part) end
    lines[#lines + 1] = "- " .. entry(page.title) .. (page == open and '{aria-current="page"}' or "")
    for _, item in ipairs((open or page) == page and page.items or {}) do
      if item.heading == 2 then lines[#lines + 1] = "    - " .. entry(item) end
    end
  end
  return table.concat(lines, "\n")
end

-- Any change to the weave itself makes every page again.
local weave = pandoc.pipe("sh", { "-c", "cat book/weave/*.lua book/weave/page.html" }, "") .. tostring(PANDOC_VERSION)

---@param url string
---@param parts table<string, string> Markdown for the template's slots
---@param inputs string what `main` depends on
---@param main fun(): string
local function write_page(url, parts, inputs, main)
  util.cached("book/html/" .. url, weave .. parts.contents .. parts.neighbours .. inputs, function()
    local slots = {
      title = util.html(pandoc.utils.stringify(pandoc.Div(markdown.read(parts.title)))),
      book = about.title,
      contents = render(markdown.read(parts.contents)),
      neighbours = render(markdown.read(parts.neighbours)),
      main = main(),
    }
    slots.live = slots.main:find('<figure id="[^"]*" data%-live=') and live_assets or ""
    return (template:gsub("{{(%a+)}}", slots))
  end)
end

---@param page Page
---@return string
local function inputs_of(page)
  local inputs = {}
  for name, figure in pairs(page.figures) do
    inputs[#inputs + 1] = name .. figure.text
  end
  table.sort(inputs)
  for _, insert in ipairs(page.inserts) do
    inputs[#inputs + 1] = insert_markup(insert)
  end
  return page.markdown .. table.concat(inputs)
end

---@param page? Page
---@param relation "prev"|"next"
---@return string markdown
local function neighbour(page, relation) return page and ('%s{rel="%s"} '):format(entry(page.title), relation) or "" end

---@param pages Page[]
local function write_cover(pages)
  local figure = about.cover_figure(pages)
  local top = table.concat {
    '<h1 class="cover">' .. about.title .. "</h1>",
    '<p class="subtitle">' .. about.subtitle .. "</p>",
    "<figure>" .. (figure and figures.inline(figure.text, "cover", about.cover_alt) or ""),
    "</figure>",
    "<p>" .. about.summary .. "</p><h2>Contents</h2>",
  }
  local list = ("::: full-contents\n%s\n:::"):format(contents(pages))
  write_page("index.html", {
    title = about.title,
    contents = contents(pages, {}),
    neighbours = neighbour(pages[1], "next"),
  }, top .. list, function() return top .. render(markdown.read(list)) end)
end

---@param pages Page[]
function html.write(pages)
  local kept = { ["index.html"] = true }
  for i, page in ipairs(pages) do
    kept[page.url] = true
    write_page(page.url, {
      title = page.title.text .. " · " .. about.title,
      contents = contents(pages, page),
      neighbours = neighbour(pages[i - 1], "prev") .. neighbour(pages[i + 1], "next"),
    }, inputs_of(page), function() return body(page) end)
  end

  write_cover(pages)

  for _, asset in ipairs { "page/book.css", "page/page.js", "live/live.css" } do
    util.write("book/html/" .. asset:match("[^/]*$"), util.read("book/" .. asset))
  end
  for name in pandoc.pipe("ls", { "book/html" }, ""):gmatch("[^\n]+%.html%f[\n]") do
    if not kept[name] then os.remove("book/html/" .. name) end
  end
end

return html
