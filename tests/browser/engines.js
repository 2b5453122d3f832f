// The main paths in Firefox and WebKit. Loading is slow, so each browser's tests share one visit.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";

import { Key } from "selenium-webdriver";

import { rightOption, winningTakes } from "./support/drill.js";
import { heapsIn } from "./support/mirror.js";
import { openSite } from "./support/site.js";
import { ENGINES, launch } from "./support/webdriver.js";

for (const [name, engine] of Object.entries(ENGINES)) {
  describe(name, () => {
    /** @type {import("./support/webdriver.js").Browser} */
    let browser;
    /** @type {Awaited<ReturnType<typeof openSite>>} */
    let site;

    before(async () => {
      site = await openSite();
      browser = await launch(engine);
      await browser.driver.get(site.url);
      await browser.hear(/^Take the last counter/);
      await browser.type(Key.ESCAPE);
      await browser.hear(/^Level 1:/);
    });

    after(async () => {
      site.close();
      await browser?.close();
    });

    /** @param {string} link */
    const follow = (link) => browser.driver.executeScript("location.hash = arguments[0]", link);

    const readQuestion = async () => {
      const status = await browser.hear(/Which move wins\?/);
      const options = await browser.texts("[aria-label=Options] button");
      return { options, right: rightOption(status, options) };
    };

    test("the drill takes keys and clicks, and a reload keeps the answers", async () => {
      await browser.tabTo("Start");
      await browser.type(Key.SPACE);
      const { options, right } = await readQuestion();
      await browser.type(String(options.indexOf(right) + 1), Key.ENTER);
      await browser.read("#mirror p", /^Answers: 1 right/);

      await browser.click((await readQuestion()).right);
      await browser.click("Submit");
      await browser.read("#mirror p", /^Answers: 2 right/);

      await follow("#/progress");
      await browser.hear(/\. 2 answers, /);
      // A driver can reload while the browser is still stepping back to the link's own entry.
      const hasSettled = "return history.state?.links.at(-1) === '#/progress'";
      await browser.until(() => browser.driver.executeScript(hasSettled), "settled address");
      await browser.driver.navigate().refresh();
      await browser.hear(/\. 2 answers, /);
    });

    test("a link is followed and copied, and Back goes up from it", async () => {
      await follow("#/variants/subtraction?takes=2,5");
      await browser.hear(/Take 2 or 5/);
      await browser.tabTo("Copy link");
      await browser.type(Key.ENTER);
      await browser.read("#alert", /link is copied/);
      await browser.driver.executeScript("history.back()");
      await browser.hear(/Change one rule/);
      assert.equal(await browser.driver.getCurrentUrl(), `${site.url}#/variants`);
    });

    test("a game is played to a win", async () => {
      await follow("#/play/nim/1,3");
      await browser.click("Go first");
      for (;;) {
        const status = await browser.hear(/Your move|You win/);
        if (status.includes("You win")) break;
        const [move] = winningTakes(heapsIn(status));
        assert.ok(move, `The win was thrown away: ${status}`);
        await browser.tabTo(`Heap ${move.heap},`);
        await browser.type(...Array(move.take).fill(Key.ARROW_UP));
        await browser.hear(/^Take/);
        await browser.type(Key.ENTER);
      }
    });
  });
}
