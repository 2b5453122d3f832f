// Every Chromium test, one after another in one browser, since drawing in software is heavy.

import "./page.js";
import "./opening.js";
import "./drill.js";
import "./reach.js";
import "./history.js";
import "./storage.js";
import "./play.js";
import "./players.js";
import "./looks.js";
