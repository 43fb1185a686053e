// Layout by alignment and bounds, never by measuring: a new source has no size yet, and text changes its own.
import { Failure } from '@streamcrew/safety';
import {
  Align,
  boxOf,
  drawnScale,
  fractionsOf,
  hasBounds,
  type Point,
  toParent,
} from '../collection/geometry.ts';
import { type Item, type Size, type Transform, withoutUnusedBounds } from '../collection/model.ts';

const { left, right, top, bottom } = Align;
const ANCHORS = {
  'top-left': top | left,
  top,
  'top-right': top | right,
  left,
  center: 0,
  right,
  'bottom-left': bottom | left,
  bottom,
  'bottom-right': bottom | right,
};
export type Place = keyof typeof ANCHORS | 'fill' | 'fit';
export const PLACES = [...Object.keys(ANCHORS), 'fill', 'fit'] as Place[];

const FARTHEST_PX = 90_000;

/** Pixels, as `320` or `"320px"`, or a share of the canvas, as `"25%"`. */
export type Length = number | string;

export interface Layout {
  place?: Place;
  /** Where the anchor goes. With no `place`, the top-left corner. */
  x?: Length;
  y?: Length;
  width?: Length;
  height?: Length;
  /** From the canvas's edges. A percentage is of its height, so that the gap is even. */
  margin?: Length;
  /** Pixels of the source. */
  crop?: Partial<Record<'left' | 'top' | 'right' | 'bottom', number>>;
  rotation?: number;
}

export interface Surroundings {
  canvas: Size;
  /** The item of the group that this one is in. */
  group?: Item;
  /** A flat colour takes any shape. A picture keeps its own. */
  stretches: boolean;
}

export function laidOut(item: Item, layout: Layout, around: Surroundings): Transform {
  const { crop, rotation } = layout;
  const transform = {
    ...item.transform,
    rotation: rotation ?? item.transform.rotation,
    cropLeft: crop?.left ?? item.transform.cropLeft,
    cropTop: crop?.top ?? item.transform.cropTop,
    cropRight: crop?.right ?? item.transform.cropRight,
    cropBottom: crop?.bottom ?? item.transform.cropBottom,
  };
  const placement =
    layout.place === 'fill' || layout.place === 'fit'
      ? covering(layout, around)
      : anchored(item, layout, around);
  return withoutUnusedBounds({
    ...transform,
    ...(around.group ? withinGroup(placement, around.group) : placement),
  });
}

function covering(layout: Layout, { canvas, stretches }: Surroundings): Partial<Transform> {
  if ([layout.x, layout.y, layout.width, layout.height].some((length) => length !== undefined)) {
    throw new Failure(
      'bad_arguments',
      `place: "${layout.place}" sets position and size, so x, y, width and height do not go with it.`,
    );
  }
  const margin = toPixels('margin', layout.margin, canvas.height) ?? 0;
  const fills = stretches ? 'OBS_BOUNDS_STRETCH' : 'OBS_BOUNDS_SCALE_OUTER';
  return {
    alignment: ANCHORS['top-left'],
    positionX: margin,
    positionY: margin,
    boundsAlignment: ANCHORS.center,
    ...bounds(
      layout.place === 'fill' ? fills : 'OBS_BOUNDS_SCALE_INNER',
      canvas.width - 2 * margin,
      canvas.height - 2 * margin,
    ),
  };
}

function anchored(item: Item, layout: Layout, around: Surroundings): Partial<Transform> {
  const { canvas } = around;
  const size = sized(layout, around);
  const [x, y] = [toPixels('x', layout.x, canvas.width), toPixels('y', layout.y, canvas.height)];
  const anchor = layout.place === undefined ? undefined : ANCHORS[layout.place as keyof typeof ANCHORS];
  if (anchor === undefined && layout.margin !== undefined)
    throw new Failure('bad_arguments', 'margin needs a place to be measured from.');
  if (anchor === undefined && x === undefined && y === undefined) {
    return size ? { ...size, boundsAlignment: item.transform.alignment } : {};
  }

  const alignment = anchor ?? ANCHORS['top-left'];
  const point = anchor === undefined ? topLeftOf(item, around) : pointOf(anchor, layout, canvas);
  return {
    ...size,
    ...((size || hasBounds(item.transform)) && { boundsAlignment: alignment }),
    alignment,
    positionX: x ?? point.x,
    positionY: y ?? point.y,
  };
}

