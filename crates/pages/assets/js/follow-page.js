// For a page that has nothing else to do.

import { follow } from "./follow.js";

follow();
