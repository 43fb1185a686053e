import type { Item, Size, Transform } from './model.ts';

/** OBS's alignment bits. With neither bit of an axis set, it is centred. */
export const Align = { left: 1, right: 2, top: 4, bottom: 8 } as const;

export interface Point {
  x: number;
  y: number;
}

export type Box = [x: number, y: number, width: number, height: number];

/** How far across and down a box an alignment points, from 0 to 1. */
export function fractionsOf(alignment: number): Point {
  const along = (start: number, end: number): number => (alignment & start ? 0 : alignment & end ? 1 : 0.5);
  return { x: along(Align.left, Align.right), y: along(Align.top, Align.bottom) };
}

/** The upright box around what is drawn, in whole canvas pixels. OBS's own width and height ignore crop and bounds. */
export function boxOf(item: Item, group?: Item): Box {
  const { width, height } = croppedSize(item);
  const corners = [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: 0, y: height },
    { x: width, y: height },
  ]
    .map((corner) => toParent(item, corner))
    .map((corner) => (group ? toParent(group, corner) : corner));
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top].map(
    (value) => Math.round(value) || 0,
  ) as Box;
}

/** Where a point of the item's cropped picture lands in the scene or group that holds it. */
export function toParent(item: Item, point: Point): Point {
  const { transform } = item;
  const source = croppedSize(item);
  const scale = drawnScale(item);
  const picture = { width: source.width * Math.abs(scale.x), height: source.height * Math.abs(scale.y) };
  const anchor = fractionsOf(transform.alignment);
  const offset = { x: -anchor.x * source.width * scale.x, y: -anchor.y * source.height * scale.y };

  if (hasBounds(transform)) {
    // The picture is aligned within the bounds, and a flipped one stays inside them.
    const within = fractionsOf(transform.boundsAlignment);
    offset.x =
      (within.x - anchor.x) * transform.boundsWidth -
      within.x * picture.width +
      (scale.x < 0 ? picture.width : 0);
    offset.y =
      (within.y - anchor.y) * transform.boundsHeight -
      within.y * picture.height +
      (scale.y < 0 ? picture.height : 0);
  }
  const [x, y] = [offset.x + point.x * scale.x, offset.y + point.y * scale.y];
  const angle = (transform.rotation * Math.PI) / 180;
  return {
    x: transform.positionX + x * Math.cos(angle) - y * Math.sin(angle),
    y: transform.positionY + x * Math.sin(angle) + y * Math.cos(angle),
  };
}

/** The scale once bounds have had their say. */
export function drawnScale(item: Item): Point {
  const { scaleX, scaleY, boundsType, boundsWidth, boundsHeight } = item.transform;
  const source = croppedSize(item);
  const toWidth = boundsWidth / (source.width * Math.abs(scaleX));
  const toHeight = boundsHeight / (source.height * Math.abs(scaleY));
  const factors: Record<string, number> = {
    OBS_BOUNDS_SCALE_INNER: Math.min(toWidth, toHeight),
    OBS_BOUNDS_SCALE_OUTER: Math.max(toWidth, toHeight),
    OBS_BOUNDS_SCALE_TO_WIDTH: toWidth,
    OBS_BOUNDS_SCALE_TO_HEIGHT: toHeight,
    OBS_BOUNDS_MAX_ONLY: Math.min(1, toWidth, toHeight),
  };
  const uniform = factors[boundsType] ?? 1;
  const [x, y] = boundsType === 'OBS_BOUNDS_STRETCH' ? [toWidth, toHeight] : [uniform, uniform];
  return { x: Number.isFinite(x) ? scaleX * x : scaleX, y: Number.isFinite(y) ? scaleY * y : scaleY };
}

export function hasBounds({ boundsType }: Transform): boolean {
  return boundsType !== 'OBS_BOUNDS_NONE';
}

function croppedSize({ sourceSize, transform }: Item): Size {
  return {
    width: Math.max(0, (sourceSize?.width ?? 0) - transform.cropLeft - transform.cropRight),
    height: Math.max(0, (sourceSize?.height ?? 0) - transform.cropTop - transform.cropBottom),
  };
}
