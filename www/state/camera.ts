// Which part of the plane the stage shows.
import type { Fit } from "../engine.js";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Left, top, right and bottom. */
export type Box = [number, number, number, number];

export interface Camera {
  readonly centre: Point;
  readonly zoom: number;
  readonly minZoom: number;
  /** How much larger than usual nodes and labels are drawn, to stay readable on a small stage. */
  readonly glyph: number;
  /** The stage in CSS pixels. */
  readonly width: number;
  readonly height: number;
  /** The picture follows the stage's size until the user takes over. */
  readonly fit: "due" | "kept" | "left";
  /** The nodes' extent when a fit was last asked for. It shapes a stage that has no height of its own. */
  readonly extent: Box;
}

const MAX_ZOOM = 4;
const MAX_FITTED_ZOOM = 1.12;
/** How far beyond the fitted picture one may zoom out. */
const MAX_RETREAT = 4;

/** A hidden stage measures 0, so this guess at its size stands until it shows. */
export function firstCamera(extent: Box): Camera {
  return { centre: { x: 0, y: 0 }, zoom: 1, minZoom: 0.1, glyph: 1, width: 900, height: 560, fit: "due", extent };
}

export function windowOf({ centre, width, height, zoom }: Camera): Box {
  const [across, down] = [width / zoom / 2, height / zoom / 2];
  return [centre.x - across, centre.y - down, centre.x + across, centre.y + down];
}

/** From the plane to CSS pixels on the stage. */
export function toStage({ centre, zoom, width, height }: Camera, { x, y }: Point): Point {
  return { x: (x - centre.x) * zoom + width / 2, y: (y - centre.y) * zoom + height / 2 };
}

export function toPlane({ centre, zoom, width, height }: Camera, { x, y }: Point): Point {
  return { x: (x - width / 2) / zoom + centre.x, y: (y - height / 2) / zoom + centre.y };
}

export function fitted(camera: Camera, { bounds: [left, top, right, bottom], glyph }: Fit): Camera {
  const zoom = Math.min(camera.width / (right - left), camera.height / (bottom - top), MAX_FITTED_ZOOM / glyph);
  const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
  return { ...camera, centre, zoom, glyph, minZoom: zoom / MAX_RETREAT, fit: "kept" };
}

export function panned(camera: Camera, x: number, y: number): Camera {
  return { ...camera, centre: { x: camera.centre.x + x, y: camera.centre.y + y }, fit: "left" };
}

export function zoomed(camera: Camera, factor: number, about: Point = camera.centre): Camera {
  const zoom = Math.min(MAX_ZOOM, Math.max(camera.minZoom, camera.zoom * factor));
  const share = 1 - camera.zoom / zoom;
  return { ...panned(camera, (about.x - camera.centre.x) * share, (about.y - camera.centre.y) * share), zoom };
}

/** With `holdsStill`, what is on the stage stays where it is on screen. */
export function resized(camera: Camera, width: number, height: number, holdsStill: boolean): Camera {
  const shift = holdsStill ? (height - camera.height) / camera.zoom / 2 : 0;
  const fit = camera.fit === "kept" && !holdsStill ? "due" : camera.fit;
  return { ...panned(camera, 0, shift), width, height, fit };
}

/** How far the camera must pan for the point to lie `margin` inside its window. */
export function wayTo(camera: Camera, { x, y }: Point, margin: number): Point {
  const [left, top, right, bottom] = windowOf(camera);
  const beyond = (value: number, from: number, to: number): number =>
    Math.min(0, value - margin - from) + Math.max(0, value + margin - to);
  return { x: beyond(x, left, right), y: beyond(y, top, bottom) };
}

export function shows(camera: Camera, point: Point, margin: number): boolean {
  const { x, y } = wayTo(camera, point, margin);
  return x === 0 && y === 0;
}
