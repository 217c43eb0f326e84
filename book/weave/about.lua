-- What both books say on their first page.
local about = {
  title = "Swing and Bounce",
  subtitle = "A workbook on 2D vector physics in C"
    .. (os.getenv("EDITION") == "student" and " · student edition" or ""),
  summary = "One idea, the projection of a vector, makes a pendulum swing and lets moving ground "
    .. "push a ball. The listings are the program: its output supplies the book’s numbers and "
    .. "figures, and you can check or change any of them.",
  cover_alt = "A pendulum, with gravity projected onto the tangent at its bob.",
}

---@param pages Page[]
---@return {path: string, text: string}?
function about.cover_figure(pages)
  for _, page in ipairs(pages) do
    if page.figures.construction then return page.figures.construction end
  end
end

return about
