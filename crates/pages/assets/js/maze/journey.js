// On a narrow screen the map is wider than the page, and opens where the lady stands.

import { find } from "../dom.js";

const frame = find(".journey-frame", HTMLElement);
const stop = frame.querySelector("[aria-current]")?.getBoundingClientRect();
if (stop) frame.scrollLeft += stop.x + stop.width / 2 - innerWidth / 2;
