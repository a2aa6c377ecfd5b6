// The box on the screen, with a button for each letter and a line for each word.

/** @import { Point } from "../types.js" */
/** @import { BoxGame } from "./game.js" */
import { button, element, setAttributes, svgElement } from "../shared/dom.js";
import { phrase } from "../shared/page-data.js";
import { box, dotOf, lastLetter } from "./rules.js";

/** The largest button, in percent of the picture's side. */
const MAX_DOT_SIZE = 15;

export class BoxView {
  #paths = svgElement("g");
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();

  /** @param {(letter: string) => void} onTap */
  constructor(onTap) {
    const outline = svgElement("polygon", { class: "outline", points: pointList(box.corners) });
    const attributes = { viewBox: "0 0 100 100", "aria-hidden": "true" };
    const picture = element("div", { class: "box", role: "group", "aria-label": phrase("box") }, [
      svgElement("svg", attributes, [outline, this.#paths]),
    ]);
    picture.style.setProperty("--dot-size", String(dotSize()));

    for (const { letter, x, y } of box.letters) {
      const dot = button({ class: "dot" }, [letter], () => onTap(letter));
      dot.style.setProperty("left", `${x}%`);
      dot.style.setProperty("top", `${y}%`);
      this.#buttons.set(letter, dot);
      picture.append(dot);
    }
    this.element = element("div", { class: "box-pane" }, [picture]);
  }

  /** @param {BoxGame} game */
  render({ chain, word }) {
    const played = chain.map((each) => pathOf(each, "played"));
    this.#paths.replaceChildren(...played, pathOf(word, "spelling"));

    const used = new Set(chain.join(""));
    for (const [letter, dot] of this.#buttons) {
      dot.classList.toggle("is-used", used.has(letter));
      dot.classList.toggle("is-spelled", word.includes(letter));
      const side = phrase("side", { count: (dotOf.get(letter)?.side ?? 0) + 1 });
      setAttributes(dot, {
        "aria-label": `${letter}, ${side}, ${phrase(used.has(letter) ? "used" : "unused")}`,
        "aria-current": letter === lastLetter(word) ? "true" : undefined,
      });
    }
  }
}

/**
 * @param {string} word
 * @param {string} style
 */
function pathOf(word, style) {
  const dots = [...word].flatMap((letter) => dotOf.get(letter) ?? []);
  return svgElement("polyline", { class: style, points: pointList(dots) });
}

/** @param {Point[]} points */
function pointList(points) {
  return points.map(({ x, y }) => `${x},${y}`).join(" ");
}

/** The buttons are as large as they can be without touching. */
function dotSize() {
  const distances = box.letters.flatMap((first, index) =>
    box.letters
      .slice(index + 1)
      .map((second) => Math.hypot(first.x - second.x, first.y - second.y)),
  );
  return Math.min(MAX_DOT_SIZE, 0.95 * Math.min(...distances));
}
