// Which part of the plane the stage shows.
import type { Fit, Panes, Stretch } from "../engine.js";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Left, top, right and bottom. */
export type Box = [number, number, number, number];

/** In CSS pixels, with the size of the text round it. */
export interface StageSize {
  readonly width: number;
  readonly height: number;
  readonly font: number;
}

export interface Camera {
  readonly centre: Point;
  readonly zoom: number;
  readonly minZoom: number;
  /** How much larger than usual nodes and labels are drawn, to stay readable on a small stage. */
  readonly glyph: number;
  /** How the positions are stretched and turned to make the plane. Edit never does that. */
  readonly stretch: Stretch;
  readonly stage: StageSize;
  /** A flow and its residual network have a pane each, and both show the same window. */
  readonly panes: Omit<Panes, "width" | "height">;
  /** A pane in CSS pixels. */
  readonly width: number;
  readonly height: number;
  /** The picture follows the stage's size until the user takes over. */
  readonly fit: "due" | "kept" | "left";
  /** The nodes' extent when a fit was last asked for. It shapes a stage that has no height of its own. */
  readonly extent: Box;
}

const MAX_ZOOM = 4;
/** How far beyond the fitted picture one may zoom out. */
const MAX_RETREAT = 4;

/** A hidden stage measures 0, so this guess at its size stands until it shows. */
export function firstCamera(extent: Box): Camera {
  const [size, stretch] = [
    { width: 900, height: 560 },
    { isTurned: false, across: 1, down: 1 },
  ];
  const staging = {
    ...size,
    stretch,
    stage: { ...size, font: 14 },
    panes: { count: 1, areStacked: false, titleHeight: 0 },
  };
  return { ...staging, centre: { x: 0, y: 0 }, zoom: 1, minZoom: 0.1, glyph: 1, fit: "due", extent };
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

/** From a node's position to the plane. */
export function stretched({ stretch: { isTurned, across, down } }: Camera, { x, y }: Point): Point {
  return { x: (isTurned ? y : x) * across, y: (isTurned ? x : y) * down };
}

export function fitted(
  camera: Camera,
  { centre: [x, y], zoom, glyph, stretch, panes: { width, height, ...panes } }: Fit,
): Camera {
  return {
    ...camera,
    centre: { x, y },
    zoom,
    glyph,
    stretch,
    panes,
    width,
    height,
    minZoom: zoom / MAX_RETREAT,
    fit: "kept",
  };
}

/** Steps back just far enough to show the box. */
export function widened(camera: Camera, [left, top, right, bottom]: Box): Camera {
  const zoom = Math.min(camera.zoom, camera.width / (right - left), camera.height / (bottom - top));
  return { ...camera, centre: { x: (left + right) / 2, y: (top + bottom) / 2 }, zoom, minZoom: zoom / MAX_RETREAT };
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
export function resized(camera: Camera, stage: StageSize, holdsStill: boolean): Camera {
  const { count, areStacked, titleHeight } = camera.panes;
  const [width, height] = [
    stage.width / (areStacked ? 1 : count),
    stage.height / (areStacked ? count : 1) - titleHeight,
  ];
  const shift = holdsStill ? (height - camera.height) / camera.zoom / 2 : 0;
  const fit = camera.fit === "kept" && !holdsStill ? "due" : camera.fit;
  return { ...panned(camera, 0, shift), stage, width, height, fit };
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
