// A changed flow eases to its new level, and an augmentation travels down its path.

const EASE_MS = 420;
/** For each step of a path, and for all its steps together at most. */
const STEP_MS = 300;
const PATH_MS = 1800;
/** Of a pipe's length. */
const PULSE = 0.5;
const PIPES = "[data-pipe], [data-helper-pipe]";

type Look = Pick<CSSStyleDeclaration, "stroke" | "strokeWidth" | "fill">;

/** The wall, the space in it, the flow and the arrowhead. */
function partsOf(pipe: Element): Element[] {
  return [...pipe.querySelectorAll("path:not([data-dots])")];
}

function keyOf(pipe: Element): string {
  const course = pipe.querySelector("path")?.getAttribute("d");
  return `${pipe.getAttribute("data-pipe") ?? pipe.getAttribute("data-helper-pipe")} ${course}`;
}

function drawnLook(part: Element): Look {
  const [stroke, fill] = [part.getAttribute("stroke") ?? "none", part.getAttribute("fill") ?? "none"];
  return { stroke, fill, strokeWidth: `${part.getAttribute("stroke-width") ?? 0}px` };
}

/** A part that is still on its way goes on from where it has got to, so a slider is followed without a jump. */
function looksUnderWay(group: Element): Map<Element, Look> {
  const parts = group
    .getAnimations({ subtree: true })
    .flatMap(({ id, effect }) => (id === "ease" && (effect as KeyframeEffect).target) || []);
  const seen = (part: Element): [Element, Look] => {
    const { stroke, strokeWidth, fill } = getComputedStyle(part);
    return [part, { stroke, strokeWidth, fill }];
  };
  return new Map(parts.map(seen));
}

/** Makes a change to the picture, and eases each pipe that stays on its course from how it looked before. */
export function easing(group: Element, change: () => void): void {
  const [before, underWay] = [[...group.querySelectorAll(PIPES)], looksUnderWay(group)];
  change();
  const gone = new Map(before.filter((pipe) => !pipe.isConnected).map((pipe) => [keyOf(pipe), pipe]));
  const pulses = [...group.querySelectorAll<SVGElement>("[data-surge]")];
  const stepMs = Math.min(STEP_MS, PATH_MS / (1 + Number(pulses.at(-1)?.dataset.turn ?? 0)));
  for (const pipe of gone.size > 0 ? group.querySelectorAll<SVGElement>(PIPES) : []) {
    const earlier = gone.get(keyOf(pipe));
    if (!earlier) continue;
    const hasOtherFlow = earlier.firstChild?.textContent !== pipe.firstChild?.textContent;
    const pulse = pulses.find(
      ({ dataset }) => hasOtherFlow && dataset.surge === (pipe.dataset.pipe ?? pipe.dataset.helperPipe),
    );
    const delay = stepMs * Number(pulse?.dataset.turn ?? 0);
    pulse?.animate(
      { strokeDasharray: [`${PULSE} 2`, `${PULSE} 2`], strokeDashoffset: [PULSE, -1], opacity: [1, 1] },
      { delay, duration: stepMs * (1 + PULSE) },
    );
    const olds = partsOf(earlier);
    for (const [place, part] of partsOf(pipe).entries()) {
      const old = olds[place];
      const from = old && (underWay.get(old) ?? drawnLook(old));
      if (!from || JSON.stringify(from) === JSON.stringify(drawnLook(part))) continue;
      const timing = { id: "ease", delay: pulse ? delay + stepMs / 2 : 0, duration: EASE_MS, easing: "ease-out" };
      part.animate([{ ...from, offset: 0 }], { ...timing, fill: "backwards" });
    }
  }
}
