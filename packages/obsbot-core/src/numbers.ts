/** Never returns -0, which would reach the camera as other bytes than 0. */
export function round(value: number, decimals = 2): number {
  return Number(value.toFixed(decimals)) + 0;
}

export function hex(value: number, digits: number): string {
  return value.toString(16).padStart(digits, '0');
}
