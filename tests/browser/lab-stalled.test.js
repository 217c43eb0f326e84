// Trouble in our own tools is no verdict. Run by sweeps/lab-slips.bats, since it waits for the offer to stop.
import assert from "node:assert/strict";
import { onPage } from "./reader.js";
import { Site } from "./site.js";
import { Listing } from "./student.js";

onPage(
  "a download of the compiler that stalls can be stopped, and tried again",
  { url: "index.html" },
  async (_, test) => {
    const site = await Site.open(test);
    site.hold("/lab/compiler-2.js");
    await site.visit("02-crossing.html");
    const listing = await Listing.edit(site.page, "vec2 current = {30.0");
    await listing.replace("30.0", "90.0");
    const runAndStop = () =>
      listing
        .button("Run")
        .click()
        .then(() => listing.button("Stop").click());
    const stopped = await listing.run(runAndStop);
    assert.match(stopped, /^It has not finished\. .*says nothing about your code/);
    assert.doesNotMatch(stopped, /laws?\b/);

    site.held.clear(); // the request that stalled is never answered
    assert.match(await listing.run(), /^\d+ values moved/);
  },
);
