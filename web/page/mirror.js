// The screen as real, unseen HTML. The types here are those of src/view/outline.rs.

import { element } from "./dom.js";

/**
 * @typedef {{ id: string, title: string, status: string, alert: string, nodes: Part[] }} Outline
 * @typedef {{ text: string, children: Part[] } & Role} Part
 * @typedef {{ role: Exclude<keyof typeof TAGS, "textField"> }
 *   | { role: "heading", level: number }
 *   | { role: "list", numbered: boolean }
 *   | { role: "button", id: string, description: string, pressed: boolean | null,
 *       current: boolean, disabled: boolean, asksText: boolean }
 *   | { role: "textField" } & Field} Role
 * @typedef {{ id: string, value: string, revision: number, description: string, invalid: boolean }} Field
 * @typedef {[id: string, inView: boolean, left: number, top: number, width: number, height: number]} Place
 */

const TAGS = {
  navigation: "nav",
  dialog: "div",
  group: "div",
  text: "p",
  item: "li",
  table: "table",
  row: "tr",
  columnHeader: "th",
  rowHeader: "th",
  cell: "td",
  textField: "input",
};
const CONTAINERS = ["navigation", "dialog", "group", "list", "table", "row"];

export const mirror = element("#mirror", HTMLElement);
const status = element("#status", HTMLElement);
const alert = element("#alert", HTMLElement);

/** @type {string | undefined} */
let filePicker;

/** @param {string} id The control that opens the file picker. */
export function setFilePicker(id) {
  filePicker = id;
}

/**
 * Safari opens a file picker only during a click, and the game acts a frame or two later. So this
 * one button is the page's own, which every pointer and key presses directly.
 * @param {EventTarget | null} target
 */
export function picksFile(target) {
  return target instanceof HTMLElement && "picksFile" in target.dataset;
}

/** @param {string | undefined} id */
export function elementFor(id) {
  return controls().find((control) => control.dataset.control === id);
}

/** The text field, which is the one part of the mirror that is seen. */
export function textField() {
  return mirror.querySelector("input");
}

function controls() {
  return [...mirror.querySelectorAll("button"), ...mirror.querySelectorAll("input")];
}

/** @param {EventTarget | null} target */
export function controlOf(target) {
  return target instanceof HTMLElement ? target.dataset.control : undefined;
}

/**
 * Changes only what differs, so that a screen reader keeps its place.
 * @param {Outline} outline
 */
export function showOutline(outline) {
  fill(mirror, outline.nodes);
  setText(status, outline.status);
  setText(alert, outline.alert);
}

/**
 * Lays each button over its drawn twin, where a magnifier or an exploring finger looks for it.
 * @param {Place[]} places
 */
export function placeButtons(places) {
  const boxes = new Map(places.map(([id, ...place]) => [id, place]));
  for (const button of controls()) {
    const [inView, ...box] = boxes.get(button.dataset.control ?? "") ?? [false, 0, 0, 1, 1];
    const [left, top, width, height] = box.map((length) => `${length}px`);
    // One that has scrolled away must not be found over whatever is drawn there instead.
    const clipPath = inView ? "" : "inset(50%)";
    Object.assign(button.style, { left, top, width, height, clipPath });
    if (button === textField()) button.style.setProperty("--height", height ?? null);
  }
}

/**
 * @param {Element} parent
 * @param {Part[]} parts
 */
function fill(parent, parts) {
  const spare = [...parent.querySelectorAll(":scope > *")];
  const wanted = parts.map((part) => {
    const index = spare.findIndex((child) => child.getAttribute("data-key") === keyOf(part));
    const child = (index < 0 ? undefined : spare.splice(index, 1)[0]) ?? create(part);
    update(child, part);
    return child;
  });
  for (const child of spare) child.remove();
  wanted.forEach((child, index) => {
    // Moving an element takes the focus from it, so its elders make way instead.
    if (child.contains(document.activeElement)) {
      while (parent.children[index] !== child) parent.children[index]?.remove();
    }
    const present = parent.children[index] ?? null;
    if (present !== child) parent.insertBefore(child, present);
  });
}

/**
 * Parts with the same key can share an element.
 * @param {Part} part
 */
function keyOf(part) {
  return `${part.role} ${part.role === "button" ? part.id : tagOf(part)}`;
}

/** @param {Part} part */
function tagOf(part) {
  if (part.role === "heading") return `h${part.level}`;
  if (part.role === "list") return part.numbered ? "ol" : "ul";
  return part.role === "button" ? "button" : TAGS[part.role];
}

/** @param {Part} part */
function create(part) {
  const created = document.createElement(tagOf(part));
  setAttributes(created, {
    "data-key": keyOf(part),
    role: created.localName === "div" && part.role,
    scope: created.localName === "th" && (part.role === "rowHeader" ? "row" : "col"),
    tabindex: created.localName === "h1" && "-1",
  });
  return created;
}

/**
 * @param {Element} target
 * @param {Part} part
 */
function update(target, part) {
  if (CONTAINERS.includes(part.role)) {
    setAttributes(target, { "aria-label": part.text });
    fill(target, part.children);
  } else if (part.role === "textField" && target instanceof HTMLInputElement) {
    updateField(target, part.text, part);
  } else {
    setText(target, part.text);
  }
  if (part.role === "button") {
    setAttributes(target, {
      "data-control": part.id,
      "aria-description": part.description,
      "aria-pressed": part.pressed !== null && String(part.pressed),
      "aria-current": part.current && "page",
      // A button that is really disabled drops the focus.
      "aria-disabled": part.disabled && "true",
      // Safari's Tab stops only at buttons that ask for it.
      tabindex: part.disabled ? "-1" : "0",
      "data-picks-file": part.id === filePicker && "true",
      "data-asks-text": part.asksText && "true",
    });
  }
}

/**
 * @param {HTMLInputElement} input
 * @param {string} name
 * @param {Field} field
 */
function updateField(input, name, field) {
  // The game's echo of what was typed here comes late, and must not undo what has been typed since.
  if (input.dataset.revision !== String(field.revision)) input.value = field.value;
  setAttributes(input, {
    "data-control": field.id,
    "data-revision": String(field.revision),
    "aria-label": name,
    "aria-description": field.description,
    "aria-invalid": field.invalid && "true",
    autocapitalize: "words",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "done",
  });
}

/**
 * @param {Element} target
 * @param {string} text
 */
function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * @param {Element} target
 * @param {Record<string, string | false>} attributes An empty or false value removes one.
 */
function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (!value) target.removeAttribute(name);
    else if (target.getAttribute(name) !== value) target.setAttribute(name, value);
  }
}
