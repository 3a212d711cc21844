// Paints the still part of a large picture, from geometry that the engine supplies.
import type { Figure } from "../engine.js";
import type { Camera } from "./camera.js";

/** Strokes in short paths are drawn far faster than in one long path, and overlap shows as density. */
const LINES_PER_PATH = 16;

export function paintCanvas(canvas: HTMLCanvasElement, figure: Figure, camera: Camera): void {
  const context = canvas.getContext("2d");
  if (!context) return;
  const density = devicePixelRatio;
  canvas.width = camera.width * density;
  canvas.height = camera.height * density;
  const [left, top] = camera.window;
  const scale = camera.zoom * density;
  figure.paint({
    paint(name, opacity, width, isDots, at) {
      canvas.style.color = `var(--_${name})`;
      context.fillStyle = context.strokeStyle = getComputedStyle(canvas).color;
      context.globalAlpha = opacity;
      const size = width * density;
      const x = (index: number): number => ((at[index] ?? 0) - left) * scale;
      const y = (index: number): number => ((at[index + 1] ?? 0) - top) * scale;
      if (isDots) {
        for (let index = 0; index < at.length; index += 2)
          context.fillRect(x(index) - size / 2, y(index) - size / 2, size, size);
        return;
      }
      context.lineWidth = size;
      for (let start = 0; start < at.length; start += 4 * LINES_PER_PATH) {
        context.beginPath();
        for (let index = start; index < Math.min(at.length, start + 4 * LINES_PER_PATH); index += 4) {
          context.moveTo(x(index), y(index));
          context.lineTo(x(index + 2), y(index + 2));
        }
        context.stroke();
      }
    },
  });
}
