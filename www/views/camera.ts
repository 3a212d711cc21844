// Which part of the plane the stage shows.

export interface Point {
  x: number;
  y: number;
}

/** Left, top, right and bottom. */
export type Box = [number, number, number, number];

const MAX_ZOOM = 4;
const MAX_FITTED_ZOOM = 1.12;

export class Camera {
  centre: Point = { x: 0, y: 0 };
  zoom = 1;
  /** The stage in CSS pixels. A hidden stage measures 0, so this guess stands until it shows. */
  width = 900;
  height = 560;
  /** Whether the picture should follow the stage's size, which it does until the user takes over. */
  isFitted = true;
  private minZoom = 0.1;

  get window(): Box {
    const [across, down] = [this.width / this.zoom / 2, this.height / this.zoom / 2];
    return [this.centre.x - across, this.centre.y - down, this.centre.x + across, this.centre.y + down];
  }

  get viewBox(): string {
    const [left, top, right, bottom] = this.window;
    return `${left} ${top} ${right - left} ${bottom - top}`;
  }

  fit([left, top, right, bottom]: Box, glyph: number): void {
    this.centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
    this.zoom = Math.min(this.width / (right - left), this.height / (bottom - top), MAX_FITTED_ZOOM / glyph);
    this.minZoom = this.zoom / 4;
    this.isFitted = true;
  }

  /** From the plane to CSS pixels on the stage. */
  toStage({ x, y }: Point): Point {
    return {
      x: (x - this.centre.x) * this.zoom + this.width / 2,
      y: (y - this.centre.y) * this.zoom + this.height / 2,
    };
  }

  panBy(x: number, y: number): void {
    this.centre = { x: this.centre.x + x, y: this.centre.y + y };
    this.isFitted = false;
  }

  zoomBy(factor: number, about: Point = this.centre): void {
    const zoom = Math.min(MAX_ZOOM, Math.max(this.minZoom, this.zoom * factor));
    const share = 1 - this.zoom / zoom;
    this.panBy((about.x - this.centre.x) * share, (about.y - this.centre.y) * share);
    this.zoom = zoom;
  }

  shows({ x, y }: Point): boolean {
    const [left, top, right, bottom] = this.window;
    return x > left && x < right && y > top && y < bottom;
  }
}
