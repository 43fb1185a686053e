type Rgb = number[];

const PALETTE = ['#ff7a7a', '#ffa94d', '#f5d442', '#69db7c', '#38d9c5', '#5cb8ff', '#a99bff', '#f783d0'];
/** These luminances give a contrast of 4.5 or more against #303030 and against #f0f0f0. */
const DARKEST_ON_DARK = 0.32;
const LIGHTEST_ON_LIGHT = 0.14;

/** The author's colour, or a steady one for that name, moved just far enough to be read on each kind of ground. */
export function nameColors(name: string, color?: string): { onDark: string; onLight: string } {
  const hex = color && /^#[\da-f]{6}$/i.test(color) ? color : paletteColor(name);
  const rgb = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  return {
    onDark: blendUntil(rgb, 255, (light) => light >= DARKEST_ON_DARK),
    onLight: blendUntil(rgb, 0, (light) => light <= LIGHTEST_ON_LIGHT),
  };
}

function paletteColor(name: string): string {
  let hash = 0;
  for (let at = 0; at < name.length; at++) hash = (hash * 31 + name.charCodeAt(at)) % 65_521;
  return PALETTE[hash % PALETTE.length] ?? '#ffffff';
}

function blendUntil(rgb: Rgb, target: number, isReadable: (luminance: number) => boolean): string {
  let blend = rgb;
  for (let share = 0.05; !isReadable(luminance(blend)); share += 0.05)
    blend = rgb.map((channel) => Math.round(channel + (target - channel) * share));
  return `rgb(${blend.join(', ')})`;
}

/** As WCAG defines it. */
function luminance(rgb: Rgb): number {
  const [red = 0, green = 0, blue = 0] = rgb
    .map((channel) => channel / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
