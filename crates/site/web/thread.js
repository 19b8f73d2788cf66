// A worker that shares the application's memory, and does its blocking work.

import { lendLines } from "./bots/calls.js";
import { reportCrashes, setClock, tell } from "./host.js";
import { initSync, runBlocking } from "./podhradi_site.js";

/** As much as a thread of the program has. */
const STACK_BYTES = 2 << 20;

reportCrashes();
self.onmessage = ({ data }) => {
  if (data.module) {
    initSync({ module: data.module, memory: data.memory, thread_stack_size: STACK_BYTES });
    lendLines(data.lines);
  } else {
    setClock(data.now);
    runBlocking();
  }
  tell({ type: "idle" });
};
