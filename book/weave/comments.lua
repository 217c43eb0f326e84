-- An HTML comment is the author's own, and is printed in no edition.
local util = require("util")

---Cuts out each <!-- comment -->. Only pandoc knows one from the same signs in code, so it is shown
---the prose with each sign numbered.
---@param items Item[] of one file
---@param dialect string
return function(items, dialect)
  local count, is_comment, inside = 0, {}, false
  local function numbered()
    count = count + 1
    return "<!-- " .. count .. " "
  end
  local text = table.concat(items:map(function(item) return item.text end), "\n"):gsub("<!%-%-", numbered)
  if count == 0 then return end
  local function note(raw) is_comment[tonumber(raw.text:match("^%s*<!%-%- (%d+)")) or 0] = true end
  pandoc.read(text .. "\n", (dialect:gsub("%-raw_html", ""))):walk { RawBlock = note, RawInline = note }
  count = 0
  for _, item in ipairs(items) do
    local kept, from, was_inside = "", 1, inside
    for at, sign in (item.text):gmatch("()([<>])") do
      local opens = sign == "<" and item.text:sub(at, at + 3) == "<!--"
      count = count + (opens and 1 or 0)
      if opens and not inside and is_comment[count] then
        kept, inside = kept .. item.text:sub(from, at - 1), true
      end
      if inside and item.text:sub(math.max(1, at - 2), at) == "-->" then
        from, inside = at + 1, false
      end
    end
    if was_inside and item.kind == "block" and item.text:find(" exercise ") then
      util.complain(item, "this exercise is in a comment but still counts; put the <!-- at the start of a line")
    end
    if was_inside or inside or from > 1 then
      item.text = kept .. (inside and "" or item.text:sub(from))
      item.kind = not item.text:find("%S") and "hidden"
        or (was_inside or item.kind == "comment") and "text"
        or item.kind
    end
  end
end
