-- Reads noweb's markup into pages, and moves exercises and gathered sections to where they print.
local util = require("util")
local source = {}

---A line of prose or, if it has a name, a chunk.
---@class Item: Place
---@field text? string
---@field name? string
---@field code? string[] with each chunk use between \1 and \2
---@field directive? string[] the words after :::
---@field heading? integer its level
---@field attributes? string of a heading

---@class Page
---@field file string
---@field items Item[]

---@param place Place
---@param text string
---@return Item
local function prose(place, text)
  local item = { file = place.file, line = place.line, text = text }
  local hashes, title = text:match("^(##?#?) +(.*)")
  if hashes then
    item.heading = #hashes
    item.attributes = title:match(" {([#.%a-][^{}]*)}$") or ""
    item.text = item.attributes == "" and title or title:sub(1, -#item.attributes - 4)
  elseif text:match("^::: +%a") then
    item.directive = {}
    for word in text:sub(4):gmatch("%S+") do
      table.insert(item.directive, word)
    end
  end
  return item
end

---@param path string
---@return Page[] files in order, and also by name
local function read_markup(path)
  local files, page, chunk, fence = {}, nil, nil, nil
  local text, line = "", 1
  local spelling = { quote = "[[", endquote = "]]" }
  local function end_prose()
    if fence then util.complain(fence, "this ``` is never closed") end
    fence = nil
  end
  for keyword, argument in util.read(path):gmatch("@(%a+) ?([^\n]*)\n") do
    if keyword == "text" or spelling[keyword] then
      text = text .. (spelling[keyword] or argument)
    elseif keyword == "use" then
      text = text .. (chunk and "\1%s\2" or "<<%s>>"):format(argument)
    elseif keyword == "nl" then
      local place = { file = page.file, line = line }
      if chunk then
        if line > chunk.line then table.insert(chunk.code, text) end
      elseif fence or text:match("^```") then
        table.insert(page.items, { file = page.file, line = line, text = text, verbatim = true })
        if text:match("^```") then fence = not fence and place end
      else
        table.insert(page.items, prose(place, text))
      end
      text, line = "", line + 1
    elseif keyword == "file" then
      end_prose()
      page, line = { file = argument, items = {} }, 1
      files[#files + 1], files[argument] = page, page
    elseif keyword == "defn" then
      end_prose()
      chunk = { file = page.file, line = line, name = argument, code = {} }
      table.insert(page.items, chunk)
    elseif keyword == "index" and argument == "nl" then
      line = line + 1
    elseif keyword == "end" and chunk then
      while chunk.code[#chunk.code] == "" do
        table.remove(chunk.code)
      end
      chunk = nil
    end
  end
  end_prose()
  util.stop_on_errors()
  return files
end

---Takes each section headed `## Title {to=name}` out of its page.
---@param pages Page[]
---@return table<string, Item[]>
local function take_gathered_sections(pages)
  local gathered = {}
  for _, page in ipairs(pages) do
    local kept = {}
    local into = kept
    for _, item in ipairs(page.items) do
      if item.heading and item.heading <= 2 then
        local name = item.attributes:match("%f[%w]to=([%w-]+)")
        if name then gathered[name] = gathered[name] or {} end
        into = name and gathered[name] or kept
        into[#into + 1] = prose(item, "")
      end
      into[#into + 1] = item
    end
    page.items = kept
  end
  return gathered
end

---@return Page[]
function source.pages()
  local files = read_markup("build/book.markup")
  local extras = read_markup("build/exercises.markup")
  local gathered = take_gathered_sections(files)
  local exercises, pages = {}, {}

  local function include(items, folder, exercise)
    local path = ("chapters/%s/%s.nw"):format(folder, exercise.directive[2])
    if not extras[path] then return util.complain(exercise, "there is no %s", path) end
    for _, item in ipairs(extras[path].items) do
      item.scope = path
      items[#items + 1] = item
    end
    items[#items + 1] = prose(exercise, "")
  end

  local function expand(page, items, into)
    for _, item in ipairs(items) do
      local word, name, kind = table.unpack(item.directive or {})
      if word == "gathered" then
        expand(page, gathered[name] or {}, into)
        gathered[name or ""] = nil
      elseif word == "solutions" then
        page.omitted = os.getenv("EDITION") == "student"
        for _, exercise in ipairs(page.omitted and {} or exercises) do
          local answer = exercise.directive[2]
          if exercise.directive[3] == "code" or extras["chapters/solutions/" .. answer .. ".nw"] then
            into[#into + 1] = prose(exercise, "::: solution " .. answer)
            include(into, "solutions", exercise)
            into[#into + 1] = prose(exercise, ":::")
          end
        end
      else
        into[#into + 1] = item
        if word == "exercise" and name then exercises[#exercises + 1] = item end
        if word == "exercise" and kind == "code" then include(into, "exercises", item) end
      end
    end
    return into
  end

  for _, page in ipairs(files) do
    while page.items[1] and page.items[1].text == "" do
      table.remove(page.items, 1)
    end
    page.title = page.items[1] or { file = page.file, line = 1 }
    if page.title.heading ~= 1 then util.complain(page.title, "a chapter begins with # Its title") end
    util.stop_on_errors()
    page.is_appendix = page.title.attributes:find(".appendix", 1, true) ~= nil
    page.number = tonumber(page.file:match("%d+"))
  end
  table.sort(files, function(a, b)
    if a.is_appendix ~= b.is_appendix then return b.is_appendix end
    return a.number < b.number
  end)
  for _, page in ipairs(files) do
    page.items = expand(page, page.items, {})
    if not page.omitted then pages[#pages + 1] = page end
  end
  for name, items in pairs(gathered) do
    util.complain(items[1], "no appendix has a line ::: gathered %s", name)
  end
  return pages
end

return source
