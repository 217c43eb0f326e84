// axe's scan of each of our own pages.
import { assertAccessibleInBothThemes, everyPage, onLivePages } from "../every-page.js";

onLivePages("is accessible", everyPage, {}, assertAccessibleInBothThemes);
