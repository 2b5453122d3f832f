// Firefox and WebKit as the system installs them. Playwright drives only its own builds of these,
// so they are driven through WebDriver. Both need a display for WebGL2.

import assert from "node:assert/strict";
import { createRequire } from "node:module";

import { Builder, By, Key } from "selenium-webdriver";

import { isBehindFocus, LOOK_MS, MOST_STEPS } from "./hands.js";
import { nextFrames } from "./mirror.js";
import { PATIENCE_MS } from "./site.js";

/** @type {typeof import("selenium-webdriver/remote.js")} Its types are under another path. */
const { DriverService } = createRequire(import.meta.url)("selenium-webdriver/remote");

/** @typedef {import("selenium-webdriver").WebDriver} WebDriver */
/** @typedef {{ program: string, capabilities: object, environment?: object }} Engine */

/** @type {Record<string, Engine>} */
export const ENGINES = {
  Firefox: {
    program: "geckodriver",
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": {
        prefs: { "webgl.force-enabled": true, "ui.prefersReducedMotion": 1 },
      },
    },
  },
  WebKit: {
    program: "WebKitWebDriver",
    capabilities: { browserName: "MiniBrowser" },
    // WebKitGTK 2.50 signals the page's thread after each function that it compiles beside it, and a
    // signal can overwrite its interpreter's stack. That crashed one load in twenty of this build.
    environment: { JSC_useConcurrentJIT: "0" },
  },
};

/** @param {Engine} engine */
export async function launch({ program, capabilities, environment }) {
  const service = new DriverService.Builder(program)
    .setHostname("127.0.0.1")
    .setEnvironment(/** @type {Record<string, string>} */ ({ ...process.env, ...environment }))
    .build();
  const server = await service.start();
  const builder = new Builder().disableEnvironmentOverrides().usingServer(server);
  const driver = await builder.withCapabilities(capabilities).build();
  await driver.manage().setTimeouts({ script: PATIENCE_MS });
  // Every pixel is drawn in software.
  await driver.manage().window().setRect({ width: 800, height: 600 });
  return new Browser(driver, () => driver.quit().finally(() => service.kill()));
}

/** Reads the game through the mirror, and works it with real keys and a real mouse. */
export class Browser {
  /**
   * @param {WebDriver} driver
   * @param {() => Promise<unknown>} close
   */
  constructor(driver, close) {
    this.close = close;
    this.driver = driver;
  }

  /**
   * Waits for an element's text to match, and returns all of it.
   * @param {string} selector
   * @param {RegExp} pattern
   */
  async read(selector, pattern) {
    const find = async () => (await this.texts(selector)).find((text) => pattern.test(text));
    return this.until(find, `${selector} matching ${pattern}`);
  }

  /** @param {RegExp} pattern */
  hear(pattern) {
    return this.read("#status", pattern);
  }

  /**
   * @param {string} selector
   * @returns {Promise<string[]>}
   */
  texts(selector) {
    return this.driver.executeScript(
      (/** @type {string} */ selector) =>
        [...document.querySelectorAll(selector)].map((it) => it.textContent),
      selector,
    );
  }

  /**
   * @template T
   * @param {() => Promise<T | undefined>} find
   * @param {string} wanted
   */
  async until(find, wanted) {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      const found = await find();
      if (found) return found;
      const state = await this.driver.executeScript("return document.body.dataset.state");
      if (Date.now() > deadline || !["loading", "playing"].includes(String(state))) {
        assert.fail(`No ${wanted}; ${state}: ${await this.texts("#mirror, #status")}`);
      }
      await this.driver.sleep(100);
    }
  }

  /** @param {string} start How its name begins. */
  async button(start) {
    const path = By.xpath(`//button[starts-with(., "${start}") and not(@aria-disabled)]`);
    const found = await this.until(async () => (await this.driver.findElements(path))[0], start);
    await this.settle();
    await this.driver.sleep(LOOK_MS);
    return found;
  }

  async settle() {
    await this.driver.executeScript(nextFrames);
  }

  /** @param {string[]} keys */
  async type(...keys) {
    await this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
    await this.settle();
  }

  /** @param {string} name */
  async click(name) {
    // WebKit's driver will not measure an element that is transparent.
    const measure = "return arguments[0].getBoundingClientRect().toJSON()";
    /** @type {DOMRect} */
    const { x, y, width, height } = await this.driver.executeScript(
      measure,
      await this.button(name),
    );
    const centre = { x: Math.round(x + width / 2), y: Math.round(y + height / 2), duration: 0 };
    await this.driver.actions().move(centre).press().release().perform();
    await this.settle();
  }

  /** @param {string} name */
  async tabTo(name) {
    const target = await this.button(name);
    const hasFocus = "return document.activeElement === arguments[0]";
    for (let step = 0; !(await this.driver.executeScript(hasFocus, target)); step++) {
      assert.ok(step < MOST_STEPS, `Tab never reached ${name}`);
      const keys = this.driver.actions();
      if (await this.driver.executeScript(isBehindFocus, target)) keys.keyDown(Key.SHIFT);
      await keys.sendKeys(Key.TAB).keyUp(Key.SHIFT).perform();
    }
  }
}
