// Counts a figure's flaws from its SVG alone, so that it shares no geometry with the code that drew it.

const COLUMN_POINTS = (12 / 2.54) * 72;
const SAMPLES = 200;
/** In a usual font, in ems: the width of a digit and of a space or a comma, and a digit's height. */
const [LETTER_WIDTH, NARROW_WIDTH, LETTER_HEIGHT] = [0.56, 0.3, 0.75];

const numbersIn = (text) => text.match(/-?[\d.]+/g).map(Number);
const attribute = (tag, name) => Number(new RegExp(` ${name}="([^"]*)"`).exec(tag)[1]);
const groups = (svg, kind) =>
  [...svg.matchAll(new RegExp(`<g data-${kind}="([^"]*)"(.*?)</g>`, "g"))].map(([, key, markup]) => ({ key, markup }));
const holds = (box, [x, y]) => x > box.left && x < box.right && y > box.top && y < box.bottom;
const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

function rectOf(tag) {
  const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => attribute(tag, name));
  return { left: x, top: y, right: x + width, bottom: y + height };
}

function textBoxes(markup) {
  return [...markup.matchAll(/(<text[^>]*>)(.*?)<\/text>/g)].map(([, tag, words]) => {
    const [x, y, size] = ["x", "y", "font-size"].map((name) => attribute(tag, name));
    const letters = [...words.replace(/<[^>]*>/g, "")];
    const reach =
      (size / 2) * letters.reduce((sum, letter) => sum + (" ,.:/()".includes(letter) ? NARROW_WIDTH : LETTER_WIDTH), 0);
    const middle = tag.includes('text-anchor="start"') ? x + reach : x;
    return { left: middle - reach, top: y - size * LETTER_HEIGHT, right: middle + reach, bottom: y };
  });
}

/** A label's pill or circle where it has one, and its words. */
function labelBoxes(markup) {
  return [...(markup.match(/<rect[^>]*>/g) ?? []).map(rectOf), ...textBoxes(markup)];
}

function courseOf(markup) {
  const numbers = numbersIn(/ d="([^"]*)"/.exec(markup)[1]);
  const blend = (values, t) =>
    values.length === 1
      ? values[0]
      : blend(
          values.slice(1).map((value, index) => values[index] + t * (value - values[index])),
          t,
        );
  const axes = [0, 1].map((axis) => numbers.filter((_, index) => index % 2 === axis));
  return Array.from({ length: SAMPLES + 1 }, (_, step) => axes.map((values) => blend(values, step / SAMPLES)));
}

function doCross(one, other) {
  const pieces = (course) =>
    Array.from({ length: SAMPLES / 20 }, (_, index) => [course[20 * index], course[20 * index + 20]]);
  const [own, others] = [pieces(one), pieces(other)];
  const side = ([a, b], c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]) > 0;
  const parts = (line, [start, end]) => side(line, start) !== side(line, end);
  return own.some((piece) => others.some((rest) => parts(piece, rest) && parts(rest, piece)));
}

export function measure(svg) {
  const document = JSON.parse(/<metadata[^>]*>(.*)<\/metadata>/s.exec(svg)[1]);
  const pipes = groups(svg, "pipe").map(({ key, markup }) => ({
    key,
    course: courseOf(markup),
    ...document.pipes[key],
  }));
  const nodes = groups(svg, "node").map(({ key, markup }) => ({
    key,
    box: rectOf(/<rect[^>]*>/.exec(markup)[0]),
    name: textBoxes(markup),
  }));
  const labels = groups(svg, "label").map(({ key, markup }) => ({ key, boxes: labelBoxes(markup) }));
  const captions = groups(svg, "caption").flatMap(({ markup }) => textBoxes(markup));
  const [left, top, width, height] = numbersIn(/viewBox="([^"]*)"/.exec(svg)[1]);
  const runsThrough = ({ course }, box) => course.some((point) => holds(box, point));
  const coreOf = ({ left, top, right, bottom }) => ({
    left: left + 5,
    top: top + 5,
    right: right - 5,
    bottom: bottom - 5,
  });
  const touches = (boxes, others) => boxes.some((box) => others.some((other) => overlap(box, other)));
  const smallest = Math.min(...[...svg.matchAll(/<text[^>]*>/g)].map(([tag]) => attribute(tag, "font-size")));
  return {
    pipes: pipes.length,
    crossings: pipes.flatMap((pipe, index) =>
      pipes.slice(0, index).filter((other) => doCross(pipe.course, other.course)),
    ).length,
    crossed: labels.filter(({ key, boxes }) =>
      pipes.some((pipe) => pipe.key !== key && boxes.some((box) => runsThrough(pipe, box))),
    ).length,
    missing: pipes.length - labels.length,
    covering: labels.filter((label, index) =>
      touches(label.boxes, [
        ...nodes.flatMap(({ name }) => name),
        ...labels.slice(0, index).flatMap(({ boxes }) => boxes),
        ...captions,
      ]),
    ).length,
    throughNodes: pipes.filter((pipe) =>
      nodes.some(({ key, box }) => key !== pipe.from && key !== pipe.to && runsThrough(pipe, coreOf(box))),
    ).length,
    clipped: captions.filter(
      (box) => box.left < left || box.top < top || box.right > left + width || box.bottom > top + height,
    ).length,
    /** The smallest text, in a column of 12 cm. */
    points: Math.round((10 * smallest * COLUMN_POINTS) / width) / 10,
    aspect: Math.round((10 * width) / height) / 10,
  };
}