/** With one side given, the other follows the source. The bounds then only serve as a handle in OBS's editor. */
function sized(layout: Layout, { canvas, stretches }: Surroundings): Partial<Transform> | undefined {
  const [width, height] = [
    toPixels('width', layout.width, canvas.width),
    toPixels('height', layout.height, canvas.height),
  ];
  const aspect = canvas.width / canvas.height;
  if (width !== undefined && height !== undefined)
    return bounds(stretches ? 'OBS_BOUNDS_STRETCH' : 'OBS_BOUNDS_SCALE_INNER', width, height);
  if (width !== undefined) return bounds('OBS_BOUNDS_SCALE_TO_WIDTH', width, Math.ceil(width / aspect));
  if (height !== undefined) return bounds('OBS_BOUNDS_SCALE_TO_HEIGHT', Math.ceil(height * aspect), height);
  return undefined;
}

function bounds(boundsType: string, boundsWidth: number, boundsHeight: number): Partial<Transform> {
  if (boundsWidth < 1 || boundsHeight < 1)
    throw new Failure('bad_arguments', 'That leaves the item less than one pixel in size.');
  return { boundsType, boundsWidth, boundsHeight };
}

function pointOf(anchor: number, layout: Layout, canvas: Size): Point {
  const margin = toPixels('margin', layout.margin, canvas.height) ?? 0;
  const along = fractionsOf(anchor);
  return {
    x: Math.round(margin + along.x * (canvas.width - 2 * margin)),
    y: Math.round(margin + along.y * (canvas.height - 2 * margin)),
  };
}

/** For the coordinate that was not given. */
function topLeftOf(item: Item, { group }: Surroundings): Point {
  const { alignment, boundsAlignment, positionX, positionY } = item.transform;
  const isAnchoredThere =
    alignment === ANCHORS['top-left'] && (!hasBounds(item.transform) || boundsAlignment === alignment);
  if (isAnchoredThere)
    return group ? toParent(group, { x: positionX, y: positionY }) : { x: positionX, y: positionY };
  const [x, y] = boxOf(item, group);
  return { x, y };
}

/** Callers think in canvas pixels. A group's children are measured from its corner, at its scale. */
function withinGroup(placement: Partial<Transform>, group: Item): Partial<Transform> {
  const { positionX, positionY, boundsWidth, boundsHeight } = placement;
  if (positionX === undefined && boundsWidth === undefined) return placement;
  const scale = drawnScale(group);
  if (group.transform.rotation !== 0 || scale.x <= 0 || scale.y <= 0 || hasBounds(group.transform)) {
    throw new Failure(
      'not_offered',
      `The group "${group.source}" is rotated, flipped or fitted to a box, so only it can be placed, not its items.`,
    );
  }
  const origin = toParent(group, { x: 0, y: 0 });
  return {
    ...placement,
    ...(positionX !== undefined &&
      positionY !== undefined && {
        positionX: (positionX - origin.x) / scale.x,
        positionY: (positionY - origin.y) / scale.y,
      }),
    ...(boundsWidth !== undefined &&
      boundsHeight !== undefined && {
        boundsWidth: boundsWidth / scale.x,
        boundsHeight: boundsHeight / scale.y,
      }),
  };
}

function toPixels(field: string, length: Length | undefined, whole: number): number | undefined {
  if (length === undefined) return undefined;
  const [, amount, unit] = /^(-?\d*\.?\d+) ?(px|%)?$/i.exec(String(length).trim()) ?? [];
  const pixels = Math.round(unit === '%' ? (Number(amount) * whole) / 100 : Number(amount));
  if (Math.abs(pixels) <= FARTHEST_PX) return pixels;
  throw new Failure(
    'bad_arguments',
    `${field} must be pixels, such as 320 (at most ${FARTHEST_PX}), or a percentage, such as "25%".`,
  );
}
