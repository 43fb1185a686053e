import type { OBSWebSocket } from 'obs-websocket-js';

/** What OBS draws for a scene, at full size. */
export async function pictureOf(direct: OBSWebSocket, sourceName: string) {
  const { imageData } = await direct.call('GetSourceScreenshot', { sourceName, imageFormat: 'ppm' });
  const ppm = Buffer.from(imageData.split(',')[1]!, 'base64');
  const [header, width, height] = /^P6\s(\d+)\s(\d+)\s255\s/.exec(ppm.toString('latin1', 0, 30))!;
  const colorAt = (x: number, y: number) => {
    const start = header.length + 3 * (y * Number(width) + x);
    return `#${ppm.toString('hex', start, start + 3)}`;
  };

  /** [x, y, width, height] around all pixels of a colour. */
  function boxOf(color: string) {
    let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
    for (let y = 0; y < Number(height); y += 1) {
      for (let x = 0; x < Number(width); x += 1) {
        if (colorAt(x, y) !== color) continue;
        [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
      }
    }
    return right < 0 ? undefined : [left, top, right - left + 1, bottom - top + 1];
  }
  return { colorAt, boxOf };
}
