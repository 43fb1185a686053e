import { describe, expect, it } from 'vitest';
import { fitBox, magnificationOf, poseToward, withinLimits } from './optics.ts';

const shot = (width: number, height: number, magnification: number, yaw: number, pitch: number) => ({
  frame: { width, height },
  magnification,
  yaw,
  pitch,
  fps: 30,
  mirror: false,
});
const near = (yaw: number, pitch: number) => ({
  yaw: expect.closeTo(yaw, 3),
  pitch: expect.closeTo(pitch, 3),
});
const LEVEL = shot(1920, 1080, 1, 0, 0);

describe('the worked aiming examples', () => {
  it('1: turns right, and less far at 60 fps', () => {
    expect(poseToward({ x: 1440, y: 540 }, LEVEL)).toEqual(near(-18.312, 0));
    expect(poseToward({ x: 1440, y: 540 }, { ...LEVEL, fps: 60 })).toEqual(near(-15.249, 0));
  });

  it('2: from a tilted pose', () => {
    expect(poseToward({ x: 100, y: 60 }, shot(640, 360, 1, 30, 20))).toEqual(near(54.023, 6.067));
  });

  it('3: zoomed in', () => {
    expect(poseToward({ x: 1200, y: 600 }, shot(1280, 720, 2.5, -40, -10))).toEqual(near(-53.027, -4.455));
  });

  it('4: past the limit', () => {
    const wanted = poseToward({ x: 0, y: 540 }, { ...LEVEL, yaw: 140 });
    expect([wanted, withinLimits(wanted)]).toEqual([near(173.5, 0), near(150, 0)]);
  });

  it('5: past vertical', () => {
    expect(() => poseToward({ x: 960, y: 0 }, { ...LEVEL, pitch: -80 })).toThrow('past straight up');
  });

  it('6: a box', () => {
    expect(fitBox({ x: 80, y: 95, width: 640, height: 360 }, 0.1, LEVEL)).toEqual({
      pose: near(21.112, -9.264),
      magnification: expect.closeTo(2.7273, 4),
      zoomPercent: 58,
      isWhole: true,
    });
  });
});

it('turns the other way for a mirrored picture', () => {
  expect(poseToward({ x: 1440, y: 540 }, { ...LEVEL, mirror: true })).toEqual(near(18.312, 0));
});

it('zooms less when the turn will roll the box', () => {
  const box = { x: 0, y: 360, width: 640, height: 360 };
  expect(fitBox(box, 0.1, { ...LEVEL, pitch: 55 }).zoomPercent).toBeLessThan(
    fitBox(box, 0.1, LEVEL).zoomPercent - 10,
  );
});

it('believes a field of view only while the zoom agrees', () => {
  expect(magnificationOf({ fovMode: 'narrow', zoomPercent: 15 })).toBe(1.47073);
  expect(magnificationOf({ fovMode: 'narrow', zoomPercent: 50 })).toBe(2.5);
});
