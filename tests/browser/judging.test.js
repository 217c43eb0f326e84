// Answers that lose digits, or work only by luck. Run by judging.bats, on the fixture.
import assert from "node:assert/strict";
import { onPage } from "./reader.js";
import { Answer } from "./student.js";

const MEAN = "vec2_scale(vec2_add(a, b), 0.5)";

/** An answer whose result comes through the pointer that a helper with this body gives. */
const midway = (body) =>
  `#include "vec2.h"\nvec2 *mean(vec2 a, vec2 b) { ${body} }\nvec2 midway(vec2 a, vec2 b) { return *mean(a, b); }\n`;

onPage("the page judges as a terminal does", { url: "01-arrows.html" }, async (page) => {
  const answer = await Answer.open(page, "midway");
  const check = (body) => answer.check(midway(body));

  assert.match(await check(`vec2 m = ${MEAN}; return &m;`), /^does not compile/);
  assert.match(await check(`vec2 m = ${MEAN}; vec2 *p = &m; return p;`), /^passed.*line 2: This returns a pointer/s);
  assert.match(
    await check(`static vec2 m; char *word = "mean"; word[0] = 'M'; m = ${MEAN}; return &m;`),
    /^crashed.*wrote into a string literal/s,
  );
  assert.match(
    await check(`static vec2 m; static char word[] = "mean"; word[0]++; m = ${MEAN}; m.x *= 1.00002; return &m;`),
    /^passed.*Digits were lost/s,
  );
});
